//! Rows of five pits, numbered among those that hold as many stones.

use crate::rules::board::{Board, OTHER, OWN};

pub(super) const PITS: usize = 5;
/// The most stones on a board of the table. What a side collects, halved, then fits four bits.
pub(super) const MOST_STONES: usize = 30;

pub(super) type Row = [u8; PITS];
/// The mover's, and the other's.
pub(super) type Rows = [Row; 2];

/// For each pit but the last, and the stones up to it: the rows that come earlier on that account.
const EARLIER: [[u16; 32]; PITS - 1] = {
    let mut earlier = [[0; 32]; PITS - 1];
    let mut stones = 1;
    while stones < 32 {
        let mut pit = 0;
        while pit < PITS - 1 {
            let fewer_pits = if pit == 0 { 1 } else { earlier[pit - 1][stones] };
            earlier[pit][stones] = earlier[pit][stones - 1] + fewer_pits;
            pit += 1;
        }
        stones += 1;
    }
    earlier
};

/// How many rows hold `stones`.
pub(super) const fn count(stones: usize) -> usize {
    EARLIER[PITS - 2][stones + 1] as usize
}

/// A row's stones, and its number among those with as many.
#[inline(always)]
pub(super) fn rank(row: &Row) -> (usize, usize) {
    let (mut stones, mut rank) = (0, 0);
    for pit in 0..PITS - 1 {
        stones += usize::from(row[pit]);
        rank += usize::from(EARLIER[pit][stones % 32]);
    }
    (stones + usize::from(row[PITS - 1]), rank)
}

/// The rows that hold `stones`, by their numbers.
pub(super) fn all(stones: usize) -> Vec<Row> {
    let mut rows = Vec::with_capacity(count(stones));
    for four in 0..=stones as u8 {
        for three in 0..=four {
            for two in 0..=three {
                let row = |one| [one, two - one, three - two, four - three, stones as u8 - four];
                rows.extend((0..=two).map(row));
            }
        }
    }
    rows
}

/// What a move does to the other row. That is the same whatever stands there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spill {
    pub stones: u8,
    /// Whether the last stone is among them, and so may capture.
    pub lands: bool,
}

/// The row after its own `pit` is lifted, which must hold stones.
#[inline(always)]
pub(super) fn lift(mut row: Row, pit: usize) -> (Row, Spill) {
    let travelling = row[pit].max(2) - 1;
    row[pit] -= travelling;
    let mut spill = Spill { stones: 0, lands: false };
    for step in 1..=usize::from(travelling) {
        let place = (pit + step) % (2 * PITS);
        spill.lands = place >= PITS;
        *row.get_mut(place).unwrap_or(&mut spill.stones) += 1;
    }
    (row, spill)
}

impl Spill {
    /// The row after this has fallen into it, and the stones captured there.
    #[inline(always)]
    pub(super) fn fall_into(self, mut row: Row) -> (Row, u8) {
        let (laps, rest) = (self.stones / PITS as u8, usize::from(self.stones) % PITS);
        for (pit, stones) in row.iter_mut().enumerate() {
            *stones += laps + u8::from(pit < rest);
        }
        let last = &mut row[(rest + PITS - 1) % PITS];
        let taken = if self.lands && last.is_multiple_of(2) { std::mem::take(last) } else { 0 };
        (row, taken)
    }
}

/// The two rows after the mover lifts `pit`, as the opponent sees them, and the stones captured.
#[inline(always)]
pub(super) fn play([own, other]: Rows, pit: usize) -> (Rows, u8) {
    let (own, spill) = lift(own, pit);
    let (other, taken) = spill.fall_into(other);
    ([other, own], taken)
}

/// Each move's pit, with what [`play`] gives.
#[inline(always)]
pub(super) fn moves(rows: Rows) -> impl Iterator<Item = (usize, Rows, u8)> {
    let playable = (0..PITS).filter(move |&pit| rows[0][pit] > 0);
    playable.map(move |pit| (pit, play(rows, pit))).map(|(pit, (next, taken))| (pit, next, taken))
}

/// Tells of every board from which a move leads to `rows` and captures nothing, and of some others.
pub(super) fn earlier([other, own]: Rows, mut tell: impl FnMut(Rows)) {
    for pit in 0..PITS {
        let mut pits: [u8; 2 * PITS] = bytemuck::cast([own, other]);
        for travelled in 1.. {
            let place = (pit + usize::from(travelled)) % (2 * PITS);
            let Some(fewer) = pits[place].checked_sub(1) else { break };
            pits[place] = fewer;
            if pits[pit] == 1 || (pits[pit] == 0 && travelled == 1) {
                let mut before = pits;
                before[pit] += travelled;
                tell(bytemuck::cast(before));
            }
        }
    }
}

#[inline(always)]
pub(super) fn of(board: &Board) -> Rows {
    [OWN, OTHER].map(|half| std::array::from_fn(|pit| board.0[half + pit]))
}
