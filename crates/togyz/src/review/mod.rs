//! Finds a game's mistakes, and makes puzzles of them.
//!
//! The functions ask only for an [`Engine`](kumalak_core::Engine), so they serve any game that has
//! one. Their results hold moves and positions as text, and can be stored and read back.
//!
//! ```
//! use kumalak_core::{History, Limits};
//! use kumalak_togyz::review::review;
//! use kumalak_togyz::{Togyz, TogyzEngine};
//!
//! let mut game = History::new(Togyz::Standard);
//! for mv in ["76", "76", "99", "89"] {
//!     game.play_text(mv)?;
//! }
//! let for_each_move = Limits::new().with_nodes(10_000);
//! let review = review(&mut TogyzEngine::new(), &game, &for_each_move, &mut |_, _| {})?;
//!
//! assert_eq!(review.moves[3].mv, "89(12)");
//! for mv in review.moves.iter().filter(|mv| mv.verdict.is_fault()) {
//!     println!("{} lost {}; {} was better", mv.mv, mv.score_lost, mv.best_move);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod judge;
mod puzzle;
mod search;
mod summary;
mod types;
mod weighing;

pub use judge::{compare, review};
pub use puzzle::{Goal, Puzzle, puzzles, without_repeats};
pub use search::Stopped;
pub use types::{Accuracy, Review, ReviewedMove, Verdict};

/// The stamp on this version's reviews. Another version's engine may judge otherwise.
// The last number rises with each new network, search or book.
pub const ENGINE: &str = concat!("Kumalak ", env!("CARGO_PKG_VERSION"), ", engine 3");
