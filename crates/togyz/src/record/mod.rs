//! Game records: read in the forms that people save and type, checked move by move, and written
//! as PGN.
//!
//! Reading is apart from legality. A [`Reader`] splits a stream of text into [`Transcript`]s, which
//! hold what was written. [`Transcript::check`] plays one on the board of any
//! [`Game`](kumalak_core::Game) and gives a [`Record`], or a [`Typo`] with its likely corrections.
//!
//! ```
//! use kumalak_togyz::Togyz;
//! use kumalak_togyz::record::Reader;
//!
//! let bulletin = "Aigerim - Bekzat\n1.\t87\t66\n2.\t89\t11\n1 - 0";
//! for transcript in Reader::new(bulletin.as_bytes()) {
//!     let record = transcript?.check(Togyz::Standard)?;
//!     assert_eq!(record.tags().get("White"), Some("Aigerim"));
//!     assert!(record.to_pgn().ends_with("1. 87(10) 66(10) 2. 89 11 1-0\n"));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clock;
mod correction;
mod error;
mod glyph;
mod legal_game;
mod limits;
mod reader;
mod replay;
mod tags;
mod text;
mod transcript;
mod tree;
mod typo;
mod vocabulary;
mod writer;

pub use correction::{Correction, CorrectionKind};
pub use error::{Error, ErrorKind, Warning, WarningKind};
pub use glyph::Glyph;
pub use legal_game::Record;
pub use limits::{
    MAX_COMMENT_BYTES, MAX_GAME_BYTES, MAX_LINE_BYTES, MAX_MOVES, MAX_NESTING, MAX_POSITIONS_BYTES,
    MAX_TAG_BYTES, MAX_TAGS,
};
pub use reader::Reader;
pub use tags::Tags;
pub use transcript::{Edit, Transcript};
pub use tree::{Node, Variation};
pub use typo::{Cause, CheckError, Typo};
