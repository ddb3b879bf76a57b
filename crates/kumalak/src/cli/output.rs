//! Where results go: standard output, or a file that is replaced only when it is complete.

use std::io::{self, BufWriter, Stdout, Write};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anstream::AutoStream;
use kumalak_app::words::UserError;
use kumalak_core::internal::AtomicFile;

use super::interrupt::Unfinished;

/// An [`AtomicFile`] whose errors name it, and which Ctrl-C does not leave half written.
#[derive(Debug)]
pub struct OutputFile {
    file: AtomicFile,
    _unfinished: Option<Unfinished>,
}

impl OutputFile {
    pub fn create(path: &Path) -> Result<Self, UserError> {
        let file =
            AtomicFile::create(path).map_err(|error| UserError::cannot_write(path, &error))?;
        Ok(Self { _unfinished: file.temporary_path().map(Unfinished::new), file })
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
}

/// The command's results. It is buffered: flush what a reader may be waiting for.
pub struct Output<'a>(pub(super) &'a Mutex<Sink>);

impl Output<'_> {
    pub(super) fn sink(&self) -> MutexGuard<'_, Sink> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn with_writer<T>(&self, act: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
        match &mut *self.sink() {
            Sink::Unopened => act(&mut io::sink()),
            Sink::Terminal(terminal) => act(terminal),
            Sink::Pipe(pipe) => act(pipe),
            Sink::File(file) => act(file),
        }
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
