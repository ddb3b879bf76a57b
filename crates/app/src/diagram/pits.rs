//! The Togyzkumalak board. Stones lie in pairs, as players lay them, so that parity shows.

use kumalak_core::Side;
use maud::{Markup, html};

use super::Options;
use super::shapes::{Area, Drawing, INK, LINE, PENCIL, WOOD, figure, label, stone};
use crate::games::Event;

const MARGIN: f64 = 16.0;
const PITCH: f64 = 60.0;
const PIT_WIDTH: f64 = 48.0;
const PIT_LENGTH: f64 = 124.0;
const HEIGHT: f64 = 452.0;
/// Large enough to print at 8 pt with six boards to a page.
pub const TEXT_SIZE: f64 = 24.0;
/// More pairs would not be told apart; the figure beside the pit gives the count.
const MOST_PAIRS_IN_A_PIT: u8 = 12;

// Distances from the line between the two kazans.
const TO_KAZAN: f64 = 20.0;
const TO_COUNT: f64 = 54.0;
const TO_PIT: f64 = 130.0;
const TO_RIM: f64 = 202.0;
const TO_NUMBER: f64 = 215.0;

/// One player's half of the board.
struct Half<'a> {
    side: Side,
    is_lower: bool,
    width: f64,
    options: &'a Options,
}

pub fn draw(
    pits: &[Vec<u8>; 2],
    kazans: [u8; 2],
    tuzdyks: [Option<u8>; 2],
    options: &Options,
) -> Drawing {
    let width = 2.0 * MARGIN + PITCH * pits[0].len() as f64;
    let board = Area::around(width / 2.0, HEIGHT / 2.0, width - 12.0, 2.0 * TO_RIM);
    let shapes = html! {
        (board.filled(22.0, WOOD, INK))
        @for side in [Side::White, Side::Black] {
            @let half = Half { side, is_lower: (side == Side::White) != options.flip, width, options };
            (half.kazan(kazans[side.index()]))
            @for (number, &stones) in (1..).zip(&pits[side.index()]) {
                (half.pit(number, stones, tuzdyks[(!side).index()] == Some(number)))
            }
        }
    };
    Drawing { width, height: HEIGHT, shapes }
}

impl Half<'_> {
    fn y(&self, from_middle: f64) -> f64 {
        HEIGHT / 2.0 + if self.is_lower { from_middle } else { -from_middle }
    }

    fn pit(&self, number: u8, stones: u8, is_tuzdyk: bool) -> Markup {
        let along = MARGIN + PITCH * (f64::from(number) - 0.5);
        let (x, y) = (if self.is_lower { along } else { self.width - along }, self.y(TO_PIT));
        let hollow = Area::around(x, y, PIT_WIDTH, PIT_LENGTH);
        let lifts_this = |event: &Event| matches!(event, Event::Lift { from, .. } if (from.side, from.pit) == (self.side, number));
        let marks = self.options.marks.iter().filter(|(mv, _)| mv.events.iter().any(lifts_this));
        html! {
            (label(x, self.y(TO_NUMBER), TEXT_SIZE, INK, number))
            @if is_tuzdyk {
                (hollow.filled(20.0, LINE, PENCIL))
                path d={ "M" (x - 11.0) " " (y - 11.0) "l22 22m0 -22l-22 22" } stroke=(INK)
                    stroke-width="5" stroke-linecap="round" {}
            } @else {
                (hollow.filled(20.0, "#fff", LINE))
                (figure(x, self.y(TO_COUNT), TEXT_SIZE + 2.0, stones))
                @let drawn = stones.min(2 * MOST_PAIRS_IN_A_PIT - stones % 2);
                @for (along, across) in pairs(drawn, 18.0, PIT_LENGTH - 36.0) {
                    (stone(x + across, self.y(TO_PIT + PIT_LENGTH / 2.0 - 18.0 - along), 8.5))
                }
            }
            @for (_, tone) in marks {
                (Area::around(x, y, PIT_WIDTH + 4.0, PIT_LENGTH + 4.0).ringed(22.0, *tone))
            }
        }
    }

    fn kazan(&self, stones: u8) -> Markup {
        let y = self.y(TO_KAZAN);
        let hollow = Area::around(self.width / 2.0, y, self.width - 2.0 * MARGIN - 12.0, 34.0);
        let name = match self.side {
            Side::White => tr!(self.options.words, "side-white"),
            Side::Black => tr!(self.options.words, "side-black"),
        };
        let first_pair = hollow.x + 146.0;
        html! {
            (hollow.filled(17.0, "#fff", LINE))
            g text-anchor="start" { (label(hollow.x + 14.0, y, TEXT_SIZE, INK, name)) }
            @for (along, across) in pairs(stones, 11.0, hollow.width - 210.0) {
                (stone(first_pair + along, y + across, 5.2))
            }
            (figure(hollow.x + hollow.width - 28.0, y, TEXT_SIZE + 2.0, stones))
        }
    }
}

/// Where `stones` lie along and across a hollow; pairs close up to fit its `length`.
fn pairs(stones: u8, spacing: f64, length: f64) -> impl Iterator<Item = (f64, f64)> {
    let step = spacing.min(length / f64::from(stones.div_ceil(2).max(2) - 1));
    (0..stones).map(move |n| (step * f64::from(n / 2), spacing * (f64::from(n % 2) - 0.5)))
}
