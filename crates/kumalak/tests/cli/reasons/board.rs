//! Togyzkumalak written anew from its rules, to check the program against.

use std::cell::RefCell;
use std::collections::HashMap;

const FULL: u64 = 15;

thread_local!(static RUNS: RefCell<HashMap<u64, i64>> = RefCell::default());

/// Pits 0 to 8 are White's, and 9 to 17 Black's. `None` is a tuzdyk.
#[derive(Clone)]
pub struct Board {
    pits: [Option<i64>; 18],
    pub kazans: [i64; 2],
    pub mover: usize,
    /// The last move's: the pit where it ended, from 1, and the stones taken there.
    pub landing: i64,
    pub captured: i64,
    pub made_tuzdyk: bool,
    pub swept: bool,
}

impl Board {
    pub fn new(fen: &str) -> Self {
        let fields: Vec<&str> = fen.split([' ', '/']).collect();
        let pits = |part: &str| match part.strip_suffix('S') {
            Some(stones) => vec![stones.parse().ok()],
            None => part.parse().map_or(vec![None], |empty| vec![Some(0); empty]),
        };
        let row = |index: usize| fields[index].split(',').flat_map(pits).collect::<Vec<_>>();
        let pits = row(1).into_iter().chain(row(0).into_iter().rev()).collect::<Vec<_>>();
        let (pits, kazans) =
            (pits.try_into().unwrap(), [2, 3].map(|at| fields[at].parse().unwrap()));
        let (mover, (landing, captured, made_tuzdyk, swept)) =
            ((fields[4] == "N").into(), Default::default());
        Self { pits, kazans, mover, landing, captured, made_tuzdyk, swept }
    }

    fn row(&self, side: usize) -> &[Option<i64>] {
        &self.pits[9 * side..][..9]
    }

    pub fn stones(&self, side: usize) -> i64 {
        self.row(side).iter().flatten().sum()
    }

    pub fn tuzdyks(&self, side: usize) -> i64 {
        self.row(1 - side).contains(&None).into()
    }

    pub fn spare_moves(&self, side: usize) -> i64 {
        let pits = (0..).zip(self.row(side));
        let row =
            pits.fold(0, |row, (pit, stones)| with(row, pit, stones.map_or(FULL, |n| n as u64)));
        RUNS.with_borrow_mut(|known| longest_run(row, known))
    }

    pub fn is_over(&self) -> bool {
        self.swept || self.kazans.iter().any(|&kazan| kazan > 81)
    }

    /// A move begins with the digit of its pit.
    pub fn after(&self, mv: &str) -> Self {
        let (mut next, me) = (self.clone(), self.mover);
        let from = 9 * me + mv[..1].parse::<usize>().unwrap() - 1;
        let stones = next.pits[from].replace(0).unwrap() as usize;
        assert!(stones > 0 && !self.is_over(), "{mv} cannot be played");
        let first = from + usize::from(stones == 1);
        for pit in (first..first + stones).map(|pit| pit % 18) {
            *next.pits[pit].as_mut().unwrap_or(&mut next.kazans[1 - pit / 9]) += 1;
        }
        let last = (first + stones - 1) % 18;
        let found = next.pits[last].filter(|_| last / 9 != me).unwrap_or(0);
        let may_claim =
            self.tuzdyks(me) == 0 && last % 9 < 8 && self.pits[(last + 9) % 18].is_some();
        next.made_tuzdyk = found == 3 && may_claim;
        next.captured = if next.made_tuzdyk || found % 2 == 0 { found } else { 0 };
        next.pits[last] = next.pits[last].map(|n| n - next.captured).filter(|_| !next.made_tuzdyk);
        next.kazans[me] += next.captured;
        (next.landing, next.mover) = (last as i64 % 9 + 1, 1 - me);
        if !next.is_over() && next.stones(1 - me) == 0 {
            (next.kazans[me], next.swept) = (next.kazans[me] + next.stones(me), true);
            next.pits = next.pits.map(|pit| pit.and(Some(0)));
        }
        next
    }
}

/// A row has four bits for each pit. A pit that can never give a spare move is `FULL`.
fn longest_run(row: u64, known: &mut HashMap<u64, i64>) -> i64 {
    if let Some(&moves) = known.get(&row) {
        return moves;
    }
    let mut longest = 0;
    for from in 0..8 {
        let stones = row >> (4 * from) & FULL;
        if stones > 0 && stones != FULL {
            let (mut next, first) = (row - (stones << (4 * from)), from + u64::from(stones == 1));
            for pit in first..first + stones {
                next = with(next, pit, (next >> (4 * pit) & FULL) + 1);
            }
            longest = longest.max(1 + longest_run(next, known));
        }
    }
    known.insert(row, longest);
    longest
}

fn with(row: u64, pit: u64, stones: u64) -> u64 {
    let stones = if pit + stones > 9 || pit == 8 { FULL } else { stones };
    row & !(FULL << (4 * pit)) | stones << (4 * pit)
}
