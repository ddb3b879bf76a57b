//! How long a side may think, in a match or in tuning.

use std::time::Duration;

use clap::value_parser;
use kumalak_togyz::lab::Control;

use crate::cli::flags::parse_time;

const DEFAULT_MOVE_TIME: Duration = Duration::from_millis(20);

#[derive(clap::Args, Debug)]
pub struct PaceFlags {
    /// The time for each move [default: 20ms]
    #[arg(long, value_name = "T", value_parser = parse_time, group = "control")]
    time: Option<Duration>,
    /// The nodes for each move
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..), group = "control")]
    nodes: Option<u64>,
    /// The time for each game, and the increment: 2s+20ms
    #[arg(long, value_name = "T+T", value_parser = parse_clock, group = "control")]
    clock: Option<Control>,
}

impl PaceFlags {
    pub fn control(&self) -> Control {
        let move_time = Control::MoveTime(self.time.unwrap_or(DEFAULT_MOVE_TIME));
        self.clock.or(self.nodes.map(Control::Nodes)).unwrap_or(move_time)
    }
}

fn parse_clock(text: &str) -> Result<Control, String> {
    let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
    let increment = humantime::parse_duration(increment).or_else(|_| parse_time(increment))?;
    Ok(Control::Clock { base: parse_time(base)?, increment })
}
