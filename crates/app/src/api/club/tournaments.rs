//! Tournaments. Guests may read them, and join one to which they are invited.

use kumalak_core::internal::excerpt;
use serde::Deserialize;
use serde_json::json;

use super::rooms::Seating;
use super::{answer, refusal, terms};
use crate::api::answer::Document;
use crate::api::call::{Call, Caller};
use crate::api::coach::library::worded;
use crate::api::error::ApiError;
use crate::api::setup::Setup;
use crate::club::tournament::{BoardResult, Changes, System, Tournament};
use crate::club::{Name, Secret, TimeControl, papers, pasted_names};
use crate::library::Filter;
use crate::words::UserError;

/// A list, or a text as it was pasted.
#[derive(Deserialize)]
#[serde(untagged, expecting = "`players` is a list of names, or a text with a name on each line")]
enum Players {
    List(Vec<String>),
    Pasted(String),
}

impl Players {
    fn names(&self) -> Result<Vec<Name>, UserError> {
        let name = |(line, text): (usize, &str)| {
            Name::of_player(text).map_err(|error| error.at(msg!("place-line", line = line)))
        };
        match self {
            Self::List(names) => (1..).zip(names.iter().map(String::as_str)).map(name).collect(),
            Self::Pasted(text) => {
                pasted_names(text).iter().map(|(line, text)| name((*line, text))).collect()
            }
        }
    }
}

fn id(call: &Call) -> Result<i64, ApiError> {
    let unknown = |_| wrong_input!("club-no-tournament", id = excerpt(&call.subject));
    call.subject.parse().map_err(unknown).map_err(|error| refusal(call, error))
}

fn read(call: &Call, id: i64) -> Result<Tournament, ApiError> {
    call.host.library().and_then(|it| it.tournament(id)).map_err(|error| refusal(call, error))
}

fn change<T>(
    call: &Call,
    step: impl FnOnce(&mut Tournament) -> Result<T, UserError>,
) -> Result<(Tournament, T), ApiError> {
    let (id, library) = (id(call)?, call.host.library());
    let changed = library.and_then(|it| it.write_club(|ledger| ledger.change_tournament(id, step)));
    changed.map_err(|error| refusal(call, error))
}

/// Takes a step of the owner's, which may end some live games, and answers with the tournament.
fn direct(
    call: &Call,
    step: impl FnOnce(&mut Tournament) -> Result<(), UserError>,
) -> Result<Document, ApiError> {
    let (tournament, ()) = change(call, step)?;
    tell_hall(call, tournament.id);
    answer(call, tournament.view(true))
}

/// The change is stored. A game that cannot be ended now goes on, and its result is not counted.
fn tell_hall(call: &Call, id: i64) {
    call.hall.iter().for_each(|hall| drop(hall.heed(id)));
}

pub fn create(call: &Call) -> Result<Document, ApiError> {
    #[derive(Deserialize)]
    struct NewTournament {
        #[serde(flatten)]
        setup: Setup,
        #[serde(flatten)]
        settings: Changes,
        system: System,
        clock: Option<TimeControl>,
        players: Option<Players>,
    }
    let NewTournament { setup, settings, system, clock, players } = call.sent()?;
    let mut tournament =
        Tournament::new(system, terms(&setup, clock)?, call.host.today(), settings)?;
    tournament.enter(players.map(|it| it.names()).transpose()?.unwrap_or_default())?;
    let id = call.lasting_library()?.write_club(|ledger| ledger.add_tournament(&tournament));
    answer(call, id.map(|id| json!({ "id": id })))
}

pub fn list(call: &Call) -> Result<Document, ApiError> {
    let all = call.host.library().and_then(|library| library.tournaments());
    let (mut headings, mut troubles) = (Vec::new(), Vec::new());
    for tournament in all.map_err(|error| refusal(call, error))? {
        match tournament.and_then(|tournament| tournament.heading()) {
            Ok(heading) => headings.push(heading),
            Err(error) => troubles.push(error),
        }
    }
    Document::json(&json!({ "tournaments": headings, "troubles": worded(&troubles, call) }))
}

pub fn get(call: &Call) -> Result<Document, ApiError> {
    #[derive(Deserialize)]
    struct Known {
        revision: Option<i64>,
    }
    let (id, Known { revision }) = (id(call)?, call.params()?);
    let stored = || call.host.library().and_then(|library| library.tournament_revision(id));
    if revision.is_some() && stored() == Ok(revision) {
        return Document::json(&json!({ "unchanged": true }));
    }
    answer(call, read(call, id)?.view(call.caller == Caller::Owner))
}

pub fn pair(call: &Call) -> Result<Document, ApiError> {
    #[derive(Default, Deserialize)]
    struct Pairing {
        round: Option<usize>,
        #[serde(default)]
        postpone: bool,
    }
    let sent: Option<Pairing> = if call.body.is_empty() { None } else { call.sent()? };
    let Pairing { round, postpone } = sent.unwrap_or_default();
    let (tournament, index) = change(call, |tournament| {
        // To ask again for a round that is named is no error.
        let next = tournament.rounds_paired() + 1;
        if round.is_none_or(|round| round == next) {
            tournament.pair(postpone)?;
        }
        tournament.round_index(round.unwrap_or(next))
    })?;
    tell_hall(call, tournament.id);
    Document::json(&tournament.round_view(index))
}

pub fn unpair(call: &Call) -> Result<Document, ApiError> {
    #[derive(Deserialize)]
    struct Latest {
        round: usize,
    }
    let Latest { round } = call.sent()?;
    direct(call, |tournament| tournament.unpair(round))
}

pub fn result(call: &Call) -> Result<Document, ApiError> {
    #[derive(Deserialize)]
    struct Report {
        round: usize,
        board: usize,
        result: BoardResult,
    }
    let Report { round, board, result } = call.sent()?;
    direct(call, |tournament| tournament.set_result(round, board, result))
}

pub fn settings(call: &Call) -> Result<Document, ApiError> {
    let changes = call.sent()?;
    direct(call, |tournament| tournament.change(changes))
}

pub fn enter(call: &Call) -> Result<Document, ApiError> {
    #[derive(Deserialize)]
    struct Entries {
        players: Players,
    }
    let names = call.sent::<Entries>()?.players.names()?;
    direct(call, |tournament| tournament.enter(names))
}

pub fn player(call: &Call) -> Result<Document, ApiError> {
    #[derive(Deserialize)]
    struct Edit {
        name: String,
        rename: Option<String>,
        withdrawn: Option<bool>,
        #[serde(default)]
        release: bool,
        #[serde(default)]
        remove: bool,
    }
    let Edit { name, rename, withdrawn, release, remove } = call.sent()?;
    direct(call, |tournament| {
        let player = tournament.find(&name)?;
        if let Some(name) = rename {
            tournament.rename(player, Name::of_player(&name)?)?;
        }
        if let Some(withdrawn) = withdrawn {
            tournament.set_withdrawn(player, withdrawn)?;
        }
        if release {
            tournament.set_secret(player, None);
        }
        if remove { tournament.remove(player) } else { Ok(()) }
    })
}

pub fn remove(call: &Call) -> Result<Document, ApiError> {
    let id = id(call)?;
    let changed = call.library()?.write_club(|ledger| ledger.remove_tournament(id))?;
    tell_hall(call, id);
    Document::json(&json!({ "changed": changed }))
}

pub fn join(call: &Call) -> Result<Document, ApiError> {
    #[derive(Deserialize)]
    struct Joining {
        invitation: String,
        name: String,
        seat: Option<String>,
    }
    let Joining { invitation, name, seat } = call.sent()?;
    let (name, seat) = (Name::of_player(&name)?, Secret::given_or_new(seat)?);
    let (tournament, player) = change(call, |it| it.join(&invitation, name, seat.clone()))?;
    Document::json(&json!({ "name": tournament.name_of(player), "seat": seat }))
}

#[derive(Deserialize)]
struct Seated {
    seat: String,
}

pub fn card(call: &Call) -> Result<Document, ApiError> {
    let (tournament, Seated { seat }) = (read(call, id(call)?)?, call.params()?);
    answer(call, tournament.holder(&seat).and_then(|player| tournament.card(player)))
}

pub fn sit(call: &Call) -> Result<Document, ApiError> {
    let Seated { seat } = call.sent()?;
    let seated = call.hall()?.sit(id(call)?, &seat, call.caller);
    answer(call, seated.map(|(room, side, seat)| Seating { room, side, seat }))
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Paper {
    Pairings,
    ScoreSheets,
    CrossTable,
}

/// The tournament is named in the query, since a static host has one file for the address.
pub fn print(call: &Call) -> Result<Document, ApiError> {
    #[derive(Deserialize)]
    struct Order {
        id: i64,
        paper: Paper,
        round: Option<usize>,
    }
    let Order { id, paper, round } = call.params()?;
    let (tournament, words) = (read(call, id)?, call.words());
    let round = tournament.round_index(round.unwrap_or(tournament.rounds_paired().max(1)));
    Ok(Document::printable(match paper {
        Paper::Pairings => papers::pairings(&tournament, round?, words),
        Paper::ScoreSheets => papers::score_sheets(&tournament, round?, words),
        Paper::CrossTable => papers::cross_table(&tournament, words),
    }?))
}

const CSV: &str = "text/csv; charset=utf-8";

pub fn standings_csv(call: &Call) -> Result<Document, ApiError> {
    let bytes = papers::standings_csv(&read(call, id(call)?)?, call.words());
    let headers = &[("content-disposition", "attachment; filename=\"standings.csv\"")];
    Ok(Document { content_type: CSV, headers, bytes })
}

pub fn results_csv(call: &Call) -> Result<Document, ApiError> {
    let bytes = papers::results_csv(&read(call, id(call)?)?, call.words());
    let headers = &[("content-disposition", "attachment; filename=\"results.csv\"")];
    Ok(Document { content_type: CSV, headers, bytes })
}

/// The moves come from the library, with the owner's notes on them.
pub fn pgn(call: &Call) -> Result<Document, ApiError> {
    let tournament = read(call, id(call)?)?;
    let filter = Filter { text: Some(tournament.uid.clone()), ..Filter::default() };
    let bytes = papers::pgn(&tournament, call.library()?.records(&filter)?)?.into();
    let headers = &[("content-disposition", "attachment; filename=\"tournament.pgn\"")];
    Ok(Document { content_type: "application/x-chess-pgn; charset=utf-8", headers, bytes })
}
