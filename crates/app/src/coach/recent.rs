//! The latest reviews, so that a reload, the report and a class that follows one link cost no search.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use kumalak_togyz::review::Review;
use serde::Serialize;

use crate::api::Caller;
use crate::games::Rules;
use crate::records::GameRecord;

/// For the owner, and again for all guests. `docs/limits.md` has the same figure.
const MAX_RECENT_REVIEWS: usize = 128;

/// A game's rules, start and moves: all that its review depends on.
#[derive(PartialEq, Serialize)]
pub struct MainLine(Rules, String, Vec<String>);

impl MainLine {
    pub(crate) fn of(record: &GameRecord) -> Self {
        Self(record.rules().clone(), record.start(), record.moves())
    }
}

/// Where they are kept. It may forget any.
pub trait RecentReviews: Send + Sync {
    fn find(&self, line: &MainLine) -> Option<Review>;
    fn keep(&self, caller: Caller, line: MainLine, review: &Review);
}

type LatestFirst = VecDeque<(MainLine, Review)>;

/// Anyone may read any, but guests can neither replace the owner's nor crowd them out.
#[derive(Default)]
pub struct ReviewsInMemory {
    owners: Mutex<LatestFirst>,
    guests: Mutex<LatestFirst>,
}

impl RecentReviews for ReviewsInMemory {
    fn find(&self, wanted: &MainLine) -> Option<Review> {
        [Caller::Owner, Caller::Guest].into_iter().find_map(|caller| {
            let all = self.of(caller);
            all.iter().find(|(line, _)| line == wanted).map(|(_, review)| review.clone())
        })
    }

    fn keep(&self, caller: Caller, line: MainLine, review: &Review) {
        let mut all = self.of(caller);
        all.retain(|(other, _)| *other != line);
        all.push_front((line, review.clone()));
        all.truncate(MAX_RECENT_REVIEWS);
    }
}

impl ReviewsInMemory {
    fn of(&self, caller: Caller) -> MutexGuard<'_, LatestFirst> {
        let all = if caller == Caller::Owner { &self.owners } else { &self.guests };
        all.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
