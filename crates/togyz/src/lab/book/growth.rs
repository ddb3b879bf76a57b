//! Where the book grows: at the positions outside it that games are likeliest to reach.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use kumalak_core::{Game, History};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::rules::board::MAX_PITS;
use crate::search::score::expected_points;
use crate::{Book, Move, Position, Togyz};

/// A move is `e` times less likely for each of these that it gives up in expected score: between
/// experts, and between people where no game shows what they do.
const EXPERTS_SLACK: f64 = 0.02;
const PEOPLES_SLACK: f64 = 0.06;
/// That guess about people weighs as much as this many games.
const GUESS_IN_GAMES: f64 = 2.0;
/// The chance that a line is still theory a ply later. It ends forced lines, and single games.
const STAYS_THEORY: f64 = 0.85;
/// One position in so many is chosen for the experts.
const EXPERTS_SHARE: usize = 3;
/// A game's later moves are never reached.
const COUNTED_PLIES: usize = 60;

/// How often each move was played, by position.
#[derive(Default)]
pub(super) struct Popularity(FxHashMap<u64, [u32; MAX_PITS]>);

impl Popularity {
    pub(super) fn new(games: &[History<Togyz>]) -> Self {
        let mut popularity = Self::default();
        for game in games.iter().filter(|game| *game.game() == Togyz::Standard) {
            for (position, mv) in game.positions().iter().zip(game.moves()).take(COUNTED_PLIES) {
                popularity.0.entry(position.key()).or_default()[mv.lane()] += 1;
            }
        }
        popularity
    }
}

/// Up to `count` positions to add.
pub(super) fn next(book: &Book, people: &Popularity, count: usize) -> Vec<Position> {
    let for_people = if people.0.is_empty() { 0 } else { count - count / EXPERTS_SHARE };
    let mut chosen: Vec<_> = frontier(book, people, PEOPLES_SLACK).take(for_people).collect();
    let keys: FxHashSet<u64> = chosen.iter().map(Position::key).collect();
    let nobody = Popularity::default();
    let for_experts =
        frontier(book, &nobody, EXPERTS_SLACK).filter(|position| !keys.contains(&position.key()));
    chosen.extend(for_experts.take(count - keys.len()));
    chosen
}

/// The unfinished positions one move outside the book, likeliest first.
fn frontier(book: &Book, popularity: &Popularity, slack: f64) -> impl Iterator<Item = Position> {
    // Positive floats are ordered as their bits are.
    let mut queue = BinaryHeap::from([(1f64.to_bits(), Reverse(0))]);
    let (mut met, mut seen) = (vec![book.rules.start()], FxHashSet::default());
    std::iter::from_fn(move || {
        loop {
            let (chance, Reverse(index)) = queue.pop()?;
            let position = met[index];
            if !seen.insert(position.key()) || book.rules.outcome(&position).is_some() {
                continue;
            } else if book.entry(&position).is_none() {
                return Some(position);
            }
            for (mv, share) in shares(book, &position, popularity, slack) {
                let onward = f64::from_bits(chance) * share * STAYS_THEORY;
                queue.push((onward.to_bits(), Reverse(met.len())));
                met.push(book.rules.play(&position, mv));
            }
        }
    })
}

/// The chance of each move of a position in the book.
fn shares(
    book: &Book,
    position: &Position,
    popularity: &Popularity,
    slack: f64,
) -> Vec<(Move, f64)> {
    let entry = book.entries[&position.key()];
    let weight = |mv| (expected_points(entry.score(mv)) / slack).exp();
    let weights: Vec<_> = book.rules.legal_moves(position).map(|mv| (mv, weight(mv))).collect();
    let total: f64 = weights.iter().map(|(_, weight)| weight).sum();
    let played = popularity.0.get(&position.key()).copied().unwrap_or_default();
    let games = f64::from(played.iter().sum::<u32>()) + GUESS_IN_GAMES;
    let share = |mv: Move, weight: f64| {
        (f64::from(played[mv.lane()]) + GUESS_IN_GAMES * weight / total) / games
    };
    weights.into_iter().map(|(mv, weight)| (mv, share(mv, weight))).collect()
}
