//! The nim-values of single heaps, and their period.

use kumalak_core::internal::with_time_left;
use kumalak_core::{Limits, Obstacle};
use kumalak_takeaway::octal::Values;
use serde::Serialize;

use crate::games::{GAMES, HeapValues, Rules};
use crate::words::{Message, UserError};

/// The values of the heaps from 0 on, in normal play.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ValueTable {
    game: &'static str,
    rule: Option<String>,
    pub values: Vec<u64>,
    /// Null unless it is proven.
    period: Option<u64>,
    preperiod: Option<u64>,
    /// What ended the search for a period. It is null too if the values are the sizes.
    #[cfg_attr(test, ts(type = "{ code: string } | null"))]
    obstacle: Option<Obstacle>,
}

impl ValueTable {
    /// Works out the heaps up to `upto` within `for_values`, and looks for the period in the time
    /// that `for_period` has left by then.
    pub fn new(
        rules: &Rules,
        upto: u64,
        for_values: &Limits,
        for_period: &Limits,
    ) -> Result<Self, UserError> {
        let (game, rule, timer) =
            (rules.game().name, rules.rule().map(String::from), for_period.start());
        let code = match kind(rules)? {
            HeapValues::Sizes => {
                let values = (0..=upto).collect();
                return Ok(Self {
                    game,
                    rule,
                    values,
                    period: None,
                    preperiod: None,
                    obstacle: None,
                });
            }
            HeapValues::OfCode(code) => code,
            HeapValues::OfRule => rules.rule().unwrap_or_default(),
        };
        let mut known = Values::new(code.parse().map_err(|error| UserError::from_library(&error))?);
        known.reach(upto, for_values).map_err(|obstacle| match obstacle {
            Obstacle::Stopped => failure!("interrupted"),
            _ => failure!("values-out-of-reach", upto = upto),
        })?;
        let proof = known.prove_period(&with_time_left(for_period, &timer));
        let (period, preperiod) = proof.ok().map(|it| (it.period, it.preperiod)).unzip();
        let values = (0..=upto).map_while(|heap| known.get(heap)).collect();
        Ok(Self { game, rule, values, period, preperiod, obstacle: proof.err() })
    }

    /// Fails unless the game's heaps have values.
    pub fn check(rules: &Rules) -> Result<(), UserError> {
        kind(rules).map(drop)
    }

    /// What is known of the period.
    pub fn verdict(&self) -> Message {
        match (self.period.zip(self.preperiod), self.obstacle) {
            (Some((period, from)), _) => msg!("values-period", period = period, preperiod = from),
            (None, Some(_)) => msg!("values-no-period"),
            (None, None) => msg!("values-sizes"),
        }
    }
}

fn kind(rules: &Rules) -> Result<HeapValues, UserError> {
    rules.game().values.ok_or_else(|| {
        let known = GAMES.iter().filter(|game| game.values.is_some()).map(|game| game.name);
        wrong_input!("no-values", game = rules.game().title(), known = Vec::from_iter(known))
    })
}
