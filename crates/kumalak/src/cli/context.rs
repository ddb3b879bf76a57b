//! What every command gets: the common flags, the user's language, and the ways to speak.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use anstream::AutoStream;
use indicatif::{MultiProgress, ProgressBar};
use kumalak_app::Host;
use kumalak_app::words::{Language, Localiser, UserError};
use kumalak_core::{Limits, StopSignal};

use super::flags::CommonFlags;
use super::output::{Output, OutputFile, Sink};
use super::overwrite::{has_contents, shown};
use super::style::{BAD, NOTABLE, paint};
use super::{data_folder, interrupt, language, progress};

pub struct Context {
    /// Speaks the user's language: `tr!(context.words, "key", name = value)`.
    pub words: Localiser,
    pub host: Arc<Host>,
    flags: CommonFlags,
    seed: u64,
    sink: Mutex<Sink>,
    outlives_reader: AtomicBool,
    bars: MultiProgress,
}

impl Context {
    pub(super) fn new(flags: CommonFlags) -> Self {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        Self {
            host: Arc::new(Host::new(
                data_folder::find(),
                flags.threads.map_or_else(cores, usize::from),
            )),
            words: flags.lang.unwrap_or_else(language::of_system).localiser(),
            seed: flags.seed.unwrap_or_else(|| fastrand::u64(..)),
            flags,
            sink: Mutex::new(Sink::Unopened),
            outlives_reader: AtomicBool::new(false),
            bars: MultiProgress::new(),
        }
    }

    /// The language, if `--lang` named one.
    pub fn language_flag(&self) -> Option<Language> {
        self.flags.lang
    }

    /// Whether `--json` was given.
    pub fn json(&self) -> bool {
        self.flags.json
    }

    /// `--threads`, if it was given.
    pub fn threads_flag(&self) -> Option<usize> {
        self.flags.threads.map(usize::from)
    }

    /// `--seed`, or a number drawn once for this run.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// `--seed`, if it was given.
    pub fn seed_flag(&self) -> Option<u64> {
        self.flags.seed
    }

    /// The file that `-o` names, for a command that writes it by other means than [`Self::out`].
    pub fn output_path(&self) -> Option<&Path> {
        self.flags.output.as_deref().filter(|path| *path != Path::new("-"))
    }

    /// Opens the results: standard output, or the `-o` file, which is kept only if `run` returns
    /// `Ok`. Call this before long work, so that a bad path fails early.
    pub fn out(&self) -> Result<Output<'_>, UserError> {
        let output = self.output();
        if let sink @ Sink::Unopened = &mut *output.sink() {
            *sink = match self.output_path() {
                Some(path) => Sink::File(OutputFile::create(path)?),
                None if io::stdout().is_terminal() => {
                    Sink::Terminal(AutoStream::auto(io::stdout()))
                }
                None => Sink::Pipe(BufWriter::new(io::stdout())),
            };
        }
        Ok(output)
    }

    /// For a command that writes files too: if the reader of its results leaves, it goes on.
    pub fn outlive_reader(&self) {
        self.outlives_reader.store(true, Ordering::Relaxed);
    }

    /// The name that the `-o` file has until it is complete.
    pub fn output_draft(&self) -> Option<PathBuf> {
        match &*self.output().sink() {
            Sink::File(file) => file.draft().map(PathBuf::from),
            _ => None,
        }
    }

    /// Ends results that lack something. An older `-o` file may have it, and so is not replaced.
    pub fn finish_incomplete(&self) -> anyhow::Result<()> {
        if self.output_path().is_some_and(has_contents)
            && let Sink::File(file) = self.take_sink()
        {
            file.commit_beside(self)?;
        }
        Ok(())
    }

    /// Leaves the `-o` file as it was.
    pub fn discard_output(&self) {
        self.take_sink();
    }

    /// Writes a line of results at once.
    pub fn print(&self, text: impl AsRef<str>) -> anyhow::Result<()> {
        let mut out = self.out()?;
        Ok(self.bars.suspend(|| out.line(text.as_ref()).and_then(|()| out.flush()))?)
    }

    /// Writes a line of JSON results at once.
    pub fn print_json(&self, value: &impl serde::Serialize) -> anyhow::Result<()> {
        let mut out = self.out()?;
        Ok(self.bars.suspend(|| out.json_line(value).and_then(|()| out.flush()))?)
    }

    /// Writes a message to standard error.
    pub fn note(&self, text: impl AsRef<str>) {
        // If standard error is closed, there is nowhere left to complain.
        self.bars.suspend(|| writeln!(anstream::stderr(), "{}", text.as_ref()).ok());
    }

    /// Writes a warning to standard error.
    pub fn warn(&self, text: impl AsRef<str>) {
        let heading = paint(NOTABLE, tr!(self.words, "cli-warning"));
        self.note(format!("{heading} {}", text.as_ref()));
    }

    /// Writes an error that the command survives to standard error.
    pub fn report(&self, error: &UserError) {
        self.complain(&error.text(self.words));
    }

    /// A bar, or a counter if the total is unknown. It disappears when dropped.
    pub fn progress_bar(&self, label: String, total: Option<u64>) -> ProgressBar {
        progress::bar(&self.bars, label, total)
    }

    /// Once this is called, Ctrl-C and its like give the signal instead of ending the program.
    pub fn stop_signal(&self) -> StopSignal {
        interrupt::listen()
    }

    /// Fails after Ctrl-C, so that half a result does not replace the `-o` file.
    pub fn check_interrupt(&self) -> Result<(), UserError> {
        if self.stop_signal().is_stopped() { Err(failure!("interrupted")) } else { Ok(()) }
    }

    /// Limits with `--threads`, [Ctrl-C](Self::stop_signal) and progress bars, and no bound.
    pub fn limits(&self) -> Limits {
        Limits::new()
            .with_threads(self.host.threads)
            .with_stop(self.stop_signal())
            .with_progress(progress::sink(self.bars.clone(), self.words))
    }

    pub(super) fn finish(&self) -> anyhow::Result<()> {
        self.output().flush()?;
        let Sink::File(file) = self.take_sink() else { return Ok(()) };
        match self.output_path().filter(|path| file.is_empty() && has_contents(path)) {
            Some(path) => Err(failure!("output-kept-for-nothing", path = shown(path)).into()),
            None => Ok(file.commit()?),
        }
    }

    fn output(&self) -> Output<'_> {
        Output { sink: &self.sink, outlives_reader: &self.outlives_reader }
    }

    fn take_sink(&self) -> Sink {
        std::mem::replace(&mut *self.output().sink(), Sink::Closed)
    }

    pub(super) fn report_failure(&self, error: &anyhow::Error) {
        // The results so far come before the error; a failure to write them may be the error.
        self.output().flush().ok();
        self.complain(&language::explain(error, self.words));
    }

    fn complain(&self, text: &str) {
        self.note(format!("{} {text}", paint(BAD, tr!(self.words, "cli-error"))));
    }
}
