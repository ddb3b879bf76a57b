//! Proof-number search, depth first, from a Bestemshe board down to the table.
//!
//! Each open goal has a guess at the work to prove it and to refute it, and the search always goes
//! where the root could be settled most cheaply. The network makes the first guesses. Only a number
//! that is zero is an answer.

use std::sync::{Mutex, PoisonError};

use bytemuck::{Pod, Zeroable};
use fearless_simd::Simd;
use kumalak_core::internal::Pages;
use rustc_hash::FxHashMap;

use super::{Goal, Prover};
use crate::bestemshe::Layers;
use crate::network::features::Features;
use crate::recursion::descend;
use crate::rules::board::Board;
use crate::rules::vector::PitSet;
use crate::search::score::ONE_LOGIT;

const MOVES: usize = 5;
/// A line is left only once it looks this many times harder than the next best.
const PATIENCE: f32 = 1.4;
/// For a line that has gone on so long that it must be going round. It keeps sums finite.
const ENDLESS: f32 = 1e15;
/// Past this many goals that depend on the game's past, a proof is given up.
const MOST_BOUND: usize = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
struct Numbers {
    proof: f32,
    refutation: f32,
}

impl Numbers {
    const REACHED: Self = Self { proof: 0.0, refutation: f32::INFINITY };
    const MISSED: Self = Self { proof: f32::INFINITY, refutation: 0.0 };

    fn sure(reached: bool) -> Self {
        if reached { Self::REACHED } else { Self::MISSED }
    }

    fn answer(self) -> Option<bool> {
        (self.proof == 0.0 || self.refutation == 0.0).then_some(self.proof == 0.0)
    }

    /// For a goal on a board of `stones`, whose mover the network gives `value`.
    fn guess(stones: u8, value: i32) -> Self {
        // It is made of bits, so that every processor guesses alike.
        let power = |sixteenths: i32| f32::from_bits(((127 * 16 + sixteenths) as u32) << 19);
        let size = power(5 * i32::from(stones));
        let odds = (value * 23 / ONE_LOGIT).clamp(-16 * 18, 16 * 18);
        Self { proof: size * (1.0 + power(70 - odds)), refutation: size * (1.0 + power(70 + odds)) }
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Entry {
    key: u64,
    numbers: Numbers,
}

/// The numbers of goals, by their whole keys. They hold in any game, so they outlast a search.
pub(crate) struct NumberTable(Mutex<Pages>);

impl NumberTable {
    pub(crate) fn new(bytes: u64) -> Self {
        let sizes = std::iter::successors(usize::try_from(bytes).ok(), |bytes| Some(bytes / 2));
        let pages = sizes.take_while(|&bytes| bytes > 4096).find_map(|it| Pages::new(it / 64 * 64));
        Self(Mutex::new(pages.unwrap_or_else(|| Pages::copy_of(&[0; 4096]))))
    }
}

/// What a prover has of the table.
#[derive(Clone, Copy)]
pub(crate) struct Exact<'a> {
    pub(crate) layers: &'a Layers<'a>,
    pub(crate) numbers: &'a NumberTable,
}

struct Memory<'a> {
    layers: &'a Layers<'a>,
    buckets: &'a mut [[Entry; 4]],
    /// The numbers that hold only with this game's past.
    bound: FxHashMap<u64, Numbers>,
}

#[derive(Clone, Copy)]
struct Node {
    goal: Goal,
    key: u64,
    is_bound: bool,
    numbers: Numbers,
}

impl Memory<'_> {
    #[inline(always)]
    fn bucket(&mut self, key: u64) -> &mut [Entry; 4] {
        let hash = (key ^ key >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32;
        &mut self.buckets[((hash * self.buckets.len() as u64) >> 32) as usize]
    }

    #[inline(always)]
    fn recall(&mut self, &Node { key, is_bound, .. }: &Node) -> Option<Numbers> {
        match is_bound {
            true => self.bound.get(&key).copied(),
            false => self.bucket(key).iter().find(|it| it.key == key).map(|it| it.numbers),
        }
    }

    /// In a full bucket an open goal gives way before an answer, but not always, or it could never
    /// be worked on.
    #[inline(always)]
    fn keep(&mut self, &Node { key, is_bound, numbers, .. }: &Node, turn: u64) {
        if is_bound {
            self.bound.insert(key, numbers);
            return;
        }
        let bucket = self.bucket(key);
        let first = turn as usize % bucket.len();
        let own = bucket.iter().position(|entry| entry.key == key || entry.key == 0);
        let open =
            || [first, first ^ 1].into_iter().find(|&at| bucket[at].numbers.answer().is_none());
        bucket[own.or_else(open).unwrap_or(first)] = Entry { key, numbers };
    }
}

impl Prover<'_> {
    /// Whether a goal is reached. `None` means given up.
    #[inline(always)]
    pub(super) fn settle_exactly<S: Simd>(
        &mut self,
        simd: S,
        exact: Exact,
        goal: &Goal,
    ) -> Option<bool> {
        let mut pages = exact.numbers.0.lock().unwrap_or_else(PoisonError::into_inner);
        let buckets = bytemuck::cast_slice_mut(&mut pages);
        let mut memory = Memory { layers: exact.layers, buckets, bound: FxHashMap::default() };
        let mut node = self.node(simd, &mut memory, *goal);
        let unlimited = Numbers { proof: f32::INFINITY, refutation: f32::INFINITY };
        if node.numbers.answer().is_none() {
            self.deepen(simd, &mut memory, &mut node, unlimited, 0);
        }
        node.numbers.answer()
    }

    /// A goal with what is known or guessed of it.
    #[inline(always)]
    fn node<S: Simd>(&mut self, simd: S, memory: &mut Memory, goal: Goal) -> Node {
        let Goal { board, win } = &goal;
        let is_bound = self.is_bound_by_the_past(&goal);
        let mut node = Node { goal, key: 0, is_bound, numbers: Numbers::MISSED };
        // The past can only spoil a win, so the table's word against one always stands.
        let by_table = || memory.layers.wins(board, *win).filter(|&wins| !(wins && is_bound));
        let is_drawn = || (is_bound && self.cycles.is_drawn(&goal)).then_some(false);
        if let Some(reached) =
            self.at_the_end(&goal).or_else(|| Some(is_drawn().or_else(by_table)? == *win))
        {
            node.numbers = Numbers::sure(reached);
            return node;
        }
        node.key = Layers::key(board, *win);
        node.numbers = match memory.recall(&node) {
            Some(numbers) => numbers,
            None if memory.layers.opening_has(node.key) => {
                let Numbers { proof, refutation } = Numbers::sure(*win);
                let unsure = |number: f32| if is_bound { number.clamp(1.0, 1e9) } else { number };
                Numbers { proof: unsure(proof), refutation: unsure(refutation) }
            }
            None => {
                let value = self.judge.judge(simd, &Features::of(simd, &self.sower, board)).value;
                // A draw counts against whoever must win.
                Numbers::guess(
                    board.stones_in_play(),
                    value + if *win { -1 } else { 1 } * ONE_LOGIT / 2,
                )
            }
        };
        node
    }

    /// Works on an open goal until one of its numbers reaches its limit.
    fn deepen<S: Simd>(
        &mut self,
        simd: S,
        memory: &mut Memory,
        node: &mut Node,
        limits: Numbers,
        ply: usize,
    ) {
        descend(
            simd,
            #[inline(always)]
            || {
                let mut children = [Node { numbers: Numbers::REACHED, ..*node }; MOVES];
                for (child, pit) in
                    children.iter_mut().zip(PitSet::playable(simd, &node.goal.board))
                {
                    let board = self.sower.play(simd, &node.goal.board, pit);
                    *child = self.node(simd, memory, Goal { board, win: !node.goal.win });
                    if child.numbers == Numbers::MISSED {
                        break;
                    }
                }
                loop {
                    children.sort_by(|a, b| a.numbers.refutation.total_cmp(&b.numbers.refutation));
                    let [best, next] = [0, 1].map(|rank| children[rank].numbers);
                    let sum = children.iter().map(|child| child.numbers.proof).sum::<f32>();
                    node.numbers = match (best.refutation, sum) {
                        (0.0, _) => Numbers::REACHED,
                        (_, 0.0) => Numbers::MISSED,
                        _ if ply + 1 >= self.deepest_ply => {
                            Numbers { proof: ENDLESS, refutation: ENDLESS }
                        }
                        (proof, sum) => Numbers { proof, refutation: sum.min(ENDLESS) },
                    };
                    let Numbers { proof, refutation } = node.numbers;
                    let is_stuck =
                        proof.min(refutation) >= ENDLESS || memory.bound.len() > MOST_BOUND;
                    let is_done = proof >= limits.proof || refutation >= limits.refutation;
                    if is_done || is_stuck || self.visit(0).is_none() {
                        return memory.keep(node, self.budget.nodes());
                    }
                    let proof =
                        (limits.refutation - refutation + best.proof).max(best.proof * 1.01);
                    let refutation = limits.proof.min(next.refutation * PATIENCE);
                    self.deepen(
                        simd,
                        memory,
                        &mut children[0],
                        Numbers { proof, refutation },
                        ply + 1,
                    );
                }
            },
        );
    }

    /// The keys of all the claims on which it rests that the mover of `board` loses, in order. `None`
    /// if that is not proven.
    pub(crate) fn proof_of_loss(&mut self, board: Board) -> Option<Vec<u64>> {
        let (exact, mut keys) = (self.exact?, std::collections::BTreeSet::new());
        let mut open = vec![Goal { board, win: false }];
        fearless_simd::dispatch!(fearless_simd::Level::new(), simd => {
            while let Some(goal @ Goal { board, win }) = open.pop() {
                let is_plain = self.at_the_end(&goal).is_some() || exact.layers.collects(&board).is_some();
                if is_plain || !keys.insert(Layers::key(&board, win)) {
                    continue;
                }
                self.prepare(u64::MAX, Default::default());
                (self.settle_exactly(simd, exact, &goal)? == win).then_some(())?;
                let replies = PitSet::playable(simd, &board).map(|pit| self.sower.play(simd, &board, pit));
                let mut replies = Vec::from_iter(replies.map(|board| Goal { board, win: !win }));
                if win {
                    // With no nodes to spend, only what has just been proven is found.
                    self.prepare(0, Default::default());
                    replies.retain(|reply| self.settle_exactly(simd, exact, reply) == Some(false));
                    replies.sort_by_key(|reply| reply.board.stones_in_play());
                    replies.truncate(1);
                }
                open.extend(replies);
            }
            Some(Vec::from_iter(keys))
        })
    }
}
