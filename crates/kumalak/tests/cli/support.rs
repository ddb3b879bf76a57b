//! Runs the program in English, with a data folder of its own.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// A scratch folder: the program's working folder, with its data in `home/`.
pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The unfinished files in the working folder.
    pub fn drafts(&self) -> Vec<String> {
        let names = std::fs::read_dir(&self.0).unwrap().map(|file| file.unwrap().file_name());
        names.flat_map(|name| name.into_string()).filter(|name| name.starts_with('.')).collect()
    }

    /// The program, ready to be given arguments and spawned.
    pub fn command(&self) -> Command {
        self.command_of(env!("CARGO_BIN_EXE_kumalak"))
    }

    /// As [`command`](Self::command), for another build of the program.
    pub fn command_of(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("KUMALAK_HOME", self.path("home"));
        command.env("LANGUAGE", "en").env_remove("CLICOLOR_FORCE");
        // Under `nohup` the program would inherit a deaf ear for the tests' hang-ups.
        #[cfg(unix)]
        // SAFETY: `signal` may be called between a fork and an exec.
        unsafe {
            std::os::unix::process::CommandExt::pre_exec(&mut command, || {
                libc::signal(libc::SIGHUP, libc::SIG_DFL);
                Ok(())
            });
        }
        command
    }

    /// Runs a command line, split as a shell would split it.
    pub fn run(&self, line: &str) -> Run {
        self.pipe(line, "")
    }

    /// Runs a command line with `input` on standard input.
    pub fn pipe(&self, line: &str, input: impl AsRef<[u8]>) -> Run {
        self.run_args(shlex::split(line).unwrap(), input)
    }

    pub fn run_args(
        &self,
        args: impl IntoIterator<Item = impl AsRef<OsStr>>,
        input: impl AsRef<[u8]>,
    ) -> Run {
        let mut command = assert_cmd::Command::from_std(self.command());
        let output = command.args(args).write_stdin(input.as_ref()).output().unwrap();
        Run {
            status: output.status.code().expect("the program was killed"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

/// Runs one command line in a new [`Sandbox`].
pub fn run(line: &str) -> Run {
    Sandbox::new().run(line)
}

#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{self:#?}");
        self
    }

    /// Every line of the output, as JSON.
    #[track_caller]
    pub fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    /// The only line of a successful run, as JSON.
    #[track_caller]
    pub fn json(self) -> Value {
        let [line] = self.exits(0).json_lines().try_into().expect("one line");
        line
    }
}

/// The path of a file in `tests/data/`.
pub fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}

/// The rows of a table in `tests/data/`, without its heading.
pub fn facts(name: &str) -> Vec<Vec<String>> {
    let table = std::fs::read_to_string(data(name)).unwrap();
    table.lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect()
}
