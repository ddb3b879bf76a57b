//! What Kumalak's games share: the [`Game`] trait for rules and notation, a [`History`] of moves
//! played, and the [`Engine`] trait with its [`Limits`] and results.
//!
//! The games themselves are in `kumalak-takeaway` and `kumalak-togyz`. Nothing here prints, and a
//! search takes its clock, stop signal and progress sink from the caller.
//!
//! A game of your own needs only [`Game`]. In this one a move takes one or two counters from a heap:
//!
//! ```
//! use kumalak_core::{Game, GameResult, History, Outcome};
//!
//! #[derive(Clone, Debug)]
//! struct OneOrTwo;
//!
//! #[derive(Debug, thiserror::Error, serde::Serialize)]
//! #[serde(tag = "code", rename_all = "kebab-case")]
//! enum Error {
//!     #[error("a position is a number of counters")]
//!     NotAHeap,
//!     #[error("take one or two of the counters that are left")]
//!     NotAMove,
//! }
//!
//! impl Game for OneOrTwo {
//!     type Position = u8;
//!     type Move = u8;
//!     type Error = Error;
//!
//!     fn start(&self) -> u8 { 4 }
//!     fn parse_position(&self, text: &str) -> Result<u8, Error> {
//!         text.parse().or(Err(Error::NotAHeap))
//!     }
//!     fn format_position(&self, heap: &u8) -> String { heap.to_string() }
//!     fn parse_move(&self, heap: &u8, text: &str) -> Result<u8, Error> {
//!         text.parse().ok().filter(|&mv| self.is_legal(heap, mv)).ok_or(Error::NotAMove)
//!     }
//!     fn format_move(&self, _: &u8, mv: u8) -> String { mv.to_string() }
//!     fn legal_moves(&self, heap: &u8) -> impl Iterator<Item = u8> { 1..=2.min(*heap) }
//!     fn is_legal(&self, heap: &u8, mv: u8) -> bool { (1..=2).contains(&mv) && mv <= *heap }
//!     fn play(&self, heap: &u8, mv: u8) -> u8 { heap - mv }
//!     fn outcome(&self, heap: &u8) -> Option<Outcome> { (*heap == 0).then_some(Outcome::Loss) }
//!     fn counters(&self, heap: &u8) -> u128 { u128::from(*heap) }
//! }
//!
//! let mut history = History::new(OneOrTwo);
//! history.play_text("1")?;
//! history.play_text("2")?;
//! assert!(history.play(2).is_err());
//! history.play(1)?;
//! assert_eq!(history.result(), GameResult::WhiteWins);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod engine;
mod game;
mod game_clock;
mod history;
#[doc(hidden)]
pub mod internal;
mod level;
mod limits;
mod move_number;
mod outcome;
mod solution;

pub use analysis::{Analysis, Line, Score};
pub use engine::{Choice, Engine};
pub use game::Game;
pub use game_clock::GameClock;
pub use history::{History, IllegalMove};
pub use level::{Level, LevelError};
pub use limits::{Clock, Limits, Progress, StopSignal, Timer};
pub use move_number::MoveNumber;
pub use outcome::{Ending, GameResult, Outcome, Side};
pub use solution::{MAX_LISTED_MOVES, Obstacle, Solution};
