//! The mistakes of the weaker levels.

use fastrand::Rng;
use kumalak_core::{History, Level};

use super::{Heuristics, Oracle};
use crate::chance;

/// What a level makes of a position.
struct Skill {
    /// It sees to the end once this few counters are left.
    sight: u128,
    /// How often, in a hundred, it works out a larger position.
    care: u8,
}

/// Levels 1 to 7.
const SKILLS: [Skill; 7] = [
    Skill { sight: 1, care: 0 },
    Skill { sight: 3, care: 5 },
    Skill { sight: 4, care: 20 },
    Skill { sight: 6, care: 35 },
    Skill { sight: 8, care: 50 },
    Skill { sight: 10, care: 70 },
    Skill { sight: 12, care: 88 },
];

/// How often, in a hundred, a player without a plan copies the opponent.
const COPYING: u8 = 40;

/// The move of a player who has not worked the position out, or `None` if at this level, this
/// time, they have (or the game is over).
///
/// Such a player steers for short endings that they see to be won and away from those they see to
/// be lost. Otherwise they copy the opponent or take a modest bite. The oracle is asked only about
/// positions of at most twelve counters.
pub(crate) fn casual_move<G: Heuristics>(
    oracle: &mut impl Oracle<G>,
    history: &History<G>,
    level: Level,
    rng: &mut Rng,
) -> Option<G::Move> {
    let skill = SKILLS.get(usize::from(level.get()) - 1)?;
    let (game, position) = (history.game(), history.position());
    if game.counters(position) <= skill.sight || rng.u8(..100) < skill.care {
        return None;
    }

    let copy = copying_move(history).filter(|&copy| game.is_legal(position, copy));
    let others = game.candidates(position).into_iter().filter(|&mv| Some(mv) != copy);
    let (mut won, mut unclear, mut lost) = (Vec::new(), Vec::new(), Vec::new());
    for mv in others.chain(copy) {
        let next = game.play(position, mv);
        let left = game.counters(&next);
        let kind = match (left <= skill.sight).then(|| oracle.wins(game, &next)) {
            Some(false) => &mut won,
            None => &mut unclear,
            Some(true) => &mut lost,
        };
        kind.push((mv, left));
    }
    let moves = [won, unclear, lost].into_iter().find(|moves| !moves.is_empty())?;

    let copy = copy.filter(|&copy| moves.iter().any(|&(mv, _)| mv == copy));
    copy.filter(|_| rng.u8(..100) < COPYING).or_else(|| {
        let two_ideas = [chance::choice(rng, &moves)?, chance::choice(rng, &moves)?];
        two_ideas.into_iter().max_by_key(|(_, left)| left).map(|&(mv, _)| mv)
    })
}

fn copying_move<G: Heuristics>(history: &History<G>) -> Option<G::Move> {
    let (&last, earlier) = history.moves().split_last()?;
    history.game().mirror(&history.positions()[earlier.len()], last)
}
