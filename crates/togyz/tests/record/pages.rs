//! Invented tournaments, set in pages of two columns and saved as text with the columns mixed.

use fastrand::Rng;
use kumalak_core::{GameResult, History, Side};
use kumalak_togyz::Position;

use super::*;

/// As in real tournaments, most games share their first moves.
const OPENING: &str = "76 98 66 87 12 76 25 78 48 36X 94 16 84 82 91X 97 18 26 91 23";
const RESULTS: [(GameResult, &str); 3] = [
    (GameResult::WhiteWins, "1 - 0"),
    (GameResult::BlackWins, "0 - 1"),
    (GameResult::Draw, "0,5 - 0,5"),
];

#[derive(Debug, PartialEq)]
struct Played {
    white: String,
    moves: Vec<String>,
    result: GameResult,
}

fn short_moves(history: &History<Togyz>) -> Vec<String> {
    let played = history.positions().iter().zip(history.moves());
    let written = played.map(|(at, &mv)| history.game().format_move(at, mv));
    written.map(|mv| mv.split('(').next().unwrap().replace('X', "х")).collect()
}

fn play(rng: &mut Rng) -> History<Togyz> {
    let mut game = History::new(Togyz::Standard);
    let known = [0, 10, 12, 20, 20][rng.usize(..5)];
    OPENING.split(' ').take(known).for_each(|mv| _ = game.play_text(mv).unwrap());
    let plies = rng.usize(41..90);
    while game.moves().len() < plies && game.outcome().is_none() {
        let moves: Vec<_> = game.game().legal_moves(game.position()).collect();
        game.play(rng.choice(moves).unwrap()).unwrap();
    }
    game
}

/// Black's kazan, each side's pits, and White's kazan.
fn diagram(at: &Position) -> [String; 4] {
    let pit = |side: Side, owner: Side, pit: u8| match at.stones(side, pit) {
        _ if at.tuzdyk(owner) == Some(pit) => "Х".to_owned(),
        0 => "-".to_owned(),
        stones => stones.to_string(),
    };
    let black: Vec<_> = (1..=9).rev().map(|n| pit(Side::Black, Side::White, n)).collect();
    let white: Vec<_> = (1..=9).map(|n| pit(Side::White, Side::Black, n)).collect();
    let kazan = |side| at.kazan(side).to_string();
    [kazan(Side::Black), black.join("\n"), white.join("\n"), kazan(Side::White)]
}

/// The rows that a game takes in a column, without the ten pairs of block `lost`.
fn rows(game: &History<Togyz>, played: &Played, lost: Option<usize>) -> Vec<String> {
    let mut rows = vec![
        "01.02.2022. Taraz city.".to_owned(),
        format!("1.\t{} (Nur-Sultan)", played.white),
        "2.\tRival R. (Oral)".to_owned(),
    ];
    for (pair, number) in played.moves.chunks(2).zip(1..) {
        if lost != Some((number - 1) / 10) {
            rows.push(format!("{number}.\t{}", pair.join("\t")));
        }
        if number % 10 == 0 && 2 * number < played.moves.len() {
            rows.extend(diagram(&game.positions()[2 * number]));
        }
    }
    let result = RESULTS.iter().find(|(result, _)| *result == played.result).unwrap();
    rows.push(format!("Result {}", result.1));
    rows
}

/// The top of a page may be a table across both columns, whose cells come out row by row.
fn save(rows: &[String], rng: &mut Rng) -> String {
    const COLUMN: usize = 52;
    let mut text = String::new();
    for page in rows.chunks(2 * COLUMN) {
        let (left, right) = page.split_at(COLUMN.min(page.len()));
        let table = [0, rng.usize(3..12), rng.usize(12..40)][rng.usize(..3)].min(right.len());
        let is_pair = |row: &&String| row.contains(".\t") && !row.contains('(');
        // No table cuts through a heading.
        let is_plain = |row: &String| !row.contains('(') && !row.contains("city");
        let table =
            (0..table).take_while(|&at| is_plain(&left[at]) && is_plain(&right[at])).count();
        for row in left[..table].iter().zip(&right[..table]).flat_map(<[_; 2]>::from) {
            let cells = Some(row).filter(is_pair).map(|pair| pair.replace('\t', "\n"));
            text.extend([cells.as_ref().unwrap_or(row), "\n"]);
        }
        left[table..].iter().chain(&right[table..]).for_each(|row| text.extend([row, "\n"]));
    }
    text
}

/// The text, and the games that are whole in it.
fn tournament(seed: u64, loses_blocks: bool) -> (String, Vec<Played>) {
    let (mut rng, mut all_rows, mut whole) = (Rng::with_seed(seed), Vec::new(), Vec::new());
    for letter in 'a'..='t' {
        let game = play(&mut rng);
        let result = Some(game.result()).filter(|&result| result != GameResult::Unfinished);
        let result = result.unwrap_or(RESULTS[rng.usize(..3)].0);
        let played =
            Played { white: format!("Name{letter} N."), moves: short_moves(&game), result };
        let is_lost = loses_blocks && rng.u8(..5) == 0 && played.moves.len() > 40;
        all_rows.extend(rows(&game, &played, is_lost.then(|| rng.usize(..2))));
        whole.extend((!is_lost).then_some(played));
    }
    (save(&all_rows, &mut rng), whole)
}

/// Reads tournaments, checks that no game comes out wrong, and gives how many were not found.
fn missed_games(loses_blocks: bool) -> usize {
    let missed = |seed| {
        let (text, whole) = tournament(seed, loses_blocks);
        let mut found = 0;
        for written in read(&text).into_iter().flatten() {
            let record = written.check(Togyz::Standard);
            let record = record.unwrap_or_else(|typo| panic!("seed {seed}: {typo}"));
            let white = record.tags().get("White").unwrap_or_default().to_owned();
            let game =
                Played { white, moves: short_moves(record.history()), result: record.result() };
            assert!(whole.contains(&game), "seed {seed}: {game:?}");
            found += 1;
        }
        whole.len() - found
    };
    (0..30).map(missed).sum()
}

#[test]
fn every_game_of_a_tournament_comes_out_whole() {
    assert_eq!(missed_games(false), 0);
}

/// Where a game's board is unknown, its neighbour's moves may fit it as well, and both are refused.
#[test]
fn a_lost_block_seldom_costs_more_than_its_own_game() {
    let missed = missed_games(true);
    assert!(missed <= 5, "{missed} of about 480");
}
