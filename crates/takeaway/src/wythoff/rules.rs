use kumalak_core::internal::excerpt;
use kumalak_core::{Ending, Game, Outcome};

use crate::{Error, text};

/// How `both` may be typed, in each of the program's languages.
const WORDS_FOR_BOTH: [&str; 8] =
    ["both", "b", "обе", "оба", "екеуі", "екеуінен", "экөө", "экөөнөн"];

/// The rules of Wythoff's game. The default ending is normal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Wythoff {
    ending: Ending,
}

/// The two heaps, written `10,15`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    heaps: [u64; 2],
}

/// Where a move takes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// Heap 1.
    First,
    /// Heap 2.
    Second,
    /// Both heaps alike.
    Both,
}

/// A move: `1:4`, `2:4` or `both:4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(super) source: Source,
    pub(super) amount: u64,
}

impl Wythoff {
    /// Wythoff's game with this ending.
    pub fn new(ending: Ending) -> Self {
        Self { ending }
    }

    /// Who wins.
    pub fn ending(&self) -> Ending {
        self.ending
    }
}

impl Default for Wythoff {
    fn default() -> Self {
        Self::new(Ending::Normal)
    }
}

impl Position {
    /// The position with these heaps, if they are within the limit.
    pub fn new(heaps: [u64; 2]) -> Result<Self, Error> {
        text::check_sizes(&heaps)?;
        Ok(Self { heaps })
    }

    /// The sizes of the two heaps.
    pub fn heaps(&self) -> [u64; 2] {
        self.heaps
    }

    /// The most that a move can take from `source`.
    pub(super) fn available(&self, source: Source) -> u64 {
        self.heaps[self.limiting_heap(source)]
    }

    fn limiting_heap(&self, source: Source) -> usize {
        match source {
            Source::First => 0,
            Source::Second => 1,
            Source::Both => usize::from(self.heaps[1] < self.heaps[0]),
        }
    }
}

impl Source {
    pub(super) const ALL: [Self; 3] = [Self::First, Self::Second, Self::Both];
}

impl Move {
    /// Where the move takes from.
    pub fn source(self) -> Source {
        self.source
    }

    /// The counters taken from each heap that the move touches.
    pub fn amount(self) -> u64 {
        self.amount
    }
}

impl Game for Wythoff {
    type Position = Position;
    type Move = Move;
    type Error = Error;

    fn start(&self) -> Position {
        Position { heaps: [10, 15] }
    }

    fn parse_position(&self, text: &str) -> Result<Position, Error> {
        match text::list(text, text::size)?[..] {
            [first, second] => Ok(Position { heaps: [first, second] }),
            ref heaps => Err(Error::WythoffHeapCount { heaps: heaps.len() }),
        }
    }

    fn format_position(&self, position: &Position) -> String {
        text::join(position.heaps, ",")
    }

    fn parse_move(&self, position: &Position, text: &str) -> Result<Move, Error> {
        let no_move = || Error::WythoffMoveForm { text: excerpt(text) };
        let (word, amount) = text::source_and_amount(text).ok_or_else(no_move)?;
        let source = match text::digits(word) {
            Some(1) => Source::First,
            Some(2) => Source::Second,
            Some(_) => return Err(Error::NoSuchHeap { text: excerpt(word), heaps: 2 }),
            None if WORDS_FOR_BOTH.contains(&&*excerpt(word).to_lowercase()) => Source::Both,
            None => return Err(no_move()),
        };
        let heap = position.limiting_heap(source);
        Ok(Move { source, amount: text::checked_amount(heap + 1, position.heaps[heap], amount)? })
    }

    fn format_move(&self, _: &Position, mv: Move) -> String {
        let source = match mv.source {
            Source::First => "1",
            Source::Second => "2",
            Source::Both => "both",
        };
        format!("{source}:{}", mv.amount)
    }

    fn legal_moves(&self, position: &Position) -> impl Iterator<Item = Move> {
        Source::ALL.into_iter().flat_map(|source| {
            (1..=position.available(source)).map(move |amount| Move { source, amount })
        })
    }

    fn is_legal(&self, position: &Position, mv: Move) -> bool {
        mv.amount <= position.available(mv.source)
    }

    fn play(&self, position: &Position, mv: Move) -> Position {
        assert!(self.is_legal(position, mv), "illegal move {mv:?}");
        let [first, second] = position.heaps;
        let heaps = match mv.source {
            Source::First => [first - mv.amount, second],
            Source::Second => [first, second - mv.amount],
            Source::Both => [first - mv.amount, second - mv.amount],
        };
        Position { heaps }
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        (position.heaps == [0, 0]).then(|| self.ending.empty_board())
    }

    fn counters(&self, position: &Position) -> u128 {
        position.heaps.into_iter().map(u128::from).sum()
    }

    fn check_start(&self, position: &Position) -> Result<(), Error> {
        let [first, second] = position.heaps;
        if first == second { Err(Error::WythoffEqualStart) } else { Ok(()) }
    }
}
