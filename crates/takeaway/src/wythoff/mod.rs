//! Wythoff's game: take one or more counters from one of two heaps, or the same number from both.
//!
//! ```
//! use kumalak_core::{Engine, History, Limits, Outcome};
//! use kumalak_takeaway::wythoff::{Position, Solver, Wythoff};
//!
//! // Neighbouring Fibonacci numbers, too large for floating point to judge.
//! let position = Position::new([160_500_643_816_367_088, 259_695_496_911_122_585])?;
//! let history = History::from_position(Wythoff::default(), position);
//!
//! assert_eq!(Solver::new().solve(&history, &Limits::new()).outcome, Some(Outcome::Loss));
//! # Ok::<(), kumalak_takeaway::Error>(())
//! ```

mod explanation;
mod heuristics;
mod nim_values;
mod rules;
mod solver;
mod theory;

pub use explanation::Explanation;
pub use rules::{Move, Position, Source, Wythoff};
pub use solver::Solver;
