//! The root's moves: those still searched, and those whose outcome is proven.

use std::cmp::Reverse;

use kumalak_core::{Game, History, Line, Outcome, Score};

use super::query::{Purpose, Query};
use crate::bestemshe::Layers;
use crate::prover::{Count, Ledger, Prover, Situation};
use crate::search::score::{self, ONE_LOGIT, WIN};
use crate::search::{Root, RootMove};
use crate::{Move, Position, Togyz};

/// With more stones than this on the board, only a lopsided game is worth trying to prove.
const PROVABLE_STONES: u8 = 36;
const LOPSIDED: i32 = 6 * ONE_LOGIT;
/// A win's length is proven only up to this, at no greater cost than the nodes below.
const LONGEST_COUNTED_WIN: u32 = 15;
const NODES_TO_COUNT_A_WIN: u64 = 5_000;

struct Settled {
    mv: RootMove,
    outcome: Outcome,
    plies_to_end: Option<u32>,
    /// For the opponent, after the move.
    count: Option<Count>,
}

pub(super) struct Ranking<'a> {
    pub(super) root: Root,
    settled: Vec<Settled>,
    ledger: Ledger,
    rules: Togyz,
    position: Position,
    situation: &'a Situation,
    query: &'a Query,
    layers: Option<&'a Layers<'a>>,
}

impl<'a> Ranking<'a> {
    pub(super) fn new(
        history: &History<Togyz>,
        situation: &'a Situation,
        query: &'a Query,
        root: Root,
        layers: Option<&'a Layers<'a>>,
    ) -> Self {
        let ledger = Ledger::new(root.moves.iter().map(|mv| mv.pit));
        let (rules, position) = (*history.game(), *history.position());
        Self { root, settled: Vec::new(), ledger, rules, position, situation, query, layers }
    }

    /// How many of the unsettled moves may still be among the lines.
    pub(super) fn wanted(&self) -> usize {
        let wins = self.settled_as(Outcome::Win);
        let takes_all = wins > 0 && self.query.purpose == Purpose::Count;
        let wanted = if takes_all { usize::MAX } else { self.query.lines.saturating_sub(wins) };
        wanted.min(self.root.moves.len())
    }

    fn settled_as(&self, outcome: Outcome) -> usize {
        self.settled.iter().filter(|mv| mv.outcome == outcome).count()
    }

    pub(super) fn sees_end(&self) -> bool {
        self.root.moves.iter().take(self.wanted()).any(|mv| score::sees_end(mv.score))
    }

    /// Spends about `nodes` on the leading moves, and goes on down the list while they give way.
    pub(super) fn prove(&mut self, prover: &mut Prover, nodes: u64) {
        let nodes = nodes / self.wanted().max(1) as u64;
        let mut rank = 0;
        while rank < self.wanted() {
            match self.prove_move(prover, rank, nodes) {
                Some((outcome, plies_to_end)) => {
                    let mv = self.root.moves.remove(rank);
                    let counts = self.query.purpose == Purpose::Count
                        && !self.situation.may_end_by_repetition();
                    let count = counts.then(|| {
                        let board = self.after(&mv).board;
                        let collects = self.layers.and_then(|layers| layers.collects(&board));
                        Count::new(board, self.rules.half()).given(!outcome).looked_up(collects)
                    });
                    self.settled.push(Settled { mv, outcome, plies_to_end, count });
                }
                None => rank += 1,
            }
        }
    }

    fn after(&self, mv: &RootMove) -> Position {
        self.rules.play(&self.position, Move::from_lane(mv.pit))
    }

    fn prove_move(
        &mut self,
        prover: &mut Prover,
        rank: usize,
        nodes: u64,
    ) -> Option<(Outcome, Option<u32>)> {
        let RootMove { pit, score, .. } = self.root.moves[rank];
        let plies = (WIN - score.abs()) as u32;
        let outcome = if score > 0 { Outcome::Win } else { Outcome::Loss };
        if plies <= LONGEST_COUNTED_WIN
            && prover.ends_within(pit, outcome, plies, NODES_TO_COUNT_A_WIN)
        {
            return Some((outcome, Some(plies)));
        }
        let is_in_reach = self.layers.is_some() || self.has_few_stones() || score.abs() >= LOPSIDED;
        let nodes = if is_in_reach { nodes } else { 0 };
        while let Some(question) = self.ledger.question(pit, score > 0) {
            self.ledger.record(question, prover.ask(question, nodes)?);
        }
        self.ledger.of_move(pit).map(|outcome| (outcome, None))
    }

    fn has_few_stones(&self) -> bool {
        self.position.board.stones_in_play() <= PROVABLE_STONES
    }

    /// The settled moves that are shown, and whose count may yet be found.
    fn open_counts(&self) -> Vec<usize> {
        let shown: Vec<usize> = self.lines().iter().map(|line| line.mv.lane()).collect();
        let is_open = |settled: &Settled| {
            shown.contains(&settled.mv.pit) && settled.count.is_some_and(|count| count.is_open())
        };
        (0..self.settled.len()).filter(|&index| is_open(&self.settled[index])).collect()
    }

    pub(super) fn has_open_counts(&self) -> bool {
        self.query.purpose == Purpose::Count
            && self.has_few_stones()
            && !self.open_counts().is_empty()
    }

    /// Narrows the open counts, each until a step takes more than its share of `nodes`.
    pub(super) fn count(&mut self, prover: &mut Prover, nodes: u64) {
        if !self.has_open_counts() {
            return;
        }
        let open = self.open_counts();
        for &index in &open {
            let Some(count) = &mut self.settled[index].count else { continue };
            while let Some(reached) = prover.ask_about(count, nodes / open.len() as u64) {
                count.record(reached);
            }
        }
    }

    pub(super) fn lines(&self) -> Vec<Line<Move>> {
        let proven = self.settled.iter().map(|Settled { mv, outcome, plies_to_end, count }| {
            let is_sure = *outcome != Outcome::Draw || self.situation.counts_every_win();
            let mut line =
                line(mv, if is_sure { Score::Proven(*outcome) } else { Score::Estimate(0.5) });
            let by_table = self.layers.filter(|_| plies_to_end.is_none());
            if let Some(pits) = by_table.and_then(|layers| layers.best_play(&self.after(mv).board))
            {
                line.pv.splice(1.., pits.into_iter().map(Move::from_lane));
            }
            let gain = || -self.after(mv).board.lead() - self.position.board.lead();
            line.plies_to_end = *plies_to_end;
            line.net_stones =
                count.and_then(|count| count.net_stones()).map(|reply| gain() - reply);
            let class = *outcome as i32 - Outcome::Draw as i32;
            (
                (
                    class,
                    line.net_stones.filter(|_| class != 0),
                    if class == 0 { 0 } else { mv.score },
                ),
                line,
            )
        });
        let estimated = self.root.moves.iter().take(self.wanted()).map(|mv| {
            ((0, None, mv.score), line(mv, Score::Estimate(score::shown_points(mv.score))))
        });
        let mut lines: Vec<_> = proven.chain(estimated).collect();
        lines.sort_by_key(|&(worth, _)| Reverse(worth));
        let result = lines.first().and_then(|(_, line)| line.score.proven());
        let keepers = match result.filter(|_| self.query.ties) {
            Some(Outcome::Loss) if self.query.purpose == Purpose::Count => 0,
            kept => kept.map_or(0, |kept| self.settled_as(kept)),
        };
        lines.into_iter().take(self.query.lines.max(keepers)).map(|(_, line)| line).collect()
    }
}

fn line(mv: &RootMove, score: Score) -> Line<Move> {
    let replies = mv.replies.iter().map(|&pit| Move::from_lane(pit.into()));
    Line::new(Move::from_lane(mv.pit), replies, score)
}
