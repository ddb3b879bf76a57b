//! Pairs a round of a Swiss, as one matching of the greatest weight.

use std::collections::BTreeSet;

use kumalak_core::Side;

use super::colours::Colours;
use super::field::{Field, MAX_TOTAL_COST, Pair, cheapest_pairs};
use crate::club::limits::{MAX_PLAYERS, MAX_SWISS_ROUNDS};

// Each aim outweighs all those before it, summed over the boards of the largest tournament.
/// The upper half of a score group meets the lower half, in order.
const SEEDING: i64 = 1;
const COLOURS: i64 = 1 << 17;
/// For the square of a difference in half points.
const SCORES: i64 = 1 << 30;
/// The bye goes to the lowest score that can have it.
const BYE: i64 = 1 << 50;

const _: () = {
    let (boards, half_points) = (MAX_PLAYERS as i64 / 2, 2 * MAX_SWISS_ROUNDS as i64);
    assert!(boards * MAX_PLAYERS as i64 * SEEDING < COLOURS);
    assert!((boards * 2 * Colours::MAX_COST + 1) * COLOURS < SCORES);
    assert!((boards * half_points * half_points + 1) * SCORES < BYE);
    assert!((half_points + 1) * BYE < MAX_TOTAL_COST);
};

/// Only so few players can run out of opponents by an unlucky round.
const FEW_PLAYERS: usize = 20;
const ROUNDS_FORESEEN: usize = 4;
const PAIRINGS_TRIED: usize = 30;
const FUTURES_TRIED: usize = 12;

pub(super) struct Swiss<'a> {
    pub field: &'a Field,
    /// Those to pair, the best first, each with their half points.
    pub ranking: Vec<(usize, u32)>,
    /// The rounds after this one.
    pub rounds_left: usize,
}

impl Swiss<'_> {
    /// The boards in order, then any bye as a pair of one player. `None` if no pairing is legal.
    pub(super) fn pair(&self) -> Option<Vec<Pair>> {
        let best = self.best_without(&[])?.1;
        let is_few = self.ranking.len() <= FEW_PLAYERS;
        Some(self.seated(
            self.field,
            &if is_few { self.lasting(best) } else { best },
            self.rounds_left,
        ))
    }

    /// With an odd number of players, the last place is the bye's.
    fn places(&self) -> usize {
        self.ranking.len().next_multiple_of(2)
    }

    fn players(&self, (first, second): Pair) -> Pair {
        let first = self.ranking[first].0;
        (first, self.ranking.get(second).map_or(first, |&(player, _)| player))
    }

    /// The cheapest pairing of places that has none of `barred`, with its cost.
    fn best_without(&self, barred: &[Pair]) -> Option<(i64, Vec<Pair>)> {
        let score = |place: usize| i64::from(self.ranking[place].1);
        let group = |&(_, half): &(_, u32)| self.ranking.iter().filter(|it| it.1 == half).count();
        let groups = Vec::from_iter(self.ranking.iter().map(group));
        let cost = |first: usize, second: usize| {
            let players = Some((first, second)).filter(|pair| !barred.contains(pair))?;
            let (_, colours) =
                self.field.seat(self.players(players), self.rounds_left == 0, Side::White)?;
            if second == self.ranking.len() {
                return Some(BYE * score(first) + SEEDING * (second - first) as i64);
            }
            let gap = score(first) - score(second);
            let distance = (second - first).abs_diff(if gap == 0 { groups[first] / 2 } else { 0 });
            Some(SCORES * gap * gap + COLOURS * colours + SEEDING * distance as i64)
        };
        let pairs = cheapest_pairs(self.places(), cost);
        let total = pairs.iter().filter_map(|&(first, second)| cost(first, second)).sum();
        (pairs.len() * 2 == self.places()).then_some((total, pairs))
    }

    fn seated(&self, field: &Field, places: &[Pair], rounds_left: usize) -> Vec<Pair> {
        let (byes, boards): (Vec<Pair>, _) =
            places.iter().partition(|&&(_, second)| second == self.ranking.len());
        let seat = |(board, places): (usize, Pair)| {
            let first_time = if board % 2 == 0 { Side::White } else { Side::Black };
            Some(field.seat(self.players(places), rounds_left == 0, first_time)?.0)
        };
        boards.into_iter().chain(byes).enumerate().filter_map(seat).collect()
    }

    /// The cheapest pairing after which the next rounds are seen to be possible, or most of them.
    fn lasting(&self, best: Vec<Pair>) -> Vec<Pair> {
        let is_odd = self.ranking.len() % 2 == 1;
        let rounds_possible = self.ranking.iter().map(|&(player, _)| {
            let is_left =
                |other| (other != player || is_odd) && !self.field.have_met(player, other);
            self.ranking.iter().filter(|&&(other, _)| is_left(other)).count()
        });
        let possible = rounds_possible.min().unwrap_or_default().saturating_sub(1);
        let wanted = self.rounds_left.min(ROUNDS_FORESEEN).min(possible);
        let mut chosen = (0, best.clone());
        let mut seen = BTreeSet::from([best.clone()]);
        let mut candidates = BTreeSet::from([(0, best, Vec::new())]);
        for _ in 0..PAIRINGS_TRIED {
            let Some((_, pairs, barred)) = candidates.pop_first() else { break };
            let rounds = self.rounds_after(&pairs, wanted);
            if rounds == wanted {
                return pairs;
            }
            for &pair in &pairs {
                let barred = [&barred[..], &[pair]].concat();
                if let Some((cost, other)) = self.best_without(&barred)
                    && seen.insert(other.clone())
                {
                    candidates.insert((cost, other, barred));
                }
            }
            if rounds > chosen.0 {
                chosen = (rounds, pairs);
            }
        }
        chosen.1
    }

    /// The most rounds, up to `wanted`, that random futures find after these pairs. Results do not
    /// matter, since they make no pairing illegal.
    fn rounds_after(&self, pairs: &[Pair], wanted: usize) -> usize {
        let (mut random, mut most) = (fastrand::Rng::with_seed(0), 0);
        for _ in 0..FUTURES_TRIED {
            let (mut field, mut pairs, mut rounds) = (self.field.clone(), pairs.to_vec(), 0);
            while rounds < wanted {
                field.play(self.seated(&field, &pairs, self.rounds_left - rounds));
                let is_last = self.rounds_left == rounds + 1;
                pairs = cheapest_pairs(self.places(), |first, second| {
                    let seated = field.seat(self.players((first, second)), is_last, Side::White);
                    Some(seated?.1 + random.i64(0..8))
                });
                if pairs.len() * 2 < self.places() {
                    break;
                }
                rounds += 1;
            }
            most = most.max(rounds);
            if most == wanted {
                break;
            }
        }
        most
    }
}
