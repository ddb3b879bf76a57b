use std::ops::Range;

use kumalak_core::{Ending, Limits, Obstacle};

use super::budget::Budget;
use super::code::SPLITS;
use super::sparse::Sparse;
use super::{Code, Period};

/// Splits are tried so many at a time, which is about one node's work.
const STRIDE: usize = 64;
/// A value, and what the search for a period keeps of it.
const BYTES_FOR_A_HEAP: usize = 6;

/// The nim-values of single heaps in normal play, as far as they have been worked out.
///
/// ```
/// use kumalak_core::Limits;
/// use kumalak_takeaway::octal::Values;
///
/// let mut kayles = Values::new("0.77".parse()?);
/// let period = kayles.prove_period(&Limits::new()).expect("there is no limit");
/// assert_eq!((period.preperiod, period.period), (71, 12));
/// assert_eq!(kayles.get(1_000_000_000_000), Some(1));
/// # Ok::<(), kumalak_takeaway::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Values {
    code: Code,
    ending: Ending,
    values: Vec<u32>,
    period: Option<Period>,
    sparse: Option<Sparse>,
    /// For each value, the last heap that was found to have a move to it. Its length is a power of
    /// two above every value, so that no sum falls outside.
    reached_from: Vec<u32>,
    /// How many values there will be when the period and the sparse space are next looked for.
    next_survey: usize,
}

impl Values {
    /// None are worked out yet.
    pub fn new(code: Code) -> Self {
        Self::under(code, Ending::Normal)
    }

    /// For misère play, where the code must not split, a value is 1 if the heap alone is won.
    pub(super) fn under(code: Code, ending: Ending) -> Self {
        let (values, reached_from) = (vec![u32::from(ending == Ending::Misere)], vec![0; 2]);
        Self { code, ending, values, period: None, sparse: None, reached_from, next_survey: 16 }
    }

    /// The value of a heap, if it has been worked out or the period is proven.
    pub fn get(&self, heap: u64) -> Option<u64> {
        let heap = self.period.map_or(heap, |period| period.reduce(heap));
        self.values.get(usize::try_from(heap).ok()?).map(|&value| value.into())
    }

    /// The period, if it is proven.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// Goes on until every heap up to `heap` has its value.
    pub fn reach(&mut self, heap: u64, limits: &Limits) -> Result<(), Obstacle> {
        self.reach_within(heap, &mut Budget::start(limits))
    }

    /// Goes on until Guy and Smith's theorem proves a period. Nobody knows whether every code has
    /// one, so give a time.
    pub fn prove_period(&mut self, limits: &Limits) -> Result<Period, Obstacle> {
        let reached = self.reach(u64::MAX, limits);
        self.period.ok_or_else(|| reached.expect_err("only a period reaches the largest heap"))
    }

    pub(super) fn reach_within(&mut self, heap: u64, budget: &mut Budget) -> Result<(), Obstacle> {
        while self.period.is_none() && self.values.len() as u64 <= heap {
            budget.hold(self.values.len().saturating_mul(BYTES_FOR_A_HEAP))?;
            let tried = self.add_heap();
            if self.values.len() == self.next_survey {
                self.next_survey += self.next_survey / 8;
                self.period = Period::proven_by(&self.values, self.code.digits().len());
                self.sparse = Sparse::best_for(&self.code, &self.values);
            }
            budget.spend(1 + (tried / STRIDE) as u64)?;
        }
        Ok(())
    }

    /// Finds the least value to which the next heap has no move. Says how many moves it tried.
    fn add_heap(&mut self) -> usize {
        let (heap, values, reached) = (self.values.len(), &self.values, &mut self.reached_from);
        let (stamp, mut rests, mut has_move) = (heap as u32, Vec::new(), false);
        for (amount, ways) in self.code.takings(heap as u64) {
            let rest = heap - amount as usize;
            has_move = true;
            if ways & !SPLITS != 0 {
                reached[values[rest] as usize] = stamp;
            }
            rests.extend((ways & SPLITS != 0).then_some(rest));
        }
        let rare = self.sparse.as_ref().map_or(&[][..], |sparse| &sparse.rare);
        for &rest in &rests {
            for part in rare.iter().map(|&part| part as usize).take_while(|&part| part < rest) {
                reached[(values[part] ^ values[rest - part]) as usize] = stamp;
            }
        }
        // The other splits are tried only while they could still reach the least value that is open.
        let (mut value, mut part) = (0, 1);
        loop {
            while reached.get(value) == Some(&stamp) {
                value += 1;
            }
            let is_common = self.sparse.as_ref().is_some_and(|it| it.is_common(heap, value as u32));
            if is_common || rests.first().is_none_or(|rest| part > rest / 2) {
                break;
            }
            for &rest in rests.iter().take_while(|&rest| part <= rest / 2) {
                let end = (part + STRIDE).min(rest / 2 + 1);
                let others = values[rest + 1 - end..=rest - part].iter().rev();
                for (one, other) in values[part..end].iter().zip(others) {
                    reached[(one ^ other) as usize] = stamp;
                }
            }
            part += STRIDE;
        }
        let tried = self.code.digits().len() + rests.len() * (rare.len() + part);
        reached.resize(reached.len().max((value + 1).next_power_of_two()), 0);
        let is_misere = self.ending == Ending::Misere;
        let value = if is_misere { u32::from(value > 0 || !has_move) } else { value as u32 };
        self.sparse.iter_mut().for_each(|sparse| sparse.note(heap, value));
        self.values.push(value);
        tried
    }

    /// For a heap within reach.
    pub(super) fn of(&self, heap: u64) -> u64 {
        self.get(heap).expect("the largest heap was reached")
    }

    /// The ways to split `rest` into two heaps that add up to `sum`, by the first heap. Between the
    /// two ends they repeat with the period.
    pub(super) fn splits_worth(&self, rest: u64, sum: u64) -> impl Iterator<Item = u64> {
        let among = move |parts: Range<u64>| {
            parts.filter(move |&part| self.of(part) ^ self.of(rest - part) == sum)
        };
        let period = self.period.filter(|it| rest > 2 * (it.preperiod + it.period + 1));
        let (start, period) = period.map_or((rest, 0), |it| (it.preperiod.max(1), it.period));
        let end = if period == 0 { rest } else { rest - start };
        let middle = std::iter::once(start..start + period).flat_map(move |first| {
            let cycle = Vec::from_iter(among(first));
            let count = cycle.len() as u64;
            let nth = move |n: u64| cycle[(n % count) as usize] + n / count * period;
            (0..if count == 0 { 0 } else { u64::MAX }).map(nth).take_while(move |&part| part < end)
        });
        among(1..start).chain(middle).chain(among(end..rest))
    }
}
