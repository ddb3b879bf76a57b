//! Closed pipes, signals and terminals: the files are finished or left as they were.

use std::fs;
use std::io::Write;
use std::process::{Child, Stdio};

use crate::support::Sandbox;

fn spawn(sandbox: &Sandbox, call: &str, stdout: impl Into<Stdio>) -> Child {
    let mut command = sandbox.command();
    command.args(call.split(' ')).stdin(Stdio::piped()).stderr(Stdio::piped());
    command.stdout(stdout).spawn().unwrap()
}

/// Runs a call whose reader has left before it begins.
fn run_unread(sandbox: &Sandbox, call: &str, input: &str) {
    let (_, closed) = std::io::pipe().unwrap();
    let child = spawn(sandbox, call, closed);
    child.stdin.as_ref().unwrap().write_all(input.as_bytes()).unwrap();
    let end = child.wait_with_output().unwrap();
    assert!(end.status.success(), "{call}: {end:?}");
    assert_eq!(sandbox.drafts(), [""; 0]);
}

fn saved_plies(sandbox: &Sandbox) -> usize {
    sandbox.run("convert game.pgn --json").json()["moves"].as_array().unwrap().len()
}

#[test]
fn a_closed_pipe_lets_every_file_be_finished() {
    let sandbox = Sandbox::new();
    let miss = "[FEN \"2S,7,1S/5S,7,2S 76 76 N 40\"]\n40... 1 *\n\n";
    let games: String = (0..10).map(|round| format!("[Round \"{round}\"]\n{miss}")).collect();
    sandbox.pipe("library import -", &games).exits(0);
    run_unread(&sandbox, "review - --nodes 500 --html a", &games);
    run_unread(&sandbox, "library review --nodes 500 --json --html b", "");
    for folder in ["a", "b"] {
        assert_eq!(fs::read_dir(sandbox.path(folder)).unwrap().count(), 11);
    }
    run_unread(&sandbox, "library puzzles --nodes 500 --json --html sheet.html", "");
    assert!(fs::read_to_string(sandbox.path("sheet.html")).unwrap().ends_with("</html>"));
    run_unread(&sandbox, "play togyz --two-players -o game.pgn", "7\n7\n9\n");
    assert_eq!(saved_plies(&sandbox), 3);
}

#[test]
fn a_game_that_nobody_sees_does_not_wait_for_ever() {
    let (sandbox, (_, closed)) = (Sandbox::new(), std::io::pipe().unwrap());
    let mut child = spawn(&sandbox, "play togyz --two-players --moves 7 -o game.pgn", closed);
    let _still_open = child.stdin.take();
    assert!(child.wait().unwrap().success());
    assert_eq!(saved_plies(&sandbox), 1);
}

#[cfg(unix)]
mod signals {
    use std::fs::File;
    use std::io::{BufRead, BufReader, Read};
    use std::os::fd::FromRawFd;
    use std::os::unix::process::ExitStatusExt;
    use std::process::Command;

    use libc::{SIGHUP, SIGTERM};

    use super::*;

    fn send(child: &Child, signal: i32) {
        let arguments = [format!("-{signal}"), child.id().to_string()];
        assert!(Command::new("kill").args(arguments).status().unwrap().success());
    }

    /// Writes `input`, and waits for the message that it must cause.
    fn provoke(child: &mut Child, input: &str) {
        writeln!(child.stdin.as_ref().unwrap(), "{input}").unwrap();
        BufReader::new(child.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    }

    #[test]
    fn a_game_is_saved() {
        for signal in [SIGHUP, SIGTERM] {
            let sandbox = Sandbox::new();
            let mut child = spawn(&sandbox, "play togyz --two-players -o game.pgn", Stdio::null());
            provoke(&mut child, "7\nx");
            let _still_open = child.stdin.take();
            send(&child, signal);
            assert_eq!(child.wait().unwrap().signal(), Some(signal));
            assert_eq!((saved_plies(&sandbox), sandbox.drafts()), (1, vec![]));
        }
    }

    #[test]
    fn half_a_result_leaves_no_draft_and_replaces_nothing() {
        let calls = ["solve nim -", "convert -", "library import -", "analyse togyz --time 10m"];
        for (call, signal) in calls.into_iter().flat_map(|call| [(call, SIGHUP), (call, SIGTERM)]) {
            let sandbox = Sandbox::new();
            fs::write(sandbox.path("out"), "older").unwrap();
            let mut child = spawn(&sandbox, &format!("{call} --threads 1 -o out"), Stdio::null());
            let _still_open = child.stdin.take();
            while sandbox.drafts().is_empty() {
                assert!(child.try_wait().unwrap().is_none(), "{call}");
                std::thread::sleep(std::time::Duration::from_millis(5));
            }
            send(&child, signal);
            assert_eq!(child.wait().unwrap().signal(), Some(signal), "{call}");
            assert_eq!(fs::read_to_string(sandbox.path("out")).unwrap(), "older", "{call}");
            assert_eq!(sandbox.drafts(), [""; 0], "{call}");
        }
    }

    #[test]
    fn an_ignored_hangup_stays_ignored() {
        let sandbox = Sandbox::new();
        let mut shell = sandbox.command_of("sh");
        let script = r#"trap '' HUP; exec "$0" play togyz --two-players -o game.pgn"#;
        shell.args(["-c", script, env!("CARGO_BIN_EXE_kumalak")]).stdout(Stdio::null());
        let mut child = shell.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        provoke(&mut child, "7\nx");
        send(&child, SIGHUP);
        provoke(&mut child, "7\nx");
        assert!(child.wait().unwrap().success());
        assert_eq!(saved_plies(&sandbox), 2);
    }

    /// `play -o game.pgn` on a terminal, and that terminal's other end.
    fn play_on_terminal(sandbox: &Sandbox) -> (Child, File) {
        let (mut ours, mut theirs) = (0, 0);
        let (name, modes, size) =
            (std::ptr::null_mut(), std::ptr::null_mut(), std::ptr::null_mut());
        // SAFETY: the call fills two descriptors, which nothing else owns.
        let opened = unsafe {
            assert_eq!(libc::openpty(&mut ours, &mut theirs, name, modes, size), 0);
            [ours, theirs].map(|descriptor| File::from_raw_fd(descriptor))
        };
        // Unlike the descriptors themselves, their copies are not inherited.
        let copy = |end: usize| opened[end].try_clone().unwrap();
        let (ours, theirs) = (copy(0), [1, 1, 1].map(copy));
        drop(opened);
        let [stdin, stdout, stderr] = theirs;
        let mut command = sandbox.command();
        command.args("play togyz --two-players -o game.pgn".split(' ')).env("TERM", "xterm");
        (command.stdin(stdin).stdout(stdout).stderr(stderr).spawn().unwrap(), ours)
    }

    fn answer(terminal: &mut File, prompt: &str, line: &str) {
        let mut shown = Vec::new();
        while !shown.ends_with(prompt.as_bytes()) {
            let mut byte = [0];
            terminal.read_exact(&mut byte).expect(prompt);
            shown.extend(byte);
        }
        terminal.write_all(line.as_bytes()).unwrap();
    }

    #[test]
    fn a_game_at_a_terminals_prompt_is_saved() {
        for signal in [Some(SIGTERM), Some(SIGHUP), None] {
            let sandbox = Sandbox::new();
            let (mut child, mut terminal) = play_on_terminal(&sandbox);
            answer(&mut terminal, "White to move: ", "7\r");
            answer(&mut terminal, "Black to move: ", "");
            match signal {
                Some(signal) => send(&child, signal),
                None => drop(terminal),
            }
            assert_eq!(child.wait().unwrap().signal(), signal);
            assert_eq!((saved_plies(&sandbox), sandbox.drafts()), (1, vec![]));
        }
    }

    #[test]
    fn a_player_at_a_terminal_is_asked_before_a_record_is_replaced() {
        for (reply, plies) in [("\r", 2), ("no\r", 2), ("y\r", 1), ("Иә\r", 1)] {
            let sandbox = Sandbox::new();
            fs::write(sandbox.path("game.pgn"), "1. 87 66 *").unwrap();
            let (mut child, mut terminal) = play_on_terminal(&sandbox);
            answer(&mut terminal, "(yes/no) ", reply);
            if plies == 1 {
                answer(&mut terminal, "White to move: ", "7\r");
                answer(&mut terminal, "Black to move: ", "quit\r");
            }
            assert_eq!(child.wait().unwrap().success(), plies == 1, "{reply}");
            assert_eq!((saved_plies(&sandbox), sandbox.drafts()), (plies, vec![]), "{reply}");
        }
    }
}
