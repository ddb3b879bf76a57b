//! Keeps the page's types equal to what the server sends.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};

use kumalak_core::{Ending, GameResult, Outcome, Side};
use kumalak_togyz::review::Verdict;
use serde::Serialize;
use ts_rs::{Config, TS, TypeVisitor};

use super::club::rooms;
use super::coach::{homework, library, puzzles, records, review, source};
use super::{answer, error, play, search, setup, share};
use crate::drills;
use crate::games::{AnalysisView, BookView, Description, Lesson};
use crate::library::{Edited, Exploration, Imported};
use crate::words::Catalogue;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../kumalak/web/js/api-types.d.ts");
const COMMAND: &str = "UPDATE_TYPES=1 cargo test -p kumalak-app typescript";

struct Declarations {
    config: Config,
    seen: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        if T::output_path().is_some() {
            let text = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&self.config));
            self.by_name.insert(T::ident(&self.config), text);
        }
        T::visit_dependencies(self);
    }
}

impl Declarations {
    fn alias(&mut self, name: &str, meaning: &str) {
        self.by_name.insert(name.to_owned(), format!("export type {name} = {meaning};"));
    }

    /// A type of a library crate, which does not depend on ts-rs.
    fn union(&mut self, name: &str, values: &[impl Serialize]) {
        let literals = values.iter().map(|value| serde_json::json!(value).to_string());
        self.alias(name, &literals.collect::<Vec<_>>().join(" | "));
    }
}

fn declarations() -> String {
    use GameResult::*;
    let config = Config::new().with_large_int("number");
    let mut all = Declarations { config, seen: HashSet::new(), by_name: BTreeMap::new() };
    all.union("Side", &[Side::White, Side::Black]);
    all.union("Ending", &[Ending::Normal, Ending::Misere]);
    all.union("Outcome", &[Outcome::Win, Outcome::Draw, Outcome::Loss]);
    all.union("GameResult", &[WhiteWins, BlackWins, Draw, Unfinished]);
    all.union(
        "Verdict",
        &[Verdict::Best, Verdict::Good, Verdict::Inaccuracy, Verdict::Mistake, Verdict::Blunder],
    );
    all.alias("Tags", "Record<string, string>");
    all.alias("Edit", "{ index: number, remove: number, insert: Array<string> }");
    all.alias("GameInfo", "Description");
    all.alias("Analysis", "AnalysisView");
    all.alias("Line", "LineView");
    all.visit::<Description>();
    all.visit::<AnalysisView>();
    all.visit::<BookView>();
    all.visit::<error::ErrorView>();
    all.visit::<Edited>();
    all.visit::<Exploration>();
    all.visit::<Imported>();
    all.visit::<library::Listing>();
    all.visit::<puzzles::Exercises>();
    all.visit::<records::Reading>();
    all.visit::<records::RecordView>();
    all.visit::<super::coach::sheet::Sheet>();
    all.visit::<review::ReviewView>();
    all.visit::<source::RecordSource>();
    all.visit::<play::GameState>();
    all.visit::<Lesson>();
    all.visit::<search::Clock>();
    all.visit::<search::ChoiceView>();
    all.visit::<search::ExplainedSolution>();
    all.visit::<setup::Setup>();
    all.visit::<share::ServerInfo>();
    all.visit::<super::table::TableView>();
    all.visit::<answer::ProgressView>();
    all.visit::<Catalogue>();
    all.visit::<crate::values::ValueTable>();
    all.visit::<crate::coach::PlayerReport>();
    all.visit::<drills::Drill>();
    all.visit::<drills::Ruling>();
    all.visit::<drills::Task>();
    all.visit::<drills::TaskName>();
    all.visit::<homework::HandedIn>();
    all.visit::<homework::HomeworkEntry>();
    all.visit::<homework::OpenedHomework>();
    all.visit::<rooms::Seating>();
    all.visit::<rooms::SeenRoom>();
    all.visit::<crate::club::RoomView>();
    all.visit::<crate::club::RoomHeading>();
    all.visit::<crate::club::tournament::view::View>();
    all.visit::<crate::club::tournament::view::Card>();

    let body = all.by_name.into_values().collect::<Vec<_>>().join("\n\n");
    let text = format!("// Made from the Rust types by `{COMMAND}`.\n\n{body}");
    text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

#[test]
fn the_pages_types_are_current() {
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(FILE, declarations()).unwrap();
    }
    assert!(std::fs::read_to_string(FILE).unwrap() == declarations(), "run `{COMMAND}`");
}
