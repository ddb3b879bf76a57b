//! From a stream of text to transcripts.
//!
//! `lines` cuts the stream into lines, and `lexer` a line into lexemes. `classify` tells moves from
//! prose, and `splitter` finds where a game ends, with `table` and `rows` for spreadsheets and `heading` for
//! prose. `movetext` feeds tags and moves to the `builder` of one game, `numbering` sorts out
//! unusual move numbers, and `preamble` makes tags of the prose above. Text without tags passes
//! through `bulletin` first, and `gap` finds the moves that other games lack.

mod builder;
mod bulletin;
mod classify;
mod gap;
mod heading;
mod lexer;
mod lines;
mod movetext;
mod numbering;
mod preamble;
mod result;
mod rows;
mod shape;
mod skipping;
mod splitter;
mod table;
mod tag;

use std::io::BufRead;

use self::bulletin::Untagged;
pub(super) use self::lexer::is_one_move;
use self::lines::{Line, Lines};
use self::splitter::Splitter;
use super::{Error, Transcript};

/// Reads game records from UTF-8 text, one at a time and in bounded memory: PGN, bulletins,
/// spreadsheets saved as text, and bare moves.
///
/// After an error the next game is read, unless the stream failed, or a game was too long to find
/// the end of. Text without any game gives one error.
#[derive(Debug)]
pub struct Reader<R> {
    lines: Lines<R>,
    untagged: Untagged,
    splitter: Splitter,
    ended: bool,
}

impl<R: BufRead> Reader<R> {
    /// A reader of `source`.
    pub fn new(source: R) -> Self {
        let (untagged, splitter) = Default::default();
        Self { lines: Lines::new(source), untagged, splitter, ended: false }
    }

    /// Also accepts a game whose later moves are missing or cannot be placed. It is cut at the last
    /// sure move, with a warning and the tag `Termination "incomplete record"`.
    ///
    /// ```
    /// use kumalak_togyz::Togyz;
    /// use kumalak_togyz::record::Reader;
    ///
    /// let torn = "1. 76 98  2. 66 87  9. 18 26  10. 91 23  1-0".as_bytes();
    /// assert!(Reader::new(torn).next().unwrap().is_err());
    /// let record = Reader::new(torn).partial(true).next().unwrap()?.check(Togyz::Standard)?;
    /// assert_eq!(record.history().moves().len(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn partial(mut self, accept: bool) -> Self {
        self.splitter.accepts_partial = accept;
        self
    }

    /// Lifts the limits on a line, a comment and a game, for text that Kumalak itself has stored.
    #[doc(hidden)]
    pub fn trusting(mut self) -> Self {
        (self.lines.is_trusted, self.splitter.builder.is_trusted) = (true, true);
        self
    }

    /// Reads a line, and says whether more can follow.
    fn read_line(&mut self) -> Result<bool, Error> {
        let Self { lines, untagged, splitter, .. } = self;
        let line = lines.next_line();
        let text = match &line {
            Ok(Some((number, Line::Text(text)))) => Some((*number, text)),
            _ => None,
        };
        match text.filter(|(_, text)| !tag::begins(text)) {
            Some((number, text)) if !untagged.is_empty() && !untagged.is_full(text) => {
                untagged.add(number, text);
                return Ok(true);
            }
            Some((number, text)) if !text.is_empty() => {
                untagged.read_into(splitter);
                if splitter.is_outside_tags() {
                    untagged.add(number, text);
                    return Ok(true);
                }
            }
            _ => untagged.read_into(splitter),
        }
        match line? {
            Some((number, Line::Text(text))) => splitter.read_line(number, &text),
            Some((number, Line::TooLong { bytes })) => splitter.skip_line(number, bytes),
            None => return Ok(false),
        }
        Ok(!splitter.has_given_up())
    }

    /// The source.
    pub fn get_ref(&self) -> &R {
        self.lines.source()
    }
}

impl<R: BufRead> Iterator for Reader<R> {
    type Item = Result<Transcript, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let game = self.splitter.take_game();
            if game.is_some() || self.ended {
                return game;
            }
            let read = self.read_line();
            self.ended = read != Ok(true);
            match read {
                Ok(true) => {}
                Ok(false) => self.splitter.end(),
                Err(error) => self.splitter.abort(error),
            }
        }
    }
}
