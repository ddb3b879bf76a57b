//! Principal-variation search below the root.

use fearless_simd::Simd;

use super::policy::Policy;
use super::score::{self, INFINITE, LARGEST_ESTIMATE, ONE_LOGIT};
use super::table::{DEEPEST, Entry, Slot, Table};
use super::tuning::{ONE_PLY, Tuning};
use super::{Searcher, Window};
use crate::network::Judge;
use crate::network::features::Features;
use crate::recursion::descend;
use crate::rules::board::{Board, OTHER, OWN};
use crate::rules::vector::{PitSet, Sower};

/// No line is followed further than this.
pub(super) const MAX_PLY: usize = 160;

/// A board on the way from the game's start, kept to notice repetitions.
#[derive(Clone, Copy, Default)]
pub(super) struct Footprint {
    hash: u64,
    stones_won: u8,
}

impl Footprint {
    #[inline(always)]
    pub(super) fn new(board: &Board, hash: u64) -> Self {
        Self { hash, stones_won: board.kazan(OWN) + board.kazan(OTHER) }
    }
}

/// The table's entry for a board, made by the network if there is none.
#[inline(always)]
pub(crate) fn look_up<'t, S: Simd>(
    simd: S,
    (sower, judge, table): (&Sower, &mut Judge, &'t Table),
    board: &Board,
    hash: u64,
) -> (Entry, Slot<'t>) {
    let (known, slot) = table.probe(hash);
    if let Some(entry) = known {
        return (entry, slot);
    }
    let judgement = judge.judge(simd, &Features::of(simd, sower, board));
    let value = judgement.value.clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE);
    let policy = Policy::new(simd, &judgement.logits, PitSet::playable(simd, board));
    let entry =
        Entry { value, policy, score: value, depth: 0, at_least: true, at_most: true, best: None };
    slot.store(&entry);
    (entry, slot)
}

impl Tuning {
    /// The depth that a move other than the first costs on top of the first's.
    #[inline(always)]
    pub(super) fn reduction(&self, doubt: i32, depth: i32, share: i32) -> i32 {
        let scale = 64 + self.doubt_growth * depth.min(24 * ONE_PLY) / (8 * ONE_PLY);
        (self.later_cost + doubt * self.doubt_cost / 4) * scale / 64 * share / 64
    }
}

impl Searcher<'_> {
    /// Scores `board` for its mover. A `PRINCIPAL` node has an open window and records its line.
    #[inline(always)]
    pub(super) fn search<S: Simd, const PRINCIPAL: bool>(
        &mut self,
        simd: S,
        board: &Board,
        window: Window,
        depth: i32,
        ply: usize,
    ) -> i32 {
        descend(
            simd,
            #[inline(always)]
            || self.visit::<S, PRINCIPAL>(simd, board, window, depth, ply),
        )
    }

    #[inline(always)]
    fn visit<S: Simd, const PRINCIPAL: bool>(
        &mut self,
        simd: S,
        board: &Board,
        window: Window,
        mut depth: i32,
        ply: usize,
    ) -> i32 {
        self.budget.count_node();
        if PRINCIPAL {
            self.lines[ply].clear();
        }
        if let Some(outcome) = board.outcome(self.sower.half) {
            return score::of_outcome(outcome, ply);
        }
        let hash = board.hash();
        if !board.has_tuzdyk() && self.comes_again(Footprint::new(board, hash), ply) {
            return 0;
        }

        let (entry, slot) = look_up(simd, (&self.sower, &mut self.judge, self.table), board, hash);
        let known = score::delayed(entry.score, ply as i32);
        let bounded = if known > entry.value { entry.at_least } else { entry.at_most };
        let guess = if bounded { known } else { entry.value };
        if !PRINCIPAL && !score::sees_end(window.beta) {
            // The further a node seems to be from the window, the less it is worth checking.
            let gap = guess.clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE) - window.beta;
            let cost = if gap >= 0 { self.tuning.surplus_cost } else { self.tuning.deficit_cost };
            let unit = ONE_LOGIT + window.beta.abs() * self.tuning.lopsided_share / 64;
            depth -= gap.abs() * cost / unit;
        }
        let decides = if known >= window.beta { entry.at_least } else { entry.at_most };
        if !PRINCIPAL && decides && entry.depth >= depth {
            return known;
        }
        if depth <= 0 || ply + 1 >= MAX_PLY {
            return guess;
        }

        let (mut best, pit) =
            self.try_moves::<S, PRINCIPAL>(simd, board, &entry, window, depth, ply);
        if !PRINCIPAL
            && best > window.beta
            && !score::sees_end(best)
            && !score::sees_end(window.beta)
        {
            best -= (best - window.beta) * self.tuning.cutoff_discount / 64;
        }
        if !self.budget.is_exhausted() {
            slot.store(&Entry {
                score: score::delayed(best, -(ply as i32)),
                depth: depth.min(DEEPEST),
                at_least: best > window.alpha,
                at_most: best < window.beta,
                best: pit.or(entry.best),
                ..entry
            });
        }
        best
    }

    /// The best score, and its move if that beat `window.alpha`.
    #[inline(always)]
    fn try_moves<S: Simd, const PRINCIPAL: bool>(
        &mut self,
        simd: S,
        board: &Board,
        entry: &Entry,
        mut window: Window,
        depth: i32,
        ply: usize,
    ) -> (i32, Option<usize>) {
        let Tuning { certain_cost, spread_cost, overdraft, .. } = self.tuning;
        let depth = depth - certain_cost - spread_cost * entry.policy.spread() / 256;
        let (mut best, mut best_pit) = (-INFINITE, None);
        let playable = PitSet::playable(simd, board);
        let mut prefetched = false;
        for pit in entry.policy.order(playable, entry.best) {
            let child = self.sower.play(simd, board, pit);
            let score = if best == -INFINITE {
                -self.search::<S, PRINCIPAL>(simd, &child, -window, depth, ply + 1)
            } else {
                let share = if PRINCIPAL { self.tuning.principal_share } else { 64 };
                let reduction = self.tuning.reduction(entry.policy.doubt(pit), depth, share);
                if depth - reduction < -overdraft && best >= -LARGEST_ESTIMATE {
                    break;
                }
                if !prefetched {
                    prefetched = true;
                    for pit in playable {
                        self.table.prefetch(self.sower.play(simd, board, pit).hash());
                    }
                }
                self.challenge::<S, PRINCIPAL>(simd, &child, window, (depth, reduction), ply + 1)
            };
            if self.budget.is_exhausted() {
                break;
            }
            best = best.max(score);
            if score > window.alpha {
                (window.alpha, best_pit) = (score, Some(pit));
                if PRINCIPAL {
                    self.extend_line(ply, pit);
                }
                if score >= window.beta {
                    break;
                }
            }
        }
        (best, best_pit)
    }

    /// Scores a move that must beat an earlier one, with ever more care while it seems to.
    #[inline(always)]
    pub(super) fn challenge<S: Simd, const PRINCIPAL: bool>(
        &mut self,
        simd: S,
        child: &Board,
        window: Window,
        (depth, reduction): (i32, i32),
        ply: usize,
    ) -> i32 {
        let test = -Window { alpha: window.alpha, beta: window.alpha + 1 };
        let mut score = -self.search::<S, false>(simd, child, test, depth - reduction, ply);
        if score > window.alpha && reduction > 0 && depth > 0 {
            score = -self.search::<S, false>(simd, child, test, depth, ply);
        }
        if PRINCIPAL && score > window.alpha {
            score = -self.search::<S, true>(simd, child, -window, depth, ply);
        }
        score
    }

    /// Records a board, and says whether it stood earlier. Only a board without tuzdyks can.
    #[inline(always)]
    fn comes_again(&mut self, step: Footprint, ply: usize) -> bool {
        let at = self.root_step + ply;
        self.trail[at] = step;
        let same_mover = self.trail[..at].iter().rev().skip(1).step_by(2);
        same_mover
            .take_while(|old| old.stones_won == step.stones_won)
            .any(|old| old.hash == step.hash)
    }

    fn extend_line(&mut self, ply: usize, pit: usize) {
        let (shallower, deeper) = self.lines.split_at_mut(ply + 1);
        shallower[ply].clear();
        shallower[ply].push(pit as u8);
        shallower[ply].extend_from_slice(&deeper[0]);
    }
}
