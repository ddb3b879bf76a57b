//! `kumalak solve`

use std::time::Duration;

use kumalak_app::games::{
    AnyEngine, AnyGame, NetStones, SolutionView, WordedExplanation, WordedStep,
};
use kumalak_app::play::for_proof;
use kumalak_app::tables::stored;
use kumalak_app::words::{Localiser, UserError};
use kumalak_core::{Limits, Outcome, Side};
use serde::Serialize;

use super::flags::{LimitFlags, PositionArgs};
use super::question::{Question, ask};
use super::{Context, Status, picture, wording};

const DEFAULT_TIME: Duration = Duration::from_secs(60);

const EXAMPLES: &str = "\
Without --time or --nodes, each position gets 60s.

Examples:
  kumalak solve nim 3 4 5 --explain
  kumalak solve tactix 5x5 --misere
  kumalak solve octal 100 --rule take:1-10 --normal
  kumalak solve wythoff 1000 3000 --nim-value
  kumalak solve togyz 3,t,4,1S/t,5,2S,1,2S 79 78 S 121 --score --time 10s
  kumalak solve wythoff - --json < positions.txt";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Say why
    #[arg(long)]
    explain: bool,
    /// Also prove the final count of stones, if both sides play on to the last one
    #[arg(long)]
    score: bool,
    /// Also search for the nim-value, in normal play, where it is not known at once
    #[arg(long)]
    nim_value: bool,
    #[command(flatten)]
    limits: LimitFlags,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let limits = for_proof(args.limits.limits(context, DEFAULT_TIME), DEFAULT_TIME);
    if args.score {
        args.position.rules()?.check_has_stones()?;
    }
    if args.nim_value {
        args.position.rules()?.check_has_nim_values()?;
    }
    let Args { explain, score, nim_value, .. } = args;
    let engine = context.host.engine().building_tables();
    let solve = Solve { engine, limits, explain, score, nim_value, context };
    ask(solve, &args.position, context)
}

struct Solve<'a> {
    engine: AnyEngine,
    limits: Limits,
    explain: bool,
    score: bool,
    nim_value: bool,
    context: &'a Context,
}

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    solution: SolutionView,
    #[serde(flatten)]
    count: Option<NetStones>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<WordedExplanation>,
}

impl Question for Solve<'_> {
    type Answer = Answer;

    fn answer(&mut self, game: &AnyGame) -> Result<Answer, UserError> {
        let timer = self.limits.start();
        let (mut solution, explanation) = if self.explain {
            let (solution, explanation) = self.engine.explain(game, &self.limits);
            (solution, Some(explanation.worded(self.context.words)))
        } else {
            (self.engine.solve(game, &self.limits), None)
        };
        if self.nim_value {
            self.engine.add_nim_value(game, &mut solution, &self.limits, &timer);
        }
        if solution.outcome.is_none() || (self.nim_value && solution.nim_value.is_none()) {
            self.context.check_interrupt()?;
        }
        let count =
            self.score.then(|| self.engine.net_stones(game, &solution, &self.limits, &timer));
        Ok(Answer { solution, count, explanation })
    }

    fn in_full(&self, game: &AnyGame, answer: &Answer) -> String {
        let words = self.context.words;
        let position = tr!(words, "cli-position", position = game.position());
        let heading = format!("{}\n{position}", wording::heading(game, words));
        let mut verdict = verdict(game, &answer.solution, words);
        if let Some(count) = answer.count.filter(|_| answer.solution.outcome.is_some()) {
            verdict.push('\n');
            verdict += &wording::wrapped(&match count.final_count {
                Some([white, black]) => {
                    tr!(words, "solve-final-count", white = white, black = black)
                }
                None => tr!(words, "solve-count-unknown"),
            });
        }
        if answer.solution.outcome.is_none()
            && let Some(advice) = stored::unfinished(&self.context.host, game.rules().game())
        {
            verdict = format!("{verdict}\n{}", wording::wrapped(&words.say(&advice)));
        }
        let Some(explanation) = &answer.explanation else { return format!("{heading}\n{verdict}") };
        let board = picture::draw(game, Side::White, words);
        let parts = [heading, board, verdict, wording::lesson(&explanation.steps)];
        parts.join("\n\n").trim_end().to_owned()
    }

    fn in_brief(&self, game: &AnyGame, answer: &Answer) -> String {
        let Answer { solution, count, explanation } = answer;
        let outcome = solution.outcome.map_or("unknown", <&str>::from);
        let mut line = format!("{}\t{outcome}\t{}", game.position(), solution.best_moves.join(" "));
        if let Some(count) = count {
            line += &count.net_stones.map_or("\tunknown".into(), |net| format!("\t{net}"));
        }
        if self.nim_value {
            line = format!("{line}\t{}", solution.nim_value.as_deref().unwrap_or("unknown"));
        }
        let Some(explanation) = explanation else { return line };
        let step = |step: &WordedStep| match step {
            WordedStep::Text { text } => text.replace('\n', " "),
            WordedStep::Table { rows } => {
                format!("[{}]", rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("; "))
            }
        };
        format!("{line}\t{}", explanation.steps.iter().map(step).collect::<Vec<_>>().join(" "))
    }
}

/// Who wins and by which moves, and what is left unsettled.
pub fn verdict(game: &AnyGame, solution: &SolutionView, words: Localiser) -> String {
    if game.outcome().is_some() {
        return tr!(words, "solve-over", status = game.status());
    }
    let mut lines = vec![match solution.outcome {
        Some(outcome) => {
            let side =
                if game.rules().game().has_colours() { game.mover().into() } else { "mover" };
            let key = format!("solve-{outcome}");
            wording::paint_outcome(outcome, tr!(words, key, side = side))
        }
        None => tr!(words, "solve-unknown"),
    }];
    if !solution.best_moves.is_empty() {
        let moves = wording::move_list(&solution.best_moves, solution.truncated, words);
        lines.push(wording::wrapped(&match solution.outcome {
            Some(Outcome::Draw) => tr!(words, "solve-drawing-moves", moves = moves),
            _ => tr!(words, "solve-winning-moves", moves = moves),
        }));
    }
    if let Some(value) = &solution.nim_value {
        lines.push(tr!(words, "solve-nim-value", value = value));
    }
    if let Some(obstacle) = solution.obstacle_message() {
        let is_listed = solution.complete || solution.truncated;
        let open = if is_listed { "solve-nim-value-unknown" } else { "solve-some-moves-unsettled" };
        lines.extend(solution.outcome.map(|_| tr!(words, open)));
        lines.push(words.say(&obstacle));
    }
    lines.join("\n")
}
