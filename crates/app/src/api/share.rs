//! Sharing with a class: the switch, the address and its QR code.

use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};
use serde::{Deserialize, Serialize};

use super::answer::Document;
use super::call::{Call, Caller};
use super::error::ApiError;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ServerInfo {
    version: &'static str,
    /// Whether the caller is the machine's own user.
    owner: bool,
    /// Where others reach the app, with no slash at the end.
    shared_url: Option<String>,
    /// Whether `--host` opened the server, so that sharing cannot be switched off.
    always_shared: bool,
    /// The largest file of records that the caller may send.
    max_file_bytes: usize,
}

pub(super) fn info(call: &Call) -> Result<Document, ApiError> {
    Document::json(&ServerInfo {
        version: env!("CARGO_PKG_VERSION"),
        owner: call.caller == Caller::Owner,
        shared_url: call.sharing.url(),
        always_shared: call.sharing.is_always_on(),
        max_file_bytes: call.caller.max_file_bytes(),
    })
}

#[derive(Deserialize)]
struct Switch {
    shared: bool,
}

pub(super) fn switch(call: &Call) -> Result<Document, ApiError> {
    let (Switch { shared }, was_shared) = (call.sent()?, call.sharing.url().is_some());
    call.sharing.switch(shared)?;
    call.hall.iter().filter(|_| was_shared && !shared).for_each(|hall| hall.pause());
    info(call)
}

#[derive(Deserialize)]
struct Page {
    #[serde(default)]
    path: String,
    /// Another copy of the app, such as the site, in place of the shared address.
    base: Option<String>,
}

pub(super) fn qr(call: &Call) -> Result<Document, ApiError> {
    let Page { path, base } = call.params()?;
    let url = base.or_else(|| call.sharing.url()).ok_or_else(ApiError::not_shared)?;
    let link = format!("{url}/{}", path.trim_start_matches('/'));
    let code = QrCode::with_error_correction_level(link, EcLevel::L)
        .map_err(|_| wrong_input!("link-too-long"))?;
    Ok(Document::svg(code.render::<svg::Color>().build()))
}
