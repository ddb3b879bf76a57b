//! Checks of the Fluent files against each other and against the code.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::{Language, UserError};
use crate::games::{Description, GAMES};

/// Fails unless there is a message `error-<code>` for each of `strum::VariantNames::VARIANTS`.
pub fn assert_errors_are_worded(variants: &[&str]) {
    assert_worded("error-", variants);
}

/// Fails unless there is a message `<prefix><name>` for each of `names`.
pub fn assert_worded(prefix: &str, names: &[&str]) {
    let keys = names.iter().map(|variant| format!("{prefix}{}", kebab_case(variant)));
    let missing: Vec<_> = keys.filter(|key| !Language::En.localiser().knows(key)).collect();
    assert!(missing.is_empty(), "no message for {missing:?}");
}

fn kebab_case(name: &str) -> String {
    let words = name.chars().flat_map(|c| c.is_uppercase().then_some('-').into_iter().chain([c]));
    words.collect::<String>().trim_start_matches('-').to_lowercase()
}

/// Each key of a language, with the arguments that its message uses.
fn catalogue(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut keys = BTreeMap::new();
    for source in language.sources() {
        let resource = fluent_syntax::parser::parse(source.as_str())
            .unwrap_or_else(|(_, faults)| panic!("{language:?}: {faults:?}"));
        for entry in &resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut arguments = BTreeSet::new();
            message.value.iter().for_each(|value| collect_arguments(value, &mut arguments));
            let key = message.id.name;
            assert!(keys.insert(key.to_owned(), arguments).is_none(), "{language:?}: two {key}");
        }
    }
    keys
}

fn collect_arguments(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name.to_owned());
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|variant| collect_arguments(&variant.value, found));
        }
    }
}

#[test]
fn every_language_has_the_same_keys_and_arguments() {
    let english = catalogue(Language::En);
    for language in Language::ALL {
        let other = catalogue(language);
        let keys = english.keys().chain(other.keys());
        let unlike: BTreeSet<_> = keys.filter(|&key| english.get(key) != other.get(key)).collect();
        assert!(unlike.is_empty(), "{language:?} differs from English in {unlike:?}");
    }
}

/// The literal keys that `source` passes to the macro `name`, as its argument number `index`.
fn keys_in<'a>(source: &'a str, name: &'a str, index: usize) -> impl Iterator<Item = &'a str> {
    let starts_a_word = |at: usize| !source[..at].ends_with(|c: char| c.is_alphanumeric());
    source.match_indices(name).filter(move |(at, _)| starts_a_word(*at)).filter_map(
        move |(at, _)| {
            let arguments = source[at + name.len()..].strip_prefix("!(")?;
            arguments.split(',').nth(index)?.trim_start().strip_prefix('"')?.split('"').next()
        },
    )
}

#[test]
fn every_key_in_the_code_has_a_message() {
    let english = catalogue(Language::En);
    let macros =
        [("msg", 0, ""), ("tr", 1, ""), ("wrong_input", 0, "error-"), ("failure", 0, "error-")];
    let mut used = BTreeSet::new();
    // The doors word things too.
    for (_, source) in files("src").chain(files("../kumalak/src")).chain(files("../worker/src")) {
        let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
        for (name, index, prefix) in macros {
            used.extend(keys_in(&code, name, index).map(|key| format!("{prefix}{key}")));
        }
    }
    assert!(used.contains("error-cannot-write") && used.contains("cli-warning"));
    used.retain(|key| !english.contains_key(key));
    assert!(used.is_empty(), "no message for {used:?}");
}

#[test]
fn arguments_keep_their_digits_and_cannot_steer_a_terminal() {
    let said = |text: &str| tr!(Language::Kk.localiser(), "verbatim", text = text);
    assert_eq!(said("1000000000000000001"), "1000000000000000001");
    assert_eq!(said("007"), "007");
    assert_eq!(said("a\x1b[2J\nb"), "a\u{fffd}[2J b");
}

#[test]
fn an_error_names_its_place_and_keeps_its_code() {
    let error = UserError::from_library(&serde_json::json!({ "code": "interrupted" }));
    let error = error.at(msg!("place-line", line = 7));
    assert_eq!(error.code(), "interrupted");
    assert_eq!(error.text(Language::Ru.localiser()), "строка 7: прервано");
}

#[test]
fn locale_tags_name_their_language() {
    assert_eq!(Language::from_tag("ky_KG.UTF-8"), Some(Language::Ky));
    assert_eq!(Language::from_tag("KK-kz"), Some(Language::Kk));
    assert_eq!(Language::from_tag("kok-IN"), None);
}

/// The games that a text names, by their names in commands or in records. A nim-sum names none.
fn games_named(text: &str) -> Vec<&'static str> {
    let text = text.to_lowercase().replace('_', "-");
    let text =
        ["nim-sum", "nim-value", "nim heap"].iter().fold(text, |text, term| text.replace(term, ""));
    let words: BTreeSet<_> = text.split(|c: char| !c.is_alphabetic()).collect();
    let is_named = |game: &&&Description| {
        words.contains(game.name) || words.contains(&*game.variant.to_lowercase())
    };
    GAMES.iter().filter(is_named).map(|game| game.name).collect()
}

/// Each file under `folder`, with its text.
fn files(folder: &str) -> impl Iterator<Item = (PathBuf, String)> {
    let entries = walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    entries.into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file()).map(
        |entry| {
            let text = std::fs::read_to_string(entry.path()).unwrap();
            (entry.into_path(), text)
        },
    )
}

fn is_a_games_own(file: &Path) -> bool {
    GAMES.iter().any(|game| file.file_stem().is_some_and(|stem| stem == game.name))
}

#[test]
fn a_games_words_are_in_its_own_file_and_no_shared_one_names_it() {
    let mut own_files = 0;
    for (file, text) in files("locales") {
        if !is_a_games_own(&file) {
            assert_eq!(games_named(&text), [""; 0], "{file:?}");
            continue;
        }
        own_files += 1;
        let keys = text.lines().filter_map(|line| Some(line.split_once(" =")?.0));
        for game in keys.filter(|key| !key.contains(' ')).flat_map(games_named) {
            assert_eq!(file.file_stem().unwrap(), game, "{file:?}");
        }
    }
    assert_eq!(own_files, GAMES.len() * Language::ALL.len());
}

#[test]
fn the_pages_shared_code_names_no_game() {
    let mut shared = 0;
    for (file, text) in files("../kumalak/web").filter(|(file, _)| !is_a_games_own(file)) {
        assert_eq!(games_named(&text), [""; 0], "{file:?}");
        shared += 1;
    }
    assert!(shared > 50 && games_named("game === \"Nim\"") == ["nim"]);
}
