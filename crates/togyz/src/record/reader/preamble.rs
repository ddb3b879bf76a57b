//! Makes tags of the prose above a game.

use kumalak_core::GameResult;
use kumalak_core::internal::excerpt;

use super::heading::{Meaning, Prose};
use crate::record::transcript::{Item, Token};
use crate::record::{Error, Tags, Transcript, WarningKind, vocabulary};

/// What a bulletin says once, above its first game, and means for them all.
const SHARED_TAGS: [&str; 5] = ["Event", "Site", "Date", "Round", "Variant"];
/// More lines than this are an introduction, not a title.
const MOST_TITLE_LINES: usize = 3;

/// Adds the tags that the transcript lacks, keeps the other prose as its opening comment, and gives
/// the heading's result.
pub(super) fn apply(
    heading: &[Prose],
    transcript: &mut Transcript,
    inherited: &mut Tags,
) -> Result<Option<GameResult>, Error> {
    let is_tagged = !transcript.tags.is_empty();
    let players = choose_players(heading).filter(|_| transcript.tags.get("White").is_none());
    let (mut tags, mut titles, mut comments) = (Vec::new(), Vec::new(), Vec::new());
    for (at, prose) in heading.iter().enumerate() {
        if prose.hides_moves {
            let warning = WarningKind::RecordMovesInText { text: excerpt(&prose.text) };
            transcript.warnings.push(warning.at(prose.line));
        }
        let is_title = !is_tagged && players.is_none_or(|(chosen, _)| at < chosen);
        match &prose.meaning {
            Meaning::Players { white, black, .. } if players.is_some_and(|(i, _)| i == at) => {
                tags.extend([("White", white.clone()), ("Black", black.clone())]);
                if players.is_some_and(|(_, sure)| !sure) {
                    let (white, black) = (excerpt(white), excerpt(black));
                    let warning = WarningKind::RecordPlayersGuessed { white, black };
                    transcript.warnings.push(warning.at(prose.line));
                }
            }
            Meaning::Labels(labels) => tags.extend(labels.iter().cloned()),
            Meaning::Players { .. } | Meaning::Title
                if is_title && titles.len() < MOST_TITLE_LINES =>
            {
                titles.push(prose.text.as_str());
            }
            _ => comments.push(Token { line: prose.line, item: Item::Comment(prose.text.clone()) }),
        }
    }
    if !titles.is_empty() {
        let title = titles.join(", ");
        let variant = vocabulary::mentions_bestemshe(&title).then(|| "Bestemshe".to_owned());
        tags.extend(variant.map(|variant| ("Variant", variant)));
        let has_event = tags.iter().any(|(name, _)| *name == "Event");
        tags.insert(0, (if has_event { "Title" } else { "Event" }, title));
    }
    if is_tagged || tags.iter().any(|(name, _)| *name == "Event") {
        *inherited = Tags::default();
    }
    let line = transcript.line;
    if !is_tagged {
        for (name, value) in tags.iter().filter(|(name, _)| SHARED_TAGS.contains(name)) {
            inherited.set(name, value).map_err(|kind| kind.at(line))?;
        }
        transcript.tags = inherited.clone();
    }
    for (name, value) in tags {
        if transcript.tags.get(name).is_none() && !value.is_empty() {
            transcript.tags.set(name, &value).map_err(|kind| kind.at(line))?;
        }
    }
    transcript.tokens.splice(0..0, comments);
    Ok(heading.iter().rev().find_map(|prose| prose.result))
}

/// Which line names the players, and whether that is beyond doubt. It is the one nearest the moves.
fn choose_players(heading: &[Prose]) -> Option<(usize, bool)> {
    let is_labelled =
        |prose: &Prose| prose.names_players() && matches!(prose.meaning, Meaning::Labels(_));
    if heading.iter().any(is_labelled) {
        return None;
    }
    let pairs = |wanted: bool| {
        heading.iter().enumerate().rev().filter_map(move |(at, prose)| match prose.meaning {
            Meaning::Players { sure, .. } if sure == wanted => Some(at),
            _ => None,
        })
    };
    let sure = pairs(true).next().map(|at| (at, pairs(true).count() == 1));
    sure.or_else(|| pairs(false).next().map(|at| (at, false)))
}
