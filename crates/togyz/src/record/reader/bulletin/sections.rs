//! Finds the stretches that are laid out as a bulletin. The splitter reads all the rest.

use std::ops::Range;

use super::headings::Heading;
use super::parts::{Pair, Part, Parts};

pub(super) enum Section<'a> {
    Bulletin(&'a Parts),
    /// Numbered players above a game that is otherwise ordinary.
    Players(&'a Heading),
}

/// The sections in order, each with its lines.
pub(super) fn find(parts: &Parts) -> Vec<(Range<u64>, Section<'_>)> {
    let line = |at: usize| parts.get(at).map_or(u64::MAX, |(line, _)| *line);
    let (mut sections, mut first, mut at) = (Vec::new(), 0, 0);
    while first < parts.len() {
        let block = &parts[at..at + block_length(&parts[at..])];
        if block.is_empty() || is_ordinary(block) {
            if has_layout(&parts[first..at]) {
                sections.push((line(first)..line(at), Section::Bulletin(&parts[first..at])));
            }
            if let Some(heading) = numbered(block) {
                sections.push((line(at)..heading.last_line + 1, Section::Players(heading)));
            }
            first = at + block.len();
        }
        at += block.len();
    }
    sections
}

/// A block runs up to the next heading, or to ordinary moves after its result.
fn block_length(parts: &Parts) -> usize {
    let mut has_ended = false;
    let goes_on = |(at, (_, part)): &(usize, &(u64, Part))| {
        match part {
            Part::Heading(_) => return *at == 0,
            Part::Movetext(_) | Part::Unnumbered(_) if has_ended => return false,
            Part::Result(_) => has_ended = true,
            Part::Pair(pair) if pair.number > 1 => has_ended = false,
            _ => {}
        }
        true
    };
    parts.iter().enumerate().take_while(goes_on).count()
}

fn numbered(block: &Parts) -> Option<&Heading> {
    match block.first() {
        Some((_, Part::Heading(heading))) if heading.is_numbered => Some(heading),
        _ => None,
    }
}

fn is_ordinary(block: &Parts) -> bool {
    let count = |wanted: fn(&Part) -> bool| block.iter().filter(|(_, part)| wanted(part)).count();
    let pairs = count(|part| matches!(part, Part::Pair(_)));
    let unnumbered = count(|part| matches!(part, Part::Unnumbered(_)));
    let movetext = count(|part| matches!(part, Part::Movetext(_)));
    let strays = count(|part| matches!(part, Part::Stray { .. }));
    if shows_columns(block) && pairs > unnumbered + movetext {
        // What cannot be read here is kept as a comment, with a warning.
        movetext > 0 && numbered(block).is_none() && !has_diagram(block)
    } else if numbered(block).is_some() {
        movetext > 0 || unnumbered > pairs
    } else {
        let is_headless = !matches!(block[0], (_, Part::Heading(_)));
        let begins_game = self::pairs(block).next().is_some_and(|(_, first)| first.number == 1);
        movetext + unnumbered + strays > 0 || is_headless && begins_game
    }
}

/// Whether the splitter would misread these parts.
fn has_layout(parts: &Parts) -> bool {
    let is_sign = |(_, part): &(u64, Part)| match part {
        Part::Heading(heading) => heading.is_numbered,
        _ => matches!(part, Part::List),
    };
    parts.iter().any(is_sign) && pairs(parts).next().is_some() || shows_columns(parts)
}

fn has_diagram(parts: &Parts) -> bool {
    parts.iter().any(|(_, part)| matches!(part, Part::Diagram(_)))
}

/// Whether pairs stand with diagrams, or two runs of them alternate.
fn shows_columns(parts: &Parts) -> bool {
    let follows = |(_, above): (u64, &Pair), (_, below): (u64, &Pair)| {
        below.number == above.number + 1 && above.moves().count() == 2
    };
    let alternate = |four: &[(u64, &Pair)]| {
        let [left, right, next_left, next_right] = *four else { return false };
        // The splitter reads a score sheet, `1. 87 66   21. 79 12`, and mends a doubled line.
        let is_sheet = |(a, left): (u64, &Pair), (b, right): (u64, &Pair)| {
            a == b && left.number != right.number
        };
        follows(left, next_left)
            && follows(right, next_right)
            && !(is_sheet(left, right) || is_sheet(right, next_left) || follows(left, right))
    };
    let mut games = parts.split(|(_, part)| matches!(part, Part::Result(_) | Part::Heading(_)));
    pairs(parts).next().is_some() && has_diagram(parts)
        || games.any(|game| Vec::from_iter(pairs(game)).windows(4).any(alternate))
}

fn pairs(parts: &Parts) -> impl Iterator<Item = (u64, &Pair)> {
    parts.iter().filter_map(|part| match part {
        (line, Part::Pair(pair)) => Some((*line, pair)),
        _ => None,
    })
}
