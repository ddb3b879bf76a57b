//! Files of game records, in any form and encoding.

use std::fs;

use kumalak_app::records::{self, GameRecord, Hints, Refusal};

use super::{Target, check_wording};

pub(super) const TARGET: Target = Target { name: "records", seeds, run };

fn seeds() -> Vec<Vec<u8>> {
    let data = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data");
    let folder = |name| fs::read_dir(format!("{data}/{name}")).expect("the samples are there");
    let forms = folder("forms").chain(folder("faults")).flatten();
    let mut seeds: Vec<Vec<u8>> = (forms.filter(|form| form.file_name() != "expected.json"))
        .flat_map(|form| fs::read(form.path()))
        .collect();
    seeds.sort();
    let saved = fs::read(format!("{data}/formats/saved-games-1.pgn")).expect("as above");
    seeds.extend(records::read(&saved[..]).flatten().flat_map(|game| serde_json::to_vec(&game)));
    seeds.push(saved);
    seeds
}

fn run(input: &[u8]) -> bool {
    let hints = Hints { partial: input.len() % 2 == 1, ..Hints::default() };
    let games = records::read_with(input, hints)
        .map(|game| game.inspect(check_game).map_err(check_refusal));
    games.filter(Result::is_err).count() == 0
}

/// What was read is written as PGN and as JSON, and both read back the same.
fn check_game(game: &GameRecord) {
    game.warnings().iter().for_each(check_wording);
    let pgn = game.pgn();
    let reread = records::from_pgn(&pgn).unwrap_or_else(|error| panic!("{pgn}\n{error:?}"));
    assert_eq!(reread.pgn(), pgn);
    assert!(!pgn.contains("\n%"), "{pgn}");

    let json = serde_json::to_string(game).expect("a record serialises");
    let reread = records::read(json.as_bytes()).next().expect("a text gives a game or an error");
    let reread = reread.unwrap_or_else(|error| panic!("{json}\n{error:?}"));
    assert_eq!((reread.moves(), reread.result()), (game.moves(), game.result()), "{json}");
}

/// A typo's corrections can be applied to its draft.
fn check_refusal(refusal: Refusal) {
    check_wording(&refusal.error);
    let Some(typo) = refusal.typo else { return };
    for correction in typo.corrections.iter().take(1) {
        match records::mend(&typo.draft, &correction.edit) {
            Ok(game) => check_game(&game),
            Err(next) => check_wording(&next.error),
        }
    }
}
