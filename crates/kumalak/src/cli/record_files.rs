//! The `FILE...` of the commands that read records.

use std::path::{Path, PathBuf};

use kumalak_app::games::Description;
use kumalak_app::records::files::{self, Found};
use kumalak_app::records::{GameRecord, Hints, Refusal, TextEncoding};
use kumalak_app::words::UserError;

use super::flags::sowing_game_name;
use super::output_watch::OutputWatch;
use super::{Context, Status};

#[derive(clap::Args, Debug)]
pub struct RecordArgs {
    /// Records in any form, or folders of them; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The game of records that have no Variant tag [default: togyz]
    #[arg(long, ignore_case = true, value_parser = sowing_game_name())]
    game: Option<String>,
    /// The files' encoding, such as windows-1251, kz-1048 or pt154 [default: detected]
    #[arg(long, value_name = "NAME")]
    encoding: Option<TextEncoding>,
    /// Also accept a game whose later moves are missing, cut at the last sure move
    #[arg(long)]
    partial: bool,
}

impl RecordArgs {
    pub fn of(files: Vec<PathBuf>) -> Self {
        Self { files, game: None, encoding: None, partial: false }
    }

    pub fn read<'a>(&'a self, context: &'a Context) -> Games<'a> {
        let game = self.game.as_deref().and_then(|name| Description::find(name).ok());
        let hints = Hints { encoding: self.encoding, game, partial: self.partial };
        let found = Box::new(files::read(&self.files, hints));
        Games { found, output: OutputWatch::new(context.output_path()), context, refused: 0 }
    }
}

/// The games of the files, with `None` for each that is refused. Why, and any warning, goes to
/// standard error.
pub struct Games<'a> {
    found: Box<dyn Iterator<Item = Found> + 'a>,
    pub output: OutputWatch<'a>,
    context: &'a Context,
    refused: u64,
}

impl Games<'_> {
    pub fn status(&self) -> Status {
        if self.refused == 0 { Status::Success } else { Status::Failure }
    }

    fn refuse(&mut self, file: &Path, refusal: Refusal) {
        self.refused += 1;
        self.context.report(&in_file(file, refusal.error.clone()));
        let hint = refusal.can_be_cut.then(|| msg!("record-try-partial"));
        let fixes = refusal.advice().into_iter().map(|(advice, _)| advice);
        for advice in refusal.players().into_iter().chain(fixes).chain(hint) {
            self.context.note(format!("  {}", self.context.words.say(&advice)));
        }
    }
}

impl Iterator for Games<'_> {
    type Item = Option<GameRecord>;

    fn next(&mut self) -> Option<Self::Item> {
        let Found { file, game } = self.found.next().inspect(|found| self.output.see(found))?;
        let game = game.map_err(|refusal| self.refuse(&file, refusal)).ok();
        for warning in game.iter().flat_map(GameRecord::warnings) {
            self.context.warn(in_file(&file, warning.clone()).text(self.context.words));
        }
        Some(game)
    }
}

fn in_file(file: &Path, error: UserError) -> UserError {
    match file.to_string_lossy().as_ref() {
        _ if error.code() == "cannot-read" => error,
        "-" => error.at(msg!("record-standard-input")),
        name => error.at(msg!("verbatim", text = name)),
    }
}
