//! What the tools for engine work need beyond `kumalak_togyz::lab`.

use std::path::Path;

use kumalak_core::{MAX_LISTED_MOVES, StopSignal};
use kumalak_togyz::lab::{self, LabError};
use kumalak_togyz::{Network, Togyz};

use crate::games::{AnyGame, Description, Rules, sowing_rules};
use crate::words::UserError;

impl From<LabError> for UserError {
    fn from(error: LabError) -> Self {
        Self::from_library(&error).into_failure()
    }
}

pub fn read_network(path: &Path) -> Result<Network, UserError> {
    Ok(lab::read_network(path)?)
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
