//! Ctrl-C, SIGTERM, SIGHUP and a closed window: each asks the work to stop where a command listens,
//! and otherwise ends the program, leaving no draft.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use kumalak_core::StopSignal;
use kumalak_core::internal::AtomicFile;

use super::signals::{self, Signal};

/// How long work may take to stop when nobody is there to ask again. Windows allows five seconds.
const GRACE: Duration = Duration::from_secs(4);

static LISTENING: AtomicBool = AtomicBool::new(false);
static STATE: Mutex<State> =
    Mutex::new(State { termination: None, drafts: Vec::new(), last_act: None });

static STOP: LazyLock<StopSignal> = LazyLock::new(|| {
    // Without a handler a signal still ends the program, only less gently.
    signals::watch(on_signal).ok();
    StopSignal::new()
});

struct State {
    termination: Option<Signal>,
    drafts: Vec<PathBuf>,
    last_act: Option<Box<dyn FnOnce() + Send>>,
}

fn state() -> MutexGuard<'static, State> {
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

fn on_signal(signal: Signal) {
    if signal != Signal::CtrlC {
        state().termination = Some(signal);
    }
    // Stopping comes before looking, so that `while_blocked` sees one or the other.
    let was_stopped = STOP.is_stopped();
    STOP.stop();
    std::sync::atomic::fence(Ordering::SeqCst);
    match (LISTENING.load(Ordering::SeqCst), signal) {
        (true, Signal::CtrlC) if !was_stopped => return,
        (true, Signal::Termination(_)) => std::thread::sleep(GRACE),
        _ => {}
    }
    end()
}

fn end() -> ! {
    // The lock is kept, so that no new draft is begun.
    let mut state = state();
    if let Some(act) = state.last_act.take() {
        act();
    }
    for path in &state.drafts {
        std::fs::remove_file(path).ok();
    }
    signals::die_of(state.termination.unwrap_or(Signal::CtrlC))
}

/// From now on a signal stops the work. A second Ctrl-C ends the program, and so does any other
/// signal after a few seconds.
pub fn listen() -> StopSignal {
    LISTENING.store(true, Ordering::SeqCst);
    STOP.clone()
}

/// Runs `wait`, which cannot look at the stop signal, so that a signal ends the program at once.
pub fn while_blocked<T>(wait: impl FnOnce() -> T) -> T {
    let was_listening = LISTENING.swap(false, Ordering::SeqCst);
    // A signal given a moment ago would otherwise be missed for as long as the wait lasts.
    if was_listening && STOP.is_stopped() {
        end();
    }
    let result = wait();
    LISTENING.store(was_listening, Ordering::SeqCst);
    result
}

/// Ends the program if the system has asked for that: work that it cut short is no result.
pub fn end_if_terminated() {
    if state().termination.is_some() {
        end();
    }
}

/// For a command whose usual end is a signal.
pub fn accept_termination() {
    state().termination = None;
}

/// Sets what is done if a signal ends the program before the command can. It must not use this module.
pub fn set_last_act(act: Option<Box<dyn FnOnce() + Send>>) {
    state().last_act = act;
}

/// Marks a draft for removal if a signal ends the program while this value lives.
#[derive(Debug)]
pub struct Unfinished(Option<PathBuf>);

impl Unfinished {
    /// No signal comes between the making of the draft and its mark.
    pub fn begin(path: &Path) -> io::Result<(AtomicFile, Self)> {
        // A pipe has no draft, and opening it may wait for its reader, so it must not hold the lock.
        if path.exists() && !path.is_file() {
            return Ok((AtomicFile::create(path)?, Self(None)));
        }
        LazyLock::force(&STOP);
        let mut state = state();
        let file = AtomicFile::create(path)?;
        let draft = file.temporary_path().map(PathBuf::from);
        state.drafts.extend(draft.clone());
        Ok((file, Self(draft)))
    }
}

impl Drop for Unfinished {
    fn drop(&mut self) {
        state().drafts.retain(|path| Some(path) != self.0.as_ref());
    }
}
