//! Hands each line to its reader, and decides where one game ends and the next begins.

use std::collections::VecDeque;

use kumalak_core::internal::excerpt;

use super::builder::TranscriptBuilder;
use super::heading::{Meaning, Prose};
use super::lexer::{Kind, Lexeme, lex};
use super::table::{Header, Row, Table};
use super::{gap, shape, tag};
use crate::record::{
    Error, ErrorKind, MAX_GAME_BYTES, MAX_LINE_BYTES, Tags, Transcript, WarningKind,
};

/// How far the next game is sought after one that is too large.
const MOST_SKIPPED_BYTES: usize = 16 << 20;

#[derive(Debug, Default)]
pub(super) struct Splitter {
    pub(super) builder: TranscriptBuilder,
    /// Prose that may be a remark on this game or the heading of the next.
    pub(super) pending: Vec<Prose>,
    /// A comment in braces that has not closed yet, with its first line.
    pub(super) open_comment: Option<(u64, String)>,
    pub(super) table: Option<Table>,
    pub(super) line: u64,
    /// Whether an empty line came after the last tag or move.
    pub(super) after_gap: bool,
    /// The text read since the last game ended.
    bytes: usize,
    skipping: Option<Skipping>,
    pub(super) inherited: Tags,
    pub(super) accepts_partial: bool,
    games: VecDeque<Result<Transcript, Error>>,
    found_any: bool,
}

/// A game past the limits, whose end has not been found yet.
#[derive(Debug)]
struct Skipping {
    error: Error,
    is_tagged: bool,
    /// Whether its own tags are over.
    is_past_tags: bool,
}

impl Splitter {
    pub(super) fn take_game(&mut self) -> Option<Result<Transcript, Error>> {
        self.games.pop_front()
    }

    pub(super) fn read_line(&mut self, line: u64, text: &str) {
        self.line = line;
        self.bytes += text.len() + 1;
        if self.skips(text) {
            return;
        }
        if self.open_comment.is_some() {
            self.continue_comment(text);
        } else if shape::is_decoration(text) {
            self.after_gap = true;
        } else if let Some(row) = self.table.as_ref().and_then(|table| table.row(text)) {
            self.read_row(row);
        } else {
            self.read_text(text);
        }
        if self.bytes > MAX_GAME_BYTES && !self.builder.is_trusted {
            let error = ErrorKind::RecordGameTooLarge { limit: MAX_GAME_BYTES }.at(line);
            self.skip_game(error, !tag::begins(text));
        }
    }

    /// Passes over a piece of a line that is too long, and so over its game.
    pub(super) fn skip_line(&mut self, line: u64, bytes: usize) {
        if self.skipping.is_none() {
            self.skip_game(ErrorKind::RecordLineTooLong { limit: MAX_LINE_BYTES }.at(line), true);
        }
        self.bytes += bytes;
    }

    fn skip_game(&mut self, error: Error, is_past_tags: bool) {
        self.stop_game();
        let is_tagged = self.builder.take().is_tagged();
        (self.pending, self.open_comment, self.table) = Default::default();
        self.skipping = Some(Skipping { error, is_tagged, is_past_tags });
    }

    /// Whether `text` still belongs to a game that is being skipped.
    fn skips(&mut self, text: &str) -> bool {
        let Some(skipping) = &mut self.skipping else { return false };
        let is_tag = tag::begins(text);
        let is_heading =
            || self.after_gap && !text.is_empty() && Prose::parse(self.line, text).announces_game();
        if is_tag && skipping.is_past_tags || !is_tag && !skipping.is_tagged && is_heading() {
            let skipped = ErrorKind::RecordGameSkipped { limit: MAX_GAME_BYTES };
            self.games.push_back(Err(skipped.at(skipping.error.line)));
            (self.skipping, self.found_any, self.bytes) = (None, true, 0);
            return false;
        }
        skipping.is_past_tags |= !is_tag;
        self.after_gap = text.trim().is_empty();
        true
    }

    pub(super) fn has_given_up(&self) -> bool {
        self.skipping.is_some() && self.bytes > MOST_SKIPPED_BYTES
    }

    /// Whether what comes next is no part of a game with tags.
    pub(super) fn is_outside_tags(&self) -> bool {
        let is_inside = self.builder.is_tagged() && !self.builder.has_ended();
        !is_inside && self.open_comment.is_none() && self.skipping.is_none()
    }

    pub(super) fn end(&mut self) {
        if let Some(Skipping { error, .. }) = self.skipping.take() {
            return self.games.push_back(Err(error));
        }
        self.close_game();
        if !self.found_any {
            let error = self.pending.iter().find(|prose| prose.hides_moves).map(|prose| {
                ErrorKind::RecordUnknownLayout { text: excerpt(&prose.text) }.at(prose.line)
            });
            self.games.push_back(Err(error.unwrap_or(ErrorKind::RecordNoGame.at(1))));
        }
    }

    /// Finishes the game, since no more of it will come.
    pub(super) fn close_game(&mut self) {
        self.games.extend(self.skipping.take().map(|skipping| {
            Err(ErrorKind::RecordGameSkipped { limit: MAX_GAME_BYTES }.at(skipping.error.line))
        }));
        if let Some((line, _)) = self.open_comment.take() {
            self.builder.fail(line, ErrorKind::RecordOpenComment);
        }
        if self.pending_is_whole_game() {
            self.begin_game();
        } else if self.builder.has_moves() || self.builder.has_ended() {
            self.pending_as_comments();
        } else if !self.builder.is_empty() {
            self.begin_game();
        }
        self.finish_game();
        self.table = None;
    }

    /// Ends the reading early.
    pub(super) fn abort(&mut self, error: Error) {
        self.stop_game();
        self.games.push_back(Err(error));
    }

    /// A game without its result may have been cut short, so it is dropped.
    fn stop_game(&mut self) {
        if self.builder.has_ended() {
            self.finish_game();
        }
        self.games.extend(self.builder.take_error().map(Err));
    }

    /// Begins a game under a heading that has been read elsewhere.
    pub(super) fn add_heading(&mut self, heading: &[Prose]) {
        self.close_game();
        self.pending.extend_from_slice(heading);
        self.begin_game();
    }

    /// Closes the game if its moves have been read, and makes the pending prose a heading.
    pub(super) fn begin_game(&mut self) {
        if self.builder.has_moves() || self.builder.has_ended() {
            self.finish_game();
        }
        self.pending.drain(..).for_each(|prose| self.builder.add_heading(prose));
    }

    pub(super) fn finish_game(&mut self) {
        let builder = self.builder.take();
        if !builder.is_empty() {
            let game = builder.finish(&mut self.inherited);
            let accepts_partial = self.accepts_partial;
            self.games
                .push_back(game.and_then(|(game, cut)| gap::settle(game, cut, accepts_partial)));
            (self.found_any, self.bytes) = (true, 0);
        }
    }

    pub(super) fn pending_as_comments(&mut self) {
        for prose in std::mem::take(&mut self.pending) {
            self.add_remark(&prose);
        }
    }

    fn add_remark(&mut self, prose: &Prose) {
        let begins_with_move = prose.text.starts_with(|first: char| first.is_ascii_digit());
        if prose.hides_moves || begins_with_move && !self.builder.has_ended() {
            let warning = WarningKind::RecordMovesInText { text: excerpt(&prose.text) };
            self.builder.warn(prose.line, warning);
        }
        if !prose.is_bare_result() {
            self.builder.add_comment(prose.line, &prose.text);
        }
        if let Some(result) = prose.result {
            self.builder.end_with(prose.line, result);
        }
    }

    /// Players and a result make a game, though it has no moves.
    fn pending_is_whole_game(&self) -> bool {
        let mut since_players = self.latest_pending().skip_while(|prose| !prose.names_players());
        since_players.any(|prose| prose.result.is_some())
    }

    fn continue_comment(&mut self, text: &str) {
        let Some((line, mut comment)) = self.open_comment.take() else { return };
        let begins_game = self.after_gap
            && text.starts_with('[')
            && matches!(lex(text, 0).first(), Some(Lexeme { kind: Kind::Tag(..), .. }));
        self.after_gap = text.trim().is_empty();
        comment.push(' ');
        if begins_game {
            self.builder.fail(line, ErrorKind::RecordOpenComment);
            self.finish_game();
            self.read_text(text);
        } else if let Some((end, rest)) = text.split_once('}') {
            self.add_comment(line, &(comment + end));
            self.read_movetext(rest, &mut lex(rest, self.builder.depth()));
        } else {
            self.open_comment = Some((line, comment + text));
        }
    }

    fn read_row(&mut self, row: Row) {
        let (number, moves, remarks) = match row {
            Row::Moves { number, moves, remarks } => (number, moves, remarks),
            Row::Result(result) => return self.builder.end_with(self.line, result),
        };
        if moves.iter().all(String::is_empty) && remarks.is_empty() {
            return;
        }
        let first = number.map_or(Kind::Move, |value| Kind::Number { value, black: false });
        let is_result = super::result::parse(&moves.concat()).is_some();
        if !is_result {
            self.begin_moves(&first, true);
        }
        for (side, cell) in moves.iter().enumerate() {
            if let Some(value) = number.filter(|_| !self.builder.has_ended()) {
                self.builder.add_number(self.line, value, side == 1);
            }
            self.read_cell(cell);
        }
        for remark in remarks {
            match super::result::parse(&remark) {
                Some(result) => self.builder.end_with(self.line, result),
                None => self.builder.add_comment(self.line, &remark),
            }
        }
        self.after_gap = false;
    }

    fn read_text(&mut self, text: &str) {
        if self.builder.is_tagged() && shape::is_comment_line(text) {
            return self.add_comment(self.line, text.trim_start_matches([';', ' ', '\t']));
        }
        let mut lexemes = lex(text, self.builder.depth());
        if self.is_movetext(&lexemes) {
            return self.read_movetext(text, &mut lexemes);
        }
        match self.moves_after_heading(text, &lexemes) {
            Some(at) => {
                self.pending.push(Prose::parse(self.line, &text[..lexemes[at].start]));
                self.read_movetext(text, &mut lexemes[at..]);
            }
            None => self.read_prose(text),
        }
    }

    fn read_prose(&mut self, text: &str) {
        match Header::parse(text) {
            Some(Header::Table(table, players)) => {
                self.table = Some(table);
                let meaning = |(white, black)| Meaning::Players { white, black, sure: true };
                let prose = |meaning| Prose { meaning, ..Prose::comment(self.line, text) };
                self.pending.extend(players.map(meaning).map(prose));
            }
            Some(Header::Plain) => self.table = None,
            Some(Header::Unusable) => {
                self.begin_game();
                self.builder.fail(self.line, ErrorKind::RecordTableColumns);
            }
            None => self.add_prose(Prose::parse(self.line, text)),
        }
    }

    fn add_prose(&mut self, prose: Prose) {
        if prose.names_players() && self.pending_is_whole_game() {
            // What came after that game's result already belongs to the next.
            let end = self.pending.iter().rposition(|prose| prose.result.is_some());
            let next = self.pending.split_off(end.map_or(0, |end| end + 1));
            self.begin_game();
            self.finish_game();
            self.pending = next;
        }
        let is_under_moves = self.builder.has_moves() || self.builder.has_ended();
        let gives_result = prose.result.is_some() && !self.pending_announces_game();
        let adjoins = self.pending.is_empty() && !self.after_gap;
        if is_under_moves && !prose.announces_game() && (adjoins || gives_result) {
            self.pending_as_comments();
            self.add_remark(&prose);
        } else {
            self.pending.push(prose);
        }
    }

    pub(super) fn pending_announces_game(&self) -> bool {
        self.latest_pending().any(Prose::announces_game)
    }

    /// A heading is short, and a long text must not be searched again at every line.
    fn latest_pending(&self) -> impl Iterator<Item = &Prose> {
        const LONGEST_HEADING: usize = 16;
        self.pending[self.pending.len().saturating_sub(LONGEST_HEADING)..].iter()
    }
}
