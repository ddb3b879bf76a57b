//! Where guests reach the server, if they do.

use std::sync::{PoisonError, RwLock};

use kumalak_app::api::Sharing;
use kumalak_app::words::UserError;
use tokio::sync::{mpsc, oneshot};

use super::listen::Interface;

/// Asks for sharing to be on or off, and waits to hear how that went.
pub(super) type Order = (bool, oneshot::Sender<Result<(), UserError>>);

pub(super) struct SharedAddress {
    pub port: u16,
    open: RwLock<Option<Interface>>,
    /// Absent if `--host` opened the server.
    switch: Option<mpsc::UnboundedSender<Order>>,
}

impl SharedAddress {
    /// Off, until whoever obeys the orders opens an address.
    pub(super) fn by_switch(port: u16, orders: mpsc::UnboundedSender<Order>) -> Self {
        Self { port, open: RwLock::default(), switch: Some(orders) }
    }

    /// On for good; the caller listens on `interface`.
    pub(super) fn always(port: u16, interface: Interface) -> Self {
        Self { port, open: RwLock::new(Some(interface)), switch: None }
    }

    pub(super) fn set(&self, interface: Option<Interface>) {
        *self.open.write().unwrap_or_else(PoisonError::into_inner) = interface;
    }

    pub(super) fn is_open(&self) -> bool {
        self.interface().is_some()
    }

    pub(super) fn is_named(&self, name: &str) -> bool {
        self.interface().is_some_and(|interface| interface.name == name)
    }

    fn interface(&self) -> Option<Interface> {
        self.open.read().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl Sharing for SharedAddress {
    fn url(&self) -> Option<String> {
        self.interface().map(|interface| interface.url(self.port))
    }

    fn is_always_on(&self) -> bool {
        self.switch.is_none()
    }

    fn switch(&self, on: bool) -> Result<(), UserError> {
        let Some(orders) = &self.switch else {
            return if on { Ok(()) } else { Err(wrong_input!("always-shared")) };
        };
        let (reply, outcome) = oneshot::channel();
        orders.send((on, reply)).ok();
        // The task that obeys may need this very thread.
        let outcome = tokio::task::block_in_place(|| outcome.blocking_recv());
        outcome.unwrap_or_else(|_| Err(failure!("interrupted")))
    }
}
