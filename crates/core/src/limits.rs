use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
#[cfg(not(target_family = "wasm"))]
use std::time::Instant;

#[cfg(target_family = "wasm")]
use web_time::Instant;

use crate::Obstacle;

/// A source of time that never runs backwards, for [`Limits::with_clock`].
pub trait Clock: Send + Sync {
    /// The time since any fixed moment.
    fn now(&self) -> Duration;
}

struct SystemClock(Instant);

impl Clock for SystemClock {
    fn now(&self) -> Duration {
        self.0.elapsed()
    }
}

/// Ends a search from another thread. Clones share one signal.
#[derive(Clone, Debug, Default)]
pub struct StopSignal(Arc<AtomicBool>);

impl StopSignal {
    /// A signal not yet given.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks every search that holds this signal to return what it has.
    pub fn stop(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`stop`](Self::stop) was called.
    pub fn is_stopped(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// How far a long job has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The job's stable name, such as `tactix-halves`.
    pub job: &'static str,
    /// Steps done.
    pub done: u64,
    /// Steps in all.
    pub total: u64,
    /// The size of the file that the job will write, if it writes one.
    pub file_bytes: Option<u64>,
}

impl Progress {
    /// `done` steps out of `total`.
    pub fn new(job: &'static str, done: u64, total: u64) -> Self {
        Self { job, done, total, file_bytes: None }
    }
}

/// What one search may spend. The default is one thread and no limit, under which a search of a
/// hard position runs until its [`StopSignal`] is given.
///
/// ```
/// use std::time::Duration;
/// use kumalak_core::Limits;
///
/// let limits = Limits::new().with_time(Duration::from_secs(1)).with_threads(2);
/// assert_eq!(limits.start().obstacle(), None);
/// ```
#[derive(Clone, Default)]
pub struct Limits {
    time: Option<Duration>,
    depth: Option<u32>,
    nodes: Option<u64>,
    threads: usize,
    memory: Option<u64>,
    stop: StopSignal,
    clock: Option<Arc<dyn Clock>>,
    progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

impl Limits {
    /// One thread and no limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Answers within `time`.
    pub fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Looks `depth` plies ahead.
    pub fn with_depth(self, depth: u32) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// Visits about `nodes` positions.
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Works on `threads` threads.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Keeps working memory under `bytes`.
    pub fn with_memory(self, bytes: u64) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    /// Returns early once `stop` is given.
    pub fn with_stop(self, stop: StopSignal) -> Self {
        Self { stop, ..self }
    }

    /// Reads the time from `clock` instead of the system's.
    pub fn with_clock(self, clock: Arc<dyn Clock>) -> Self {
        Self { clock: Some(clock), ..self }
    }

    /// Tells `sink` how long jobs are going.
    pub fn with_progress(self, sink: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { progress: Some(Arc::new(sink)), ..self }
    }

    /// The time limit.
    pub fn time(&self) -> Option<Duration> {
        self.time
    }

    /// The depth limit, in plies.
    pub fn depth(&self) -> Option<u32> {
        self.depth
    }

    /// The limit on positions visited.
    pub fn nodes(&self) -> Option<u64> {
        self.nodes
    }

    /// The number of threads, at least one.
    pub fn threads(&self) -> usize {
        self.threads.max(1)
    }

    /// The memory limit, in bytes.
    pub fn memory(&self) -> Option<u64> {
        self.memory
    }

    /// The stop signal.
    pub fn stop_signal(&self) -> &StopSignal {
        &self.stop
    }

    /// Passes `progress` to the sink, if there is one.
    pub fn report(&self, progress: Progress) {
        if let Some(sink) = &self.progress {
            sink(progress);
        }
    }

    /// Starts the time running.
    pub fn start(&self) -> Timer {
        let clock = self.clock.clone().unwrap_or_else(|| Arc::new(SystemClock(Instant::now())));
        Timer { began: clock.now(), clock, time: self.time, stop: self.stop.clone() }
    }
}

impl fmt::Debug for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Limits")
            .field("time", &self.time)
            .field("depth", &self.depth)
            .field("nodes", &self.nodes)
            .field("threads", &self.threads())
            .field("memory", &self.memory)
            .finish_non_exhaustive()
    }
}

/// The running time limit and stop signal of one search.
#[derive(Clone)]
pub struct Timer {
    clock: Arc<dyn Clock>,
    began: Duration,
    time: Option<Duration>,
    stop: StopSignal,
}

impl Timer {
    /// The time since the search began.
    pub fn elapsed(&self) -> Duration {
        self.clock.now().saturating_sub(self.began)
    }

    /// The time left, if it is limited.
    pub fn remaining(&self) -> Option<Duration> {
        self.time.map(|time| time.saturating_sub(self.elapsed()))
    }

    /// Why the search must end now, if it must.
    pub fn obstacle(&self) -> Option<Obstacle> {
        if self.stop.is_stopped() {
            Some(Obstacle::Stopped)
        } else {
            (self.remaining() == Some(Duration::ZERO)).then_some(Obstacle::Time)
        }
    }
}

impl fmt::Debug for Timer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Timer").field("remaining", &self.remaining()).finish_non_exhaustive()
    }
}
