//! A review in the terminal.

use anstyle::{AnsiColor, Style};
use kumalak_app::coach::{FAULTS, Story};
use kumalak_app::library::GameId;
use kumalak_core::Side;
use kumalak_togyz::review::{ReviewedMove, Verdict};

use crate::cli::style::{BAD, FAINT, GOOD, NOTABLE, STRONG, paint};
use crate::cli::wording::{columns, wrapped};

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const GRAPH_WIDTH: usize = 64;
/// As much of a line as fits beside its move.
const LINE_PLIES: usize = 4;

/// The players' figures, a graph, the course of the game and each fault, with a blank line after.
pub fn render(story: &Story, id: Option<GameId>) -> String {
    let number = id.map(|id| format!("#{id}  ")).unwrap_or_default();
    let title = format!("{number}{}  {}", story.title(), story.result());
    let heading =
        format!("{}\n{}\n", paint(STRONG, title.trim_end()), paint(FAINT, story.details()));
    let summary = story.summary().join("\n") + "\n";
    if story.review.moves.is_empty() {
        return heading + &summary;
    }
    let parts = [heading, players(story), graph(story) + "\n" + &summary, faults(story)];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

fn players(story: &Story) -> String {
    let mut heading = vec![String::new(), tr!(story.words, "review-accuracy")];
    heading.extend(FAULTS.map(|verdict| story.verdicts(verdict)));
    let row = |side| {
        let counts = FAULTS.map(|verdict| story.count(side, verdict).to_string());
        [story.player(side), story.accuracy(side)].into_iter().chain(counts).collect()
    };
    columns(&[heading, row(Side::White), row(Side::Black)], |column| column > 0) + "\n"
}

/// White's expected score, a bar for every few plies.
fn graph(story: &Story) -> String {
    let moves = &story.review.moves;
    let bar = |plies: &[ReviewedMove]| {
        let score = plies[plies.len() - 1].white_score();
        BARS[((score * BARS.len() as f64) as usize).min(BARS.len() - 1)]
    };
    let bars: String = moves.chunks(moves.len().div_ceil(GRAPH_WIDTH)).map(bar).collect();
    format!("{bars}  {}", paint(FAINT, format!("↑ {}", story.player(Side::White))))
}

fn faults(story: &Story) -> String {
    let better = paint(GOOD, tr!(story.words, "review-better"));
    let row = |mv: &ReviewedMove| {
        let advice = format!("{better} {}", story.best_line(mv, LINE_PLIES));
        let label = paint(style(mv.verdict), story.label(mv));
        vec![label, story.verdict(mv.verdict), story.swing(mv), advice]
    };
    let table = columns(&Vec::from_iter(story.faults().map(row)), |_| false);
    let mut text = String::new();
    for (row, mv) in table.lines().zip(story.faults()) {
        let why = story.why(mv).filter(|_| mv.verdict >= Verdict::Mistake);
        let why = why.map(|why| wrapped(&why.why)).unwrap_or_default();
        let remarks = story.remarks(mv).into_iter().map(|remark| paint(STRONG, remark));
        let under = remarks.chain(why.lines().map(str::to_owned));
        text += &format!("{row}\n");
        text.extend(under.map(|line| format!("      {line}\n")));
    }
    text
}

fn style(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Blunder => BAD,
        Verdict::Mistake => NOTABLE,
        _ => AnsiColor::Cyan.on_default(),
    }
}
