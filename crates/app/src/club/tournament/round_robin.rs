//! The schedule of a round robin.

use kumalak_core::Side;

use super::field::{Field, Pair, cheapest_pairs};

const SCHEDULES_TRIED: usize = 40;

/// Berger's table, for players in their order. Of an odd number, one has no board in each round.
pub(super) fn table(players: &[usize]) -> Vec<Vec<Pair>> {
    // All but the last stand in a circle, and whoever faces nobody there meets the last.
    let circle = players.len().next_multiple_of(2).saturating_sub(1);
    let round = |round: usize| {
        let turn = round * circle.div_ceil(2) % circle;
        let first = if round.is_multiple_of(2) { (turn, circle) } else { (circle, turn) };
        let across = |step| ((turn + step) % circle, (turn + circle - step) % circle);
        let places = [first].into_iter().chain((1..=circle / 2).map(across));
        places.filter_map(|(a, b)| Some((*players.get(a)?, *players.get(b)?))).collect()
    };
    (0..circle).map(round).collect()
}

/// Rounds in which those of `players` meet who have not yet, as after a late entry. Several may
/// then be without a board. It is the shortest schedule of several that keep the rules for colours.
pub(super) fn remainder(field: &Field, players: &[usize]) -> Option<Vec<Vec<Pair>>> {
    let least = games_left(field, players).into_iter().max().unwrap_or_default();
    let mut random = fastrand::Rng::with_seed(0);
    let mut best: Option<Vec<_>> = None;
    for _ in 0..SCHEDULES_TRIED {
        let found = schedule(field.clone(), players, &mut random);
        best = best.into_iter().chain(found).min_by_key(Vec::len);
        if best.as_ref().is_some_and(|rounds| rounds.len() == least) {
            break;
        }
    }
    best
}

fn games_left(field: &Field, players: &[usize]) -> Vec<usize> {
    let left = |&one: &usize| {
        players.iter().filter(|&&other| one != other && !field.have_met(one, other)).count()
    };
    players.iter().map(left).collect()
}

fn schedule(
    mut field: Field,
    players: &[usize],
    random: &mut fastrand::Rng,
) -> Option<Vec<Vec<Pair>>> {
    /// Whoever has most games left must not be the one to wait.
    const URGENCY: i64 = 16;
    let mut rounds = Vec::new();
    loop {
        let left = games_left(&field, players);
        let most = left.iter().copied().max().unwrap_or_default();
        if most == 0 {
            return Some(rounds);
        }
        let first_time = if random.bool() { Side::White } else { Side::Black };
        let seat = |a: usize, b: usize| field.seat((players[a], players[b]), false, first_time);
        let places = cheapest_pairs(players.len(), |a, b| {
            let leisure = (2 * most - left[a] - left[b]) as i64;
            Some(URGENCY * leisure + seat(a, b)?.1 + random.i64(0..4))
        });
        let pairs = Vec::from_iter(places.into_iter().filter_map(|(a, b)| Some(seat(a, b)?.0)));
        if pairs.is_empty() {
            return None;
        }
        field.play(pairs.iter().copied());
        rounds.push(pairs);
    }
}
