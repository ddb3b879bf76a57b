//! A player's faults, counted by phase and cause and gathered by position.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kumalak_core::{MoveNumber, Side};
use kumalak_togyz::Togyz;
use kumalak_togyz::review::{Review, ReviewedMove};
use serde::Serialize;

use crate::Host;
use crate::coach::reasons::{Cause, cause_of};
use crate::coach::score_sheet::numbered;
use crate::coach::story::for_each_move;
use crate::coach::{Explainer, Why, verdict_mark};
use crate::games::{AnyGame, Family, Origin, Rules};
use crate::library::GameId;
use crate::records::GameRecord;
use crate::words::Localiser;

const OPENING_MOVES: u64 = 10;
/// In an ending, at most one in this many of the start's counters is left.
const ENDING_SHARE: u128 = 4;
const MOST_REPEATED: usize = 20;

/// Its name in reports is `phase-NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    Opening,
    Middlegame,
    Ending,
}

/// Inaccuracies, mistakes and blunders.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FaultCounts {
    pub total: usize,
    #[cfg_attr(test, ts(type = "Record<string, number>"))]
    pub by_phase: BTreeMap<Phase, usize>,
    /// Each fault counts once, under its weightiest reason.
    #[cfg_attr(test, ts(type = "Record<string, number>"))]
    pub by_reason: BTreeMap<Cause, usize>,
}

/// Faults made in one position in several games.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Repeated {
    pub position: String,
    pub games: usize,
    pub ids: Vec<GameId>,
    pub setup: Origin,
    /// The latest game with the commonest of the faults, and that fault's ply there.
    pub id: GameId,
    pub ply: usize,
    /// That fault with its number and sign.
    pub label: String,
    #[serde(flatten)]
    pub why: Why,
    #[serde(skip)]
    pub(super) before: AnyGame,
}

struct Instance {
    id: GameId,
    rules: Rules,
    position: String,
    number: MoveNumber,
    mv: ReviewedMove,
}

#[derive(Default)]
pub(super) struct Faults {
    pub counts: FaultCounts,
    /// The faults of the opening, by side.
    pub in_opening: [usize; 2],
    /// Those that a solver explains, by game.
    pub solved: BTreeMap<&'static str, usize>,
    by_position: BTreeMap<String, Vec<Instance>>,
}

impl Default for FaultCounts {
    fn default() -> Self {
        let phases = [Phase::Opening, Phase::Middlegame, Phase::Ending].map(|phase| (phase, 0));
        Self { total: 0, by_phase: phases.into(), by_reason: BTreeMap::new() }
    }
}

impl FaultCounts {
    /// The commonest first.
    pub fn causes(&self) -> Vec<(Cause, usize)> {
        let mut causes = Vec::from_iter(self.by_reason.clone());
        causes.sort_by_key(|&(_, count)| Reverse(count));
        causes
    }
}

impl Faults {
    pub fn add(&mut self, id: GameId, record: &GameRecord, review: &Review, side: Side) {
        let (mut at_start, is_take_away) = (None, record.rules().game().family == Family::TakeAway);
        for_each_move(record, review, |before, mv| {
            let all = *at_start.get_or_insert_with(|| all_counters(before));
            if mv.side != side || !mv.verdict.is_fault() {
                return;
            }
            let (number, cause) = (before.first_move().after(mv.ply - 1), cause_of(before, mv));
            let phase = match number.number {
                _ if before.counters() <= all / ENDING_SHARE => Phase::Ending,
                // A take-away game may be over within the opening's moves.
                _ if is_take_away && before.counters() <= all - all / ENDING_SHARE => {
                    Phase::Middlegame
                }
                ..=OPENING_MOVES => Phase::Opening,
                _ => Phase::Middlegame,
            };
            self.counts.total += 1;
            *self.counts.by_phase.entry(phase).or_default() += 1;
            *self.counts.by_reason.entry(cause).or_default() += 1;
            match cause {
                Cause::Solver => *self.solved.entry(before.rules().game().name).or_default() += 1,
                _ => self.in_opening[side.index()] += usize::from(phase == Phase::Opening),
            }
            let (rules, position) = (before.rules().clone(), before.position());
            let instance = Instance { id, rules, position, number, mv: mv.clone() };
            self.by_position.entry(position_key(before)).or_default().push(instance);
        });
    }

    pub fn repeated(&self, host: &Host, words: Localiser) -> Vec<Repeated> {
        let with_games = self.by_position.values().map(|all| {
            let mut ids: Vec<_> = all.iter().rev().map(|instance| instance.id).collect();
            ids.dedup();
            (ids, all)
        });
        let mut found: Vec<_> = with_games.filter(|(ids, _)| ids.len() > 1).collect();
        found.sort_by_key(|(ids, all)| (Reverse(ids.len()), all[0].mv.ply));
        let mut explainer = Explainer::new(host);
        let describe = |(ids, all): (Vec<GameId>, &Vec<Instance>)| {
            let times =
                |one: &&Instance| all.iter().filter(|other| other.mv.mv == one.mv.mv).count();
            let Instance { id, rules, position, number, mv } =
                all.iter().min_by_key(|one| Reverse(times(one)))?;
            let before = rules.start(Some(position)).ok()?;
            Some(Repeated {
                position: position.clone(),
                games: ids.len(),
                ids,
                setup: Origin::at(&before),
                id: *id,
                ply: mv.ply,
                label: numbered(*number, std::slice::from_ref(&mv.mv)) + verdict_mark(mv.verdict),
                why: Why::new(&mv.line, &mv.best_line, explainer.reasons(&before, mv), words),
                before,
            })
        };
        found.into_iter().take(MOST_REPEATED).filter_map(describe).collect()
    }
}

/// A game of pits may be recorded from its middle, but always has the same stones.
fn all_counters(start: &AnyGame) -> u128 {
    let usual = start.history::<Togyz>().and_then(|_| start.rules().start(None).ok());
    usual.as_ref().unwrap_or(start).counters()
}

/// The same for one position under the same rules, at any move number.
pub(super) fn position_key(game: &AnyGame) -> String {
    let key = game.history::<Togyz>().map(|history| history.position().key().to_string());
    serde_json::json!([game.rules(), key.unwrap_or_else(|| game.position())]).to_string()
}
