use kumalak_core::Side;
use kumalak_takeaway::tactix::Cell;
use serde::{Serialize, Serializer};

/// A position as the terminal, the diagrams and the page draw it.
///
/// A *place* is a heap, counter, cell or stack, counted from 0 in the order given here.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Board {
    /// The sizes are texts, because they may pass 2^53.
    Heaps {
        #[serde(serialize_with = "as_texts")]
        #[cfg_attr(test, ts(type = "Array<string>"))]
        heaps: Vec<u64>,
    },
    /// For each counter of each row, whether it is still there.
    Rows { ring: bool, rows: Vec<Vec<bool>> },
    /// For each cell, row by row from the top, whether it holds a counter.
    Grid { width: usize, height: usize, cells: Vec<bool> },
    /// The nine heights, row by row.
    Stacks { heights: Vec<u8> },
    /// Each pair is White's, then Black's.
    Pits {
        /// The stones in each pit, from pit 1.
        pits: [Vec<u8>; 2],
        kazans: [u8; 2],
        /// The number of the pit that each player owns in the other's row.
        tuzdyks: [Option<u8>; 2],
        #[cfg_attr(test, ts(type = "\"white\" | \"black\""))]
        mover: Side,
        move_number: u32,
    },
    /// More heaps or counters than [`Board::MAX_PLACES`]: only the position's text can be shown.
    TooLarge,
}

/// How a game's board looks, where its kind leaves a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum BoardStyle {
    /// Two rows of pits, which may be tuzdyks under these rules.
    Pits {
        tuzdyk_rules: &'static [&'static str],
    },
    /// Any number of heaps, each a line of matches.
    Matches,
    /// The same, but a move is a run of them from anywhere in a line.
    Sticks,
    /// Two heaps of pebbles side by side. A move may take from both.
    Trays,
    Pins,
    Discs,
    Coins,
}

impl Board {
    pub const MAX_PLACES: usize = 1024;
    /// The stacks in one row of [`Board::Stacks`].
    pub const CUBE_SIDE: usize = 3;

    /// The letters of a grid's column, counted from 0.
    pub fn column_name(column: usize) -> String {
        Cell::new(column, 0).map(Cell::column_name).unwrap_or_default()
    }

    pub(super) fn of_heaps(heaps: &[u64]) -> Self {
        if heaps.len() > Self::MAX_PLACES {
            return Self::TooLarge;
        }
        Self::Heaps { heaps: heaps.to_vec() }
    }
}

fn as_texts<S: Serializer>(sizes: &[u64], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(sizes.iter().map(u64::to_string))
}
