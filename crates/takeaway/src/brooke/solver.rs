use std::sync::OnceLock;

use kumalak_core::{Ending, Game, History, Limits};

use super::{Brooke, Explanation, Move, Position, Rule, Stack};
use crate::nim;
use crate::nim_sum::least_missing;
use crate::play::{self, Heuristics, Oracle};

const POSITIONS: u32 = Position::FULL.0 + 1;

/// Solves Brooke's cube by searching all of its 4⁹ positions, once for each rule and ending.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Solver {}

play::exact_engine!(Solver, Brooke);

impl Solver {
    /// A solver.
    pub fn new() -> Self {
        Self {}
    }

    /// Says why the position reached is won or lost. It needs none of the limits.
    pub fn explain(&mut self, history: &History<Brooke>, _: &Limits) -> Explanation {
        let (game, position) = (history.game(), history.position());
        if game.outcome(position).is_some() {
            return Explanation::GameOver;
        }
        if game.rule() == Rule::Stack {
            let heaps: Vec<u64> = Stack::all().map(|stack| position.height(stack).into()).collect();
            let name = |index: usize| Stack(index as u8).to_string();
            return Explanation::Nim(nim::explain_heaps(game.ending(), &heaps, name));
        }
        if game.ending() == Ending::Normal {
            if is_mirrored(position) {
                return Explanation::BrookeMirror;
            }
            let mirrors = |&mv: &Move| is_mirrored(&game.play(position, mv));
            if let Some(mv) = game.legal_moves(position).find(mirrors) {
                return Explanation::BrookeToMirror { mv: game.format_move(position, mv) };
            }
        }
        let outcome = play::outcome(self.wins(game, position));
        Explanation::BrookeSearch { outcome, positions: POSITIONS }
    }

    fn nim_value(game: &Brooke, position: &Position) -> Option<u64> {
        (game.ending() == Ending::Normal).then(|| value(game, position).into())
    }
}

impl Oracle<Brooke> for Solver {
    fn wins(&mut self, game: &Brooke, position: &Position) -> bool {
        value(game, position) != 0
    }
}

impl Heuristics for Brooke {
    fn mirror(&self, _: &Position, mv: Move) -> Option<Move> {
        Some(Move { first: mv.last.opposite(), last: mv.first.opposite(), ..mv })
    }
}

/// With the centre empty, no move touches its own copy.
fn is_mirrored(position: &Position) -> bool {
    position.height(Stack::CENTRE) == 0
        && Stack::all().all(|stack| position.height(stack) == position.height(stack.opposite()))
}

/// Zero if the mover loses. In normal play it is the nim-value.
fn value(game: &Brooke, position: &Position) -> u8 {
    static TABLES: [[OnceLock<Vec<u8>>; 2]; 3] = [const { [const { OnceLock::new() }; 2] }; 3];
    let table = &TABLES[game.rule() as usize][game.ending() as usize];
    table.get_or_init(|| search(game))[position.0 as usize]
}

/// Every move lowers a position's number, so one pass upwards settles all.
fn search(game: &Brooke) -> Vec<u8> {
    let moves: Vec<_> = game.legal_moves(&Position::FULL).map(|mv| (mv, mv.coins())).collect();
    let mut values = vec![u8::from(game.ending() == Ending::Misere)];
    for number in 1..POSITIONS {
        let legal = moves.iter().filter(|&&(mv, _)| game.is_legal(&Position(number), mv));
        values.push(least_missing(legal.map(|(_, coins)| values[(number - coins) as usize])));
    }
    values
}
