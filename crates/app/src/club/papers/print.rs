//! Pages to print: a round's pairings, its score sheets, and the cross-table.

use kumalak_core::Side;
use maud::{Markup, html};

use super::{decimal, tie_break_name};
use crate::club::Result;
use crate::club::tournament::{Board, Round, System, Tournament};
use crate::coach::{describe_rules, page};
use crate::games::{AnyGame, Family};
use crate::words::Localiser;

const SIDES: [Side; 2] = [Side::White, Side::Black];
const SHEET_COLUMNS: usize = 3;
/// Beyond so many players, a round robin's table has a column for each round instead.
const WIDEST_MATRIX: usize = 24;

fn header(tournament: &Tournament, game: &AnyGame, subject: &str, words: Localiser) -> Markup {
    html! {
        header { div {
            h1 { (tournament.settings.name) }
            p { b { (subject) } " · " (describe_rules(game, words)) " · " (tournament.date) }
        } }
    }
}

fn written(board: &Board) -> String {
    match board.result.is_open() {
        true => String::new(),
        false => SIDES.map(|side| board.result.sign(side)).join("\u{a0}:\u{a0}"),
    }
}

/// `round` counts from 0.
pub fn pairings(tournament: &Tournament, round: usize, words: Localiser) -> Result<String> {
    let (game, paired) = (tournament.terms.after(&[])?, &tournament.rounds[round]);
    let subject = tr!(words, "club-round-number", round = round + 1);
    let name = |player| tournament.name_of(player);
    let body = html! {
        (header(tournament, &game, &subject, words))
        table.pairings {
            thead { tr {
                th { (tr!(words, "club-board")) }
                th { (words.say(&game.side_name(Side::White))) }
                th { (tr!(words, "club-result")) }
                th { (words.say(&game.side_name(Side::Black))) }
            } }
            @for (number, board) in (1..).zip(&paired.boards) {
                tr {
                    th { (number) }
                    td { (name(board.player(Side::White))) }
                    td { (written(board)) }
                    td { (name(board.player(Side::Black))) }
                }
            }
            @for &player in &paired.resting {
                tr { td {} td { (name(player)) } td {} td.quiet { (tr!(words, "club-bye")) } }
            }
        }
    };
    Ok(page(&format!("{} · {subject}", tournament.settings.name), words, body))
}

/// A page for each board of the round that is not forfeited.
pub fn score_sheets(tournament: &Tournament, round: usize, words: Localiser) -> Result<String> {
    let game = tournament.terms.after(&[])?;
    let rows = if game.rules().game().family == Family::Sowing { 35 } else { 10 };
    let first = game.first_move().number;
    let side_name = |side| words.say(&game.side_name(side));
    let moves = html! {
        .columns { @for column in 0..SHEET_COLUMNS {
            table {
                thead { tr { td {} @for side in SIDES { th { (side_name(side)) } } } }
                @for row in 0..rows { tr { th { (first + (column * rows + row) as u64) } td {} td {} } }
            }
        } }
    };
    let boards = (1..).zip(&tournament.rounds[round].boards);
    let body = html! {
        @for (number, board) in boards.filter(|(_, board)| !board.result.is_forfeit()) {
            @let subject = tr!(words, "club-round-and-board", round = round + 1, board = number);
            section.sheet {
                (header(tournament, &game, &subject, words))
                .pair { @for side in SIDES {
                    p { small { (side_name(side)) } " " b { (tournament.name_of(board.player(side))) } }
                } }
                (moves)
                .signatures {
                    p.blank { (tr!(words, "club-result")) }
                    @for side in SIDES {
                        p.blank { (tr!(words, "club-signature", side = side_name(side))) }
                    }
                }
            }
        }
    };
    let title = format!("{} · {}", tournament.settings.name, tr!(words, "club-score-sheets"));
    Ok(page(&title, words, body))
}

pub fn cross_table(tournament: &Tournament, words: Localiser) -> Result<String> {
    let (game, standings) = (tournament.terms.after(&[])?, tournament.standings());
    let (subject, tie_breaks) = (tr!(words, "club-cross-table"), &tournament.settings.tie_breaks);
    let mut rows = vec![0; standings.len()];
    (1..).zip(&standings).for_each(|(row, standing)| rows[standing.player] = row);
    let is_matrix = tournament.system == System::RoundRobin && standings.len() <= WIDEST_MATRIX;
    let columns = if is_matrix { standings.len() } else { tournament.rounds.len() };

    let against = |player, other| {
        let mut boards = tournament.rounds.iter().flat_map(|round| &round.boards);
        boards.find_map(|board| {
            let side = board.side_of(player).filter(|&side| board.player(!side) == other)?;
            Some(board.result.sign(side))
        })
    };
    let in_round = |player, round: &Round| {
        let found = round.boards.iter().find_map(|board| Some((board, board.side_of(player)?)));
        html! {
            @if let Some((board, side)) = found {
                (rows[board.player(!side)]) (if side == Side::White { "○" } else { "●" })
                b { (board.result.sign(side)) }
            } @else if round.resting.contains(&player) && tournament.system == System::Swiss {
                b { "+" }
            }
        }
    };
    let body = html! {
        (header(tournament, &game, &subject, words))
        .cross tabindex="0" { table {
            thead { tr {
                th { "№" }
                th { (tr!(words, "club-player")) }
                @for column in 1..=columns { th { (column) } }
                th { (tr!(words, "club-points")) }
                @for &tie_break in tie_breaks { th { small { (tie_break_name(tie_break, words)) } } }
                th { (tr!(words, "club-place")) }
            } }
            @for standing in &standings {
                @let player = standing.player;
                tr {
                    td { (rows[player]) }
                    th { (tournament.name_of(player)) }
                    @if is_matrix {
                        @for other in &standings {
                            td.own[other.player == player] { (against(player, other.player).unwrap_or_default()) }
                        }
                    } @else {
                        @for round in &tournament.rounds { td { (in_round(player, round)) } }
                    }
                    td { b { (decimal(standing.points, words)) } }
                    @for &tie_break in tie_breaks {
                        td { @if let Some(value) = standing.by(tie_break) { (decimal(value, words)) } }
                    }
                    td { b { (standing.place) } }
                }
            }
        } }
        footer {
            @if !is_matrix {
                @let [white, black] = SIDES.map(|side| words.say(&game.side_name(side)));
                (tr!(words, "club-legend-rounds", white = white, black = black)) " "
            }
            (tr!(words, "club-legend-forfeits"))
        }
    };
    Ok(page(&format!("{} · {subject}", tournament.settings.name), words, body))
}
