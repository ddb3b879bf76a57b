//! Chooses the rules by a transcript's tags, and checks it by them.

use kumalak_core::Ending;
use kumalak_togyz::Togyz;
use kumalak_togyz::record::{MAX_GAME_BYTES, Reader, Tags, Transcript};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::refusal::on_line;
use super::{GameRecord, Heading, Refusal};
use crate::games::{Description, Misfit, Rules};
use crate::words::UserError;

/// Fewer moves than this may fit Bestemshe by chance.
const PLIES_TO_SUSPECT_BESTEMSHE: usize = 4;

/// No game of less text than this grows past a limit when it is written.
const SURELY_SMALL_BYTES: usize = 8 << 10;

/// Accepts a game that is legal and that reads back. `usual_game` is the game of a record that
/// names none.
pub(super) fn check(
    transcript: Transcript,
    usual_game: Option<&Description>,
) -> Result<GameRecord, Refusal> {
    let (line, is_small) = (transcript.line(), transcript.bytes() < SURELY_SMALL_BYTES);
    let game = replay(transcript, usual_game)?;
    if !is_small {
        check_written(&game).map_err(|error| Refusal::at_line(line, error))?;
    }
    Ok(game)
}

/// Full notation, numbers and escapes make a game longer than it was read.
fn check_written(game: &GameRecord) -> Result<(), UserError> {
    // An export has an empty line after each game.
    let written = game.pgn() + "\n";
    if written.len() > MAX_GAME_BYTES {
        return Err(wrong_input!("record-written-too-large", limit = MAX_GAME_BYTES));
    }
    match Reader::new(written.as_bytes()).next() {
        Some(Err(error)) => Err(UserError::from_library(&error)),
        Some(Ok(transcript)) => Ok(replay(transcript, None).map(drop)?),
        None => Ok(()),
    }
}

/// Accepts a game that is legal.
pub(super) fn replay(
    mut transcript: Transcript,
    usual_game: Option<&Description>,
) -> Result<GameRecord, Refusal> {
    let line = transcript.line();
    let refuse = |error| Refusal::at_line(line, error);
    compose_accents(transcript.tags_mut()).map_err(refuse)?;
    if let Some(game) = usual_game.filter(|_| variant(transcript.tags()).is_none()) {
        let set = transcript.tags_mut().set("Variant", game.variant);
        set.map_err(|error| refuse(UserError::from_library(&error)))?;
    }
    let rules = rules(transcript.tags()).map_err(refuse)?;
    let checked = replay_by(rules, &transcript);
    let as_bestemshe = || {
        let record =
            variant(transcript.tags()).is_none().then(|| transcript.check(Togyz::Bestemshe));
        record?.ok().filter(|record| record.history().moves().len() >= PLIES_TO_SUSPECT_BESTEMSHE)
    };
    let mut game = match checked {
        Ok(game) => game,
        Err(_) if as_bestemshe().is_some() => return Err(refuse(wrong_input!("record-bestemshe"))),
        Err(refusal) => return Err(refusal),
    };

    let stays_in_five_pits =
        game.togyz().is_some_and(|record| record.history().moves().iter().all(|mv| mv.pit() <= 5));
    if stays_in_five_pits && as_bestemshe().is_some_and(|other| other.history().outcome().is_some())
    {
        game.warn(on_line(line, wrong_input!("record-bestemshe")));
    }
    if let Some((_, text)) = transcript.tags().iter().find(|(_, value)| has_lost_letters(value)) {
        game.warn(on_line(line, wrong_input!("record-letters-lost", text = text)));
    }
    Ok(game)
}

fn variant(tags: &Tags) -> Option<&str> {
    // Lichess and PlayStrategy call a game from a given start a variant.
    let is_default = |name: &str| {
        ["", "?", "standard", "from position"].iter().any(|d| d.eq_ignore_ascii_case(name))
    };
    tags.get("Variant").filter(|name| !is_default(name))
}

fn rules(tags: &Tags) -> Result<Rules, UserError> {
    let game = variant(tags).map_or(Ok(Description::usual()), Description::find)?;
    // In a game with no choice of ending, an `Ending` tag can only be somebody's remark.
    let ending = tags.get("Ending").filter(|text| game.ending.is_some() && !text.is_empty());
    let parse = |text: &str| {
        text.parse::<Ending>().or(Err(wrong_input!("record-unknown-ending", text = text)))
    };
    Rules::of(game, tags.get("Rule"), ending.map(parse).transpose()?)
}

/// macOS stores й as two characters, which would make one player two.
fn compose_accents(tags: &mut Tags) -> Result<(), UserError> {
    let apart = tags.iter().filter(|(_, value)| !value.is_ascii() && !is_nfc(value));
    let composed: Vec<(String, String)> =
        apart.map(|(name, value)| (name.to_owned(), value.nfc().collect())).collect();
    let set = composed.iter().try_for_each(|(name, value)| tags.set(name, value));
    set.map_err(|error| UserError::from_library(&error))
}

/// Saving Kazakh or Kyrgyz text as Windows-1251 turns its own letters into question marks.
fn has_lost_letters(text: &str) -> bool {
    let begins_cyrillic = |part: &str| part.starts_with(|first| matches!(first, 'А'..='я'));
    text.contains(char::REPLACEMENT_CHARACTER) || text.split('?').skip(1).any(begins_cyrillic)
}

fn replay_by(rules: Rules, transcript: &Transcript) -> Result<GameRecord, Refusal> {
    match rules.check(transcript) {
        Ok(record) => Ok(GameRecord::new(rules, record)),
        Err(Misfit::Typo(typo)) => {
            Err(Refusal::of_typo(Heading { rules, tags: transcript.tags().clone() }, typo))
        }
        Err(Misfit::Start(error)) => {
            Err(Refusal::at_line(transcript.line(), error.at(msg!("record-place-fen"))))
        }
    }
}
