//! A game's clocks. They are told how much time has passed.

use kumalak_core::Side;
use serde::{Deserialize, Serialize};

use super::Result;
use super::limits::{MAX_INCREMENT, MAX_INITIAL_TIME};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TimeControl {
    pub initial_ms: u64,
    #[serde(default)]
    pub increment_ms: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Clocks {
    #[serde(flatten)]
    control: TimeControl,
    white_ms: u64,
    black_ms: u64,
}

impl TimeControl {
    pub fn checked(self) -> Result<Self> {
        let fits = (1..=MAX_INITIAL_TIME.as_millis()).contains(&self.initial_ms.into())
            && u128::from(self.increment_ms) <= MAX_INCREMENT.as_millis();
        let [hours, minutes] = [MAX_INITIAL_TIME.as_secs() / 3600, MAX_INCREMENT.as_secs() / 60];
        fits.then_some(self).ok_or(wrong_input!("club-bad-clock", hours = hours, minutes = minutes))
    }

    /// As PGN's `TimeControl` has it, in seconds.
    pub fn tag(self) -> String {
        format!("{}+{}", self.initial_ms as f64 / 1e3, self.increment_ms as f64 / 1e3)
    }
}

impl Clocks {
    pub fn new(control: TimeControl) -> Self {
        Self { control, white_ms: control.initial_ms, black_ms: control.initial_ms }
    }

    pub fn left(mut self, side: Side) -> u64 {
        *self.of(side)
    }

    pub fn run(&mut self, side: Side, ms: u64) {
        *self.of(side) = self.left(side).saturating_sub(ms);
    }

    pub fn press(&mut self, side: Side) {
        *self.of(side) = self.left(side).saturating_add(self.control.increment_ms);
    }

    fn of(&mut self, side: Side) -> &mut u64 {
        match side {
            Side::White => &mut self.white_ms,
            Side::Black => &mut self.black_ms,
        }
    }
}
