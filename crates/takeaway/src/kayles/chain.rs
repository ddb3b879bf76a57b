use super::{Move, Position, Run};

/// Counters that touch one after another. Unlike a [`Run`], a chain may go on past a ring's last
/// place to its first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Chain {
    first: u128,
    pub(super) length: u64,
    /// The places in the ring, if it lies in one.
    ring: Option<u64>,
}

/// A move within a chain: it skips `left` counters and takes the next `amount`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cut {
    pub(super) chain: Chain,
    pub(super) left: u64,
    pub(super) amount: u64,
}

impl Position {
    pub(super) fn chains(&self) -> Vec<Chain> {
        let ring = self.ring.then(|| self.lengths[0]);
        let chain = |run: &Run| Chain { first: run.first, length: run.length, ring };
        let mut chains: Vec<Chain> = self.runs.iter().map(chain).collect();
        let goes_round = self.ring && self.next_to(self.places()).is_some();
        if let ([head, .., tail], true) = (&mut chains[..], goes_round) {
            tail.length += head.length;
            chains.remove(0);
        }
        chains
    }
}

impl Chain {
    /// Whether this is a whole ring, with no ends.
    pub(super) fn is_closed(self) -> bool {
        self.ring == Some(self.length)
    }

    pub(super) fn cut(self, left: u64, amount: u64) -> Cut {
        Cut { chain: self, left, amount }
    }

    /// The cut that is `mv`, if the move takes from this chain.
    pub(super) fn cut_of(self, mv: Move) -> Option<Cut> {
        let round = self.ring.filter(|_| mv.first < self.first).unwrap_or(0);
        let left = (mv.first + u128::from(round)).checked_sub(self.first)?;
        let left = u64::try_from(left).ok().filter(|&left| left < self.length)?;
        Some(self.cut(left, mv.counters().count() as u64))
    }

    /// The numbers of its first and last counter.
    pub(super) fn ends(self) -> [u128; 2] {
        [self.first, self.counter(self.length - 1)]
    }

    /// Its ends as text, such as `2-12`.
    pub(super) fn label(self) -> String {
        let [first, last] = self.ends();
        if self.length == 1 { first.to_string() } else { format!("{first}-{last}") }
    }

    fn counter(self, offset: u64) -> u128 {
        let counter = self.first + u128::from(offset);
        self.ring.map_or(counter, |places| (counter - 1) % u128::from(places) + 1)
    }
}

impl Cut {
    /// The counters after those taken, in a chain that has ends.
    pub(super) fn right(self) -> u64 {
        self.chain.length - self.left - self.amount
    }

    pub(super) fn to_move(self) -> Move {
        let second = (self.amount == 2).then(|| self.chain.counter(self.left + 1));
        Move { first: self.chain.counter(self.left), second }
    }
}
