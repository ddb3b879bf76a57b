//! A review in words, for the terminal and the printed report alike.

use std::collections::BTreeMap;

use kumalak_core::{GameResult, MoveNumber, Outcome, Side};
use kumalak_togyz::record::Tags;
use kumalak_togyz::review::{Review, ReviewedMove, Verdict};

use super::reasons::{Explainer, Why};
use super::score_sheet::numbered;
use crate::Host;
use crate::games::AnyGame;
use crate::records::GameRecord;
use crate::words::{Localiser, Message, estimate_percent, percent, printable};

/// The verdicts that are counted and shown, the mildest first.
pub const FAULTS: [Verdict; 3] = [Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder];

pub struct Story<'a> {
    pub record: &'a GameRecord,
    pub review: &'a Review,
    pub words: Localiser,
    pub(super) game: AnyGame,
    /// By the fault's ply.
    whys: BTreeMap<usize, Why>,
}

impl<'a> Story<'a> {
    pub fn new(host: &Host, record: &'a GameRecord, review: &'a Review, words: Localiser) -> Self {
        let (mut explainer, mut whys) = (Explainer::new(host), BTreeMap::new());
        for_each_move(record, review, |before, mv| {
            if mv.verdict.is_fault() {
                let reasons = explainer.reasons(before, mv);
                whys.insert(mv.ply, Why::new(&mv.line, &mv.best_line, reasons, words));
            }
        });
        Self { record, review, words, game: record.game(), whys }
    }

    /// What is to be said against a fault.
    pub fn why(&self, mv: &ReviewedMove) -> Option<&Why> {
        self.whys.get(&mv.ply)
    }

    /// The number of a ply, counted from 1.
    pub(super) fn number(&self, ply: usize) -> MoveNumber {
        self.game.first_move().after(ply - 1)
    }

    /// `White – Black`, by name.
    pub fn title(&self) -> String {
        format!("{} – {}", self.player(Side::White), self.player(Side::Black))
    }

    /// The game, its unusual rules, and where and when it was played.
    pub fn details(&self) -> String {
        let tags = ["Event", "Site", "Date"].map(|name| known(self.record.tags(), name));
        let parts = std::iter::once(describe_rules(&self.game, self.words));
        parts.chain(tags.into_iter().flatten()).collect::<Vec<_>>().join(" · ")
    }

    /// The player's name, or else their side's.
    pub fn player(&self, side: Side) -> String {
        player(self.record.tags(), side).unwrap_or_else(|| self.side(side))
    }

    pub fn side(&self, side: Side) -> String {
        self.words.say(&self.game.side_name(side))
    }

    pub fn accuracy(&self, side: Side) -> String {
        self.review.accuracy.of(side).map_or("–".into(), percent)
    }

    pub fn count(&self, side: Side, verdict: Verdict) -> usize {
        self.faults().filter(|mv| (mv.side, mv.verdict) == (side, verdict)).count()
    }

    pub fn faults(&self) -> impl Iterator<Item = &'a ReviewedMove> + use<'a> {
        self.review.moves.iter().filter(|mv| mv.verdict.is_fault())
    }

    pub fn verdict(&self, verdict: Verdict) -> String {
        self.words.say(&Message::new(format!("verdict-{}", verdict_name(verdict))))
    }

    /// The heading over a count of such moves.
    pub fn verdicts(&self, verdict: Verdict) -> String {
        self.words.say(&Message::new(format!("verdicts-{}", verdict_name(verdict))))
    }

    /// The name of such moves, in the form that goes with their `count`.
    pub(super) fn counted(&self, verdict: Verdict, count: usize) -> String {
        let key = format!("verdicts-counted-{}", verdict_name(verdict));
        self.words.say(&Message::new(key).with("count", &count))
    }

    /// The move with its number and mark, such as `23… 45??`.
    pub fn label(&self, mv: &ReviewedMove) -> String {
        numbered(self.number(mv.ply), std::slice::from_ref(&mv.mv)) + verdict_mark(mv.verdict)
    }

    /// The first `plies` of the best line.
    pub fn best_line(&self, mv: &ReviewedMove, plies: usize) -> String {
        numbered(self.number(mv.ply), &mv.best_line[..plies.min(mv.best_line.len())])
    }

    /// The mover's score before and after, such as `62% → 31%`.
    pub fn swing(&self, mv: &ReviewedMove) -> String {
        swing(mv, self.words)
    }

    /// What else makes a fault stand out.
    pub fn remarks(&self, mv: &ReviewedMove) -> Vec<String> {
        let turned = self.review.turning_point == Some(mv.ply);
        let remarks = [
            turned.then(|| tr!(self.words, "review-turning-point")),
            match mv.best_proven {
                Some(Outcome::Win) => Some(tr!(self.words, "review-win-was-proven")),
                Some(Outcome::Draw) => Some(tr!(self.words, "review-draw-was-proven")),
                _ => None,
            },
        ];
        remarks.into_iter().flatten().collect()
    }

    /// The course of the game in a sentence or two.
    pub fn summary(&self) -> Vec<String> {
        let at = |ply: Option<usize>| self.review.moves.get(ply?.checked_sub(1)?);
        let course = match at(self.review.turning_point) {
            Some(mv) => {
                let ((before, after), player) = (scores(mv, self.words), self.player(mv.side));
                let at = self.label(mv);
                msg!("review-turned-at", at = at, player = player, before = before, after = after)
            }
            None if self.review.moves.is_empty() => msg!("review-no-moves"),
            None if self.faults().next().is_none() => msg!("review-no-faults"),
            None => msg!("review-no-turning-point"),
        };
        let proof = at(self.review.proven_from).and_then(|mv| {
            let at = self.label(mv);
            Some(match mv.proven? {
                Outcome::Win => msg!("review-won-from", at = at, player = self.player(mv.side)),
                Outcome::Loss => msg!("review-won-from", at = at, player = self.player(!mv.side)),
                Outcome::Draw => msg!("review-drawn-from", at = at),
            })
        });
        std::iter::once(course).chain(proof).map(|sentence| self.words.say(&sentence)).collect()
    }

    /// The result as it is printed, or nothing if there is none.
    pub fn result(&self) -> &'static str {
        match self.record.result() {
            GameResult::WhiteWins => "1–0",
            GameResult::BlackWins => "0–1",
            GameResult::Draw => "½–½",
            GameResult::Unfinished => "",
        }
    }
}

pub(super) fn swing(mv: &ReviewedMove, words: Localiser) -> String {
    let (before, after) = scores(mv, words);
    format!("{before} → {after}")
}

/// A proof is a word, and only an estimate is a percentage.
fn scores(mv: &ReviewedMove, words: Localiser) -> (String, String) {
    let score = |points: f64, proven: Option<Outcome>| match proven {
        Some(outcome) => tr!(words, "review-proven", outcome = outcome),
        None => estimate_percent(points),
    };
    (score(mv.best_score, mv.best_proven), score(mv.score, mv.proven))
}

/// Hands over each judged move with the game before it.
pub(super) fn for_each_move<'a>(
    record: &GameRecord,
    review: &'a Review,
    mut take: impl FnMut(&AnyGame, &'a ReviewedMove),
) {
    let mut game = record.rules().start(Some(&record.start())).expect("a written position reads");
    for (text, mv) in record.moves().iter().zip(&review.moves) {
        take(&game, mv);
        game.play(text).expect("the moves have been checked");
    }
}

/// The sign that annotators put after a move.
pub fn verdict_mark(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Best | Verdict::Good => "",
        Verdict::Inaccuracy => "?!",
        Verdict::Mistake => "?",
        Verdict::Blunder => "??",
    }
}

pub(super) fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Best => "best",
        Verdict::Good => "good",
        Verdict::Inaccuracy => "inaccuracy",
        Verdict::Mistake => "mistake",
        Verdict::Blunder => "blunder",
    }
}

pub(super) fn player(tags: &Tags, side: Side) -> Option<String> {
    known(tags, side.into())
}

/// A tag's value, unless it is one of PGN's ways to say "unknown".
pub(super) fn known(tags: &Tags, name: &str) -> Option<String> {
    let value = tags.get(name).filter(|value| value.contains(|c| !"?.- ".contains(c)))?;
    Some(printable(value).into_owned())
}

/// The game's name, with its ending and any rule but the usual one.
pub(crate) fn describe_rules(game: &AnyGame, words: Localiser) -> String {
    let rules = game.rules();
    let parts = [
        Some(rules.game().title()),
        rules.unusual_rule().map(|rule| msg!("cli-rule", rule = rule)),
        rules.ending().map(|ending| Message::new(format!("cli-ending-{ending}"))),
    ];
    parts.iter().flatten().map(|part| words.say(part)).collect::<Vec<_>>().join(" · ")
}
