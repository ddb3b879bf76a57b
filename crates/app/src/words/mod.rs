//! The four languages. Every file in `locales/<language>/` is part of that language.

/// A [`Message`] to be said later: `msg!("key", name = value)`.
#[macro_export]
macro_rules! msg {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Message::new($key)$(.with(stringify!($name), &$value))*
    };
}

/// A message's text: `tr!(localiser, "key", name = value)`.
#[macro_export]
macro_rules! tr {
    ($words:expr, $($message:tt)+) => { $words.say(&$crate::msg!($($message)+)) };
}

/// A [`UserError`] for a wrong call, position or move, worded by the message `error-<code>`.
#[macro_export]
macro_rules! wrong_input {
    ($($message:tt)+) => { $crate::words::UserError::wrong_input($crate::msg!($($message)+)) };
}

/// A [`UserError`] for anything else, worded by the message `error-<code>`.
#[macro_export]
macro_rules! failure {
    ($($message:tt)+) => { $crate::words::UserError::failure($crate::msg!($($message)+)) };
}

mod catalogue;
mod error;
mod language;
mod localiser;
mod message;
mod percent;
#[cfg(test)]
pub(crate) mod tests;

pub use catalogue::Catalogue;
pub use error::{UserError, io_reason};
pub use language::Language;
pub use localiser::Localiser;
pub use message::{Message, printable};
pub use percent::{estimate_percent, percent};
