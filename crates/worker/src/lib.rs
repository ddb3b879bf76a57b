//! Kumalak's API in a browser's worker: the door of the site.
//!
//! **This crate is internal.** `site/worker/main.js` is its only caller. A worker answers one request at
//! a time and keeps nothing that another needs, so the page may start and end workers as it likes.

#![cfg(target_family = "wasm")]
#![allow(missing_docs, reason = "no item is offered to other programs")]

mod heap;
mod job;
mod page;
mod storage;

use std::sync::Arc;
use std::time::UNIX_EPOCH;

use kumalak_app::api::{ROUTES, Sharing};
use kumalak_app::games::GAMES;
use kumalak_app::words::UserError;
use kumalak_app::{Host, failure};
use serde_json::json;
use wasm_bindgen::prelude::*;

/// What a worker may hold beside a search's memory: networks, a table, and the request itself.
const SPARE_MIB: usize = 128;

/// What lasts as long as the worker.
#[wasm_bindgen]
pub struct Door {
    host: Arc<Host>,
    site: Arc<Site>,
    /// The most working memory that the device can spare for one job, in bytes.
    memory: u64,
}

#[wasm_bindgen]
impl Door {
    /// The site is at `origin`, under the path `root`, which has no slash at the end.
    #[wasm_bindgen(constructor)]
    pub fn new(origin: String, root: String, memory_mib: u32) -> Self {
        std::panic::set_hook(Box::new(|panic| page::report_panic(&panic.to_string())));
        kumalak_core::internal::set_host_files(&page::Files);
        heap::set_ceiling((memory_mib as usize + SPARE_MIB) << 20);
        let mut host = Host::new(Err(failure!("needs-program")), 1);
        host.vault = Some(Arc::new(storage::PrivateFiles));
        // The standard library has no clock here.
        host.now = || UNIX_EPOCH + web_time::UNIX_EPOCH.elapsed().unwrap_or_default();
        host.recent_reviews = Box::new(page::Reviews);
        let (site, memory) = (Arc::new(Site { origin, root }), u64::from(memory_mib) << 20);
        // It is held twice over while it is read or stored.
        host.table_memory = Some(memory / 3);
        Self { host: host.into(), site, memory }
    }
}

/// A site is open to all, and each visitor runs a Kumalak of their own.
struct Site {
    origin: String,
    root: String,
}

impl Sharing for Site {
    fn url(&self) -> Option<String> {
        Some(format!("{}{}", self.origin, self.root))
    }

    fn is_always_on(&self) -> bool {
        true
    }

    fn switch(&self, _: bool) -> Result<(), UserError> {
        Err(failure!("needs-program"))
    }
}

/// What the site's build must know, as JSON: the games, and the queue of each route.
#[wasm_bindgen]
pub fn describe() -> String {
    let queues = ROUTES.iter().map(|route| {
        (
            format!("{} {}", job::name_of(route.method), route.path),
            json!(format!("{:?}", route.queue)),
        )
    });
    let games = Vec::from_iter(GAMES.iter().map(|game| game.name));
    json!({ "games": games, "queues": serde_json::Map::from_iter(queues) }).to_string()
}

/// What `kumalak lab bench` measures, as JSON.
#[wasm_bindgen]
pub fn bench() -> String {
    let bench = kumalak_togyz::lab::bench();
    let instructions = kumalak_togyz::TogyzEngine::instruction_set();
    json!({ "nodes": bench.nodes, "seconds": bench.elapsed.as_secs_f64(), "instructions": instructions })
        .to_string()
}
