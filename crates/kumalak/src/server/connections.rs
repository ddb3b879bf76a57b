//! Accepts connections, and bounds their number and their silences.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::sync::{Arc, LazyLock, Weak};

use axum::Router;
use axum::serve::Listener;
use http_body_util::BodyExt;
use hyper::Request;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::{AbortHandle, JoinHandle, JoinSet};

use super::guard::Ends;
use super::limits::{MAX_CONNECTIONS, MAX_HEAD_BYTES, MAX_HEAD_TIME, SPARE_FILES};

/// For the owner, and again for the guests. A program must ask for more than 1,024 open files.
static ALLOWED: LazyLock<usize> = LazyLock::new(|| {
    const LEAST: usize = 16;
    let wanted = 2 * MAX_CONNECTIONS + SPARE_FILES;
    let files =
        rlimit::increase_nofile_limit(wanted as u64).map_or(1024, |it| it.min(wanted as u64));
    ((files as usize).saturating_sub(SPARE_FILES) / 2).max(LEAST)
});

/// Answers on `listener` until the task is aborted, which closes its connections too.
pub(super) fn serve(router: Router, listener: TcpListener) -> JoinHandle<()> {
    tokio::spawn(accept(listener, router))
}

async fn accept(mut listener: TcpListener, router: Router) {
    // They are counted apart, so that a class cannot crowd out its teacher.
    let (mut own, mut guests) = (Connections::default(), Connections::default());
    loop {
        // Unlike the listener's own method, this one waits out a failure.
        let (stream, peer) = Listener::accept(&mut listener).await;
        let ends = Ends::new(stream.local_addr().ok(), peer);
        let group = if ends.are_on_this_machine() { &mut own } else { &mut guests };
        group.add(|answering| answer(stream, ends, router.clone(), answering));
    }
}

/// The body of an answer holds a clone of this, for as long as it is being sent.
type Answering = Arc<()>;

#[derive(Default)]
struct Connections {
    tasks: JoinSet<()>,
    oldest_first: VecDeque<(AbortHandle, Answering)>,
}

impl Connections {
    /// One gives way, or else idle connections could shut newcomers out. It is the oldest that is
    /// not being answered, or else they could end everyone's analysis.
    fn add<F>(&mut self, connection: impl FnOnce(Weak<()>) -> F)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        while self.tasks.try_join_next().is_some() {}
        self.oldest_first.retain(|(task, _)| !task.is_finished());
        let is_idle = |(_, answering): &(_, Answering)| Arc::strong_count(answering) == 1;
        if self.oldest_first.len() >= *ALLOWED
            && let index = self.oldest_first.iter().position(is_idle).unwrap_or(0)
            && let Some((oldest, _)) = self.oldest_first.remove(index)
        {
            oldest.abort();
        }
        let answering = Answering::default();
        let task = self.tasks.spawn(connection(Arc::downgrade(&answering)));
        self.oldest_first.push_back((task, answering));
    }
}

async fn answer(stream: TcpStream, ends: Ends, router: Router, answering: Weak<()>) {
    // An event is a small write, which must not wait for the one before to be acknowledged.
    stream.set_nodelay(true).ok();
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ends);
        let (response, answering) = (router.call(request), answering.clone());
        async move {
            let (response, answering) = (response.await?, answering.upgrade());
            let hold = move |error| {
                let _held = &answering;
                error
            };
            Ok::<_, Infallible>(response.map(|body| body.map_err(hold)))
        }
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(MAX_HEAD_TIME)
        .max_header_size(MAX_HEAD_BYTES);
    // A connection that breaks concerns only its other end.
    http.serve_connection(TokioIo::new(stream), service).await.ok();
}
