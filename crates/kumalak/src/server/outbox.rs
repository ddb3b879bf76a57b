//! Bounds the memory of large answers that nobody is fetching.

use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use axum::body::{Body, Bytes};

use super::limits::MAX_UNSENT_BYTES;

/// A connection takes an answer in such pieces, as fast as its other end reads them.
const PIECE_BYTES: usize = 64 * 1024;

/// The size and the bytes of each answer on its way, oldest first.
#[derive(Default)]
pub(super) struct Outbox(Mutex<VecDeque<(usize, Weak<Unsent>)>>);

/// Empty once it has given way.
type Unsent = Mutex<Vec<u8>>;

impl Outbox {
    /// Sends `bytes`. The oldest answers give way to it, and their connections break off.
    pub(super) fn send(&self, bytes: Vec<u8>) -> Body {
        let length = bytes.len();
        if length <= PIECE_BYTES {
            return bytes.into();
        }
        let unsent = Arc::new(Mutex::new(bytes));
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.retain(|(_, other)| other.strong_count() > 0);
        while all.iter().map(|(length, _)| length).sum::<usize>() + length > MAX_UNSENT_BYTES
            && let Some((_, oldest)) = all.pop_front()
        {
            if let Some(oldest) = oldest.upgrade() {
                *oldest.lock().unwrap_or_else(PoisonError::into_inner) = Vec::new();
            }
        }
        all.push_back((length, Arc::downgrade(&unsent)));

        let pieces = (0..length).step_by(PIECE_BYTES).map(move |from| {
            let bytes = unsent.lock().unwrap_or_else(PoisonError::into_inner);
            let piece = bytes.get(from..length.min(from + PIECE_BYTES));
            piece.map(Bytes::copy_from_slice).ok_or(io::Error::from(io::ErrorKind::TimedOut))
        });
        Body::from_stream(tokio_stream::iter(pieces))
    }
}

#[tokio::test]
async fn the_oldest_unfetched_answer_gives_way() {
    let outbox = Outbox::default();
    let answer = |byte| vec![byte; MAX_UNSENT_BYTES / 2 - 1];
    let fetch = async |body| axum::body::to_bytes(body, usize::MAX).await.ok();
    let [first, second, third] = [1, 2, 3].map(|byte| outbox.send(answer(byte)));
    assert!(fetch(third).await.unwrap() == answer(3));
    // One that has been fetched takes no room.
    let _fourth = outbox.send(answer(4));
    assert!(fetch(first).await.is_none());
    assert!(fetch(second).await.unwrap() == answer(2));
}
