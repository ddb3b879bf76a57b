//! What the tools for engine work need beyond `kumalak_togyz::lab`.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use kumalak_core::{History, MAX_LISTED_MOVES, StopSignal};
use kumalak_togyz::lab::{self, LabError};
use kumalak_togyz::record::Record;
use kumalak_togyz::{Network, Togyz};

use crate::games::{AnyGame, Description, Rules, sowing_rules};
use crate::records::GameRecord;
use crate::words::UserError;

/// `docs/limits.md` has the same figure.
const MAX_OPENINGS_BYTES: u64 = 1 << 20;

impl From<LabError> for UserError {
    fn from(error: LabError) -> Self {
        Self::from_library(&error).into_failure()
    }
}

pub fn read_network(path: &Path) -> Result<Network, UserError> {
    Ok(lab::read_network(path)?)
}

/// The games that begin as the lines of a file do: pits from the start, with or without spaces.
pub fn read_openings(path: &Path, rules: Togyz) -> Result<Vec<History<Togyz>>, UserError> {
    let in_file = |error: UserError| error.at(msg!("verbatim", text = path.display().to_string()));
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MAX_OPENINGS_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|error| UserError::cannot_read(path, &error))? as u64 > MAX_OPENINGS_BYTES {
        return Err(in_file(wrong_input!("lab-openings-too-large", limit = MAX_OPENINGS_BYTES)));
    }
    let text = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n");
    let lines = (1u64..).zip(text.split(['\n', '\r'])).filter(|(_, line)| !line.trim().is_empty());
    let read = |(number, line)| {
        opening(line, rules).map_err(|error| in_file(error.at(msg!("place-line", line = number))))
    };
    let openings: Vec<_> = lines.map(read).collect::<Result<_, _>>()?;
    if openings.is_empty() { Err(in_file(wrong_input!("lab-no-openings"))) } else { Ok(openings) }
}

fn opening(line: &str, rules: Togyz) -> Result<History<Togyz>, UserError> {
    let words: Vec<&str> = line.split_whitespace().collect();
    // `76 98` might be four pits, or two moves.
    let is_clear = words.len() == 1 || words.iter().all(|word| word.len() == 1);
    if !is_clear || !words.concat().bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(wrong_input!("lab-opening-form"));
    }
    let pits = words.concat();
    let pits: Vec<&str> = (0..pits.len()).map(|at| &pits[at..=at]).collect();
    let game = crate::engine::set_up(rules, None, &pits)?;
    if game.outcome().is_some() { Err(wrong_input!("lab-opening-over")) } else { Ok(game) }
}

/// A PGN file that a match's games are added to as they end.
pub struct GameLog {
    path: PathBuf,
    file: File,
    names: [String; 2],
    pairs: u64,
}

impl GameLog {
    pub fn open(path: &Path, names: [&str; 2]) -> Result<Self, UserError> {
        let file = File::options().create(true).append(true).open(path);
        let file = file.map_err(|error| UserError::cannot_write(path, &error))?;
        Ok(Self { path: path.into(), file, names: names.map(str::to_owned), pairs: 0 })
    }

    /// The first player has White in the first game.
    pub fn add_pair(&mut self, games: [Record<Togyz>; 2]) -> Result<(), UserError> {
        self.pairs += 1;
        let mut text = String::new();
        for (white, game) in games.into_iter().enumerate() {
            let (history, tags) = (game.history(), game.tags().clone());
            let rules = Rules::all().find(|rules| sowing_rules(rules) == Some(*history.game()));
            let pits = history.moves().iter().map(|mv| mv.pit().to_string());
            let mut record = GameRecord::from_moves(
                &rules.expect("all rules are offered"),
                None,
                pits,
                tags,
                game.result(),
            )
            .map_err(|refusal| refusal.error)?;
            record.set_tag("Round", Some(&format!("{}.{}", self.pairs, white + 1)))?;
            record.set_tag("White", Some(&self.names[white]))?;
            record.set_tag("Black", Some(&self.names[1 - white]))?;
            text.extend(["\n", &record.pgn()]);
        }
        self.file
            .write_all(text.as_bytes())
            .map_err(|error| UserError::cannot_write(&self.path, &error))
    }
}

/// The rules that the user names, if any.
pub fn named_rules(game: Option<&str>, rule: Option<&str>) -> Result<Option<Togyz>, UserError> {
    if game.is_none() && rule.is_none() {
        return Ok(None);
    }
    let rules = Rules::new(game.unwrap_or(Description::usual().name), rule, None)?;
    sowing_rules(&rules).map(Some).ok_or_else(|| wrong_input!("lab-network-for-other-rules"))
}

/// The `named` rules, or else those that the networks were `trained_for`, which must all fit them.
pub fn common_rules(named: Option<Togyz>, trained_for: &[Togyz]) -> Result<Togyz, UserError> {
    let rules = named.or(trained_for.first().copied()).unwrap_or_default();
    let all_fit = trained_for.iter().all(|&other| other == rules);
    if all_fit { Ok(rules) } else { Err(wrong_input!("lab-network-for-other-rules")) }
}

/// Counts the move sequences of `depth` plies. After `stop`, the count means nothing.
pub fn perft(game: &mut AnyGame, depth: u8, stop: &StopSignal) -> Result<u64, UserError> {
    match game.history::<Togyz>() {
        Some(game) => Ok(lab::perft(*game.game(), game.position(), depth, stop).unwrap_or(0)),
        None => count_plainly(game, depth, stop),
    }
}

fn count_plainly(game: &mut AnyGame, depth: u8, stop: &StopSignal) -> Result<u64, UserError> {
    if depth == 0 || stop.is_stopped() {
        return Ok(1);
    }
    let legal = game.legal_moves();
    if legal.truncated {
        return Err(wrong_input!("lab-too-many-moves", limit = MAX_LISTED_MOVES));
    } else if depth == 1 {
        return Ok(legal.moves.len() as u64);
    }
    let mut total = 0;
    for mv in legal.moves {
        game.play(&mv)?;
        total += count_plainly(game, depth - 1, stop)?;
        game.undo();
    }
    Ok(total)
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    #[test]
    fn every_error_of_the_lab_is_worded() {
        crate::words::tests::assert_errors_are_worded(super::LabError::VARIANTS);
        crate::words::tests::assert_errors_are_worded(kumalak_togyz::FormatError::VARIANTS);
    }
}
