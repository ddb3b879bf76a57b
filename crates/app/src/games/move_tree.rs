//! A game's move tree in texts, as JSON gives it.

use std::time::Duration;

use kumalak_core::Game;
use kumalak_togyz::record::{Glyph, Node, Variation};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WrittenMove {
    #[serde(rename = "move")]
    pub text: String,
    /// The comment before a line's first move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub before: Option<String>,
    #[serde(default)]
    pub comment: Option<String>,
    /// Numeric annotation glyphs; 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`.
    #[serde(default)]
    pub nags: Vec<u8>,
    /// The time left on the mover's clock.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub clock_ms: Option<u32>,
    /// Lines that could have been played instead of this move.
    #[serde(default)]
    pub variations: Vec<Vec<WrittenMove>>,
}

impl WrittenMove {
    /// The mark that judges it.
    pub fn glyph(&self) -> Option<Glyph> {
        self.nags.first().copied().and_then(Glyph::from_nag)
    }

    /// Whether it has a comment, a mark or a variation.
    pub fn has_notes(&self) -> bool {
        let Self { before, comment, nags, variations, .. } = self;
        before.is_some() || comment.is_some() || !nags.is_empty() || !variations.is_empty()
    }
}

pub(super) fn spell<G: Game>(
    game: &G,
    start: &G::Position,
    line: &Variation<G::Move>,
) -> Vec<WrittenMove> {
    let (mut at, mut before) = (start.clone(), line.comment.clone());
    let write = |node: &Node<G::Move>| {
        let glyph = node.glyph.map(Glyph::nag);
        let others = node.nags.iter().copied().filter(|&nag| Some(nag) != glyph);
        let written = WrittenMove {
            text: game.format_move(&at, node.mv),
            before: before.take(),
            comment: node.comment.clone(),
            nags: glyph.into_iter().chain(others).collect(),
            clock_ms: node.clock.and_then(|clock| clock.as_millis().try_into().ok()),
            variations: node.variations.iter().map(|other| spell(game, &at, other)).collect(),
        };
        at = game.play(&at, node.mv);
        written
    };
    line.moves.iter().map(write).collect()
}

pub(crate) fn to_variation(line: &[WrittenMove]) -> Variation<String> {
    let mut variation: Variation<_> = line.iter().map(|written| written.text.clone()).collect();
    variation.comment = line.first().and_then(|first| first.before.clone());
    for (node, written) in variation.moves.iter_mut().zip(line) {
        node.glyph = written.glyph();
        node.nags = written.nags[usize::from(node.glyph.is_some())..].to_vec();
        node.comment = written.comment.clone();
        node.clock = written.clock_ms.map(|millis| Duration::from_millis(millis.into()));
        node.variations = written.variations.iter().map(|other| to_variation(other)).collect();
    }
    variation
}
