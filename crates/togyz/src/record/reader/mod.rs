//! From a stream of text to transcripts.
//!
//! `lines` cuts the stream into lines, and `lexer` a line into lexemes. `classify` tells moves from
//! prose, and `splitter` finds where a game ends, with `table` for spreadsheets and `heading` for
//! prose. `movetext` feeds tags and moves to the `builder` of one game, `numbering` sorts out
//! unusual move numbers, and `preamble` makes tags of the prose above.

mod builder;
mod classify;
mod heading;
mod lexer;
mod lines;
mod movetext;
mod numbering;
mod preamble;
mod result;
mod shape;
mod splitter;
mod table;
mod tag;

use std::io::BufRead;

pub(super) use self::lexer::is_one_move;
use self::lines::Lines;
use self::splitter::Splitter;
use super::{Error, Transcript};

/// Reads game records from UTF-8 text, one at a time and in bounded memory: PGN, bulletins,
/// spreadsheets saved as text, and bare moves.
///
/// After an error the next game is read, unless the stream failed, or a line or a game was too
/// long to find the end of. Text without any game gives one error.
#[derive(Debug)]
pub struct Reader<R> {
    lines: Lines<R>,
    splitter: Splitter,
    ended: bool,
}

impl<R: BufRead> Reader<R> {
    /// A reader of `source`.
    pub fn new(source: R) -> Self {
        Self { lines: Lines::new(source), splitter: Splitter::default(), ended: false }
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
            let read = self.lines.next_line().and_then(|line| match line {
                Some((number, text)) => self.splitter.read_line(number, &text).map(|()| true),
                None => Ok(false),
            });
            self.ended = read != Ok(true);
            match read {
                Ok(true) => {}
                Ok(false) => self.splitter.end(),
                Err(error) => self.splitter.abort(error),
            }
        }
    }
}
