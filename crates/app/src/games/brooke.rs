use std::sync::Arc;

use kumalak_core::{Ending, History, Limits, Solution};
use kumalak_takeaway::brooke::{Brooke, Move, Position, Solver};

use super::description::RuleSet;
use super::lesson::{Scene, Topic};
use super::playable::Playable;
use super::storage::Storage;
use super::{
    Board, BoardStyle, Description, EditedBoard, Explanation, Lesson, MoveView, Reading,
    ResultTable,
};

pub static DESCRIPTION: Description = Description {
    variant: "Brooke",
    rules: &["layer", "stack", "tops"],
    ending: Some(Ending::Misere),
    presets: &["333/333/333"],
    ladder: &["121/111/000", "221/122/000", "121/212/111", "222/222/222", "333/333/333"],
    lesson: Lesson {
        rules: &[
            Topic::new("board").figure(Scene::START),
            Topic::new("move").our_reading().example(Scene::START, "a1-c1"),
            Topic::new("notation").example(Scene::START, "b2:2"),
            Topic::new("end").our_reading(),
        ],
        problems: &[
            Scene::at("300/000/001"),
            Scene::at("202/010/202"),
            Scene::at("110/220/000").in_normal_play(),
        ],
    },
    results: |_| vec![ResultTable::new("Brooke's cube", DESCRIPTION.rules, DESCRIPTION.presets)],
    ..Description::take_away("brooke", BoardStyle::Coins, rule_set)
};

fn rule_set(rule: Option<&str>, ending: Ending) -> RuleSet {
    Ok(Arc::new(Brooke::new(ending, DESCRIPTION.listed_rule(rule)?)))
}

impl Playable for Brooke {
    type Engine = Solver;

    fn engine(_: &Storage) -> Solver {
        Solver::new()
    }

    fn rule_name(&self) -> Option<String> {
        Some(self.rule().to_string())
    }

    fn readings(&self, _start: &Position) -> Vec<Reading> {
        vec![Reading::at_opening("brooke")]
    }

    fn board(&self, position: &Position) -> Board {
        Board::Stacks { heights: position.heights().concat() }
    }

    fn write_board(board: &EditedBoard) -> Option<String> {
        let EditedBoard::Stacks { heights } = board else { return None };
        let row = |row: &[u32]| row.iter().map(|&height| char::from_digit(height, 10)).collect();
        let rows: Option<Vec<String>> = heights.chunks(Board::CUBE_SIDE).map(row).collect();
        Some(rows?.join("/"))
    }

    fn effects(&self, _position: &Position, mv: Move) -> MoveView {
        let places = mv.stacks().map(|stack| stack.row() * Board::CUBE_SIDE + stack.column());
        MoveView::taking(places, mv.amount().into())
    }

    fn explain(
        solver: &mut Solver,
        history: &History<Self>,
        limits: &Limits,
        _: &Solution<Move>,
    ) -> Explanation {
        let reason = solver.explain(history, limits);
        Explanation::new(&reason).with_columns(msg!("lesson-stack"), reason.table())
    }
}
