use std::sync::Arc;

use kumalak_core::{Ending, History, Limits, Solution};
use kumalak_takeaway::nim::{Move, Nim, Position, Solver};

use super::description::{HeapValues, RuleSet};
use super::lesson::{Scene, Topic};
use super::playable::Playable;
use super::storage::Storage;
use super::{
    Board, BoardStyle, Description, EditedBoard, Explanation, Lesson, MoveView, ResultTable,
};

pub static DESCRIPTION: Description = Description {
    variant: "Nim",
    ending: Some(Ending::Misere),
    presets: &["1,3,5,7", "3,4,5", "1,2,3,4,5"],
    values: Some(HeapValues::Sizes),
    ladder: &["4,6", "2,4,6", "3,5,7,8", "5,7,9,11", "6,9,12,14,15", "9,13,17,21,25"],
    lesson: Lesson {
        rules: &[
            Topic::new("move").example(Scene::START, "4:3"),
            Topic::new("notation").example(Scene::START, "3:2"),
            Topic::new("end").example(Scene::at("1,3"), "2:3"),
            Topic::new("secret").example(Scene::at("3,4,5"), "1:2"),
        ],
        problems: &[Scene::at("4,7"), Scene::at("1,1,4"), Scene::at("2,5,6")],
    },
    results: |_| vec![ResultTable::new("Nim", &[], ["1,3,5,7"])],
    ..Description::take_away("nim", BoardStyle::Matches, rule_set)
};

fn rule_set(rule: Option<&str>, ending: Ending) -> RuleSet {
    DESCRIPTION.only_rule(rule)?;
    Ok(Arc::new(Nim::new(ending)))
}

impl Playable for Nim {
    type Engine = Solver;

    fn engine(_: &Storage) -> Solver {
        Solver::new()
    }

    fn board(&self, position: &Position) -> Board {
        Board::of_heaps(position.heaps())
    }

    fn write_board(board: &EditedBoard) -> Option<String> {
        board.heap_list()
    }

    fn effects(&self, _position: &Position, mv: Move) -> MoveView {
        MoveView::taking([mv.heap() - 1], mv.amount())
    }

    fn explain(
        solver: &mut Solver,
        history: &History<Self>,
        limits: &Limits,
        _: &Solution<Move>,
    ) -> Explanation {
        let reason = solver.explain(history, limits);
        Explanation::new(&reason).with_columns(msg!("lesson-heap"), reason.table())
    }
}
