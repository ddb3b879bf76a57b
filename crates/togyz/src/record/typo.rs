use kumalak_core::Side;
use thiserror::Error;

use super::{Correction, ErrorKind};

/// Why a [`Transcript`](super::Transcript) is no legal game. `E` is the rules' own error.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum CheckError<E> {
    /// The `FEN` tag is no position.
    #[error("the FEN tag: {0}")]
    Start(E),
    /// A move disagrees with the board.
    #[error(transparent)]
    Typo(Box<Typo<E>>),
}

/// The first move that disagrees with the board, with what is needed to show and mend it.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("line {line}: move {move_number}, {side} \"{written}\": {cause}")]
#[non_exhaustive]
pub struct Typo<E> {
    /// The line of the text, counting from 1.
    pub line: u64,
    /// The move's number.
    pub move_number: u64,
    /// The side to move on the board.
    pub side: Side,
    /// The move as written, shortened if it is very long.
    pub written: String,
    /// What the board says.
    pub cause: Cause<E>,
    /// The [`Edit::index`](super::Edit::index) of this move.
    pub index: usize,
    /// How many moves come before it, from the start.
    pub ply: usize,
    /// Whether the move is in a variation.
    pub in_variation: bool,
    /// The starting position.
    pub start: String,
    /// The moves from the start up to this one, in full notation.
    pub played: Vec<String>,
    /// This move and the rest of its line, as written.
    pub rest: Vec<String>,
    /// The likeliest corrections, best first. There are none if nothing fits, or too much does.
    pub corrections: Vec<Correction>,
    /// The whole game as PGN, typo included, to read again and [`edit`](super::Transcript::edit).
    pub draft: String,
}

impl<E> Typo<E> {
    /// The same typo, with the game's error in another form.
    pub fn map_error<F>(self, convert: impl FnOnce(E) -> F) -> Typo<F> {
        Typo {
            line: self.line,
            move_number: self.move_number,
            side: self.side,
            written: self.written,
            cause: match self.cause {
                Cause::Move(error) => Cause::Move(convert(error)),
                Cause::Record(error) => Cause::Record(error),
            },
            index: self.index,
            ply: self.ply,
            in_variation: self.in_variation,
            start: self.start,
            played: self.played,
            rest: self.rest,
            corrections: self.corrections,
            draft: self.draft,
        }
    }
}

/// What is wrong with a move.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Cause<E> {
    /// It is unreadable or illegal, or its landing pit or total is not the board's.
    #[error(transparent)]
    Move(E),
    /// Its number gives it to the other side, or it takes the game past a limit.
    #[error(transparent)]
    Record(ErrorKind),
}
