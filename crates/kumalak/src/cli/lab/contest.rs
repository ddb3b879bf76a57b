//! `kumalak lab match`

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::value_parser;
use kumalak_app::lab::{GameLog, read_network, read_openings};
use kumalak_app::words::{Localiser, UserError};
use kumalak_core::Level;
use kumalak_togyz::Togyz;
use kumalak_togyz::lab::{Contestant, Control, Match, Sprt, Tally, Tuning, Verdict};
use serde_json::{Value, json};

use super::pace::PaceFlags;
use super::{VariantFlags, report};
use crate::cli::Context;
use crate::cli::flags::parse_time;

const EXAMPLES: &str = "\
A player is level:1 to level:8, a network (*.net), a tuning (*.tuning), or a command that speaks
UGI. Each opening is played from both sides. Ctrl-C ends the match and reports the games so far.

Examples:
  kumalak lab match level:8 level:7 --time 20ms --games 100 --openings openings.txt --pgn games.pgn
  kumalak lab match new.net old.net --nodes 10000 --games 4000 --sprt 0,10
  kumalak lab match \"kumalak engine --threads 2\" \"kumalak engine\" --clock 2s+20ms";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The player from whose side the result is told
    first: String,
    /// The other player
    second: String,
    /// Play this many games, rounded up to whole pairs
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    #[command(flatten)]
    pace: PaceFlags,
    /// How far a player may overstep its time
    #[arg(long, value_name = "T", value_parser = parse_time, default_value = "100ms")]
    margin: Duration,
    /// The random plies of each opening
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u32).range(..=200))]
    opening_plies: u32,
    /// Take the openings from this file: on each line the pits played, such as 7968
    #[arg(long, value_name = "FILE", conflicts_with = "opening_plies")]
    openings: Option<PathBuf>,
    /// Add the games to this file
    #[arg(long, value_name = "FILE")]
    pgn: Option<PathBuf>,
    /// End a game once both players think it decided; games of UGI commands are played out
    #[arg(long)]
    adjudicate: bool,
    /// Play this many games at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=1024))]
    concurrency: u16,
    /// Stop as soon as the test between these two Elo differences has a verdict
    #[arg(long, value_name = "ELO0,ELO1", value_parser = parse_sprt, allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    #[command(flatten)]
    variant: VariantFlags,
}

pub fn run(args: &Args, context: &Context) -> anyhow::Result<()> {
    let contestants = [contestant(&args.first)?, contestant(&args.second)?];
    let networks = contestants.iter().filter_map(|contestant| match contestant {
        Contestant::Network(network) => Some(network.rules()),
        _ => None,
    });
    let rules = args.variant.rules(&networks.collect::<Vec<_>>())?;
    let contestants = contestants.map(|contestant| match contestant {
        Contestant::Level(Level::FULL) if rules == Togyz::Bestemshe => {
            Contestant::WithTable(context.host.bestemshe_table().with_memory(u64::MAX))
        }
        other => other,
    });
    let mut contest = Match::new(contestants, args.pace.control(), args.games.div_ceil(2));
    contest.rules = rules;
    contest.opening_plies = args.opening_plies;
    if let Some(path) = &args.openings {
        contest.openings = read_openings(path, rules)?;
        if contest.pairs > contest.openings.len() as u64
            && matches!(contest.control, Control::Nodes(_))
        {
            context.warn(tr!(context.words, "lab-openings-repeat", count = contest.openings.len()));
        }
    }
    contest.adjudicate = args.adjudicate;
    contest.margin = args.margin;
    contest.concurrency = args.concurrency.into();
    contest.sprt = args.sprt;
    contest.seed = context.seed();

    let mut pgn = args
        .pgn
        .as_deref()
        .map(|path| GameLog::open(path, [&args.first, &args.second]))
        .transpose()?;
    context.out()?;
    context.outlive_reader();
    let (bar, stop) =
        (context.progress_bar(String::new(), Some(contest.pairs)), context.stop_signal());
    let mut written = Ok(());
    let mut show = |tally: &Tally, games| {
        bar.set_message(format!("+{} ={} -{}", tally.wins, tally.draws, tally.losses));
        bar.inc(1);
        if let Some(Err(error)) = pgn.as_mut().map(|log| log.add_pair(games)) {
            written = Err(error);
            stop.stop();
        }
    };
    let tally = contest.run_with_records(&stop, &mut show).map_err(UserError::from)?;
    drop(bar);
    let sprt = args.sprt.unwrap_or_default();
    report(context, to_json(&tally, sprt, contest.seed), in_words(&tally, sprt, context.words))?;
    Ok(written?)
}

fn contestant(text: &str) -> Result<Contestant, UserError> {
    let unreadable = || wrong_input!("lab-player", text = text);
    let path = Path::new(text);
    let is_file = |kind: &str| {
        path.extension().is_some_and(|end| end == kind) && (path.is_file() || !text.contains(' '))
    };
    if let Some(level) = text.strip_prefix("level:") {
        level.parse().map(Contestant::Level).map_err(|_| unreadable())
    } else if is_file("net") {
        read_network(path).map(Contestant::Network)
    } else if is_file("tuning") {
        Ok(Contestant::Tuned(Tuning::read(path)?))
    } else if path.is_file() {
        Ok(Contestant::Command(vec![text.into()]))
    } else {
        // On Windows a backslash divides folders, and escapes nothing.
        let words =
            shlex::split(&if cfg!(windows) { text.replace('\\', "/") } else { text.into() });
        words.filter(|words| !words.is_empty()).map(Contestant::Command).ok_or_else(unreadable)
    }
}

fn parse_sprt(text: &str) -> Result<Sprt, String> {
    let number = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() < 1000.0);
    match text.split_once(',').map(|(low, high)| (number(low), number(high))) {
        Some((Some(elo0), Some(elo1))) if elo0 < elo1 => Ok(Sprt { elo0, elo1 }),
        _ => Err("write two Elo differences, the lower first, such as 0,10".into()),
    }
}

fn milliseconds_a_move(tally: &Tally) -> [f64; 2] {
    [0, 1].map(|seat| 1000.0 * tally.thinking[seat].as_secs_f64() / tally.moves[seat].max(1) as f64)
}

fn to_json(tally: &Tally, sprt: Sprt, seed: u64) -> Value {
    json!({
        "games": tally.games(),
        "wins": tally.wins,
        "draws": tally.draws,
        "losses": tally.losses,
        "pairs": tally.pairs,
        "score": tally.score(),
        "elo": tally.elo(),
        "sprt": {
            "elo0": sprt.elo0,
            "elo1": sprt.elo1,
            "llr": sprt.log_likelihood_ratio(tally),
            "verdict": sprt.verdict(tally),
        },
        "time_losses": tally.time_losses,
        "illegal_moves": tally.illegal_moves,
        "ms_per_move": milliseconds_a_move(tally),
        "seed": seed.to_string(),
    })
}

fn in_words(tally: &Tally, sprt: Sprt, words: Localiser) -> String {
    let Tally { wins, draws, losses, .. } = *tally;
    let (games, score) = (tally.games(), format!("{:.1}", 100.0 * tally.score()));
    let elo = tally.elo();
    let [difference, low, high] =
        [elo.difference, elo.low, elo.high].map(|elo| format!("{elo:+.0}"));
    let verdict = match sprt.verdict(tally) {
        Verdict::Accepted => tr!(words, "lab-sprt-accepted"),
        Verdict::Rejected => tr!(words, "lab-sprt-rejected"),
        Verdict::Undecided => tr!(words, "lab-sprt-undecided"),
    };
    let (ratio, bound) = (sprt.log_likelihood_ratio(tally), Sprt::BOUND);
    let both = |[first, second]: [u64; 2]| format!("{first} / {second}");
    let [first_time, second_time] = milliseconds_a_move(tally);
    [
        tr!(
            words,
            "lab-score",
            games = games,
            wins = wins,
            draws = draws,
            losses = losses,
            score = score
        ),
        tr!(words, "lab-elo", difference = difference, low = low, high = high),
        format!("SPRT [{}, {}]: LLR {ratio:.2} (±{bound:.2}), {verdict}", sprt.elo0, sprt.elo1),
        tr!(
            words,
            "lab-forfeits",
            time = both(tally.time_losses),
            illegal = both(tally.illegal_moves)
        ),
        tr!(words, "lab-pace", times = format!("{first_time:.1} / {second_time:.1}")),
    ]
    .join("\n")
}
