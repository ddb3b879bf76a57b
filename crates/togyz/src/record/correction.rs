//! Looks for the one slip that explains a typo: tries each small edit at or before it, and keeps
//! those after which the rest of the game fits.

use std::cmp::Reverse;

use kumalak_core::internal::excerpt;
use kumalak_core::{Game, GameResult, MoveNumber, Side};
use serde::Serialize;

use super::Edit;
use crate::rules::text::TUZDYK_MARKS;

/// How many plies before the typo the slip may lie. A wrong move is often legal for a while.
const LOOK_BACK: usize = 60;
/// A correction that this many later moves confirm is worth offering, though another typo follows.
const CONVINCING_RUN: usize = 8;
/// When this many later moves fit, the rest is not tried.
const LOOK_AHEAD: usize = 300;
/// More equally good corrections than this are no help.
const MOST_OFFERED: usize = 3;
/// A take-away position may have 10¹⁸ moves.
const MOVES_TRIED: usize = 12;
/// On a larger board the search would be slow, and too much would fit.
const LARGEST_POSITION_BYTES: usize = 200;

/// A change after which the moves that follow a typo fit the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Correction {
    /// The slip that it undoes.
    pub kind: CorrectionKind,
    /// The number of the first move changed, which may come before the typo showed.
    pub move_number: u64,
    /// Whose move that is.
    pub side: Side,
    /// The moves to take out, as written.
    pub removed: Vec<String>,
    /// The change, for [`Transcript::edit`](super::Transcript::edit).
    pub edit: Edit,
    /// Whether all the rest fits. If not, there is another typo further on.
    pub complete: bool,
}

/// A slip of the pen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum CorrectionKind {
    /// A move was miswritten.
    Miswritten,
    /// A move or a pair of moves was left out.
    Skipped,
    /// A move or a pair of moves was written twice, or never played.
    Extra,
    /// Moves were written in the wrong order.
    Swapped,
}

/// A line of play that fits the board up to some move.
pub(super) struct Trouble<'a, G: Game> {
    pub(super) game: &'a G,
    /// From the line's start to the position in which the typo showed.
    pub(super) positions: &'a [G::Position],
    pub(super) first: MoveNumber,
    pub(super) written: &'a [&'a str],
    /// The move numbers show that one move is missing or extra.
    pub(super) out_of_turn: bool,
    pub(super) result: GameResult,
}

struct Candidate {
    kind: CorrectionKind,
    ply: usize,
    remove: usize,
    insert: Vec<String>,
    /// How unlikely a slip this is.
    cost: usize,
}

/// How well the rest of the line bears a candidate out; greater is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// The first written move that does not fit.
    reach: usize,
    ends_on_board: bool,
}

/// `index_of` gives the [`Edit::index`] of a ply of the line.
pub(super) fn suggest<G: Game>(
    trouble: &Trouble<G>,
    index_of: impl Fn(usize) -> usize,
) -> Vec<Correction> {
    let typo = trouble.typo();
    let horizon = trouble.horizon();
    if trouble.game.format_position(&trouble.positions[typo]).len() > LARGEST_POSITION_BYTES {
        return Vec::new();
    }
    // With no later move to bear it out, only the smallest slip is worth suggesting.
    let is_plausible = |fit: &Fit, edit: &Candidate| {
        edit.cost <= 2 || fit.ends_on_board || fit.reach > (typo + 1).max(edit.ply + edit.remove)
    };
    let mut fitting: Vec<(Fit, Candidate)> = (typo.saturating_sub(LOOK_BACK)..=typo)
        .flat_map(|ply| trouble.candidates(ply))
        .filter(|edit| !trouble.out_of_turn || edit.remove.abs_diff(edit.insert.len()) == 1)
        .filter_map(|candidate| Some((trouble.fit(&candidate)?, candidate)))
        .filter(|(fit, candidate)| is_plausible(fit, candidate))
        .filter(|(fit, _)| fit.reach >= horizon || fit.reach > typo + CONVINCING_RUN)
        .collect();
    let rank = |(fit, candidate): &(Fit, Candidate)| (Reverse(*fit), candidate.cost);
    let Some(best) = fitting.iter().map(rank).min() else { return Vec::new() };
    fitting.retain(|entry| rank(entry) == best);
    fitting.reverse();
    // Taking out either of two equal moves is one correction.
    fitting.dedup_by_key(|(_, candidate)| trouble.edited(candidate).join(" "));
    if fitting.len() > MOST_OFFERED {
        return Vec::new();
    }
    let describe = |(fit, Candidate { kind, ply, remove, insert, .. }): (Fit, Candidate)| {
        let turn = trouble.first.after(ply);
        Correction {
            kind,
            move_number: turn.number,
            side: turn.side,
            removed: trouble.written[ply..ply + remove].iter().map(|text| excerpt(text)).collect(),
            edit: Edit { index: index_of(ply), remove, insert },
            complete: fit.reach == trouble.written.len(),
        }
    };
    fitting.into_iter().map(describe).collect()
}

impl<G: Game> Trouble<'_, G> {
    fn typo(&self) -> usize {
        self.positions.len() - 1
    }

    fn horizon(&self) -> usize {
        self.written.len().min(self.typo() + LOOK_AHEAD)
    }

    /// Every small edit that begins at `ply`.
    fn candidates(&self, ply: usize) -> Vec<Candidate> {
        use CorrectionKind::{Extra, Miswritten, Skipped, Swapped};
        let (written, here) = (&self.written[ply..], &self.positions[ply]);
        let mut found = Vec::new();
        // A slip usually shows at once.
        let delay = match self.typo() - ply {
            0 => 0,
            1..=3 => 1,
            _ => 2,
        };
        let mut add = |kind, remove, insert: &[&str], cost: usize| {
            let insert = insert.iter().map(|&text| text.to_owned()).collect();
            found.push(Candidate { kind, ply, remove, insert, cost: cost + delay });
        };
        for (text, next) in self.moves(here) {
            add(Miswritten, 1, &[&text], 2 * differences(written[0], &text));
            add(Skipped, 0, &[&text], 5);
            for (reply, _) in self.moves(&next) {
                add(Skipped, 0, &[&text, &reply], 7);
            }
        }
        for length in (1..=2).filter(|&length| length <= written.len()) {
            let doubled = self.written[..ply].ends_with(&written[..length]);
            add(Extra, length, &[], if doubled { 1 } else { 4 + 2 * length });
        }
        if let [a, b, ..] = *written {
            add(Swapped, 2, &[b, a], 3);
        }
        if let [a, b, c, ..] = *written {
            add(Swapped, 3, &[c, b, a], 4);
        }
        if let [a, b, c, d, ..] = *written {
            add(Swapped, 4, &[c, d, a, b], 4);
        }
        found
    }

    fn moves(&self, at: &G::Position) -> impl Iterator<Item = (String, G::Position)> {
        let moves = self.game.legal_moves(at).take(MOVES_TRIED);
        moves.map(|mv| (self.game.format_move(at, mv), self.game.play(at, mv)))
    }

    /// `None` if the edit itself is illegal, or leads to the opposite of the written result.
    fn fit(&self, candidate: &Candidate) -> Option<Fit> {
        let play = |at: &G::Position, text: &str| {
            self.game.parse_move(at, text).ok().map(|mv| self.game.play(at, mv))
        };
        let start = self.positions[candidate.ply].clone();
        let mut at = candidate.insert.iter().try_fold(start, |at, text| play(&at, text))?;
        let mut reach = candidate.ply + candidate.remove;
        while reach < self.horizon()
            && let Some(next) = play(&at, self.written[reach])
        {
            (at, reach) = (next, reach + 1);
        }
        let outcome = self.game.outcome(&at).filter(|_| reach == self.written.len());
        let mover = self.first.after(reach + candidate.insert.len() - candidate.remove).side;
        let contradicts = outcome.zip(self.result.outcome_for(mover)).is_some_and(|(a, b)| a != b);
        (!contradicts).then_some(Fit { reach, ends_on_board: outcome.is_some() })
    }

    fn edited<'a>(&'a self, candidate: &'a Candidate) -> Vec<&'a str> {
        let mut moves = self.written[..self.horizon()].to_vec();
        let end = moves.len().min(candidate.ply + candidate.remove);
        moves.splice(candidate.ply..end, candidate.insert.iter().map(String::as_str));
        moves
    }
}

/// What a scanner or a typist may have meant by a letter.
fn as_digit(letter: char) -> char {
    match letter {
        'З' | 'з' => '3',
        'Ч' => '4',
        'б' => '6',
        'I' | 'l' => '1',
        _ if TUZDYK_MARKS.contains(&letter) => 'X',
        _ => letter,
    }
}

/// Roughly how many characters of `written` are wrong, at least 1, if `meant` was meant.
fn differences(written: &str, meant: &str) -> usize {
    let (written, meant): (Vec<_>, Vec<_>) =
        (written.chars().take(16).map(as_digit).collect(), meant.chars().collect());
    let wrong = |(at, letter): &(usize, &char)| meant.get(*at) != Some(letter);
    match (written.as_slice(), meant.as_slice()) {
        ([a, b, ..], [c, d, ..]) if (a, b) == (d, c) => 1,
        // Whatever follows the two pits is worked out from them, and says little more.
        _ => {
            let in_pits = written.iter().enumerate().take(2).filter(wrong).count();
            let beyond = written.iter().enumerate().skip(2).any(|entry| wrong(&entry));
            (in_pits + usize::from(beyond) + written.len() / 8).max(1)
        }
    }
}
