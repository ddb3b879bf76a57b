//! The thread that searches, so that the conversation goes on meanwhile.

use std::io;
use std::sync::mpsc::{self, SyncSender};
use std::thread::{self, JoinHandle};

use kumalak_app::engine::Search;
use kumalak_core::StopSignal;
use kumalak_togyz::TogyzEngine;

use super::{Say, info};

/// A script may send its searches faster than they run. Past this many, reading waits.
const MOST_WAITING: usize = 64;

enum Job {
    Search(Box<Search>),
    /// Lines that must keep their place among the searches' answers.
    Say(Vec<String>),
    Forget,
}

pub struct Worker {
    jobs: SyncSender<Job>,
    thread: JoinHandle<io::Result<()>>,
    /// Ends the searches with a limit that were asked for since the last `stop`.
    stop_limited: StopSignal,
    /// Ends the infinite search; there is never more than one.
    stop_infinite: StopSignal,
}

impl Worker {
    pub fn start(mut engine: TogyzEngine, say: Say) -> Self {
        let (jobs, queue) = mpsc::sync_channel(MOST_WAITING);
        let thread = thread::spawn(move || {
            queue.into_iter().try_for_each(|job| match job {
                Job::Search(search) => run(&search, &mut engine, say),
                Job::Say(lines) => say(&lines),
                Job::Forget => {
                    engine.reset();
                    Ok(())
                }
            })
        });
        Self { jobs, thread, stop_limited: StopSignal::new(), stop_infinite: StopSignal::new() }
    }

    pub fn search(&mut self, search: Search, complaints: Vec<String>) {
        self.end_infinite_search();
        if !complaints.is_empty() {
            self.send(Job::Say(complaints));
        }
        let stop = if search.infinite { &self.stop_infinite } else { &self.stop_limited };
        let limits = search.limits.with_stop(stop.clone());
        self.send(Job::Search(Box::new(Search { limits, ..search })));
    }

    /// Answers a `go` that cannot be obeyed.
    pub fn decline(&mut self) {
        self.end_infinite_search();
        self.send(Job::Say(vec![info::NO_MOVE.into()]));
    }

    pub fn forget(&mut self) {
        self.end_infinite_search();
        self.send(Job::Forget);
    }

    pub fn stop(&mut self) {
        std::mem::take(&mut self.stop_limited).stop();
        self.end_infinite_search();
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.end_infinite_search();
        drop(self.jobs);
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    fn end_infinite_search(&mut self) {
        std::mem::take(&mut self.stop_infinite).stop();
        self.thread.thread().unpark();
    }

    fn send(&self, job: Job) {
        // The thread ends early only if it cannot write, which `finish` reports.
        self.jobs.send(job).ok();
    }
}

fn run(search: &Search, engine: &mut TogyzEngine, say: Say) -> io::Result<()> {
    let (game, stop) = (&search.game, search.limits.stop_signal());
    let analysis = search.run(engine, &mut |analysis| {
        if say(&info::progress(game, analysis)).is_err() {
            stop.stop();
        }
    });
    while search.infinite && !stop.is_stopped() {
        thread::park();
    }
    say(&[info::best_move(game, &analysis)])
}
