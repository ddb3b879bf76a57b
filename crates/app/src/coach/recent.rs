//! The latest reviews, so that a reload, the report and a class that follows one link cost no search.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};

use kumalak_togyz::review::Review;

use crate::games::Rules;
use crate::records::GameRecord;

/// `docs/limits.md` has the same figure.
const MAX_RECENT_REVIEWS: usize = 64;

/// A game's rules, start and moves: all that its review depends on.
type MainLine = (Rules, String, Vec<String>);

#[derive(Default)]
pub struct RecentReviews(Mutex<VecDeque<(MainLine, Review)>>);

impl RecentReviews {
    pub fn find(&self, record: &GameRecord) -> Option<Review> {
        let wanted = main_line(record);
        self.all().iter().find(|(line, _)| *line == wanted).map(|(_, review)| review.clone())
    }

    pub fn keep(&self, record: &GameRecord, review: &Review) {
        let (line, mut all) = (main_line(record), self.all());
        all.retain(|(other, _)| *other != line);
        all.push_front((line, review.clone()));
        all.truncate(MAX_RECENT_REVIEWS);
    }

    fn all(&self) -> MutexGuard<'_, VecDeque<(MainLine, Review)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn main_line(record: &GameRecord) -> MainLine {
    (record.rules().clone(), record.start(), record.moves())
}
