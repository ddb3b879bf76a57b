//! Whose turn it is on the cores: weighted fair queueing, with no threads or clock of its own.

use std::collections::BTreeMap;
use std::time::Duration;

/// The length of a turn.
pub(super) const SLICE: Duration = Duration::from_millis(10);
/// A search that has not ended its turn by now may be waiting for a file. Its cores count as free.
const OVERDUE: Duration = Duration::from_millis(40);
/// A search's first turns come before others' later ones, so that a short search hardly waits.
const EARLY_TURNS: u64 = 3;
/// After so many of those comes a later one, so that a stream of newcomers starves nobody.
const MOST_EARLY_IN_A_ROW: u32 = 3;

pub(super) type Id = u64;

pub(super) struct Rota {
    cores: usize,
    searches: BTreeMap<Id, Search>,
    next_id: Id,
    /// What the latest search to be chosen for its small use had `used`.
    least_use: f64,
    early_in_a_row: u32,
}

struct Search {
    threads: usize,
    weight: f64,
    turns: u64,
    /// Its turns, times its threads, over its weight. The least goes next.
    used: f64,
    /// When its turn began, or `None` while it waits.
    turn: Option<Duration>,
}

impl Rota {
    pub(super) fn new(cores: usize) -> Self {
        let searches = BTreeMap::new();
        Self { cores: cores.max(1), searches, next_id: 0, least_use: 0.0, early_in_a_row: 0 }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.searches.is_empty()
    }

    /// Adds a search, whose first turn begins at once however busy the cores are.
    pub(super) fn join(&mut self, threads: usize, weight: u32, now: Duration) -> Id {
        let search =
            Search { threads, weight: weight.into(), turns: 0, used: 0.0, turn: Some(now) };
        self.next_id += 1;
        self.searches.insert(self.next_id, search);
        self.next_id
    }

    pub(super) fn leave(&mut self, id: Id) {
        self.searches.remove(&id);
    }

    pub(super) fn end_turn(&mut self, id: Id) {
        let Some(search) = self.searches.get_mut(&id) else { return };
        // Early turns are free, and a share that was not taken up is not saved for later.
        let before = if search.turns < EARLY_TURNS { 0.0 } else { search.used };
        search.used = before.max(self.least_use) + search.threads as f64 / search.weight;
        (search.turns, search.turn) = (search.turns + 1, None);
    }

    /// Begins a turn, whether or not a core is free.
    pub(super) fn begin_turn(&mut self, id: Id, now: Duration) {
        self.searches.entry(id).and_modify(|search| search.turn = Some(now));
    }

    pub(super) fn has_turn(&self, id: Id) -> bool {
        self.searches.get(&id).is_some_and(|search| search.turn.is_some())
    }

    /// Begins the next turn, if a core is free and a search is waiting.
    pub(super) fn deal(&mut self, now: Duration) -> Option<Id> {
        let running = |search: &&Search| search.turn.is_some_and(|began| now < began + OVERDUE);
        let busy: usize = self.searches.values().filter(running).map(|search| search.threads).sum();
        if busy >= self.cores {
            return None;
        }
        let newest_first = self.searches.iter().rev().filter(|(_, search)| search.turn.is_none());
        let (new, old): (Vec<_>, Vec<_>) =
            newest_first.partition(|(_, search)| search.turns < EARLY_TURNS);
        let new = new.into_iter().min_by_key(|(_, search)| search.turns);
        let old = old.into_iter().min_by(|one, other| one.1.used.total_cmp(&other.1.used));
        let id = match old {
            Some((&id, search)) if new.is_none() || self.early_in_a_row >= MOST_EARLY_IN_A_ROW => {
                (self.least_use, self.early_in_a_row) = (self.least_use.max(search.used), 0);
                id
            }
            _ => {
                let (&id, _) = new?;
                self.early_in_a_row = self.early_in_a_row.saturating_add(1);
                id
            }
        };
        self.begin_turn(id, now);
        Some(id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOW: Duration = Duration::ZERO;

    /// Lets `slices` pass, and gives the searches that ran in each.
    fn run(rota: &mut Rota, slices: usize) -> Vec<Vec<Id>> {
        let mut slice = || {
            let running = rota.searches.keys().copied().filter(|&id| rota.has_turn(id));
            Vec::from_iter(running).into_iter().for_each(|id| rota.end_turn(id));
            std::iter::from_fn(|| rota.deal(NOW)).collect()
        };
        (0..slices).map(|_| slice()).collect()
    }

    fn turns(slices: &[Vec<Id>], id: Id) -> usize {
        slices.iter().filter(|running| running.contains(&id)).count()
    }

    fn class(cores: usize) -> (Rota, Vec<Id>) {
        let mut rota = Rota::new(cores);
        let pupils = (0..30).map(|_| rota.join(1, 1, NOW)).collect();
        run(&mut rota, 1000);
        (rota, pupils)
    }

    #[test]
    fn equals_take_turns_and_fill_the_cores_exactly() {
        let (mut rota, pupils) = class(2);
        let slices = run(&mut rota, 150);
        assert!(slices.iter().all(|running| running.len() == 2));
        assert!(pupils.iter().all(|&pupil| (9..=11).contains(&turns(&slices, pupil))));
    }

    #[test]
    fn a_search_that_is_alone_never_waits() {
        let mut rota = Rota::new(4);
        let alone = rota.join(8, 1, NOW);
        assert_eq!(turns(&run(&mut rota, 100), alone), 100);
    }

    #[test]
    fn a_newcomer_runs_at_once_and_goes_first_for_a_short_while() {
        let (mut rota, _) = class(1);
        let newcomer = rota.join(1, 1, NOW);
        assert!(rota.has_turn(newcomer));
        assert_eq!(run(&mut rota, 2), [[newcomer], [newcomer]]);
        assert!(turns(&run(&mut rota, 62), newcomer) <= 2);
    }

    #[test]
    fn shares_go_by_weight_and_are_spent_by_threads() {
        for (threads, expected) in [(1, 500), (3, 250)] {
            let (mut rota, _) = class(1);
            let heavy = rota.join(threads, 30, NOW);
            run(&mut rota, 500);
            assert!(turns(&run(&mut rota, 1000), heavy).abs_diff(expected) < 30, "{threads}");
        }
    }

    #[test]
    fn a_stream_of_newcomers_starves_nobody() {
        let (mut rota, pupils) = class(1);
        let mut slices = Vec::new();
        for _ in 0..1000 {
            let newcomer = rota.join(1, 1, NOW);
            slices.extend(run(&mut rota, 1));
            rota.leave(newcomer);
        }
        assert!(pupils.iter().all(|&pupil| turns(&slices, pupil) >= 8));
    }

    #[test]
    fn a_search_that_overstays_holds_no_core() {
        let mut rota = Rota::new(1);
        let [_stuck, other] = [(); 2].map(|()| rota.join(1, 1, NOW));
        rota.end_turn(other);
        assert_eq!([rota.deal(SLICE), rota.deal(OVERDUE)], [None, Some(other)]);
    }
}
