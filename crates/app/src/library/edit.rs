use std::collections::BTreeSet;

use rusqlite::Connection;

use super::row::{self, Row, fold};
use super::{Filter, GameId, Library, Result, positions};
use crate::records::GameRecord;

impl Library {
    /// Sets tags of some games, and removes those whose value is `None`. If one change is refused,
    /// none is made. Counts the games, of which any that cannot be read are passed over.
    pub fn edit_tags(&self, ids: &[GameId], changes: &[(String, Option<String>)]) -> Result<usize> {
        let apply = |game: &mut GameRecord| {
            changes.iter().try_for_each(|(name, value)| game.set_tag(name, value.as_deref()))
        };
        self.write(|connection| self.change_all(connection, ids, apply))
    }

    /// Renames a player in every game, whatever the letter case, and counts the games.
    pub fn rename_player(&self, old: &str, new: &str) -> Result<usize> {
        if old.trim().is_empty() || new.trim().is_empty() {
            return Err(wrong_input!("library-empty-name"));
        }
        let rename = |game: &mut GameRecord| {
            for side in ["White", "Black"] {
                if game.tags().get(side).is_some_and(|name| fold(name) == fold(old)) {
                    game.set_tag(side, Some(new))?;
                }
            }
            Ok(())
        };
        self.write(|connection| {
            let ids = self.ids(&Filter { player: Some(old.to_owned()), ..Filter::default() })?;
            if ids.is_empty() {
                return Err(wrong_input!("library-no-player", name = old));
            }
            self.change_all(connection, &ids, rename)
        })
    }

    /// Removes games with their reviews and puzzles, and counts them. If one is missing, none goes.
    pub fn remove(&self, ids: &[GameId]) -> Result<usize> {
        let ids: BTreeSet<GameId> = ids.iter().copied().collect();
        self.write(|connection| {
            for &id in &ids {
                match row::read(connection, id)? {
                    Ok(game) => positions::delete(connection, positions::of_game(id, &game))?,
                    // A game that no longer reads cannot say where its positions are.
                    Err(_) => {
                        connection.execute("DELETE FROM positions WHERE game = ?", [id])?;
                    }
                }
                connection.prepare_cached("DELETE FROM games WHERE id = ?")?.execute([id])?;
            }
            Ok(ids.len())
        })
    }

    fn change_all(
        &self,
        connection: &Connection,
        ids: &[GameId],
        apply: impl Fn(&mut GameRecord) -> Result<()>,
    ) -> Result<usize> {
        let mut changed = 0;
        for &id in ids {
            if let Some(game) = self.or_pass_over(id, row::read(connection, id)?)? {
                change(connection, id, game, &apply)?;
                changed += 1;
            }
        }
        Ok(changed)
    }
}

fn change(
    connection: &Connection,
    id: GameId,
    mut game: GameRecord,
    apply: impl Fn(&mut GameRecord) -> Result<()>,
) -> Result<()> {
    let (result, visits) = (game.result(), positions::of_game(id, &game));
    apply(&mut game).map_err(|error| error.at(msg!("library-place-game", id = id)))?;
    if game.result() != result {
        positions::delete(connection, visits)?;
        positions::insert(connection, positions::of_game(id, &game))?;
    }
    Row::new(&game).update(connection, id)
}
