//! The puzzles of the library's games.

use std::collections::{HashSet, VecDeque};

use kumalak_core::Limits;

use super::Exercise;
use super::batch::for_each_game;
use super::study::{Study, stored_puzzles};
use crate::Host;
use crate::library::{Filter, GameId, Library};
use crate::words::UserError;

/// Up to `most` puzzles from the games that `filter` takes, in its order.
pub struct PuzzleSearch<'a> {
    pub host: &'a Host,
    pub library: &'a Library,
    pub filter: &'a Filter,
    pub most: usize,
}

/// What the library knows without a search.
pub struct KnownPuzzles {
    pub exercises: Vec<Exercise>,
    pub unsearched: Vec<GameId>,
}

impl PuzzleSearch<'_> {
    pub fn known(&self) -> Result<KnownPuzzles, UserError> {
        let (mut collection, mut unsearched) = (Collection::new(self)?, Vec::new());
        let library = self.library;
        for id in library.ids(self.filter)? {
            match library.or_pass_over(id, stored_puzzles(library, id))? {
                Some(None) => unsearched.push(id),
                Some(Some(found)) if !found.is_empty() && !collection.is_full() => {
                    if let Some(study) = load(library, id)? {
                        collection.add(study);
                    }
                }
                _ => {}
            }
        }
        unsearched.retain(|&id| !library.has_passed_over(id));
        Ok(KnownPuzzles { exercises: collection.exercises, unsearched })
    }

    /// The stored puzzles at these games and plies, in this order.
    pub fn chosen(&self, places: &[(GameId, usize)]) -> Result<Vec<Exercise>, UserError> {
        let exercise = |&(id, ply): &(GameId, usize)| {
            let Study { record, review, puzzles, .. } = Study::load(self.library, id)?;
            let puzzle = puzzles.into_iter().flatten().find(|puzzle| puzzle.ply == ply);
            let puzzle = puzzle.ok_or_else(|| wrong_input!("puzzle-gone", id = id))?;
            Ok(Exercise::new(id, &record, review.as_ref(), puzzle))
        };
        places.iter().map(exercise).collect()
    }

    /// Goes through the games, several at once, until there are enough puzzles. `on_progress` is
    /// told how near the end is, in games.
    pub fn until_full(
        &self,
        limits: &Limits,
        mut on_progress: impl FnMut(usize),
    ) -> Result<Vec<Exercise>, UserError> {
        let (ids, mut found, mut done) =
            (self.library.ids(self.filter)?, Collection::new(self)?, 0);
        let Self { host, library, .. } = *self;
        let games = ids.iter().filter_map(|&id| load(library, id).transpose());
        let find = |study: Study, limits: &Limits| study.find_puzzles(host, limits);
        for_each_game(games, ids.len(), limits, find, |study| {
            if study.keep_if_there(library)? {
                found.add(study);
                done += 1;
                // The work ends with the games or at the limit, whichever comes first.
                on_progress(done.max(found.exercises.len() * ids.len() / self.most));
            }
            Ok::<_, UserError>(!found.is_full())
        })?;
        Ok(found.exercises)
    }

    /// Up to `games` that have not been searched.
    pub(crate) fn further(&self, games: usize) -> Result<Unsearched, UserError> {
        let unsearched = if games > 0 { self.known()?.unsearched } else { Vec::new() };
        // Games that cannot be read must not fill every search, and keep it from the others.
        let readable = unsearched
            .into_iter()
            .filter_map(|id| load(self.library, id).map(|study| study.and(Some(id))).transpose());
        let waiting = readable.take(games).collect::<Result<VecDeque<_>, _>>()?;
        Ok(Unsearched { done: 0, total: waiting.len(), waiting })
    }
}

/// Games to search one at a time, so that the first puzzles come soon, and so that the library is
/// needed only between two of them.
pub(crate) struct Unsearched {
    waiting: VecDeque<GameId>,
    pub done: usize,
    pub total: usize,
}

impl Unsearched {
    pub fn load_next(&mut self, library: &Library) -> Result<Option<Study>, UserError> {
        let ids = std::iter::from_fn(|| self.waiting.pop_front());
        ids.filter_map(|id| load(library, id).transpose()).next().transpose()
    }

    pub fn keep(&mut self, library: &Library, searched: &Study) -> Result<(), UserError> {
        self.done += usize::from(searched.keep_if_there(library)?);
        Ok(())
    }

    pub fn give_up(&mut self) {
        self.waiting.clear();
    }
}

/// `None` if the game cannot be read, or is gone.
fn load(library: &Library, id: GameId) -> Result<Option<Study>, UserError> {
    library.or_pass_over(id, Study::load(library, id))
}

/// Puzzles gathered from games: each position once, and only the misses of a filter's player.
struct Collection {
    exercises: Vec<Exercise>,
    most: usize,
    /// The games in which White's misses count, and those in which Black's do.
    games_by_side: [HashSet<GameId>; 2],
    positions: HashSet<String>,
}

impl Collection {
    fn new(&PuzzleSearch { library, filter, most, .. }: &PuzzleSearch) -> Result<Self, UserError> {
        let games_by_side = library.ids_by_side(filter)?;
        Ok(Self { exercises: Vec::new(), most, games_by_side, positions: HashSet::new() })
    }

    fn is_full(&self) -> bool {
        self.exercises.len() >= self.most
    }

    /// Takes the puzzles that are known of a game.
    fn add(&mut self, study: Study) {
        let Some(id) = study.id else { return };
        for puzzle in study.puzzles.into_iter().flatten() {
            let situation =
                || serde_json::json!([study.record.rules(), puzzle.position]).to_string();
            if !self.is_full()
                && self.games_by_side[puzzle.side.index()].contains(&id)
                && self.positions.insert(situation())
            {
                self.exercises.push(Exercise::new(
                    id,
                    &study.record,
                    study.review.as_ref(),
                    puzzle,
                ));
            }
        }
    }
}
