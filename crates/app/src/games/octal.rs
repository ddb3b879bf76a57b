use std::sync::Arc;

use kumalak_core::{Ending, History, Limits, Solution};
use kumalak_takeaway::octal::{Move, Octal, Position, Solver};

use super::description::{HeapValues, NamedGame, RuleSet};
use super::lesson::{Scene, Topic};
use super::playable::Playable;
use super::storage::Storage;
use super::{
    Board, BoardStyle, Description, EditedBoard, Explanation, Lesson, MoveView, ResultTable, Step,
};
use crate::words::UserError;

const STICKS: &str = "take:1-3";
const BACHET: &str = "take:1-10";
const DAWSON: &str = "0.07";

pub static DESCRIPTION: Description = Description {
    variant: "Octal",
    rules: &[STICKS, BACHET, DAWSON],
    open_rules: true,
    ending: Some(Ending::Misere),
    presets: &["21", "100", "16"],
    named: &[
        NamedGame { name: "sticks", rule: STICKS, start: "21", ending: Ending::Misere },
        NamedGame { name: "bachet", rule: BACHET, start: "100", ending: Ending::Normal },
        NamedGame { name: "dawson", rule: DAWSON, start: "16", ending: Ending::Normal },
    ],
    values: Some(HeapValues::OfRule),
    ladder: &["12", "23", "7,10", "11,14", "6,9,11", "10,13,15"],
    lesson: Lesson {
        rules: &[
            Topic::new("move").example(Scene::START, "1:3"),
            Topic::new("end").example(Scene::at("4"), "1:3"),
            Topic::new("secret").example(Scene::at("11"), "1:2"),
            Topic::new("split").example(Scene::at("9").under(DAWSON).in_normal_play(), "1:2/3"),
            Topic::new("notation").example(Scene::at("3,7"), "2:3"),
            Topic::new("code"),
            Topic::new("values").example(Scene::at("6,7").in_normal_play(), "2:1"),
        ],
        problems: &[Scene::at("8"), Scene::at("19"), Scene::at("5,11").in_normal_play()],
    },
    results: |_| vec![ResultTable::new("Octal games", DESCRIPTION.rules, ["16", "21"])],
    ..Description::take_away("octal", BoardStyle::Sticks, rule_set)
};

fn rule_set(rule: Option<&str>, ending: Ending) -> RuleSet {
    let code = rule.unwrap_or(STICKS).parse().map_err(|error| UserError::from_library(&error))?;
    Ok(Arc::new(Octal::new(code, ending)))
}

impl Playable for Octal {
    type Engine = Solver;

    fn engine(_: &Storage) -> Solver {
        Solver::new()
    }

    fn rule_name(&self) -> Option<String> {
        Some(self.code().to_string())
    }

    fn board(&self, position: &Position) -> Board {
        Board::of_heaps(position.heaps())
    }

    fn write_board(board: &EditedBoard) -> Option<String> {
        board.heap_list()
    }

    fn effects(&self, position: &Position, mv: Move) -> MoveView {
        let (place, taken) = (mv.heap() - 1, mv.amount());
        let parted = mv.stays().map(|stays| (position.heaps()[place] - taken - stays).to_string());
        MoveView { parted, ..MoveView::taking([place], taken) }
    }

    fn explain(
        solver: &mut Solver,
        history: &History<Self>,
        limits: &Limits,
        solution: &Solution<Move>,
    ) -> Explanation {
        // A proof that has failed is not tried again.
        let limits =
            solution.outcome.map_or_else(|| limits.clone().with_nodes(1), |_| limits.clone());
        let reason = solver.explain(history, &limits);
        let mut explanation =
            Explanation::new(&reason).with_columns(msg!("lesson-heap"), reason.table());
        explanation.steps.extend(reason.period().map(|it| {
            Step::Say(msg!("lesson-octal-period", period = it.period, preperiod = it.preperiod))
        }));
        explanation
    }
}
