//! Hands a bulletin's games to the splitter, with the remarks that stand among their moves.

use kumalak_core::internal::excerpt;
use rustc_hash::FxHashMap;

use super::super::builder::TranscriptBuilder;
use super::super::heading::{Meaning, Prose};
use super::super::splitter::Splitter;
use super::cells::SHORTEST_ROW;
use super::games::{self, Placed};
use super::parts::{Part, Parts};
use super::runs::{self, Row};
use crate::record::WarningKind;
use crate::record::transcript::Item;

/// Text by the index of the pair that it stands below, or above at a game's beginning.
#[derive(Default)]
struct Remarks {
    above: FxHashMap<usize, Vec<Prose>>,
    below: FxHashMap<usize, Vec<Prose>>,
}

pub(super) fn read(parts: &Parts, splitter: &mut Splitter) {
    splitter.close_game();
    let (runs, remarks) = (runs::find(parts), Remarks::new(parts));
    let games = games::gather(parts, &runs);
    let dated = games.iter().filter(|game| game.heading.is_some_and(|h| h.has_date())).count();
    for game in &games {
        if game.rows.is_empty() && game.flaw.is_none() && !game.has_result() {
            // It only looked like players.
            game.prose().iter().for_each(|prose| splitter.pending.push(prose.clone()));
            continue;
        }
        // Where each game has its own date, a missing one was lost, and is not the one before.
        if 2 * dated > games.len() {
            splitter.inherited.remove("Date");
        }
        splitter.begin_game();
        build(game, parts, &remarks, &mut splitter.builder);
        splitter.finish_game();
    }
}

fn build(game: &Placed, parts: &Parts, remarks: &Remarks, builder: &mut TranscriptBuilder) {
    let sure = &game.rows[..game.flaw.as_ref().map_or(game.rows.len(), |flaw| flaw.rows)];
    let above = game.rows.first().and_then(|first| remarks.above.get(&first.part));
    for prose in above.into_iter().flatten().chain(game.prose()) {
        builder.add_heading(prose.clone());
    }
    if let Some(heading) = game.shared_heading {
        for prose in &heading.prose {
            let meaning =
                if prose.names_players() { Meaning::Comment } else { prose.meaning.clone() };
            let is_player = heading.is_numbered && prose.line == heading.last_line;
            let meaning = if is_player { Meaning::Comment } else { meaning };
            builder.add_heading(Prose { meaning, result: None, ..prose.clone() });
        }
        builder.warn(heading.line(), WarningKind::RecordHeadingUnplaced);
    }
    for (row, count) in sure.iter().zip(1..) {
        let ends_on_stray = game.ends_on_stray && count == game.rows.len();
        add_row(row, parts[row.part].0, ends_on_stray, remarks, builder);
    }
    let line = game.heading.map(|heading| heading.line());
    let line = line.or(game.rows.first().map(|first| parts[first.part].0)).unwrap_or_default();
    if let Some(written) = game.result {
        builder.end_with(written.line, written.result);
    }
    if game.is_result_in_doubt && game.shared_heading.is_none() {
        builder.warn(line, WarningKind::RecordResultUnplaced);
    }
    // A bulletin draws the board after every tenth move, unless the game ends there.
    if let Some(last) = sure.last().filter(|last| last.number % 10 == 0 && game.flaw.is_none())
        && let [(line, Part::Diagram(kazans)), (_, Part::Result(_)), ..] = parts[last.part + 1..]
        && game.kazans.last() == Some(&kazans)
        && !game.is_over
    {
        builder.warn(line, WarningKind::RecordEndsOnDiagram { last: last.number });
    }
    match &game.flaw {
        Some(flaw) => builder.cut(flaw.kind.clone().at(flaw.line), flaw.follows_typo),
        None if game.is_pieced => builder.warn(line, WarningKind::RecordPiecedTogether),
        None => {}
    }
}

fn add_row(
    row: &Row,
    line: u64,
    ends_on_stray: bool,
    remarks: &Remarks,
    builder: &mut TranscriptBuilder,
) {
    if row.pair.number != row.number {
        let (written, expected) = (row.pair.number, row.number.into());
        builder.warn(line, WarningKind::RecordWrongNumber { written, expected });
    }
    builder.add_number(line, row.number, false);
    for (at, token) in row.pair.tokens.iter().enumerate() {
        match &token.item {
            Item::Move(text) if ends_on_stray && at > 0 => {
                builder.warn(token.line, WarningKind::RecordMovesInText { text: excerpt(text) });
                builder.add_comment(token.line, text);
            }
            Item::Move(text) => builder.add_move(token.line, text),
            Item::Comment(text) => builder.add_comment(token.line, text),
            item => builder.push(token.line, item.clone()),
        }
    }
    for prose in remarks.below.get(&row.part).into_iter().flatten() {
        if prose.hides_moves {
            builder.warn(prose.line, WarningKind::RecordMovesInText { text: excerpt(&prose.text) });
        }
        builder.add_comment(prose.line, &prose.text);
    }
}

impl Remarks {
    fn new(parts: &Parts) -> Self {
        let (mut remarks, mut at) = (Self::default(), 0);
        let (mut pair, mut has_ended, mut waiting) = (None, true, Vec::new());
        for block in parts.chunk_by(|_, (_, next)| !matches!(next, Part::Heading(_))) {
            let is_drawn = has_diagram_row(block);
            for (line, part) in block {
                let moves = |text| Prose { hides_moves: true, ..Prose::comment(*line, text) };
                let prose = match part {
                    Part::Remark(prose) => Some(prose.clone()),
                    Part::Unnumbered(text) | Part::Movetext(text) => Some(moves(text)),
                    Part::Stray { text, .. } if !is_drawn => Some(moves(text)),
                    _ => None,
                };
                match (part, pair.filter(|_| !has_ended)) {
                    (Part::Pair(next), _) => {
                        let place = match pair.filter(|_| next.number > 1) {
                            Some(pair) => remarks.below.entry(pair),
                            None => remarks.above.entry(at),
                        };
                        if !waiting.is_empty() {
                            place.or_default().append(&mut waiting);
                        }
                        (pair, has_ended) = (Some(at), false);
                    }
                    (Part::Result(_) | Part::Heading(_), _) => has_ended = true,
                    (_, Some(pair)) => remarks.below.entry(pair).or_default().extend(prose),
                    (_, None) => waiting.extend(prose),
                }
                at += 1;
            }
        }
        if let Some(pair) = pair {
            remarks.below.entry(pair).or_default().append(&mut waiting);
        }
        remarks
    }
}

/// Whether lone numbers here are pieces of a diagram that the other column has torn apart.
fn has_diagram_row(block: &Parts) -> bool {
    let is_stray = |(_, part): &(u64, Part)| matches!(part, Part::Stray { .. });
    block.iter().any(|(_, part)| matches!(part, Part::Stray { is_row: true, .. }))
        || block.windows(SHORTEST_ROW).any(|row| row.iter().all(is_stray))
}
