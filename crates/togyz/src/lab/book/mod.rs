//! Builds and deepens an opening book.

mod analysis;
mod growth;
mod tree;

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};

use kumalak_core::{History, Limits, Progress};

use self::analysis::Analysts;
use self::growth::Popularity;
use super::error::{InFile, LabError, beside, shown, write_file};
use crate::{Book, Position, Togyz};

/// The positions between saves, and between looks at where to grow.
const BATCH: usize = 64;
const PART_SUFFIX: &str = ".part-";

/// A run that brings a book of standard Togyzkumalak up to a size and a depth. The same calls give
/// the same file, on any number of threads and however often they are stopped.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BookBuild {
    /// The book grows until it holds this many.
    pub positions: usize,
    /// A position that was searched with fewer is searched again.
    pub nodes: u32,
    /// Games whose openings it should favour. It keeps nothing of them but positions.
    pub games: Vec<History<Togyz>>,
    /// Only deepen this share of the book, into a file beside it. A run without one takes such
    /// files in.
    pub part: Option<Part>,
}

/// One of several equal shares of a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    number: u32,
    of: NonZeroU32,
}

impl Part {
    /// Share `number`, counted from 1, if there is one among `of`.
    pub fn new(number: u32, of: u32) -> Option<Self> {
        NonZeroU32::new(of).filter(|_| (1..=of).contains(&number)).map(|of| Self { number, of })
    }

    fn holds(self, position: &Position) -> bool {
        position.key() % u64::from(self.of.get()) == u64::from(self.number - 1)
    }
}

impl BookBuild {
    /// A book of `positions` positions, each searched with `nodes`.
    pub fn new(positions: usize, nodes: u32) -> Self {
        Self { positions, nodes, games: Vec::new(), part: None }
    }

    /// Does what the book `path` still lacks. Returns the file written, and the positions in it.
    /// `limits` gives the threads, the stop signal and the progress sink.
    pub fn run(&self, path: &Path, limits: &Limits) -> Result<(PathBuf, usize), LabError> {
        let mut analysts = Analysts::new(self.nodes, limits);
        let (file, book) = match self.part {
            Some(part) => self.deepen_part(path, part, &mut analysts, limits)?,
            None => (path.into(), self.complete(path, &mut analysts, limits)?),
        };
        Ok((file, book.positions()))
    }

    fn complete(
        &self,
        path: &Path,
        analysts: &mut Analysts,
        limits: &Limits,
    ) -> Result<Book, LabError> {
        let (mut book, parts) = (read_or_begin(path)?, parts_of(path)?);
        for part in &parts {
            for (key, entry) in read(part)?.entries {
                if let Some(old) = book.entries.get_mut(&key).filter(|old| old.nodes < entry.nodes)
                {
                    *old = entry;
                }
            }
        }
        tree::back_up(&mut book);
        write_file(path, &book.to_bytes())?;
        parts.iter().try_for_each(|part| std::fs::remove_file(part).in_file(part))?;

        let popularity = Popularity::new(&self.games);
        let mut shallow = self.shallow(&book);
        loop {
            let total = self.positions.max(book.positions());
            limits.report(Progress::new(
                "book",
                (book.positions() - shallow.len()) as u64,
                total as u64,
            ));
            let batch = match shallow.len() {
                0 => growth::next(&book, &popularity, BATCH.min(total - book.positions())),
                left => shallow.split_off(left.saturating_sub(BATCH)),
            };
            if batch.is_empty() {
                return Ok(book);
            }
            analysts.analyse(&batch, &mut book)?;
            tree::back_up(&mut book);
            write_file(path, &book.to_bytes())?;
        }
    }

    fn deepen_part(
        &self,
        path: &Path,
        part: Part,
        analysts: &mut Analysts,
        limits: &Limits,
    ) -> Result<(PathBuf, Book), LabError> {
        let file = beside(path, &format!("{PART_SUFFIX}{}-of-{}", part.number, part.of));
        let (mut shallow, mut done) = (self.shallow(&read(path)?), read_or_begin(&file)?);
        shallow.retain(|position| part.holds(position) && self.is_shallow(&done, position));
        write_file(&file, &done.to_bytes())?;
        let total = (done.positions() + shallow.len()) as u64;
        for batch in shallow.chunks(BATCH) {
            analysts.analyse(batch, &mut done)?;
            write_file(&file, &done.to_bytes())?;
            limits.report(Progress::new("book", done.positions() as u64, total));
        }
        Ok((file, done))
    }

    fn shallow(&self, book: &Book) -> Vec<Position> {
        let positions = tree::children_first(book).into_iter();
        positions.filter(|position| self.is_shallow(book, position)).collect()
    }

    fn is_shallow(&self, book: &Book, position: &Position) -> bool {
        book.entry(position).is_none_or(|entry| entry.nodes < self.nodes)
    }
}

fn read(path: &Path) -> Result<Book, LabError> {
    let book = Book::from_bytes(&std::fs::read(path).in_file(path)?).in_file(path)?;
    if book.rules == Togyz::Standard {
        Ok(book)
    } else {
        Err(LabError::LabOtherRules { path: shown(path) })
    }
}

fn read_or_begin(path: &Path) -> Result<Book, LabError> {
    if path.exists() { read(path) } else { Ok(Book::empty()) }
}

fn parts_of(path: &Path) -> Result<Vec<PathBuf>, LabError> {
    let stem = std::path::absolute(beside(path, PART_SUFFIX)).in_file(path)?;
    let is_part = |file: &PathBuf| {
        let name = file.to_string_lossy();
        let numbers =
            name.strip_prefix(&*stem.to_string_lossy()).and_then(|rest| rest.split_once("-of-"));
        numbers
            .is_some_and(|(number, of)| number.parse::<u32>().is_ok() && of.parse::<u32>().is_ok())
    };
    let files = stem.parent().unwrap_or(&stem).read_dir().in_file(path)?;
    let mut parts: Vec<_> = files.flatten().map(|file| file.path()).filter(is_part).collect();
    parts.sort();
    Ok(parts)
}
