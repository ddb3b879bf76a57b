//! `kumalak analyse`

use std::time::Duration;

use clap::value_parser;
use kumalak_app::games::{AnalysisView, AnyEngine, AnyGame, Breadth, LineView};
use kumalak_app::words::{Localiser, UserError};
use kumalak_core::{Limits, MAX_LISTED_MOVES};

use super::flags::{LimitFlags, PositionArgs};
use super::question::{Question, ask};
use super::style::{FAINT, STRONG, paint};
use super::{Context, Status, wording};

const DEFAULT_TIME: Duration = Duration::from_secs(3);

const EXAMPLES: &str = "\
Without a limit, each position gets 3s. Ctrl-C ends the search and shows what it has found.

Examples:
  kumalak analyse togyz --moves \"7 7\" --time 5s
  kumalak analyse togyz --depth 12 --lines 9 --threads 1
  kumalak analyse togyz - --time 200ms --json < positions.txt";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Rank this many moves
    #[arg(long, value_name = "N", default_value_t = 3)]
    #[arg(value_parser = value_parser!(u16).range(1..=MAX_LISTED_MOVES as i64))]
    lines: u16,
    /// Give proven lines their final count, and add every move that keeps the result
    #[arg(long)]
    score: bool,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    if args.score {
        args.position.rules()?.check_has_stones()?;
    }
    let analyse = Analyse {
        engine: context.host.engine(),
        limits: args.limits.limits(context, DEFAULT_TIME),
        breadth: Breadth { lines: args.lines.into(), counts: args.score },
        shows_progress: !context.json() && !args.position.is_batch(),
        context,
    };
    ask(analyse, &args.position, context)
}

struct Analyse<'a> {
    engine: AnyEngine,
    limits: Limits,
    breadth: Breadth,
    shows_progress: bool,
    context: &'a Context,
}

impl Question for Analyse<'_> {
    type Answer = AnalysisView;

    fn answer(&mut self, game: &AnyGame) -> Result<AnalysisView, UserError> {
        let words = self.context.words;
        let mut depth_shown = 0;
        let mut show_progress = |found: &AnalysisView| {
            let is_news = self.shows_progress && found.depth > depth_shown;
            if let Some(best) = found.lines.first().filter(|_| is_news) {
                depth_shown = found.depth;
                let depth = tr!(words, "analyse-depth", depth = format!("{:>2}", found.depth));
                let score = wording::score(best.score(), words);
                self.context.note(format!(
                    "{}  {score}  {}",
                    paint(FAINT, depth),
                    wording::line_of_play(&best.pv)
                ));
            }
        };
        let analysis = self.engine.analyse(game, &self.limits, self.breadth, &mut show_progress);
        if depth_shown > 0 {
            self.context.note("");
        }
        Ok(analysis)
    }

    fn in_full(&self, game: &AnyGame, analysis: &AnalysisView) -> String {
        let words = self.context.words;
        let mut lines = vec![
            wording::heading(game, words),
            tr!(words, "cli-position", position = game.position()),
            words.say(&game.status()),
        ];
        if !analysis.lines.is_empty() {
            let rows: Vec<_> = analysis.lines.iter().map(|line| row(line, words)).collect();
            lines.push(format!("\n{}", wording::columns(&rows, |_| false)));
        }
        if analysis.lines.iter().any(|line| line.proven.is_none()) {
            lines.push(format!("\n{}", wording::wrapped(&tr!(words, "analyse-legend"))));
        }
        if analysis.nodes > 0 {
            let time = format!("{:.2}", analysis.time_ms as f64 / 1000.0);
            let (depth, nodes) = (analysis.depth, analysis.nodes);
            let effort = tr!(words, "analyse-effort", depth = depth, nodes = nodes, seconds = time);
            lines.push(paint(FAINT, effort));
        }
        lines.join("\n")
    }

    fn in_brief(&self, game: &AnyGame, analysis: &AnalysisView) -> String {
        let field = |line: &LineView| match line.proven {
            Some(outcome) => format!("\t{} {outcome}", line.mv),
            None => format!("\t{} {:.3}", line.mv, line.expected_score.clamp(0.001, 0.999)),
        };
        game.position() + &analysis.lines.iter().map(field).collect::<String>()
    }
}

fn row(line: &LineView, words: Localiser) -> Vec<String> {
    let mut score = wording::score(line.score(), words);
    if let Some([white, black]) = line.count.final_count {
        score = format!("{score}, {white}–{black}");
    }
    if let Some(plies) = line.plies_to_end {
        score = format!("{score} {}", tr!(words, "analyse-within", plies = plies));
    }
    vec![
        paint(STRONG, &line.mv),
        score,
        wording::line_of_play(line.pv.get(1..).unwrap_or_default()),
    ]
}
