use kumalak_core::{Engine, Game, History, Limits, Line, Score};

use super::search::{self, Stopped};
use super::weighing::PlayedMove;
use super::{ENGINE, Review, ReviewedMove, Verdict, summary};
use crate::book::VARIETY;

// Shares of a move's limit. With one or two first looks a move, and up to three second looks at
// about one move in five, they add up to the limit.
const FIRST_LOOK: f64 = 0.3;
const SECOND_LOOK: f64 = 0.9;

/// The plies by which a second look goes past a limit on depth.
const SECOND_LOOK_PLIES: u32 = 2;

/// Judges every move of `game`, telling `on_progress` how many are done and how many there are.
///
/// `limits` is what one move may cost on average, and must bound the search: a clear move takes
/// less, and a suspected mistake about three times as much.
pub fn review<G: Game>(
    engine: &mut impl Engine<G>,
    game: &History<G>,
    limits: &Limits,
    on_progress: &mut dyn FnMut(usize, usize),
) -> Result<Review, Stopped> {
    let first_look = search::scaled(limits, FIRST_LOOK, 0);
    let second_look = search::scaled(limits, SECOND_LOOK, SECOND_LOOK_PLIES);
    let total = game.moves().len();
    let mut history = search::rewound(game);
    let mut side = history.mover();
    let mut next_choice = None;
    let mut moves = Vec::with_capacity(total);
    for (ply, &mv) in (1..).zip(game.moves()) {
        let played = PlayedMove { mv, plays_on: ply < total };
        let choice = match next_choice {
            Some(choice) => choice,
            None => search::best_line(engine, &history, &first_look)?,
        };
        let mut weighing = played.weigh(engine, &mut history, &choice, &first_look)?;
        if weighing.is_in_doubt(&choice) {
            let choice = search::best_line(engine, &history, &second_look)?;
            weighing = played.weigh(engine, &mut history, &choice, &second_look)?;
        }
        let mut judged = weighing.conclude(engine, &history, (ply, side), limits)?;
        // Theory that the engine plays itself is no fault.
        if judged.score_lost < VARIETY && !engine.book_lines(&history, &first_look).is_empty() {
            judged.verdict = judged.verdict.min(Verdict::Good);
        }
        moves.push(judged);
        search::advance(&mut history, mv);
        (next_choice, side) = (weighing.reply, !side);
        on_progress(ply, total);
    }
    Ok(Review {
        engine: ENGINE.to_owned(),
        accuracy: summary::accuracy(&moves),
        turning_point: summary::turning_point(&moves),
        proven_from: summary::proven_from(&moves),
        moves,
    })
}

/// Judges `mv` as the next move of `game`, against `rival` or else the engine's own choice.
///
/// `limits` is for each of up to three searches.
///
/// # Panics
///
/// If either move is illegal.
///
/// ```
/// use kumalak_core::{Game, History, Limits};
/// use kumalak_togyz::review::{Verdict, compare};
/// use kumalak_togyz::{Move, Togyz, TogyzEngine};
///
/// let start = Togyz::Standard.parse_position("1S,7,1S/1S,7,1S 80 78 S 50")?;
/// let (game, pit_1) = (History::from_position(Togyz::Standard, start), Move::from_pit(1).unwrap());
/// let limits = Limits::new().with_nodes(10_000);
/// let judged = compare(&mut TogyzEngine::new(), &game, pit_1, None, &limits)?;
/// assert_eq!((judged.verdict, judged.best_move.as_str()), (Verdict::Blunder, "91(82)"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn compare<G: Game>(
    engine: &mut impl Engine<G>,
    game: &History<G>,
    mv: G::Move,
    rival: Option<G::Move>,
    limits: &Limits,
) -> Result<ReviewedMove, Stopped> {
    let choice = match rival {
        // Without a proof, its score is searched anew.
        Some(rival) => Line::new(rival, [], Score::Estimate(0.5)),
        None => search::best_line(engine, game, limits)?,
    };
    let played = PlayedMove { mv, plays_on: false };
    let mut weighing = played.weigh(engine, &mut game.clone(), &choice, limits)?;
    weighing.conclude(engine, game, (game.moves().len() + 1, game.mover()), limits)
}
