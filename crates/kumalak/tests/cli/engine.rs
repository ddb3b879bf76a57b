//! `kumalak engine`

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::Sandbox;

fn talk(input: impl AsRef<[u8]>) -> Vec<String> {
    let run = Sandbox::new().pipe("engine", input).exits(0);
    run.stdout.lines().map(String::from).collect()
}

fn without_info(lines: Vec<String>) -> Vec<String> {
    lines.into_iter().filter(|line| !line.starts_with("info")).collect()
}

#[test]
fn the_greeting_lists_the_options() {
    let lines = talk("ugi\r\nisready\r\n");
    assert!(lines.contains(&"option name Threads type spin default 1 min 1 max 1024".into()));
    assert_eq!(lines[lines.len() - 2..], ["ugiok", "readyok"]);
}

#[test]
fn queries_follow_moves_in_any_spelling() {
    let ask = "query p1turn\nquery gameover\nquery result\n";
    let lines = talk(format!(
        "position startpos moves 76(10) 7 и\n{ask}position fen 8,1S/1S,7,1S 80 79 S 50 moves 91\n{ask}"
    ));
    let answers = ["false", "false", "none", "false", "true", "p1win"];
    assert_eq!(lines, answers.map(|answer| format!("response {answer}")));
}

#[test]
fn a_win_in_one_is_a_mate_and_a_finished_game_has_no_move() {
    let fen = "position fen 8,1S/1S,7,1S 80 79 S 50";
    let lines = talk(format!("{fen}\ngo depth 3\n{fen} moves 9\ngo nodes 10\n"));
    assert!(lines.iter().any(|line| line.contains("score mate 1 ") && line.ends_with("pv 91")));
    assert_eq!(without_info(lines), ["bestmove 91", "bestmove none"]);
}

#[test]
fn every_kind_of_limit_gives_a_move() {
    let limits =
        ["movetime 5", "depth 2", "nodes 1", "p1time 90 p2time -3 p1inc 1 p2inc 1", "movetime 0"];
    let lines = talk(limits.map(|limit| format!("go {limit}\n")).concat());
    assert_eq!(
        without_info(lines).iter().filter(|line| line.len() == "bestmove 76".len()).count(),
        5
    );
}

#[test]
fn unknown_words_after_go_are_passed_over() {
    for words in [
        "ponder depth 2",
        "nodes 50 mate 3",
        "wtime 900 btime 900 depth 1",
        "p1time 50 p2time 50 movestogo 10",
        "ponder",
    ] {
        let lines = talk(format!("go {words}\n"));
        assert_eq!(lines.last().unwrap().len(), "bestmove 76".len(), "{words}: {lines:?}");
        assert_eq!(lines[0].starts_with("info string "), !words.contains("movestogo"), "{words}");
    }
}

#[test]
fn searchmoves_narrows_the_choice() {
    let lines = talk(
        "go searchmoves 1 depth 4\ngo depth 4 searchmoves 21 0\nsetoption name MultiPV value 9\ngo depth 3 searchmoves 1 2\n",
    );
    assert_eq!(
        lines.iter().filter(|line| line.starts_with("info string ")).count(),
        1,
        "{lines:?}"
    );
    assert!(lines[lines.len() - 2].contains(" multipv 2 "), "{lines:?}");
    assert_eq!(without_info(lines)[..2], ["bestmove 19", "bestmove 21"]);
}

#[test]
fn there_is_no_move_for_a_refused_position() {
    let lines = talk(
        "position startpos moves 7\nposition startpos moves 7 75\ngo depth 1\nposition startpos\ngo depth 1 searchmoves 1\n",
    );
    assert_eq!(without_info(lines), ["bestmove none", "bestmove 19"]);
}

#[test]
fn the_book_is_used_only_when_asked_for() {
    let searches = |option: &str| {
        let lines = talk(format!("{option}\ngo nodes 500\n"));
        assert!(lines.last().unwrap().starts_with("bestmove "));
        !lines[lines.len() - 2].contains(" nodes 0 ")
    };
    assert!(searches("ugi") && !searches("setoption name OwnBook value true"));
}

#[test]
fn several_lines_are_numbered() {
    let lines = talk(
        "setoption name multipv value 3\nsetoption name Variant value bestemshe\ngo depth 4\n",
    );
    assert!(lines[lines.len() - 2].starts_with("info depth 4 multipv 3 score cp "), "{lines:?}");
}

#[test]
fn a_bad_line_is_explained_and_changes_nothing() {
    let bad: [&[u8]; 10] = [
        b"hello",
        b"\xff\xfe",
        b"a\0b",
        b"position",
        b"position startpos moves 7 75",
        b"position fen 9/9 1 1 S 1",
        b"go depth x",
        b"go p1time 5",
        b"setoption name Hash value 0",
        b"query score",
    ];
    let lines =
        talk([b"position startpos moves 7\n", &bad.join(&b'\n')[..], b"\nquery p1turn\n"].concat());
    let (declined, lines): (Vec<_>, Vec<_>) =
        lines.into_iter().partition(|line| line == "bestmove none");
    assert_eq!(declined.len(), 2);
    assert!(lines[..10].iter().all(|line| line.starts_with("info string ")), "{lines:?}");
    assert!(lines[4].contains("move 2 of the list"), "{}", lines[4]);
    assert_eq!(lines[10..], ["response false"]);
}

#[test]
fn a_refused_position_ends_the_referees_game_until_another_is_set_up() {
    let ask = "query gameover\nquery result";
    let won = "position fen 8,1S/1S,7,1S 80 79 S 50 moves 91";
    for bad in ["position startpos moves 7 75", "position fen 9/9 1 1 S 1", "position"] {
        for good in ["position startpos", "uginewgame", "setoption name Variant value bestemshe"] {
            let lines = talk(format!("{won}\n{bad}\n{ask}\n{good}\nhello\n{ask}\n"));
            let answers = ["true", "none", "false", "none"].map(|word| format!("response {word}"));
            assert_eq!(without_info(lines), answers, "{bad}, {good}");
        }
    }
}

#[test]
fn getting_ready_does_not_change_a_search() {
    let search = |first: &str| {
        let lines = talk(format!("{first}\ngo depth 8\n"));
        let last_report = lines.iter().rfind(|line| line.starts_with("info depth")).unwrap();
        let mut words = last_report.split(' ').skip_while(|&word| word != "nodes");
        (words.nth(1).unwrap().to_owned(), lines.last().cloned())
    };
    assert_eq!(search("isready"), search("ugi"));
}

#[test]
fn an_infinite_search_answers_isready_and_waits_for_stop() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command();
    let mut engine =
        command.arg("engine").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = engine.stdin.take().unwrap();
    let lines = BufReader::new(engine.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut replies = lines.filter(|line| !line.starts_with("info"));
    for position in ["startpos", "fen 8,1S/1S,7,1S 80 79 S 50"] {
        writeln!(input, "position {position}\ngo infinite\nisready").unwrap();
        assert_eq!(replies.next().unwrap(), "readyok");
        writeln!(input, "stop").unwrap();
        assert!(replies.next().unwrap().starts_with("bestmove "));
    }
    writeln!(input, "position startpos\ngo depth 100\nquit").unwrap();
    assert!(engine.wait().unwrap().success());
}
