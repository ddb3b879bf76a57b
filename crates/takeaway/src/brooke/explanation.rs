use kumalak_core::Outcome;
use serde::Serialize;
use strum::VariantNames;

use crate::{NimSum, nim};

/// Why a position of Brooke's cube is won or lost.
///
/// It serialises as an object with a stable `code`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Explanation {
    /// No counter is left.
    GameOver,
    /// Lost: the centre is empty and opposite stacks are equal, so the opponent copies each move
    /// across the centre.
    BrookeMirror,
    /// Won by moving to such a position, and copying from then on.
    #[non_exhaustive]
    BrookeToMirror {
        /// A winning move.
        #[serde(rename = "move")]
        mv: String,
    },
    /// No short reason is known: the answer was found by search.
    #[non_exhaustive]
    BrookeSearch {
        /// The outcome for the mover.
        outcome: Outcome,
        /// The positions searched.
        positions: u32,
    },
    /// Under the `stack` rule the game is Nim. This serialises as Nim's explanation.
    #[serde(untagged)]
    Nim(nim::Explanation),
}

impl VariantNames for Explanation {
    /// The codes of its own, without Nim's.
    const VARIANTS: &[&str] = &["game-over", "brooke-mirror", "brooke-to-mirror", "brooke-search"];
}

impl Explanation {
    /// The binary columns, where the reason rests on them.
    pub fn table(&self) -> Option<&NimSum> {
        match self {
            Self::Nim(nim) => nim.table(),
            _ => None,
        }
    }
}
