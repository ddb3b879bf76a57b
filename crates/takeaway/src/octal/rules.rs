use kumalak_core::internal::excerpt;
use kumalak_core::{Ending, Game, Outcome};

use super::code::{EMPTIES, SHORTENS, SPLITS};
use super::{Code, Position};
use crate::{Error, text};

/// The rules of one octal game. The default is 21 sticks: `take:1-3`, misère.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Octal {
    code: Code,
    ending: Ending,
}

/// `2:3` takes three from heap 2. `2:3/4` also splits the rest: four stay, and the others become
/// the last heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(super) index: usize,
    pub(super) amount: u64,
    pub(super) stays: Option<u64>,
}

impl Octal {
    /// The game with this move rule and ending.
    pub fn new(code: Code, ending: Ending) -> Self {
        Self { code, ending }
    }

    /// The move rule.
    pub fn code(&self) -> &Code {
        &self.code
    }

    /// Who wins: in normal play a player with no move loses, and in misère play wins.
    pub fn ending(&self) -> Ending {
        self.ending
    }
}

impl Default for Octal {
    fn default() -> Self {
        Self::new(Code::take_up_to(3), Ending::Misere)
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

    /// The counters that stay in the heap, if the rest is split.
    pub fn stays(self) -> Option<u64> {
        self.stays
    }

    /// What is left of a heap of `size`: there, and in the new heap.
    pub(super) fn parts(self, size: u64) -> [u64; 2] {
        let rest = size - self.amount;
        self.stays.map_or([rest, 0], |stays| [stays, rest - stays])
    }

    /// The moves that take `amount` in `ways`, of which the splits leave each of `stays`.
    pub(super) fn taking(
        index: usize,
        (amount, ways): (u64, u8),
        stays: impl Iterator<Item = u64>,
    ) -> impl Iterator<Item = Self> {
        let whole = (ways & !SPLITS != 0).then_some(None);
        let splits = (ways & SPLITS != 0).then_some(stays).into_iter().flatten().map(Some);
        whole.into_iter().chain(splits).map(move |stays| Self { index, amount, stays })
    }
}

impl Game for Octal {
    type Position = Position;
    type Move = Move;
    type Error = Error;

    fn start(&self) -> Position {
        Position { heaps: vec![21] }
    }

    fn parse_position(&self, text: &str) -> Result<Position, Error> {
        Ok(Position { heaps: text::list(text, text::size)? })
    }

    fn format_position(&self, position: &Position) -> String {
        text::join(&position.heaps, ",")
    }

    fn parse_move(&self, position: &Position, text: &str) -> Result<Move, Error> {
        let no_move = || Error::OctalMoveForm { text: excerpt(text) };
        let (taking, stays) = match text.split_once('/') {
            Some((taking, stays)) => {
                (taking, Some(text::digits(stays.trim()).ok_or_else(no_move)?))
            }
            None => (text, None),
        };
        let (index, amount) = text::heap_and_amount(taking, &position.heaps, no_move)?;

        let (digit, rest) = (self.code.digit(amount), position.heaps[index] - amount);
        let rule = || self.code.to_string();
        match stays {
            _ if digit == 0 => Err(Error::OctalAmount { rule: rule(), amount }),
            Some(_) if digit & SPLITS == 0 => Err(Error::OctalNoSplit { rule: rule(), amount }),
            Some(stays) if !(1..rest.into()).contains(&stays) => {
                Err(Error::OctalEmptyPart { rest })
            }
            None if rest == 0 && digit & EMPTIES == 0 => {
                Err(Error::OctalMustLeave { rule: rule(), amount })
            }
            None if rest > 0 && digit == EMPTIES => {
                Err(Error::OctalMustEmpty { rule: rule(), amount })
            }
            None if rest > 0 && digit & SHORTENS == 0 => {
                Err(Error::OctalMustSplit { rule: rule(), amount })
            }
            _ => Ok(Move { index, amount, stays: stays.map(|stays| stays as u64) }),
        }
    }

    fn format_move(&self, _: &Position, mv: Move) -> String {
        let split = mv.stays.map(|stays| format!("/{stays}")).unwrap_or_default();
        format!("{}:{}{split}", mv.heap(), mv.amount)
    }

    fn legal_moves(&self, position: &Position) -> impl Iterator<Item = Move> {
        position.heaps.iter().enumerate().flat_map(|(index, &size)| {
            let takings = self.code.takings(size);
            takings.flat_map(move |taking| Move::taking(index, taking, 1..size - taking.0))
        })
    }

    fn is_legal(&self, position: &Position, mv: Move) -> bool {
        position.heaps.get(mv.index).is_some_and(|&size| {
            let ways = self.code.ways(size, mv.amount);
            match mv.stays {
                Some(stays) => ways & SPLITS != 0 && stays < size - mv.amount,
                None => ways & !SPLITS != 0,
            }
        })
    }

    fn play(&self, position: &Position, mv: Move) -> Position {
        assert!(self.is_legal(position, mv), "illegal move {mv:?}");
        let mut next = position.clone();
        let [stays, parted] = mv.parts(position.heaps[mv.index]);
        next.heaps[mv.index] = stays;
        next.heaps.extend((parted > 0).then_some(parted));
        next
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        let goes_on = position.heaps.iter().any(|&size| self.code.is_live(size));
        (!goes_on).then(|| self.ending.empty_board())
    }

    fn counters(&self, position: &Position) -> u128 {
        position.heaps.iter().copied().map(u128::from).sum()
    }

    fn check_start(&self, position: &Position) -> Result<(), Error> {
        let is_stuck = self.outcome(position).is_some() && self.counters(position) > 0;
        if is_stuck { Err(Error::OctalStuckStart { rule: self.code.to_string() }) } else { Ok(()) }
    }
}
