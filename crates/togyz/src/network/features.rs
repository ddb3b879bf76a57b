//! The network's inputs: a fixed number of rows chosen by the board.

use fearless_simd::Simd;

use crate::rules::board::{Board, MAX_PITS, OTHER, OWN};
use crate::rules::pit_kinds::kinds;
use crate::rules::survey::{CAPTURE_RANKS, Survey};
use crate::rules::vector::Sower;

const PIT_ROWS: usize = {
    let (mut rows, mut pit) = (0, 0);
    while pit < MAX_PITS {
        rows += kinds(pit);
        pit += 1;
    }
    rows
};
const KAZANS: usize = 82;
const ROW_TOTALS: usize = 64;
const SPARE_MOVES: usize = 64;
const WIDEST_LEAD: i32 = 48;
const WIDEST_TEMPO: i32 = 40;
const TUZDYK_PLACES: usize = 9;

const PER_SIDE: usize = PIT_ROWS + KAZANS + ROW_TOTALS + SPARE_MOVES + CAPTURE_RANKS;

/// The rows of the first layer.
pub(crate) const INPUTS: usize = 2 * PER_SIDE
    + (2 * WIDEST_LEAD + 1) as usize
    + (2 * WIDEST_TEMPO + 1) as usize
    + TUZDYK_PLACES * TUZDYK_PLACES;
/// The rows that one board chooses.
pub(crate) const ACTIVE: usize = 2 * (MAX_PITS + 4) + 3;

/// The later layers differ by phase: these are the most stones on the board in each but the last.
const PHASE_ENDS: [u8; 7] = [12, 17, 22, 29, 39, 55, 85];
pub(crate) const PHASES: usize = PHASE_ENDS.len() + 1;

static PHASE_OF: [u8; 256] = {
    let mut phases = [0; 256];
    let (mut stones, mut phase) = (0, 0);
    while stones < 256 {
        if phase < PHASE_ENDS.len() && stones > PHASE_ENDS[phase] as usize {
            phase += 1;
        }
        phases[stones] = phase as u8;
        stones += 1;
    }
    phases
};

#[derive(Clone, Copy)]
pub(crate) struct Features {
    /// The [`ACTIVE`] rows, padded to a vector.
    pub(crate) rows: [u16; 32],
    pub(crate) phase: usize,
}

/// Lays groups of rows end to end, and picks one row from each.
struct Picker {
    rows: [u16; 32],
    picked: usize,
    group_start: usize,
}

impl Picker {
    #[inline(always)]
    fn pick(&mut self, value: usize, group_size: usize) {
        self.rows[self.picked] = (self.group_start + value.min(group_size - 1)) as u16;
        self.picked += 1;
        self.group_start += group_size;
    }

    #[inline(always)]
    fn pick_difference(&mut self, difference: i32, widest: i32) {
        self.pick((difference + widest).max(0) as usize, 2 * widest as usize + 1);
    }

    #[inline(always)]
    fn pick_side(&mut self, board: &Board, survey: &Survey, half: usize) {
        for pit in 0..MAX_PITS {
            self.pick(survey.kinds[half + pit].into(), kinds(pit));
        }
        self.pick(board.kazan(half).into(), KAZANS);
        self.pick(board.row_total(half).into(), ROW_TOTALS);
        self.pick(survey.spare_moves[half / OTHER].into(), SPARE_MOVES);
        self.pick(survey.best_capture[half / OTHER].into(), CAPTURE_RANKS);
    }
}

impl Features {
    #[inline(always)]
    pub(crate) fn active(&self) -> impl Iterator<Item = usize> {
        self.rows[..ACTIVE].iter().map(|&row| row.into())
    }

    #[inline(always)]
    pub(crate) fn of<S: Simd>(simd: S, sower: &Sower, board: &Board) -> Self {
        let survey = Survey::of(simd, sower, board);
        let mut picker = Picker { rows: [0; 32], picked: 0, group_start: 0 };
        picker.pick_side(board, &survey, OWN);
        picker.pick_side(board, &survey, OTHER);
        picker.pick_difference(board.lead(), WIDEST_LEAD);
        let [own_spare, other_spare] = survey.spare_moves.map(i32::from);
        picker.pick_difference(own_spare - other_spare, WIDEST_TEMPO);
        let place = |half| board.hole(half).unwrap_or(TUZDYK_PLACES - 1);
        picker.pick(place(OWN) * TUZDYK_PLACES + place(OTHER), TUZDYK_PLACES * TUZDYK_PLACES);
        debug_assert_eq!((picker.picked, picker.group_start), (ACTIVE, INPUTS));
        let phase = usize::from(PHASE_OF[usize::from(board.stones_in_play())]) % PHASES;
        Self { rows: picker.rows, phase }
    }
}
