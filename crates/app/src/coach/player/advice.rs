//! What a player should practise, and where in the app.

use serde::Serialize;

use super::faults::{Faults, Phase};
use crate::coach::reasons::Cause;
use crate::drills::Theme;
use crate::words::{Localiser, Message};

/// A weakness is named if at least one fault in this many shows it.
const TELLING_SHARE: usize = 5;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Advice {
    pub text: String,
    /// How many of the faults call for it.
    pub faults: usize,
    /// The app's page for it.
    pub link: String,
}

/// The most needed first, and last the player's own puzzles.
pub(super) fn advise(faults: &Faults, player: &str, words: Localiser) -> Vec<Advice> {
    let total = faults.counts.total;
    let advice = |what: Message, faults: usize, link: String| {
        let text = tr!(words, "practise-because", what = what, count = faults, total = total);
        Advice { text, faults, link }
    };
    let of_theme = |theme| {
        let causes = faults.counts.by_reason.iter();
        causes.filter(|(cause, _)| Theme::of(**cause) == Some(theme)).map(|(_, count)| count).sum()
    };
    let mut all = Vec::from(Theme::ALL.map(|theme| {
        let what = Message::new(format!("practise-{theme}"));
        advice(what, of_theme(theme), format!("/train/puzzles?theme={theme}"))
    }));
    let [white, black] = faults.in_opening;
    let side = if black > white { "black" } else { "white" };
    all.push(advice(
        msg!("practise-openings"),
        white + black,
        format!("/train/openings?theme={side}"),
    ));
    let solved = faults.counts.by_reason.get(&Cause::Solver).unwrap_or(&0);
    if 2 * solved < total {
        let late = faults.counts.by_phase[&Phase::Ending];
        all.push(advice(msg!("practise-endings"), late, "/train/endings".into()));
    }
    for (game, &count) in &faults.solved {
        let what = msg!("practise-winning", game = Message::new(format!("game-{game}")));
        all.push(advice(what, count, format!("/train/winning?game={game}")));
    }
    all.retain(|advice| advice.faults > 0 && advice.faults * TELLING_SHARE >= total);
    all.sort_by_key(|advice| std::cmp::Reverse(advice.faults));
    if total > 0 {
        let query =
            form_urlencoded::Serializer::new(String::new()).append_pair("player", player).finish();
        let (text, link) = (tr!(words, "practise-own-puzzles"), format!("/puzzles?{query}"));
        all.push(Advice { text, faults: total, link });
    }
    all
}
