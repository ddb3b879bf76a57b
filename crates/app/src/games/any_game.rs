use kumalak_core::internal::excerpt;
use kumalak_core::{Game, GameResult, History, MAX_LISTED_MOVES, MoveNumber, Outcome, Side};

use super::erased::AnyHistory;
use super::{Board, Family, MoveView, Reading, Rules};
use crate::words::{Message, UserError};

/// The text of all the positions that a list of moves leads through. A game keeps each of them.
const MAX_POSITIONS_BYTES: usize = 32 << 20;

/// A game in progress, of any kind. Positions and moves are texts in the game's notation.
#[derive(Debug)]
pub struct AnyGame {
    rules: Rules,
    pub(super) history: Box<dyn AnyHistory>,
}

/// Moves, cut at [`MAX_LISTED_MOVES`].
#[derive(Clone, Debug, PartialEq)]
pub struct MoveList<T> {
    pub moves: Vec<T>,
    pub truncated: bool,
}

impl<T> FromIterator<T> for MoveList<T> {
    fn from_iter<I: IntoIterator<Item = T>>(moves: I) -> Self {
        let mut rest = moves.into_iter().fuse();
        let moves = rest.by_ref().take(MAX_LISTED_MOVES).collect();
        Self { moves, truncated: rest.next().is_some() }
    }
}

impl AnyGame {
    pub(super) fn new(rules: Rules, history: Box<dyn AnyHistory>) -> Self {
        Self { rules, history }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The game with its own types, if it is a game of `G`.
    pub fn history<G: Game>(&self) -> Option<&History<G>> {
        (&*self.history as &dyn std::any::Any).downcast_ref()
    }

    /// The position that the game began from.
    pub fn start(&self) -> String {
        self.history.position_at(0)
    }

    /// Whether the game began from the usual start.
    pub fn has_usual_start(&self) -> bool {
        self.history.has_usual_start()
    }

    /// Checks that a new game's start has a move to make, and is as the rules ask.
    pub fn check_start(&self) -> Result<(), UserError> {
        self.history.check_start()
    }

    /// The number and the side of the game's first move.
    pub fn first_move(&self) -> MoveNumber {
        self.history.first_move()
    }

    /// Where the rules, or the start, rest on our reading of a source.
    pub fn readings(&self) -> Vec<Reading> {
        self.history.readings()
    }

    /// The position reached.
    pub fn position(&self) -> String {
        self.history.position_at(self.plies())
    }

    pub fn board(&self) -> Board {
        self.history.board()
    }

    /// How many moves have been played.
    pub fn plies(&self) -> usize {
        self.history.plies()
    }

    /// The moves played, in full notation.
    pub fn played(&self) -> Vec<String> {
        (0..self.plies()).map(|ply| self.history.move_at(ply)).collect()
    }

    pub fn last_move(&self) -> Option<MoveView> {
        self.history.last_move()
    }

    /// None once the game is over, by repetition too.
    pub fn legal_moves(&self) -> MoveList<String> {
        self.history.legal_moves().collect()
    }

    /// [`legal_moves`](Self::legal_moves) with what each does.
    pub fn legal_move_views(&self) -> MoveList<MoveView> {
        self.history.legal_move_views().collect()
    }

    /// In a take-away game, White is whoever moves at the start.
    pub fn mover(&self) -> Side {
        self.history.mover()
    }

    /// The stones or counters still on the board.
    pub fn counters(&self) -> u128 {
        self.history.counters()
    }

    /// How the game ended for the mover, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.history.outcome()
    }

    pub fn result(&self) -> GameResult {
        self.outcome().map_or(GameResult::Unfinished, |end| GameResult::new(self.mover(), end))
    }

    /// Whether the game ended on the board, rather than by repetition or not at all.
    pub fn is_over_on_board(&self) -> bool {
        self.history.is_over_on_board()
    }

    /// What people call a side in this game.
    pub fn side_name(&self, side: Side) -> Message {
        self.rules.game().side_name(side)
    }

    /// Whose move it is, or how the game ended.
    pub fn status(&self) -> Message {
        let who = |side| self.rules.game().side(side);
        match self.outcome() {
            None => msg!("status-to-move", side = who(self.mover())),
            Some(Outcome::Win) => msg!("status-won", side = who(self.mover())),
            Some(Outcome::Loss) => msg!("status-won", side = who(!self.mover())),
            Some(Outcome::Draw) if self.is_over_on_board() => msg!("status-draw"),
            Some(Outcome::Draw) => msg!("status-repetition"),
        }
    }

    /// What a legal move, in any spelling, would do.
    pub fn view_of(&self, text: &str) -> Result<MoveView, UserError> {
        self.history.view_of(text)
    }

    /// Plays a move in any spelling, and gives its full notation. A record may play on past a
    /// third repetition, so that does not stop it.
    pub fn play(&mut self, text: &str) -> Result<String, UserError> {
        self.history.play(text)?;
        Ok(self.history.move_at(self.plies() - 1))
    }

    /// Plays several moves. An error says which one was wrong.
    pub fn play_all(
        &mut self,
        moves: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(), UserError> {
        moves
            .into_iter()
            .zip(1..)
            .try_for_each(|(text, number)| self.play_nth(number, text.as_ref()))
    }

    /// As [`play_all`](Self::play_all), and adds each move to `played` in full notation. A game on
    /// a large board then begins only shortly before its last move, unless its past could matter.
    pub(crate) fn play_all_forgetfully(
        &mut self,
        moves: &[String],
        played: &mut Vec<String>,
    ) -> Result<(), UserError> {
        const SAMPLE_EVERY: usize = 32;
        const REMEMBERED_BYTES: usize = 16 << 10;
        let can_repeat = self.rules.game().family != Family::TakeAway;
        for (text, number) in moves.iter().zip(1..) {
            self.play_nth(number, text)?;
            played.push(self.history.move_at(self.plies() - 1));
            if !can_repeat
                && number.is_multiple_of(SAMPLE_EVERY)
                && self.plies() * self.position().len() > REMEMBERED_BYTES
            {
                self.history.forget_past();
            }
        }
        Ok(())
    }

    /// As [`play`](Self::play), for a game that is kept for long. Unless its past could matter, it
    /// then begins only shortly before this move.
    pub(crate) fn play_forgetfully(&mut self, text: &str) -> Result<String, UserError> {
        let played = self.play(text)?;
        if self.rules.game().family == Family::TakeAway {
            self.history.forget_past();
        }
        Ok(played)
    }

    fn play_nth(&mut self, number: usize, text: &str) -> Result<(), UserError> {
        let place = || msg!("place-move", number = number, text = excerpt(text));
        self.history.play(text).map_err(|error| error.at(place()))
    }

    /// Plays moves set apart by spaces, commas or semicolons, with or without move numbers.
    pub fn play_list(&mut self, moves: &str) -> Result<(), UserError> {
        let words = moves.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
        // In a take-away game `3.2` is more likely a mistyped move than a numbered one.
        let has_score_sheets = self.rules.game().family == Family::Sowing;
        let bare = |word| {
            if has_score_sheets || str::ends_with(word, '.') {
                without_move_number(word)
            } else {
                word
            }
        };
        // Writing out every position would slow ordinary games.
        const SAMPLE_EVERY: usize = 16;
        let mut positions_bytes = 0;
        for (text, number) in words.map(bare).filter(|word| !word.is_empty()).zip(1..) {
            self.play_nth(number, text)?;
            if number.is_multiple_of(SAMPLE_EVERY) {
                positions_bytes += SAMPLE_EVERY * self.position().len();
            }
            if positions_bytes > MAX_POSITIONS_BYTES {
                return Err(wrong_input!("record-board-too-large", limit = MAX_POSITIONS_BYTES));
            }
        }
        Ok(())
    }

    /// Takes back the last move, and gives it.
    pub fn undo(&mut self) -> Option<String> {
        let last = self.history.move_at(self.plies().checked_sub(1)?);
        self.history.undo();
        Some(last)
    }
}

impl Clone for AnyGame {
    fn clone(&self) -> Self {
        Self::new(self.rules.clone(), self.history.duplicate())
    }
}

/// Drops the `12.` or `12...` of a score sheet.
fn without_move_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() < word.len() && rest.starts_with('.') {
        rest.trim_start_matches('.')
    } else {
        word
    }
}
