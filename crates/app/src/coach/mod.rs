//! Reviews and puzzles for a record of any game, and their printable pages.

mod batch;
mod exercise;
mod figure;
mod graph;
mod notes;
mod page;
mod player;
mod puzzles;
pub(crate) mod reasons;
mod recent;
mod report;
mod reviews;
pub(crate) mod score_sheet;
mod story;
mod study;
mod worksheet;

use std::time::Duration;

pub(crate) use self::batch::for_each_game;
pub use self::exercise::Exercise;
pub use self::notes::{annotated, export_annotated};
pub use self::page::is_our_page;
pub(crate) use self::page::{page, refusal};
pub use self::player::PlayerReport;
pub(crate) use self::puzzles::Unsearched;
pub use self::puzzles::{KnownPuzzles, PuzzleSearch};
pub use self::reasons::{Explainer, ReasonView, Why};
pub(crate) use self::recent::ReviewsInMemory;
pub use self::recent::{MainLine, RecentReviews};
pub use self::report::{Listing, index, report};
pub use self::reviews::Reviews;
pub(crate) use self::story::describe_rules;
pub use self::story::{FAULTS, Story, verdict_mark};
pub(crate) use self::study::Study;
pub use self::worksheet::worksheet;

/// What one move of a review costs unless the user says otherwise.
pub const MOVE_TIME: Duration = Duration::from_millis(100);
