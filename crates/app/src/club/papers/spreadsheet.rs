//! Standings and results as CSV, which a spreadsheet in the reader's language opens as it is.

use kumalak_core::Side;

use super::{decimal, has_decimal_comma, tie_break_name};
use crate::club::Name;
use crate::club::tournament::{System, Tournament};
use crate::words::Localiser;

pub fn standings_csv(tournament: &Tournament, words: Localiser) -> Vec<u8> {
    let tie_breaks = &tournament.settings.tie_breaks;
    let head = [tr!(words, "club-place"), tr!(words, "club-player"), tr!(words, "club-points")];
    let head = head.into_iter().chain(tie_breaks.iter().map(|&it| tie_break_name(it, words)));
    let rows = tournament.standings().into_iter().map(|standing| {
        let numbers = tie_breaks.iter().map(|&tie_break| standing.by(tie_break));
        let numbers = [Some(standing.points)].into_iter().chain(numbers);
        let row = [standing.place.to_string(), as_text(tournament.name_of(standing.player))];
        row.into_iter().chain(numbers.map(|it| number(it, words))).collect()
    });
    write([head.collect()].into_iter().chain(rows), words)
}

/// A row for each board and each bye. Points stand in for `1-0`, which would be read as a date.
pub fn results_csv(tournament: &Tournament, words: Localiser) -> Vec<u8> {
    let sides = [Side::White, Side::Black];
    let side_name = |side| tournament.terms.rules().map(|it| words.say(&it.game().side_name(side)));
    let [white, black] = sides.map(|side| side_name(side).unwrap_or_default());
    let scored = |side: &String| format!("{}: {side}", tr!(words, "club-points"));
    let (round, board) = (tr!(words, "club-round"), tr!(words, "club-board"));
    let (won, lost, note) = (scored(&white), scored(&black), tr!(words, "club-note"));
    let mut rows = vec![vec![round, board, white, black, won, lost, note]];
    for (round, paired) in (1..).zip(&tournament.rounds) {
        for (place, board) in (1..).zip(&paired.boards) {
            let names = sides.map(|side| as_text(tournament.name_of(board.player(side))));
            let points = sides.map(|side| board.result.half_points(side));
            let points = points.map(|half| number(half.map(|it| f64::from(it) / 2.0), words));
            let note = board.result.is_forfeit().then(|| tr!(words, "club-forfeit"));
            let row = [[round, place].map(|it: u32| it.to_string()), names, points];
            rows.push(row.into_iter().flatten().chain([note.unwrap_or_default()]).collect());
        }
        for &player in &paired.resting {
            let points = if tournament.system == System::Swiss { "1" } else { "0" };
            let (name, note) = (as_text(tournament.name_of(player)), tr!(words, "club-bye"));
            rows.push(
                [&round.to_string(), "", &name, "", points, "", &note].map(String::from).into(),
            );
        }
    }
    write(rows, words)
}

fn number(value: Option<f64>, words: Localiser) -> String {
    value.map(|value| decimal(value, words)).unwrap_or_default()
}

/// An apostrophe keeps a spreadsheet from running a name as a formula. One that splits the file
/// at the other language's separator would see a cell begin in the middle of a name.
fn as_text(name: &Name) -> String {
    let (mut text, mut may_begin_cell) = (String::new(), true);
    for letter in name.as_str().chars() {
        if may_begin_cell && "=+-@＝＋－＠".contains(letter) {
            text.push('\'');
        }
        may_begin_cell = ",;".contains(letter) || (may_begin_cell && " \"".contains(letter));
        text.push(letter);
    }
    text
}

fn write(rows: impl IntoIterator<Item = Vec<String>>, words: Localiser) -> Vec<u8> {
    // Without this mark Excel does not read UTF-8.
    let mut file = Vec::from("\u{feff}");
    let mut writer = csv::WriterBuilder::new()
        .delimiter(if has_decimal_comma(words) { b';' } else { b',' })
        .terminator(csv::Terminator::CRLF)
        .from_writer(&mut file);
    rows.into_iter().for_each(|row| writer.write_record(row).expect("the rows are of one length"));
    drop(writer);
    file
}
