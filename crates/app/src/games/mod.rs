//! The list of games. Each describes itself in its own file, and `erased` hides their types, once.

mod answers;
mod any_engine;
mod any_game;
mod board;
mod book;
mod description;
mod edited_board;
mod effects;
mod erased;
mod explanation;
mod lesson;
mod move_tree;
mod nim_sum;
mod origin;
mod playable;
mod rules;
mod storage;
#[cfg(test)]
mod tests;

mod bestemshe;
mod brooke;
mod kayles;
mod nim;
mod octal;
mod tactix;
mod togyz;
mod wythoff;

pub use self::answers::{AnalysisView, LineView, NetStones, SolutionView};
pub use self::any_engine::{AnyEngine, Breadth};
pub use self::any_game::AnyGame;
pub use self::board::{Board, BoardStyle};
pub use self::book::{BookMoveView, BookView};
pub use self::description::{Description, Family, HeapValues, ResultTable, SideName};
pub use self::edited_board::EditedBoard;
pub use self::effects::{Event, MoveView, PitRef};
pub(crate) use self::erased::{AnyRecord, Misfit};
pub use self::explanation::{Explanation, Figure, Guides, Step, WordedExplanation, WordedStep};
pub use self::lesson::Lesson;
pub use self::move_tree::WrittenMove;
pub(crate) use self::move_tree::to_variation;
pub use self::origin::Origin;
pub use self::playable::Reading;
pub use self::rules::Rules;
pub(crate) use self::storage::{Shelf, Storage};
pub(crate) use self::togyz::sowing_rules;

/// Where the stored exact answers are, within the data folder.
pub(crate) const TABLES_FOLDER: &str = "tables";

/// Every game, in the order in which menus show them. The first is meant where none is named.
pub static GAMES: &[&Description] = &[
    &togyz::DESCRIPTION,
    &bestemshe::DESCRIPTION,
    &nim::DESCRIPTION,
    &wythoff::DESCRIPTION,
    &kayles::DESCRIPTION,
    &tactix::DESCRIPTION,
    &brooke::DESCRIPTION,
    &octal::DESCRIPTION,
];
