//! A call that cannot be parsed. The parser speaks only English, so its gist is said again.

use std::ffi::OsString;
use std::io::{self, Write};

use clap::error::{ContextKind, ErrorKind};
use kumalak_app::words::{Language, Localiser, Message};

/// Writes the error, and returns the user's language.
pub fn report(error: &clap::Error, arguments: &[OsString]) -> Localiser {
    error.print().ok();
    let language = named_language(arguments).unwrap_or_else(super::language::of_system);
    let words = language.localiser();
    if language != Language::En {
        let gist: Vec<_> = gist(error).map(|message| words.say(&message)).collect();
        writeln!(io::stderr(), "\n{}\n{}", gist.join(" "), tr!(words, "cli-call-try-app")).ok();
    }
    words
}

fn named_language(arguments: &[OsString]) -> Option<Language> {
    let words = arguments.iter().filter_map(|argument| argument.to_str());
    let mut words = words.flat_map(|word| word.split('=')).skip_while(|&word| word != "--lang");
    Language::from_tag(words.nth(1)?)
}

fn gist(error: &clap::Error) -> impl Iterator<Item = Message> {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let what = part(ContextKind::InvalidArg).or_else(|| part(ContextKind::InvalidSubcommand));
    let cause = match (error.kind(), what, part(ContextKind::InvalidValue)) {
        (ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand, Some(what), _) => {
            msg!("cli-call-unknown", what = what)
        }
        (_, Some(what), Some(value)) => msg!("cli-call-unsuitable", what = what, value = value),
        (ErrorKind::MissingRequiredArgument | ErrorKind::InvalidValue, Some(what), None) => {
            msg!("cli-call-missing", what = what)
        }
        _ => msg!("cli-call-wrong"),
    };
    let suggestions =
        [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    let suggestion = suggestions.into_iter().find_map(part);
    std::iter::once(cause).chain(suggestion.map(|what| msg!("cli-call-suggestion", what = what)))
}
