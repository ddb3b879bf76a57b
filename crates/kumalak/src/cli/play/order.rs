//! What a player can type instead of a move.

use kumalak_app::words::{Language, Localiser, Message};
use strum::{IntoStaticStr, VariantArray};

use crate::cli::style::{STRONG, paint};
use crate::cli::wording;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Order {
    Hint,
    Why,
    Moves,
    Undo,
    Flip,
    Save,
    Resign,
    Help,
    Quit,
}

impl Order {
    /// The order that `line` gives in any of the languages, and the rest of the line.
    pub fn parse(line: &str) -> Option<(Self, &str)> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let order = match word.to_lowercase().as_str() {
            "?" => Self::Help,
            "u" => Self::Undo,
            "q" | "exit" => Self::Quit,
            word if word.contains(|c: char| c.is_ascii_digit()) => return None,
            word => *Self::VARIANTS.iter().find(|order| order.is_called(word))?,
        };
        Some((order, rest.trim()))
    }

    /// A table of the orders.
    pub fn help(words: Localiser) -> String {
        let row = |order: &Self| {
            let about = Message::new(format!("play-about-{}", <&str>::from(order)));
            vec![paint(STRONG, order.word(words)), words.say(&about)]
        };
        wording::columns(&Self::VARIANTS.iter().map(row).collect::<Vec<_>>(), |_| false)
    }

    fn is_called(self, word: &str) -> bool {
        Language::ALL.iter().any(|language| self.word(language.localiser()) == word)
    }

    fn word(self, words: Localiser) -> String {
        words.say(&Message::new(format!("play-word-{}", <&str>::from(self))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_has_a_word_of_its_own_for_each_order() {
        for words in Language::ALL.map(Language::localiser) {
            for &order in Order::VARIANTS {
                let line = format!("{} a.pgn", order.word(words).to_uppercase());
                assert_eq!(Order::parse(&line), Some((order, "a.pgn")));
            }
            assert!(!Order::help(words).contains("play-"));
        }
    }
}
