//! One game's way through the coach: load, search, keep. The search needs no library, so it holds
//! none, and can run on any thread.

use kumalak_core::Limits;
use kumalak_togyz::review::{ENGINE, Puzzle, Review, without_repeats};

use super::{MainLine, RecentReviews};
use crate::Host;
use crate::library::{GameId, Library};
use crate::records::GameRecord;
use crate::words::UserError;

/// A game, with what is known of it.
pub struct Study {
    /// Its number, if it is from the library.
    pub id: Option<GameId>,
    pub record: GameRecord,
    pub review: Option<Review>,
    pub puzzles: Option<Vec<Puzzle>>,
    has_new_review: bool,
    has_new_puzzles: bool,
}

impl Study {
    /// A game of which nothing is known.
    pub fn new(id: Option<GameId>, record: GameRecord) -> Self {
        Self {
            id,
            record,
            review: None,
            puzzles: None,
            has_new_review: false,
            has_new_puzzles: false,
        }
    }

    /// A game of the library, with what any version has stored about it.
    pub fn load(library: &Library, id: GameId) -> Result<Self, UserError> {
        let (review, puzzles) = (stored_review(library, id)?, stored_puzzles(library, id)?);
        Ok(Self { review, puzzles, ..Self::new(Some(id), library.get(id)?) })
    }

    /// Takes a review of the same moves from `recent`, if none is known.
    pub fn recall(mut self, recent: &dyn RecentReviews) -> Self {
        if self.review.is_none() {
            self.review = recent.find(&MainLine::of(&self.record));
            self.has_new_review = self.review.is_some();
        }
        self
    }

    /// The known review, or else a new one. `limits` is for one move.
    ///
    /// Each game gets a new engine, so that its review does not depend on others.
    pub fn review(
        &mut self,
        host: &Host,
        limits: &Limits,
        on_progress: &mut dyn FnMut(usize, usize),
    ) -> Result<Review, UserError> {
        if let Some(known) = &self.review {
            return Ok(known.clone());
        }
        let review = host.engine().review(&self.record.game(), limits, on_progress)?;
        (self.review, self.has_new_review) = (Some(review.clone()), true);
        Ok(review)
    }

    /// Finds the puzzles, and first a review, if they are not known.
    pub fn find_puzzles(mut self, host: &Host, limits: &Limits) -> Result<Self, UserError> {
        if self.puzzles.is_none() {
            let review = self.review(host, limits, &mut |_, _| {})?;
            self.puzzles = Some(host.engine().puzzles(&self.record.game(), limits, &review)?);
            self.has_new_puzzles = true;
        }
        Ok(self)
    }

    /// As [`keep`](Self::keep), for one game of many. Gives whether it is still in the library.
    pub(super) fn keep_if_there(&self, library: &Library) -> Result<bool, UserError> {
        let (Some(id), kept) = (self.id, self.keep(library)) else { return Ok(true) };
        let is_gone = kept.as_ref().is_err_and(|error| error.code() == "library-no-game");
        library.or_pass_over(id, kept).map(|_| !is_gone)
    }

    /// Stores what is new, if the game is from the library.
    pub fn keep(&self, library: &Library) -> Result<(), UserError> {
        let Some(id) = self.id else { return Ok(()) };
        if let Some(review) = self.review.as_ref().filter(|_| self.has_new_review) {
            library.store_review(id, &review.engine, review)?;
        }
        if let Some(puzzles) = self.puzzles.as_ref().filter(|_| self.has_new_puzzles) {
            library.store_puzzles(id, ENGINE, puzzles)?;
        }
        Ok(())
    }
}

pub(super) fn stored_review(library: &Library, id: GameId) -> Result<Option<Review>, UserError> {
    Ok(library.review(id)?.map(|stored| stored.value))
}

pub(super) fn stored_puzzles(
    library: &Library,
    id: GameId,
) -> Result<Option<Vec<Puzzle>>, UserError> {
    Ok(library.puzzles(id)?.map(|stored| without_repeats(stored.value)))
}
