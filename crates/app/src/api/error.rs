//! How a request is refused.

use std::fmt::Display;
use std::io;

use serde::Serialize;

use super::answer::Document;
use crate::coach;
use crate::records::Refusal;
use crate::words::{Language, UserError};

#[derive(Clone, Debug)]
pub struct ApiError {
    /// As HTTP numbers it.
    pub status: u16,
    error: UserError,
    ply: Option<usize>,
    /// The address of the app's page that makes a missing review.
    review: Option<Box<str>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ErrorView {
    code: String,
    message: String,
    /// The index in `moves` of the move at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    ply: Option<usize>,
}

impl ApiError {
    pub fn new(status: u16, error: UserError) -> Self {
        Self { status, error, ply: None, review: None }
    }

    pub fn internal() -> Self {
        failure!("server-fault").into()
    }

    pub fn not_shared() -> Self {
        Self::new(403, failure!("not-shared"))
    }

    pub fn no_such_address() -> Self {
        Self::new(404, failure!("no-such-address"))
    }

    pub fn wrong_method() -> Self {
        Self::new(405, failure!("wrong-method"))
    }

    pub fn too_large(limit: usize) -> Self {
        let limit = bytesize::ByteSize(limit as u64).to_string();
        Self::new(413, failure!("body-too-large", limit = limit))
    }

    pub fn malformed(detail: impl Display) -> Self {
        const LONGEST_DETAIL: usize = 200;
        let detail: String = detail.to_string().chars().take(LONGEST_DETAIL).collect();
        wrong_input!("bad-request", detail = detail).into()
    }

    pub(super) fn owner_only() -> Self {
        Self::new(403, failure!("owner-only"))
    }

    pub(super) fn at_ply(self, ply: usize) -> Self {
        Self { ply: Some(ply), ..self }
    }

    pub(super) fn mended_by_review(self, address: String) -> Self {
        Self { review: Some(address.into()), ..self }
    }

    /// The refusal for a person, who has opened the address in a browser. `root` is the path that
    /// the app lies under, with no slash at the end.
    pub fn page(&self, lang: Language, root: &str) -> Document {
        let message = self.view(lang).message;
        Document::printable(coach::refusal(
            &message,
            self.review.as_deref(),
            root,
            lang.localiser(),
        ))
    }

    /// The refusal for a program.
    pub fn json(&self, lang: Language) -> String {
        serde_json::json!({ "error": self.view(lang) }).to_string()
    }

    pub fn view(&self, lang: Language) -> ErrorView {
        let message = sentence(&self.error.text(lang.localiser()));
        ErrorView { code: self.error.code().to_owned(), message, ply: self.ply }
    }
}

/// Messages are written to follow "error:" in a terminal, but on a page they stand alone.
pub(super) fn sentence(message: &str) -> String {
    let mut letters = message.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Refuses a parameter outside `1..=limit`.
pub(super) fn bounded(name: &str, value: u64, limit: u64) -> Result<u64, ApiError> {
    if (1..=limit).contains(&value) {
        Ok(value)
    } else {
        Err(wrong_input!("parameter-out-of-range", name = name, limit = limit).into())
    }
}

impl From<UserError> for ApiError {
    fn from(error: UserError) -> Self {
        Self::new(if error.is_wrong_input() { 400 } else { 500 }, error)
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        refusal.error.into()
    }
}

/// An answer is written to memory, which does not fail.
impl From<io::Error> for ApiError {
    fn from(_: io::Error) -> Self {
        Self::internal()
    }
}
