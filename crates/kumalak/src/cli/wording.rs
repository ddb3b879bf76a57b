//! Phrases and layouts that several commands print.

use kumalak_app::games::{AnyGame, WordedStep};
use kumalak_app::words::Localiser;
use kumalak_core::{Ending, Outcome, Score};
use unicode_width::UnicodeWidthStr;

use super::style::{BAD, GOOD, NOTABLE, STRONG, paint};

/// A list for people is cut here; JSON has all of it.
const MOST_MOVES_SHOWN: usize = 60;
/// As many plies of a line as fit a terminal; JSON has them all.
const PLIES_SHOWN: usize = 9;
const LINE_WIDTH: usize = 80;

/// The game, its rule and how it ends.
pub fn heading(game: &AnyGame, words: Localiser) -> String {
    let rules = game.rules();
    let title = paint(STRONG, words.say(&rules.game().title()));
    let is_plain = |rule: &&str| *rule == "standard";
    let rule = rules.rule().filter(|rule| !is_plain(rule));
    let rule = rule.map(|rule| tr!(words, "cli-rule", rule = rule));
    let ending = rules.ending().map(|ending| match ending {
        Ending::Normal => tr!(words, "cli-ending-normal"),
        Ending::Misere => tr!(words, "cli-ending-misere"),
    });
    [Some(title), rule, ending].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// Moves on a line; `truncated` says that there are more than these.
pub fn move_list(moves: &[String], truncated: bool, words: Localiser) -> String {
    let shown = moves[..moves.len().min(MOST_MOVES_SHOWN)].join(" ");
    if truncated {
        tr!(words, "cli-moves-more-than", moves = shown, count = moves.len())
    } else if moves.len() > MOST_MOVES_SHOWN {
        tr!(words, "cli-moves-in-all", moves = shown, count = moves.len())
    } else {
        shown
    }
}

pub fn line_of_play(moves: &[String]) -> String {
    let more = if moves.len() > PLIES_SHOWN { " …" } else { "" };
    moves[..moves.len().min(PLIES_SHOWN)].join(" ") + more
}

pub fn paint_outcome(outcome: Outcome, text: String) -> String {
    let style = match outcome {
        Outcome::Win => GOOD,
        Outcome::Draw => NOTABLE,
        Outcome::Loss => BAD,
    };
    paint(style, text)
}

/// A score for its player, saying whether it is a proof.
pub fn score(score: Score, words: Localiser) -> String {
    match score {
        Score::Proven(outcome) => {
            paint_outcome(outcome, tr!(words, "cli-proven", outcome = outcome))
        }
        Score::Estimate(points) => {
            // An estimate is never shown as a certainty.
            let percent = (points * 100.0).round().clamp(1.0, 99.0) as u8;
            tr!(words, "cli-estimate", percent = percent)
        }
    }
}

/// An explanation's sentences and tables.
pub fn lesson(steps: &[WordedStep]) -> String {
    let step = |step: &WordedStep| match step {
        WordedStep::Text { text } => wrapped(text),
        WordedStep::Table { rows } => columns(rows, |column| column > 0),
    };
    steps.iter().map(step).collect::<Vec<_>>().join("\n\n")
}

/// [`aligned`] rows, indented.
pub fn columns(rows: &[Vec<String>], is_figure: impl Fn(usize) -> bool) -> String {
    let indent = |line: String| if line.is_empty() { line } else { format!("  {line}") };
    aligned(rows, is_figure).map(indent).collect::<Vec<_>>().join("\n")
}

/// A line for each row. The columns that `is_figure` picks are set to the right.
pub fn aligned(
    rows: &[Vec<String>],
    is_figure: impl Fn(usize) -> bool,
) -> impl Iterator<Item = String> {
    let count = rows.iter().map(Vec::len).max().unwrap_or_default();
    let widest =
        |column| rows.iter().filter_map(|row| row.get(column)).map(|c: &String| width(c)).max();
    let widths: Vec<usize> = (0..count).filter_map(widest).collect();
    let cell = move |(column, text): (usize, &String)| {
        let padding = " ".repeat(widths[column] - width(text));
        if is_figure(column) { format!("{padding}{text}  ") } else { format!("{text}{padding}  ") }
    };
    rows.iter()
        .map(move |row| row.iter().enumerate().map(&cell).collect::<String>().trim_end().to_owned())
}

/// The columns that `text` takes on a terminal.
pub fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(str::width).sum()
}

/// A paragraph broken between words.
pub fn wrapped(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_ascii_whitespace() {
        match lines.last_mut() {
            Some(line) if width(line) + 1 + width(word) <= LINE_WIDTH => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}
