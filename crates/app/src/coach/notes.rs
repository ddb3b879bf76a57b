//! What people have written on a game's moves, together with what its review says.

use std::io::{self, Write};

use kumalak_core::MoveNumber;
use kumalak_togyz::record::Glyph;
use kumalak_togyz::review::{ReviewedMove, Verdict};
use maud::{Markup, html};

use super::score_sheet::numbered;
use super::story::{swing, verdict_name};
use super::study::stored_review;
use super::{Story, Why, verdict_mark};
use crate::Host;
use crate::games::WrittenMove;
use crate::library::{Filter, Library};
use crate::records::GameRecord;
use crate::words::{Language, Localiser, UserError};

/// How much of a better line is written, unless its reason looks further.
const LINE_PLIES: usize = 6;

/// The report's list of the moves that have a comment, a mark or a variation, and of the mistakes
/// that have no diagram among the `moments`.
pub(super) fn notes(story: &Story, moments: &[&ReviewedMove]) -> Markup {
    let line = story.record.line();
    let row = |(written, mv): (&WrittenMove, &ReviewedMove)| {
        let is_untold = mv.verdict >= Verdict::Mistake && !moments.contains(&mv);
        let (why, number) = (story.why(mv).filter(|_| is_untold), story.number(mv.ply));
        let mark = written.glyph().map_or(verdict_mark(mv.verdict), Glyph::symbol);
        (why.is_some() || written.has_notes()).then(|| {
            html! {
                .note.(verdict_name(mv.verdict)) {
                    b.toned { (numbered(number, std::slice::from_ref(&mv.mv))) (mark) }
                    div {
                        @for text in written.before.iter().chain(&written.comment) { p.comment { (text) } }
                        @for other in &written.variations { p { "(" (variation(number, other)) ")" } }
                        @if let Some(why) = why { p { (why.why) } }
                    }
                }
            }
        })
    };
    let rows: Vec<_> = line.iter().zip(&story.review.moves).filter_map(row).collect();
    html! {
        @if !rows.is_empty() { h2 { (tr!(story.words, "review-notes")) } @for row in rows { (row) } }
    }
}

fn variation(first: MoveNumber, line: &[WrittenMove]) -> Markup {
    html! {
        @for (later, mv) in line.iter().enumerate() {
            @let number = first.after(later);
            @let follows_on = later > 0 && number.side != kumalak_core::Side::White;
            @if later > 0 { " " }
            @if let Some(text) = &mv.before { span.comment { (text) } " " }
            @if follows_on { (mv.text) } @else { (numbered(number, std::slice::from_ref(&mv.text))) }
            (mv.glyph().map_or("", Glyph::symbol))
            @if let Some(text) = &mv.comment { " " span.comment { (text) } }
            @for other in &mv.variations { " (" (variation(number, other)) ")" }
        }
    }
}

/// The game as PGN, with each fault's mark, reason and better line. People's own marks stand, and
/// what an earlier export has written is not written again.
pub fn annotated(story: &Story) -> String {
    let (record, mut line) = (story.record, story.record.line());
    for (written, mv) in line.iter_mut().zip(&story.review.moves) {
        if let Some(why) = story.why(mv) {
            annotate(written, mv, why, story.words);
        }
    }
    let (start, tags) = (record.start(), record.tags().clone());
    // A game that would grow past a record's limits is written as it is.
    GameRecord::from_line(record.rules(), Some(&start), &line, tags, record.result())
        .map_or_else(|_| record.pgn(), |annotated| annotated.pgn())
}

fn annotate(written: &mut WrittenMove, mv: &ReviewedMove, why: &Why, words: Localiser) {
    if written.glyph().is_none() {
        let glyph = match mv.verdict {
            Verdict::Blunder => Glyph::Blunder,
            Verdict::Mistake => Glyph::Mistake,
            _ => Glyph::Dubious,
        };
        written.nags.insert(0, glyph.nag());
    }
    let own = written.comment.take().unwrap_or_default();
    let opening = |language: Language| format!("{}. ", swing(mv, language.localiser()));
    let is_said = Language::ALL.into_iter().any(|language| own.contains(&opening(language)));
    let said = format!("{own} {}{}", opening(words.language()), why.why);
    written.comment = Some(if is_said { own } else { said });
    let begins_so = |line: &Vec<WrittenMove>| line.first().is_some_and(|m| m.text == mv.best_move);
    if !written.variations.iter().any(begins_so) {
        let better = mv.best_line.iter().take(why.plies().max(LINE_PLIES)).cloned();
        let plain = |text| WrittenMove { text, ..WrittenMove::default() };
        written.variations.push(better.map(plain).collect());
    }
}

/// As [`Library::export`], but the games that have a review are [`annotated`].
pub fn export_annotated<E: From<UserError> + From<io::Error>>(
    host: &Host,
    library: &Library,
    filter: &Filter,
    words: Localiser,
    out: &mut impl Write,
) -> Result<u64, E> {
    library.export_as(filter, out, |id, record| {
        Ok(match library.or_pass_over(id, stored_review(library, id))?.flatten() {
            Some(review) => annotated(&Story::new(host, record, &review, words)),
            None => record.pgn(),
        })
    })
}
