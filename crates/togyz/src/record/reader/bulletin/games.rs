//! Puts a bulletin's games together, and sees what each of them lacks.

use std::collections::BTreeMap;

use kumalak_core::{Game, Side};

use super::super::heading::Prose;
use super::headings::Heading;
use super::parts::{Part, Parts};
use super::placing::{self, CONVINCING_PLIES, REACH, Slot};
use super::results::{self, Written};
use super::runs::{Row, Run};
use crate::record::ErrorKind;
use crate::{Position, Togyz};

/// How far from a run its double is sought.
const NEAR_RUNS: usize = 8;

#[derive(Default)]
pub(super) struct Placed<'a> {
    pub(super) heading: Option<&'a Heading>,
    /// The pairs, by their numbers.
    pub(super) rows: Vec<Row<'a>>,
    pub(super) result: Option<Written>,
    /// Whether moves or the result came from beside another game's, or from under its heading.
    pub(super) is_pieced: bool,
    /// A heading that stands above this game and another alike.
    pub(super) shared_heading: Option<&'a Heading>,
    pub(super) is_result_in_doubt: bool,
    pub(super) flaw: Option<Flaw>,
    /// Whether what looks like Black's last move is a piece of a diagram.
    pub(super) ends_on_stray: bool,
    runs: Vec<&'a Run<'a>>,
    /// The first number whose pair could as well be another game's.
    doubt: Option<u32>,
    /// The kazans after each move, as far as the moves are sure and legal.
    pub(super) kazans: Vec<[u8; 2]>,
    pub(super) is_over: bool,
}

/// Why a game is not whole.
pub(super) struct Flaw {
    pub(super) line: u64,
    pub(super) kind: ErrorKind,
    /// How many of its rows are sure.
    pub(super) rows: usize,
    /// Whether one of those has a typo, which is the first thing to mend.
    pub(super) follows_typo: bool,
}

/// The games in order.
pub(super) fn gather<'a>(parts: &'a Parts, runs: &'a [Run<'a>]) -> Vec<Placed<'a>> {
    let headings = parts.iter().filter_map(|(_, part)| match part {
        Part::Heading(heading) => Some(Placed { heading: Some(heading), ..Placed::default() }),
        _ => None,
    });
    let mut games: BTreeMap<Slot, Placed> =
        (1..).map(|home| Slot { home, nameless: None }).zip(headings).collect();
    let rules = rules(runs);
    add_runs(&mut games, rules, runs);
    add_results(&mut games, parts);

    let count = |wanted: fn(&Placed) -> bool| games.values().filter(|game| wanted(game)).count();
    let has_results = 2 * count(|game| game.has_result()) > count(|game| !game.rows.is_empty());
    let mut games: Vec<Placed> = games.into_values().collect();
    games.iter_mut().for_each(|game| game.replay(rules, parts));
    for at in 0..games.len() {
        let near = &games[at.saturating_sub(2 * REACH)..games.len().min(at + 2 * REACH + 1)];
        if let Some(flaw) = games[at].missing_end(parts, near, has_results) {
            games[at].flaw = Some(flaw);
        }
    }
    games
}

/// The rules that more of the games' beginnings fit.
fn rules(runs: &[Run]) -> Togyz {
    let fitting = |rules: &Togyz| {
        let first = runs.iter().filter(|run| run.first().number == 1);
        first.filter(|run| placing::play(*rules, rules.start(), run).is_ok()).count()
    };
    [Togyz::Bestemshe, Togyz::Standard].into_iter().max_by_key(fitting).unwrap_or(Togyz::Standard)
}

fn add_runs<'a>(games: &mut BTreeMap<Slot, Placed<'a>>, rules: Togyz, runs: &'a [Run<'a>]) {
    let chosen = placing::place(rules, runs, games.len());
    for (run, chosen) in runs.iter().zip(&chosen) {
        let game = games.entry(chosen.choice).or_default();
        game.runs.push(run);
        game.rows.extend(&run.rows);
        game.is_pieced |= run.first().home != chosen.choice.home;
    }
    games.values_mut().for_each(|game| game.rows.sort_by_key(|row| row.number));

    for (at, (run, own)) in runs.iter().zip(&chosen).enumerate() {
        let left = run.right_of.filter(|&left| runs[left].first().number == 1);
        if let Some(left) = left.filter(|_| run.first().number == 1) {
            share_heading(games, [chosen[left].choice, own.choice]);
        }
        // Games with the same moves may swap them.
        let differs = |rival: &Slot| {
            let nameless = |run| Slot { nameless: Some(run), ..*rival };
            let range = match rival.nameless {
                Some(_) => nameless(at.saturating_sub(NEAR_RUNS))..=nameless(at + NEAR_RUNS),
                None => *rival..=*rival,
            };
            !games.range(range).any(|(_, game)| game.has_moves_of(run))
        };
        if let Some(rival) = own.rival.filter(differs) {
            for slot in [own.choice, rival] {
                let number = run.first().number;
                games.entry(slot).and_modify(|game| {
                    game.doubt = Some(game.doubt.map_or(number, |known| known.min(number)));
                });
            }
        }
    }
}

/// If two games begin side by side and only one has a heading, it could be either's.
fn share_heading(games: &mut BTreeMap<Slot, Placed>, slots: [Slot; 2]) {
    let mut headings = slots.iter().filter_map(|slot| games[slot].heading);
    let is_beside = |slot: &Slot| games[slot].runs.iter().all(|run| run.is_beside);
    if let (Some(heading), None) = (headings.next(), headings.next())
        && slots.iter().all(is_beside)
    {
        for slot in slots {
            games.entry(slot).and_modify(|game| {
                (game.heading, game.shared_heading) = (None, Some(heading));
            });
        }
    }
}

fn add_results(games: &mut BTreeMap<Slot, Placed>, parts: &Parts) {
    let ends = games.iter().map(|(slot, game)| (*slot, game.rows.last().copied())).collect();
    let placed = results::place(parts, &ends);
    let given: BTreeMap<_, _> =
        placed.iter().map(|(own, chosen)| (chosen.choice, own.result)).collect();
    let result_of = |slot: Slot| given.get(&Some(slot)).copied();
    for (written, chosen) in &placed {
        let rival = chosen.rival.flatten().filter(|&slot| result_of(slot) != Some(written.result));
        let under = Slot { home: written.home, nameless: None };
        match (chosen.choice, rival) {
            (Some(slot), None) => {
                games.entry(slot).and_modify(|game| {
                    game.result = Some(*written);
                    game.is_pieced |= slot.home != written.home;
                });
            }
            // A result that is only said twice is no cause for doubt.
            (None, _) if result_of(under) == Some(written.result) => {}
            (slot, rival) => {
                for slot in [slot.unwrap_or(under)].into_iter().chain(rival) {
                    games.entry(slot).and_modify(|game| game.is_result_in_doubt = true);
                }
            }
        }
    }
}

impl Placed<'_> {
    pub(super) fn has_result(&self) -> bool {
        self.result.is_some() || self.heading.is_some_and(Heading::has_result)
    }

    pub(super) fn prose(&self) -> &[Prose] {
        self.heading.map_or(&[], |heading| &heading.prose)
    }

    fn has_moves_of(&self, run: &Run) -> bool {
        run.rows.iter().all(|row| {
            let own = self.rows.iter().find(|own| own.number == row.number);
            own.is_some_and(|own| own.pair.moves().eq(row.pair.moves()))
        })
    }

    /// Plays the rows, up to the first that is missing, in doubt or another game's.
    fn replay(&mut self, rules: Togyz, parts: &Parts) {
        let mut board: Option<Position> = Some(rules.start());
        for (rows, (row, number)) in self.rows.iter().zip(1..).enumerate() {
            let follows_typo = board.is_none();
            let flaw = |kind| Some(Flaw { line: parts[row.part].0, kind, rows, follows_typo });
            if row.number != number {
                let last = self.rows[self.rows.len() - 1].number;
                self.flaw = flaw(match (self.heading, number) {
                    (None, 1) => ErrorKind::RecordMovesOfNoGame { first: row.number, last },
                    _ => ErrorKind::RecordMovesMissing { first: number, next: row.number },
                });
                return;
            } else if self.doubt == Some(number) && self.shared_heading.is_none() {
                self.flaw = flaw(ErrorKind::RecordMovesFitTwoGames { first: number });
                return;
            }
            let run = self.runs.iter().find(|run| run.first().number == number);
            if let Some((run, start)) =
                run.zip(board).filter(|(run, _)| run.is_beside && number > 1)
                && placing::play(rules, start, run).is_err_and(|plies| plies < CONVINCING_PLIES)
                && !has_one_slip(rules, start, &self.rows[rows..])
            {
                self.flaw = flaw(ErrorKind::RecordMovesFitNoGame { first: number });
                return;
            }
            for (side, text) in row.pair.moves().enumerate() {
                // The checker keeps moves after the end as a comment.
                if let Some(before) = board.filter(|before| rules.outcome(before).is_none()) {
                    board = rules.parse_move(&before, text).ok().map(|mv| rules.play(&before, mv));
                    let is_last = side == 1 && rows + 1 == self.rows.len();
                    self.ends_on_stray = is_last && row.has_loose_reply && board.is_none();
                    self.kazans
                        .extend(board.map(|at| [Side::White, Side::Black].map(|s| at.kazan(s))));
                }
            }
        }
        self.is_over = board.is_some_and(|board| rules.outcome(&board).is_some());
    }

    /// Sees from what follows a game's last pair that its moves went on.
    fn missing_end(&self, parts: &Parts, near: &[Self], has_results: bool) -> Option<Flaw> {
        if self.flaw.is_some() || self.is_over {
            return None;
        }
        let Some(last) = self.rows.last() else {
            // Other headings with a result are games without moves.
            let line = self.heading.filter(|heading| heading.is_numbered)?.line();
            return Some(Flaw {
                line,
                kind: ErrorKind::RecordNoMoves,
                rows: 0,
                follows_typo: false,
            });
        };
        let plies: usize = self.rows.iter().map(|row| row.pair.moves().count()).sum();
        let follows_typo = self.kazans.len() + usize::from(self.ends_on_stray) < plies;
        let flaw = |line, kind| Some(Flaw { line, kind, rows: self.rows.len(), follows_typo });
        let end = self.kazans.last().copied().unwrap_or_default();
        let is_later = |kazans: &[u8; 2]| {
            let is_here = |game: &&Self| game.rows.iter().any(|row| row.home == last.home);
            let is_known = near.iter().filter(is_here).any(|game| game.kazans.contains(kazans));
            kazans[0] >= end[0] && kazans[1] >= end[1] && !is_known && !follows_typo
        };
        let below = parts[last.part + 1..].iter().take_while(|(_, part)| {
            !matches!(part, Part::Pair(_) | Part::Heading(_) | Part::Result(_))
        });
        let mut later = below.filter(|(_, part)| matches!(part, Part::Diagram(k) if is_later(k)));
        let lacks_result = has_results
            && !self.has_result()
            && !self.is_result_in_doubt
            && self.heading.is_some_and(|heading| heading.is_numbered);
        match later.next() {
            Some((line, _)) => flaw(*line, ErrorKind::RecordDiagramAhead { last: last.number }),
            _ if self.doubt.is_some_and(|number| number == last.number + 1) => flaw(
                parts[last.part].0,
                ErrorKind::RecordMovesFitTwoGames { first: last.number + 1 },
            ),
            _ if lacks_result => {
                flaw(parts[last.part].0, ErrorKind::RecordBreaksOff { last: last.number })
            }
            _ => None,
        }
    }
}

/// Whether changing one of the first moves of `rows` lets enough of the later ones fit.
fn has_one_slip(rules: Togyz, start: Position, rows: &[Row]) -> bool {
    let moves: Vec<&str> = rows.iter().flat_map(|row| row.pair.moves()).collect();
    let play = |board: Position, text: &&str| {
        rules.parse_move(&board, text).ok().map(|mv| rules.play(&board, mv))
    };
    (0..CONVINCING_PLIES).any(|slip| {
        let before = moves.get(..slip).and_then(|moves| moves.iter().try_fold(start, play));
        let after = moves.get(slip + 1..slip + 1 + 2 * CONVINCING_PLIES);
        before.zip(after).is_some_and(|(before, after)| {
            let mut tries = rules.legal_moves(&before).map(|mv| rules.play(&before, mv));
            tries.any(|board| after.iter().try_fold(board, play).is_some())
        })
    })
}
