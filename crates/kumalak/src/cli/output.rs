//! Where results go: standard output, or a file that is replaced only when it is complete.

use std::io::{self, BufWriter, Stdout, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anstream::AutoStream;
use kumalak_app::words::UserError;
use kumalak_core::internal::AtomicFile;

use super::Context;
use super::interrupt::Unfinished;
use super::overwrite::shown;

/// An [`AtomicFile`] whose errors name it, and which a signal does not leave half written.
#[derive(Debug)]
pub struct OutputFile {
    file: AtomicFile,
    is_empty: bool,
    _unfinished: Unfinished,
}

impl OutputFile {
    pub fn create(path: &Path) -> Result<Self, UserError> {
        let (file, _unfinished) =
            Unfinished::begin(path).map_err(|error| UserError::cannot_write(path, &error))?;
        Ok(Self { file, is_empty: true, _unfinished })
    }

    /// Its name until it is complete. A device or a pipe has none.
    pub fn draft(&self) -> Option<&Path> {
        self.file.temporary_path()
    }

    pub fn is_empty(&self) -> bool {
        self.is_empty
    }

    /// Leaves the older file, takes a free name such as `all.rescued.pgn` instead, and says so.
    pub fn commit_beside(mut self, context: &Context) -> anyhow::Result<PathBuf> {
        self.flush()?;
        let older = self.file.path();
        let name = |attempt| {
            let label = if attempt == 1 { "rescued".into() } else { format!("rescued-{attempt}") };
            let ending = older.extension().map(|ending| format!(".{}", ending.display()));
            older.with_extension(label + &ending.unwrap_or_default())
        };
        let path = (1..).map(name).find(|path| !path.exists()).expect("some name is free");
        let mut beside = Self::create(&path)?;
        io::copy(&mut std::fs::File::open(self.draft().unwrap_or(older))?, &mut beside)?;
        beside.commit()?;
        let (older, new) = (shown(older), shown(&path));
        context.warn(tr!(context.words, "cli-written-beside", older = older, path = new));
        Ok(path)
    }

    pub fn commit(self) -> Result<(), UserError> {
        self.commit_with(&[])
    }

    /// Adds `bytes`, and gives the file its name.
    pub fn commit_with(self, bytes: &[u8]) -> Result<(), UserError> {
        let path = self.file.path().to_owned();
        self.file.commit_with(bytes).map_err(|error| UserError::cannot_write(&path, &error))
    }

    fn named(&self, error: io::Error) -> io::Error {
        io::Error::new(error.kind(), UserError::cannot_write(self.file.path(), &error))
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.is_empty &= bytes.is_empty();
        self.file.write(bytes).map_err(|error| self.named(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush().map_err(|error| self.named(error))
    }
}

/// Writes a whole file, or leaves the old one as it was.
pub fn write_safely(path: &Path, contents: &[u8]) -> Result<(), UserError> {
    OutputFile::create(path)?.commit_with(contents)
}

pub(super) enum Sink {
    Unopened,
    Terminal(AutoStream<Stdout>),
    Pipe(BufWriter<Stdout>),
    File(OutputFile),
    /// It is finished, or its reader has left.
    Closed,
}

/// The command's results. It is buffered: flush what a reader may be waiting for.
pub struct Output<'a> {
    pub(super) sink: &'a Mutex<Sink>,
    pub(super) outlives_reader: &'a AtomicBool,
}

impl Output<'_> {
    pub(super) fn sink(&self) -> MutexGuard<'_, Sink> {
        self.sink.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn with_writer<T>(&self, act: impl Fn(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
        let mut sink = self.sink();
        let done = match &mut *sink {
            Sink::Unopened | Sink::Closed => act(&mut io::sink()),
            Sink::Terminal(terminal) => act(terminal),
            Sink::Pipe(pipe) => act(pipe),
            Sink::File(file) => act(file),
        };
        let has_left = done.as_ref().is_err_and(|error| {
            error.kind() == io::ErrorKind::BrokenPipe || matches!(*sink, Sink::Terminal(_))
        });
        if has_left && self.outlives_reader.load(Ordering::Relaxed) {
            *sink = Sink::Closed;
            return act(&mut io::sink());
        }
        done
    }

    /// Writes a line of text, whose colours only a terminal keeps.
    pub fn line(&mut self, text: &str) -> io::Result<()> {
        if matches!(*self.sink(), Sink::Terminal(_)) || !text.contains('\x1b') {
            writeln!(self, "{text}")
        } else {
            writeln!(self, "{}", anstream::adapter::strip_str(text))
        }
    }

    /// Writes `value` as one line of JSON.
    pub fn json_line(&mut self, value: &impl serde::Serialize) -> io::Result<()> {
        let mut line = serde_json::to_vec(value)?;
        line.push(b'\n');
        self.write_all(&line)
    }
}

impl Write for Output<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.with_writer(|writer| writer.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.with_writer(|writer| writer.flush())
    }
}
