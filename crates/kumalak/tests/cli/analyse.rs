//! `kumalak analyse`

use serde_json::json;

use crate::support::{Sandbox, run};

#[test]
fn lines_are_ranked_and_the_same_on_every_run() {
    let call = "analyze togyz --depth 5 --lines 4 --threads 1 --json";
    let [mut first, mut second] = [(); 2].map(|()| run(call).json());
    assert!(first["time_ms"].take().is_u64() && second["time_ms"].take().is_u64());
    assert_eq!(first, second);
    assert_eq!(first["depth"], 5);

    let lines = first["lines"].as_array().unwrap();
    assert_eq!(lines.len(), 4);
    assert!(
        lines.is_sorted_by(|a, b| a["expected_score"].as_f64() >= b["expected_score"].as_f64())
    );
    for line in lines {
        assert_eq!([&line["move"], &line["proven"]], [&line["pv"][0], &json!(null)]);
        let moves: Vec<String> = serde_json::from_value(line["pv"].clone()).unwrap();
        let replayed = run(&format!("show togyz --json --moves '{}'", moves.join(" "))).json();
        assert_eq!(replayed["played"], line["pv"]);
    }
}

#[test]
fn deepening_lines_go_to_standard_error_and_estimates_are_labelled() {
    let analysis = run("analyse bestemshe --depth 3 --threads 1").exits(0);
    assert!(analysis.stderr.contains("depth  2  estimate"), "{}", analysis.stderr);
    assert!(analysis.stdout.contains("it is no proof") && !analysis.stdout.contains("proven"));
}

#[test]
fn a_take_away_game_gets_the_solvers_answers() {
    let lines = &run("analyse nim 3 4 5 --lines 2 --json").json()["lines"];
    assert_eq!(
        [&lines[0]["move"], &lines[0]["proven"], &lines[1]["proven"]],
        ["1:2", "win", "loss"]
    );
    assert_eq!([&lines[0]["expected_score"], &lines[1]["expected_score"]], [1.0, 0.0]);
    let batch = Sandbox::new().pipe("analyse nim - --lines 1", "3 4 5\n0\n").exits(0);
    assert_eq!(batch.stdout, "3,4,5\t1:2 win\n0\n");
}

#[test]
fn proven_lines_get_their_final_count() {
    let ending = "togyz '8,t/1S,t,4,1S,1,1S 79 80 S 86' --score --json";
    let solution = run(&format!("solve {ending}")).json();
    assert_eq!((&solution["net_stones"], &solution["final_count"]), (&json!(3), &json!([82, 80])));
    let lines = run(&format!("analyse {ending} --lines 1 --nodes 50000")).json()["lines"].take();
    assert_eq!((lines.as_array().unwrap().len(), &lines[0]["final_count"]), (2, &json!([82, 80])));

    assert_eq!(run("solve togyz --score --nodes 100 --json").json()["net_stones"], json!(null));
    run("solve nim 3 --score").exits(2);
}

#[test]
fn the_book_ranks_the_first_moves_and_says_where_it_ends() {
    let moves = run("book togyz --json").json()["moves"].take();
    let moves = moves.as_array().unwrap();
    assert!(
        moves.len() == 9
            && moves
                .is_sorted_by(|a, b| a["expected_score"].as_f64() >= b["expected_score"].as_f64())
    );
    assert!(run("book togyz").exits(0).stdout.contains("it is no proof"));
    for outside in ["togyz '8,t/1S,t,4,1S,1,1S 79 80 S 86'", "togyz --rule no-tuzdyk", "nim 3"] {
        assert!(
            run(&format!("book {outside}")).exits(0).stdout.contains("not in the opening book")
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_cap_on_memory_makes_the_tables_smaller() {
    let sandbox = Sandbox::new();
    // An unoptimised program is itself larger, and so are its stacks.
    let cap = if cfg!(debug_assertions) { 250_000 } else { 100_000 };
    for command in [
        "analyse togyz --depth 7 --time 1h",
        "analyse togyz --time 1h '8,t/1S,t,4,1S,1,1S 79 80 S 86'",
        "solve togyz --nodes 300000",
    ] {
        let mut shell = sandbox.command_of("sh");
        let script = format!(r#"ulimit -v {cap}; exec "$0" {command} --threads 2"#);
        let output = shell.args(["-c", &script, env!("CARGO_BIN_EXE_kumalak")]).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
}
