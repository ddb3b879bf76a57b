//! Who may meet whom, and the cheapest way to pair them.

use kumalak_core::Side;

use super::colours::Colours;

/// White and Black, by their places in the list of players.
pub(super) type Pair = (usize, usize);

/// More than the pairs of any round cost together, so that one more pair outweighs all costs.
pub(super) const MAX_TOTAL_COST: i64 = 1 << 56;

/// What the rounds so far mean for the next.
#[derive(Clone)]
pub(super) struct Field {
    colours: Vec<Colours>,
    /// Row by row. A player who has had a bye has met themselves.
    met: Vec<bool>,
}

impl Field {
    pub(super) fn new(players: usize) -> Self {
        Self { colours: vec![Colours::default(); players], met: vec![false; players * players] }
    }

    /// Notes a round. A bye is a pair of one player.
    pub(super) fn play(&mut self, pairs: impl IntoIterator<Item = Pair>) {
        let players = self.colours.len();
        for (white, black) in pairs {
            self.met[white * players + black] = true;
            self.met[black * players + white] = true;
            if white != black {
                self.colours[white] = self.colours[white].after(Side::White);
                self.colours[black] = self.colours[black].after(Side::Black);
            }
        }
    }

    pub(super) fn have_met(&self, one: usize, other: usize) -> bool {
        self.met[one * self.colours.len() + other]
    }

    /// The better way to seat two players, with its cost, or `None` if they may not meet. Where
    /// both ways cost the same, `first` gets the colour due to them, or else `first_time`.
    pub(super) fn seat(
        &self,
        (first, second): Pair,
        is_last_round: bool,
        first_time: Side,
    ) -> Option<(Pair, i64)> {
        if self.have_met(first, second) {
            return None;
        } else if first == second {
            return Some(((first, first), 0));
        }
        let way = |side: Side| {
            let own = self.colours[first].cost(side, is_last_round)?;
            let pair = if side == Side::White { (first, second) } else { (second, first) };
            Some((pair, own + self.colours[second].cost(!side, is_last_round)?, own))
        };
        let ways = [way(first_time), way(!first_time)].into_iter().flatten();
        ways.min_by_key(|&(_, cost, own)| (cost, own)).map(|(pair, cost, _)| (pair, cost))
    }
}

/// Pairs as many of `count` places as can be, at the least cost in all. `cost` is asked about each
/// two in rising order, and gives `None` if they cannot be paired.
pub(super) fn cheapest_pairs(
    count: usize,
    mut cost: impl FnMut(usize, usize) -> Option<i64>,
) -> Vec<Pair> {
    let mut weights = vec![0; count * count];
    for first in 0..count {
        for second in first + 1..count {
            let weight = cost(first, second).map_or(0, |cost| MAX_TOTAL_COST - cost);
            weights[first * count + second] = weight;
        }
    }
    let mates = integer_blossom::max_weight_matching(&weights, count).into_iter().enumerate();
    mates.filter_map(|(first, mate)| Some((first, mate.filter(|&mate| first < mate)?))).collect()
}
