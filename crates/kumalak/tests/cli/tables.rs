//! `kumalak tables`

use std::fs;

use serde_json::json;

use crate::support::{Sandbox, run};

const HALVES: &str = "tactix-halves-standard";

#[test]
fn listing_builds_nothing() {
    let sandbox = Sandbox::new();
    let tables = sandbox.run("tables list --json").exits(0).json_lines();
    let states: Vec<_> = tables.iter().map(|table| table["state"].as_str().unwrap()).collect();
    assert_eq!(states.join(" "), "missing missing shipped shipped shipped shipped missing");
    assert!(tables.iter().all(|table| table["bytes"].as_u64() > Some(0)));
    assert!(sandbox.run("tables list").stdout.contains("65.3 MB  computed on first use"));
    assert!(!sandbox.path("home").exists());
}

#[test]
fn a_damaged_table_is_replaced_by_the_one_that_solve_then_uses() {
    let sandbox = Sandbox::new();
    let verify = || sandbox.run(&format!("tables verify {HALVES} --json")).exits(1).json_lines();
    assert_eq!(verify()[0]["error"]["code"], "table-missing");
    fs::create_dir_all(sandbox.path("home/tables")).unwrap();
    fs::write(sandbox.path(&format!("home/tables/{HALVES}.table")), "KUMALAKT").unwrap();
    assert_eq!(verify()[0]["error"]["code"], "table-damaged");

    let built = sandbox.run(&format!("tables build {HALVES} --json"));
    assert!(built.stderr.contains("65.3 MB"), "{built:?}");
    assert_eq!(built.json(), json!({"name": HALVES, "result": "built"}));
    let solved = sandbox.run("solve tactix 7x7 --json");
    assert!(!solved.stderr.contains("MB"), "{solved:?}");
    assert_eq!(solved.json()["outcome"], "win");
}

#[test]
fn bestemshes_table_grows_with_the_proofs_that_need_it_and_is_not_trusted_when_damaged() {
    let solve = "solve bestemshe 1,3S,2S,3S,2S/2S,1S,3S,4S,2S 14 14 N 11 --json --memory 16MB";
    let (sandbox, file) = (Sandbox::new(), "home/tables/bestemshe.table");
    let state = || sandbox.run("tables list --json").json_lines()[6]["state"].clone();
    let verify = || sandbox.run("tables verify bestemshe --json");
    assert_eq!(verify().exits(1).json_lines()[0]["error"]["code"], "table-missing");
    let short = sandbox.run("tables build bestemshe --memory 100MB").exits(1);
    assert!(short.stderr.contains("580 MiB"), "{short:?}");

    let first = sandbox.run(solve);
    assert!(first.stderr.contains("11.7 MB"), "{first:?}");
    assert_eq!((&first.json()["best_moves"], state()), (&json!(["24"]), json!("partial")));
    assert!(
        sandbox.run("tables verify bestemshe").exits(0).stdout.contains("as far as it is built")
    );
    assert!(sandbox.run("solve bestemshe --nodes 10").stdout.contains("is built and kept"));

    let mut bytes = fs::read(sandbox.path(file)).unwrap();
    bytes[6_000_000..].fill(0xFF);
    fs::write(sandbox.path(file), bytes).unwrap();
    assert_eq!(state(), "damaged");
    let second = sandbox.run(solve);
    assert!(second.stderr.contains("damaged"), "{second:?}");
    assert_eq!((&second.json()["best_moves"], state()), (&json!(["24"]), json!("partial")));
}

#[test]
fn a_shipped_table_passes_its_check() {
    let report = run("tables verify tactix-6x6-normal-outer").exits(0);
    assert_eq!(report.stdout, "tactix-6x6-normal-outer: correct\n");
}

#[test]
fn what_stands_in_the_way_is_named() {
    let short = run("tables build tactix-6x6-misere-standard --memory 1GiB").exits(1);
    assert!(short.stderr.contains("8192 MiB"), "{short:?}");

    let sandbox = Sandbox::new();
    fs::write(sandbox.path("home"), "a file, not a folder").unwrap();
    assert!(sandbox.run("tables build").exits(1).stderr.contains("cannot use"));
    sandbox.run("tables build tactix-9x9").exits(2);
}

#[test]
fn the_published_results_are_those_that_the_solver_gives() {
    let published = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/results.md");
    let (sandbox, published) = (Sandbox::new(), fs::read_to_string(published).unwrap());
    fs::write(sandbox.path("page.md"), &published).unwrap();
    sandbox.run("tables results --counters 25 --into page.md").exits(0);
    let page = fs::read_to_string(sandbox.path("page.md")).unwrap();
    assert!(
        page.contains("| `5x5` | **first**: c1-c5 c2-c4 a3-e3 b3-d3 c3 |")
            && !page.contains("| `6x5`")
    );
    page.lines().for_each(|line| assert!(published.lines().any(|old| old == line), "{line}"));

    fs::write(sandbox.path("notes.md"), "my notes").unwrap();
    sandbox.run("tables results --into notes.md").exits(2);
    assert_eq!(fs::read_to_string(sandbox.path("notes.md")).unwrap(), "my notes");
}
