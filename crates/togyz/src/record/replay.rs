//! Plays a transcript on the board.

use kumalak_core::internal::excerpt;
use kumalak_core::{Game, GameResult, History, MoveNumber, Side};

use super::correction::{self, Trouble};
use super::legal_game::result_on_board;
use super::text::append_comment;
use super::transcript::Item;
use super::{
    Cause, CheckError, ErrorKind, MAX_POSITIONS_BYTES, Node, Record, Transcript, Typo, Variation,
    Warning, WarningKind, clock,
};

pub(super) fn check<G: Game>(
    transcript: &Transcript,
    game: G,
) -> Result<Record<G>, CheckError<G::Error>> {
    let start = match transcript.tags.get("FEN").filter(|fen| !fen.is_empty()) {
        Some(fen) => game.parse_position(fen).map_err(CheckError::Start)?,
        None => game.start(),
    };
    let mut checker = Checker {
        transcript,
        first: MoveNumber::at_start(&game, &start),
        history: History::from_position(game, start),
        cursor: 0,
        played: 0,
        positions_bytes: 0,
        warnings: transcript.warnings.clone(),
    };
    let main_line = checker.line().map_err(CheckError::Typo)?;
    let Checker { history, mut warnings, .. } = checker;
    let (written, actual) = (transcript.result, result_on_board(&history));
    if written != actual && ![written, actual].contains(&GameResult::Unfinished) {
        let line = transcript.tokens.last().map_or(transcript.line, |token| token.line);
        warnings.push(WarningKind::RecordWrongResult { written, actual }.at(line));
    }
    let (tags, closing_comment) = (transcript.tags.clone(), transcript.closing_comment.clone());
    let mut record =
        Record { tags, history, main_line, result: written, closing_comment, warnings };
    record.set_result(written);
    Ok(record)
}

struct Checker<'a, G: Game> {
    transcript: &'a Transcript,
    first: MoveNumber,
    /// The moves that lead to the cursor, through whichever variations it is in.
    history: History<G>,
    cursor: usize,
    /// The moves read, in all lines of play.
    played: usize,
    /// An estimate of the length of all positions so far.
    positions_bytes: usize,
    warnings: Vec<Warning>,
}

/// What the move numbers of one line of play have said so far.
#[derive(Default)]
struct Numbering {
    latest: Option<u32>,
    /// By how much the written numbers run ahead, so that one slip gets one warning.
    lead: i64,
    out_of_turn: bool,
}

impl<G: Game> Checker<'_, G> {
    /// Reads up to a closing bracket or the end.
    fn line(&mut self) -> Result<Variation<G::Move>, Box<Typo<G::Error>>> {
        let first_token = self.cursor;
        let mut line = Variation::from_iter([]);
        if first_token == 0 {
            line.moves.reserve(self.transcript.tokens.len() * 3 / 4);
        }
        let mut numbering = Numbering::default();
        while let Some(token) = self.transcript.tokens.get(self.cursor) {
            self.cursor += 1;
            match (&token.item, line.moves.last_mut()) {
                (&Item::Number { value, black }, _) => {
                    self.number(&mut numbering, value, black, token.line);
                }
                (Item::Move(_), _) if self.is_over() => {
                    self.keep_rest_as_comment(&mut line, |text| WarningKind::RecordMovesAfterEnd {
                        text,
                    });
                }
                (Item::NullMove, None) if self.stands_for_dots() => {}
                (Item::NullMove, _) => {
                    self.keep_rest_as_comment(&mut line, |text| WarningKind::RecordNullMove {
                        text,
                    });
                }
                (Item::Move(text), _) => {
                    let played = self.play(text, &numbering);
                    line.moves.push(Node::new(played.map_err(|why| self.typo(first_token, why))?));
                }
                (&Item::Glyph(glyph), Some(node)) => node.glyph = Some(glyph),
                (&Item::Nag(nag), Some(node)) if !node.nags.contains(&nag) => node.nags.push(nag),
                (Item::Glyph(_) | Item::Nag(_), _) => {}
                (Item::Comment(text), Some(node)) => annotate(node, text),
                (Item::Comment(text), None) => append_comment(&mut line.comment, text),
                (Item::Open, Some(node)) => self.variation(node)?,
                (Item::Open, None) => unreachable!("a variation follows a move"),
                (Item::Close, _) => break,
            }
        }
        Ok(line)
    }

    fn play(&mut self, text: &str, numbering: &Numbering) -> Result<G::Move, Cause<G::Error>> {
        // Writing out every position would slow the reading of ordinary games.
        const SAMPLE_EVERY: usize = 128;
        self.played += 1;
        if self.played.is_multiple_of(SAMPLE_EVERY) {
            let written = self.history.game().format_position(self.history.position());
            self.positions_bytes += SAMPLE_EVERY * written.len();
        }
        if self.positions_bytes > MAX_POSITIONS_BYTES {
            Err(Cause::Record(ErrorKind::RecordBoardTooLarge { limit: MAX_POSITIONS_BYTES }))
        } else if numbering.out_of_turn {
            Err(Cause::Record(ErrorKind::RecordOutOfTurn))
        } else {
            self.history.play_text(text).map_err(Cause::Move)
        }
    }

    fn variation(&mut self, node: &mut Node<G::Move>) -> Result<(), Box<Typo<G::Error>>> {
        self.history.undo();
        let variation = self.line()?;
        for _ in &variation.moves {
            self.history.undo();
        }
        self.history.play(node.mv).expect("this move was just taken back");
        if variation.moves.is_empty() {
            annotate(node, &variation.comment.unwrap_or_default());
        } else {
            node.variations.push(variation);
        }
        Ok(())
    }

    /// A repetition does not count: a record may play on past it.
    fn is_over(&self) -> bool {
        self.history.game().outcome(self.history.position()).is_some()
    }

    fn turn(&self) -> MoveNumber {
        self.first.after(self.history.moves().len())
    }

    fn number(&mut self, numbering: &mut Numbering, value: u32, black: bool, line: u64) {
        let turn = self.turn();
        let latest = numbering.latest.replace(value);
        let opens_line = latest.is_none();
        numbering.out_of_turn = match turn.side {
            Side::White => black,
            // `5. 13 {…} 5. 57` repeats the number, and a line may begin with Black's `5. 57`.
            Side::Black => !black && !opens_line && latest != Some(value),
        };
        let lead = i64::from(value) - turn.number as i64;
        let followed_by_move =
            || self.transcript.tokens.get(self.cursor).is_some_and(|token| token.text().is_some());
        // A game from a position may well be numbered from 1.
        let is_free = opens_line && self.transcript.tags.get("FEN").is_some();
        if lead != 0 && lead != numbering.lead && !is_free && followed_by_move() && !self.is_over()
        {
            let warning = WarningKind::RecordWrongNumber { written: value, expected: turn.number };
            self.warnings.push(warning.at(line));
        }
        numbering.lead = lead;
    }

    /// Whether the dashes just read only hold White's place, as in `(5. -- 57)`.
    fn stands_for_dots(&self) -> bool {
        let item = |at: usize| self.transcript.tokens.get(at).map(|token| &token.item);
        self.turn().side == Side::Black
            && matches!(item(self.cursor - 2), Some(Item::Number { black: false, .. }))
            && matches!(item(self.cursor), Some(Item::Move(_)))
    }

    /// Keeps the move just read and all that follows in its line, though they cannot be played.
    fn keep_rest_as_comment(
        &mut self,
        line: &mut Variation<G::Move>,
        warning: fn(String) -> WarningKind,
    ) {
        self.cursor -= 1;
        let tokens = &self.transcript.tokens;
        let place = tokens[self.cursor].line;
        let (mut words, mut depth) = (Vec::new(), 0_usize);
        while let Some(token) = tokens.get(self.cursor) {
            match &token.item {
                Item::Close if depth == 0 => break,
                Item::Close => depth -= 1,
                Item::Open => depth += 1,
                Item::Move(text) | Item::Comment(text) => words.push(text.as_str()),
                Item::NullMove => words.push("--"),
                Item::Number { .. } | Item::Glyph(_) | Item::Nag(_) => {}
            }
            self.cursor += 1;
        }
        let text = words.join(" ");
        match line.moves.last_mut() {
            Some(node) => annotate(node, &text),
            None => append_comment(&mut line.comment, &text),
        }
        self.warnings.push(warning(excerpt(&text)).at(place));
    }

    /// Describes the move just read, in the line of play that begins at `first_token`.
    fn typo(&self, first_token: usize, cause: Cause<G::Error>) -> Box<Typo<G::Error>> {
        let (transcript, game) = (self.transcript, self.history.game());
        let tokens = &transcript.tokens;
        let places: Vec<usize> = transcript.moves_of_line(first_token).collect();
        let written: Vec<&str> = places.iter().filter_map(|&at| tokens[at].text()).collect();
        let at = places.partition_point(|&place| place < self.cursor - 1);
        let index_of = |ply: usize| tokens[..places[ply]].iter().filter_map(|t| t.text()).count();
        let (positions, moves) = (self.history.positions(), self.history.moves());
        let trouble = Trouble {
            game,
            positions: &positions[moves.len() - at..],
            first: self.first.after(moves.len() - at),
            written: &written,
            out_of_turn: matches!(cause, Cause::Record(ErrorKind::RecordOutOfTurn)),
            result: if first_token == 0 { transcript.result } else { GameResult::Unfinished },
        };
        Box::new(Typo {
            line: tokens[places[at]].line,
            move_number: self.turn().number,
            side: self.turn().side,
            written: excerpt(written[at]),
            index: index_of(at),
            ply: moves.len(),
            in_variation: first_token > 0,
            start: game.format_position(&positions[0]),
            played: positions.iter().zip(moves).map(|(at, &mv)| game.format_move(at, mv)).collect(),
            rest: written[at..].iter().map(|text| excerpt(text)).collect(),
            corrections: correction::suggest(&trouble, index_of),
            draft: transcript.to_pgn(self.first),
            cause,
        })
    }
}

pub(super) fn annotate<M>(node: &mut Node<M>, comment: &str) {
    match clock::split(comment).filter(|_| node.clock.is_none()) {
        Some((before, time, after)) => {
            node.clock = Some(time);
            append_comment(&mut node.comment, before);
            append_comment(&mut node.comment, after);
        }
        None => append_comment(&mut node.comment, comment),
    }
}
