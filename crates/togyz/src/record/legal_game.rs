use std::borrow::Cow;

use kumalak_core::{Game, GameResult, History, MoveNumber};

use super::replay::annotate;
use super::text::append_comment;
use super::writer::Writer;
use super::{ErrorKind, Tags, Variation, Warning, clock};

/// A game whose every move, in the variations too, is legal.
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    pub(super) tags: Tags,
    pub(super) history: History<G>,
    pub(super) main_line: Variation<G::Move>,
    pub(super) result: GameResult,
    pub(super) closing_comment: Option<String>,
    pub(super) warnings: Vec<Warning>,
}

impl<G: Game> Record<G> {
    /// The record of a game just played, with the board's result.
    ///
    /// ```
    /// use kumalak_core::{GameResult, History};
    /// use kumalak_togyz::Togyz;
    /// use kumalak_togyz::record::{Record, Tags};
    ///
    /// let mut game = History::new(Togyz::Standard);
    /// game.play_text("7")?;
    /// let mut record = Record::new(game, Tags::default());
    /// record.set_result(GameResult::WhiteWins);
    /// assert!(record.to_pgn().ends_with("[Result \"1-0\"]\n\n1. 76(10) 1-0\n"));
    /// # Ok::<(), kumalak_togyz::Error>(())
    /// ```
    pub fn new(history: History<G>, tags: Tags) -> Self {
        let main_line = history.moves().iter().copied().collect();
        let result = history.result();
        let mut record =
            Self { tags, history, main_line, result, closing_comment: None, warnings: vec![] };
        record.set_result(result);
        record
    }

    /// The tags.
    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    /// Adds, replaces or (with `None`) removes a tag. This changes neither the start nor the
    /// result, and [`to_pgn`](Self::to_pgn) writes the true ones whatever the tags say.
    pub fn set_tag(&mut self, name: &str, value: Option<&str>) -> Result<(), ErrorKind> {
        match value {
            Some(value) => self.tags.set(name, value)?,
            None => drop(self.tags.remove(name)),
        }
        self.tags.drop_placeholders();
        Ok(())
    }

    /// The rules, the start, and the main line's moves and positions.
    pub fn history(&self) -> &History<G> {
        &self.history
    }

    /// The main line with its comments, clock times and variations.
    pub fn main_line(&self) -> &Variation<G::Move> {
        &self.main_line
    }

    /// The board's result if the game ended there, else the record's.
    pub fn result(&self) -> GameResult {
        self.result
    }

    /// Sets the result, unless the game ended on the board. Gives the one that stands. A third
    /// repetition is a draw only if no result is stated, since not everybody plays by that rule.
    pub fn set_result(&mut self, result: GameResult) -> GameResult {
        self.result = match (result_on_board(&self.history), result) {
            (GameResult::Unfinished, GameResult::Unfinished) => self.history.result(),
            (GameResult::Unfinished, stated) => stated,
            (on_the_board, _) => on_the_board,
        };
        if self.tags.get("Result").is_some() {
            self.tags.set("Result", self.result.into()).expect("a result is a short tag");
        }
        self.result
    }

    /// The comment after the result, such as PlayOK's `zero`.
    pub fn closing_comment(&self) -> Option<&str> {
        self.closing_comment.as_deref()
    }

    /// What was doubtful when the record was read.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The game as standard PGN, with the moves in full notation. The seven usual tags come first,
    /// and `SetUp` and `FEN` are there if the start is not the usual one. The closing comment goes
    /// before the result, so it reads back as the last move's.
    pub fn to_pgn(&self) -> String {
        let (game, start) = (self.history.game(), &self.history.positions()[0]);
        let fen = (*start != game.start() || self.tags.get("FEN").is_some())
            .then(|| game.format_position(start));
        let mut writer = Writer::new(MoveNumber::at_start(game, start));
        writer.tags(&self.tags, self.result, fen.as_deref());
        let mut line = Cow::Borrowed(&self.main_line);
        if let Some(closing) = self.closing_comment() {
            let line = line.to_mut();
            match line.moves.last_mut() {
                Some(last) => annotate(last, closing),
                None => append_comment(&mut line.comment, closing),
            }
        }
        self.write_line(&mut writer, &line, self.history.positions());
        writer.finish(self.result)
    }

    fn write_line(
        &self,
        writer: &mut Writer,
        line: &Variation<G::Move>,
        positions: &[G::Position],
    ) {
        let game = self.history.game();
        if let Some(comment) = &line.comment {
            writer.comment(comment);
        }
        for (node, at) in line.moves.iter().zip(positions) {
            writer.play(&game.format_move(at, node.mv));
            if let Some(glyph) = node.glyph {
                writer.glyph(glyph);
            }
            node.nags.iter().for_each(|&nag| writer.nag(nag));
            for comment in node.clock.map(clock::command).iter().chain(&node.comment) {
                writer.comment(comment);
            }
            for variation in &node.variations {
                writer.open_variation();
                let mut positions = vec![at.clone()];
                for (ply, node) in variation.moves.iter().enumerate() {
                    positions.push(game.play(&positions[ply], node.mv));
                }
                self.write_line(writer, variation, &positions);
                writer.close_variation();
            }
        }
    }
}

/// The result that the last position gives, whatever came before it.
pub(super) fn result_on_board<G: Game>(history: &History<G>) -> GameResult {
    let outcome = history.game().outcome(history.position());
    outcome.map_or(GameResult::Unfinished, |outcome| GameResult::new(history.mover(), outcome))
}
