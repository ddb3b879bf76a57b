//! Points, tie-breaks and places.

use std::cmp::Reverse;

use kumalak_core::Side;
use serde::{Deserialize, Serialize};

use super::{System, Tournament};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum TieBreak {
    /// The sum of the opponents' points.
    Buchholz,
    /// The points of those beaten, and half the points of those drawn with.
    SonnebornBerger,
    /// The points in the games between those who are tied so far, if they have all met.
    MutualGame,
}

/// Sums of halves and quarters, which a float holds exactly.
#[derive(Clone, Debug, Default)]
pub struct Standing {
    pub player: usize,
    /// From 1. Those whom no tie-break parts share one.
    pub place: usize,
    pub points: f64,
    pub buchholz: f64,
    pub sonneborn_berger: f64,
    /// `None` unless it was used.
    pub mutual_game: Option<f64>,
}

impl Standing {
    pub fn by(&self, tie_break: TieBreak) -> Option<f64> {
        match tie_break {
            TieBreak::Buchholz => Some(self.buchholz),
            TieBreak::SonnebornBerger => Some(self.sonneborn_berger),
            TieBreak::MutualGame => self.mutual_game,
        }
    }
}

/// An opponent, and the half points won from them.
type Meeting = (usize, u32);

impl Tournament {
    /// Each player's finished games. A bye in a Swiss is a win against oneself, and a forfeit a game.
    fn meetings(&self) -> Vec<Vec<Meeting>> {
        let mut meetings = vec![Vec::new(); self.players.len()];
        for round in &self.rounds {
            for (board, side) in
                round.boards.iter().flat_map(|b| [(b, Side::White), (b, Side::Black)])
            {
                let meeting = board.result.half_points(side).map(|won| (board.player(!side), won));
                meetings[board.player(side)].extend(meeting);
            }
            for &player in round.resting.iter().filter(|_| self.system == System::Swiss) {
                meetings[player].push((player, 2));
            }
        }
        meetings
    }

    pub(super) fn half_points(&self) -> Vec<u32> {
        self.meetings().iter().map(|own| own.iter().map(|(_, won)| won).sum()).collect()
    }

    /// The best first.
    pub fn standings(&self) -> Vec<Standing> {
        let (meetings, half_points) = (self.meetings(), self.half_points());
        let standing = |(player, own): (usize, &Vec<Meeting>)| {
            let sum = |of: &dyn Fn(&Meeting) -> u32| f64::from(own.iter().map(of).sum::<u32>());
            Standing {
                player,
                points: sum(&|&(_, won)| won) / 2.0,
                buchholz: sum(&|&(other, _)| half_points[other]) / 2.0,
                sonneborn_berger: sum(&|&(other, won)| won * half_points[other]) / 4.0,
                ..Standing::default()
            }
        };
        let mut all = Vec::from_iter(meetings.iter().enumerate().map(standing));
        rank(&mut all, 1, &|it| it.points, &self.settings.tie_breaks, &meetings);
        all
    }
}

/// Orders players who share `place` by `measure`, and those still tied by each of `rest` in turn.
fn rank(
    tied: &mut [Standing],
    mut place: usize,
    measure: &dyn Fn(&Standing) -> f64,
    rest: &[TieBreak],
    meetings: &[Vec<Meeting>],
) {
    let quarters = |standing: &Standing| (measure(standing) * 4.0) as u64;
    tied.sort_by_key(|standing| Reverse(quarters(standing)));
    for group in tied.chunk_by_mut(|one, other| quarters(one) == quarters(other)) {
        match rest.split_first() {
            Some((&next, rest)) if group.len() > 1 => {
                if next == TieBreak::MutualGame {
                    count_mutual_games(group, meetings);
                }
                rank(group, place, &|it| it.by(next).unwrap_or_default(), rest, meetings);
            }
            _ => group.iter_mut().for_each(|standing| standing.place = place),
        }
        place += group.len();
    }
}

fn count_mutual_games(group: &mut [Standing], meetings: &[Vec<Meeting>]) {
    let among_them = |one: &Standing| {
        let others = group.iter().filter(|other| other.player != one.player);
        let won = |other: &Standing| {
            Some(meetings[one.player].iter().find(|(met, _)| *met == other.player)?.1)
        };
        others.map(won).sum::<Option<u32>>()
    };
    let all: Option<Vec<u32>> = group.iter().map(among_them).collect();
    for (standing, half_points) in group.iter_mut().zip(all.unwrap_or_default()) {
        standing.mutual_game = Some(f64::from(half_points) / 2.0);
    }
}
