//! TacTix: take an unbroken run of counters from one row or column.
//!
//! The solver proves any position of up to 30 counters in a fraction of a second, any 6x6 position,
//! the 7x7 board, and larger ones that are symmetric or broken into pieces. Elsewhere it plays by
//! estimate, and says so.
//!
//! ```
//! use kumalak_core::{Ending, Engine, History, Limits, Outcome};
//! use kumalak_takeaway::tactix::{Position, Rule, Solver, TacTix};
//!
//! let game = TacTix::new(Ending::Misere, Rule::Standard);
//! let history = History::from_position(game, Position::rectangle(5, 5)?);
//!
//! let solution = Solver::new().solve(&history, &Limits::new()).map_moves(|mv| mv.to_string());
//! assert_eq!(solution.outcome, Some(Outcome::Win));
//! assert_eq!(solution.best_moves, ["c1-c5", "c2-c4", "a3-e3", "b3-d3", "c3"]);
//! # Ok::<(), kumalak_takeaway::tactix::Error>(())
//! ```

mod batch;
mod budget;
mod cell;
mod error;
mod explanation;
mod free_memory;
mod grid;
mod mirror;
mod misere;
mod nim_values;
mod notation;
mod parts;
mod plan;
mod position;
mod proof;
mod prover;
mod rules;
mod shape;
mod simplest_reason;
mod solver;
mod survey;
mod sweep;
mod tables;

pub use budget::DEFAULT_MEMORY;
pub use cell::{Cell, MAX_SIDE, Move};
pub use error::Error;
pub use explanation::{Explanation, Mirror, Piece};
pub use position::Position;
pub use rules::{Rule, TacTix};
pub use solver::Solver;
pub use tables::{KeptTables, Table, TableError};
