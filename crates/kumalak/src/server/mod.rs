//! The HTTP door: the page's files, and the application's API behind a guard and queues.

mod address;
mod assets;
mod connections;
mod cores;
mod dispatch;
mod error;
mod guard;
mod limits;
mod listen;
mod outbox;
mod places;
mod queues;
mod rota;
mod router;
mod share;
mod stream;
mod switch;
mod turn;
mod upload;

use std::sync::Arc;
use std::time::{Duration, Instant};

use kumalak_app::Host;
use kumalak_app::api::Sharing;
use kumalak_app::words::UserError;
use kumalak_core::StopSignal;
use serde::Serialize;
use tokio::runtime::Runtime;
use tokio::sync::mpsc;

use self::dispatch::Dispatcher;
use self::listen::Interface;
pub use self::listen::USUAL_PORT;
use self::share::SharedAddress;
use self::switch::Switch;

/// How long unfinished work may take to tidy up once the server is stopped.
const CLOSING_TIME: Duration = Duration::from_secs(2);
/// How soon a fallen flag is seen.
const TICK: Duration = Duration::from_millis(100);

pub struct Options {
    /// Opens the server to others on this address from the start.
    pub host: Option<String>,
    /// The address that the switch in the app opens.
    pub share_host: Option<String>,
    /// Without one, the usual port or the first free one after it.
    pub port: Option<u16>,
}

/// Where a running server is found.
#[derive(Serialize)]
pub struct Addresses {
    /// For the machine's own user.
    pub url: String,
    pub shared_url: Option<String>,
    pub port: u16,
}

pub struct Server {
    runtime: Runtime,
    dispatcher: Arc<Dispatcher>,
    addresses: Addresses,
}

impl Server {
    /// Opens the ports and begins to answer.
    pub fn start(host: Arc<Host>, options: Options) -> anyhow::Result<Self> {
        let runtime = Runtime::new()?;
        let (dispatcher, addresses) = runtime.block_on(open(host, options))?;
        Ok(Self { runtime, dispatcher, addresses })
    }

    /// Calls `ready`, and serves until `stop` is given.
    pub fn run(
        self,
        stop: &StopSignal,
        ready: impl FnOnce(&Addresses) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        ready(&self.addresses)?;
        while !stop.is_stopped() {
            std::thread::sleep(TICK);
            self.dispatcher.hall.tick();
        }
        // Closing the connections stops their searches, which then remove any half-written file.
        let deadline = Instant::now() + CLOSING_TIME;
        self.runtime.shutdown_timeout(CLOSING_TIME);
        self.dispatcher.hall.pause();
        while !self.dispatcher.is_idle() && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(10));
        }
        Ok(())
    }
}

async fn open(
    host: Arc<Host>,
    options: Options,
) -> Result<(Arc<Dispatcher>, Addresses), UserError> {
    let resolve = async |name: Option<String>| match name {
        Some(name) => Interface::resolve(&name).await.map(Some),
        None => Ok(None),
    };
    let (named, wanted) = (resolve(options.host).await?, resolve(options.share_host).await?);
    let own_ip = Interface::for_owner(named.as_ref());
    let (own, port) = listen::bind(own_ip, options.port).await?;
    let (mut listeners, (switch, orders)) = (vec![own], mpsc::unbounded_channel());

    let shared = Arc::new(match named.filter(|named| !listen::is_localhost(named.ip)) {
        None => SharedAddress::by_switch(port, switch),
        Some(everywhere) if everywhere.ip.is_unspecified() => {
            let shown = wanted.clone().or_else(|| address::on_local_network().map(Interface::from));
            SharedAddress::always(
                port,
                shown.unwrap_or_else(|| Interface::localhost(everywhere.ip)),
            )
        }
        Some(interface) => {
            listeners.push(listen::bind(interface.ip, Some(port)).await?.0);
            SharedAddress::always(port, interface)
        }
    });
    let addresses =
        Addresses { url: Interface::localhost(own_ip).url(port), shared_url: shared.url(), port };
    let dispatcher = Arc::new(Dispatcher::new(host, shared.clone()));
    let router = router::new(&dispatcher, &shared);
    for listener in listeners {
        connections::serve(router.clone(), listener);
    }
    tokio::spawn(Switch { shared, router, wanted }.obey(orders));
    Ok((dispatcher, addresses))
}
