//! Shares the cores in slices. Every engine keeps looking at its clock, so that is where it waits.

use std::collections::HashMap;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use kumalak_app::api::limits::MAX_SEARCH_TIME;
use kumalak_core::{Clock, StopSignal};

use super::rota::{Id, Rota, SLICE};

/// How often a waiting search looks whether it was stopped, or another has overstayed its turn.
const DOZE: Duration = Duration::from_millis(50);
/// How long a search whose time is up may run out of turn, to give its answer.
const LAST_WORDS: Duration = Duration::from_millis(250);

pub(super) struct Cores {
    began: Instant,
    schedule: Mutex<Schedule>,
}

struct Schedule {
    rota: Rota,
    alarms: HashMap<Id, Arc<Condvar>>,
}

/// What a search asks of the cores.
pub(super) struct Demand {
    pub threads: usize,
    /// Its share, against the weights of the others.
    pub weight: u32,
    /// When it must answer. Without this its clock stands still while it waits, so that a review
    /// is as good on a busy machine as on an idle one.
    pub time: Option<Duration>,
    pub stop: StopSignal,
}

/// One search's clock, and its place in the rota until it is dropped.
pub(super) struct Share {
    cores: Arc<Cores>,
    id: Id,
    alarm: Arc<Condvar>,
    joined: Duration,
    demand: Demand,
    /// The thread that waits holds this, and so holds up the search's other threads.
    account: Mutex<Account>,
}

struct Account {
    turn_ends: Duration,
    waited: Duration,
}

impl Cores {
    pub(super) fn new(cores: usize) -> Arc<Self> {
        let schedule = Schedule { rota: Rota::new(cores), alarms: HashMap::new() };
        Arc::new(Self { began: Instant::now(), schedule: Mutex::new(schedule) })
    }

    pub(super) fn are_idle(&self) -> bool {
        self.schedule().rota.is_empty()
    }

    pub(super) fn join(self: &Arc<Self>, demand: Demand) -> Share {
        let (mut schedule, alarm, joined) = (self.schedule(), Arc::default(), self.now());
        let id = schedule.rota.join(demand.threads, demand.weight, joined);
        schedule.alarms.insert(id, Arc::clone(&alarm));
        let account = Mutex::new(Account { turn_ends: joined + SLICE, waited: Duration::ZERO });
        Share { cores: Arc::clone(self), id, alarm, joined, demand, account }
    }

    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn schedule(&self) -> MutexGuard<'_, Schedule> {
        self.schedule.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Schedule {
    fn fill_cores(&mut self, now: Duration) {
        while let Some(id) = self.rota.deal(now) {
            self.alarms[&id].notify_one();
        }
    }
}

impl Share {
    /// Ends this turn, and gives the time at which the next begins.
    fn wait_for_turn(&self) -> Duration {
        let due = self.demand.time.map(|time| self.joined + time);
        let mut schedule = self.cores.schedule();
        schedule.rota.end_turn(self.id);
        loop {
            let now = self.cores.now();
            let is_due = due.is_some_and(|due| (due..due + LAST_WORDS).contains(&now));
            if is_due || self.demand.stop.is_stopped() {
                schedule.rota.begin_turn(self.id, now);
            }
            schedule.fill_cores(now);
            if schedule.rota.has_turn(self.id) {
                return now;
            }
            let doze = due.and_then(|due| due.checked_sub(now)).map_or(DOZE, |left| left.min(DOZE));
            let woken = self.alarm.wait_timeout(schedule, doze);
            schedule = woken.unwrap_or_else(PoisonError::into_inner).0;
        }
    }
}

impl Clock for Share {
    fn now(&self) -> Duration {
        let mut account = self.account.lock().unwrap_or_else(PoisonError::into_inner);
        let mut now = self.cores.now();
        if now >= account.turn_ends {
            let resumed = self.wait_for_turn();
            account.waited += resumed - now;
            (now, account.turn_ends) = (resumed, resumed + SLICE);
        }
        let uncounted = if self.demand.time.is_some() { Duration::ZERO } else { account.waited };
        let time = now - self.joined - uncounted;
        // This ends a job of many searches, which no one time limit covers.
        if time > MAX_SEARCH_TIME + Duration::from_secs(1) {
            self.demand.stop.stop();
        }
        time
    }
}

impl Drop for Share {
    fn drop(&mut self) {
        let mut schedule = self.cores.schedule();
        schedule.rota.leave(self.id);
        schedule.alarms.remove(&self.id);
        schedule.fill_cores(self.cores.now());
    }
}

#[test]
fn only_a_search_with_a_time_to_keep_counts_its_waits() {
    let cores = Cores::new(1);
    let join = |time| cores.join(Demand { threads: 1, weight: 1, time, stop: StopSignal::new() });
    for time in [None, Some(MAX_SEARCH_TIME)] {
        // The rival never looks at its clock, so the wait lasts until it has overstayed its turn.
        let (share, _rival) = (join(time), join(None));
        let before = cores.now() - share.joined;
        share.account.lock().unwrap().turn_ends = Duration::ZERO;
        let (shown, waited) = (share.now(), share.account.lock().unwrap().waited);
        let after = cores.now() - share.joined;
        let passed = if time.is_some() { shown } else { shown + waited };
        assert!((before + waited..=after).contains(&passed), "{time:?}");
    }
    assert!(cores.are_idle());
}
