use kumalak_core::{Game, GameResult, MoveNumber};
use serde::{Deserialize, Serialize};

use super::reader::is_one_move;
use super::text::clean;
use super::writer::Writer;
use super::{
    CheckError, ErrorKind, Glyph, MAX_COMMENT_BYTES, MAX_MOVES, MAX_NESTING, Record, Tags,
    Variation, Warning, clock, replay,
};

/// A game as it was written down, not yet played on a board.
#[derive(Clone, Debug, Default)]
pub struct Transcript {
    pub(super) line: u64,
    pub(super) tags: Tags,
    /// The brackets among these are balanced, and each variation follows a move.
    pub(super) tokens: Vec<Token>,
    pub(super) result: GameResult,
    pub(super) closing_comment: Option<String>,
    pub(super) warnings: Vec<Warning>,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) line: u64,
    pub(super) item: Item,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Item {
    /// `black` if it is written as Black's: `5...`.
    Number {
        value: u32,
        black: bool,
    },
    Move(String),
    /// A side passes, in a variation.
    NullMove,
    Glyph(Glyph),
    Nag(u8),
    Comment(String),
    Open,
    Close,
}

/// A change to the written moves of one line of play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Edit {
    /// The first move concerned, counting from 0 through all moves in the order written, those of
    /// variations included.
    pub index: usize,
    /// How many moves of that line to take out.
    pub remove: usize,
    /// The moves to put in their place.
    pub insert: Vec<String>,
}

impl Transcript {
    /// A transcript of moves in any spelling, if they are within the limits.
    ///
    /// ```
    /// use kumalak_core::GameResult;
    /// use kumalak_togyz::Togyz;
    /// use kumalak_togyz::record::{Glyph, Tags, Transcript, Variation};
    ///
    /// let mut line: Variation<String> = ["8", "d2f1"].map(String::from).into_iter().collect();
    /// line.moves[1].glyph = Some(Glyph::Good);
    /// let transcript = Transcript::new(Tags::default(), &line, GameResult::Unfinished)?;
    /// assert!(transcript.check(Togyz::Standard)?.to_pgn().ends_with("1. 87(10) 66(10)! *\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(
        mut tags: Tags,
        line: &Variation<String>,
        result: GameResult,
    ) -> Result<Self, ErrorKind> {
        let mut items = Vec::new();
        flatten(line, 0, &mut items)?;
        if items.iter().filter(|item| matches!(item, Item::Move(_))).count() > MAX_MOVES {
            return Err(ErrorKind::RecordTooManyMoves { limit: MAX_MOVES });
        }
        let tokens = items.into_iter().map(|item| Token { line: 0, item }).collect();
        tags.drop_placeholders();
        Ok(Self { tags, tokens, result, ..Self::default() })
    }

    /// The line on which the game begins, counting from 1; 0 if it was not read from a text.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The tags, with those made from a heading. `Variant`, `Rule` and `Ending` say which rules
    /// to [`check`](Self::check) it by.
    pub fn tags(&self) -> &Tags {
        &self.tags
    }

    /// The tags, to change.
    pub fn tags_mut(&mut self) -> &mut Tags {
        &mut self.tags
    }

    /// Roughly how much text this is.
    #[doc(hidden)]
    pub fn bytes(&self) -> usize {
        let tokens = self.tokens.iter().map(|token| match &token.item {
            Item::Move(text) | Item::Comment(text) => 1 + text.len(),
            _ => 1,
        });
        let tags = self.tags.iter().map(|(name, value)| name.len() + value.len());
        tokens.chain(tags).chain(self.closing_comment.as_ref().map(String::len)).sum()
    }

    /// Plays the moves by `game`'s rules, from the `FEN` tag's position or the usual start.
    pub fn check<G: Game>(&self, game: G) -> Result<Record<G>, CheckError<G::Error>> {
        replay::check(self, game)
    }

    /// Changes some moves, and keeps the comments and variations.
    ///
    /// ```
    /// use kumalak_togyz::Togyz;
    /// use kumalak_togyz::record::{CheckError, Reader};
    ///
    /// let mut transcript = Reader::new("1. 87 66 2. 39 11 3. 76X".as_bytes()).next().unwrap()?;
    /// let Err(CheckError::Typo(typo)) = transcript.check(Togyz::Standard) else { panic!() };
    /// assert_eq!((typo.move_number, typo.written.as_str()), (2, "39"));
    /// assert_eq!(typo.corrections[0].edit.insert, ["89"]);
    /// transcript.edit(&typo.corrections[0].edit)?;
    /// assert!(transcript.check(Togyz::Standard).is_ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn edit(&mut self, edit: &Edit) -> Result<(), ErrorKind> {
        let mut moves = (0..self.tokens.len()).filter(|&at| self.tokens[at].text().is_some());
        if (moves.clone().count() + edit.insert.len()).saturating_sub(edit.remove) > MAX_MOVES {
            return Err(ErrorKind::RecordTooManyMoves { limit: MAX_MOVES });
        }
        let first = moves.nth(edit.index).ok_or(ErrorKind::RecordBadEdit)?;
        let old: Vec<usize> = self.moves_of_line(first).take(edit.remove).collect();
        if old.len() < edit.remove {
            return Err(ErrorKind::RecordBadEdit);
        }
        let (added, replacing) = edit.insert.split_at(edit.insert.len().saturating_sub(old.len()));
        for (&at, mv) in old.iter().zip(replacing) {
            self.tokens[at].item = Item::Move(mv.clone());
        }
        let mut dropped = vec![false; self.tokens.len()];
        for &at in &old[replacing.len()..] {
            // The alternatives to a move that was never played go with it.
            dropped[at..self.end_of_move(at)].fill(true);
        }
        let line = self.tokens[first].line;
        let added = added.iter().map(|mv| Token { line, item: Item::Move(mv.clone()) });
        let mut tokens = Vec::with_capacity(self.tokens.len());
        for (at, token) in std::mem::take(&mut self.tokens).into_iter().enumerate() {
            if at == first {
                tokens.extend(added.clone());
            }
            // The move numbers as written may no longer hold.
            match token.item {
                Item::Number { .. } => {}
                Item::Comment(_) => tokens.push(token),
                _ if dropped[at] => {}
                _ => tokens.push(token),
            }
        }
        self.tokens = tokens;
        Ok(())
    }

    /// The tokens that are moves, from `first` to the end of its line of play.
    pub(super) fn moves_of_line(&self, first: usize) -> impl Iterator<Item = usize> {
        let mut depth = 0_usize;
        let depths = self.tokens.iter().enumerate().skip(first).map_while(move |(at, token)| {
            match token.item {
                Item::Open => depth += 1,
                Item::Close => depth = depth.checked_sub(1)?,
                _ => {}
            }
            Some((at, depth == 0 && token.text().is_some()))
        });
        depths.filter_map(|(at, is_move)| is_move.then_some(at))
    }

    /// The token after a move's annotations and variations.
    fn end_of_move(&self, at: usize) -> usize {
        let mut depth = 0_usize;
        let length = self.tokens[at + 1..].iter().position(|token| {
            match token.item {
                Item::Move(_) | Item::Close if depth == 0 => return true,
                Item::Open => depth += 1,
                Item::Close => depth -= 1,
                _ => {}
            }
            false
        });
        length.map_or(self.tokens.len(), |length| at + 1 + length)
    }

    /// PGN that reads back with the same moves in the same order, typos included.
    pub(super) fn to_pgn(&self, first: MoveNumber) -> String {
        let mut writer = Writer::new(first);
        writer.tags(&self.tags, self.result, None);
        for token in &self.tokens {
            match &token.item {
                Item::Number { .. } => {}
                Item::Move(text) => writer.play(if is_one_move(text) { text } else { "00" }),
                Item::NullMove => writer.play("--"),
                Item::Glyph(glyph) => writer.glyph(*glyph),
                Item::Nag(nag) => writer.nag(*nag),
                Item::Comment(text) => writer.comment(text),
                Item::Open => writer.open_variation(),
                Item::Close => writer.close_variation(),
            }
        }
        self.closing_comment.iter().for_each(|comment| writer.comment(comment));
        writer.finish(self.result)
    }
}

fn flatten(line: &Variation<String>, depth: usize, items: &mut Vec<Item>) -> Result<(), ErrorKind> {
    let comment = |text: &Option<String>| match text.as_deref() {
        Some(text) if text.len() > MAX_COMMENT_BYTES => {
            Err(ErrorKind::RecordCommentTooLong { limit: MAX_COMMENT_BYTES })
        }
        text => Ok(text.map(|text| Item::Comment(clean(text).into_owned()))),
    };
    if depth > MAX_NESTING {
        return Err(ErrorKind::RecordNestedTooDeep { limit: MAX_NESTING });
    }
    items.extend(comment(&line.comment)?);
    for node in &line.moves {
        items.push(Item::Move(node.mv.clone()));
        items.extend(node.glyph.map(Item::Glyph));
        items.extend(node.nags.iter().copied().map(Item::Nag));
        items.extend(node.clock.map(clock::command).map(Item::Comment));
        items.extend(comment(&node.comment)?);
        for variation in &node.variations {
            items.push(Item::Open);
            flatten(variation, depth + 1, items)?;
            items.push(Item::Close);
        }
    }
    Ok(())
}

impl Token {
    /// The move as written, if this is one.
    pub(super) fn text(&self) -> Option<&str> {
        match &self.item {
            Item::Move(text) => Some(text),
            _ => None,
        }
    }
}
