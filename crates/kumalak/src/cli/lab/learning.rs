//! `kumalak lab selfplay`, `train` and `learn`

use std::path::{Path, PathBuf};

use clap::value_parser;
use kumalak_app::lab::read_network;
use kumalak_app::words::UserError;
use kumalak_togyz::Network;
use kumalak_togyz::lab::{Aim, Learning, SelfPlay, Trained, Training};
use serde_json::json;

use super::{VariantFlags, report, seed};
use crate::cli::Context;

const SELF_PLAY_EXAMPLES: &str = "\
The seed is 0 unless given. The same call goes on with a file that was left unfinished, and files
from different seeds train together.

Examples:
  kumalak lab selfplay --games 1000 --seed 1 -o 1.samples
  parallel kumalak lab selfplay --games 1000 --threads 1 --seed {} -o {}.samples ::: 1 2 3 4";

const TRAIN_EXAMPLES: &str = "\
The seed is 0 unless given. The same call goes on from the checkpoint beside the network.

Examples:
  kumalak lab train 1.samples 2.samples -o first.net
  kumalak lab train *.samples --from first.net --rate 0.001 -o second.net";

const LEARN_EXAMPLES: &str = "\
The seed is 0 unless given. Finished rounds are kept, so a later call may add more.

Examples:
  kumalak lab learn rounds --game bestemshe --rounds 3
  kumalak lab learn rounds --game bestemshe --rounds 5 --nodes 300 --rate 0.001";

#[derive(clap::Args, Debug)]
struct PlayFlags {
    /// The games to play
    #[arg(long, value_name = "N", default_value_t = 6000, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// Deepen each move's search until it has visited N nodes
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// Teach how to win endings by small proofs, rather than how to play well
    #[arg(long)]
    small_proofs: bool,
    #[command(flatten)]
    variant: VariantFlags,
}

impl PlayFlags {
    fn aim(&self) -> Aim {
        if self.small_proofs { Aim::SmallProofs } else { Aim::Strength }
    }
}

#[derive(clap::Args, Debug)]
struct FitFlags {
    /// Go on from this network [default: random weights]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// How many times, on average, each position is shown
    #[arg(long, value_name = "X", default_value_t = 2.0, value_parser = parse_positive)]
    epochs: f64,
    /// The learning rate at the start
    #[arg(long, value_name = "X", default_value_t = 0.002, value_parser = parse_positive)]
    rate: f64,
}

#[derive(clap::Args, Debug)]
#[command(after_help = SELF_PLAY_EXAMPLES)]
pub struct SelfPlayArgs {
    /// The network that plays [default: the one that ships]
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    #[command(flatten)]
    play: PlayFlags,
}

#[derive(clap::Args, Debug)]
#[command(after_help = TRAIN_EXAMPLES)]
pub struct TrainArgs {
    /// Files of self-play
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    fit: FitFlags,
}

#[derive(clap::Args, Debug)]
#[command(after_help = LEARN_EXAMPLES)]
pub struct LearnArgs {
    /// The folder for each round's positions and network
    folder: PathBuf,
    /// The last round
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=100_000))]
    rounds: u32,
    /// Train on the games of this many latest rounds
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u32).range(1..))]
    window: u32,
    #[command(flatten)]
    play: PlayFlags,
    #[command(flatten)]
    fit: FitFlags,
}

pub fn self_play(args: &SelfPlayArgs, context: &Context) -> anyhow::Result<()> {
    let network = load(args.network.as_deref())?;
    let rules = args.play.variant.rules(network.as_ref().map(Network::rules).as_slice())?;
    let mut run =
        SelfPlay::new(network.unwrap_or_else(|| Network::built_in(rules)), args.play.games);
    run.aim = args.play.aim();
    run.nodes = args.play.nodes;
    run.seed = seed(context);
    let path = destination(context)?;
    let positions = run.run(path, &context.limits()).map_err(UserError::from)?;
    let file = path.display().to_string();
    let text = tr!(context.words, "lab-played", file = file, positions = positions);
    announce(context, &json!({ "file": file, "positions": positions }), &text)
}

pub fn train(args: TrainArgs, context: &Context) -> anyhow::Result<()> {
    let mut run = Training::new(args.files);
    run.start = load(args.fit.from.as_deref())?;
    run.epochs = args.fit.epochs;
    run.rate = args.fit.rate as f32;
    run.seed = seed(context);
    let path = destination(context)?;
    let trained = run.run(path, &context.limits()).map_err(UserError::from)?;
    let (json, text) = describe(path, &trained, context);
    announce(context, &json, &text)
}

pub fn learn(args: &LearnArgs, context: &Context) -> anyhow::Result<()> {
    let start = load(args.fit.from.as_deref())?;
    let rules =
        args.play.variant.named()?.or(start.as_ref().map(Network::rules)).unwrap_or_default();
    let mut run = Learning::new(rules, args.rounds);
    run.start = start;
    run.games = args.play.games;
    run.aim = args.play.aim();
    run.nodes = args.play.nodes;
    run.window = args.window;
    run.epochs = args.fit.epochs;
    run.rate = args.fit.rate as f32;
    run.seed = seed(context);
    let mut tell =
        |path: &Path, trained: &Trained| context.note(describe(path, trained, context).1);
    let last = run.run(&args.folder, &context.limits(), &mut tell).map_err(UserError::from)?;
    let file = last.display().to_string();
    report(context, json!({ "file": file }), file)
}

fn load(path: Option<&Path>) -> Result<Option<Network>, UserError> {
    path.map(read_network).transpose()
}

fn destination(context: &Context) -> Result<&Path, UserError> {
    context.output_path().ok_or_else(|| wrong_input!("lab-needs-output"))
}

/// `-o` names the binary file here, so the summary always goes to standard output.
fn announce(context: &Context, json: &serde_json::Value, text: &str) -> anyhow::Result<()> {
    use std::io::Write;
    let line = if context.json() { &json.to_string() } else { text };
    Ok(writeln!(std::io::stdout(), "{line}")?)
}

fn describe(path: &Path, trained: &Trained, context: &Context) -> (serde_json::Value, String) {
    let Trained { positions, score_error, best_move_likelihood, .. } = *trained;
    let file = path.display().to_string();
    let (error, likelihood) = (format!("{score_error:.4}"), format!("{best_move_likelihood:.3}"));
    let json = json!({
        "file": file,
        "positions": positions,
        "score_error": score_error,
        "best_move_likelihood": best_move_likelihood,
    });
    let words = context.words;
    (
        json,
        tr!(
            words,
            "lab-trained",
            file = file,
            positions = positions,
            error = error,
            likelihood = likelihood
        ),
    )
}

fn parse_positive(text: &str) -> Result<f64, String> {
    let number = text.parse().ok().filter(|number: &f64| *number > 0.0 && *number <= 1e6);
    number.ok_or_else(|| "write a number above zero, such as 0.002 or 2".into())
}
