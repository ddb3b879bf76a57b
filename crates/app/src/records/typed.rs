//! Moves that are typed or pasted onto a board, in any form that a file may have.

use kumalak_core::GameResult;
use kumalak_togyz::record::{Edit, Reader, Tags};

use super::{GameRecord, Hints, Refusal, checking, read_with};
use crate::games::AnyGame;

type Checked = Result<GameRecord, Refusal>;

/// The game that `text` makes: its moves after those `played`, or else its moves from the start.
pub fn read(opening: &AnyGame, played: &[String], text: &str) -> Checked {
    let (rules, start) = (opening.rules(), opening.start());
    let bare = |more: &str| {
        let moves = played.iter().map(String::as_str).chain(more.split_whitespace());
        GameRecord::from_moves(rules, Some(&start), moves, Tags::default(), GameResult::Unfinished)
    };
    // In a record, the `1` of `1 3-4 6` would count the moves.
    if let Some(game) = bare(text).ok().filter(|game| game.warnings().is_empty()) {
        return Ok(game);
    }
    let hints = Hints { game: Some(rules.game()), ..Hints::default() };
    let mut games = read_with(text.as_bytes(), hints);
    let whole = games.next().unwrap_or_else(|| Err(wrong_input!("record-no-game").into()));
    if games.next().is_some() {
        return Err(wrong_input!("record-several-games").into());
    }
    let is_of_this_board = match &whole {
        Ok(game) => game.rules() == rules && game.start() == start,
        Err(Refusal { typo: Some(typo), heading: Some(heading), .. }) => {
            heading.rules == *rules && typo.start == start
        }
        Err(_) => false,
    };
    if is_of_this_board && played.is_empty() {
        return whole;
    }
    let further = after(&bare("")?, played, text);
    match whole {
        Ok(game) if !is_of_this_board && further.is_err() && game.tags().get("FEN").is_some() => {
            Err(wrong_input!("record-of-other-board").into())
        }
        _ if is_of_this_board && reach(&whole, 0) > reach(&further, played.len()) => whole,
        _ => further,
    }
}

/// How many of the text's moves fit, if it is played after `before` others.
fn reach(game: &Checked, before: usize) -> usize {
    match game {
        Ok(_) => usize::MAX,
        Err(refusal) => refusal.typo.as_ref().map_or(0, |typo| typo.ply.saturating_sub(before)),
    }
}

/// Reads `text` as the moves that follow `played` in `game`.
fn after(game: &GameRecord, played: &[String], text: &str) -> Checked {
    // With a start of its own, a record may begin at any number.
    let start = game.start();
    let rules = game.tags().iter().filter(|(name, _)| *name != "FEN").chain([("FEN", &*start)]);
    let tags: String = rules.map(|(name, value)| format!("[{name} \"{value}\"] ")).collect();
    // On the same line, so that messages count the lines as typed.
    let text = tags + text;
    let mut transcript = super::first_of(Reader::new(text.as_bytes()))?;
    if !played.is_empty() {
        let edit = Edit { index: 0, remove: 0, insert: played.to_vec() };
        transcript.edit(&edit).map_err(|_| wrong_input!("record-no-game"))?;
    }
    checking::check(transcript, None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Rules;

    /// The moves, or the error's code and the moves before its typo.
    fn typed(game: &str, played: &str, text: &str) -> String {
        let opening = Rules::new(game, None, None).unwrap().start(None).unwrap();
        let played = Vec::from_iter(played.split_whitespace().map(String::from));
        match read(&opening, &played, text) {
            Ok(game) => format!("{} {}", game.moves().join(" "), game.result()),
            Err(Refusal { typo: Some(typo), .. }) => {
                format!("{} | {} {}", typo.played.join(" "), typo.move_number, typo.side)
            }
            Err(refusal) => refusal.error.code().to_owned(),
        }
    }

    #[test]
    fn text_goes_on_from_the_board_or_begins_again() {
        for (game, played, text, expected) in [
            ("togyz", "", "Ann - Bob\n1. 87 66 {good} 0-1", "87(10) 66(10) 0-1"),
            ("togyz", "87", "6 8", "87(10) 66(10) 89 *"),
            ("togyz", "87 66 89", "2... 11 3. 76х 1 - 0", "87(10) 66(10) 89 11 76X 1-0"),
            ("togyz", "87 66", "1. 76 98 2. 66", "76(10) 98 66 *"),
            ("togyz", "87 66", "2. 89 12 3. 76X", "87(10) 66(10) 89 | 2 black"),
            ("togyz", "", "1. 87 1-0 1. 76 0-1", "record-several-games"),
            ("togyz", "", "[FEN \"8,1S/1S,8 80 80 S 1\"] 1. 12", "record-of-other-board"),
            ("bestemshe", "32", "1... 43 2. 11", "32(6) 43(2) 11 *"),
            ("kayles", "", "1 3-4 6", "1 3-4 6 *"),
            ("kayles", "1", "1... 3-4 2. 3", "1 3-4 | 2 white"),
        ] {
            assert_eq!(typed(game, played, text), expected, "{text}");
        }
    }
}
