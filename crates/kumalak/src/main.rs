//! The `kumalak` program: three doors to `kumalak_app`, which does the work.

#![cfg_attr(fuzzing, no_main, allow(dead_code, unused_imports))]

#[macro_use]
extern crate kumalak_app;

mod cli;
#[cfg(any(test, fuzzing))]
mod fuzz;
mod server;
mod ugi;

fn main() -> std::process::ExitCode {
    cli::main()
}
