//! Octal games: heaps, under a [`Code`] that says how many counters may be taken from one, and
//! whether the rest may be split.
//!
//! ```
//! use kumalak_core::{Ending, Engine, Game, History, Limits, Outcome};
//! use kumalak_takeaway::octal::{Octal, Solver};
//!
//! let dawsons_kayles = Octal::new("0.07".parse()?, Ending::Normal);
//! let position = dawsons_kayles.parse_position("1000000000000")?;
//! let history = History::from_position(dawsons_kayles, position);
//! assert_eq!(Solver::new().solve(&history, &Limits::new()).outcome, Some(Outcome::Win));
//! # Ok::<(), kumalak_takeaway::Error>(())
//! ```

mod budget;
mod code;
mod explanation;
mod heuristics;
mod judge;
mod misere;
mod period;
mod rules;
mod solver;
mod sparse;
mod values;

pub use code::{Code, MAX_TAKE};
pub use explanation::Explanation;
pub use period::Period;
pub use rules::{Move, Octal};
pub use solver::Solver;
pub use values::Values;

pub use crate::nim::Position;
