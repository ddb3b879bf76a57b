use std::sync::Arc;

use kumalak_core::{Ending, History, Limits, Obstacle, Solution};
use kumalak_takeaway::tactix::{self, Cell, Move, Piece, Position, Rule, Solver, TacTix};

use super::answers::spell;
use super::description::RuleSet;
use super::explanation::MirrorGuide;
use super::lesson::{Scene, Topic};
use super::nim_sum::{self, Term};
use super::playable::Playable;
use super::storage::Storage;
use super::{
    Board, BoardStyle, Description, EditedBoard, Explanation, Lesson, MoveView, Reading,
    ResultTable, Step, TABLES_FOLDER,
};

/// Every board of up to this many counters is searched whole for the results, in 8 GiB.
const SEARCHED: usize = 36;
/// Larger boards get only what a shortcut proves, or a move to a position that fits this memory.
/// It must allow the tables for 7x7 to be built.
const SHORTCUT_MEMORY: u64 = 640 << 20;

pub static DESCRIPTION: Description = Description {
    variant: "TacTix",
    aliases: &["bulo"],
    rules: &["standard", "outer"],
    ending: Some(Ending::Misere),
    presets: &["4x4", "5x5", "6x6", "7x7", "triangle:5"],
    ladder: &["3x2", "3x3", "4x3", "4x4", "5x4", "5x5"],
    lesson: Lesson {
        rules: &[
            Topic::new("move").our_reading().example(Scene::START, "b2-d2"),
            Topic::new("notation").example(Scene::START, "c1-c3"),
            Topic::new("end"),
            Topic::new("shapes").our_reading().figure(Scene::at("triangle:5")),
            Topic::new("secret").example(Scene::at("5x5").in_normal_play(), "c3"),
        ],
        problems: &[
            Scene::at("oooo/o..o/..oo").in_normal_play(),
            Scene::at("o.o/.../ooo/.o."),
            Scene::at("triangle:4"),
        ],
    },
    results,
    ..Description::take_away("tactix", BoardStyle::Discs, rule_set)
};

fn rule_set(rule: Option<&str>, ending: Ending) -> RuleSet {
    Ok(Arc::new(TacTix::new(ending, DESCRIPTION.listed_rule(rule)?)))
}

fn results(most: usize) -> Vec<ResultTable> {
    let rectangles = |height: usize, least: usize, most: usize| {
        let widths = height..=tactix::MAX_SIDE;
        let fitting = widths.filter(move |width| (least..=most).contains(&(width * height)));
        fitting.map(move |width| format!("{width}x{height}"))
    };
    let (rules, searched) = (DESCRIPTION.rules, most.min(SEARCHED));
    let sides = (1..).take_while(|side| side * (side + 1) / 2 <= searched);
    let larger = (3..=7).rev().flat_map(|height| rectangles(height, SEARCHED + 1, most));
    let mut tables = vec![
        ResultTable::new("TacTix triangles", rules, sides.map(|side| format!("triangle:{side}"))),
        ResultTable {
            memory: Some(SHORTCUT_MEMORY),
            ..ResultTable::new("TacTix past 36 counters", rules, larger)
        },
    ];
    for height in (1..=6).rev() {
        // In one or two rows, every counter is an outer one.
        let (remark, rules) =
            if height <= 2 { (", under either rule", &[][..]) } else { ("", rules) };
        let title = format!("TacTix rectangles of height {height}{remark}");
        tables.push(ResultTable::new(&title, rules, rectangles(height, 1, searched)));
    }
    tables
}

impl Playable for TacTix {
    type Engine = Solver;

    fn engine(storage: &Storage) -> Solver {
        let solver = Solver::new().with_kept_tables(storage.shelf.get());
        match &storage.data_folder {
            Some(home) => solver.with_table_folder(home.join(TABLES_FOLDER)),
            None => solver,
        }
    }

    fn rule_name(&self) -> Option<String> {
        Some(self.rule().to_string())
    }

    fn readings(&self, start: &Position) -> Vec<Reading> {
        let fits = |cell: Cell| start.has_counter(cell) == (cell.column() <= cell.row());
        let is_triangle = start.width() > 1
            && start.height() > 2
            && start.cells().filter(|cell| cell.row() < 2).all(fits);
        let names =
            [is_triangle.then_some("triangle"), (self.rule() == Rule::Outer).then_some("outer")];
        names.into_iter().flatten().map(Reading::at_opening).collect()
    }

    fn nim_value(
        solver: &mut Solver,
        history: &History<Self>,
        limits: &Limits,
    ) -> Result<u64, Obstacle> {
        solver.search_nim_value(history.game().rule(), history.position(), limits)
    }

    fn board(&self, position: &Position) -> Board {
        let (width, height) = (position.width(), position.height());
        let cells = position.cells().map(|cell| position.has_counter(cell)).collect();
        Board::Grid { width, height, cells }
    }

    fn write_board(board: &EditedBoard) -> Option<String> {
        let EditedBoard::Grid { width, height, cells } = board else { return None };
        let is_whole = *width > 0 && width.checked_mul(*height) == Some(cells.len());
        let row = |row: &[bool]| row.iter().map(|&full| if full { 'o' } else { '.' }).collect();
        is_whole.then(|| cells.chunks(*width).map(row).collect::<Vec<String>>().join("/"))
    }

    fn effects(&self, position: &Position, mv: Move) -> MoveView {
        MoveView::taking(mv.cells().map(|cell| place(position, cell)), 1)
    }

    fn explain(
        solver: &mut Solver,
        history: &History<Self>,
        limits: &Limits,
        solution: &Solution<Move>,
    ) -> Explanation {
        // A search that has just failed is not worth repeating.
        let typed = match solution.outcome.map(|_| solver.explain(history, limits)) {
            // The proof stands, though the limits did not allow it to be found a second time.
            Some(tactix::Explanation::Unknown) => tactix::Explanation::Search,
            reason => reason.unwrap_or(tactix::Explanation::Unknown),
        };
        let mut explanation = Explanation::new(&typed);
        match &typed {
            tactix::Explanation::Mirror { opening, mirror, centre_x, centre_y, .. } => {
                let [x, y] = [centre_x, centre_y].map(|&half_cells| half_cells as f64 / 2.0);
                explanation.guides.mirror = Some(MirrorGuide { axis: *mirror, x, y });
                let copying = msg!("lesson-mirror", mirror = mirror);
                explanation.recommended = opening.map(|mv| spell(history, mv));
                explanation.steps = vec![Step::Say(match &explanation.recommended {
                    Some(mv) => msg!("lesson-mirror-won", mv = mv, copying = copying),
                    None => msg!("lesson-mirror-lost", copying = copying),
                })];
            }
            tactix::Explanation::Pieces { pieces, .. } => {
                let terms: Vec<Term> = pieces.iter().map(term).collect();
                explanation.steps.push(Step::Table(nim_sum::table(msg!("lesson-piece"), &terms)));
            }
            _ => {}
        }
        explanation
    }
}

fn place(position: &Position, cell: Cell) -> usize {
    cell.row() * position.width() + cell.column()
}

fn term(piece: &Piece) -> Term {
    let label = piece.cells.first().map(Cell::to_string).unwrap_or_default();
    Term { label, size: piece.cells.len() as u64, value: piece.nim_value }
}
