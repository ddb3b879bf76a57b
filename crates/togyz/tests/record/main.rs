//! Game records, from text to checked game and back.

mod bulletins;
mod forms;
mod headings;
mod limits;
mod pages;
mod playstrategy;
mod round_trip;
mod typos;

use kumalak_core::Game;
use kumalak_togyz::Togyz;
use kumalak_togyz::record::{Error, ErrorKind, Reader, Record, Transcript};

fn read(text: &str) -> Vec<Result<Transcript, Error>> {
    Reader::new(text.as_bytes()).collect()
}

#[track_caller]
fn games(text: &str) -> Vec<Record<Togyz>> {
    let check = |written: Result<Transcript, Error>| {
        let written = written.map_err(|error| error.to_string())?;
        written.check(Togyz::Standard).map_err(|error| error.to_string())
    };
    let checked: Result<_, _> = read(text).into_iter().map(check).collect();
    checked.unwrap_or_else(|error| panic!("{error}\n{text}"))
}

#[track_caller]
fn game(text: &str) -> Record<Togyz> {
    let [game] = games(text).try_into().unwrap_or_else(|all: Vec<_>| {
        panic!("{} games in\n{text}", all.len());
    });
    game
}

/// The first error, with its line.
#[track_caller]
fn refusal(text: &str) -> (u64, ErrorKind) {
    let error = read(text).into_iter().find_map(Result::err).expect("a refusal");
    (error.line, error.kind)
}

/// The main line in full notation.
fn moves(record: &Record<Togyz>) -> String {
    let history = record.history();
    let played = history.positions().iter().zip(history.moves());
    played.map(|(at, &mv)| history.game().format_move(at, mv)).collect::<Vec<_>>().join(" ")
}

/// The codes of the warnings.
fn warnings(record: &Record<Togyz>) -> Vec<String> {
    let code = |warning| serde_json::to_value(warning).unwrap()["code"].as_str().unwrap().into();
    record.warnings().iter().map(code).collect()
}

/// A whole game, which White wins on the board.
const GAME: &str = "87(10) 66(10) 89 11 76X 12 44 89(24) 13(27) 57 82(44) 14 47 48(26) 26 81(30) \
    92 45 46 71 23 78 39 14 65(53) 37 92 56 91(59) 34 67 78 12 78 81 49 45 12 23 98 79(64) 12 12 12 \
    23 87(32) 23 24(36) 23 71X 23 58 32(68) 35 82 78 45 92 51(73) 91 96 78 23 85 61(76) 91 82(80) \
    12 67 35 92(82)";

/// [`GAME`] with each move respelt, and each numbered pair laid out by `row`.
fn sheet(spell: fn(&str) -> &str, row: impl Fn(usize, &str, &str) -> String) -> String {
    let moves: Vec<&str> = GAME.split(' ').map(spell).collect();
    let rows = moves.chunks(2).zip(1..);
    rows.map(|(pair, number)| row(number, pair[0], pair.get(1).unwrap_or(&""))).collect()
}

fn in_full(mv: &str) -> &str {
    mv
}

fn two_pits(mv: &str) -> &str {
    &mv[..2]
}

fn one_pit(mv: &str) -> &str {
    &mv[..1]
}
