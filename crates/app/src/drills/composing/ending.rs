//! Makes an ending that can be won, and thrown away.

use std::ops::RangeInclusive;

use fastrand::Rng;
use kumalak_core::{Game, History, Limits, Outcome};
use kumalak_togyz::{Position, TogyzEngine};

use super::{RULES, with_kazan};
use crate::drills::endings::count;
use crate::drills::shipped::Ending;
use crate::games::{AnyEngine, Description, Rules};

pub(super) const STONES: RangeInclusive<u8> = 6..=16;
/// Every move along the way must be counted within this, so that a phone answers at once.
const NODES: u64 = 100_000;
/// The winner's moves in perfect play.
const MOVES: RangeInclusive<u32> = 3..=15;
/// The winner may have up to this many stones to spare.
const MOST_SLACK: u8 = 2;
const WINNING_KAZAN: u8 = 82;

/// With a tuzdyk on the board, the stones still to be won do not depend on the kazans. So those are
/// shared out to leave the mover a narrow win.
pub(super) fn compose(position: &Position, rng: &mut Rng, limits: &Limits) -> Option<Ending> {
    let (mover, limits) = (position.mover(), &limits.clone().with_nodes(NODES));
    position.tuzdyk(mover).or(position.tuzdyk(!mover))?;
    let net = TogyzEngine::new().net_stones(&History::from_position(RULES, *position), limits)?;
    let stones = RULES.counters(position) as u32;
    let kazan = WINNING_KAZAN + rng.u8(..=MOST_SLACK) - ((stones as i32 + net) / 2) as u8;
    let ending = RULES.format_position(&with_kazan(position, mover, kazan)?);

    let mut game = Rules::of(Description::usual(), None, None).ok()?.start(Some(&ending)).ok()?;
    let (mut moves, mut traps) = (0, 0);
    while game.outcome().is_none() && moves <= *MOVES.end() {
        let counted = count(&mut AnyEngine::default(), &game, limits)?;
        if game.mover() == mover {
            moves += 1;
            traps += u32::from(counted.iter().any(|line| line.outcome != Outcome::Win));
        }
        game.play(&counted[0].mv).ok()?;
    }
    (MOVES.contains(&moves) && traps >= 2).then_some(Ending { ending, effort: stones + 2 * traps })
}
