//! Game records of all the games, from bytes in any encoding. The forms themselves are read by
//! `kumalak_togyz::record`.

mod checking;
mod decode;
pub mod files;
mod json;
mod legacy;
mod office;
mod record;
mod refusal;
mod sniff;
mod source;
pub mod typed;

use std::io::{self, BufRead, Read};

use kumalak_togyz::record::{Edit, ErrorKind, Reader, Transcript};

use self::json::JsonReader;
pub use self::legacy::TextEncoding;
pub use self::record::GameRecord;
pub use self::refusal::{Heading, Refusal};
use self::source::Text;
use crate::games::Description;
use crate::words::UserError;

/// What the user may say about records that do not say it themselves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hints {
    pub encoding: Option<TextEncoding>,
    /// The game of a record without a `Variant` tag.
    pub game: Option<&'static Description>,
    /// Whether a game whose later moves are missing is kept as far as it goes.
    pub partial: bool,
}

/// The games in a stream of bytes, one at a time.
pub fn read<R: Read>(source: R) -> Games<R> {
    read_with(source, Hints::default())
}

pub fn read_with<R: Read>(source: R, hints: Hints) -> Games<R> {
    let form = source::open(source, hints.encoding).and_then(|mut text| {
        let start = text.fill_buf().map_err(unreadable)?;
        match (sniff::is_binary(start), json::begins(start)) {
            (true, _) => Err(wrong_input!("record-is-binary")),
            (_, true) => Ok(Form::Json(Box::new(JsonReader::new(text)))),
            _ => Ok(Form::Text(Box::new(Reader::new(text).partial(hints.partial)))),
        }
    });
    let form = form.unwrap_or_else(|error| Form::Refused(Some(error)));
    Games { form, hints, told_of_encoding: false }
}

/// Applies an edit to the draft of a refused game's typo, and checks the game again.
pub fn mend(draft: &str, edit: &Edit) -> Result<GameRecord, Refusal> {
    let mut transcript = first_transcript(draft)?;
    transcript.edit(edit).map_err(|error| UserError::from_library(&error))?;
    checking::check(transcript, None)
}

/// Reads back one game that this program wrote.
pub fn from_pgn(pgn: &str) -> Result<GameRecord, Refusal> {
    checking::check(first_transcript(pgn)?, None)
}

/// Reads a game of the library. Earlier versions stored some that are past the limits.
pub fn from_stored(pgn: &str) -> Result<GameRecord, Refusal> {
    checking::replay(first_of(Reader::new(pgn.as_bytes()).trusting())?, None)
}

fn first_transcript(pgn: &str) -> Result<Transcript, Refusal> {
    first_of(Reader::new(pgn.as_bytes()))
}

fn first_of(mut reader: Reader<&[u8]>) -> Result<Transcript, Refusal> {
    Ok(reader.next().expect("a text gives a game or an error")?)
}

fn unreadable(error: io::Error) -> UserError {
    UserError::from_library(&ErrorKind::RecordUnreadable { reason: error.to_string() })
}

pub struct Games<R> {
    form: Form<R>,
    hints: Hints,
    told_of_encoding: bool,
}

enum Form<R> {
    Text(Box<Reader<Text<R>>>),
    Json(Box<JsonReader<Text<R>>>),
    Refused(Option<UserError>),
}

impl<R: Read> Iterator for Games<R> {
    type Item = Result<GameRecord, Refusal>;

    fn next(&mut self) -> Option<Self::Item> {
        let (transcript, guessed) = match &mut self.form {
            Form::Text(reader) => {
                (reader.next()?.map_err(Refusal::from), reader.get_ref().doubtful_encoding())
            }
            Form::Json(reader) => return reader.next(),
            Form::Refused(error) => return error.take().map(|error| Err(error.into())),
        };
        let mut game = transcript.and_then(|written| checking::check(written, self.hints.game));
        if let (Ok(game), Some(encoding)) = (&mut game, guessed)
            && !std::mem::replace(&mut self.told_of_encoding, true)
        {
            game.warn(wrong_input!("record-encoding-guessed", encoding = encoding.name()));
        }
        Some(game)
    }
}

#[cfg(test)]
mod tests {
    use kumalak_togyz::record::WarningKind;
    use strum::VariantNames;

    use super::*;
    use crate::words::tests::assert_errors_are_worded;

    #[test]
    fn every_error_and_warning_is_worded() {
        assert_errors_are_worded(ErrorKind::VARIANTS);
        assert_errors_are_worded(WarningKind::VARIANTS);
    }

    #[test]
    fn typos_are_mended_one_after_another_and_comments_stay() {
        let text = "1. 87 {sharp} 66 (1... 71) 2. 39 11 3. 76X 12 4. 44 89 5. 13 57 6. 82 14 7. 47";
        let first = read(text.as_bytes()).next().unwrap().unwrap_err().typo.unwrap();
        assert!(first.in_variation);
        assert_eq!((first.ply, first.written.as_str()), (1, "71"));

        let edit = Edit { index: first.index, remove: 1, insert: vec!["5".into()] };
        let second = mend(&first.draft, &edit).unwrap_err().typo.unwrap();
        assert_eq!(second.played, ["87(10)", "66(10)"]);

        let pgn = mend(&second.draft, &second.corrections[0].edit).unwrap().pgn();
        assert!(pgn.contains("1. 87(10) {sharp} 1... 66(10) (1... 55(10)) 2. 89 11"), "{pgn}");
    }
}
