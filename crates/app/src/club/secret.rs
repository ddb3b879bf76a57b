//! What stands in for accounts.

use serde::{Deserialize, Serialize};

use super::Result;

const SECRET_DIGITS: usize = 32;

/// Whoever knows it holds a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(String);

impl Secret {
    pub fn new() -> Self {
        Self(format!("{:016x}{:016x}", random(), random()))
    }

    /// A caller who brings a secret can repeat a request whose answer was lost.
    pub fn given_or_new(given: Option<String>) -> Result<Self> {
        match given {
            None => Ok(Self::new()),
            Some(text)
                if text.len() == SECRET_DIGITS && text.bytes().all(|c| c.is_ascii_hexdigit()) =>
            {
                Ok(Self(text))
            }
            Some(_) => Err(wrong_input!("club-bad-secret", digits = SECRET_DIGITS)),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Takes the same time wherever the two differ.
    pub fn is(&self, text: &str) -> bool {
        let differences = self.0.bytes().zip(text.bytes()).fold(0, |all, (a, b)| all | a ^ b);
        self.0.len() == text.len() && differences == 0
    }
}

/// Six digits, which can be called across a room and typed on a keyboard of any alphabet.
pub fn short_code() -> String {
    (100_000 + random() % 900_000).to_string()
}

fn random() -> u64 {
    getrandom::u64().expect("the system gives random numbers")
}
