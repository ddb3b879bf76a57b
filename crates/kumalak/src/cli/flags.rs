//! Groups of flags that several commands share.

use std::path::PathBuf;
use std::time::Duration;

use bytesize::ByteSize;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::value_parser;
use kumalak_app::games::{AnyGame, Family, GAMES, Rules};
use kumalak_app::words::{Language, UserError};
use kumalak_core::{Ending, Limits};

use super::{Context, language};

pub const MAX_THREADS: u16 = 1024;

/// Accepted by every command, before or after its name, and read through [`Context`].
#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Common options", about = None, long_about = None)]
pub struct CommonFlags {
    /// The language of messages [default: the system's]
    #[arg(long, global = true, ignore_case = true, value_parser = language::parser())]
    pub lang: Option<Language>,
    /// Write results as JSON, one object a line
    #[arg(long, global = true)]
    pub json: bool,
    /// Write results to FILE, which is replaced only once they are complete
    #[arg(short, long, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Work on N threads [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    #[arg(value_parser = value_parser!(u16).range(1..=i64::from(MAX_THREADS)))]
    pub threads: Option<u16>,
    /// Decide every chance by this number, so that a run can be repeated
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(clap::Args, Debug, Default)]
pub struct RuleFlags {
    /// Whoever takes the last counter wins
    #[arg(long, conflicts_with = "misere")]
    pub normal: bool,
    /// Whoever takes the last counter loses
    #[arg(long, alias = "misère")]
    pub misere: bool,
    #[arg(long, value_name = "R", help = rules_help())]
    pub rule: Option<String>,
}

/// Such as "a: one or two; b: three, four or five".
fn rules_help() -> String {
    let choices = GAMES.iter().filter_map(|game| {
        let (last, others) = game.rules.split_last()?;
        let last = format!("{last}{}", if game.open_rules { " and the like" } else { "" });
        Some(format!("{}: {} or {last}", game.name, others.join(", ")))
    });
    choices.collect::<Vec<_>>().join("; ")
}

impl RuleFlags {
    /// The ending asked for, if any.
    pub fn ending(&self) -> Option<Ending> {
        self.normal.then_some(Ending::Normal).or(self.misere.then_some(Ending::Misere))
    }

    /// The rules of `game` under these flags.
    pub fn rules(&self, game: &str) -> Result<Rules, UserError> {
        Rules::new(game, self.rule.as_deref(), self.ending())
    }
}

// `GAME [POSITION] [--moves ..]`, with the rule and the ending.
#[derive(clap::Args, Debug)]
pub struct PositionArgs {
    /// The game
    #[arg(ignore_case = true, value_parser = game_name())]
    pub game: String,
    /// The position, which may span several arguments; - reads one a line [default: the start]
    pub position: Vec<String>,
    /// Play these moves from the position first
    #[arg(long, value_name = "\"M1 M2\"")]
    pub moves: Vec<String>,
    #[command(flatten)]
    pub rule_flags: RuleFlags,
}

impl PositionArgs {
    pub fn rules(&self) -> Result<Rules, UserError> {
        self.rule_flags.rules(&self.game)
    }

    /// Whether the positions are to come from standard input.
    pub fn is_batch(&self) -> bool {
        self.position == ["-"]
    }

    /// The game that the arguments describe.
    pub fn game(&self) -> Result<AnyGame, UserError> {
        let position = (!self.position.is_empty()).then(|| self.position.join(" "));
        self.game_from(&self.rules()?, position.as_deref())
    }

    /// The game reached by `--moves` from `position`.
    pub fn game_from(&self, rules: &Rules, position: Option<&str>) -> Result<AnyGame, UserError> {
        let mut game = rules.start(position)?;
        game.play_list(&self.moves.join(" "))?;
        Ok(game)
    }
}

fn game_name() -> impl TypedValueParser<Value = String> {
    PossibleValuesParser::new(GAMES.iter().map(|game| game.name))
}

/// For a flag's `value_parser`.
pub fn sowing_game_name() -> PossibleValuesParser {
    let games = GAMES.iter().filter(|game| game.family == Family::Sowing);
    PossibleValuesParser::new(games.map(|game| game.name))
}

#[derive(clap::Args, Clone, Debug, Default)]
pub struct LimitFlags {
    /// Think for this long, such as 200ms, 5s or 2m
    #[arg(long, value_name = "T", value_parser = parse_time)]
    pub time: Option<Duration>,
    /// Look N plies ahead
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub depth: Option<u32>,
    /// Visit about N positions
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub nodes: Option<u64>,
    /// Use at most this much memory, such as 512MB or 4GiB
    #[arg(long, value_name = "SIZE", value_parser = parse_size)]
    pub memory: Option<u64>,
}

impl LimitFlags {
    /// [`Context::limits`] with these limits; `default_time` holds if none bounds the search.
    pub fn limits(&self, context: &Context, default_time: Duration) -> Limits {
        let unbounded = self.depth.is_none() && self.nodes.is_none();
        let mut limits = context.limits();
        if let Some(time) = self.time.or(unbounded.then_some(default_time)) {
            limits = limits.with_time(time);
        }
        if let Some(depth) = self.depth {
            limits = limits.with_depth(depth);
        }
        if let Some(nodes) = self.nodes {
            limits = limits.with_nodes(nodes);
        }
        if let Some(bytes) = self.memory {
            limits = limits.with_memory(bytes);
        }
        limits
    }
}

/// Reads a time such as `200ms`, `1.5s` or `2m`, for a flag's `value_parser`.
pub fn parse_time(text: &str) -> Result<Duration, String> {
    let time = humantime::parse_duration(text).ok().filter(|time| !time.is_zero());
    time.ok_or_else(|| "write a time above zero with its unit, such as 200ms, 5s or 2m".into())
}

/// Reads a size such as `512MB` or `4GiB` as bytes, for a flag's `value_parser`.
pub fn parse_size(text: &str) -> Result<u64, String> {
    let bytes = text.parse::<ByteSize>().ok().map(|size| size.0).filter(|&bytes| bytes > 0);
    bytes.ok_or_else(|| "write a size above zero, such as 512MB or 4GiB".into())
}
