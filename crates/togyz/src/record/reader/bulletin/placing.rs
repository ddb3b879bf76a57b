//! Gives each run to a game, so that the numbers follow one another and the moves are legal, while
//! as little as possible is moved from where it stands.

use std::rc::Rc;

use kumalak_core::{Game, Side};
use rustc_hash::FxHashMap;

use super::beam::{self, Chosen};
use super::runs::Run;
use crate::{Position, Togyz};

/// A page holds parts of few games, so a run's game is at most this many headings away.
pub(super) const REACH: usize = 2;
/// How many games without a heading may be open to more runs.
const MOST_NAMELESS: usize = 2;

/// What each oddity costs. Only their order and rough ratios matter.
mod cost {
    /// For each heading between a run that stands beside others and its game.
    pub const MOVED_FROM_BESIDE: i32 = 2;
    /// Moves are missing. Text boxes do get lost, so this is cheaper than moving a run that stands
    /// alone, which an opening that many games share would often allow.
    pub const GAP: i32 = 5;
    pub const MOVED_FROM_ALONE: i32 = 8;
    /// For each pair with no other column beside it that leaves its heading.
    pub const LONE_PAIR_MOVED: i32 = 1;
    /// A run that could be any game's goes to one whose board is not known.
    pub const UNCHECKED: i32 = 5;
    /// A run is parted from the one that it seems to go on with.
    pub const PARTED: i32 = 6;
    /// The right column holds earlier moves than the left.
    pub const RIGHT_BEFORE_LEFT: i32 = 6;
    /// A move is illegal after several of its run have fitted.
    pub const TYPO: i32 = 7;
    /// A run is illegal almost from its start.
    pub const MISFIT: i32 = 14;
    /// Moves have no heading.
    pub const NAMELESS: i32 = 15;
    /// Moves right under a heading are not that game's.
    pub const DISOWNED: i32 = 1;
}

/// The plies of a run that must fit before an illegal one is likelier a typo than another game's.
pub(super) const CONVINCING_PLIES: usize = 4;

/// A game, in the order of the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Slot {
    /// How many headings there are up to it, its own included.
    pub(super) home: usize,
    /// The run that began it, if it has no heading of its own.
    pub(super) nameless: Option<usize>,
}

/// Each game near the present run.
type State = Vec<(Slot, Rc<Draft>)>;

/// Some runs taken as one game.
#[derive(Default, PartialEq, Eq, Hash)]
struct Draft {
    /// By their numbers.
    runs: Vec<usize>,
    cost: i32,
}

struct Placer<'a> {
    rules: Togyz,
    runs: &'a [Run<'a>],
    headings: usize,
    /// Each draft with the present run added, unless their numbers clash.
    extended: FxHashMap<Rc<Draft>, Option<Rc<Draft>>>,
}

/// The game of each run.
pub(super) fn place(rules: Togyz, runs: &[Run], headings: usize) -> Vec<Chosen<Slot>> {
    let mut placer = Placer { rules, runs, headings, extended: FxHashMap::default() };
    let mut present = 0;
    beam::cheapest(runs.len(), |run, state| {
        if std::mem::replace(&mut present, run) != run {
            placer.extended.clear();
        }
        placer.options(run, state)
    })
}

impl Placer<'_> {
    fn options(&mut self, run: usize, state: &State) -> Vec<(Slot, i32, State)> {
        let home = self.runs[run].first().home;
        let near = home.saturating_sub(REACH).max(1)..=(home + REACH).min(self.headings);
        let named = near.map(|home| Slot { home, nameless: None });
        let nameless = state.iter().map(|(slot, _)| *slot).filter(|slot| slot.nameless.is_some());
        let slots = named.chain(nameless).chain([Slot { home, nameless: Some(run) }]);
        let option = |slot: Slot| {
            let known = state.iter().find(|(open, _)| *open == slot);
            let known = known.map_or_else(Rc::default, |(_, draft)| draft.clone());
            let draft = self.extend(&known, run)?;
            let cost = draft.cost - known.cost + self.layout_cost(run, slot, &known, state);
            Some((slot, cost, self.next_state(state, run, (slot, draft))))
        };
        slots.filter_map(option).collect()
    }

    fn layout_cost(&self, at: usize, slot: Slot, draft: &Draft, state: &State) -> i32 {
        let run = &self.runs[at];
        let goes_on = run.after.iter().any(|above| draft.runs.contains(above));
        let distance = run.first().home.abs_diff(slot.home) as i32;
        let is_first = at == 0 || self.runs[at - 1].first().home != run.first().home;
        let lone = run.rows.iter().filter(|row| !row.is_beside && row.home != slot.home).count();
        let moved = match slot.nameless {
            _ if goes_on => 0,
            Some(first) if first == at => cost::NAMELESS + cost::DISOWNED * i32::from(is_first),
            _ if run.is_beside => distance * cost::MOVED_FROM_BESIDE,
            // Under a heading, moves are first of all that game's.
            Some(_) => distance * cost::MOVED_FROM_ALONE + 1,
            None => distance * cost::MOVED_FROM_ALONE,
        };
        let is_before = |left: usize| {
            let holds = |(_, draft): &&(Slot, Rc<Draft>)| draft.runs.contains(&left);
            state.iter().find(holds).is_some_and(|(other, _)| {
                (slot, run.first().number) < (*other, self.runs[left].first().number)
            })
        };
        moved
            + cost::LONE_PAIR_MOVED * lone as i32
            + cost::PARTED * i32::from(!goes_on && !run.after.is_empty())
            + cost::RIGHT_BEFORE_LEFT * i32::from(run.right_of.is_some_and(is_before))
    }

    /// Forgets the games that no later run can reach, so that more states meet.
    fn next_state(&self, state: &State, run: usize, changed: (Slot, Rc<Draft>)) -> State {
        let mut next = state.clone();
        next.retain(|(slot, _)| *slot != changed.0);
        next.insert(next.partition_point(|(slot, _)| *slot < changed.0), changed);
        let home = self.runs.get(run + 1).map_or(0, |next| next.first().home);
        let mut nameless = next.iter().filter(|(slot, _)| slot.nameless.is_some()).count();
        next.retain(|(slot, _)| {
            let is_surplus = slot.nameless.is_some() && nameless > MOST_NAMELESS;
            nameless -= usize::from(slot.nameless.is_some());
            slot.home + REACH >= home && !is_surplus
        });
        next
    }

    fn extend(&mut self, draft: &Rc<Draft>, run: usize) -> Option<Rc<Draft>> {
        if let Some(known) = self.extended.get(draft) {
            return known.clone();
        }
        let mut runs = draft.runs.clone();
        runs.push(run);
        runs.sort_by_key(|&run| self.runs[run].first().number);
        let is_apart =
            |two: &[usize]| self.runs[two[0]].last().number < self.runs[two[1]].first().number;
        let fits = runs.windows(2).all(is_apart);
        let extended = fits.then(|| Rc::new(Draft { cost: self.cost(&runs), runs }));
        self.extended.insert(draft.clone(), extended.clone());
        extended
    }

    fn cost(&self, runs: &[usize]) -> i32 {
        // After a gap or an illegal move the board is not known.
        let (mut total, mut next, mut board) = (0, 1, Some(self.rules.start()));
        for run in runs.iter().map(|&run| &self.runs[run]) {
            // A game ends where Black does not reply.
            if board.is_some_and(|board| board.mover() == Side::Black) {
                (total, board) = (total + cost::TYPO, None);
            }
            if run.first().number != next {
                (total, board) = (total + cost::GAP, None);
            }
            match board.take().map(|board| play(self.rules, board, run)) {
                Some(Ok(after)) => board = Some(after),
                Some(Err(plies)) if plies >= CONVINCING_PLIES || next == 1 => total += cost::TYPO,
                Some(Err(_)) => total += cost::MISFIT,
                None if run.is_beside && run.after.is_empty() && run.first().number == next => {
                    total += cost::UNCHECKED
                }
                None => {}
            }
            next = run.last().number + 1;
        }
        total
    }
}

/// The board after `run`, or how many of its plies fit.
pub(super) fn play(rules: Togyz, mut board: Position, run: &Run) -> Result<Position, usize> {
    let moves = || run.rows.iter().flat_map(|row| row.pair.moves());
    for (plies, text) in moves().enumerate() {
        match rules.parse_move(&board, text) {
            Ok(mv) => board = rules.play(&board, mv),
            Err(_) if run.last().has_loose_reply && plies + 1 == moves().count() => {}
            Err(_) => return Err(plies),
        }
    }
    Ok(board)
}
