use std::borrow::Cow;

use serde::Serialize;
use serde_json::{Map, Value};

/// Something to say, in no language yet: a Fluent key and its arguments.
///
/// An argument is a number, a text, a list (joined by commas), another message, or a library error
/// (which is worded in turn).
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Message {
    pub key: Cow<'static, str>,
    pub args: Map<String, Value>,
}

impl Message {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), args: Map::new() }
    }

    pub fn with(mut self, name: &str, value: &(impl Serialize + ?Sized)) -> Self {
        self.args.insert(name.to_owned(), serde_json::to_value(value).unwrap_or_default());
        self
    }

    /// The message `<prefix><code>` of a value that serialises with a `code` and flat fields.
    pub fn from_coded(prefix: &str, value: &(impl Serialize + ?Sized)) -> Self {
        let mut args = match serde_json::to_value(value) {
            Ok(Value::Object(fields)) => fields,
            _ => Map::new(),
        };
        let code = args.shift_remove("code");
        let code = code.as_ref().and_then(Value::as_str).unwrap_or("unknown");
        Self { key: format!("{prefix}{code}").into(), args }
    }
}

/// `text` with nothing in it that could steer a terminal or turn the line around.
pub fn printable(text: &str) -> Cow<'_, str> {
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(steers) {
        return text.into();
    }
    let harmless = |c: char| match c {
        '\t' | '\n' | '\r' => ' ',
        c if steers(c) => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(harmless).collect()
}
