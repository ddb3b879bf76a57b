//! What a game's Learn page teaches. The words are in the game's Fluent file.

use kumalak_core::Ending;
use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lesson {
    pub rules: &'static [Topic],
    /// Positions that the mover wins. The hint of the Nth is `learn-GAME-hint-N`.
    pub problems: &'static [Scene],
}

/// One rule.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Topic {
    /// Its title is `learn-topic-TOPIC`, and its text `learn-GAME-TOPIC`.
    pub topic: &'static str,
    /// Whether `learn-GAME-TOPIC-reading` says what we chose where the sources are unclear.
    pub reading: bool,
    pub figure: Option<Scene>,
    /// A move to show in the figure.
    pub example: Option<&'static str>,
}

/// A position. Whatever is null is the usual.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Scene {
    pub rule: Option<&'static str>,
    #[cfg_attr(test, ts(type = "Ending | null"))]
    pub ending: Option<Ending>,
    pub start: Option<&'static str>,
    pub moves: &'static [&'static str],
}

impl Topic {
    pub(super) const fn new(topic: &'static str) -> Self {
        Self { topic, reading: false, figure: None, example: None }
    }

    pub(super) const fn our_reading(self) -> Self {
        Self { reading: true, ..self }
    }

    pub(super) const fn figure(self, scene: Scene) -> Self {
        Self { figure: Some(scene), ..self }
    }

    pub(super) const fn example(self, scene: Scene, mv: &'static str) -> Self {
        Self { example: Some(mv), ..self.figure(scene) }
    }
}

impl Scene {
    pub(super) const START: Self = Self { rule: None, ending: None, start: None, moves: &[] };

    pub(super) const fn at(start: &'static str) -> Self {
        Self { start: Some(start), ..Self::START }
    }

    pub(super) const fn after(moves: &'static [&'static str]) -> Self {
        Self { moves, ..Self::START }
    }

    pub(super) const fn under(self, rule: &'static str) -> Self {
        Self { rule: Some(rule), ..self }
    }

    pub(super) const fn in_normal_play(self) -> Self {
        Self { ending: Some(Ending::Normal), ..self }
    }
}
