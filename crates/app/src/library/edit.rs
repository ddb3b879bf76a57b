use std::collections::BTreeSet;

use rusqlite::Connection;
use serde::Serialize;

use super::renaming::{self, Merging, Renamed, Renamings};
use super::row::{self, Row, fold};
use super::{GameId, Library, Result, date, positions};
use crate::records::GameRecord;

/// What an edit has done.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Edited {
    /// The number of games, of which any that cannot be read are passed over.
    pub changed: usize,
    /// The names that it replaced, as [`Library::rename_back`] takes them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<Renamed>>", optional))]
    pub renamed: Vec<Renamed>,
}

impl Edited {
    /// Leaves the names that a caller must hear of unasked: no second renaming parts them again.
    pub fn with_merges_only(mut self) -> Self {
        self.renamed.retain(|renamed| renamed.merged);
        self
    }
}

impl Library {
    /// Sets tags of some games, and removes those whose value is `None`. If one change is refused,
    /// none is made.
    pub fn edit_tags(
        &self,
        ids: &[GameId],
        changes: &[(String, Option<String>)],
        merging: Merging,
    ) -> Result<Edited> {
        let apply = |game: &mut GameRecord| {
            let old_date = game.tags().get("Date").map(String::from);
            changes.iter().try_for_each(|(name, value)| game.set_tag(name, value.as_deref()))?;
            // An odd date that the game came with does not stand in the way of other changes.
            let new_date = game.tags().get("Date").filter(|&new| Some(new) != old_date.as_deref());
            new_date.map_or(Ok(()), date::check_tag)
        };
        self.write(|connection| self.change_all(connection, ids, merging, apply))
    }

    /// Renames a player in every game, whatever the letter case.
    pub fn rename_player(&self, old: &str, new: &str, merging: Merging) -> Result<Edited> {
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
            let ids = renaming::games_of(connection, old)?;
            if ids.is_empty() {
                return Err(wrong_input!("library-no-player", name = old));
            }
            self.change_all(connection, &ids, merging, rename)
        })
    }

    /// Gives back the names that an edit replaced, and counts the games. One that has been removed
    /// or renamed again since is left alone.
    pub fn rename_back(&self, renamed: &[Renamed]) -> Result<usize> {
        self.write(|connection| {
            let mut changed = BTreeSet::new();
            for Renamed { side, from, to, ids, .. } in renamed {
                let tag = <&str>::from(*side);
                for &id in ids {
                    let game = self.or_pass_over(id, row::read(connection, id).flatten())?;
                    if let Some(game) = game.filter(|game| game.tags().get(tag) == Some(to)) {
                        change(connection, id, game, |game| game.set_tag(tag, Some(from)))?;
                        changed.insert(id);
                    }
                }
            }
            Ok(changed.len())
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
        merging: Merging,
        apply: impl Fn(&mut GameRecord) -> Result<()>,
    ) -> Result<Edited> {
        let (mut changed, mut renamings) = (0, Renamings::default());
        for &id in ids {
            if let Some(game) = self.or_pass_over(id, row::read(connection, id)?)? {
                change(connection, id, game, |game| {
                    let before = renaming::names(game);
                    apply(game)?;
                    renamings.note(connection, id, &before, &renaming::names(game))
                })?;
                renamings.check(merging)?;
                changed += 1;
            }
        }
        Ok(Edited { changed, renamed: renamings.all })
    }
}

fn change(
    connection: &Connection,
    id: GameId,
    mut game: GameRecord,
    apply: impl FnOnce(&mut GameRecord) -> Result<()>,
) -> Result<()> {
    let (result, visits) = (game.result(), positions::of_game(id, &game));
    apply(&mut game).map_err(|error| error.at(msg!("library-place-game", id = id)))?;
    if game.result() != result {
        positions::delete(connection, visits)?;
        positions::insert(connection, positions::of_game(id, &game))?;
    }
    Row::new(&game).update(connection, id)
}
