//! Work on many games at once.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver};

use kumalak_core::Limits;

use crate::words::UserError;

/// How many games for each worker may be started ahead of the one that is awaited.
const LOOK_AHEAD: usize = 4;

/// Does `work` for each of about `count` games and hands the results to `deliver`, in order, for as
/// long as it returns `true`.
///
/// The threads and memory of `limits` are shared out: a thread a game, or several if games are few.
/// When this returns early it gives the stop signal, to end the work in hand.
pub fn for_each_game<T: Send, R: Send, E: From<UserError>>(
    games: impl IntoIterator<Item = Result<T, UserError>>,
    count: usize,
    limits: &Limits,
    work: impl Fn(T, &Limits) -> Result<R, UserError> + Sync,
    mut deliver: impl FnMut(R) -> Result<bool, E>,
) -> Result<(), E> {
    let workers = limits.threads().min(count.max(1));
    if workers == 1 {
        for game in games {
            if !deliver(work(game?, limits)?)? {
                break;
            }
        }
        return Ok(());
    }
    let mut share = limits.clone().with_threads(limits.threads() / workers);
    if let Some(bytes) = limits.memory() {
        share = share.with_memory(bytes / workers as u64);
    }
    let (work, share) = (&work, &share);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(workers).build();
    let pool = pool.map_err(|error| failure!("no-threads", reason = error.to_string()))?;
    pool.in_place_scope_fifo(|scope| {
        let mut games = games.into_iter();
        let mut awaited: VecDeque<Receiver<_>> = VecDeque::new();
        let mut feed = || loop {
            for game in games.by_ref().take(LOOK_AHEAD * workers - awaited.len()) {
                let (game, (sender, receiver)) = (game?, mpsc::channel());
                scope.spawn_fifo(move |_| drop(sender.send(work(game, share))));
                awaited.push_back(receiver);
            }
            let Some(next) = awaited.pop_front() else { return Ok(()) };
            if !deliver(next.recv().map_err(|_| failure!("interrupted"))??)? {
                return Ok(());
            }
        };
        let ended = feed();
        if !awaited.is_empty() {
            limits.stop_signal().stop();
        }
        ended
    })
}
