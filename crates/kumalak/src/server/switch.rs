//! "Share with the class": opens and closes a second listener.

use std::sync::Arc;

use axum::Router;
use kumalak_app::words::UserError;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;

use super::listen::{self, Interface};
use super::share::{Order, SharedAddress};
use super::{address, connections};

pub(super) struct Switch {
    pub shared: Arc<SharedAddress>,
    pub router: Router,
    /// The address to open, if the user named one. Otherwise it is the one on the local network.
    pub wanted: Option<Interface>,
}

impl Switch {
    pub(super) async fn obey(self, mut orders: mpsc::UnboundedReceiver<Order>) {
        let mut listener = None;
        while let Some((on, reply)) = orders.recv().await {
            reply.send(self.turn(on, &mut listener).await).ok();
        }
    }

    async fn turn(&self, on: bool, listener: &mut Option<JoinHandle<()>>) -> Result<(), UserError> {
        if on && listener.is_none() {
            // Looked up each time: a laptop moves from one network to another.
            let local = || address::on_local_network().map(Interface::from);
            let interface = self.wanted.clone().or_else(local);
            let interface = interface.ok_or_else(|| failure!("no-local-network"))?;
            let (opened, _) = listen::bind(interface.ip, Some(self.shared.port)).await?;
            self.shared.set(Some(interface));
            *listener = Some(connections::serve(self.router.clone(), opened));
        } else if let Some(task) = listener.take_if(|_| !on) {
            self.shared.set(None);
            task.abort();
            // The port is free again only once the task has ended.
            task.await.ok();
        }
        Ok(())
    }
}
