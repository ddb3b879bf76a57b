use kumalak_core::Side;
use serde::Deserialize;

/// A [`Board`](super::Board) from the position editor, which may hold anything that a user types.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum EditedBoard {
    Heaps {
        heaps: Vec<String>,
    },
    Rows {
        ring: bool,
        rows: Vec<Vec<bool>>,
    },
    Grid {
        width: usize,
        height: usize,
        cells: Vec<bool>,
    },
    Stacks {
        heights: Vec<u32>,
    },
    Pits {
        pits: [Vec<u32>; 2],
        kazans: [u32; 2],
        tuzdyks: [Option<usize>; 2],
        mover: Side,
        move_number: u32,
    },
}

impl EditedBoard {
    /// The sizes of heaps with commas between them, as several games write a position.
    pub(super) fn heap_list(&self) -> Option<String> {
        let Self::Heaps { heaps } = self else { return None };
        Some(heaps.join(","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{GAMES, Rules};
    use crate::words::UserError;

    #[test]
    fn every_board_of_a_random_game_reads_back() {
        let mut random = fastrand::Rng::with_seed(5);
        for description in GAMES {
            let rules = Rules::new(description.name, None, None).unwrap();
            for start in description.presets {
                let mut game = rules.start(Some(start)).unwrap();
                while let Some(mv) = random.choice(game.legal_moves().moves) {
                    game.play(&mv).unwrap();
                    let board = serde_json::from_value(serde_json::json!(game.board())).unwrap();
                    let text = rules.write_board(&board).unwrap();
                    assert_eq!(rules.start(Some(&text)).unwrap().position(), game.position());
                }
            }
        }
    }

    /// The board as the first game that can write it does.
    fn notation(board: &EditedBoard) -> Result<String, UserError> {
        Rules::all().map(|rules| rules.write_board(board)).reduce(Result::or).unwrap()
    }

    #[test]
    fn a_misshapen_board_is_refused() {
        let pits = |tuzdyk| EditedBoard::Pits {
            pits: [vec![9; 9], vec![9; 9]],
            kazans: [0, 0],
            tuzdyks: [Some(tuzdyk), None],
            mover: Side::White,
            move_number: 1,
        };
        let grid = |width| EditedBoard::Grid { width, height: 2, cells: vec![true; 3] };
        for board in [pits(0), pits(3), pits(10), grid(0), grid(2), grid(usize::MAX)] {
            assert_eq!(notation(&board).unwrap_err().code(), "board-misshapen");
        }
    }
}
