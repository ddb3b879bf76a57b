//! Every figure of every reason, confirmed on a board that shares no code with the program.

mod board;

use std::collections::BTreeMap;

use serde_json::Value;

use self::board::Board;
use crate::support::Sandbox;

/// The position before a fault, and after each move of one of its lines.
struct Line(Vec<Board>);

impl Line {
    fn new(before: &Board, moves: &Value) -> Self {
        let mut boards = vec![before.clone()];
        for mv in moves.as_array().unwrap() {
            boards.push(boards[boards.len() - 1].after(mv.as_str().unwrap()));
        }
        Self(boards)
    }

    /// A line may be shorter only if it ends the game.
    fn at(&self, plies: usize) -> &Board {
        self.0.get(plies).or(self.0.last().filter(|end| end.is_over())).unwrap()
    }

    fn is_short(&self) -> bool {
        self.0.len() <= 4 && !self.0[self.0.len() - 1].is_over()
    }
}

fn count(code: &str, board: &Board, side: usize) -> i64 {
    match code {
        "stones" => board.kazans[side],
        "tuzdyk" => board.tuzdyks(side),
        "spare-moves" => board.spare_moves(side),
        "row" => board.stones(side),
        _ => panic!("{code} has no measure"),
    }
}

fn check(reason: &Value, [played, best]: &[Line; 2], [tried, best_pit]: [i64; 2]) {
    let (code, text) = (reason["code"].as_str().unwrap(), reason["text"].as_str().unwrap());
    let (me, scene) = (played.0[0].mover, &reason["scene"]);
    let (is_best, ply) = (scene["line"] == "best", scene["plies"].as_u64().unwrap() as usize);
    let (shown, other) = if is_best { (best, played) } else { (played, best) };
    // The move that the first sentence tells of is the one after the scene.
    let event = || {
        assert_eq!(ply % 2 == 0, is_best || code == "poor-tuzdyk", "whose move is it? {reason}");
        assert!(code == "poor-tuzdyk" || text.contains("at once") == (ply < 2), "{reason}");
        &shown.0[ply + 1]
    };
    let plies = reason["plies"].as_u64().unwrap_or(0) as usize;
    let both = |line: &Line| [me, 1 - me].map(|side| count(code, line.at(plies), side));
    let lead = |line: &Line| both(line)[0] - both(line)[1];
    if plies > 0 {
        assert_eq!([&reason["after_played"], &reason["after_best"]], [lead(played), lead(best)]);
        assert!(lead(best) > lead(played), "{reason}");
    }
    let (moves, better) = (Vec::from_iter((plies > 2).then_some(plies as i64 / 2)), vec![best_pit]);
    let named = if is_best { better.clone() } else { vec![] };
    let expected = match code {
        "stones" => {
            let word = |lead: i64| ["behind", "level", "ahead"][(lead.signum() + 1) as usize];
            assert!(text.contains(&format!("{};", word(lead(played)))), "{reason}");
            assert!(text.ends_with(&format!("{}.", word(lead(best)))), "{reason}");
            let size = |line| Vec::from_iter(Some(lead(line).abs()).filter(|&size| size > 0));
            let is_told = text.contains(" take ");
            let capture = if is_told { vec![event().captured, event().landing] } else { vec![] };
            [named, capture, moves, vec![tried], size(played), better, size(best)].concat()
        }
        "tuzdyk" => {
            assert!(event().made_tuzdyk && other.at(plies).tuzdyks(shown.0[ply].mover) == 0);
            [named, vec![event().landing], if is_best { vec![tried] } else { better }].concat()
        }
        "poor-tuzdyk" => {
            assert!(ply == 0 && event().made_tuzdyk, "{reason}");
            let instead = best.0[1..].iter().step_by(2).find(|board| board.made_tuzdyk);
            [vec![event().landing], better, Vec::from_iter(instead.map(|it| it.landing))].concat()
        }
        "end" => {
            let end = &shown.0[ply + 1];
            assert!(end.is_over() && (end.kazans[me] > 81) == is_best, "{reason}");
            assert!(end.swept || !text.contains("run out"), "{reason}");
            [named, vec![ply as i64 / 2 + 1, end.kazans[me], end.kazans[1 - me]]].concat()
        }
        _ => [moves, vec![tried], both(played).into(), better, both(best).into()].concat(),
    };
    let written = text.split(|c: char| !c.is_ascii_digit()).filter_map(|word| word.parse().ok());
    assert_eq!(written.collect::<Vec<i64>>(), expected, "{reason}");
}

/// Counts the reasons checked, and the mistakes and blunders: by their first reason, and as `short`.
fn confirm(reviews: &[Value]) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    for review in reviews {
        let mut board = Board::new(review["start"].as_str().unwrap());
        for mv in review["moves"].as_array().unwrap() {
            let verdict = mv["verdict"].as_str().unwrap();
            assert_eq!(mv["reasons"].is_array(), !matches!(verdict, "best" | "good"));
            if let Some(reasons) = mv["reasons"].as_array() {
                let lines = ["line", "best_line"].map(|name| Line::new(&board, &mv[name]));
                let pits = ["move", "best_move"]
                    .map(|name| mv[name].as_str().unwrap()[..1].parse().unwrap());
                for reason in reasons {
                    check(reason, &lines, pits);
                    let code = reason["code"].as_str().unwrap();
                    *counts.entry(format!("checked {code}")).or_default() += 1;
                }
                let first = mv["reasons"][0]["code"].as_str().unwrap_or("none");
                assert_eq!(mv["why"].as_str().unwrap().contains("only deep down"), first == "none");
                let short = lines.iter().any(Line::is_short).then_some("short");
                for name in
                    ["all", first].into_iter().chain(short).filter(|_| verdict != "inaccuracy")
                {
                    *counts.entry(name.to_owned()).or_default() += 1;
                }
            }
            board = board.after(mv["move"].as_str().unwrap());
        }
    }
    counts
}

#[test]
fn an_independent_replay_confirms_every_figure() {
    let sandbox = Sandbox::new();
    sandbox
        .run("lab match level:2 level:3 --games 30 --nodes 1000 --seed 1 --pgn games.pgn")
        .exits(0);
    // Such games are seldom close at the end, as the proven puzzles are.
    let drills = concat!(env!("CARGO_MANIFEST_DIR"), "/../app/drills/togyz.drills");
    let drills = std::fs::read_to_string(drills).unwrap();
    let puzzles = drills.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let missed = puzzles.filter(|puzzle| puzzle["proven"] == true).map(|puzzle| {
        format!("[FEN {}] {} *\n\n", puzzle["position"], &puzzle["other"].as_str().unwrap()[..1])
    });
    std::fs::write(sandbox.path("missed.pgn"), missed.collect::<String>()).unwrap();
    let counts = confirm(
        &sandbox.run("review games.pgn missed.pgn --nodes 2000 --json").exits(0).json_lines(),
    );
    for code in ["stones", "tuzdyk", "poor-tuzdyk", "spare-moves", "row", "end"] {
        assert!(
            counts.contains_key(&format!("checked {code}")),
            "{code} has not been tried: {counts:?}"
        );
    }
    assert!(4 * counts["none"] <= counts["all"] && !counts.contains_key("short"), "{counts:?}");
}

/// `docs/performance.md` has the command.
#[test]
#[ignore = "it needs reviews of real games, which are not in the repository"]
fn reasons_in_real_games() {
    let text = std::fs::read_to_string(std::env::var("KUMALAK_REVIEWS").unwrap()).unwrap();
    let reviews: Vec<_> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    println!("{} games: {:?}", reviews.len(), confirm(&reviews));
}

#[test]
fn a_take_away_games_reason_is_the_solvers_in_every_language() {
    let game = r#"[Variant "nim"] [Ending "normal"] [FEN "3,4,5"] 1:3 *"#;
    for lang in ["en", "kk", "ky", "ru"] {
        let review = Sandbox::new().pipe(&format!("review - --json --lang {lang}"), game).json();
        let solved = crate::support::run(&format!(
            "solve nim 3,4,5 --normal --explain --json --lang {lang}"
        ))
        .json();
        let (reason, step) =
            (&review["moves"][0]["reasons"][0], &solved["explanation"]["steps"][0]);
        assert_eq!(reason["code"], "solver");
        assert!(reason["text"].as_str().unwrap().ends_with(step["text"].as_str().unwrap()));
    }
}
