//! Hands each line to its reader, and decides where one game ends and the next begins.

use std::collections::VecDeque;

use kumalak_core::internal::excerpt;

use super::builder::TranscriptBuilder;
use super::heading::{Meaning, Prose};
use super::lexer::{Kind, Lexeme, lex};
use super::rows::LaterRow;
use super::skipping::Skipping;
use super::table::{Header, Table};
use super::{gap, shape, tag};
use crate::record::{Error, ErrorKind, MAX_GAME_BYTES, Tags, Transcript, WarningKind};

#[derive(Debug, Default)]
pub(super) struct Splitter {
    pub(super) builder: TranscriptBuilder,
    /// Prose that may be a remark on this game or the heading of the next.
    pub(super) pending: Vec<Prose>,
    /// A comment in braces that has not closed yet, with its first line.
    pub(super) open_comment: Option<(u64, String)>,
    pub(super) table: Option<Table>,
    pub(super) table_line: u64,
    pub(super) later_rows: Vec<LaterRow>,
    pub(super) line: u64,
    /// Whether an empty line came after the last tag or move.
    pub(super) after_gap: bool,
    /// The text read since the last game ended.
    pub(super) bytes: usize,
    pub(super) skipping: Option<Skipping>,
    pub(super) inherited: Tags,
    pub(super) accepts_partial: bool,
    pub(super) games: VecDeque<Result<Transcript, Error>>,
    pub(super) found_any: bool,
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
            // A new spreadsheet has columns of its own.
            self.table.take_if(|_| text.starts_with("sep="));
        } else if let Some(rows) = self.table.as_ref().and_then(|table| table.rows(text)) {
            self.read_rows(rows);
        } else {
            self.read_later_rows();
            self.read_text(text);
        }
        if self.bytes > MAX_GAME_BYTES && !self.builder.is_trusted {
            let error = ErrorKind::RecordGameTooLarge { limit: MAX_GAME_BYTES }.at(line);
            self.skip_game(error, !tag::begins(text));
        }
    }

    /// Whether what comes next is no part of a game with tags.
    pub(super) fn is_outside_tags(&self) -> bool {
        let is_inside = self.builder.is_tagged() && !self.builder.has_ended();
        !is_inside && self.open_comment.is_none() && self.skipping.is_none()
    }

    pub(super) fn end(&mut self) {
        if let Some(skipping) = self.skipping.take() {
            return self.games.push_back(Err(skipping.error));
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
        self.read_later_rows();
        self.stop_skipping();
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
    pub(super) fn stop_game(&mut self) {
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
                (self.table, self.table_line) = (Some(table), self.line);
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
