//! The result on a tournament's board.

use kumalak_core::{GameResult, Outcome, Side};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum BoardResult {
    #[serde(rename = "1-0")]
    WhiteWins,
    #[serde(rename = "0-1")]
    BlackWins,
    #[serde(rename = "1/2-1/2")]
    Draw,
    #[serde(rename = "+/-")]
    BlackForfeits,
    #[serde(rename = "-/+")]
    WhiteForfeits,
    #[serde(rename = "-/-")]
    BothForfeit,
    #[default]
    #[serde(rename = "*")]
    Open,
}

impl BoardResult {
    pub fn is_open(self) -> bool {
        self == Self::Open
    }

    pub fn is_forfeit(self) -> bool {
        matches!(self, Self::BlackForfeits | Self::WhiteForfeits | Self::BothForfeit)
    }

    /// A record has no result for a game that both lost.
    pub fn for_record(self) -> GameResult {
        match self {
            Self::WhiteWins | Self::BlackForfeits => GameResult::WhiteWins,
            Self::BlackWins | Self::WhiteForfeits => GameResult::BlackWins,
            Self::Draw => GameResult::Draw,
            Self::BothForfeit | Self::Open => GameResult::Unfinished,
        }
    }

    /// `None` while the board is open.
    pub fn half_points(self, side: Side) -> Option<u32> {
        (!self.is_open()).then(|| match self.for_record().outcome_for(side) {
            Some(Outcome::Win) => 2,
            Some(Outcome::Draw) => 1,
            _ => 0,
        })
    }

    /// What one side scored, as a cross-table writes it.
    pub fn sign(self, side: Side) -> &'static str {
        let signs = if self.is_forfeit() { ["−", "", "+"] } else { ["0", "½", "1"] };
        self.half_points(side).map_or("", |half_points| signs[half_points as usize])
    }
}

impl From<GameResult> for BoardResult {
    fn from(result: GameResult) -> Self {
        match result {
            GameResult::WhiteWins => Self::WhiteWins,
            GameResult::BlackWins => Self::BlackWins,
            GameResult::Draw => Self::Draw,
            GameResult::Unfinished => Self::Open,
        }
    }
}
