//! Bounds the searches of one kind, so that nobody who holds them all can shut a newcomer out.

use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};

use kumalak_core::StopSignal;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::error::ServerError;
use super::limits::MAX_SEARCH_WAIT;

/// When the oldest search of the address that has most is stopped, to make room.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum GiveWay {
    /// It answers with what it has found.
    Always,
    /// Its work would be lost, so only to an address that has fewer even then.
    ToOthers,
}

pub(super) struct Places {
    count: usize,
    give_way: GiveWay,
    free: Arc<Semaphore>,
    /// Those that hold a place or wait for one. A stopped search is as good as gone.
    oldest_first: Mutex<Vec<(IpAddr, StopSignal)>>,
}

pub(super) struct Place {
    _permit: OwnedSemaphorePermit,
    _claim: StopOnDrop,
}

pub(super) struct StopOnDrop(pub StopSignal);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}

impl Places {
    pub(super) fn new(count: usize, give_way: GiveWay) -> Self {
        let free = Arc::new(Semaphore::new(count));
        Self { count, give_way, free, oldest_first: Mutex::default() }
    }

    /// A place for the search that `stop` ends.
    pub(super) async fn take(&self, from: IpAddr, stop: &StopSignal) -> Result<Place, ServerError> {
        let claim = self.claim(from, stop).ok_or(ServerError::Busy)?;
        let free = tokio::time::timeout(MAX_SEARCH_WAIT, Arc::clone(&self.free).acquire_owned());
        let permit = free.await.ok().and_then(Result::ok).ok_or(ServerError::Busy)?;
        Ok(Place { _permit: permit, _claim: claim })
    }

    fn claim(&self, from: IpAddr, stop: &StopSignal) -> Option<StopOnDrop> {
        let mut all = self.oldest_first.lock().unwrap_or_else(PoisonError::into_inner);
        all.retain(|(_, stop)| !stop.is_stopped());
        if all.len() >= self.count {
            let held_by = |address| all.iter().filter(|(holder, _)| *holder == address).count();
            let (holder, oldest) = all.iter().rev().max_by_key(|(holder, _)| held_by(*holder))?;
            if self.give_way == GiveWay::ToOthers && held_by(*holder) <= held_by(from) + 1 {
                return None;
            }
            oldest.stop();
        }
        all.push((from, stop.clone()));
        Some(StopOnDrop(stop.clone()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What becomes of searches from these addresses, if there are four places.
    fn fates(give_way: GiveWay, addresses: &[u8]) -> String {
        let places = Places::new(4, give_way);
        let claim = |&last| places.claim([10, 0, 0, last].into(), &StopSignal::new());
        let claims = Vec::from_iter(addresses.iter().map(claim));
        let fate = |claim: &Option<StopOnDrop>| match claim {
            None => "refused",
            Some(claim) if claim.0.is_stopped() => "stopped",
            Some(_) => "runs",
        };
        Vec::from_iter(claims.iter().map(fate)).join(" ")
    }

    #[test]
    fn the_oldest_search_of_the_busiest_address_gives_way() {
        assert_eq!(fates(GiveWay::Always, &[1, 1, 1, 1, 1]), "stopped runs runs runs runs");
        assert_eq!(fates(GiveWay::Always, &[1, 2, 2, 2, 2]), "runs stopped runs runs runs");
    }

    #[test]
    fn work_is_thrown_away_only_for_an_address_that_has_less() {
        assert_eq!(fates(GiveWay::ToOthers, &[1, 1, 1, 1, 1]), "runs runs runs runs refused");
        assert_eq!(fates(GiveWay::ToOthers, &[1, 2, 3, 4, 5]), "runs runs runs runs refused");
        assert_eq!(fates(GiveWay::ToOthers, &[1, 2, 2, 2, 1]), "runs stopped runs runs runs");
    }
}
