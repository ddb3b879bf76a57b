use kumalak_takeaway::NimSum;
use kumalak_takeaway::tactix::Mirror;
use serde::Serialize;
use serde_json::Value;

use super::nim_sum::{self, Term};
use crate::words::{Localiser, Message};

/// Why a position is won or lost: the solver's own data, and a lesson made from it.
#[derive(Clone, Debug)]
pub struct Explanation {
    /// The game's own explanation, for JSON alone. Nothing is read from it.
    data: Value,
    pub steps: Vec<Step>,
    /// The winning move that the steps name.
    pub(super) recommended: Option<String>,
    pub guides: Guides,
    pub figure: Option<Figure>,
}

/// What an explanation draws on the board.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Guides {
    pub mirror: Option<MirrorGuide>,
    pub values: Vec<RunValue>,
}

/// A symmetry of a grid. Its centre is counted in cells from the middle of the first.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MirrorGuide {
    #[cfg_attr(test, ts(type = "\"left-right\" | \"top-bottom\" | \"centre\""))]
    pub axis: Mirror,
    pub x: f64,
    pub y: f64,
}

/// The nim-value of a run of places.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RunValue {
    pub first: usize,
    pub last: usize,
    pub value: u64,
}

/// A drawing beside the board, which the page's module `games/GAME.js` makes.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Figure {
    /// Two heaps as a square of a map, among those on which the mover loses.
    LostPairs { heaps: [u64; 2], lost: &'static [[u64; 2]] },
}

#[derive(Clone, Debug)]
pub enum Step {
    Say(Message),
    /// Rows of a label and figures, under a row of titles.
    Table(Vec<Vec<Message>>),
}

/// An [`Explanation`] in one language, as JSON gives it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WordedExplanation {
    #[cfg_attr(test, ts(type = "any"))]
    pub data: Value,
    pub steps: Vec<WordedStep>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum WordedStep {
    Text {
        text: String,
    },
    /// The first row holds the titles, and each row begins with its label.
    Table {
        rows: Vec<Vec<String>>,
    },
}

impl Explanation {
    /// The sentences `explain-<code>` of a solver's explanation.
    pub(super) fn new(typed: &impl Serialize) -> Self {
        let data = serde_json::to_value(typed).unwrap_or_default();
        let mut sentences = Message::from_coded("explain-", &data);
        sentences.args.retain(|_, value| !value.is_object() && !value.is_array());
        let recommended = sentences.args.get("move").and_then(Value::as_str).map(str::to_owned);
        let steps = vec![Step::Say(sentences)];
        Self { data, steps, recommended, guides: Guides::default(), figure: None }
    }

    /// Adds the binary columns, if there are any. `heading` names what their terms are.
    pub(super) fn with_columns(mut self, heading: Message, sum: Option<&NimSum>) -> Self {
        let terms = sum.map(|sum| sum.terms.iter().map(Term::from).collect::<Vec<_>>());
        self.steps.extend(terms.map(|terms| Step::Table(nim_sum::table(heading, &terms))));
        self
    }

    pub fn worded(self, words: Localiser) -> WordedExplanation {
        let steps = self.steps.into_iter().map(|step| step.worded(words)).collect();
        WordedExplanation { data: self.data, steps }
    }
}

impl Step {
    pub(crate) fn worded(self, words: Localiser) -> WordedStep {
        let row = |cells: Vec<Message>| cells.iter().map(|cell| words.say(cell)).collect();
        match self {
            Self::Say(message) => WordedStep::Text { text: words.say(&message) },
            Self::Table(rows) => WordedStep::Table { rows: rows.into_iter().map(row).collect() },
        }
    }
}
