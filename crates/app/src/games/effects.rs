//! What a move does, for those who draw it and know no rules.

use kumalak_core::Side;
use kumalak_togyz::Pit;
use serde::{Serialize, Serializer};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveView {
    /// The move in full notation.
    #[serde(rename = "move")]
    pub text: String,
    /// What a take-away move removes.
    pub takes: Vec<Take>,
    /// In a move that splits a heap, the counters that become the last heap.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub parted: Option<String>,
    /// The number of the pit that a sowing lifts.
    pub pit: Option<u8>,
    /// Where a sowing's last stone falls.
    pub landing: Option<PitRef>,
    /// A sowing, step by step.
    pub events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Take {
    /// A place of the [`Board`](super::Board).
    pub place: u64,
    /// A text in JSON, because it may pass 2^53.
    #[serde(serialize_with = "as_text")]
    #[cfg_attr(test, ts(type = "string"))]
    pub count: u64,
}

fn as_text<S: Serializer>(count: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(count)
}

/// A pit, by the side whose row it is in and its number from 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PitRef {
    #[cfg_attr(test, ts(type = "\"white\" | \"black\""))]
    pub side: Side,
    pub pit: u8,
}

impl From<Pit> for PitRef {
    fn from(pit: Pit) -> Self {
        Self { side: pit.side, pit: pit.number }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Event {
    /// All the stones of a pit are taken in hand.
    Lift {
        #[serde(flatten)]
        from: PitRef,
        stones: u8,
    },
    /// One stone falls in a pit, and on into `kazan` if the pit is that side's tuzdyk.
    Sow {
        #[serde(flatten)]
        into: PitRef,
        #[cfg_attr(test, ts(type = "\"white\" | \"black\" | null"))]
        kazan: Option<Side>,
    },
    /// An even pit goes to the kazan of `by`.
    Capture {
        #[serde(flatten)]
        from: PitRef,
        stones: u8,
        #[cfg_attr(test, ts(type = "\"white\" | \"black\""))]
        by: Side,
    },
    /// A pit's three stones go to the kazan of `by`, whose tuzdyk it becomes.
    Tuzdyk {
        #[serde(flatten)]
        from: PitRef,
        stones: u8,
        #[cfg_attr(test, ts(type = "\"white\" | \"black\""))]
        by: Side,
    },
    /// Atsyrau: all that is left on the board goes to the kazan of `by`.
    Sweep {
        #[cfg_attr(test, ts(type = "\"white\" | \"black\""))]
        by: Side,
        stones: u8,
    },
}

impl MoveView {
    /// A move that takes `count` counters from each of `places`.
    pub(super) fn taking(places: impl IntoIterator<Item = usize>, count: u64) -> Self {
        Self::taking_far(places.into_iter().map(|place| place as u64), count)
    }

    /// As [`taking`](Self::taking), on a board whose places may not fit a `usize`.
    pub(super) fn taking_far(places: impl IntoIterator<Item = u64>, count: u64) -> Self {
        let takes = places.into_iter().map(|place| Take { place, count });
        Self { takes: takes.collect(), ..Self::default() }
    }
}
