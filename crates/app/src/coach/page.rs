//! What the printable pages share. They need no other file and run no script.

use std::io::Read;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::words::Localiser;

const STYLE: &str = include_str!("page.css");

pub fn page(title: &str, words: Localiser, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(words.language().code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body { main { (body) } }
        }
    };
    page.into_string()
}

/// Whether a file was made by [`page`], in this or an earlier version.
pub fn is_our_page(file: impl Read) -> bool {
    const LOOKED_AT: u64 = 64 << 10;
    let mut start = Vec::new();
    file.take(LOOKED_AT).read_to_end(&mut start).is_ok() && {
        let start = String::from_utf8_lossy(&start);
        start.starts_with("<!DOCTYPE html><html lang=")
            && start.contains("</title><style>:root {")
            && start.contains("--pencil:")
    }
}

/// Says why an address that was opened as a page has nothing to show. `review` is the address of
/// the app's page that makes what is missing, and `root` is the path that the app's addresses follow.
pub fn refusal(message: &str, review: Option<&str>, root: &str, words: Localiser) -> String {
    let title = tr!(words, "refusal-title");
    let body = html! {
        header { h1 { (title) } }
        p { (message) }
        p.ways {
            @if let Some(review) = review { a href={ (root) (review) } { (tr!(words, "refusal-review")) } }
            a href={ (root) "/" } { (tr!(words, "refusal-home")) }
        }
    };
    page(&title, words, body)
}
