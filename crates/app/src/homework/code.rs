//! Homework as a part of a link: the format's version, then JSON through zlib and base64, then a
//! letter. Links are kept in chats for years, so every version must go on opening.

use std::io::Read;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::{ZlibDecoder, ZlibEncoder};
use kumalak_core::Ending;

use super::{Attempt, Homework, Problem, Set, Work};
use crate::words::UserError;

const VERSION: char = '1';
/// A messenger would take a last `-` or `_` for punctuation.
const END: char = 'z';
/// A set's link must fit a QR code, and a result's any web server.
const MAX_SET_LETTERS: usize = 2_000;
const MAX_LETTERS: usize = 6_000;
const MAX_TEXT_BYTES: u64 = 64 << 10;

// Lists, as names would make the QR code finer.
type WrittenProblem = (String, Option<String>, Option<Ending>, String, Vec<String>);
type WrittenWork = (String, String, Vec<(bool, Vec<(usize, String)>)>);
type Written = (String, String, Vec<WrittenProblem>, Option<WrittenWork>);

pub(super) fn text(homework: &Homework) -> String {
    let Homework { set, result } = homework.clone();
    let problem = |it: Problem| (it.game, it.rule, it.ending, it.start, it.solution);
    let work = |work: Work| {
        (work.name, work.date, work.attempts.into_iter().map(|it| (it.solved, it.wrong)).collect())
    };
    let written: Written =
        (set.title, set.date, set.puzzles.into_iter().map(problem).collect(), result.map(work));
    serde_json::json!(written).to_string()
}

impl Homework {
    pub fn code(&self) -> Result<String, UserError> {
        let mut packed = Vec::new();
        ZlibEncoder::new(text(self).as_bytes(), Compression::best())
            .read_to_end(&mut packed)
            .expect("reading from memory cannot fail");
        let code = format!("{VERSION}{}{END}", BASE64_URL_SAFE_NO_PAD.encode(packed));
        let limit = if self.result.is_some() { MAX_LETTERS } else { MAX_SET_LETTERS };
        (code.len() <= limit)
            .then_some(code)
            .ok_or(wrong_input!("homework-too-long", limit = limit))
    }

    pub fn from_code(code: &str) -> Result<Self, UserError> {
        if code.len() > MAX_LETTERS {
            return Err(wrong_input!("homework-too-long", limit = MAX_LETTERS));
        }
        if code.starts_with(|version: char| version.is_ascii_digit() && version > VERSION) {
            return Err(wrong_input!("homework-newer"));
        }
        let (title, date, problems, work) = unpack(code).ok_or(wrong_input!("homework-broken"))?;
        let problem =
            |(game, rule, ending, start, solution)| Problem { game, rule, ending, start, solution };
        let work = work.map(|(name, date, attempts)| {
            let attempts = attempts.into_iter().map(|(solved, wrong)| Attempt { solved, wrong });
            Work { name, date, attempts: attempts.collect() }
        });
        Self::new(Set { title, date, puzzles: problems.into_iter().map(problem).collect() }, work)
    }
}

/// zlib's checksum tells a link that was cut or mistyped.
fn unpack(code: &str) -> Option<Written> {
    let packed =
        BASE64_URL_SAFE_NO_PAD.decode(code.strip_prefix(VERSION)?.strip_suffix(END)?).ok()?;
    let mut text = Vec::new();
    ZlibDecoder::new(&packed[..]).take(MAX_TEXT_BYTES).read_to_end(&mut text).ok()?;
    serde_json::from_slice(&text).ok()
}
