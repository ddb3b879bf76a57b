//! `kumalak play`

mod commentary;
mod console;
mod order;
mod player;
mod saving;
mod table;

use kumalak_app::play::{DEFAULT_TIME, Match};
use kumalak_core::{Level, Side};

use self::console::Console;
use self::table::Table;
use super::flags::{LimitFlags, PositionArgs};
use super::{Context, Status};

const EXAMPLES: &str = "\
Type a move, or `help` for hints, undo, saving and the rest. Without a limit, the computer thinks
for at most 1s a move. With -o, the game is saved there as PGN.

Examples:
  kumalak play togyz --level 3 --first me
  kumalak play nim 3 4 5 --normal --level 8
  kumalak play tactix 5x5 --two-players -o game.pgn";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// The computer's strength, from 1, which a child can beat, to 8
    #[arg(long, value_name = "L", default_value = "4")]
    level: Level,
    /// Who makes the next move
    #[arg(long, value_name = "WHO", default_value = "lot", ignore_case = true)]
    first: First,
    /// Two people play each other
    #[arg(long, conflicts_with_all = ["level", "first"])]
    two_players: bool,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
enum First {
    Me,
    Computer,
    Lot,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    if args.position.is_batch() {
        return Err(wrong_input!("play-no-batch").into());
    }
    let limits = args.limits.limits(context, DEFAULT_TIME);
    let mut contest = Match::new(&context.host, args.position.game()?, limits, context.seed())?;
    context.out()?;
    if !args.two_players {
        let computer_begins = (args.first != First::Lot).then_some(args.first == First::Computer);
        contest = contest.against_computer(args.level, computer_begins);
    }
    let lower = contest.opponent().map_or(Side::White, |opponent| !opponent.side);
    let mut console = Console::new(context);
    saving::ask_before_replacing(&mut console, context)?;
    let mut table = Table { contest, lower, console, context };
    let played = table.welcome(args.first == First::Lot).and_then(|()| table.play());
    // Even after a failure, the game is not lost.
    table.leave()?;
    played.map(|()| Status::Success)
}
