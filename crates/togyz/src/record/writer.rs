//! Lays out PGN: escapes the tags, numbers the moves and wraps the lines.

use std::fmt::Write;

use kumalak_core::{GameResult, MoveNumber, Side};

use super::tags::ROSTER;
use super::{Glyph, MAX_COMMENT_BYTES, Tags};

const LINE_WIDTH: usize = 79;

pub(super) struct Writer {
    text: String,
    line_start: usize,
    /// The space before the latest piece, which becomes a line end if the piece does not fit.
    last_gap: Option<usize>,
    first: MoveNumber,
    plies: usize,
    /// The plies played in each line that encloses the present one.
    enclosing: Vec<usize>,
    /// Whether the next move needs its number even if it is Black's.
    interrupted: bool,
    after_bracket: bool,
}

impl Writer {
    pub(super) fn new(first: MoveNumber) -> Self {
        Self {
            text: String::with_capacity(1024),
            line_start: 0,
            last_gap: None,
            first,
            plies: 0,
            enclosing: Vec::new(),
            interrupted: true,
            after_bracket: false,
        }
    }

    pub(super) fn tags(&mut self, tags: &Tags, result: GameResult, fen: Option<&str>) {
        for (name, unknown) in ROSTER {
            self.tag(name, tags.get(name).unwrap_or(unknown));
        }
        self.tag("Result", result.into());
        let is_placed = |name: &str| {
            ["Result", "SetUp", "FEN"].contains(&name) || ROSTER.iter().any(|tag| tag.0 == name)
        };
        for (name, value) in tags.iter().filter(|(name, _)| !is_placed(name)) {
            self.tag(name, value);
        }
        if let Some(fen) = fen.or(tags.get("FEN")) {
            self.tag("SetUp", "1");
            self.tag("FEN", fen);
        }
        self.text.push('\n');
        self.line_start = self.text.len();
    }

    pub(super) fn play(&mut self, mv: &str) {
        let turn = self.first.after(self.plies);
        self.begin_piece();
        if turn.side == Side::White || self.interrupted {
            let dots = if turn.side == Side::White { ". " } else { "... " };
            write!(self.text, "{}{dots}", turn.number).expect("writing to a string cannot fail");
        }
        self.append(mv);
        self.plies += 1;
        self.interrupted = false;
    }

    pub(super) fn glyph(&mut self, glyph: Glyph) {
        self.append(glyph.symbol());
    }

    pub(super) fn nag(&mut self, nag: u8) {
        self.begin_piece();
        self.append(&format!("${nag}"));
    }

    pub(super) fn comment(&mut self, comment: &str) {
        // Other programs look for a clock command on one line.
        let comment = comment.replace('}', ")").replace("[%clk ", "[%clk\0");
        let mut words = comment.split_whitespace().peekable();
        let mut bytes = 0;
        while let Some(word) = words.next() {
            let opening = if bytes == 0 { "{" } else { "" };
            bytes += word.len() + 1;
            // A move's comments are joined when read, and may together be more than one may hold.
            let is_last = words.peek().is_none_or(|next| bytes + next.len() > MAX_COMMENT_BYTES);
            let closing = if is_last { "}" } else { "" };
            if opening.is_empty() && word.starts_with('%') {
                // Other programs skip a line that begins so.
                self.text.push(' ');
            } else {
                self.begin_piece();
            }
            self.append(&[opening, &word.replace('\0', " "), closing].concat());
            bytes *= usize::from(!is_last);
        }
        self.interrupted = true;
    }

    pub(super) fn open_variation(&mut self) {
        self.begin_piece();
        self.append("(");
        self.enclosing.push(self.plies);
        self.plies = self.plies.saturating_sub(1);
        (self.interrupted, self.after_bracket) = (true, true);
    }

    pub(super) fn close_variation(&mut self) {
        self.append(")");
        self.plies = self.enclosing.pop().unwrap_or(self.plies);
        (self.interrupted, self.after_bracket) = (true, false);
    }

    pub(super) fn finish(mut self, result: GameResult) -> String {
        self.begin_piece();
        self.append(result.into());
        self.text.push('\n');
        self.text
    }

    fn tag(&mut self, name: &str, value: &str) {
        self.text.extend(["[", name, " \""]);
        for letter in value.chars() {
            if matches!(letter, '"' | '\\') {
                self.text.push('\\');
            }
            self.text.push(letter);
        }
        self.text.push_str("\"]\n");
    }

    fn begin_piece(&mut self) {
        if !std::mem::take(&mut self.after_bracket) && self.text.len() > self.line_start {
            self.last_gap = Some(self.text.len());
            self.text.push(' ');
        }
    }

    fn append(&mut self, piece: &str) {
        self.text.push_str(piece);
        let line = &self.text[self.line_start..];
        if line.len() > LINE_WIDTH
            && line.chars().nth(LINE_WIDTH).is_some()
            && let Some(gap) = self.last_gap.take()
        {
            self.text.replace_range(gap..=gap, "\n");
            self.line_start = gap + 1;
        }
    }
}
