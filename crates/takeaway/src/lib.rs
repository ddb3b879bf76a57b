//! Rules and exact solvers for take-away games: [`nim`], [`wythoff`], [`kayles`], [`tactix`],
//! [`brooke`] and the whole family of [`octal`] games.
//!
//! Each module has a rule set that implements [`Game`](kumalak_core::Game) and a `Solver` that
//! implements [`Engine`](kumalak_core::Engine). A solver proves who wins and by which moves, ranks
//! moves, plays at eight levels, and explains its answer.
//!
//! ```
//! use kumalak_core::{Ending, Engine, Game, History, Limits, Outcome};
//! use kumalak_takeaway::nim::{Nim, Solver};
//!
//! let game = Nim::new(Ending::Normal);
//! let position = game.parse_position("3 4 5")?;
//! let history = History::from_position(game, position.clone());
//!
//! let solution = Solver::new().solve(&history, &Limits::new());
//! assert_eq!(solution.outcome, Some(Outcome::Win));
//! assert_eq!(game.format_move(&position, solution.best_moves[0]), "1:2");
//! # Ok::<(), kumalak_takeaway::Error>(())
//! ```

pub mod brooke;
pub mod kayles;
pub mod nim;
pub mod octal;
pub mod tactix;
pub mod wythoff;

mod chance;
mod error;
mod nim_sum;
mod play;
mod text;

pub use error::Error;
pub use nim_sum::{NimSum, NimTerm};

/// The most counters in one heap or row.
pub const MAX_HEAP: u64 = 1_000_000_000_000_000_000;

/// The most heaps or rows in a position.
pub const MAX_HEAPS: usize = 10_000;
