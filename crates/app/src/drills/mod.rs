//! Training that needs no games of the user's own. A task is named by its series and its number, so
//! whoever keeps the progress need keep only those.

mod composing;
mod counting;
mod endings;
mod openings;
mod puzzles;
mod shipped;
#[cfg(test)]
mod tests;
mod winning;

use fastrand::Rng;
use kumalak_core::Limits;
use serde::{Deserialize, Serialize};

pub use self::composing::Composing;
use crate::Host;
use crate::coach::Why;
use crate::coach::reasons::Cause;
use crate::games::{AnyGame, Description, Family, GAMES, Origin, PitRef, Rules};
use crate::words::{Localiser, Message, UserError};

const LEVELS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "DrillKind"))]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Counting,
    Puzzles,
    Endings,
    Openings,
    Winning,
}

/// What a shipped puzzle is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    Stones,
    Tuzdyk,
    SpareMoves,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Stones, Self::Tuzdyk, Self::SpareMoves];

    pub fn of(cause: Cause) -> Option<Self> {
        match cause {
            Cause::Stones | Cause::End => Some(Self::Stones),
            Cause::Tuzdyk | Cause::PoorTuzdyk => Some(Self::Tuzdyk),
            Cause::SpareMoves | Cause::Row => Some(Self::SpareMoves),
            Cause::Solver | Cause::Deep => None,
        }
    }
}

/// A drill for one game, with the choices that it has.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Drill {
    pub kind: Kind,
    pub game: &'static str,
    /// Each one's name is `drill-theme-NAME`.
    pub themes: Vec<String>,
    pub levels: usize,
}

/// Every drill. The first of a kind is meant where no game is named.
pub fn all() -> Vec<Drill> {
    let drill = |kind, game: &Description, themes: &[&str], levels| {
        let themes = themes.iter().map(|&theme| theme.to_owned()).collect();
        Drill { kind, game: game.name, themes, levels }
    };
    let sowing = GAMES.iter().filter(|game| game.family == Family::Sowing);
    let mut all: Vec<_> =
        sowing.map(|game| drill(Kind::Counting, game, &counting::THEMES, LEVELS)).collect();
    let (usual, themes) = (Description::usual(), Theme::ALL.map(|theme| theme.to_string()));
    all.extend([
        drill(Kind::Puzzles, usual, &themes.each_ref().map(String::as_str), LEVELS),
        drill(Kind::Endings, usual, &[], LEVELS),
        drill(Kind::Openings, usual, &openings::THEMES, LEVELS),
    ]);
    let with_ladder = GAMES.iter().filter(|game| !game.ladder.is_empty());
    all.extend(with_ladder.map(|game| drill(Kind::Winning, game, &[], game.ladder.len())));
    all
}

/// Names a task. Whatever is left out is the first.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct TaskName {
    pub kind: Kind,
    pub game: Option<String>,
    pub theme: Option<String>,
    /// From 1.
    pub level: Option<u32>,
    /// From 1. After a series' last task comes its first again.
    pub n: Option<u32>,
}

/// A checked [`TaskName`]. Its numbers count from 0.
pub struct TaskId {
    kind: Kind,
    rules: Rules,
    theme: usize,
    level: usize,
    n: u32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "DrillTask"))]
pub struct Task {
    pub setup: Origin,
    /// What has been played from the start.
    pub moves: Vec<String>,
    pub prompt: String,
    /// The tasks in the series, unless it has no end.
    pub total: Option<usize>,
    /// What is asked, if it is not a move.
    pub question: Option<Question>,
    /// The one way, with the replies, in a task whose moves need no [`Ruling`].
    pub solution: Option<Vec<String>>,
    /// What is wrong with the next best beginning.
    pub point: Option<Why>,
    /// What is said once it is over.
    pub answer: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Question {
    /// The move that it is about.
    #[serde(rename = "move")]
    pub mv: Option<String>,
    /// The pits to look at.
    pub pits: Vec<PitRef>,
    /// The answer is either a pit or a number.
    pub pit: Option<PitRef>,
    pub number: Option<usize>,
}

/// The word on a move in a drill.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ruling {
    pub right: bool,
    pub text: Option<String>,
    /// A move that is right.
    pub best: String,
    /// The answer to a right move.
    pub reply: Option<String>,
    /// Whether the task is then over.
    pub done: bool,
}

impl TaskName {
    pub fn check(&self) -> Result<TaskId, UserError> {
        let game = self.game.as_deref().map(Description::find).transpose()?;
        let fits = |drill: &Drill| game.is_none_or(|game| game.name == drill.game);
        let drill = all().into_iter().find(|drill| drill.kind == self.kind && fits(drill));
        let missing = |part| wrong_input!("no-such-drill", part = part);
        let drill = drill.ok_or_else(|| missing("game"))?;
        let theme = match &self.theme {
            Some(theme) => drill.themes.iter().position(|known| known == theme),
            None => Some(0),
        };
        let level = self.level.unwrap_or(1).checked_sub(1).map(|level| level as usize);
        Ok(TaskId {
            kind: self.kind,
            rules: Rules::new(drill.game, None, None)?,
            theme: theme.ok_or_else(|| missing("theme"))?,
            level: level.filter(|&level| level < drill.levels).ok_or_else(|| missing("level"))?,
            n: self.n.unwrap_or(1).checked_sub(1).ok_or_else(|| missing("n"))?,
        })
    }
}

impl TaskId {
    pub fn task(&self, host: &Host, limits: &Limits, words: Localiser) -> Result<Task, UserError> {
        match self.kind {
            Kind::Counting => counting::task(self, words),
            Kind::Puzzles => puzzles::task(self, words),
            Kind::Endings => endings::task(self, words),
            Kind::Openings => openings::task(self, words),
            Kind::Winning => winning::task(self, &mut host.engine(), limits, words),
        }
    }

    /// Judges `mv` as the next move of `game`, which is the task as far as it has come. Without a
    /// move, it judges the best.
    pub fn rule(
        &self,
        host: &Host,
        (game, mv): (&AnyGame, Option<&str>),
        limits: &Limits,
        words: Localiser,
    ) -> Result<Ruling, UserError> {
        let mv = mv.map(|text| game.view_of(text)).transpose()?.map(|view| view.text);
        match self.kind {
            Kind::Endings => endings::rule(&mut host.engine(), game, mv, limits, words),
            Kind::Openings => openings::rule(self, game, mv, words),
            Kind::Winning => winning::rule(&mut host.engine(), game, mv, limits, words),
            Kind::Counting | Kind::Puzzles => Err(wrong_input!("no-such-drill", part = "kind")),
        }
    }

    fn seed(&self) -> u64 {
        u64::from(self.n) << 16 | (self.theme as u64) << 8 | self.level as u64
    }
}

impl Task {
    fn new(game: &AnyGame, prompt: &Message, words: Localiser) -> Self {
        Self {
            setup: Origin::new(game.rules(), game.start()),
            moves: game.played(),
            prompt: words.say(prompt),
            total: None,
            question: None,
            solution: None,
            point: None,
            answer: None,
        }
    }
}

/// One of `items`, the same on 32 bits as on 64.
fn pick<'a, T>(items: &'a [T], rng: &mut Rng) -> Option<&'a T> {
    items.get(rng.u32(..items.len().max(1) as u32) as usize)
}

/// The game after a legal move.
fn after(game: &AnyGame, mv: &str) -> Result<AnyGame, UserError> {
    let mut game = game.clone();
    game.play(mv).map(|_| game)
}
