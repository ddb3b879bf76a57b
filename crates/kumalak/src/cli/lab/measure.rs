//! `kumalak lab perft` and `bench`

use clap::value_parser;
use kumalak_togyz::{TogyzEngine, lab};
use serde_json::json;

use super::report;
use crate::cli::Context;
use crate::cli::flags::PositionArgs;

const PERFT_EXAMPLES: &str = "\
Examples:
  kumalak lab perft togyz --depth 8
  kumalak lab perft tactix 3x3 --depth 4 --json";

const BENCH_EXAMPLES: &str = "\
The count of nodes is the same on every machine, and changes only with the engine.

Examples:
  kumalak lab bench
  kumalak lab bench --json";

#[derive(clap::Args, Debug)]
#[command(after_help = PERFT_EXAMPLES)]
pub struct PerftArgs {
    #[command(flatten)]
    position: PositionArgs,
    /// The length of the sequences, in plies
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=100))]
    depth: u8,
}

#[derive(clap::Args, Debug)]
#[command(after_help = BENCH_EXAMPLES)]
pub struct BenchArgs {}

pub fn perft(args: &PerftArgs, context: &Context) -> anyhow::Result<()> {
    let nodes =
        kumalak_app::lab::perft(&mut args.position.game()?, args.depth, &context.stop_signal())?;
    context.check_interrupt()?;
    report(context, json!({ "depth": args.depth, "nodes": nodes }), nodes.to_string())
}

pub fn bench(context: &Context) -> anyhow::Result<()> {
    let (bench, instructions) = (lab::bench(), TogyzEngine::instruction_set());
    let (nodes, speed) = (bench.nodes, (bench.nodes as f64 / bench.elapsed.as_secs_f64()) as u64);
    let json = json!({
        "nodes": nodes,
        "time_ms": bench.elapsed.as_millis() as u64,
        "nodes_per_second": speed,
        "instructions": instructions,
    });
    let text =
        tr!(context.words, "lab-bench", nodes = nodes, speed = speed, instructions = instructions);
    report(context, json, text)
}
