//! The Fluent messages as JSON, so that the page needs no Fluent parser.

use std::collections::BTreeMap;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde::Serialize;

use super::Language;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Words"))]
pub struct Catalogue {
    lang: Language,
    messages: BTreeMap<String, Vec<Piece>>,
}

/// A part of a message: a text, an argument, or a choice by an argument's value or plural category.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
enum Piece {
    Text(String),
    Argument { arg: String },
    Choice { arg: String, variants: BTreeMap<String, Vec<Piece>>, default: String },
}

impl Catalogue {
    pub fn new(lang: Language) -> Self {
        Self { lang, messages: flatten(&Vec::from_iter(lang.sources())) }
    }
}

fn flatten(sources: &[String]) -> BTreeMap<String, Vec<Piece>> {
    let parsed = sources.iter().map(|source| fluent_syntax::parser::parse_runtime(source.as_str()));
    let entries = parsed.flat_map(|resource| resource.unwrap_or_else(|(read, _)| read).body);
    let patterns = Patterns(
        entries
            .filter_map(|entry| match entry {
                Entry::Message(message) => Some((message.id.name.to_owned(), message.value?)),
                Entry::Term(term) => Some((format!("-{}", term.id.name), term.value)),
                _ => None,
            })
            .collect(),
    );
    let messages = patterns.0.iter().filter(|(key, _)| !key.starts_with('-'));
    messages.filter_map(|(key, pattern)| Some((key.clone(), patterns.pieces(pattern)?))).collect()
}

/// The messages and terms of one language. A method gives `None` for syntax that has no [`Piece`].
struct Patterns<'a>(BTreeMap<String, Pattern<&'a str>>);

impl Patterns<'_> {
    fn pieces(&self, pattern: &Pattern<&str>) -> Option<Vec<Piece>> {
        let mut pieces = Vec::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => pieces.push(Piece::Text((*value).into())),
                PatternElement::Placeable { expression } => {
                    pieces.extend(self.placeable(expression)?);
                }
            }
        }
        Some(pieces)
    }

    fn placeable(&self, expression: &Expression<&str>) -> Option<Vec<Piece>> {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                let flattened = variants
                    .iter()
                    .map(|variant| Some((key(variant), self.pieces(&variant.value)?)));
                Some(vec![Piece::Choice {
                    arg: id.name.to_owned(),
                    variants: flattened.collect::<Option<_>>()?,
                    default: key(variants.iter().find(|variant| variant.default)?),
                }])
            }
            Expression::Select { .. } => None,
        }
    }

    fn inline(&self, expression: &InlineExpression<&str>) -> Option<Vec<Piece>> {
        match expression {
            InlineExpression::StringLiteral { value }
            | InlineExpression::NumberLiteral { value } => {
                Some(vec![Piece::Text(unescape_unicode_to_string(value).into_owned())])
            }
            InlineExpression::VariableReference { id } => {
                Some(vec![Piece::Argument { arg: id.name.to_owned() }])
            }
            InlineExpression::MessageReference { id, attribute: None } => {
                self.pieces(self.0.get(id.name)?)
            }
            InlineExpression::TermReference { id, attribute: None, arguments: None } => {
                self.pieces(self.0.get(&format!("-{}", id.name))?)
            }
            InlineExpression::Placeable { expression } => self.placeable(expression),
            _ => None,
        }
    }
}

fn key(variant: &Variant<&str>) -> String {
    match variant.key {
        VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => {
            key.into()
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn references_are_resolved_and_choices_kept() {
        let source = "-app = Kumalak\nname = { -app }\nwon = { name }{\"\\u00A0\"}{ $n ->\n  [0] none\n *[other] { $n }\n}\n";
        let choice = json!({"arg": "n", "variants": {"0": ["none"], "other": [{"arg": "n"}]}, "default": "other"});
        assert_eq!(
            json!(flatten(&[source.to_owned()])),
            json!({"name": ["Kumalak"], "won": ["Kumalak", "\u{a0}", choice]})
        );
    }

    #[test]
    fn every_message_reaches_the_page() {
        for lang in Language::ALL {
            let sources = Vec::from_iter(lang.sources());
            let served = flatten(&sources);
            for source in &sources {
                for entry in fluent_syntax::parser::parse(source.as_str()).unwrap().body {
                    if let Entry::Message(message) = entry {
                        assert!(
                            served.contains_key(message.id.name),
                            "{lang:?}: {}",
                            message.id.name
                        );
                    }
                }
            }
        }
    }
}
