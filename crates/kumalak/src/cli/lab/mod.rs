//! `kumalak lab`

mod book;
mod contest;
mod drills;
mod learning;
mod measure;
mod pace;
mod tune;

use kumalak_app::lab;
use kumalak_app::words::UserError;
use kumalak_togyz::Togyz;

use super::flags::sowing_game_name;
use super::{Context, Status};

const EXAMPLES: &str = "\
Examples:
  kumalak lab bench
  kumalak lab match level:8 level:7 --time 20ms --games 100
  kumalak lab learn rounds --game bestemshe --rounds 3";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    tool: Tool,
}

#[derive(clap::Subcommand, Debug)]
enum Tool {
    /// Count the move sequences of a given length
    Perft(measure::PerftArgs),
    /// Search fixed positions, and print the nodes visited and the speed
    Bench(measure::BenchArgs),
    /// Play two engines against each other, and measure the difference in Elo
    Match(contest::Args),
    /// Fit the numbers of the search by play
    Tune(tune::Args),
    /// Build or deepen an opening book
    Book(book::Args),
    /// Make the puzzles and endings of the app's training
    Drills(drills::Args),
    /// Let a network play itself, and write the positions to train on
    Selfplay(learning::SelfPlayArgs),
    /// Train a network on positions from self-play
    Train(learning::TrainArgs),
    /// Alternate self-play and training in a folder, round after round
    Learn(learning::LearnArgs),
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    match args.tool {
        Tool::Perft(args) => measure::perft(&args, context),
        Tool::Bench(_) => measure::bench(context),
        Tool::Match(args) => contest::run(&args, context),
        Tool::Tune(args) => tune::run(&args, context),
        Tool::Book(args) => return book::run(args, context),
        Tool::Drills(args) => drills::run(&args, context),
        Tool::Selfplay(args) => learning::self_play(&args, context),
        Tool::Train(args) => learning::train(args, context),
        Tool::Learn(args) => learning::learn(&args, context),
    }
    .map(|()| Status::Success)
}

#[derive(clap::Args, Debug)]
struct VariantFlags {
    /// The game [default: a given network's, or togyz]
    #[arg(long, ignore_case = true, value_parser = sowing_game_name())]
    game: Option<String>,
    /// standard or no-tuzdyk
    #[arg(long, value_name = "R")]
    rule: Option<String>,
}

impl VariantFlags {
    fn named(&self) -> Result<Option<Togyz>, UserError> {
        lab::named_rules(self.game.as_deref(), self.rule.as_deref())
    }

    /// The rules that the flags name, or else those of the `networks`, which must all fit them.
    fn rules(&self, networks: &[Togyz]) -> Result<Togyz, UserError> {
        lab::common_rules(self.named()?, networks)
    }
}

/// A seed drawn by lot would keep the same call from resuming.
fn seed(context: &Context) -> u64 {
    context.seed_flag().unwrap_or(0)
}

/// Prints a result as JSON or in words.
fn report(context: &Context, json: serde_json::Value, text: String) -> anyhow::Result<()> {
    if context.json() { context.print_json(&json) } else { context.print(text) }
}
