//! `kumalak lab drills`

use std::path::PathBuf;

use clap::value_parser;
use kumalak_app::drills::Composing;
use serde_json::json;

use super::{report, seed};
use crate::cli::Context;
use crate::cli::output::OutputFile;

const EXAMPLES: &str = "\
The same call makes the same file, on any number of threads.

Examples:
  kumalak lab drills togyz.drills                            The file that ships
  kumalak lab drills few.drills --puzzles 3 --endings 3 --seed 7";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file to write
    file: PathBuf,
    /// The puzzles of each theme
    #[arg(long, value_name = "N", default_value_t = 180, value_parser = value_parser!(u32).range(..=100_000))]
    puzzles: u32,
    /// The endings
    #[arg(long, value_name = "N", default_value_t = 150, value_parser = value_parser!(u32).range(..=100_000))]
    endings: u32,
    /// Check each move of a puzzle with this many nodes
    #[arg(long, value_name = "N", default_value_t = 1_000_000, value_parser = value_parser!(u64).range(30_000..))]
    nodes: u64,
}

pub fn run(args: &Args, context: &Context) -> anyhow::Result<()> {
    context.out()?;
    let output = OutputFile::create(&args.file)?;
    let (puzzles, endings) = (args.puzzles as usize, args.endings as usize);
    let composing = Composing { puzzles, endings, nodes: args.nodes, seed: seed(context) };
    let positions = composing.total();
    let bar = context.progress_bar(tr!(context.words, "puzzle-progress"), Some(positions as u64));
    let text = composing.run(&context.limits(), |found| bar.set_position(found as u64))?;
    drop(bar);
    output.commit_with(text.as_bytes())?;
    let file = args.file.display().to_string();
    let text = tr!(context.words, "lab-played", file = file, positions = positions);
    report(context, json!({ "file": file, "positions": positions }), text)
}
