//! Boards drawn as SVG, for print first: dark on white, and readable without colour.
//!
//! A diagram has no style sheet, script or id, so any number of them can stand in one page.

mod counters;
mod pits;
mod shapes;

use maud::{Markup, html};

use self::shapes::{Drawing, INK, label};
use crate::games::{AnyGame, Board, MoveView};
use crate::words::{Localiser, UserError};

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub words: Localiser,
    /// Whether Black's row is the lower one.
    pub flip: bool,
    /// Moves of the position to point out, from [`AnyGame::view_of`].
    pub marks: Vec<(MoveView, Tone)>,
}

/// How a marked move is ringed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A solid green line.
    Good,
    /// A dashed red line.
    Bad,
}

const CAPTION_HEIGHT: f64 = 30.0;
/// Room for the caption under the smallest board.
const LEAST_WIDTH: f64 = 260.0;
const FONTS: &str = "'Noto Sans', 'Segoe UI', Roboto, Helvetica, Arial, sans-serif";

/// The position reached, as an `<svg>` element that is also a whole file. It fails only for a
/// [`Board::TooLarge`].
pub fn svg(game: &AnyGame, options: &Options) -> Result<Markup, UserError> {
    let Drawing { width, height, shapes } = match game.board() {
        Board::Heaps { heaps } => counters::heaps(&heaps, options),
        Board::Rows { ring: true, rows } => counters::ring(&rows.concat(), options),
        Board::Rows { rows, .. } => counters::rows(&rows, options),
        Board::Grid { width, cells, .. } => counters::grid(width, &cells, options),
        Board::Stacks { heights } => counters::stacks(&heights, options),
        Board::Pits { pits, kazans, tuzdyks, .. } => pits::draw(&pits, kazans, tuzdyks, options),
        Board::TooLarge => return Err(failure!("too-large-to-draw", limit = Board::MAX_PLACES)),
    };
    let (full_width, full_height) = (width.max(LEAST_WIDTH), height + CAPTION_HEIGHT);
    let caption = if matches!(game.board(), Board::Pits { .. }) { pits::TEXT_SIZE } else { 16.0 };
    let title = options.words.say(&game.rules().game().title());
    Ok(html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (full_width) " " (full_height) }
            width=(full_width) height=(full_height) role="img" font-family=(FONTS)
            text-anchor="middle" {
            title { (title) ": " (game.position()) }
            rect width=(full_width) height=(full_height) rx="8" fill="#fff" {}
            g transform={ "translate(" ((full_width - width) / 2.0) ")" } { (shapes) }
            (label(full_width / 2.0, height + 14.0, caption, INK, options.words.say(&game.status())))
        }
    })
}
