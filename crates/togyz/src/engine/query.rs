//! What a search is asked.

use crate::Move;

/// What [`TogyzEngine::search`](super::TogyzEngine::search) is to find.
///
/// ```
/// use kumalak_core::{History, Limits};
/// use kumalak_togyz::{Move, Query, Togyz, TogyzEngine};
///
/// let only_pit_2 = Query::to_play().among(Move::from_pit(2));
/// let (game, limits) = (History::new(Togyz::Standard), Limits::new().with_depth(3));
/// let analysis = TogyzEngine::new().search(&game, &limits, &only_pit_2, &mut |_| ());
/// assert_eq!(analysis.lines[0].mv.pit(), 2);
/// ```
#[derive(Clone, Debug)]
pub struct Query {
    pub(super) purpose: Purpose,
    pub(super) lines: usize,
    pub(super) moves: Vec<Move>,
    /// Whether the answer has every move that is proven as good as the best.
    pub(super) ties: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Rank the moves, and prove what can be.
    Study,
    /// Also settle every move of a won position, and count the stones of the proven ones.
    Count,
    /// Find one move to play.
    Play,
    /// Rank the moves as a player would who proves nothing.
    Imitate,
}

impl Query {
    /// The best `lines` moves, as [`Engine::analyse`](kumalak_core::Engine::analyse) ranks them.
    pub fn to_study(lines: usize) -> Self {
        Self::new(Purpose::Study, lines)
    }

    /// The same, and also every further move that keeps a proven win or draw. Each proven line
    /// gets its [`net_stones`](kumalak_core::Line::net_stones), as far as the limits allow.
    pub fn to_count(lines: usize) -> Self {
        Self::new(Purpose::Count, lines)
    }

    /// One move, as [`TogyzEngine::think`](super::TogyzEngine::think) finds it.
    pub fn to_play() -> Self {
        Self::new(Purpose::Play, 1)
    }

    /// Considers only `moves`, unless none of them is legal.
    pub fn among(self, moves: impl IntoIterator<Item = Move>) -> Self {
        Self { moves: moves.into_iter().collect(), ..self }
    }

    pub(super) fn new(purpose: Purpose, lines: usize) -> Self {
        Self { purpose, lines: lines.max(1), moves: Vec::new(), ties: purpose == Purpose::Count }
    }
}
