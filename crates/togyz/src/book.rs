//! The opening book: deep searches of early positions, backed up through one another.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};
use fastrand::Rng;
use kumalak_core::{Game, Line, Score};

use crate::envelope::{Envelope, FormatError};
use crate::rules::board::MAX_PITS;
use crate::search::score;
use crate::{Move, Position, Togyz};

const ENVELOPE: Envelope = Envelope { kind: *b"KMLK-BOK", version: 1 };
/// For variety, a move may give up this much expected score.
pub(crate) const VARIETY: f64 = 0.08;
/// Ends a line that would go round in a circle.
const LONGEST_LINE: usize = 100;

/// One position, as a file holds it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
pub(crate) struct Entry {
    pub(crate) key: u64,
    /// The nodes of its own search.
    pub(crate) nodes: u32,
    /// By pit, as the search counts scores.
    pub(crate) scores: [i16; MAX_PITS],
}

impl Entry {
    pub(crate) fn score(&self, mv: Move) -> i32 {
        ({ self.scores })[mv.lane()].into()
    }
}

/// Estimates for every move of some opening positions, in whatever order of moves they arise.
///
/// ```
/// use kumalak_core::Game;
/// use kumalak_togyz::{Book, Togyz};
///
/// let moves = Book::built_in(Togyz::Standard).moves(&Togyz::Standard.start());
/// assert_eq!(moves.len(), 9);
/// assert!(moves[0].expected_score > moves[8].expected_score);
/// ```
#[derive(Clone)]
pub struct Book {
    pub(crate) rules: Togyz,
    pub(crate) entries: BTreeMap<u64, Entry>,
}

/// What a [`Book`] says of a move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BookMove {
    /// The move.
    pub mv: Move,
    /// The mover's points, from 0 to 1. It is an estimate.
    pub expected_score: f64,
    /// The book's best moves from there on, as far as it goes.
    pub replies: Vec<Move>,
    /// The nodes searched in the position, and in each one on that line.
    pub nodes: u64,
}

impl BookMove {
    /// The move and its replies, with its score as an estimate.
    pub fn into_line(self) -> Line<Move> {
        Line::new(self.mv, self.replies, Score::Estimate(self.expected_score))
    }
}

impl Book {
    /// The book that ships for `rules`. Only that of the standard rules holds anything.
    pub fn built_in(rules: Togyz) -> &'static Self {
        static STANDARD: LazyLock<Book> = LazyLock::new(|| {
            Book::from_bytes(&kumalak_core::shipped_file!("../books/", "togyz.book"))
                .expect("the shipped book is valid")
        });
        static EMPTY: Book = Book::empty();
        if rules == Togyz::Standard { &STANDARD } else { &EMPTY }
    }

    pub(crate) const fn empty() -> Self {
        Self { rules: Togyz::Standard, entries: BTreeMap::new() }
    }

    /// Reads the contents of a book file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FormatError> {
        let (rules, contents) = ENVELOPE.open(bytes)?;
        let entries: &[Entry] =
            bytemuck::try_cast_slice(contents).or(Err(FormatError::FormatDamaged))?;
        Ok(Self { rules, entries: entries.iter().map(|entry| (entry.key, *entry)).collect() })
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let entries: Vec<Entry> = self.entries.values().copied().collect();
        ENVELOPE.seal(self.rules, bytemuck::cast_slice(&entries))
    }

    /// How many positions it holds.
    pub fn positions(&self) -> usize {
        self.entries.len()
    }

    /// All the moves of `position`, best first; none if it is not in the book.
    pub fn moves(&self, position: &Position) -> Vec<BookMove> {
        let Some(entry) = self.entry(position) else { return Vec::new() };
        let describe = |mv: Move| {
            let (mut replies, mut nodes) = (Vec::new(), u64::from(entry.nodes));
            let mut reached = self.rules.play(position, mv);
            while let Some(entry) = self.entry(&reached).filter(|_| replies.len() < LONGEST_LINE) {
                let reply = self.ranked(&reached, entry)[0];
                nodes += u64::from(entry.nodes);
                replies.push(reply);
                reached = self.rules.play(&reached, reply);
            }
            BookMove { mv, expected_score: score::shown_points(entry.score(mv)), replies, nodes }
        };
        self.ranked(position, entry).into_iter().map(describe).collect()
    }

    /// A move to play: the best, or one nearly as good whose sequel the book holds. The less a move
    /// gives up, the likelier it is. `seed` decides.
    pub fn pick(&self, position: &Position, seed: u64) -> Option<BookMove> {
        let mut moves = self.moves(position);
        let least = moves.first()?.expected_score - VARIETY;
        let weight = |(rank, mv): (usize, &BookMove)| match rank > 0 && mv.replies.is_empty() {
            true => 0.0,
            false => (mv.expected_score - least).max(0.0),
        };
        let weights: Vec<f64> = moves.iter().enumerate().map(weight).collect();
        let mut lot = Rng::with_seed(seed ^ position.key()).f64() * weights.iter().sum::<f64>();
        let rank = weights.iter().position(|weight| {
            lot -= weight;
            lot < 0.0
        });
        Some(moves.swap_remove(rank.unwrap_or(0)))
    }

    pub(crate) fn entry(&self, position: &Position) -> Option<&Entry> {
        self.entries.get(&position.key()).filter(|_| self.rules.outcome(position).is_none())
    }

    /// The legal moves, best first.
    pub(crate) fn ranked(&self, position: &Position, entry: &Entry) -> Vec<Move> {
        let mut moves: Vec<Move> = self.rules.legal_moves(position).collect();
        moves.sort_by_key(|&mv| Reverse(entry.score(mv)));
        moves
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book").field("positions", &self.positions()).finish_non_exhaustive()
    }
}
