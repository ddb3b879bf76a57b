use std::sync::Arc;

use kumalak_core::{Ending, Game, History, Limits, Solution};
use kumalak_takeaway::NimTerm;
use kumalak_takeaway::kayles::{Kayles, Move, Position, Row, Solver};

use super::description::{HeapValues, RuleSet};
use super::explanation::RunValue;
use super::lesson::{Scene, Topic};
use super::playable::Playable;
use super::storage::Storage;
use super::{
    Board, BoardStyle, Description, EditedBoard, Explanation, Lesson, MoveView, Reading,
    ResultTable,
};

pub static DESCRIPTION: Description = Description {
    variant: "Kayles",
    presets: &["1+11", "12", "11+2", "12+2", "12+4", "12+8", "ring:12"],
    joins_with_plus: true,
    values: Some(HeapValues::OfCode("0.77")),
    ladder: &["7", "4+6", "2+11", "9+12", "7+10+13", "11+14+17"],
    lesson: Lesson {
        rules: &[
            Topic::new("move").our_reading().example(Scene::START, "6-7"),
            Topic::new("notation").example(Scene::at("7"), "3-4"),
            Topic::new("end"),
            Topic::new("ring").example(Scene::at("ring:12"), "12-1"),
            Topic::new("secret").example(Scene::at("10"), "5-6"),
        ],
        problems: &[Scene::at("7"), Scene::at("2+5"), Scene::at("1+11")],
    },
    results: |_| vec![ResultTable::new("Kayles", &[], DESCRIPTION.presets)],
    ..Description::take_away("kayles", BoardStyle::Pins, rule_set)
};

fn rule_set(rule: Option<&str>, ending: Ending) -> RuleSet {
    DESCRIPTION.only_rule(rule)?;
    Ok(Arc::new(Kayles::new(ending)))
}

impl Playable for Kayles {
    type Engine = Solver;

    fn engine(_: &Storage) -> Solver {
        Solver::new()
    }

    fn readings(&self, start: &Position) -> Vec<Reading> {
        Vec::from_iter((*start == self.start()).then(|| Reading::at_opening("kayles")))
    }

    fn board(&self, position: &Position) -> Board {
        if position.places().max(position.rows().count() as u128) > Board::MAX_PLACES as u128 {
            return Board::TooLarge;
        }
        let standing = |row: Row| {
            let numbers = row.first..row.first + u128::from(row.length);
            numbers.map(|counter| position.stands(counter)).collect()
        };
        Board::Rows { ring: position.is_ring(), rows: position.rows().map(standing).collect() }
    }

    fn write_board(board: &EditedBoard) -> Option<String> {
        let EditedBoard::Rows { ring, rows } = board else { return None };
        let run =
            |run: &[bool]| if run[0] { run.len().to_string() } else { format!("[{}]", run.len()) };
        let rows: Vec<String> =
            rows.iter().map(|row| row.chunk_by(bool::eq).map(run).collect()).collect();
        Some(format!("{}{}", if *ring { "ring:" } else { "" }, rows.join("+")))
    }

    fn effects(&self, _position: &Position, mv: Move) -> MoveView {
        // A number too large for a place is on a board too large to draw.
        MoveView::taking_far(mv.counters().filter_map(|counter| (counter - 1).try_into().ok()), 1)
    }

    fn explain(
        solver: &mut Solver,
        history: &History<Self>,
        limits: &Limits,
        _: &Solution<Move>,
    ) -> Explanation {
        let reason = solver.explain(history, limits);
        let mut explanation =
            Explanation::new(&reason).with_columns(msg!("lesson-row"), reason.table());
        let rows = reason.table().into_iter().flat_map(|table| &table.terms);
        explanation.guides.values = rows.filter_map(run_value).collect();
        explanation
    }
}

/// None past the places that can be drawn.
fn run_value(row: &NimTerm) -> Option<RunValue> {
    let place =
        |counter: u128| usize::try_from(counter - 1).ok().filter(|&at| at < Board::MAX_PLACES);
    let [first, last] = row.ends?.map(place);
    Some(RunValue { first: first?, last: last?, value: row.value })
}
