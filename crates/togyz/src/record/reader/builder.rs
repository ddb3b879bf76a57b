//! Gathers one game, within the limits.

use kumalak_core::GameResult;
use kumalak_core::internal::excerpt;

use super::gap::Cut;
use super::heading::Prose;
use super::numbering::{self, Counters};
use super::{preamble, result};
use crate::record::text::append_comment;
use crate::record::transcript::{Item, Token};
use crate::record::{
    Error, ErrorKind, MAX_COMMENT_BYTES, MAX_MOVES, MAX_NESTING, Tags, Transcript, WarningKind,
    vocabulary,
};

#[derive(Debug, Default)]
pub(super) struct TranscriptBuilder {
    transcript: Transcript,
    heading: Vec<Prose>,
    /// The first fault. The rest of the game is still read, to find where it ends.
    error: Option<Error>,
    moves: usize,
    /// The lines on which the open variations began.
    open: Vec<u64>,
    /// Whether the present line of play has a move, which a variation could replace.
    has_move_to_replace: bool,
    /// The main line's latest number, and how many moves have followed it.
    number: Option<(u32, usize)>,
    pub(super) counters: Option<Counters>,
    /// The result after the moves.
    result: Option<(GameResult, u64)>,
    cut: Option<Cut>,
    /// Whether comments and games of any length are let through.
    pub(super) is_trusted: bool,
}

impl TranscriptBuilder {
    /// Leaves a builder for the next game in its place.
    pub(super) fn take(&mut self) -> Self {
        std::mem::replace(self, Self { is_trusted: self.is_trusted, ..Self::default() })
    }

    pub(super) fn is_tagged(&self) -> bool {
        !self.transcript.tags.is_empty()
    }

    /// Notes that the game went on after the moves that were added.
    pub(super) fn cut(&mut self, cause: Error, follows_typo: bool) {
        self.begin(cause.line);
        self.cut = Some(Cut { cause, follows_typo });
    }

    pub(super) fn is_empty(&self) -> bool {
        self.transcript.line == 0
    }

    pub(super) fn has_moves(&self) -> bool {
        self.moves > 0
    }

    pub(super) fn moves(&self) -> usize {
        self.moves
    }

    pub(super) fn has_ended(&self) -> bool {
        self.result.is_some()
    }

    pub(super) fn has_tag(&self, name: &str) -> bool {
        self.transcript.tags.get(name).is_some()
    }

    pub(super) fn depth(&self) -> usize {
        self.open.len()
    }

    /// The latest move number, and how many moves have followed it.
    pub(super) fn number(&self) -> Option<(u32, usize)> {
        match self.transcript.tokens.last() {
            Some(&Token { item: Item::Number { value, .. }, .. }) => Some((value, 0)),
            _ => self.number,
        }
    }

    pub(super) fn fail(&mut self, line: u64, kind: ErrorKind) {
        self.begin(line);
        self.error.get_or_insert(kind.at(line));
    }

    pub(super) fn take_error(&mut self) -> Option<Error> {
        self.error.take()
    }

    pub(super) fn warn(&mut self, line: u64, kind: WarningKind) {
        self.transcript.warnings.push(kind.at(line));
    }

    pub(super) fn add_heading(&mut self, prose: Prose) {
        self.begin(prose.line);
        self.heading.push(prose);
    }

    pub(super) fn add_tag(&mut self, line: u64, name: &str, value: &str) {
        self.begin(line);
        let set = match self.transcript.tags.get(name) {
            Some(known) if known != value => Err(ErrorKind::RecordTagTwice { name: excerpt(name) }),
            _ => self.transcript.tags.set(name, value),
        };
        set.unwrap_or_else(|kind| self.fail(line, kind));
    }

    pub(super) fn add_number(&mut self, line: u64, value: u32, black: bool) {
        if !black {
            self.settle_number();
        }
        self.push(line, Item::Number { value, black });
    }

    pub(super) fn add_move(&mut self, line: u64, text: &str) {
        self.moves += 1;
        if self.moves > MAX_MOVES {
            self.fail(line, ErrorKind::RecordTooManyMoves { limit: MAX_MOVES });
        }
        if self.open.is_empty() {
            self.number = match self.transcript.tokens.last().map(|token| &token.item) {
                Some(&Item::Number { value, black }) => Some((value, 1 + usize::from(black))),
                _ => self.number.map(|(value, moves)| (value, moves + 1)),
            };
        }
        self.has_move_to_replace = true;
        self.push(line, Item::Move(text.to_owned()));
    }

    /// Joins a total or a tuzdyk mark to its move. Without one it stands as a move, and so a typo.
    pub(super) fn add_suffix(&mut self, line: u64, text: &str) {
        let mut tokens = self.transcript.tokens.iter_mut().rev().take(2);
        match tokens.find(|token| !matches!(token.item, Item::Glyph(_))) {
            Some(Token { item: Item::Move(mv), .. }) => join_suffix(mv, text),
            _ => self.add_move(line, text),
        }
    }

    /// A side passes, as annotators let it do in a variation to show a threat. In the main line a
    /// move is missing, which makes a typo.
    pub(super) fn add_null_move(&mut self, line: u64, text: &str) {
        let follows_number = self.number().is_some_and(|(_, moves)| moves == 0);
        if self.depth() > 0 {
            self.has_move_to_replace = true;
            self.push(line, Item::NullMove);
        } else if text != "--" || follows_number && self.has_moves() {
            self.add_move(line, text);
        }
    }

    pub(super) fn add_comment(&mut self, line: u64, text: &str) {
        if text.len() > MAX_COMMENT_BYTES && !self.is_trusted {
            self.fail(line, ErrorKind::RecordCommentTooLong { limit: MAX_COMMENT_BYTES });
        } else if self.has_ended() {
            append_comment(&mut self.transcript.closing_comment, text);
        } else {
            self.push(line, Item::Comment(text.to_owned()));
        }
    }

    pub(super) fn open_variation(&mut self, line: u64) {
        if !std::mem::take(&mut self.has_move_to_replace) {
            self.fail(line, ErrorKind::RecordStrayBracket);
        } else if self.open.len() == MAX_NESTING {
            self.fail(line, ErrorKind::RecordNestedTooDeep { limit: MAX_NESTING });
        }
        self.open.push(line);
        self.push(line, Item::Open);
    }

    pub(super) fn close_variation(&mut self, line: u64) {
        if self.open.pop().is_none() {
            self.fail(line, ErrorKind::RecordStrayBracket);
        }
        self.has_move_to_replace = true;
        self.push(line, Item::Close);
    }

    pub(super) fn end_with(&mut self, line: u64, result: GameResult) {
        self.begin(line);
        match self.result {
            None => {
                self.settle_number();
                self.result = Some((result, line));
            }
            Some((known, _)) if known == result => {}
            Some((known, _)) => self.result = Some((self.later_result(line, known, result), line)),
        }
    }

    pub(super) fn push(&mut self, line: u64, item: Item) {
        self.begin(line);
        self.transcript.tokens.push(Token { line, item });
    }

    /// Looks for move numbers without dots, as long as there are no others.
    pub(super) fn look_for_counters(&mut self) -> Counters {
        if self.number.is_some() {
            return Counters::Absent;
        }
        let found = numbering::adopt_counters(&mut self.transcript.tokens);
        if matches!(found, Counters::HeadRows | Counters::Inline) {
            let rows = self.moves.div_ceil(3);
            self.moves -= rows;
            self.number = Some((rows as u32, self.moves - 2 * (rows - 1)));
            self.counters = Some(found);
        }
        found
    }

    /// `inherited` holds the tags that one heading gives to the games under it.
    pub(super) fn finish(
        mut self,
        inherited: &mut Tags,
    ) -> Result<(Transcript, Option<Cut>), Error> {
        self.settle_number();
        if let Some(&line) = self.open.first() {
            self.fail(line, ErrorKind::RecordOpenVariation);
        }
        let line = self.transcript.line;
        if self.look_for_counters() == Counters::Ambiguous {
            self.fail(line, ErrorKind::RecordNumbersOrPits);
        }
        let heading_result = preamble::apply(&self.heading, &mut self.transcript, inherited);
        self.transcript.tags.drop_placeholders();
        if let Some(error) = self.error {
            return Err(error);
        }
        let above = self.tagged_result().or(heading_result?).unwrap_or_default();
        let (below, result_line) = self.result.unwrap_or((GameResult::Unfinished, line));
        self.transcript.result = self.later_result(result_line, above, below);
        if self.transcript.tags.get("Variant").is_none_or(vocabulary::is_sowing_game) {
            numbering::split_joined_moves(&mut self.transcript.tokens);
        }
        numbering::read_down_columns(&mut self.transcript.tokens);
        if numbering::counts_plies(&self.transcript.tokens) {
            self.transcript.tokens.retain(|token| !matches!(token.item, Item::Number { .. }));
            self.warn(line, WarningKind::RecordNumberedSingly);
        }
        Ok((self.transcript, self.cut))
    }

    fn begin(&mut self, line: u64) {
        if self.is_empty() {
            self.transcript.line = line;
        }
    }

    /// A number that no move follows is an empty row of a score sheet if it comes in its order.
    /// Otherwise it is a move with a full stop: `36. 92.`
    fn settle_number(&mut self) {
        let (line, value, latest) = match &self.transcript.tokens[..] {
            [.., before, Token { line, item: Item::Number { value, black: false } }] => {
                match (&before.item, self.number) {
                    (Item::Comment(_), Some((latest, _))) if latest == *value => return,
                    (&Item::Number { value: latest, .. }, _) | (_, Some((latest, _))) => {
                        (*line, *value, latest)
                    }
                    _ => return,
                }
            }
            _ => return,
        };
        if value > 0 && value - 1 != latest && value < 100 && self.open.is_empty() {
            self.transcript.tokens.pop();
            self.add_move(line, &value.to_string());
        }
    }

    fn tagged_result(&mut self) -> Option<GameResult> {
        let text = self.transcript.tags.get("Result").filter(|text| !matches!(*text, "" | "?"))?;
        let result = result::parse(text);
        if result.is_none() {
            let warning = WarningKind::RecordUnknownResult { text: excerpt(text) };
            self.warn(self.transcript.line, warning);
        }
        result
    }

    fn later_result(&mut self, line: u64, above: GameResult, below: GameResult) -> GameResult {
        match (above, below) {
            (_, GameResult::Unfinished) => return above,
            (GameResult::Unfinished, _) => {}
            _ if above == below => {}
            _ => self.warn(line, WarningKind::RecordTwoResults { above, below }),
        }
        below
    }
}

/// Adds a total or a tuzdyk mark to its move.
pub(super) fn join_suffix(mv: &mut String, suffix: &str) {
    let is_total = suffix.contains(|letter: char| letter.is_ascii_digit());
    mv.extend(suffix.chars().filter_map(|letter| match letter {
        ' ' => None,
        '(' | '[' => is_total.then_some('('),
        ')' | ']' => is_total.then_some(')'),
        _ => Some(letter),
    }));
}
