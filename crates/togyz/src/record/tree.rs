use std::time::Duration;

use super::Glyph;

/// A line of play: a game's main line, or an alternative to one of its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Variation<M> {
    /// The comment before the first move.
    pub comment: Option<String>,
    /// The moves, in order.
    pub moves: Vec<Node<M>>,
}

/// A move with what the record says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node<M> {
    /// The move.
    pub mv: M,
    /// `!`, `?`, `!!`, `??`, `!?` or `?!`.
    pub glyph: Option<Glyph>,
    /// Numeric annotation glyphs, such as 6 for `$6`.
    pub nags: Vec<u8>,
    /// The comments after the move, joined.
    pub comment: Option<String>,
    /// The time left on the mover's clock.
    pub clock: Option<Duration>,
    /// Lines that could have been played instead of this move.
    pub variations: Vec<Variation<M>>,
}

impl<M> FromIterator<M> for Variation<M> {
    /// A line of bare moves.
    fn from_iter<I: IntoIterator<Item = M>>(moves: I) -> Self {
        Self { comment: None, moves: moves.into_iter().map(Node::new).collect() }
    }
}

impl<M> Node<M> {
    /// A move with nothing said about it.
    pub fn new(mv: M) -> Self {
        Self { mv, glyph: None, nags: vec![], comment: None, clock: None, variations: vec![] }
    }
}
