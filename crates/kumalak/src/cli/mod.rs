//! The command line. Each command is a module with its `Args` and a `run`.

mod analyse;
mod book;
mod completions;
mod context;
mod convert;
mod data_folder;
mod engine;
mod flags;
mod interrupt;
mod lab;
mod language;
mod library;
mod lines;
mod output;
mod output_watch;
mod overwrite;
mod picture;
mod play;
mod progress;
mod question;
mod record_files;
mod review;
mod serve;
mod show;
mod signals;
mod solve;
pub mod style;
mod tables;
mod values;
mod window;
mod wording;
mod wrong_call;

use std::ffi::OsString;
use std::io;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use kumalak_app::words::UserError;

pub use self::context::Context;
use self::flags::CommonFlags;
use self::output::write_safely;

/// How a command that ran to its end has fared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Success,
    /// Exit status 1, for instance when a part of the input was refused. The command has said why.
    Failure,
}

const WRONG_CALL: u8 = 2;

const EXAMPLES: &str = "\
Examples:
  kumalak                            Open the app in the browser
  kumalak play togyz --level 3       Play in the terminal
  kumalak solve nim 3 4 5 --explain  Learn who wins, and why
  kumalak analyse togyz --time 5s    Rank the opening moves";

/// Play, study and exactly solve Togyzkumalak, Bestemshe, Nim and other take-away games
#[derive(Parser, Debug)]
#[command(name = "kumalak", bin_name = "kumalak", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    common: CommonFlags,
}

#[derive(Subcommand, Debug)]
enum Command {
    /// Serve the browser app and open it (the default)
    Serve(serve::Args),
    /// Play in the terminal
    Play(play::Args),
    /// Draw a position
    Show(show::Args),
    /// Prove who wins, and by which moves
    Solve(solve::Args),
    /// Rank the moves of a position
    #[command(visible_alias = "analyze")]
    Analyse(analyse::Args),
    /// List the nim-values of single heaps, and prove their period
    Values(values::Args),
    /// Look a position up in the opening book
    Book(book::Args),
    /// Read and check game records in any form, and write them in one
    Convert(convert::Args),
    /// Find the mistakes in recorded games
    Review(review::Args),
    /// Keep and explore your own game collection
    Library(library::Args),
    /// Build, list and verify stored exact answers
    Tables(tables::Args),
    /// Run the Togyzkumalak engine over UGI on standard input and output
    Engine(engine::Args),
    /// Tools for engine work
    Lab(lab::Args),
    /// Print shell completions
    Completions(completions::Args),
}

impl Command {
    fn run(self, context: &Context) -> anyhow::Result<Status> {
        match self {
            Self::Serve(args) => serve::run(args, context),
            Self::Play(args) => play::run(args, context),
            Self::Show(args) => show::run(args, context),
            Self::Solve(args) => solve::run(args, context),
            Self::Analyse(args) => analyse::run(args, context),
            Self::Values(args) => values::run(&args, context),
            Self::Book(args) => book::run(&args, context),
            Self::Convert(args) => convert::run(args, context),
            Self::Review(args) => review::run(args, context),
            Self::Library(args) => library::run(args, context),
            Self::Tables(args) => tables::run(args, context),
            Self::Engine(args) => engine::run(args, context),
            Self::Lab(args) => lab::run(args, context),
            Self::Completions(args) => completions::run(args, context),
        }
    }

    /// What `kumalak` alone does: `serve`, with the defaults of its flags.
    fn bare() -> Self {
        let matches = Cli::command().get_matches_from(["kumalak", "serve"]);
        Self::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }
}

/// Runs the command that the program's arguments name.
pub fn main() -> ExitCode {
    let arguments: Vec<_> = wild::args_os().map(shield_negative_number).collect();
    let parsed = Cli::command().try_get_matches_from(&arguments);
    let (cli, matches) = match parsed.and_then(|all| Ok((Cli::from_arg_matches(&all)?, all))) {
        Ok(parsed) => parsed,
        Err(error) if !error.use_stderr() => error.exit(),
        Err(error) => {
            // A file dropped on the program's icon ends here too.
            window::keep_open(wrong_call::report(&error, &arguments));
            return ExitCode::from(WRONG_CALL);
        }
    };
    let may_be_double_click = cli.command.is_none();
    let context = Context::new(cli.common);
    let status = overwrite::check_call(&matches, &context)
        .map_err(Into::into)
        .and_then(|()| cli.command.unwrap_or_else(Command::bare).run(&context));
    interrupt::end_if_terminated();
    match status.and_then(|status| context.finish().map(|()| status)) {
        Ok(Status::Success) => ExitCode::SUCCESS,
        Ok(Status::Failure) => ExitCode::FAILURE,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            context.report_failure(&error);
            if may_be_double_click {
                window::keep_open(context.words);
            }
            let wrong_call = error.downcast_ref().is_some_and(UserError::is_wrong_input);
            if wrong_call { ExitCode::from(WRONG_CALL) } else { ExitCode::FAILURE }
        }
    }
}

/// Keeps `-1,3` from being read as a flag, so that the game can say what is wrong with it.
fn shield_negative_number(argument: OsString) -> OsString {
    match argument.as_encoded_bytes() {
        [b'-', b'0'..=b'9', ..] => format!(" {}", argument.to_string_lossy()).into(),
        _ => argument,
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let from_json = || cause.downcast_ref::<serde_json::Error>()?.io_error_kind();
        let kind = cause.downcast_ref().map(io::Error::kind).or_else(from_json);
        kind == Some(io::ErrorKind::BrokenPipe)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_commands_and_flags_are_consistent() {
        Cli::command().debug_assert();
    }

    #[test]
    fn every_command_has_examples_that_it_accepts() {
        let mut commands = vec![("kumalak".to_owned(), Cli::command())];
        while let Some((name, command)) = commands.pop() {
            let help = command.get_after_help().map(ToString::to_string).unwrap_or_default();
            let (_, examples) = help.split_once("Examples:\n").expect(&name);
            for example in examples.lines() {
                assert!(example.contains(&name), "{name}: {example}");
                // Two spaces begin a remark.
                let line = example.trim().split("  ").next().unwrap();
                let call = line[line.find("kumalak").unwrap()..].replace("{}", "1");
                let call = call.split(['<', ')']).next().unwrap().split(":::").next().unwrap();
                if let Err(error) = Cli::try_parse_from(shlex::split(call).unwrap()) {
                    panic!("{example}: {error}");
                }
            }
            let named = |sub: &clap::Command| (format!("{name} {}", sub.get_name()), sub.clone());
            commands.extend(command.get_subcommands().map(named));
        }
    }
}
