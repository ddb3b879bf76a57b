//! The latest reviews, so that a reload, the report and a class that follows one link cost no search.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use kumalak_togyz::review::Review;

use crate::api::Caller;
use crate::games::Rules;
use crate::records::GameRecord;

/// For the owner, and again for all guests. `docs/limits.md` has the same figure.
const MAX_RECENT_REVIEWS: usize = 128;

/// A game's rules, start and moves: all that its review depends on.
type MainLine = (Rules, String, Vec<String>);
type LatestFirst = VecDeque<(MainLine, Review)>;

/// Anyone may read any, but guests can neither replace the owner's nor crowd them out.
#[derive(Default)]
pub struct RecentReviews {
    owners: Mutex<LatestFirst>,
    guests: Mutex<LatestFirst>,
}

impl RecentReviews {
    pub fn find(&self, record: &GameRecord) -> Option<Review> {
        let wanted = main_line(record);
        [Caller::Owner, Caller::Guest].into_iter().find_map(|caller| {
            let all = self.of(caller);
            all.iter().find(|(line, _)| *line == wanted).map(|(_, review)| review.clone())
        })
    }

    pub fn keep(&self, caller: Caller, record: &GameRecord, review: &Review) {
        let (line, mut all) = (main_line(record), self.of(caller));
        all.retain(|(other, _)| *other != line);
        all.push_front((line, review.clone()));
        all.truncate(MAX_RECENT_REVIEWS);
    }

    fn of(&self, caller: Caller) -> MutexGuard<'_, LatestFirst> {
        let all = if caller == Caller::Owner { &self.owners } else { &self.guests };
        all.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn main_line(record: &GameRecord) -> MainLine {
    (record.rules().clone(), record.start(), record.moves())
}
