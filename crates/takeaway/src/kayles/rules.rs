use kumalak_core::internal::excerpt;
use kumalak_core::{Ending, Game, Outcome};

use super::{Position, notation};
use crate::{Error, text};

/// The rules of Kayles. The default ending is normal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Kayles {
    ending: Ending,
}

/// One counter, `5`, or two that touch: `6-7`, and in a ring of twelve also `12-1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(super) first: u128,
    pub(super) second: Option<u128>,
}

impl Kayles {
    /// Kayles with this ending.
    pub fn new(ending: Ending) -> Self {
        Self { ending }
    }

    /// Who wins.
    pub fn ending(&self) -> Ending {
        self.ending
    }
}

impl Default for Kayles {
    fn default() -> Self {
        Self::new(Ending::Normal)
    }
}

impl Move {
    /// The numbers of the one or two counters taken.
    pub fn counters(self) -> impl Iterator<Item = u128> {
        std::iter::once(self.first).chain(self.second)
    }
}

impl Game for Kayles {
    type Position = Position;
    type Move = Move;
    type Error = Error;

    fn start(&self) -> Position {
        Position::full(&[1, 11])
    }

    fn parse_position(&self, text: &str) -> Result<Position, Error> {
        notation::parse(text)
    }

    fn format_position(&self, position: &Position) -> String {
        notation::format(position)
    }

    fn parse_move(&self, position: &Position, text: &str) -> Result<Move, Error> {
        let text = text.trim();
        let standing = |word: &str| {
            let no_move = || Error::KaylesMoveForm { text: excerpt(text) };
            let counter = text::digits(word.trim()).ok_or_else(no_move)?;
            if position.stands(counter) {
                Ok(counter)
            } else if (1..=position.places()).contains(&counter) {
                Err(Error::KaylesCounterTaken { counter })
            } else {
                let last = position.places();
                Err(Error::KaylesNoSuchCounter { text: excerpt(word), last })
            }
        };
        let pair = text.split_once(text::DASHES).or_else(|| text.split_once([',', '+']));
        let Some((first, second)) = pair.or_else(|| text.split_once(char::is_whitespace)) else {
            return Ok(Move { first: standing(text)?, second: None });
        };
        let (first, second) = (standing(first)?, standing(second)?);
        [(first, second), (second, first)]
            .into_iter()
            .map(|(first, second)| Move { first, second: Some(second) })
            .find(|&mv| self.is_legal(position, mv))
            .ok_or(Error::KaylesCountersApart { first, second })
    }

    fn format_move(&self, _: &Position, mv: Move) -> String {
        text::join(mv.counters(), "-")
    }

    fn legal_moves(&self, position: &Position) -> impl Iterator<Item = Move> {
        position.runs.iter().flat_map(|run| run.first..run.end()).flat_map(|first| {
            let pair = position.next_to(first).map(|second| Move { first, second: Some(second) });
            std::iter::once(Move { first, second: None }).chain(pair)
        })
    }

    fn is_legal(&self, position: &Position, mv: Move) -> bool {
        position.stands(mv.first)
            && (mv.second.is_none() || mv.second == position.next_to(mv.first))
    }

    fn play(&self, position: &Position, mv: Move) -> Position {
        let mut next = position.clone();
        mv.counters().for_each(|counter| next.take(counter));
        next
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        position.runs.is_empty().then(|| self.ending.empty_board())
    }

    fn counters(&self, position: &Position) -> u128 {
        position.runs.iter().map(|run| u128::from(run.length)).sum()
    }
}
