//! `kumalak values`

use std::time::Duration;

use clap::builder::PossibleValuesParser;
use clap::value_parser;
use kumalak_app::games::{GAMES, Rules};
use kumalak_app::values::ValueTable;

use super::flags::{parse_size, parse_time};
use super::{Context, Status, wording};

const MOST_HEAPS: u64 = 50_000_000;
const IN_A_LINE: usize = 10;

const EXAMPLES: &str = "\
Examples:
  kumalak values kayles --upto 100
  kumalak values octal --rule take:1,3,4 --upto 20
  kumalak values octal --rule 0.56 --upto 1000 --time 10s --json";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The game
    #[arg(ignore_case = true, value_parser = game_name())]
    game: String,
    /// The rule of an octal game: a code such as 0.07, or a list such as take:1,3,4
    #[arg(long, value_name = "R")]
    rule: Option<String>,
    /// List the heaps from 0 to N
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..=MOST_HEAPS))]
    upto: u64,
    /// Look for the period this long; the heaps up to N are worked out in any case
    #[arg(long, value_name = "T", value_parser = parse_time, default_value = "10s")]
    time: Duration,
    /// Use at most this much memory for the search, such as 512MB or 4GiB
    #[arg(long, value_name = "SIZE", value_parser = parse_size, default_value = "1GiB")]
    memory: u64,
}

fn game_name() -> PossibleValuesParser {
    PossibleValuesParser::new(GAMES.iter().filter(|it| it.values.is_some()).map(|it| it.name))
}

pub fn run(args: &Args, context: &Context) -> anyhow::Result<Status> {
    let rules = Rules::new(&args.game, args.rule.as_deref(), None)?;
    context.out()?;
    let limits = context.limits().with_memory(args.memory);
    let table = ValueTable::new(&rules, args.upto, &limits, &limits.clone().with_time(args.time))?;
    context.check_interrupt()?;
    if context.json() {
        context.print_json(&table)?;
        return Ok(Status::Success);
    }
    let digits = |number: u64| number.to_string().len();
    let (margin, width) =
        (digits(args.upto), digits(table.values.iter().copied().max().unwrap_or(0)));
    for (line, values) in table.values.chunks(IN_A_LINE).enumerate() {
        let cells = String::from_iter(values.iter().map(|value| format!(" {value:width$}")));
        context.print(format!("{:margin$}:{cells}", line * IN_A_LINE))?;
    }
    context.print(wording::wrapped(&context.words.say(&table.verdict())))?;
    Ok(Status::Success)
}
