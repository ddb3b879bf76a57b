//! The library's files, in the browser's private file system.
//!
//! Only one worker, among all tabs, can have them open. So each opens them for one short step, under
//! a lock that `site/worker/library-turn.js` holds, and no tab depends on another.

use std::cell::RefCell;

use kumalak_app::failure;
use kumalak_app::library::Vault;
use kumalak_app::words::UserError;
use rusqlite::Connection;
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_rs::vfs::VfsFilesManager;
use sqlite_wasm_rs::vfs::transfer::DbTransfer;
use sqlite_wasm_vfs::sahpool::{self, OpfsSAHError, OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil};
use wasm_bindgen::prelude::*;

/// The users' games are there, so this must never change.
const FOLDER: &str = "kumalak";
/// The pool cannot grow during a step, which may make the library, its journal and a copy.
const SPARE_FILES: usize = 3;

#[derive(Clone, Default)]
enum Access {
    #[default]
    NotAsked,
    /// The step in hand has found that it needs the library.
    Wanted,
    Open,
    Refused,
    Failed(UserError),
}

thread_local! {
    static ACCESS: RefCell<Access> = RefCell::default();
    static POOL: RefCell<Option<OpfsSAHPoolUtil>> = RefCell::default();
}

/// Opens the files for one step. If that fails, the step is told why.
#[wasm_bindgen(js_name = openStorage)]
pub async fn open() -> Result<(), JsValue> {
    let opened = open_pool().await;
    ACCESS
        .set(opened.as_ref().map_or_else(|error| Access::Failed(worded(error)), |()| Access::Open));
    opened.map_err(|error| match error {
        OpfsSAHError::Opfs { value, .. } => value,
        other => JsError::from(other).into(),
    })
}

async fn open_pool() -> Result<(), OpfsSAHError> {
    let config = OpfsSAHPoolCfgBuilder::new().directory(FOLDER).initial_capacity(1).build();
    let pool = sahpool::install::<WasmOsCallback>(&config, true).await?;
    POOL.set(Some(pool.clone()));
    pool.resume().await?;
    // Where storage is full, what is there can still be read.
    pool.ensure_capacity(pool.len()? + SPARE_FILES).await.ok();
    Ok(())
}

/// For the next step, the browser grants no storage.
#[wasm_bindgen(js_name = refuseStorage)]
pub fn refuse() {
    ACCESS.set(Access::Refused);
}

/// For the next step, another tab has kept the library for too long.
#[wasm_bindgen(js_name = missStorage)]
pub fn miss() {
    ACCESS.set(Access::Failed(failure!("library-busy")));
}

#[wasm_bindgen(js_name = closeStorage)]
pub fn close() -> Result<(), JsError> {
    ACCESS.take();
    Ok(POOL.take().map_or(Ok(()), |pool| pool.pause())?)
}

/// Whether a step was refused the library only because nobody had opened it.
pub fn was_wanted() -> bool {
    ACCESS.with_borrow(|access| matches!(access, Access::Wanted))
}

fn worded(error: &OpfsSAHError) -> UserError {
    match error.to_string() {
        reason if reason.contains("QuotaExceeded") => failure!("library-disk-full"),
        reason => failure!("library-failed", reason = reason),
    }
}

fn in_pool<T>(
    work: impl FnOnce(&OpfsSAHPoolUtil) -> Result<T, OpfsSAHError>,
) -> Result<T, UserError> {
    let done = POOL.with_borrow(|pool| pool.as_ref().map_or(Err(OpfsSAHError::Paused), work));
    done.map_err(|error| worded(&error))
}

pub struct PrivateFiles;

impl Vault for PrivateFiles {
    fn is_granted(&self) -> Result<bool, UserError> {
        match ACCESS.with_borrow(Access::clone) {
            Access::Open => Ok(true),
            Access::Refused => Ok(false),
            Access::Failed(error) => Err(error),
            Access::NotAsked | Access::Wanted => {
                ACCESS.set(Access::Wanted);
                Err(failure!("library-busy"))
            }
        }
    }

    fn connect(&self, name: &str) -> Result<Connection, UserError> {
        Ok(Connection::open(name)?)
    }

    fn has(&self, name: &str) -> Result<bool, UserError> {
        in_pool(|pool| pool.contains(name))
    }

    fn read(&self, name: &str) -> Result<Vec<u8>, UserError> {
        in_pool(|pool| pool.export_db(name))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), UserError> {
        in_pool(|pool| pool.import_db_unchecked(name, bytes))
    }

    fn remove(&self, name: &str) -> Result<(), UserError> {
        in_pool(|pool| pool.remove(name).map(drop))
    }
}
