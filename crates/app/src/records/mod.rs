//! Game records of all the games, from bytes in any encoding. The forms themselves are read by
//! `kumalak_togyz::record`.

mod checking;
mod decode;
pub mod files;
mod json;
mod legacy;
mod record;
mod refusal;
mod sniff;

use std::io::Read;

use kumalak_togyz::record::{Edit, Reader, Transcript};

use self::decode::Decoder;
use self::json::JsonReader;
pub use self::legacy::TextEncoding;
pub use self::record::GameRecord;
pub use self::refusal::{Heading, Refusal};
use crate::games::Description;
use crate::words::UserError;

/// What the user may say about records that do not say it themselves.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hints {
    pub encoding: Option<TextEncoding>,
    /// The game of a record without a `Variant` tag.
    pub game: Option<&'static Description>,
}

/// The games in a stream of bytes, one at a time.
pub fn read<R: Read>(source: R) -> Games<R> {
    read_with(source, Hints::default())
}

pub fn read_with<R: Read>(source: R, hints: Hints) -> Games<R> {
    let form = match Decoder::new(source, hints.encoding) {
        Err(error) => Form::Refused(Some(error)),
        Ok(text) if json::begins(text.buffered()) => Form::Json(JsonReader::new(text)),
        Ok(text) => Form::Text(Box::new(Reader::new(text))),
    };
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

fn first_transcript(pgn: &str) -> Result<Transcript, Refusal> {
    Ok(Reader::new(pgn.as_bytes()).next().expect("a text gives a game or an error")?)
}

pub struct Games<R> {
    form: Form<R>,
    hints: Hints,
    told_of_encoding: bool,
}

enum Form<R> {
    Text(Box<Reader<Decoder<R>>>),
    Json(JsonReader<Decoder<R>>),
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
    use kumalak_togyz::record::{ErrorKind, WarningKind};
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
