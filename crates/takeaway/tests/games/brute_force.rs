//! Every closed form against a search that knows only the rules.

use std::collections::HashMap;
use std::hash::Hash;

use kumalak_core::{Ending, Engine, Game, History, Limits, Outcome};
use kumalak_takeaway::{brooke, kayles, nim, octal, wythoff};

use crate::{ENDINGS, as_set, at, solve};

/// Remembers values under a `key` that equivalent positions share.
struct Search<G: Game, K> {
    game: G,
    key: fn(&G::Position) -> K,
    values: HashMap<K, u64>,
}

impl<G: Game, K: Eq + Hash> Search<G, K> {
    fn new(game: G, key: fn(&G::Position) -> K) -> Self {
        Self { game, key, values: HashMap::new() }
    }

    /// Zero if the mover loses; the nim-value in normal play.
    fn value(&mut self, position: &G::Position) -> u64 {
        if let Some(outcome) = self.game.outcome(position) {
            return u64::from(outcome == Outcome::Win);
        }
        let key = (self.key)(position);
        if let Some(&value) = self.values.get(&key) {
            return value;
        }
        let game = self.game.clone();
        let options: Vec<u64> =
            game.legal_moves(position).map(|mv| self.value(&game.play(position, mv))).collect();
        let value = (0..).find(|value| !options.contains(value)).unwrap();
        self.values.insert(key, value);
        value
    }

    fn check(&mut self, solver: &mut impl Engine<G>, ending: Ending, history: &History<G>) {
        let (game, position) = (history.game(), history.position());
        let place = format!("{game:?} {}", game.format_position(position));
        let value = self.value(position);
        let wins =
            game.legal_moves(position).filter(|&mv| self.value(&game.play(position, mv)) == 0);
        let wins = as_set(wins.map(|mv| game.format_move(position, mv)));

        let solution = solve(solver, history);
        assert_eq!(solution.outcome == Some(Outcome::Win), value != 0, "{place}");
        assert_eq!(solution.best_moves.len(), wins.len(), "{place}");
        assert_eq!(as_set(solution.best_moves), wins, "{place}");
        assert_eq!(solution.nim_value, (ending == Ending::Normal).then_some(value), "{place}");
    }

    fn check_text(&mut self, solver: &mut impl Engine<G>, ending: Ending, position: &str) {
        self.check(solver, ending, &at(&self.game, position));
    }
}

#[test]
fn nim_agrees() {
    for ending in ENDINGS {
        let mut search = Search::new(nim::Nim::new(ending), Clone::clone);
        for n in 0..8 * 8 * 8 * 4 {
            let position = format!("{},{},{},{}", n % 8, n / 8 % 8, n / 64 % 8, n / 512);
            search.check_text(&mut nim::Solver::new(), ending, &position);
        }
    }
}

#[test]
fn wythoff_agrees() {
    for ending in ENDINGS {
        let mut search = Search::new(wythoff::Wythoff::new(ending), Clone::clone);
        for n in 0..90 * 90 {
            let position = format!("{},{}", n / 90, n % 90);
            search.check_text(&mut wythoff::Solver::new(), ending, &position);
        }
    }
}

#[test]
fn wythoffs_searched_nim_values_agree() {
    let (rows, columns) = (280, 1500);
    let mut plain = vec![vec![0; columns]; rows];
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        // The full table is needed only where it is asked about.
        if row < 12 || column < 330 {
            let mut is_reached = vec![false; rows + columns];
            (0..row).for_each(|above| is_reached[plain[above][column]] = true);
            (0..column).for_each(|left| is_reached[plain[row][left]] = true);
            (1..=row.min(column)).for_each(|by| is_reached[plain[row - by][column - by]] = true);
            plain[row][column] = is_reached.iter().position(|&is| !is).unwrap();
        }
    }
    let search = |heaps: [u64; 2]| {
        wythoff::Solver::new()
            .search_nim_value(&wythoff::Position::new(heaps).unwrap(), &Limits::new())
    };
    let mut rng = fastrand::Rng::with_seed(2);
    for (rows, columns) in
        [(1..12, 256..columns), (1..rows, 256..330)].iter().cycle().take(200).cloned()
    {
        let (row, column) = (rng.usize(rows), rng.usize(columns));
        assert_eq!(
            search([column as u64, row as u64]),
            Ok(plain[row][column] as u64),
            "{row} {column}"
        );
    }
    // In row 1 the values run 1, 2, 0, and rise by three in each round.
    assert_eq!(search([1, 10u64.pow(18)]), Ok(10u64.pow(18) + 1));
    assert!(matches!(search([10u64.pow(18); 2]), Err(kumalak_core::Obstacle::Memory { .. })));
}

#[test]
fn octal_games_agree_on_random_codes() {
    let mut rng = fastrand::Rng::with_seed(3);
    // One solver serves them all, and must not carry anything over.
    let mut solver = octal::Solver::new();
    for digits in ["01234567", "0123", "03"].into_iter().cycle().take(90) {
        let code = crate::octal::random_code(&mut rng, digits);
        for ending in ENDINGS {
            let mut search = Search::new(octal::Octal::new(code.clone(), ending), |position| {
                let mut heaps =
                    Vec::from_iter(position.heaps().iter().copied().filter(|&it| it > 0));
                heaps.sort_unstable();
                heaps
            });
            let largest = if digits.contains('7') { 14 } else { 90 };
            let singles = (0..largest).map(|size| size.to_string());
            let sums = (0..12).map(|_| format!("{},{},{}", rng.u8(..8), rng.u8(..6), rng.u8(..3)));
            singles
                .chain(sums)
                .for_each(|position| search.check_text(&mut solver, ending, &position));
        }
    }
}

#[test]
fn brooke_agrees() {
    let mut rng = fastrand::Rng::with_seed(1);
    for rule in [brooke::Rule::Stack, brooke::Rule::Layer, brooke::Rule::Tops] {
        for ending in ENDINGS {
            let mut search = Search::new(brooke::Brooke::new(ending, rule), Clone::clone);
            for _ in 0..60 {
                let position: String = (0..9).map(|_| rng.digit(4)).collect();
                search.check_text(&mut brooke::Solver::new(), ending, &position);
            }
        }
    }
}

fn run_lengths(position: &kayles::Position) -> Vec<u64> {
    let mut lengths: Vec<u64> =
        position.rows().flat_map(|row| row.runs).map(|run| run.length).collect();
    lengths.sort_unstable();
    lengths
}

/// Every way to lay out exactly `total` counters in rows of at most `longest`.
fn layouts(total: u64, longest: u64) -> Vec<Vec<u64>> {
    if total == 0 {
        return vec![vec![0]];
    }
    let with_row =
        |row| layouts(total - row, row).into_iter().map(move |rest| [rest, vec![row]].concat());
    (1..=total.min(longest)).flat_map(with_row).collect()
}

#[test]
fn kayles_rows_agree() {
    for ending in ENDINGS {
        let game = kayles::Kayles::new(ending);
        let mut search = Search::new(game, run_lengths);
        let small = (0..=22).flat_map(|total| layouts(total, total));
        let with_25 = [vec![25, 1], vec![25, 4], vec![25, 9, 1], vec![17, 12, 1], vec![20, 9, 4]];
        for rows in small.chain(with_25) {
            let history = History::from_position(game, kayles::Position::from_rows(&rows).unwrap());
            search.check(&mut kayles::Solver::new(), ending, &history);
        }
    }
}

#[test]
fn kayles_rings_agree_whole_and_broken() {
    let mut rng = fastrand::Rng::with_seed(2);
    for ending in ENDINGS {
        let game = kayles::Kayles::new(ending);
        let mut search = Search::new(game, Clone::clone);
        for length in (3..=13).cycle().take(44) {
            let mut history = at(&game, &format!("ring:{length}"));
            while history.outcome().is_none() {
                search.check(&mut kayles::Solver::new(), ending, &history);
                let moves: Vec<_> = game.legal_moves(history.position()).collect();
                history.play(rng.choice(moves).unwrap()).unwrap();
            }
        }
    }
}

/// Positions too large to search must still obey the game's recurrence, move by move.
#[test]
fn kayles_long_rows_and_exceptions_obey_the_recurrence() {
    let mut rng = fastrand::Rng::with_seed(3);
    let special = [1, 1, 4, 5, 9, 9, 12, 17, 20, 25];
    for round in 0..1200 {
        let game = kayles::Kayles::new(ENDINGS[usize::from(round % 8 != 0)]);
        let mut rows: Vec<u64> =
            (0..rng.usize(1..6)).map(|_| rng.choice(special).unwrap()).collect();
        rows.extend((round % 4 == 0).then(|| rng.u64(130..200)));
        let position = kayles::Position::from_rows(&rows).unwrap();

        let is_lost = |next| {
            let history = History::from_position(game, next);
            kayles::Solver::new().solve(&history, &Limits::new()).outcome == Some(Outcome::Loss)
        };
        let wins = game.legal_moves(&position).filter(|&mv| is_lost(game.play(&position, mv)));
        let wins = as_set(wins.map(|mv| game.format_move(&position, mv)));
        let solution = solve(&mut kayles::Solver::new(), &History::from_position(game, position));
        assert_eq!(as_set(solution.best_moves), wins, "{game:?} {rows:?}");
    }
}
