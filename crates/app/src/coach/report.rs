//! One game's review as a page, and the list of several.

use kumalak_core::Side;
use kumalak_togyz::review::{ReviewedMove, Verdict};
use maud::{Markup, html};

use super::figure::board;
use super::graph::graph;
use super::notes::notes;
use super::page::page;
use super::score_sheet::numbered;
use super::story::verdict_name;
use super::{FAULTS, Story, Why, verdict_mark};
use crate::diagram::Tone;
use crate::words::Localiser;

/// More diagrams would bury the lesson.
const MOST_DIAGRAMS: usize = 8;
/// How much of a line is printed, unless its reason looks further.
const LINE_PLIES: usize = 8;

/// A self-contained, printable page.
pub fn report(story: &Story) -> String {
    let (review, words, moments) = (story.review, story.words, key_moments(story));
    let body = html! {
        header {
            div { h1 { (story.title()) } p.quiet { (story.details()) } }
            p.result { (story.result()) }
        }
        .pair { (player(story, Side::White)) (player(story, Side::Black)) }
        (graph(story))
        p { (story.summary().join(" ")) }
        @if !moments.is_empty() {
            h2 { (tr!(words, "review-key-moments")) }
            .pair { @for mv in &moments { (moment(story, mv)) } }
        }
        (notes(story, &moments))
        @if !review.moves.is_empty() {
            section.whole { h2 { (tr!(words, "review-all-moves")) } (score_sheet(story, &moments)) }
        }
        footer { (tr!(words, "review-legend", engine = review.engine)) }
    };
    page(&story.title(), words, body)
}

/// The turning point and the costliest other mistakes, in the order played. In a game with few
/// mistakes, inaccuracies make up a pair.
fn key_moments<'a>(story: &Story<'a>) -> Vec<&'a ReviewedMove> {
    let is_turning_point = |mv: &ReviewedMove| story.review.turning_point == Some(mv.ply);
    let repeats_a_lesson = |mv: &ReviewedMove| {
        let previous = mv.ply.checked_sub(3).and_then(|index| story.review.moves.get(index));
        previous.is_some_and(|old| old.verdict >= Verdict::Mistake && old.best_move == mv.best_move)
    };
    let mut faults: Vec<_> =
        story.faults().filter(|mv| is_turning_point(mv) || !repeats_a_lesson(mv)).collect();
    faults.sort_by(|a, b| {
        is_turning_point(b).cmp(&is_turning_point(a)).then(b.score_lost.total_cmp(&a.score_lost))
    });
    let serious = faults.iter().filter(|mv| mv.verdict >= Verdict::Mistake || is_turning_point(mv));
    faults.truncate(serious.count().clamp(2, MOST_DIAGRAMS));
    faults.sort_by_key(|mv| mv.ply);
    faults
}

fn player(story: &Story, side: Side) -> Markup {
    let (name, side_name) = (story.player(side), story.side(side));
    html! {
        section.player {
            h3 { (name) @if name != side_name { " " small { (side_name) } } }
            dl {
                div { dt { (tr!(story.words, "review-accuracy")) } dd { (story.accuracy(side)) } }
                @for verdict in FAULTS {
                    @let count = story.count(side, verdict);
                    .(verdict_name(verdict)) {
                        dt { (story.counted(verdict, count)) }
                        dd { (count) }
                    }
                }
            }
        }
    }
}

fn moment(story: &Story, mv: &ReviewedMove) -> Markup {
    let mut before = story.game.clone();
    while before.plies() >= mv.ply && before.undo().is_some() {}
    let shown = story.why(mv).map_or(0, Why::plies).max(LINE_PLIES);
    let marked = [(&*mv.mv, Tone::Bad), (&*mv.best_move, Tone::Good)];
    html! {
        section.moment.(verdict_name(mv.verdict)) id={ "ply-" (mv.ply) } {
            h3 {
                span.toned { (story.label(mv)) } " " (story.verdict(mv.verdict)) " "
                small { (story.swing(mv)) }
            }
            (board(&before, &marked, Side::White, story.words))
            @if let Some(why) = story.why(mv) { p.why { (why.why) } }
            p { b.better { (tr!(story.words, "review-better")) } " " (story.best_line(mv, shown)) }
            @if let [_, replies @ ..] = &mv.line[..shown.min(mv.line.len())] {
                @if !replies.is_empty() {
                    p {
                        b.toned { (tr!(story.words, "review-allows")) } " "
                        (numbered(story.number(mv.ply + 1), replies))
                    }
                }
            }
            p { @for remark in story.remarks(mv) { span.remark { (remark) } " " } }
        }
    }
}

/// Every move, with the better one under each fault.
fn score_sheet(story: &Story, moments: &[&ReviewedMove]) -> Markup {
    let cell = |mv: &ReviewedMove| {
        let anchor = (!moments.contains(&mv)).then(|| format!("ply-{}", mv.ply));
        html! {
            @if mv.verdict.is_fault() {
                span.(mv.side).(verdict_name(mv.verdict)) id=[anchor] title=(story.swing(mv)) {
                    span.toned { (mv.mv) (verdict_mark(mv.verdict)) } " "
                    span.better { "✓ " (mv.best_move) }
                }
            } @else {
                span.(mv.side) { (mv.mv) }
            }
        }
    };
    html! {
        .moves {
            @for pair in story.review.moves.chunk_by(|mv, _| mv.side == Side::White) {
                div {
                    span.quiet { (story.number(pair[0].ply).number) "." }
                    @for mv in pair { " " (cell(mv)) }
                }
            }
        }
    }
}

/// One report's row in an [`index`].
pub struct Listing(Markup);

impl Listing {
    /// `file` is the report's name, which must need no escaping in an address.
    pub fn new(story: &Story, file: &str) -> Self {
        let turning_point = story.faults().find(|mv| Some(mv.ply) == story.review.turning_point);
        Self(html! {
            tr {
                td { a href=(file) { (story.title()) } br; small { (story.details()) } }
                td { (story.result()) }
                td { (story.accuracy(Side::White)) " : " (story.accuracy(Side::Black)) }
                td { @if let Some(mv) = turning_point {
                    span.toned.(verdict_name(mv.verdict)) { (story.label(mv)) }
                } }
            }
        })
    }
}

/// A page of links to the reports beside it.
pub fn index<'a>(listings: impl Iterator<Item = &'a Listing>, words: Localiser) -> String {
    let title = tr!(words, "review-index");
    let body = html! {
        header { h1 { (title) } }
        table {
            tr {
                th { (tr!(words, "review-game")) }
                th { (tr!(words, "review-result")) }
                th { (tr!(words, "review-accuracy")) }
                th { (tr!(words, "review-turning-point")) }
            }
            @for Listing(row) in listings { (row) }
        }
    };
    page(&title, words, body)
}
