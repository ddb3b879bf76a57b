//! The reviews of many games.

use kumalak_core::Limits;
use kumalak_togyz::review::Review;

use super::batch::for_each_game;
use super::study::{Study, stored_review};
use crate::Host;
use crate::library::{Entry, Filter, GameId, Library};
use crate::records::GameRecord;
use crate::words::UserError;

/// Games to review. It is counted before the work begins, so that progress can be shown.
pub struct Reviews<'a> {
    games: Box<dyn Iterator<Item = Result<Study, UserError>> + 'a>,
    pub count: usize,
    library: Option<&'a Library>,
    /// The games that need a search.
    unreviewed: usize,
    /// Their plies.
    pub plies: u64,
}

impl<'a> Reviews<'a> {
    pub fn of_records(records: Vec<GameRecord>) -> Self {
        let plies = records.iter().map(|record| record.moves().len() as u64).sum();
        let games = Box::new(records.into_iter().map(|record| Ok(Study::new(None, record))));
        Self { count: games.len(), unreviewed: games.len(), games, library: None, plies }
    }

    /// The games of the library. A stored review serves, unless they are to be reviewed `again`.
    /// Games that cannot be read, or are removed meanwhile, are passed over.
    pub fn of_library(
        library: &'a Library,
        filter: &Filter,
        again: bool,
    ) -> Result<Self, UserError> {
        let entries = library.list(filter, 0, u32::MAX)?;
        let (mut unreviewed, mut plies) = (0, 0);
        for entry in &entries {
            let stored = || library.or_pass_over(entry.id, stored_review(library, entry.id));
            if again || matches!(stored()?, Some(None)) {
                (unreviewed, plies) = (unreviewed + 1, plies + u64::from(entry.plies));
            }
        }
        let count = entries.len();
        let games = entries.into_iter().filter_map(move |Entry { id, .. }| {
            let study = match again {
                true => library.get(id).map(|record| Study::new(Some(id), record)),
                false => Study::load(library, id),
            };
            library.or_pass_over(id, study).transpose()
        });
        Ok(Self { games: Box::new(games), count, library: Some(library), unreviewed, plies })
    }

    /// Hands each review to `deliver`, in order, once it is stored. `limits` is for one move, and
    /// `on_ply` hears of each that is judged.
    pub fn run<E: From<UserError>>(
        self,
        host: &Host,
        limits: &Limits,
        on_ply: impl Fn() + Sync,
        mut deliver: impl FnMut(Option<GameId>, &GameRecord, &Review) -> Result<(), E>,
    ) -> Result<(), E> {
        let review = |mut study: Study, limits: &Limits| {
            study.review(host, limits, &mut |_, _| on_ply()).map(|review| (study, review))
        };
        for_each_game(self.games, self.unreviewed, limits, review, |(study, review)| {
            if self.library.map_or(Ok(true), |library| study.keep_if_there(library))? {
                deliver(study.id, &study.record, &review)?;
            }
            Ok(true)
        })
    }
}
