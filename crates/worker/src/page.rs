//! What the worker asks of the page, and tells it. `site/worker/page.js` has the other side.

use kumalak_app::api::Caller;
use kumalak_app::coach::{MainLine, RecentReviews};
use kumalak_core::internal::HostFiles;
use kumalak_togyz::review::Review;
use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "kumalak:page")]
extern "C" {
    /// `headers` is JSON. A search's answer has no `body`: its events follow.
    pub fn answer(status: u16, headers: &str, body: Option<&[u8]>);
    pub fn event(name: &str, data: &str);
    /// Whether the page has given the request up.
    #[wasm_bindgen(js_name = hasLeft)]
    pub fn has_left() -> bool;
    #[wasm_bindgen(js_name = reportPanic)]
    pub fn report_panic(message: &str);

    /// If the page has yet to fetch the file, this ends the job, and the page begins it again.
    #[wasm_bindgen(js_name = hasFile)]
    fn has_file(name: &str) -> bool;
    #[wasm_bindgen(js_name = readFile)]
    fn read_file(name: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = writeFile)]
    fn write_file(name: &str, bytes: &[u8]);

    #[wasm_bindgen(js_name = findReview)]
    fn find_review(line: &str) -> Option<String>;
    #[wasm_bindgen(js_name = keepReview)]
    fn keep_review(line: &str, review: &str);
}

pub struct Files;

impl HostFiles for Files {
    fn has(&self, name: &str) -> bool {
        has_file(name)
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        read_file(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) {
        write_file(name, bytes);
    }
}

/// The page keeps them, since a report is made by another worker than its review.
pub struct Reviews;

impl RecentReviews for Reviews {
    fn find(&self, line: &MainLine) -> Option<Review> {
        serde_json::from_str(&find_review(&json!(line).to_string())?).ok()
    }

    fn keep(&self, _: Caller, line: MainLine, review: &Review) {
        keep_review(&json!(line).to_string(), &json!(review).to_string());
    }
}
