//! Which language the terminal speaks, and how any error sounds in it.

use std::io;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use kumalak_app::words::{Language, Localiser, UserError, io_reason, printable};

/// Reads `--lang`.
pub fn parser() -> impl TypedValueParser<Value = Language> {
    let codes = PossibleValuesParser::new(Language::ALL.map(Language::code));
    codes.map(|code| Language::from_tag(&code).unwrap_or_default())
}

/// The first of the user's preferred languages that we speak, or English.
pub fn of_system() -> Language {
    // Windows and macOS have settings of their own, but a shell's variables come first.
    let variables = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"].map(std::env::var);
    let mut wishes = variables.into_iter().flatten().chain(sys_locale::get_locales());
    let understood = |tag: &str| match tag.split('.').next() {
        Some("C" | "POSIX") => Some(Language::En),
        _ => Language::from_tag(tag),
    };
    wishes.find_map(|list| list.split(':').find_map(understood)).unwrap_or_default()
}

/// Words any error with its causes, in the user's language as far as they are known.
pub fn explain(error: &anyhow::Error, words: Localiser) -> String {
    let word = |cause: &(dyn std::error::Error + 'static)| {
        let io_error = cause.downcast_ref::<io::Error>();
        let known = cause.downcast_ref().or_else(|| io_error?.get_ref()?.downcast_ref());
        match (known, io_error) {
            (Some(known), _) => UserError::text(known, words),
            (None, Some(io_error)) => words.say(&io_reason(io_error)),
            (None, None) => printable(&cause.to_string()).into_owned(),
        }
    };
    error.chain().map(word).collect::<Vec<_>>().join(": ")
}
