//! Passes over a game that is too large, so that those after it are still read.

use super::heading::Prose;
use super::splitter::Splitter;
use super::tag;
use crate::record::{Error, ErrorKind, MAX_GAME_BYTES, MAX_LINE_BYTES};

/// How far the next game is sought after one that is too large.
const MOST_SKIPPED_BYTES: usize = 16 << 20;

/// A game past the limits, whose end has not been found yet.
#[derive(Debug)]
pub(super) struct Skipping {
    /// What is said if no other game is found.
    pub(super) error: Error,
    is_tagged: bool,
    /// Whether its own tags are over.
    is_past_tags: bool,
}

impl Splitter {
    /// Passes over a piece of a line that is too long, and so over its game.
    pub(super) fn skip_line(&mut self, line: u64, bytes: usize) {
        if self.skipping.is_none() {
            self.skip_game(ErrorKind::RecordLineTooLong { limit: MAX_LINE_BYTES }.at(line), true);
        }
        self.bytes += bytes;
    }

    pub(super) fn skip_game(&mut self, error: Error, is_past_tags: bool) {
        self.stop_game();
        let is_tagged = self.builder.take().is_tagged();
        (self.pending, self.open_comment, self.table, self.later_rows) = Default::default();
        self.skipping = Some(Skipping { error, is_tagged, is_past_tags });
    }

    /// Whether `text` still belongs to a game that is being skipped.
    pub(super) fn skips(&mut self, text: &str) -> bool {
        let Some(skipping) = &mut self.skipping else { return false };
        let is_tag = tag::begins(text);
        let is_heading =
            || self.after_gap && !text.is_empty() && Prose::parse(self.line, text).announces_game();
        if is_tag && skipping.is_past_tags || !is_tag && !skipping.is_tagged && is_heading() {
            self.stop_skipping();
            return false;
        }
        skipping.is_past_tags |= !is_tag;
        self.after_gap = text.trim().is_empty();
        true
    }

    pub(super) fn has_given_up(&self) -> bool {
        self.skipping.is_some() && self.bytes > MOST_SKIPPED_BYTES
    }

    /// Another game begins.
    pub(super) fn stop_skipping(&mut self) {
        if let Some(Skipping { error, .. }) = self.skipping.take() {
            let skipped = ErrorKind::RecordGameSkipped { limit: MAX_GAME_BYTES };
            self.games.push_back(Err(skipped.at(error.line)));
            (self.found_any, self.bytes) = (true, 0);
        }
    }
}
