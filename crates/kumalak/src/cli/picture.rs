//! Boards drawn in the terminal, with the labels that moves are typed by.

use kumalak_app::games::{AnyGame, Board, MoveView, PitRef};
use kumalak_app::words::Localiser;
use kumalak_core::Side;

use super::style::{FAINT, NOTABLE, STRONG, paint};
use super::wording::{columns, width};

const COUNTER: &str = "●";
const JUST_TAKEN: &str = "○";
const GAP: &str = "·";
/// A larger heap is drawn only in part.
const LONGEST_HEAP: u64 = 30;
/// A longer Kayles row is folded.
const LONGEST_LINE: usize = 15;

/// The position reached, with the traces of the last move. `lower` is the nearer side.
pub fn draw(game: &AnyGame, lower: Side, words: Localiser) -> String {
    let artist = Artist { last: game.last_move().unwrap_or_default(), words };
    match game.board() {
        Board::Heaps { heaps } => artist.heaps(&heaps),
        Board::Rows { ring, rows } => artist.rows(ring, &rows),
        Board::Grid { width, cells, .. } => {
            lettered(width, cells.len(), |place| artist.counter(place, cells[place]))
        }
        Board::Stacks { heights } => {
            lettered(Board::CUBE_SIDE, heights.len(), |place| artist.stack(place, heights[place]))
        }
        Board::Pits { pits, kazans, tuzdyks, .. } => {
            let row = |side: Side| Row {
                side,
                pits: &pits[side.index()],
                kazan: kazans[side.index()],
                hole: tuzdyks[(!side).index()],
            };
            artist.pits(game, &row(!lower), &row(lower))
        }
        Board::TooLarge => tr!(words, "cli-board-too-large"),
    }
}

struct Artist {
    last: MoveView,
    words: Localiser,
}

/// One side's row of pits.
struct Row<'a> {
    side: Side,
    pits: &'a [u8],
    kazan: u8,
    /// The pit that is the other side's tuzdyk.
    hole: Option<u8>,
}

impl Artist {
    fn just_taken(&self, place: usize) -> u64 {
        let take = self.last.takes.iter().find(|take| take.place == place as u64);
        take.map_or(0, |take| take.count)
    }

    fn counter(&self, place: usize, stands: bool) -> String {
        match (stands, self.just_taken(place)) {
            (true, _) => COUNTER.to_owned(),
            (false, 0) => paint(FAINT, GAP),
            (false, _) => paint(NOTABLE, JUST_TAKEN),
        }
    }

    fn heaps(&self, heaps: &[u64]) -> String {
        let row = |(place, &size): (usize, &u64)| {
            let standing = size.min(LONGEST_HEAP);
            let taken = self.just_taken(place).min(LONGEST_HEAP - standing);
            let mut counters = vec![COUNTER.to_owned(); standing as usize];
            counters.extend(vec![paint(NOTABLE, JUST_TAKEN); taken as usize]);
            counters.extend((size > LONGEST_HEAP).then(|| "…".to_owned()));
            let name = tr!(self.words, "cli-heap", number = place + 1);
            vec![name, paint(STRONG, size), counters.join(" ")]
        };
        columns(&heaps.iter().enumerate().map(row).collect::<Vec<_>>(), |column| column == 1)
    }

    fn rows(&self, ring: bool, rows: &[Vec<bool>]) -> String {
        let total: usize = rows.iter().map(Vec::len).sum();
        let digits = total.to_string().len().max(2);
        let (mut first, mut drawn) = (0, Vec::new());
        for row in rows {
            for (index, line) in row.chunks(LONGEST_LINE).enumerate() {
                let places = first..first + line.len();
                let padding = " ".repeat(digits);
                let counter =
                    |(place, &stands)| format!("{padding}{}", self.counter(place, stands));
                let counters: String = places.clone().zip(line).map(counter).collect();
                let numbers: String =
                    places.map(|place| format!(" {:>digits$}", place + 1)).collect();
                let before = if index > 0 { "…" } else { " " };
                let after = if (index + 1) * LONGEST_LINE < row.len() { " …" } else { "" };
                drawn.push(format!("{before}{counters}{after}\n {}", paint(FAINT, numbers)));
                first += line.len();
            }
        }
        drawn.extend(ring.then(|| format!("  {}", tr!(self.words, "cli-ring", last = total))));
        drawn.join("\n\n")
    }

    fn stack(&self, place: usize, height: u8) -> String {
        let taken = paint(NOTABLE, JUST_TAKEN.repeat(self.just_taken(place) as usize));
        let count = if height == 0 { paint(FAINT, GAP) } else { paint(STRONG, height) };
        let coins = format!("{count} {}{taken}", COUNTER.repeat(height.into()));
        format!("{coins}{}", " ".repeat(6usize.saturating_sub(width(&coins))))
    }

    fn pits(&self, game: &AnyGame, upper: &Row, lower: &Row) -> String {
        let count = lower.pits.len() as u8;
        let (rising, falling): (Vec<u8>, Vec<u8>) =
            ((1..=count).collect(), (1..=count).rev().collect());
        let rule = |left: &str, cross: &str, right: &str| {
            vec![String::new(), format!("{left}{}{right}", vec!["────"; count.into()].join(cross))]
        };
        let numbers = |order: &[u8]| {
            let numbers: String = order.iter().map(|pit| format!("{pit:>4} ")).collect();
            vec![String::new(), paint(FAINT, numbers.trim_end())]
        };
        let stones = |row: &Row, order: &[u8]| {
            let cells: String =
                order.iter().map(|&pit| format!("{} │", self.pit(row, pit))).collect();
            let kazan = format!("{} {}", tr!(self.words, "cli-kazan"), paint(STRONG, row.kazan));
            vec![self.words.say(&game.side_name(row.side)), format!("│{cells}"), kazan]
        };
        let lines = [
            numbers(&falling),
            rule("┌", "┬", "┐"),
            stones(upper, &falling),
            rule("├", "┼", "┤"),
            stones(lower, &rising),
            rule("└", "┴", "┘"),
            numbers(&rising),
        ];
        columns(&lines, |_| false)
    }

    fn pit(&self, row: &Row, pit: u8) -> String {
        let text = match row.pits[usize::from(pit - 1)] {
            _ if row.hole == Some(pit) => "  X".to_owned(),
            0 => format!("  {GAP}"),
            stones => format!("{stones:>3}"),
        };
        let is_landing = self.last.landing == Some(PitRef { side: row.side, pit });
        if is_landing { paint(NOTABLE, text) } else { text }
    }
}

/// Cells under the letters of their columns and beside the numbers of their rows.
fn lettered(columns_across: usize, cells: usize, cell: impl Fn(usize) -> String) -> String {
    let letters = (0..columns_across).map(|column| paint(FAINT, Board::column_name(column)));
    let mut lines = vec![std::iter::once(String::new()).chain(letters).collect()];
    for row in 0..cells / columns_across.max(1) {
        let places = row * columns_across..(row + 1) * columns_across;
        lines.push(std::iter::once(paint(FAINT, row + 1)).chain(places.map(&cell)).collect());
    }
    columns(&lines, |column| column == 0)
}
