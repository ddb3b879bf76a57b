//! Drives another program over UGI.

use std::fmt::Write as _;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use kumalak_core::Game;

use super::contestant::{Control, MoveRequest};
use super::error::LabError;
use crate::{Move, Togyz};

const GREETING_PATIENCE: Duration = Duration::from_secs(10);
const LONGEST_LINE: u64 = 1 << 16;
/// The replies that a referee waits for. An engine's other lines wake nobody.
const REPLIES: [&str; 3] = ["ugiok", "readyok", "bestmove"];

pub(super) struct UgiClient {
    command: Vec<String>,
    rules: Togyz,
    process: Child,
    input: ChildStdin,
    replies: Receiver<String>,
    /// Whether it failed to answer, and so must be started again.
    broken: bool,
}

impl UgiClient {
    pub(super) fn start(command: &[String], rules: Togyz) -> Result<Self, LabError> {
        Self::spawn(command, rules).map_err(|cause| failure(command, &cause))
    }

    fn spawn(command: &[String], rules: Togyz) -> io::Result<Self> {
        let (program, arguments) = command.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut process = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let input = process.stdin.take().expect("the input is piped");
        let mut output = BufReader::new(process.stdout.take().expect("the output is piped"));
        let (sender, replies) = mpsc::sync_channel(16);
        thread::spawn(move || {
            let mut line = Vec::new();
            while (&mut output).take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|n| n > 0)
            {
                let text = String::from_utf8_lossy(&line);
                let is_reply = REPLIES.iter().any(|reply| text.trim_start().starts_with(reply));
                if is_reply && sender.send(text.trim().to_owned()).is_err() {
                    break;
                }
                line.clear();
            }
        });
        let mut client =
            Self { command: command.to_vec(), rules, process, input, replies, broken: false };
        client.ask("ugi\n", "ugiok", GREETING_PATIENCE)?;
        match rules {
            Togyz::Standard => {}
            Togyz::NoTuzdyk => writeln!(client.input, "setoption name Variant value no-tuzdyk")?,
            Togyz::Bestemshe => writeln!(client.input, "setoption name Variant value bestemshe")?,
        }
        Ok(client)
    }

    pub(super) fn new_game(&mut self) -> Result<(), LabError> {
        if self.broken {
            *self = Self::start(&self.command, self.rules)?;
        }
        let ready = self.ask("uginewgame\nisready\n", "readyok", GREETING_PATIENCE);
        ready.map(drop).map_err(|cause| failure(&self.command, &cause))
    }

    pub(super) fn answer(&mut self, request: MoveRequest) -> Option<Move> {
        let mut lines = String::from("position startpos");
        for (ply, (position, &mv)) in
            request.game.positions().iter().zip(request.game.moves()).enumerate()
        {
            let landing = self.rules.sowing(position, mv).landing.number;
            write!(lines, "{} {}{landing}", if ply == 0 { " moves" } else { "" }, mv.pit()).ok()?;
        }
        match request.control {
            Control::MoveTime(time) => writeln!(lines, "\ngo movetime {}", time.as_millis()),
            Control::Nodes(nodes) => writeln!(lines, "\ngo nodes {nodes}"),
            Control::Clock { increment, .. } => {
                let ([first, second], more) =
                    (request.clocks.map(|left| left.as_millis()), increment.as_millis());
                writeln!(lines, "\ngo p1time {first} p2time {second} p1inc {more} p2inc {more}")
            }
        }
        .ok()?;
        let reply = self.ask(&lines, "bestmove", request.patience);
        self.broken = reply.is_err();
        self.rules.parse_move(request.game.position(), reply.ok()?.split_whitespace().nth(1)?).ok()
    }

    fn ask(&mut self, request: &str, reply: &str, patience: Duration) -> io::Result<String> {
        let began = Instant::now();
        self.input.write_all(request.as_bytes())?;
        loop {
            match self.replies.recv_timeout(patience.saturating_sub(began.elapsed())) {
                Ok(line) if line.starts_with(reply) => return Ok(line),
                Ok(_) => {}
                Err(_) => return Err(io::Error::other(format!("it did not answer \"{reply}\""))),
            }
        }
    }
}

impl Drop for UgiClient {
    /// Errors here only mean that the program has already gone.
    fn drop(&mut self) {
        let _ = self.input.write_all(b"quit\n");
        let _ = self.replies.recv_timeout(Duration::from_millis(200));
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn failure(command: &[String], cause: &io::Error) -> LabError {
    LabError::LabEngine { command: command.join(" "), cause: cause.to_string() }
}
