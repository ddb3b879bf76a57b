//! One player's habits, from the reviews of their games.

mod advice;
mod book;
mod faults;
mod print;

use std::collections::BTreeSet;

use kumalak_core::{GameResult, Side};
use serde::Serialize;

use self::advice::Advice;
use self::book::{Departure, Departures};
use self::faults::{FaultCounts, Faults, Repeated};
use super::Study;
use super::story::{known, player};
use crate::Host;
use crate::library::{Filter, GameId, Library, Period};
use crate::words::{Localiser, UserError};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerReport {
    pub player: String,
    /// The reviewed games, on which all the figures but the book's rest.
    pub games: usize,
    /// The games that have no review yet, the latest first.
    pub unreviewed: Vec<GameId>,
    /// The older games that were left out.
    pub left_out: usize,
    /// The mean of the games' accuracies.
    pub accuracy: Option<f64>,
    /// By date, the oldest first.
    pub history: Vec<PlayedGameLine>,
    pub faults: FaultCounts,
    /// The most frequent first.
    pub repeated: Vec<Repeated>,
    /// The moves by which the player left the opening book, the most frequent first.
    pub book: Vec<Departure>,
    pub practice: Vec<Advice>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayedGameLine {
    pub id: GameId,
    pub date: Option<String>,
    #[cfg_attr(test, ts(type = "Side"))]
    pub side: Side,
    pub opponent: Option<String>,
    #[cfg_attr(test, ts(type = "GameResult"))]
    pub result: GameResult,
    pub accuracy: f64,
}

impl PlayerReport {
    /// Of the `most` games added last among those that `filter` takes, which names the player.
    pub fn new(
        host: &Host,
        library: &Library,
        filter: &Filter,
        most: usize,
        words: Localiser,
    ) -> Result<Self, UserError> {
        let name = filter.player.clone().ok_or_else(|| wrong_input!("report-needs-player"))?;
        let filter = Filter { newest_first: true, ..filter.clone() };
        let (ids, by_side) = (library.ids(&filter)?, library.ids_by_side(&filter)?);
        if ids.is_empty() {
            return Err(wrong_input!("report-no-games", name = name));
        }
        let (mut faults, mut book) = (Faults::default(), Departures::default());
        let (mut history, mut unreviewed) = (Vec::new(), Vec::new());
        for &id in ids.iter().take(most) {
            let Some(study) = library.or_pass_over(id, Study::load(library, id))? else { continue };
            let Study { record, review, .. } = &study;
            let had = |side: &Side| by_side[side.index()].contains(&id);
            for side in [Side::White, Side::Black].into_iter().filter(had) {
                book.add(id, record, side, words);
                let Some(review) = review else { continue };
                faults.add(id, record, review, side);
                history.extend(review.accuracy.of(side).map(|accuracy| PlayedGameLine {
                    id,
                    date: known(record.tags(), "Date"),
                    side,
                    opponent: player(record.tags(), !side),
                    result: record.result(),
                    accuracy,
                }));
            }
            if review.is_none() && !record.moves().is_empty() {
                unreviewed.push(id);
            }
        }
        let day = |date: &str| date.parse::<Period>().ok().map(Period::first_day);
        history.sort_by_key(|game| (game.date.as_deref().and_then(day), game.id));
        let total: f64 = history.iter().map(|game| game.accuracy).sum();
        let accuracy = (10.0 * total / history.len() as f64).round() / 10.0;
        Ok(Self {
            games: history.iter().map(|game| game.id).collect::<BTreeSet<_>>().len(),
            unreviewed,
            left_out: ids.len().saturating_sub(most),
            accuracy: (!history.is_empty()).then_some(accuracy),
            history,
            practice: advice::advise(&faults, &name, words),
            repeated: faults.repeated(host, words),
            faults: faults.counts,
            book: book.commonest(),
            player: name,
        })
    }
}
