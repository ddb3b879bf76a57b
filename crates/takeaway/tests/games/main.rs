//! Nim, Wythoff's game, Kayles, octal games and Brooke's cube, and what all take-away games share.

mod brute_force;
mod explanations;
mod facts;
mod large;
mod levels;
mod notation;
mod octal;
mod random_play;

use std::collections::BTreeSet;

use kumalak_core::{Ending, Engine, Game, History, Limits, Solution};

const ENDINGS: [Ending; 2] = [Ending::Normal, Ending::Misere];

fn at<G: Game>(game: &G, position: &str) -> History<G> {
    History::from_position(game.clone(), game.parse_position(position).expect(position))
}

fn solve<G: Game>(solver: &mut impl Engine<G>, history: &History<G>) -> Solution<String> {
    let solution = solver.solve(history, &Limits::new());
    solution.map_moves(|mv| history.game().format_move(history.position(), mv))
}

fn as_set(moves: impl IntoIterator<Item = impl ToString>) -> BTreeSet<String> {
    moves.into_iter().map(|mv| mv.to_string()).collect()
}
