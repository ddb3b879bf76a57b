//! Kayles: take one counter, or two that touch, from rows or a ring.
//!
//! ```
//! use kumalak_core::{Engine, Game, History, Level, Limits};
//! use kumalak_takeaway::kayles::{Kayles, Solver};
//!
//! let game = Kayles::default();
//! let mut history = History::new(game);
//! history.play_text("3-4")?;
//! assert_eq!(game.format_position(history.position()), "1+1[2]8");
//!
//! let reply = Solver::new().choose(&history, &Limits::new(), Level::FULL, 0).expect("a move");
//! assert!(game.is_legal(history.position(), reply.mv));
//! # Ok::<(), kumalak_takeaway::Error>(())
//! ```

mod chain;
mod explanation;
mod heuristics;
mod notation;
mod position;
mod rules;
mod simplest_reason;
mod solver;
mod theory;

pub use explanation::Explanation;
pub use position::{Position, Row, Run};
pub use rules::{Kayles, Move};
pub use solver::Solver;

/// The most unbroken runs of counters in a position that is read.
pub const MAX_RUNS: usize = 100_000;
