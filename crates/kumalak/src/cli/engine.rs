//! `kumalak engine`

use std::io::{self, Write};
use std::path::PathBuf;

use kumalak_app::lab::read_network;

use super::lines::Lines;
use super::{Context, Status};
use crate::ugi::{Flow, Session};

const EXAMPLES: &str = "\
The engine uses one thread unless --threads or the option Threads says otherwise.

Examples:
  kumalak engine
  printf 'position startpos moves 76\\ngo depth 12\\n' | kumalak engine";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Play with this network, under the rules that it was trained for
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let network = args.network.as_deref().map(read_network).transpose()?;
    let threads = context.threads_flag().unwrap_or(1);
    let mut session =
        Session::new(network, context.host.bestemshe_table(), threads, context.words, say);
    let mut lines = Lines::new(io::stdin().lock());
    loop {
        let flow = match lines.next() {
            Ok(None) => Flow::Quit,
            Ok(Some(line)) => session.hear(line.text)?,
            Err(error) if error.code() == "input-not-text" => session.hear(Err(error))?,
            Err(error) => return Err(error.into()),
        };
        if flow == Flow::Quit {
            session.finish()?;
            return Ok(Status::Success);
        }
    }
}

fn say(lines: &[String]) -> io::Result<()> {
    let text: String = lines.iter().flat_map(|line| [line, "\n"]).collect();
    io::stdout().lock().write_all(text.as_bytes())
}
