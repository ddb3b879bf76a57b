//! A diagram on a printable page, at a size at which its smallest text can be read.

use kumalak_core::Side;
use maud::{Markup, PreEscaped, html};

use crate::diagram::{self, Tone};
use crate::games::AnyGame;
use crate::words::Localiser;

/// 8 pt and 11 px, and a little for rounding.
const LEAST_POINTS: f64 = 8.2;
const LEAST_PIXELS: f64 = 11.1;
// Widths and heights in points that fit both A4 and Letter.
const COLUMN: (f64, f64) = (240.0, 160.0);
const PAGE: (f64, f64) = (500.0, 560.0);
/// In a diagram's own units. Labels that are made any larger run into each other.
const LARGEST_LABEL: f64 = 20.0;

const FONT_SIZE: &str = " font-size=\"";

/// The position reached, with some moves ringed and the row of `lower` nearer. One that is too
/// large to draw legibly is written out.
pub fn board(game: &AnyGame, marked: &[(&str, Tone)], lower: Side, words: Localiser) -> Markup {
    let marks = marked.iter().filter_map(|&(mv, tone)| Some((game.view_of(mv).ok()?, tone)));
    let options = diagram::Options { words, marks: marks.collect(), flip: lower == Side::Black };
    let drawn = diagram::svg(game, &options).ok().and_then(|svg| fitted(&svg.into_string()));
    drawn.unwrap_or_else(|| html! { .board { code { (game.position()) } } })
}

/// A diagram takes a column, or as much more as its text needs. If the page is still too small for
/// that, its labels grow instead.
fn fitted(svg: &str) -> Option<Markup> {
    let (width, height) = (values(svg, " width=\"").next()?, values(svg, " height=\"").next()?);
    let scale_in = |(across, down): (f64, f64)| (across / width).min(down / height);
    let smallest = values(svg, FONT_SIZE).reduce(f64::min)?;
    let scale = (LEAST_POINTS / smallest).max(scale_in(COLUMN)).min(scale_in(PAGE));
    let label = ((LEAST_POINTS / scale * 10.0).round() / 10.0).max(smallest);
    if label > smallest.max(LARGEST_LABEL) {
        return None;
    }
    let enlarged =
        values(svg, FONT_SIZE).filter(|&size| size < label).fold(svg.to_owned(), |svg, size| {
            svg.replace(&format!("{FONT_SIZE}{size}\""), &format!("{FONT_SIZE}{label}\""))
        });
    let (printed, least) = ((width * scale).ceil(), (width * LEAST_PIXELS / label).ceil());
    Some(html! {
        .board.wide[printed > COLUMN.0 + 1.0]
            style={ "--printed:" (printed) "pt;--least:" (least) "px" } { (PreEscaped(enlarged)) }
    })
}

/// The numbers that an attribute has in an SVG text, the outermost element's first.
fn values<'a>(svg: &'a str, attribute: &'a str) -> impl Iterator<Item = f64> + 'a {
    svg.split(attribute).skip(1).filter_map(|rest| rest.split('"').next()?.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Rules;

    /// The smallest text in points, unless the position is written out.
    fn smallest_text(rules: &Rules, start: Option<&str>) -> Option<f64> {
        let game = rules.start(start).unwrap();
        let figure = board(&game, &[], Side::White, Localiser::default()).into_string();
        let printed: f64 = figure.split_once("--printed:")?.1.split_once("pt")?.0.parse().ok()?;
        assert!(printed <= PAGE.0 + 1.0);
        let scale = printed / values(&figure, " width=\"").next()?;
        Some(scale * values(&figure, FONT_SIZE).reduce(f64::min)?)
    }

    #[test]
    fn no_diagram_prints_text_under_eight_points() {
        for rules in Rules::all() {
            assert!(smallest_text(&rules, None).unwrap() >= 8.0, "{rules:?}");
        }
        let rules = |game| Rules::new(game, None, None).unwrap();
        for (game, start) in [("kayles", "70"), ("nim", "100,200,300"), ("tactix", "7x7")] {
            assert!(smallest_text(&rules(game), Some(start)).unwrap() >= 8.0, "{game}");
        }
        assert_eq!(smallest_text(&rules("nim"), Some(&["3"; 60].join(","))), None);
    }
}
