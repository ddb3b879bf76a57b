//! Games whose later moves are missing: refused by name, or on request kept as far as they go.

use kumalak_core::internal::excerpt;

use crate::Togyz;
use crate::record::transcript::Item;
use crate::record::{CheckError, Error, ErrorKind, Transcript, WarningKind, vocabulary};

/// Why a transcript stops before its game did.
#[derive(Debug)]
pub(super) struct Cut {
    pub(super) cause: Error,
    /// Whether the moves so far have a typo, which is then the first thing to tell.
    pub(super) follows_typo: bool,
}

pub(super) fn settle(
    mut transcript: Transcript,
    cut: Option<Cut>,
    accepts_partial: bool,
) -> Result<Transcript, Error> {
    let cut = cut.or_else(|| cut_at_skipped_numbers(&mut transcript, accepts_partial));
    let Some(Cut { cause, follows_typo }) = cut else { return Ok(transcript) };
    let plies = transcript.moves_of_line(0).count();
    if !(follows_typo || accepts_partial && plies > 0) {
        let name = |side| transcript.tags.get(side).map(excerpt);
        let players = name("White").zip(name("Black")).map(<[String; 2]>::from).map(Box::new);
        return Err(Error { players, can_be_cut: plies > 0, ..cause });
    }
    let tagged = transcript.tags.set("Termination", "incomplete record");
    tagged.map_err(|kind| kind.at(transcript.line))?;
    let warning = WarningKind::RecordKeptInPart { last: plies.div_ceil(2) };
    transcript.warnings.push(warning.at(cause.line));
    Ok(transcript)
}

/// Where the numbers leap and the moves then stop fitting, no move is miswritten: some are missing.
fn cut_at_skipped_numbers(transcript: &mut Transcript, accepts_partial: bool) -> Option<Cut> {
    let (at, plies, next) = leap(transcript)?;
    let rules = match transcript.tags.get("Variant") {
        Some(name) if vocabulary::mentions_bestemshe(name) => Togyz::Bestemshe,
        Some(name) if !vocabulary::is_sowing_game(name) => return None,
        _ if transcript.tags.get("Rule").is_some() => return None,
        _ => Togyz::Standard,
    };
    let Err(CheckError::Typo(typo)) = transcript.check(rules) else { return None };
    // One pair that was left out can often be worked out.
    let is_mendable = !accepts_partial && !typo.corrections.is_empty();
    if typo.in_variation || typo.ply < plies || is_mendable && next == plies as u32 / 2 + 2 {
        return None;
    }
    let kind = ErrorKind::RecordMovesMissing { first: plies as u32 / 2 + 1, next };
    let cause = kind.at(transcript.tokens[at].line);
    transcript.tokens.truncate(at);
    Some(Cut { cause, follows_typo: false })
}

/// The first number of the main line that is too high, and that the next goes on from: its token,
/// the plies before it, and its value.
fn leap(transcript: &Transcript) -> Option<(usize, usize, u32)> {
    let (mut depth, mut plies, mut leap) = (0, 0, None);
    for (at, token) in transcript.tokens.iter().enumerate() {
        match (&token.item, leap) {
            (Item::Open, _) => depth += 1,
            (Item::Close, _) => depth -= 1,
            (_, _) if depth > 0 => {}
            (Item::Move(_), _) => plies += 1,
            (&Item::Number { value, black: false }, Some((_, _, high))) if value != high => {
                return leap.filter(|_| value > high);
            }
            (&Item::Number { value, black: false }, None) if value as usize > plies / 2 + 1 => {
                leap = Some((at, plies, value)).filter(|_| plies % 2 == 0);
                leap.filter(|_| transcript.tags.get("FEN").is_none())?;
            }
            _ => {}
        }
    }
    leap
}
