//! Feeds a line of tags and moves to the game's builder.

use kumalak_core::internal::excerpt;

use super::heading::Prose;
use super::lexer::{Kind, Lexeme, lex};
use super::numbering::Counters;
use super::splitter::Splitter;
use crate::record::transcript::Item;
use crate::record::{ErrorKind, MAX_MOVES, WarningKind};

/// Counters without dots are sought while a game has no more cells than this, and at its end.
const CELLS_TO_FIND_COUNTERS: usize = 9;

impl Splitter {
    pub(super) fn read_movetext(&mut self, text: &str, lexemes: &mut [Lexeme]) {
        let counters = self.recognise_counter(lexemes);
        let is_unnumbered_start = self.builder.moves() <= CELLS_TO_FIND_COUNTERS;
        let mut heads_line = true;
        let mut at = 0;
        while let Some(lexeme) = lexemes.get(at) {
            let is_play = matches!(lexeme.kind, Kind::Move | Kind::Number { .. });
            if is_play && (heads_line || is_first_number(lexeme) && self.builder.has_ended()) {
                self.begin_moves(&lexeme.kind, heads_line);
                self.builder.counters = counters.or(self.builder.counters);
            }
            heads_line = match lexeme.kind {
                Kind::Tag(..) => true,
                Kind::Comment(_) => heads_line,
                _ => false,
            };
            at += self.read_lexeme(text, &lexemes[at..]);
        }
        if is_unnumbered_start && self.builder.has_moves() {
            self.builder.look_for_counters();
        }
    }

    pub(super) fn read_cell(&mut self, cell: &str) {
        let lexemes = lex(cell, self.builder.depth());
        let mut at = 0;
        while at < lexemes.len() {
            at += self.read_lexeme(cell, &lexemes[at..]);
        }
        if let Some((line, _)) = self.open_comment.take() {
            self.builder.fail(line, ErrorKind::RecordOpenComment);
        }
    }

    /// Decides whether moves that begin with `first` go on with this game or start the next.
    pub(super) fn begin_moves(&mut self, first: &Kind, heads_line: bool) {
        let is_set_apart = self.after_gap || !self.pending.is_empty();
        let restarts = match *first {
            Kind::Number { value: 1, black: false } if self.builder.depth() > 0 => self.after_gap,
            Kind::Number { value: 1, black: false } => {
                heads_line && (is_set_apart || self.builder.number() != Some((1, 1)))
            }
            Kind::Number { value, .. } => {
                let goes_back = self.builder.number().is_none_or(|(latest, _)| value < latest);
                goes_back && self.pending_announces_game()
            }
            _ => self.pending_announces_game(),
        };
        if !self.builder.has_moves() || self.builder.has_ended() {
            self.begin_game();
        } else if restarts {
            // A mistyped `11.` or a stray page number looks just like this.
            if !is_set_apart || self.builder.moves() == 1 {
                self.builder.warn(self.line, WarningKind::RecordGameCutShort);
            }
            self.begin_game();
        } else {
            self.pending_as_comments();
        }
    }

    pub(super) fn add_comment(&mut self, line: u64, text: &str) {
        let is_between_games =
            self.builder.has_ended() && self.after_gap || self.builder.is_empty();
        if is_between_games || !self.pending.is_empty() {
            self.pending.push(Prose::comment(line, text));
        } else {
            self.builder.add_comment(line, text);
        }
    }

    /// Makes a number of the line's first lexeme if it counts the rows, though it has no dot.
    fn recognise_counter(&self, lexemes: &mut [Lexeme]) -> Option<Counters> {
        if let [first @ Lexeme { kind: Kind::Suffix, .. }, Lexeme { kind: Kind::Move, .. }, ..] =
            lexemes
        {
            let value = first.text.trim_matches(['(', ')', '[', ']']).parse().ok()?;
            if value == 1 || self.is_next_number(value) {
                first.kind = Kind::Number { value, black: false };
            }
        }
        let first = lexemes.first().filter(|first| matches!(first.kind, Kind::Move))?;
        let value: u32 = first.text.parse().ok()?;
        let moves = lexemes.iter().filter(|lexeme| matches!(lexeme.kind, Kind::Move)).count();
        let heads_rows = self.builder.counters == Some(Counters::HeadRows)
            && moves <= 3
            && (value == 1 && moves == 3 || !self.builder.has_ended());
        let is_last_row = moves == 2 && lexemes[1].text.len() > 1;
        let lost_its_dot = self.is_next_number(value) && (moves == 3 || is_last_row);
        if heads_rows || lost_its_dot {
            lexemes[0].kind = Kind::Number { value, black: false };
        }
        heads_rows.then_some(Counters::HeadRows)
    }

    fn is_next_number(&self, value: u32) -> bool {
        let is_due = |(latest, moves)| moves == 2 && value.checked_sub(1) == Some(latest);
        self.builder.depth() == 0 && self.builder.number().is_some_and(is_due)
    }

    /// Reads the first of `lexemes`, and gives how many it took.
    fn read_lexeme(&mut self, text: &str, lexemes: &[Lexeme]) -> usize {
        let (line, lexeme) = (self.line, &lexemes[0]);
        match &lexeme.kind {
            Kind::Tag(name, value) => self.read_tag(name, value),
            Kind::BadTag => {
                if lexeme.start == 0 {
                    self.begin_game();
                }
                self.builder.fail(line, ErrorKind::RecordBadTag { text: excerpt(lexeme.text) });
            }
            Kind::Excess => {
                self.builder.fail(line, ErrorKind::RecordTooManyMoves { limit: MAX_MOVES });
            }
            Kind::Comment(comment) => {
                self.add_comment(line, comment);
                return 1;
            }
            Kind::OpenComment(comment) => {
                if self.builder.has_ended() && self.after_gap {
                    // Once closed, the comment joins this prose between the games.
                    self.pending.push(Prose::comment(line, ""));
                }
                self.open_comment = Some((line, (*comment).to_owned()));
            }
            Kind::Result(_) if self.builder.depth() > 0 => {
                self.builder.add_comment(line, lexeme.text)
            }
            &Kind::Result(result) => {
                if !self.builder.has_moves() && !self.builder.has_ended() {
                    self.begin_game();
                }
                self.pending_as_comments();
                self.builder.end_with(line, result);
            }
            _ if self.builder.has_ended() => return self.read_remark(text, lexemes),
            Kind::Word if !is_garbled_move(lexemes) => return self.read_remark(text, lexemes),
            Kind::Move | Kind::Word => self.read_move(lexeme.text),
            Kind::NullMove => self.builder.add_null_move(line, lexeme.text),
            &Kind::Number { value, black } => self.builder.add_number(line, value, black),
            Kind::Suffix => self.builder.add_suffix(line, lexeme.text),
            &Kind::Glyph(glyph) => self.builder.push(line, Item::Glyph(glyph)),
            &Kind::Nag(nag) => self.builder.push(line, Item::Nag(nag)),
            Kind::Clock => {
                let time = lexeme.text.trim_matches(['(', ')', ' ']);
                self.builder.add_comment(line, &format!("[%clk {time}]"));
            }
            Kind::Open => self.builder.open_variation(line),
            Kind::Close => self.builder.close_variation(line),
        }
        self.after_gap = false;
        1
    }

    fn read_tag(&mut self, name: &str, value: &str) {
        // Games without moves or results are told apart by their tags' beginning again.
        if self.after_gap && !self.builder.has_moves() && self.builder.has_tag(name) {
            self.finish_game();
        }
        self.begin_game();
        self.table = None;
        self.builder.add_tag(self.line, name, value);
    }

    fn read_move(&mut self, text: &str) {
        let is_inline = self.builder.counters == Some(Counters::Inline);
        match is_inline.then(|| text.parse().ok()).flatten().filter(|&n| self.is_next_number(n)) {
            Some(value) => self.builder.add_number(self.line, value, false),
            None => self.builder.add_move(self.line, text),
        }
    }

    /// Words among the moves are a comment, which lasts until the moves plainly go on.
    fn read_remark(&mut self, text: &str, lexemes: &[Lexeme]) -> usize {
        let has_ended = self.builder.has_ended();
        let goes_on = |lexeme: &Lexeme| match lexeme.kind {
            Kind::Tag(..) | Kind::OpenComment(_) | Kind::Comment(_) | Kind::Result(_) => true,
            Kind::Number { .. } => !has_ended || is_first_number(lexeme),
            Kind::Open | Kind::Close => !has_ended,
            _ => false,
        };
        let length = 1 + lexemes[1..].iter().take_while(|lexeme| !goes_on(lexeme)).count();
        let remark = &text[lexemes[0].start..lexemes[length - 1].end()];
        let is_move = |lexeme: &&Lexeme| {
            matches!(lexeme.kind, Kind::Move) && lexeme.text.contains(|c: char| c.is_ascii_digit())
        };
        // One number after the result is the score.
        if lexemes[..length].iter().filter(is_move).count() > usize::from(has_ended) {
            self.builder.warn(self.line, WarningKind::RecordMovesInText { text: excerpt(remark) });
        }
        self.builder.add_comment(self.line, remark);
        self.after_gap = false;
        length
    }
}

fn is_first_number(lexeme: &Lexeme) -> bool {
    matches!(lexeme.kind, Kind::Number { value: 1, black: false })
}

/// Two letters among moves are more likely mistyped digits than a remark.
fn is_garbled_move(lexemes: &[Lexeme]) -> bool {
    lexemes[0].text.chars().count() <= 2
        && lexemes.get(1).is_none_or(|l| !matches!(l.kind, Kind::Word))
}
