//! The boards of the take-away games.

use std::f64::consts::TAU;

use maud::{Markup, html};

use super::Options;
use super::shapes::{Area, Drawing, INK, LINE, PENCIL, WOOD, figure, gap, label, stone};
use crate::games::Board;

const CELL: f64 = 40.0;
const RADIUS: f64 = 15.0;
const MARGIN: f64 = 16.0;
/// Room for the names of rows and columns.
const GUTTER: f64 = 30.0;
/// A longer Kayles row is folded, and a larger heap is drawn only in part.
const LONGEST_LINE: usize = 25;

/// The middle of cell `index` of a line that starts at `origin`.
fn centre(origin: f64, index: usize) -> f64 {
    origin + CELL * (index as f64 + 0.5)
}

fn rings(options: &Options, place: usize, area: Area) -> Markup {
    let marks =
        options.marks.iter().filter(|(mv, _)| mv.takes.iter().any(|t| t.place == place as u64));
    html! { @for (_, tone) in marks { (area.ringed(area.height.min(CELL) / 2.0, *tone)) } }
}

fn counter(options: &Options, place: usize, stands: bool, x: f64, y: f64) -> Markup {
    html! {
        @if stands { (stone(x, y, RADIUS)) } @else { (gap(x, y)) }
        (rings(options, place, Area::around(x, y, CELL - 2.0, CELL - 2.0)))
    }
}

pub fn heaps(heaps: &[u64], options: &Options) -> Drawing {
    let drawn = |size: u64| size.min(LONGEST_LINE as u64) as usize;
    let largest = heaps.iter().copied().max().unwrap_or_default();
    let left = MARGIN + GUTTER + 10.0 * heaps.len().max(1).ilog10() as f64;
    let tray_width = CELL * drawn(largest).max(1) as f64 + 8.0;
    let width = left + tray_width + 12.0 + 12.0 * largest.to_string().len() as f64 + MARGIN;
    let pitch = CELL + 12.0;
    let shapes = html! {
        @for (place, &size) in heaps.iter().enumerate() {
            @let y = MARGIN + pitch * (place as f64 + 0.5);
            @let tray = Area::around(left + tray_width / 2.0, y, tray_width, CELL + 2.0);
            (label((MARGIN + left) / 2.0, y, 15.0, PENCIL, place + 1))
            (tray.filled(21.0, WOOD, LINE))
            @for index in 0..drawn(size) {
                @let x = centre(left + 4.0, index);
                @if size > LONGEST_LINE as u64 && index == LONGEST_LINE - 2 {
                    (figure(x, y, 22.0, "…"))
                } @else {
                    (stone(x, y, RADIUS))
                }
            }
            g text-anchor="start" { (figure(left + tray_width + 12.0, y, 18.0, size)) }
            (rings(options, place, tray))
        }
    };
    Drawing { width, height: 2.0 * MARGIN + pitch * heaps.len() as f64, shapes }
}

pub fn rows(rows: &[Vec<bool>], options: &Options) -> Drawing {
    let lines = rows.iter().flat_map(|row| {
        let count = row.len().div_ceil(LONGEST_LINE);
        row.chunks(LONGEST_LINE).zip(1..).map(move |(line, number)| (line, number < count))
    });
    let (mut first, mut top, mut shapes) = (0, MARGIN, Vec::new());
    for (line, goes_on) in lines {
        let (y, length) = (centre(top, 0), CELL * line.len() as f64);
        shapes.push(html! {
            (Area::around(MARGIN + length / 2.0, y, length + 8.0, CELL + 2.0).filled(21.0, WOOD, LINE))
            @for (index, &stands) in line.iter().enumerate() {
                @let x = centre(MARGIN, index);
                (counter(options, first + index, stands, x, y))
                (label(x, y + 33.0, 14.0, PENCIL, first + index + 1))
            }
            @if goes_on { (label(MARGIN + length + 12.0, y, 14.0, PENCIL, "…")) }
        });
        first += line.len();
        top += CELL + 34.0;
    }
    let longest = rows.iter().map(Vec::len).max().unwrap_or_default().min(LONGEST_LINE);
    let width = 2.0 * MARGIN + CELL * longest as f64 + 4.0;
    Drawing { width, height: top, shapes: html! { @for line in shapes { (line) } } }
}

pub fn ring(standing: &[bool], options: &Options) -> Drawing {
    let radius = (CELL * standing.len() as f64 / TAU).max(CELL).ceil() + 4.0;
    let middle = radius + CELL + MARGIN;
    let shapes = html! {
        circle cx=(middle) cy=(middle) r=(radius) fill="none" stroke=(LINE) stroke-width=(CELL + 5.0) {}
        circle cx=(middle) cy=(middle) r=(radius) fill="none" stroke=(WOOD) stroke-width=(CELL + 2.0) {}
        @for (place, &stands) in standing.iter().enumerate() {
            @let (sin, cos) = (TAU * place as f64 / standing.len() as f64).sin_cos();
            @let outside = radius + CELL - 4.0;
            (counter(options, place, stands, middle + radius * sin, middle - radius * cos))
            (label(middle + outside * sin, middle - outside * cos, 14.0, PENCIL, place + 1))
        }
    };
    Drawing { width: 2.0 * middle, height: 2.0 * middle, shapes }
}

/// A board of square cells with lettered columns and numbered rows; `draw` gets each cell's place
/// and middle.
fn chequered(
    columns: usize,
    rows: usize,
    cell: f64,
    draw: impl Fn(usize, f64, f64) -> Markup,
) -> Drawing {
    let origin = GUTTER + 10.0;
    let at = |index: usize| origin + cell * (index as f64 + 0.5);
    let (width, height) = (cell * columns as f64, cell * rows as f64);
    let board =
        Area::around(origin + width / 2.0, origin + height / 2.0, width + 12.0, height + 12.0);
    let shapes = html! {
        (board.filled(14.0, WOOD, INK))
        @for column in 0..columns { (label(at(column), 20.0, 15.0, PENCIL, Board::column_name(column))) }
        @for row in 0..rows { (label(20.0, at(row), 15.0, PENCIL, row + 1)) }
        @for place in 0..columns * rows { (draw(place, at(place % columns), at(place / columns))) }
    };
    Drawing { width: width + 2.0 * origin, height: origin + height + MARGIN + 4.0, shapes }
}

pub fn grid(width: usize, cells: &[bool], options: &Options) -> Drawing {
    let height = cells.len() / width.max(1);
    chequered(width, height, CELL + 4.0, |place, x, y| counter(options, place, cells[place], x, y))
}

pub fn stacks(heights: &[u8], options: &Options) -> Drawing {
    const STACK: f64 = 84.0;
    chequered(Board::CUBE_SIDE, Board::CUBE_SIDE, STACK, |place, x, y| {
        let level = |coin: u8| y + 16.0 - 14.0 * f64::from(coin);
        html! {
            @if heights[place] == 0 { (gap(x, level(0))) }
            @for coin in 0..heights[place] {
                path d={ "M" (x - 28.0) " " (level(coin) - 3.0) "v9a28 11 0 0 0 56 0v-9z" } fill=(INK)
                    stroke="#fff" stroke-width="1.5" {}
                ellipse cx=(x) cy=(level(coin) - 3.0) rx="27.5" ry="11" fill="#fff" stroke=(INK)
                    stroke-width="1.5" {}
            }
            @if let Some(top) = heights[place].checked_sub(1) {
                (figure(x, level(top) - 3.0, 15.0, heights[place]))
            }
            (rings(options, place, Area::around(x, y + 3.0, STACK - 8.0, STACK - 8.0)))
        }
    })
}
