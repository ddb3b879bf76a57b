//! The winning moves of every 6x6 position with at most five gaps. Any other has at most 30
//! counters, and is searched.

use std::borrow::Cow;
use std::sync::OnceLock;

use kumalak_core::{Ending, Obstacle, shipped_file};

use super::{Table, file};
use crate::tactix::budget::Budget;
use crate::tactix::grid::{Grid, bits};
use crate::tactix::plan::Method;
use crate::tactix::proof::Proof;
use crate::tactix::shape::{Frame, Symmetry};
use crate::tactix::{Cell, Move, Rule, TacTix};

const SIDE: usize = 6;
const CELLS: usize = SIDE * SIDE;
const MOST_GAPS: usize = 5;
const BOARD: Frame = Frame { left: 0, top: 0, width: SIDE, height: SIDE };

/// Ends a position's list of moves, whose numbers are all lower.
const END: u8 = u8::MAX;
/// A check searches one position in this many of those with five gaps.
const SAMPLED_EVERY: usize = 12_000;

/// A set of gaps: bit `6 × row + column`.
type Gaps = u64;

pub(in crate::tactix) struct Six {
    /// The runs of the full board, which number the moves.
    runs: Vec<Move>,
    /// The numbers of the winning moves, for each of [`listed_gaps`].
    lists: Vec<&'static [u8]>,
}

impl Six {
    /// The winning moves of `grid`, if the table has it.
    pub fn winning_moves(game: TacTix, grid: &Grid) -> Option<Vec<Move>> {
        if !(CELLS - MOST_GAPS..=CELLS).contains(&grid.count()) {
            return None;
        }
        let frame = Some(Frame::around(grid)).filter(|f| f.width == SIDE && f.height == SIDE)?;
        let table = Self::shipped(game)?;
        let cells = |symmetry| grid.cells().map(move |cell| frame.to_corner(symmetry, cell));
        let gaps = |symmetry| cells(symmetry).fold((1 << CELLS) - 1, |gaps, cell| gaps ^ bit(cell));
        let (least, symmetry) =
            Symmetry::all().map(|s| (gaps(s), s)).min_by_key(|&(gaps, _)| gaps)?;

        let back = |turned| grid.cells().find(|&cell| frame.to_corner(symmetry, cell) == turned);
        let list = table.lists[listed_gaps().binary_search(&least).ok()?];
        let runs = list.iter().map(|&number| table.runs[usize::from(number)]);
        runs.map(|run| Some(Move::between(back(run.first())?, back(run.last())?))).collect()
    }

    pub(super) fn shipped_file(game: TacTix) -> &'static [u8] {
        static FILES: [[OnceLock<Cow<[u8]>>; 2]; 2] = [const { [const { OnceLock::new() }; 2] }; 2];
        let load = || match (game.ending(), game.rule()) {
            (Ending::Misere, Rule::Standard) => {
                shipped_file!("", "tactix-6x6-misere-standard.table")
            }
            (Ending::Normal, Rule::Standard) => {
                shipped_file!("", "tactix-6x6-normal-standard.table")
            }
            (Ending::Misere, Rule::Outer) => shipped_file!("", "tactix-6x6-misere-outer.table"),
            (Ending::Normal, Rule::Outer) => shipped_file!("", "tactix-6x6-normal-outer.table"),
        };
        FILES[game.ending() as usize][game.rule() as usize].get_or_init(load)
    }

    /// The table inside the program, unless it is damaged.
    pub(super) fn shipped(game: TacTix) -> Option<&'static Self> {
        static READ: [[OnceLock<Option<Six>>; 2]; 2] =
            [const { [const { OnceLock::new() }; 2] }; 2];
        let read = || {
            let contents = file::unseal(Table::six(game).name(), Self::shipped_file(game))?;
            let lists: Vec<_> = contents.strip_suffix(&[END])?.split(|&byte| byte == END).collect();
            let runs: Vec<_> = full_board().runs().collect();
            let is_sound =
                contents.iter().all(|&byte| byte == END || usize::from(byte) < runs.len());
            (is_sound && lists.len() == listed_gaps().len()).then_some(Self { runs, lists })
        };
        READ[game.ending() as usize][game.rule() as usize].get_or_init(read).as_ref()
    }

    /// Searches all 2³⁶ positions, and gives the table's file.
    pub(super) fn compute(game: TacTix, budget: &Budget) -> Result<Vec<u8>, Obstacle> {
        let proof = Proof::new(game, full_board(), &Method::Sweep, budget)?;
        let (runs, mut contents): (Vec<_>, _) = (full_board().runs().collect(), Vec::new());
        for grid in listed_gaps().iter().copied().map(with_gaps) {
            let wins = |run| grid.is_legal(run, game.rule()) && !proof.is_won(&grid.after(run));
            contents.extend((0..END).zip(&runs).filter(|&(_, &run)| wins(run)).map(|(n, _)| n));
            contents.push(END);
        }
        Ok(file::seal(Table::six(game).name(), &[&contents]))
    }

    /// Checks every move that leads from one listed position to another against the second's own
    /// entry, and a sample of the other moves against a new search.
    pub(super) fn agrees_with_search(game: TacTix, budget: &Budget) -> Result<bool, Obstacle> {
        let mut with_most_gaps = 0;
        for grid in listed_gaps().iter().copied().map(with_gaps) {
            budget.afford(0)?;
            let is_last = grid.count() == CELLS - MOST_GAPS;
            with_most_gaps += usize::from(is_last);
            let is_sampled = is_last && with_most_gaps % SAMPLED_EVERY == SAMPLED_EVERY / 2;
            let proof =
                is_sampled.then(|| Proof::new(game, grid, &Method::Sweep, budget)).transpose()?;
            let Some(listed) = Self::winning_moves(game, &grid) else { return Ok(false) };
            let is_lost = |next: Grid| match &proof {
                Some(proof) => Some(!proof.is_won(&next)),
                None => Self::winning_moves(game, &next).map(|moves| moves.is_empty()),
            };
            let agrees =
                |mv| is_lost(grid.after(mv)).is_none_or(|lost| lost == listed.contains(&mv));
            if !listed.iter().all(|&mv| grid.is_legal(mv, game.rule()))
                || !grid.moves(game.rule()).all(agrees)
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

fn full_board() -> Grid {
    Grid::rectangle(SIDE, SIDE)
}

fn bit(cell: Cell) -> Gaps {
    1 << (cell.row() * SIDE + cell.column())
}

fn with_gaps(gaps: Gaps) -> Grid {
    full_board().cells().filter(|&cell| gaps & bit(cell) == 0).collect()
}

/// The sets of up to five gaps that are the least of their eight images, in rising order.
fn listed_gaps() -> &'static [Gaps] {
    static LISTED: OnceLock<Vec<Gaps>> = OnceLock::new();
    LISTED.get_or_init(|| {
        let images = |s| full_board().cells().map(|cell| bit(BOARD.image(s, cell))).collect();
        let images: Vec<Vec<Gaps>> = Symmetry::all().skip(1).map(images).collect();
        let is_least = |&gaps: &Gaps| {
            images.iter().all(|image| bits(gaps).map(|cell| image[cell]).sum::<Gaps>() >= gaps)
        };
        // Adding the lowest bit skips the numbers that have too many.
        let next = |&gaps: &Gaps| {
            let is_full = gaps.count_ones() as usize == MOST_GAPS;
            Some(gaps + if is_full { 1 << gaps.trailing_zeros() } else { 1 })
        };
        let sets = std::iter::successors(Some(0), next).take_while(|&gaps| gaps < 1 << CELLS);
        sets.filter(is_least).collect()
    })
}
