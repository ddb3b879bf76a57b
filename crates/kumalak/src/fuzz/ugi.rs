//! A UGI conversation.

use std::io;

use kumalak_app::words::Localiser;

use super::{Target, check_wording};
use crate::ugi::{Flow, Session};

pub(super) const TARGET: Target = Target { name: "ugi", seeds, run };

fn seeds() -> Vec<Vec<u8>> {
    let conversations = [
        "ugi\nisready\nuginewgame\nposition startpos moves 76 98\ngo depth 3\nquery p1turn\nquit",
        "setoption name Variant value bestemshe\nsetoption name MultiPV value 3\ngo nodes 99",
        "setoption name Threads value 2\nsetoption name Hash value 1\ngo infinite\nstop",
        "position fen 3,t,3S,4/1S,2S,2S,t,4,7S 68 79 S 71 moves 5\nquery result\ngo movetime 1",
        "setoption name Variant value no-tuzdyk\ngo p1time 90 p2time -1 p1inc 5 p2inc 0",
        "position startpos moves 9 9 8\nquery gameover",
    ];
    conversations.map(Vec::from).into()
}

fn run(input: &[u8]) -> bool {
    let mut session = Session::new(None, Default::default(), 1, Localiser::default(), check_reply);
    let mut accepted = true;
    for line in String::from_utf8_lossy(input).lines() {
        accepted &= Session::understands(line).inspect_err(check_wording).is_ok();
        let flow = session.hear(Ok(line.into())).expect("nothing is written");
        // No search may hold up the next input.
        session.hear(Ok("stop".into())).expect("as above");
        if flow == Flow::Quit {
            break;
        }
    }
    session.finish().expect("as above");
    accepted
}

/// Whatever it is sent, the engine says only lines of the protocol.
fn check_reply(lines: &[String]) -> io::Result<()> {
    const OPENINGS: [&str; 7] =
        ["id ", "option name ", "ugiok", "readyok", "info ", "bestmove ", "response "];
    for line in lines {
        assert!(OPENINGS.iter().any(|opening| line.starts_with(opening)), "{line}");
        assert!(!line.contains(['\n', '\r']), "{line}");
    }
    Ok(())
}
