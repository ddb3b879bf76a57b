//! What tells a game from its duplicates. It is stored, so it must not change.

use sha2::{Digest, Sha256};

use crate::records::GameRecord;

pub(super) type Print = [u8; 16];

/// The tags that say nothing, which the first release took into a print like any others.
const PLACEHOLDERS: [(&str, &[&str]); 6] = [
    ("Black", &["?"]),
    ("Date", &["????.??.??", "?"]),
    ("Event", &["?"]),
    ("Round", &["?"]),
    ("Site", &["?"]),
    ("White", &["?"]),
];

/// The print is the same for games with the same tags in any order, rules, start, main line and
/// result. The others are those that the game had if it was stored with placeholders.
pub(super) fn of(game: &GameRecord, moves: &[String]) -> (Print, Vec<Print>) {
    let rules = game.rules();
    let play = [
        rules.game().name,
        rules.rule().unwrap_or_default(),
        rules.ending().map(<&str>::from).unwrap_or_default(),
        &game.start(),
        &moves.join(" "),
        game.result().into(),
    ];
    let with = |hash: &Sha256, fields: &[&str]| {
        fields.iter().fold(hash.clone(), |hash, field| hash.chain_update(field).chain_update("\n"))
    };
    let lacking = PLACEHOLDERS.iter().filter(|(name, _)| game.tags().get(name).is_none());
    let mut tags: Vec<_> = game.descriptive_tags().map(|(name, value)| (name, Ok(value))).collect();
    tags.extend(lacking.map(|&(name, values)| (name, Err(values))));
    tags.sort_unstable();

    let mut hashes = vec![with(&Sha256::new(), &play)];
    for (name, value) in tags {
        match value {
            Ok(value) => hashes.iter_mut().for_each(|hash| *hash = with(hash, &[name, value])),
            Err(placeholders) => {
                let filled =
                    |hash| placeholders.iter().map(move |value| with(hash, &[name, value]));
                hashes.extend(hashes.iter().flat_map(filled).collect::<Vec<_>>());
            }
        }
    }
    let print = |hash: Sha256| *hash.finalize().first_chunk().expect("SHA-256 has 32 bytes");
    (print(hashes.swap_remove(0)), hashes.into_iter().map(print).collect())
}
