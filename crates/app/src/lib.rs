//! All that Kumalak does, behind its command line, its UGI engine and its server.
//!
//! **This crate is internal.** It may change in any release, so the program pins it with `=`. Other
//! programs should use `kumalak-core`, `kumalak-takeaway` and `kumalak-togyz`.
//!
//! Everything here is synchronous, and nothing prints or listens. A door parses its input, calls in
//! with a [`Host`], and presents the answer.

#![allow(missing_docs, reason = "no item is offered to other programs")]

#[macro_use]
pub mod words;

pub mod api;
mod club;
pub mod coach;
pub mod diagram;
pub mod drills;
pub mod engine;
pub mod games;
pub mod hall;
mod homework;
mod host;
pub mod lab;
pub mod library;
pub mod memory;
pub mod play;
pub mod records;
pub mod tables;
pub mod values;

pub use host::Host;
