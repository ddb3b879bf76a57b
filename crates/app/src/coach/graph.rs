//! White's expected score through a game, as SVG.

use kumalak_core::Side;
use maud::{Markup, html};

use super::Story;
use super::story::verdict_name;

const WIDTH: f64 = 800.0;
const LEFT: f64 = 40.0;
const RIGHT: f64 = WIDTH - 10.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 190.0;
const HEIGHT: f64 = BOTTOM + 22.0;
/// About as many move numbers as fit under it.
const MOST_NUMBERS: usize = 16;

const WHITE: &str = "#fffdf8";
const BLACK: &str = "#d9c7a8";
const INK: &str = "#2b2118";
const PENCIL: &str = "#6f6254";

/// The light area is White's share. Each fault is a dot, and a link to its place in the report.
pub fn graph(story: &Story) -> Markup {
    let moves = &story.review.moves;
    let Some(first) = moves.first() else { return html! {} };
    let tenths = |length: f64| (length * 10.0).round() / 10.0;
    let x = |ply: usize| tenths(LEFT + (RIGHT - LEFT) * ply as f64 / moves.len() as f64);
    let y = |score: f64| tenths(BOTTOM - (BOTTOM - TOP) * score);
    let scores = moves.iter().map(|mv| (mv.ply, mv.white_score()));
    let points = std::iter::once((0, first.white_score_before())).chain(scores);
    let curve: String = points.map(|(ply, score)| format!("{},{} ", x(ply), y(score))).collect();
    let every = [1, 2, 5].into_iter().find(|every| moves.len() <= 2 * every * MOST_NUMBERS);
    let every =
        every.unwrap_or_else(|| moves.len().div_ceil(2 * MOST_NUMBERS).next_multiple_of(10));
    html! {
        svg.graph viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="group" font-size="12" fill=(PENCIL)
            aria-label=(tr!(story.words, "review-graph")) {
            rect x=(LEFT) y=(TOP) width=(RIGHT - LEFT) height=(BOTTOM - TOP) fill=(BLACK) {}
            polygon points={ (curve) (RIGHT) "," (BOTTOM) " " (LEFT) "," (BOTTOM) } fill=(WHITE) {}
            @for percent in [0, 50, 100] {
                @let level = y(f64::from(percent) / 100.0);
                path d={ "M" (LEFT) " " (level) "H" (RIGHT) } stroke=(PENCIL) stroke-width="0.5" {}
                text x=(LEFT - 6.0) y=(level + 4.0) text-anchor="end" { (percent) "%" }
            }
            @for mv in moves.iter().filter(|mv| mv.side == Side::White) {
                @let number = story.number(mv.ply).number;
                @if number.is_multiple_of(every as u64) {
                    text x=(x(mv.ply)) y=(BOTTOM + 17.0) text-anchor="middle" { (number) }
                }
            }
            text x=(LEFT + 8.0) y=(TOP + 17.0) fill=(INK) { "↑ " (story.player(Side::White)) }
            text x=(LEFT + 8.0) y=(BOTTOM - 9.0) fill=(INK) { "↓ " (story.player(Side::Black)) }
            @if let Some(ply) = story.review.turning_point {
                path d={ "M" (x(ply)) " " (TOP) "V" (BOTTOM) } stroke=(INK) stroke-dasharray="4 3" {}
            }
            polyline points=(curve) fill="none" stroke=(INK) stroke-width="1.8"
                stroke-linejoin="round" {}
            @for mv in story.faults() {
                a href={ "#ply-" (mv.ply) } {
                    circle.(verdict_name(mv.verdict)) cx=(x(mv.ply)) cy=(y(mv.white_score()))
                        r="5" stroke="#fff" stroke-width="1.5" {
                        title { (story.label(mv)) " " (story.swing(mv)) }
                    }
                }
            }
        }
    }
}
