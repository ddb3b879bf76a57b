//! Togyzkumalak and its children's form, Bestemshe: rules, notation, game records, an engine, a
//! prover for endings, and the lab that trains the engine's networks.
//!
//! ```
//! use kumalak_core::{Game, History, Side};
//! use kumalak_togyz::Togyz;
//!
//! let mut game = History::new(Togyz::Standard);
//! let mv = game.play_text("7")?;
//! assert_eq!(Togyz::Standard.format_move(&game.positions()[0], mv), "76(10)");
//! assert_eq!(game.position().kazan(Side::White), 10);
//! # Ok::<(), kumalak_togyz::Error>(())
//! ```

mod bestemshe;
mod book;
mod budget;
mod engine;
mod envelope;
pub mod lab;
mod network;
mod prover;
pub mod record;
mod recursion;
pub mod review;
mod rules;
mod search;
mod slots;
#[cfg(test)]
mod testing;

pub use bestemshe::{BestemsheTable, BuildError, TableState};
pub use book::{Book, BookMove};
pub use engine::{Query, TogyzEngine};
pub use envelope::FormatError;
pub use network::Network;
pub use rules::{Error, Move, Pit, Position, Sowing, Togyz};
