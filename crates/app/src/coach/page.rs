//! What the printable pages share. They need no other file and run no script.

use std::io::Read;

use kumalak_core::Side;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::diagram::{self, Tone};
use crate::games::AnyGame;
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

/// The position reached, with some moves ringed and the row of `lower` nearer. One that is too
/// large to draw is written out.
pub fn board(game: &AnyGame, marked: &[(&str, Tone)], lower: Side, words: Localiser) -> Markup {
    let marks = marked.iter().filter_map(|&(mv, tone)| Some((game.view_of(mv).ok()?, tone)));
    let options = diagram::Options { words, marks: marks.collect(), flip: lower == Side::Black };
    let drawn = diagram::svg(game, &options);
    html! { .board { (drawn.unwrap_or_else(|_| html! { code { (game.position()) } })) } }
}
