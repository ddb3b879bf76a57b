//! Positions in PlayStrategy's FEN.

use kumalak_core::internal::excerpt;
use kumalak_core::{Game, Side};

use super::board::{Board, HOLE, KAZAN, MAX_PITS, OTHER, OWN};
use super::{Error, Position, Togyz};

/// Far more words than any position has, even with a space after every comma.
const MOST_WORDS: usize = 64;

/// A row as written: not yet checked against the rest of the position.
#[derive(Default)]
struct Row {
    stones: [u32; MAX_PITS],
    hole: Option<usize>,
}

impl Row {
    fn total(&self) -> u64 {
        self.stones.iter().copied().map(u64::from).sum()
    }
}

pub(super) fn parse(rules: Togyz, text: &str) -> Result<Position, Error> {
    // PlayStrategy's links have underscores for the spaces.
    let words = text.split(|letter: char| letter.is_whitespace() || letter == '_');
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(MOST_WORDS + 1).collect();
    let is_number = |word: &str| word.trim_start_matches('-').starts_with(char::is_numeric);
    let (pits, kazans, mover, move_number) = match words[..] {
        ["start" | "startpos"] => return Ok(rules.start()),
        _ if words.len() > MOST_WORDS => return Err(Error::FenFields),
        [ref pits @ .., white, black, mover, number] if !is_number(mover) && !pits.is_empty() => {
            (pits, [white, black], mover, number)
        }
        [ref pits @ .., white, black, mover] if !is_number(mover) && !pits.is_empty() => {
            (pits, [white, black], mover, "1")
        }
        _ => return Err(Error::FenFields),
    };

    let rows = parse_rows(rules, &pits.join(" "))?;
    let kazan = |side: Side| {
        let text = kazans[side.index()];
        text.parse::<u32>().map_err(|_| Error::FenKazan { side, text: excerpt(text) })
    };
    let kazans = [kazan(Side::White)?, kazan(Side::Black)?];
    let mover = match mover {
        "S" | "s" => Side::White,
        "N" | "n" => Side::Black,
        _ => return Err(Error::FenMover { text: excerpt(mover) }),
    };
    // For a stored game PlayStrategy writes 0, and reads that as 1.
    let move_number = (move_number.parse::<u32>().map(|number| number.max(1)))
        .map_err(|_| Error::FenMoveNumber { text: excerpt(move_number) })?;
    Ok(Position { board: assemble(rules, rows, kazans, mover)?, mover, move_number })
}

/// White's row, then Black's.
fn parse_rows(rules: Togyz, text: &str) -> Result<[Row; 2], Error> {
    let rows: Vec<&str> = text.split('/').collect();
    let [black, white] = rows[..] else { return Err(Error::FenRows { found: rows.len() }) };
    let black = parse_row(rules, Side::Black, black)?;
    let white = parse_row(rules, Side::White, white)?;
    match white.hole {
        Some(lane) if black.hole == white.hole => {
            Err(Error::FenTuzdyksSameNumber { pit: lane as u8 + 1 })
        }
        _ => Ok([white, black]),
    }
}

fn parse_row(rules: Togyz, side: Side, text: &str) -> Result<Row, Error> {
    let pits = usize::from(rules.pits());
    let mut row = Row::default();
    let mut found = 0;
    for item in text.trim().trim_end_matches(',').split(',').map(str::trim) {
        let number = |digits: &str| {
            digits.parse::<u32>().map_err(|_| Error::FenPit { side, text: excerpt(item) })
        };
        let lane = (found < pits).then(|| lane_at(rules, side, found));
        if item.eq_ignore_ascii_case("t") {
            if !rules.has_tuzdyks() {
                return Err(Error::FenTuzdykNotAllowed { side });
            } else if row.hole.is_some() {
                return Err(Error::FenTwoTuzdyks { side });
            }
            row.hole = lane;
            found += 1;
        } else if let Some(digits) = item.strip_suffix(['S', 's']) {
            let stones = number(digits)?;
            if let Some(lane) = lane {
                row.stones[lane] = stones;
            }
            found += 1;
        } else {
            found = found.saturating_add(number(item)? as usize);
        }
    }
    if found != pits {
        Err(Error::FenRowLength { side, found, expected: rules.pits() })
    } else if row.hole == Some(MAX_PITS - 1) {
        Err(Error::FenTuzdykInLastPit { side })
    } else {
        Ok(row)
    }
}

fn assemble(
    rules: Togyz,
    mut rows: [Row; 2],
    kazans: [u32; 2],
    mover: Side,
) -> Result<Board, Error> {
    let expected = 2 * rules.half();
    let won = u64::from(kazans[0]) + u64::from(kazans[1]);
    let (own, other) = (mover.index(), (!mover).index());
    // After atsyrau PlayStrategy counts the last stones in the kazan and leaves them on the board.
    let counted_twice = won == expected.into()
        && rows[own].total() == 0
        && rows[other].total() <= kazans[other].into();
    if counted_twice {
        rows[other].stones.fill(0);
    }
    let found = won + rows[0].total() + rows[1].total();
    if found != u64::from(expected) {
        return Err(Error::FenStoneTotal { found, expected });
    }

    let mut board = Board::EMPTY;
    for (half, side) in [(OWN, own), (OTHER, other)] {
        board.0[half..][..MAX_PITS].copy_from_slice(&rows[side].stones.map(|stones| stones as u8));
        board.0[half + KAZAN] = kazans[side] as u8;
        if let Some(lane) = rows[side].hole {
            board.0[half + HOLE] = lane as u8;
        }
    }
    board.settle_atsyrau(rules.half());
    Ok(board)
}

/// The pit, from 0, that stands in `column` when the board is seen from White's side.
pub(super) fn lane_at(rules: Togyz, side: Side, column: usize) -> usize {
    match side {
        Side::White => column,
        Side::Black => usize::from(rules.pits()) - 1 - column,
    }
}

pub(super) fn format(rules: Togyz, position: &Position) -> String {
    format!(
        "{}/{} {} {} {} {}",
        format_row(rules, position, Side::Black),
        format_row(rules, position, Side::White),
        position.kazan(Side::White),
        position.kazan(Side::Black),
        if position.mover == Side::White { 'S' } else { 'N' },
        position.move_number,
    )
}

fn format_row(rules: Togyz, position: &Position, side: Side) -> String {
    let half = position.half_of(side);
    let pits: Vec<Option<String>> = (0..rules.pits().into())
        .map(|column| lane_at(rules, side, column))
        .map(|lane| match position.board.stones(half + lane) {
            0 => (position.board.hole(half) == Some(lane)).then(|| "t".to_owned()),
            stones => Some(format!("{stones}S")),
        })
        .collect();
    let runs = pits.chunk_by(|left, right| left.is_none() && right.is_none());
    let items: Vec<String> =
        runs.map(|run| run[0].clone().unwrap_or_else(|| run.len().to_string())).collect();
    items.join(",")
}
