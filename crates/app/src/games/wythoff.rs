use std::sync::{Arc, OnceLock};

use kumalak_core::{Ending, Engine, History, Limits, Obstacle, Outcome, Solution};
use kumalak_takeaway::wythoff::{self, Move, Position, Solver, Source, Wythoff};
use serde::Serialize;

use super::description::RuleSet;
use super::lesson::{Scene, Topic};
use super::playable::Playable;
use super::storage::Storage;
use super::{
    Board, BoardStyle, Description, EditedBoard, Explanation, Figure, Lesson, MoveView, ResultTable,
};

const MAP_SIDE: u64 = 40;

pub static DESCRIPTION: Description = Description {
    variant: "Wythoff",
    presets: &["10,15", "7,9", "14,20"],
    ladder: &["5,7", "8,10", "11,15", "15,20", "22,27", "30,38"],
    lesson: Lesson {
        rules: &[
            Topic::new("move").example(Scene::at("7,9"), "both:3"),
            Topic::new("notation").example(Scene::at("7,9"), "2:4"),
            Topic::new("end"),
            Topic::new("secret").example(Scene::at("4,10"), "2:3"),
        ],
        problems: &[Scene::at("1,6"), Scene::at("9,12"), Scene::at("5,11")],
    },
    results: |_| vec![ResultTable::new("Wythoff's game", &[], ["10,15"])],
    ..Description::take_away("wythoff", BoardStyle::Trays, rule_set)
};

fn rule_set(rule: Option<&str>, ending: Ending) -> RuleSet {
    DESCRIPTION.only_rule(rule)?;
    Ok(Arc::new(Wythoff::new(ending)))
}

impl Playable for Wythoff {
    type Engine = Solver;

    fn engine(_: &Storage) -> Solver {
        Solver::new()
    }

    fn nim_value(
        solver: &mut Solver,
        history: &History<Self>,
        limits: &Limits,
    ) -> Result<u64, Obstacle> {
        solver.search_nim_value(history.position(), limits)
    }

    fn board(&self, position: &Position) -> Board {
        Board::of_heaps(&position.heaps())
    }

    fn write_board(board: &EditedBoard) -> Option<String> {
        board.heap_list()
    }

    fn effects(&self, _position: &Position, mv: Move) -> MoveView {
        let heaps = match mv.source() {
            Source::First => 0..1,
            Source::Second => 1..2,
            Source::Both => 0..2,
        };
        MoveView::taking(heaps, mv.amount())
    }

    fn explain(
        solver: &mut Solver,
        history: &History<Self>,
        limits: &Limits,
        _: &Solution<Move>,
    ) -> Explanation {
        let (heaps, lost) = (history.position().heaps(), lost_pairs(*history.game()));
        let reason = solver.explain(history, limits);
        let mut explanation = Explanation::new(&WithMap { reason, lost });
        let is_on_map = heaps.iter().all(|&heap| heap <= MAP_SIDE);
        explanation.figure = is_on_map.then_some(Figure::LostPairs { heaps, lost });
        explanation
    }
}

#[derive(Serialize)]
struct WithMap {
    #[serde(flatten)]
    reason: wythoff::Explanation,
    lost: &'static [[u64; 2]],
}

/// The lost positions with no heap above [`MAP_SIDE`], for the page's map.
fn lost_pairs(game: Wythoff) -> &'static [[u64; 2]] {
    static MAPS: [OnceLock<Vec<[u64; 2]>>; 2] = [const { OnceLock::new() }; 2];
    MAPS[usize::from(game.ending() == Ending::Misere)].get_or_init(|| {
        let (mut solver, limits) = (Solver::new(), Limits::new());
        let mut is_lost = |position| {
            let history = History::from_position(game, position);
            solver.solve(&history, &limits).outcome == Some(Outcome::Loss)
        };
        let pairs = (0..=MAP_SIDE).flat_map(|a| (0..=MAP_SIDE).map(move |b| [a, b]));
        pairs.filter(|&pair| Position::new(pair).is_ok_and(&mut is_lost)).collect()
    })
}
