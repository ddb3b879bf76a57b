//! Misère play has no sum of values, so the heaps are searched together.

use kumalak_core::{Ending, Obstacle};
use rustc_hash::FxHashMap;

use super::budget::Budget;
use super::code::SPLITS;
use super::{Code, Move, Values};

/// A position's share of the table, or of the line being searched, beside its heaps.
const BYTES_FOR_A_POSITION: usize = 48;

/// The heaps that matter, largest first.
type Heaps = Box<[u64]>;

#[derive(Clone, Debug)]
pub(super) struct Search {
    code: Code,
    /// The outcomes of single heaps, if the code never splits.
    pub singles: Option<Values>,
    /// Whether the mover wins.
    known: FxHashMap<Heaps, bool>,
    bytes: usize,
    /// By its size, whether a small heap has moves, and none that leaves any.
    is_single_move: Vec<bool>,
}

/// A position on the line being searched.
struct Stage {
    heaps: Heaps,
    /// The last move tried.
    mv: Option<Move>,
    /// While moves that would win in normal play are tried, the nim-sum. They often win here too.
    sum: Option<u64>,
}

impl Search {
    pub fn new(code: &Code) -> Self {
        let is_single_move = |size: u64| {
            let takings = code.takings(size);
            let mut moves = takings.flat_map(|it| Move::taking(0, it, 1..size - it.0)).peekable();
            moves.peek().is_some()
                && moves.all(|mv| mv.parts(size).iter().all(|&it| !code.is_live(it)))
        };
        Self {
            code: code.clone(),
            singles: (!code.splits()).then(|| Values::under(code.clone(), Ending::Misere)),
            known: FxHashMap::default(),
            bytes: 0,
            is_single_move: (0..64).map(is_single_move).collect(),
        }
    }

    pub fn forget(&mut self) {
        (self.known, self.bytes) = Default::default();
    }

    /// Whether the mover wins. `guide` has the nim-values of normal play, as far as they are known.
    pub fn wins(
        &mut self,
        heaps: &[u64],
        guide: &Values,
        budget: &mut Budget,
    ) -> Result<bool, Obstacle> {
        let (mut line, mut line_bytes) = (Vec::<Stage>::new(), 0);
        let mut next = self.simplify(heaps.to_vec());
        loop {
            let mut is_won = self.look_up(&next, budget)?;
            if is_won.is_none() {
                line_bytes += bytes_of(&next);
                budget.hold(self.bytes + 2 * line_bytes)?;
                let sum = next.iter().try_fold(0, |sum, &size| Some(sum ^ guide.get(size)?));
                line.push(Stage { heaps: next.into(), mv: None, sum: sum.filter(|&sum| sum != 0) });
            }
            next = loop {
                let Some(stage) = line.last_mut() else { return Ok(is_won == Some(true)) };
                let has_won = is_won == Some(false);
                if !has_won && let Some(next) = self.advance(stage, guide, budget)? {
                    break next;
                }
                let Stage { heaps, .. } = line.pop().expect("it was just looked at");
                (line_bytes, self.bytes) =
                    (line_bytes - bytes_of(&heaps), self.bytes + bytes_of(&heaps));
                self.known.insert(heaps, has_won);
                is_won = Some(has_won);
            };
        }
    }

    fn look_up(&mut self, heaps: &[u64], budget: &mut Budget) -> Result<Option<bool>, Obstacle> {
        Ok(match (heaps, &mut self.singles) {
            ([], _) => Some(true),
            (&[size], Some(singles)) => {
                singles.reach_within(size, budget)?;
                Some(singles.of(size) != 0)
            }
            _ => self.known.get(heaps).copied(),
        })
    }

    /// The position after the next move to try, if there is one.
    fn advance(
        &self,
        stage: &mut Stage,
        guide: &Values,
        budget: &mut Budget,
    ) -> Result<Option<Vec<u64>>, Obstacle> {
        loop {
            budget.spend(1 + stage.heaps.len() as u64 / 16)?;
            stage.mv = self.move_after(&stage.heaps, stage.mv);
            let Some(mv) = stage.mv else {
                if stage.sum.take().is_some() {
                    continue;
                }
                return Ok(None);
            };
            let size = stage.heaps[mv.index];
            let [stays, parted] = mv.parts(size);
            if stage
                .sum
                .is_none_or(|sum| sum ^ guide.of(size) == guide.of(stays) ^ guide.of(parted))
            {
                let mut heaps = [&stage.heaps[..], &[parted]].concat();
                heaps[mv.index] = stays;
                return Ok(Some(self.simplify(heaps)));
            }
        }
    }

    /// It passes over twin heaps and mirrored splits, and takes the most first.
    fn move_after(&self, heaps: &[u64], last: Option<Move>) -> Option<Move> {
        let most = self.code.digits().len() as u64;
        let (mut index, mut amount) = (0, most);
        if let Some(mv) = last {
            let (size, stays) = (heaps[mv.index], mv.stays.unwrap_or(0) + 1);
            if self.code.ways(size, mv.amount) & SPLITS != 0 && 2 * stays <= size - mv.amount {
                return Some(Move { stays: Some(stays), ..mv });
            }
            (index, amount) = (mv.index, mv.amount - 1);
        }
        loop {
            let size = *heaps.get(index)?;
            let mut takings = (1..=amount.min(size)).rev().map(|it| (it, self.code.ways(size, it)));
            if let Some(mv) = takings.find_map(|taking| Move::taking(index, taking, 1..2).next()) {
                return Some(mv);
            }
            (index, amount) = (heaps.partition_point(|&other| other >= size), most);
        }
    }

    /// A heap with no move changes nothing, and nor do two that each have just one turn in them.
    fn simplify(&self, mut heaps: Vec<u64>) -> Vec<u64> {
        let mut singles = 0;
        heaps.retain(|&size| {
            let is_single = size < 64 && self.is_single_move[size as usize];
            singles += usize::from(is_single);
            !is_single && self.code.is_live(size)
        });
        let single = self.is_single_move.iter().position(|&is_single| is_single);
        heaps.extend(single.filter(|_| singles % 2 == 1).map(|size| size as u64));
        heaps.sort_unstable_by(|a, b| b.cmp(a));
        heaps
    }
}

fn bytes_of(heaps: &[u64]) -> usize {
    BYTES_FOR_A_POSITION + size_of_val(heaps)
}
