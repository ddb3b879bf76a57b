//! White's expected score through a game. The plot stretches to any width, and the text over it
//! keeps its size.

use kumalak_core::Side;
use maud::{Markup, html};

use super::Story;
use super::story::verdict_name;

/// About as many move numbers as fit under it on a phone.
const MOST_NUMBERS: usize = 12;

/// The light area is White's share. Each fault is a dot, and a link to its place in the report.
pub fn graph(story: &Story) -> Markup {
    let moves = &story.review.moves;
    let Some(first) = moves.first() else { return html! {} };
    // Both are in hundredths of the plot.
    let x = |ply: usize| tenths(100.0 * ply as f64 / moves.len() as f64);
    let y = |score: f64| tenths(100.0 * (1.0 - score));
    let scores = moves.iter().map(|mv| (mv.ply, mv.white_score()));
    let points = std::iter::once((0, first.white_score_before())).chain(scores);
    let curve: String = points.map(|(ply, score)| format!("{},{} ", x(ply), y(score))).collect();
    let every = [1, 2, 5].into_iter().find(|every| moves.len() <= 2 * every * MOST_NUMBERS);
    let every =
        every.unwrap_or_else(|| moves.len().div_ceil(2 * MOST_NUMBERS).next_multiple_of(10));
    html! {
        .graph role="group" aria-label=(tr!(story.words, "review-graph")) {
            svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true" {
                polygon points={ (curve) "100,100 0,100" } {}
                path d="M0 0H100M0 50H100M0 100H100" {}
                @if let Some(ply) = story.review.turning_point {
                    path.turn d={ "M" (x(ply)) " 0V100" } {}
                }
                polyline points=(curve) {}
            }
            @for percent in [0, 50, 100] {
                span.level style={ "top:" (100 - percent) "%" } { (percent) "%" }
            }
            @for mv in moves.iter().filter(|mv| mv.side == Side::White) {
                @let number = story.number(mv.ply).number;
                @if number.is_multiple_of(every as u64) {
                    span.tick style={ "left:" (x(mv.ply)) "%" } { (number) }
                }
            }
            span.name.white { "↑ " (story.player(Side::White)) }
            span.name.black { "↓ " (story.player(Side::Black)) }
            @for mv in story.faults() {
                a.(verdict_name(mv.verdict)) href={ "#ply-" (mv.ply) }
                    style={ "left:" (x(mv.ply)) "%;top:" (y(mv.white_score())) "%" }
                    title={ (story.label(mv)) " " (story.swing(mv)) } {}
            }
        }
    }
}

fn tenths(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}
