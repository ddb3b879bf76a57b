//! How long recorded games stay in the book: the plies after each of which the position is in it.
//!
//! `cargo bench -p kumalak-togyz --bench book -- GAMES [BOOK]`, with full paths. The games, in UTF-8,
//! should be ones that the book was not grown from.

use std::cmp::Reverse;

use kumalak_togyz::record::Reader;
use kumalak_togyz::{Book, Togyz};

/// A game that was broken off sooner says nothing about the book.
const SHORTEST_GAME: usize = 30;

struct Stay {
    /// The lower of the two players' ratings.
    rating: Option<u32>,
    plies: usize,
}

fn stays(games: &[u8], book: &Book) -> Vec<Stay> {
    let records = Reader::new(games).map(|game| game.expect("a game").check(Togyz::Standard));
    let records = records.map(|record| record.expect("legal moves"));
    let stays =
        records.filter(|record| record.history().moves().len() >= SHORTEST_GAME).map(|record| {
            let ratings = ["WhiteElo", "BlackElo"].map(|tag| record.tags().get(tag)?.parse().ok());
            let reached = record.history().positions().iter().skip(1);
            let plies = reached.take_while(|position| !book.moves(position).is_empty()).count();
            Stay { rating: ratings[0].min(ratings[1]), plies }
        });
    stays.collect()
}

fn main() {
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    let paths = std::env::args_os().skip(1).filter(|path| path != "--bench");
    let files: Vec<_> =
        paths.map(|path| std::fs::read(path).expect("a file, by its full path")).collect();
    let Some(games) = files.first() else { return println!("Name a file of games.") };
    let other = files.get(1).map(|bytes| Book::from_bytes(bytes).expect("a book"));
    let mut stays = stays(games, other.as_ref().unwrap_or(Book::built_in(Togyz::Standard)));
    stays.sort_by_key(|stay| Reverse(stay.rating));

    println!(
        "| Games | Number | Both rated at least | Median plies | Mean |\n|---|---|---|---|---|"
    );
    for (name, share) in [("All", 1), ("The better-rated half", 2), ("The best-rated quarter", 4)] {
        let stays = &stays[..stays.len() / share];
        let Some(last) = stays.last() else { continue };
        let mut plies: Vec<_> = stays.iter().map(|stay| stay.plies).collect();
        plies.sort_unstable();
        let mean = plies.iter().sum::<usize>() as f64 / plies.len() as f64;
        let (rating, median) = (last.rating.unwrap_or(0), plies[(plies.len() - 1) / 2]);
        println!("| {name} | {} | {rating} | {median} | {mean:.1} |", plies.len());
    }
}
