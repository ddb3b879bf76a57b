//! Where does the last stone land, what does it capture, and how many spare moves are there?

use fastrand::Rng;
use kumalak_core::Game;
use kumalak_togyz::{Move, Position, Sowing, Togyz};

use super::{Question, Task, TaskId, pick};
use crate::games::{PitRef, sowing_rules};
use crate::words::{Localiser, Message, UserError};

pub(super) const THEMES: [&str; 3] = ["landing", "capture", "spare-moves"];
/// The spare moves to count, by level.
const SPARE_MOVES: [(usize, usize); 3] = [(1, 3), (4, 6), (7, 12)];
/// One position in this many is tried, so that tasks come from all through a game.
const STRIDE: u32 = 12;

type Asked = (Message, Question, Message);

pub(super) fn task(id: &TaskId, words: Localiser) -> Result<Task, UserError> {
    let rules = sowing_rules(&id.rules).expect("only sowing games offer it");
    let mut rng = Rng::with_seed(id.seed());
    // "None" must be a likely answer, but not the usual one.
    let captures = rng.u8(..4) > 0;
    let mut position = rules.start();
    let (prompt, question, answer) = loop {
        let moves: Vec<Move> = rules.legal_moves(&position).collect();
        let Some(&mv) = pick(&moves, &mut rng) else {
            position = rules.start();
            continue;
        };
        let sowing = rules.sowing(&position, mv);
        let asked = match id.theme {
            _ if rng.u32(..STRIDE) > 0 => None,
            2 => spare_moves(rules, &position, id.level),
            _ if !suits(rules, &sowing, id.level) => None,
            0 => Some(landing(&sowing)),
            _ => (captures == (sowing.captured > 0)).then(|| capture(&sowing)),
        };
        match asked {
            Some(asked) => break asked,
            None => position = rules.play(&position, mv),
        }
    };
    let game = id.rules.start(Some(&rules.format_position(&position)))?;
    let (question, answer) = (Some(question), Some(words.say(&answer)));
    Ok(Task { question, answer, ..Task::new(&game, &prompt, words) })
}

/// Up to a row's length of stones, up to a lap, and more than a lap.
fn suits(rules: Togyz, sowing: &Sowing, level: usize) -> bool {
    usize::from((sowing.lifted - 1) / rules.pits()).min(2) == level
}

fn about(sowing: &Sowing) -> Question {
    let mv = Some(sowing.from.number.to_string());
    Question { mv, pits: vec![sowing.from.into()], pit: None, number: None }
}

fn lands(sowing: &Sowing) -> Message {
    let row = if sowing.landing.side == sowing.from.side { "own" } else { "other" };
    msg!("drill-lands", count = sowing.lifted, row = row, pit = sowing.landing.number)
}

fn landing(sowing: &Sowing) -> Asked {
    let question = Question { pit: Some(sowing.landing.into()), ..about(sowing) };
    (msg!("drill-ask-landing", pit = sowing.from.number), question, lands(sowing))
}

fn capture(sowing: &Sowing) -> Asked {
    let prize = match sowing.captured {
        0 => msg!("drill-captures-nothing"),
        count if sowing.makes_tuzdyk => msg!("page-prize-tuzdyk", count = count),
        count => msg!("page-prize-capture", count = count),
    };
    let question = Question { number: Some(sowing.captured.into()), ..about(sowing) };
    let answer = msg!("drill-captures", lands = lands(sowing), prize = prize);
    (msg!("drill-ask-capture", pit = sowing.from.number), question, answer)
}

fn spare_moves(rules: Togyz, position: &Position, level: usize) -> Option<Asked> {
    let (side, (least, most)) = (position.mover(), SPARE_MOVES[level]);
    let run: Vec<u8> = rules.spare_moves(position, side).into_iter().map(Move::pit).collect();
    let pits = (1..=rules.pits()).map(|pit| PitRef { side, pit }).collect();
    let question = Question { mv: None, pits, pit: None, number: Some(run.len()) };
    let answer = msg!("drill-spare-moves", count = run.len(), pits = run);
    (least..=most).contains(&run.len()).then(|| (msg!("drill-ask-spare-moves"), question, answer))
}
