//! Saves moves, comments and variations back to a game of the library.

use kumalak_core::GameResult;
use rusqlite::Connection;

use super::row::{self, Row};
use super::{GameId, Library, Result, positions};
use crate::games::WrittenMove;
use crate::records::GameRecord;

impl Library {
    /// The game keeps its number and tags. If the main line is another, its review and puzzles go,
    /// and so does a result that the old moves gave on the board.
    pub fn replace_line(&self, id: GameId, line: &[WrittenMove]) -> Result<()> {
        self.write(|connection| {
            let old = row::read(connection, id)??;
            let result = match old.game().result() {
                GameResult::Unfinished => old.result(),
                _ if line.iter().map(|mv| &mv.text).eq(&old.moves()) => old.result(),
                _ => GameResult::Unfinished,
            };
            let (start, tags) = (old.start(), old.tags().clone());
            let new = GameRecord::from_line(old.rules(), Some(&start), line, tags, result)?;
            if new.moves() != old.moves() {
                connection.execute("DELETE FROM findings WHERE game = ?", [id])?;
            }
            positions::delete(connection, positions::of_game(id, &old))?;
            positions::insert(connection, positions::of_game(id, &new))?;
            Row::new(&new).update(connection, id)
        })
    }
}

/// Gives a stored game the comments, marks and variations of its `copy`, and says whether that
/// changed it. A game whose moves have been edited since it came in is left alone.
pub(super) fn replace_notes(
    connection: &Connection,
    id: GameId,
    copy: &GameRecord,
) -> Result<bool> {
    let old = row::read(connection, id)?.ok().filter(|old| old.moves() == copy.moves());
    let Some(old) = old else { return Ok(false) };
    let (mut line, old_line) = (copy.line(), old.line());
    for (new, old) in line.iter_mut().zip(&old_line) {
        new.clock_ms = new.clock_ms.or(old.clock_ms);
    }
    if line == old_line {
        return Ok(false);
    }
    let (start, tags) = (old.start(), old.tags().clone());
    let new = GameRecord::from_line(old.rules(), Some(&start), &line, tags, old.result())?;
    Row::new(&new).update(connection, id).map(|()| true)
}

#[test]
fn a_review_outlasts_new_variations_but_not_new_moves() {
    let folder = tempfile::tempdir().unwrap();
    let library = Library::open(folder.path()).unwrap();
    let game = |moves| crate::records::from_pgn(&format!("[White \"A\"] {moves} 0-1")).unwrap();
    let id = library.add(&game("87 66")).unwrap().id;
    library
        .connection
        .execute("INSERT INTO findings VALUES (?, 'review', '', '{}')", [id])
        .unwrap();
    let count = |table| {
        let query = format!("SELECT count(*) FROM {table}");
        library.connection.query_row(&query, [], |row| row.get::<_, u32>(0)).unwrap()
    };
    let positions = count("positions");

    for (moves, findings, more) in [("87 {!} 66 (1... 55)", 1, 0), ("87 66 89", 0, 1)] {
        library.replace_line(id, &game(moves).line()).unwrap();
        let saved = library.get(id).unwrap();
        assert_eq!((saved.line(), saved.result()), (game(moves).line(), GameResult::BlackWins));
        assert_eq!((count("findings"), count("positions")), (findings, positions + more));
        assert!(library.add(&game(moves)).unwrap().duplicate);
    }
}
