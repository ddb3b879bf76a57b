//! The book as a tree from the starting position.

use kumalak_core::Game;
use rustc_hash::FxHashSet;

use crate::search::score;
use crate::{Book, Position};

/// Every position of the book, each after those that follow from it.
pub(super) fn children_first(book: &Book) -> Vec<Position> {
    let (mut order, mut seen) = (Vec::new(), FxHashSet::default());
    let mut stack = vec![(book.rules.start(), false)];
    while let Some((position, children_are_done)) = stack.pop() {
        if children_are_done {
            order.push(position);
        } else if book.entry(&position).is_some() && seen.insert(position.key()) {
            stack.push((position, true));
            let moves = book.rules.legal_moves(&position);
            stack.extend(moves.map(|mv| (book.rules.play(&position, mv), false)));
        }
    }
    order
}

/// Gives each move that stays in the book the score of the best reply.
pub(super) fn back_up(book: &mut Book) {
    for position in children_first(book) {
        let mut entry = book.entries[&position.key()];
        let mut scores = entry.scores;
        for mv in book.rules.legal_moves(&position) {
            let child = book.rules.play(&position, mv);
            let replies = book.rules.legal_moves(&child);
            if let Some(best) =
                book.entry(&child).and_then(|entry| replies.map(|reply| entry.score(reply)).max())
            {
                scores[mv.lane()] = -score::delayed(best, 1) as i16;
            }
        }
        entry.scores = scores;
        book.entries.insert(position.key(), entry);
    }
}
