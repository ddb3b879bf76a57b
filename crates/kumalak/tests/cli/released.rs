//! What scripts rely on in a release is still there: routes, JSON fields and their types, error
//! codes, exit statuses, flags and message keys.
//!
//! `released/calls.txt` lists calls, and `released/facts.txt` what the release answered to them.
//! `KUMALAK_RELEASE=/path/to/its/kumalak cargo test released` records those facts again.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::fs;

use serde_json::Value;

use crate::serve::client::{Client, Server};
use crate::support::{Sandbox, data};

type Facts = BTreeSet<String>;

/// A field that is null says nothing of its type. Of messages, only the keys count.
fn add_fields(path: &str, value: &Value, facts: &mut Facts) {
    let kind = match value {
        _ if path.ends_with("error.code") => value.to_string(),
        Value::Null => "any".into(),
        Value::Bool(_) => "boolean".into(),
        Value::Number(_) => "number".into(),
        Value::String(_) => "string".into(),
        Value::Array(items) => {
            let items = items.iter().filter(|_| !path.starts_with(".messages."));
            items.for_each(|item| add_fields(&format!("{path}[]"), item, facts));
            "array".into()
        }
        Value::Object(fields) => {
            fields
                .iter()
                .for_each(|(name, field)| add_fields(&format!("{path}.{name}"), field, facts));
            "object".into()
        }
    };
    facts.extend((!path.is_empty()).then(|| format!("{path} {kind}")));
}

struct Program {
    path: OsString,
    sandbox: Sandbox,
}

impl Program {
    fn run(&self, line: &str, input: &str) -> (i32, String) {
        let mut command = assert_cmd::Command::from_std(self.sandbox.command_of(&self.path));
        let output = command.args(shlex::split(line).unwrap()).write_stdin(input).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    }

    /// `line` may end in `<<< INPUT`, with `\n` for a line end.
    fn command_facts(&self, line: &str) -> Facts {
        let (line, input) = line.split_once(" <<< ").unwrap_or((line, ""));
        let (status, output) = self.run(&format!("{line} --json"), &input.replace("\\n", "\n"));
        let mut facts = Facts::from([format!("exit {status}")]);
        output
            .lines()
            .for_each(|line| add_fields("", &serde_json::from_str(line).expect(line), &mut facts));
        facts
    }

    /// The flags of `command` and of those below it, by their help.
    fn add_flags(&self, command: &str, all: &mut BTreeMap<String, Facts>) {
        let (_, help) = self.run(&format!("{command} -h"), "");
        let mut flags = Facts::new();
        for section in help.split("\n\n") {
            let (title, entries) = section.split_once(":\n").unwrap_or_default();
            for entry in entries.lines().filter(|line| !line.starts_with("       ")) {
                let mut words = entry.split([' ', ',']).filter(|word| !word.is_empty());
                match (title, words.clone().next()) {
                    ("Commands", Some("help")) => {}
                    ("Commands", Some(name)) => self.add_flags(&format!("{command} {name}"), all),
                    _ => flags.extend(
                        words.by_ref().take_while(|w| w.starts_with('-')).map(String::from),
                    ),
                }
            }
        }
        all.insert(format!("kumalak{command} -h"), flags);
    }
}

/// `call` is a method, a route and perhaps a body.
fn route_facts(client: &Client, call: &str) -> Facts {
    let mut parts = call.splitn(3, ' ');
    let [method, route, body] = [(); 3].map(|()| parts.next().unwrap_or_default());
    let answer = client.request(&format!("{method} /api/v1{route}"), &[], body.as_bytes()).unwrap();
    let kind = answer.0.headers()["content-type"].to_str().unwrap().to_owned();
    let mut facts = Facts::from([format!("status {} {kind}", answer.0.status().as_u16())]);
    match &*kind {
        "application/json" => {
            add_fields("", &serde_json::from_str(&answer.text()).unwrap(), &mut facts)
        }
        "text/event-stream" => {
            answer.events().for_each(|(name, data)| add_fields(&name, &data, &mut facts))
        }
        _ => {}
    }
    facts
}

/// The facts of each call. The calls share a data folder, and are made in order.
fn observe(path: OsString) -> BTreeMap<String, Facts> {
    let program = Program { path, sandbox: Sandbox::new() };
    fs::copy(data("formats/saved-games-1.pgn"), program.sandbox.path("games.pgn")).unwrap();
    let server = Server::start(program.sandbox.command_of(&program.path), &[]);
    let calls = fs::read_to_string(data("released/calls.txt")).unwrap();
    let observe = |call: &str| match call.strip_prefix("kumalak ") {
        Some(line) => (call.to_owned(), program.command_facts(line)),
        None => (call.to_owned(), route_facts(&server.owner(), call)),
    };
    let mut all = calls.lines().filter(|call| !call.is_empty()).map(observe).collect();
    program.add_flags("", &mut all);
    all
}

/// The facts in `released` that no longer hold, each under its call.
fn broken(released: &str, now: &BTreeMap<String, Facts>) -> Vec<String> {
    let (mut call, mut broken) = ("", Vec::new());
    for line in released.lines() {
        let Some(fact) = line.strip_prefix('\t') else {
            call = line;
            continue;
        };
        let same = |found: &String| match fact.strip_suffix("any") {
            Some(field) if field.ends_with(' ') => found.starts_with(field),
            _ => found == fact,
        };
        if !now.get(call).is_some_and(|facts| facts.iter().any(same)) {
            broken.push(format!("{call}: {fact}"));
        }
    }
    broken
}

#[test]
fn what_was_released_still_holds() {
    let file = data("released/facts.txt");
    if let Some(release) = std::env::var_os("KUMALAK_RELEASE") {
        let lines = observe(release).into_iter().flat_map(|(call, facts)| {
            [format!("{call}\n")]
                .into_iter()
                .chain(facts.into_iter().map(|fact| format!("\t{fact}\n")))
        });
        fs::write(&file, lines.collect::<String>()).unwrap();
    }
    let (released, now) =
        (fs::read_to_string(file).unwrap(), observe(env!("CARGO_BIN_EXE_kumalak").into()));
    assert!(released.lines().count() > 1000);
    assert_eq!(broken(&released, &now), [""; 0]);
}

#[test]
fn a_lost_or_retyped_field_is_noticed_and_a_new_one_is_not() {
    let released = "call\n\t.a number\n\t.b any\n";
    let broken_by = |answer: &str| {
        let mut facts = Facts::new();
        add_fields("", &serde_json::from_str(answer).unwrap(), &mut facts);
        broken(released, &BTreeMap::from([("call".to_owned(), facts)]))
    };
    assert_eq!(broken_by(r#"{"a": 1, "b": "now known", "c": []}"#), [""; 0]);
    assert_eq!(broken_by(r#"{"a": "1", "bb": null}"#), ["call: .a number", "call: .b any"]);
}
