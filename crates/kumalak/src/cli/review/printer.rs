//! Where reviews go: the output, as text or JSON, and a folder of reports.

use std::fs::File;
use std::path::Path;

use kumalak_app::coach::{self, Listing, Story};
use kumalak_app::games::Rules;
use kumalak_app::library::GameId;
use kumalak_app::records::GameRecord;
use kumalak_app::words::UserError;
use kumalak_core::GameResult;
use kumalak_togyz::record::Tags;
use kumalak_togyz::review::Review;
use serde::Serialize;
use serde_json::{Value, json};

use super::text;
use crate::cli::overwrite::{has_contents, shown};
use crate::cli::{Context, write_safely};

/// The letters of the players' names that go into a file's name.
const NAME_LETTERS: usize = 50;
const INDEX: &str = "index.html";

#[derive(Serialize)]
struct Json<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<GameId>,
    #[serde(flatten)]
    rules: &'a Rules,
    tags: &'a Tags,
    start: String,
    result: GameResult,
    #[serde(flatten)]
    review: Value,
}

/// The review with each fault's reasons.
fn with_reasons(story: &Story) -> Value {
    let mut review = json!(story.review);
    for (index, mv) in story.review.moves.iter().enumerate() {
        if let Some(why) = story.why(mv) {
            review["moves"][index]["reasons"] = json!(why.reasons);
            review["moves"][index]["why"] = json!(why.why);
        }
    }
    review
}

pub struct Printer<'a> {
    context: &'a Context,
    folder: Option<&'a Path>,
    /// The name of each report written, and its row in the index.
    reports: Vec<(String, Listing)>,
}

impl<'a> Printer<'a> {
    /// Opens the output and the folder, so that a bad path fails before the long work.
    pub fn new(context: &'a Context, folder: Option<&'a Path>) -> Result<Self, UserError> {
        context.out()?;
        if let Some(folder) = folder {
            let probe =
                std::fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
            probe.map_err(|error| UserError::cannot_write(folder, &error))?;
            context.outlive_reader();
        }
        Ok(Self { context, folder, reports: Vec::new() })
    }

    /// Fails early if the index of so many games could not be written.
    pub fn expect(&self, games: usize) -> Result<(), UserError> {
        self.folder.filter(|_| games > 1).map_or(Ok(()), |folder| check_ours(&folder.join(INDEX)))
    }

    /// `id` is the game's number in the library, if it is from there.
    pub fn print(
        &mut self,
        id: Option<GameId>,
        record: &GameRecord,
        review: &Review,
    ) -> anyhow::Result<()> {
        let story = Story::new(&self.context.host, record, review, self.context.words);
        if let Some(folder) = self.folder {
            let name = file_name(id.unwrap_or(self.reports.len() as GameId + 1), &story.title());
            write_page(&folder.join(&name), &coach::report(&story))?;
            let listing = Listing::new(&story, &name);
            self.reports.push((name, listing));
        }
        if self.context.json() {
            let (rules, tags, result) = (record.rules(), record.tags(), record.result());
            self.context.print_json(&Json {
                id,
                rules,
                tags,
                start: record.start(),
                result,
                review: with_reasons(&story),
            })
        } else {
            self.context.print(text::render(&story, id))
        }
    }

    /// Writes an index if there are several reports, and says what to open.
    pub fn finish(self) -> Result<(), UserError> {
        let (Some(folder), words) = (self.folder, self.context.words) else { return Ok(()) };
        let path = match &self.reports[..] {
            [] => return Ok(()),
            [(only, _)] => folder.join(only),
            several => {
                let index = coach::index(several.iter().map(|(_, listing)| listing), words);
                write_page(&folder.join(INDEX), &index)?;
                folder.join(INDEX)
            }
        };
        self.context.note(tr!(words, "review-written", path = path.display().to_string()));
        Ok(())
    }
}

fn write_page(path: &Path, page: &str) -> Result<(), UserError> {
    check_ours(path).and_then(|()| write_safely(path, page.as_bytes()))
}

/// The user has named only the folder, so nothing in it but an older report may be replaced.
fn check_ours(path: &Path) -> Result<(), UserError> {
    if has_contents(path) && !File::open(path).is_ok_and(coach::is_our_page) {
        return Err(failure!("output-is-other-page", path = shown(path)));
    }
    Ok(())
}

/// Only letters, digits and hyphens, which every file system and address allows.
fn file_name(number: GameId, title: &str) -> String {
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let names: String =
        words.flat_map(|word| "-".chars().chain(word.chars())).take(NAME_LETTERS).collect();
    format!("{number:03}{names}.html")
}
