//! Moves as PlayOK writes them, and the other spellings that we read.

use std::fmt::Write;

use kumalak_core::internal::excerpt;
use kumalak_core::{Game, Side};

use super::board::{OTHER, OWN};
use super::fen::lane_at;
use super::sowing::sow;
use super::text::{PIT_LETTERS, TUZDYK_MARKS, is_dash};
use super::{Error, Move, Position, Sowing, Togyz};

/// A pit as written. Only a square says whose row it is in.
#[derive(Clone, Copy)]
struct WrittenPit {
    number: u8,
    side: Option<Side>,
}

/// A move as written, not yet compared with the board.
struct Written {
    from: WrittenPit,
    landing: Option<WrittenPit>,
    tuzdyk: bool,
    total: Option<u32>,
}

pub(super) fn format(sowing: &Sowing) -> String {
    let mut text = String::with_capacity(8);
    text.extend([sowing.from.number, sowing.landing.number].map(|pit| char::from(b'0' + pit)));
    if sowing.makes_tuzdyk {
        text.push('X');
    } else if sowing.captured > 0 {
        write!(text, "({})", sowing.kazan).expect("writing to a string cannot fail");
    }
    text
}

pub(super) fn parse(rules: Togyz, position: &Position, text: &str) -> Result<Move, Error> {
    let pits = rules.pits();
    let text = text.trim();
    let written = read(rules, text)
        .ok_or_else(|| Error::TogyzMoveUnreadable { text: excerpt(text), pits })?;
    if rules.outcome(position).is_some() {
        return Err(Error::TogyzGameOver);
    }
    let (pit, side) = (written.from.number, position.mover);
    let mv = Move::from_pit(pit).filter(|_| pit <= pits);
    let mv = mv.ok_or(Error::TogyzNoSuchPit { pit, pits })?;
    if written.from.side == Some(!side) {
        Err(Error::TogyzWrongRow { text: excerpt(text), side })
    } else if position.tuzdyk(!side) == Some(pit) {
        Err(Error::TogyzPitIsTuzdyk { pit })
    } else if position.stones(side, pit) == 0 {
        Err(Error::TogyzEmptyPit { pit })
    } else {
        let (sowing, after) = sow(rules, position, mv);
        compare(&written, &sowing, &after).map(|()| mv)
    }
}

/// Whatever was written beyond the lifted pit must agree with the board.
fn compare(written: &Written, sowing: &Sowing, after: &Position) -> Result<(), Error> {
    let Sowing { from, landing, kazan, .. } = *sowing;
    if let Some(claimed) = written.landing
        && (claimed.number != landing.number || claimed.side == Some(!landing.side))
    {
        let (pit, side, landing) = (from.number, landing.side, landing.number);
        return Err(Error::TogyzWrongLanding { pit, side, landing, correct: format(sowing) });
    }
    if written.tuzdyk && !sowing.makes_tuzdyk {
        return Err(Error::TogyzNoTuzdyk { correct: format(sowing) });
    }
    match written.total {
        Some(total) if total != u32::from(kazan) && Some(total) != total_with_atsyrau(after) => {
            Err(Error::TogyzWrongTotal { written: total, actual: kazan, correct: format(sowing) })
        }
        _ => Ok(()),
    }
}

/// If a move empties the opponent's row, PlayStrategy's total for it includes the stones left over.
fn total_with_atsyrau(after: &Position) -> Option<u32> {
    let board = &after.board;
    (board.row_total(OWN) == 0).then(|| (board.kazan(OTHER) + board.row_total(OTHER)).into())
}

fn read(rules: Togyz, text: &str) -> Option<Written> {
    let (from, rest) = read_pit(rules, text)?;
    let (landing, rest) = match read_pit(rules, rest.strip_prefix(is_dash).unwrap_or(rest)) {
        Some((landing, rest)) => (Some(landing), rest),
        None => (None, rest),
    };
    let rest = rest.trim_start();
    let tuzdyk = rest.starts_with(TUZDYK_MARKS);
    let total = match rest.strip_prefix(TUZDYK_MARKS).unwrap_or(rest).trim_start() {
        "" => None,
        bracket => Some(bracket.strip_prefix('(')?.strip_suffix(')')?.trim().parse().ok()?),
    };
    Some(Written { from, landing, tuzdyk, total })
}

/// Reads a digit, a letter of the magazine or a PlayStrategy square from the front of `text`.
fn read_pit(rules: Togyz, text: &str) -> Option<(WrittenPit, &str)> {
    let mut rest = text.chars();
    let first = rest.next()?;
    let pit = if let Some(digit) = first.to_digit(10) {
        WrittenPit { number: digit as u8, side: None }
    } else if first.is_ascii_alphabetic() {
        let column = first.to_ascii_lowercase() as u8 - b'a';
        let side = match rest.next().filter(|_| column < rules.pits())? {
            '1' => Side::White,
            '2' => Side::Black,
            _ => return None,
        };
        WrittenPit { number: lane_at(rules, side, column.into()) as u8 + 1, side: Some(side) }
    } else {
        let letter = first.to_lowercase().next()?;
        let lane = PIT_LETTERS.into_iter().position(|known| known == letter)?;
        WrittenPit { number: lane as u8 + 1, side: None }
    };
    Some((pit, rest.as_str()))
}
