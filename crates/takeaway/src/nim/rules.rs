use kumalak_core::internal::excerpt;
use kumalak_core::{Ending, Game, Outcome};

use crate::{Error, text};

/// The rules of Nim. The default ending is misère.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Nim {
    ending: Ending,
}

/// The heaps, written `1,3,5,7`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) heaps: Vec<u64>,
}

/// Counters taken from one heap: `3:2` takes two from heap 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(super) index: usize,
    pub(super) amount: u64,
}

impl Nim {
    /// Nim with this ending.
    pub fn new(ending: Ending) -> Self {
        Self { ending }
    }

    /// Who wins.
    pub fn ending(&self) -> Ending {
        self.ending
    }
}

impl Default for Nim {
    fn default() -> Self {
        Self::new(Ending::Misere)
    }
}

impl Position {
    /// The position with these heaps, if they are within the limits.
    pub fn new(heaps: impl Into<Vec<u64>>) -> Result<Self, Error> {
        let heaps = heaps.into();
        text::check_sizes(&heaps)?;
        Ok(Self { heaps })
    }

    /// The size of each heap, empty ones included.
    pub fn heaps(&self) -> &[u64] {
        &self.heaps
    }
}

impl Move {
    /// The heap's number, counted from 1.
    pub fn heap(self) -> usize {
        self.index + 1
    }

    /// The counters taken.
    pub fn amount(self) -> u64 {
        self.amount
    }
}

impl Game for Nim {
    type Position = Position;
    type Move = Move;
    type Error = Error;

    fn start(&self) -> Position {
        Position { heaps: vec![1, 3, 5, 7] }
    }

    fn parse_position(&self, text: &str) -> Result<Position, Error> {
        Ok(Position { heaps: text::list(text, text::size)? })
    }

    fn format_position(&self, position: &Position) -> String {
        text::join(&position.heaps, ",")
    }

    fn parse_move(&self, position: &Position, text: &str) -> Result<Move, Error> {
        let no_move = || Error::NimMoveForm { text: excerpt(text) };
        let (index, amount) = text::heap_and_amount(text, &position.heaps, no_move)?;
        Ok(Move { index, amount })
    }

    fn format_move(&self, _: &Position, mv: Move) -> String {
        format!("{}:{}", mv.heap(), mv.amount)
    }

    fn legal_moves(&self, position: &Position) -> impl Iterator<Item = Move> {
        let heaps = position.heaps.iter().enumerate();
        heaps.flat_map(|(index, &size)| (1..=size).map(move |amount| Move { index, amount }))
    }

    fn is_legal(&self, position: &Position, mv: Move) -> bool {
        position.heaps.get(mv.index).is_some_and(|&size| mv.amount <= size)
    }

    fn play(&self, position: &Position, mv: Move) -> Position {
        assert!(self.is_legal(position, mv), "illegal move {mv:?}");
        let mut next = position.clone();
        next.heaps[mv.index] -= mv.amount;
        next
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        position.heaps.iter().all(|&size| size == 0).then(|| self.ending.empty_board())
    }

    fn counters(&self, position: &Position) -> u128 {
        position.heaps.iter().copied().map(u128::from).sum()
    }
}
