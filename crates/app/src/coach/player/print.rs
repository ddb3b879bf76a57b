//! A player's report as a page to print.

use maud::{Markup, html};

use super::PlayerReport;
use super::faults::Repeated;
use crate::coach::figure::board;
use crate::coach::page::page;
use crate::diagram::Tone;
use crate::words::{Localiser, Message, percent};

const MOST_DIAGRAMS: usize = 6;
const LISTED_GAMES: usize = 10;

impl PlayerReport {
    /// The games, the accuracy and the faults in a line, and what the figures leave out.
    pub fn summary(&self, words: Localiser) -> String {
        let accuracy = self.accuracy.map_or("–".into(), percent);
        let sentences = [
            Some(msg!(
                "report-summary",
                games = self.games,
                accuracy = accuracy,
                faults = self.faults.total
            )),
            (!self.unreviewed.is_empty())
                .then(|| msg!("report-unreviewed", count = self.unreviewed.len())),
            (self.left_out > 0).then(|| msg!("report-left-out", count = self.left_out)),
        ];
        sentences.iter().flatten().map(|sentence| words.say(sentence)).collect::<Vec<_>>().join(" ")
    }

    /// The two tables of faults, each with its title and its rows.
    pub fn fault_tables(&self, words: Localiser) -> [(String, Vec<(String, usize)>); 2] {
        let row = |key: String, count| (words.say(&Message::new(key)), count);
        let phases =
            self.faults.by_phase.iter().map(|(phase, &n)| row(format!("phase-{phase}"), n));
        let causes =
            self.faults.causes().into_iter().map(|(cause, n)| row(format!("cause-{cause}"), n));
        [
            (tr!(words, "report-by-phase"), phases.collect()),
            (tr!(words, "report-by-reason"), causes.collect()),
        ]
    }

    /// A self-contained, printable page.
    pub fn page(&self, words: Localiser) -> String {
        let title = tr!(words, "report-title", name = self.player);
        let body = html! {
            header { div { h1 { (title) } p.quiet { (self.summary(words)) } } }
            @if !self.practice.is_empty() {
                h2 { (tr!(words, "report-practise")) }
                ol { @for advice in &self.practice { li { (advice.text) } } }
            }
            @if !self.history.is_empty() {
                section.whole { h2 { (tr!(words, "report-history")) } (self.trend(words)) }
                .pair {
                    @for (title, rows) in self.fault_tables(words) {
                        section {
                            h2 { (title) }
                            table { @for (name, count) in rows { tr { td { (name) } td { (count) } } } }
                        }
                    }
                }
            }
            @if !self.repeated.is_empty() {
                h2 { (tr!(words, "report-repeated")) }
                .pair { @for fault in self.repeated.iter().take(MOST_DIAGRAMS) { (repeated(fault, words)) } }
            }
            @if !self.book.is_empty() {
                h2 { (tr!(words, "report-book")) }
                table {
                    @for left in &self.book {
                        tr { td { "×" (left.games) } td { (left.line) br; small { (left.text) } } }
                    }
                }
            }
            footer { (tr!(words, "report-legend")) }
        };
        page(&title, words, body)
    }

    /// A dot for each game, from 0% at the bottom to 100% at the top, and the latest in figures.
    fn trend(&self, words: Localiser) -> Markup {
        let step = 100.0 / self.history.len() as f64;
        let points = self.history.iter().enumerate().map(|(index, game)| {
            format!("{:.1},{:.1}", (index as f64 + 0.5) * step, 100.0 - game.accuracy)
        });
        let points: Vec<_> = points.collect();
        let latest = &self.history[self.history.len().saturating_sub(LISTED_GAMES)..];
        html! {
            svg.trend viewBox="0 0 100 100" preserveAspectRatio="none" role="img"
                aria-label=(tr!(words, "report-history")) {
                polyline points=(points.join(" ")) {}
                path d={ @for point in &points { "M" (point) "h0" } } {}
            }
            h2 { (tr!(words, "report-latest")) }
            table {
                @for game in latest {
                    tr {
                        td { (game.date.as_deref().unwrap_or("–")) }
                        td { (game.opponent.as_deref().unwrap_or("–")) }
                        td { (percent(game.accuracy)) }
                    }
                }
            }
        }
    }
}

fn repeated(fault: &Repeated, words: Localiser) -> Markup {
    let Repeated { before, why, .. } = fault;
    let firsts = [(why.line.first(), Tone::Bad), (why.best_line.first(), Tone::Good)];
    let marked: Vec<_> = firsts.into_iter().filter_map(|(mv, tone)| Some((&**mv?, tone))).collect();
    html! {
        section.moment.blunder {
            h3 { span.toned { (fault.label) } small { (tr!(words, "report-in-games", count = fault.games)) } }
            (board(before, &marked, before.mover(), words))
            p.why { (why.why) }
        }
    }
}
