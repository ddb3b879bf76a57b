//! Reasons in one language, as JSON gives them.

use kumalak_core::Limits;
use serde::Serialize;

use super::{Cause, Explainer, Measure, Reason, ReasonScene};
use crate::Host;
use crate::games::{AnyGame, WordedStep};
use crate::words::{Localiser, UserError};

/// A move that gives up less expected score than this needs no explaining.
const WORTH_A_WORD: f64 = 0.05;
/// More moves than a board of pits has.
const RANKED_MOVES: usize = 12;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Reason"))]
pub struct ReasonView {
    code: Cause,
    pub text: String,
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    measure: Option<Measure>,
    scene: Option<ReasonScene>,
    /// Rows of a label and figures, under a row of titles.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    table: Option<Vec<Vec<String>>>,
}

/// What is to be said against a move.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Why {
    /// The play expected after the move, beginning with it.
    pub line: Vec<String>,
    pub best_line: Vec<String>,
    /// The weightiest first.
    pub reasons: Vec<ReasonView>,
    /// The first reason's text, or else that there is no short one.
    pub why: String,
}

impl Reason {
    fn worded(self, words: Localiser) -> ReasonView {
        let (mut sentences, mut table) = (Vec::new(), None);
        for step in self.steps {
            match step.worded(words) {
                WordedStep::Text { text } => sentences.push(text),
                WordedStep::Table { rows } => table = Some(rows),
            }
        }
        let Self { cause: code, measure, scene, .. } = self;
        ReasonView { code, text: sentences.join(" "), measure, scene, table }
    }
}

impl Why {
    pub fn new(
        line: &[String],
        best_line: &[String],
        reasons: Vec<Reason>,
        words: Localiser,
    ) -> Self {
        let reasons: Vec<_> = reasons.into_iter().map(|reason| reason.worded(words)).collect();
        let why = reasons.first().map_or_else(|| tr!(words, "reason-deep"), |r| r.text.clone());
        Self { line: line.to_vec(), best_line: best_line.to_vec(), reasons, why }
    }

    /// How much of the lines the first reason speaks of.
    pub fn plies(&self) -> usize {
        self.reasons.first().map_or(0, |ReasonView { measure, scene, .. }| {
            let shown = scene.as_ref().map_or(0, |scene| scene.plies + 1);
            measure.map_or(shown, |measure| measure.plies)
        })
    }

    /// Searches for what is wrong with `mv` beside `best`. Without a `mv`, it is the best of the
    /// moves that are clearly worse. `None` if the search finds it no fault.
    pub fn search(
        host: &Host,
        game: &AnyGame,
        (mv, best): (Option<String>, Option<String>),
        limits: &Limits,
        words: Localiser,
    ) -> Result<Option<Self>, UserError> {
        let mut engine = host.engine();
        let mv = mv.or_else(|| {
            let lines = engine.analyse(game, limits, RANKED_MOVES, &mut |_| ()).lines;
            let enough = lines.first()?.expected_score - WORTH_A_WORD;
            let mut others = lines.into_iter().filter(|line| Some(&line.mv) != best.as_ref());
            others.find(|line| line.expected_score <= enough).map(|line| line.mv)
        });
        let Some(mv) = mv else { return Ok(None) };
        let judged = engine.compare(game, limits, &mv, best.as_deref())?;
        drop(engine);
        let reasons = Explainer::new(host).reasons(game, &judged);
        let why = Self::new(&judged.line, &judged.best_line, reasons, words);
        Ok(judged.verdict.is_fault().then_some(why))
    }
}
