use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde_json::{Map, Value};

use super::{Language, Message, printable};

type Bundle = FluentBundle<FluentResource>;

/// Fluent counts in floating point, so larger numbers are passed as text.
const LARGEST_EXACT_NUMBER: u64 = 1 << 53;

/// Words messages in one language. It is free to copy and to share between threads.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Localiser(Language);

impl Localiser {
    pub(super) fn new(language: Language) -> Self {
        Self(language)
    }

    pub fn language(self) -> Language {
        self.0
    }

    /// Whether the language has a message with this key.
    pub fn knows(self, key: &str) -> bool {
        self.bundle().has_message(key)
    }

    /// The message's text. Its arguments are made [`printable`].
    pub fn say(self, message: &Message) -> String {
        self.format(&message.key, &message.args)
    }

    pub(super) fn format(self, key: &str, args: &Map<String, Value>) -> String {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) else {
            return key.to_owned();
        };
        let args: FluentArgs =
            args.iter().map(|(name, value)| (name.as_str(), self.argument(value))).collect();
        bundle.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned()
    }

    fn argument(self, value: &Value) -> FluentValue<'static> {
        let text = self.word(value);
        // Whole numbers choose plural forms, even those that arrive as text.
        match text.parse::<u64>() {
            Ok(number) if number <= LARGEST_EXACT_NUMBER && number.to_string() == text => {
                number.into()
            }
            _ => text.into(),
        }
    }

    fn word(self, value: &Value) -> String {
        match value {
            Value::Null => String::new(),
            Value::String(text) => printable(text).into_owned(),
            Value::Array(items) => {
                items.iter().map(|item| self.word(item)).collect::<Vec<_>>().join(", ")
            }
            Value::Object(fields) => match (fields.get("key"), fields.get("args")) {
                (Some(Value::String(key)), Some(Value::Object(args))) => self.format(key, args),
                _ => self.say(&Message::from_coded("error-", fields)),
            },
            Value::Bool(_) | Value::Number(_) => value.to_string(),
        }
    }

    fn bundle(self) -> &'static Bundle {
        static BUNDLES: [OnceLock<Bundle>; Language::ALL.len()] =
            [const { OnceLock::new() }; Language::ALL.len()];
        BUNDLES[self.0 as usize].get_or_init(|| load(self.0))
    }
}

/// Faults in the files are skipped here, and caught by this module's tests.
fn load(language: Language) -> Bundle {
    let locale = language.code().parse::<unic_langid::LanguageIdentifier>().unwrap_or_default();
    let mut bundle = Bundle::new_concurrent(vec![locale]);
    // The marks that isolate right-to-left text show as boxes in many terminals.
    bundle.set_use_isolating(false);
    for source in language.sources() {
        let resource = FluentResource::try_new(source).unwrap_or_else(|(partial, _)| partial);
        bundle.add_resource_overriding(resource);
    }
    bundle
}
