//! A match over pairs of games.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use kumalak_core::{Game, History, Outcome, Side, StopSignal};

use super::contestant::{Contestant, Control, Player};
use super::error::LabError;
use super::referee::{Referee, Scoresheet, Termination};
use super::stream;
use super::tally::{Sprt, Tally, Verdict};
use crate::Togyz;
use crate::record::Record;

/// Two contestants play each opening once from each side.
///
/// ```
/// use kumalak_core::{Level, StopSignal};
/// use kumalak_togyz::lab::{Contestant, Control, Match};
///
/// let levels = [Level::FULL, Level::WEAKEST].map(Contestant::Level);
/// let tally = Match::new(levels, Control::Nodes(500), 2).run(&StopSignal::new(), &mut |_| ())?;
/// assert_eq!(tally.wins, 4);
/// # Ok::<(), kumalak_togyz::lab::LabError>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Match {
    /// The result is told from the first one's side.
    pub contestants: [Contestant; 2],
    /// The rules played.
    pub rules: Togyz,
    /// How long a side may think.
    pub control: Control,
    /// The openings; each makes two games.
    pub pairs: u64,
    /// Unfinished games from the start under [`rules`](Self::rules), taken in a shuffled order,
    /// and again if there are too few. Without any, each opening is random.
    pub openings: Vec<History<Togyz>>,
    /// Whether a game ends once both players have scored it as 95% won for four plies. Other
    /// programs give no scores, so their games are played out.
    pub adjudicate: bool,
    /// The plies of a random opening.
    pub opening_plies: u32,
    /// How far a clock may be overdrawn before the game is lost.
    pub margin: Duration,
    /// How many games run at once.
    pub concurrency: usize,
    /// A test that ends the match as soon as it has a verdict.
    pub sprt: Option<Sprt>,
    /// Decides the openings.
    pub seed: u64,
}

impl Match {
    /// A match of standard Togyzkumalak from four random plies, one game at a time.
    pub fn new(contestants: [Contestant; 2], control: Control, pairs: u64) -> Self {
        Self {
            contestants,
            rules: Togyz::Standard,
            control,
            pairs,
            openings: Vec::new(),
            adjudicate: false,
            opening_plies: 4,
            margin: Duration::from_millis(100),
            concurrency: 1,
            sprt: None,
            seed: 0,
        }
    }

    /// Plays the match, and tells `on_pair` the score after each pair. If `stop` is given, the
    /// pairs finished by then are the result.
    pub fn run(
        &self,
        stop: &StopSignal,
        on_pair: &mut dyn FnMut(&Tally),
    ) -> Result<Tally, LabError> {
        self.run_with_records(stop, &mut |tally, _| on_pair(tally))
    }

    /// Like [`run`](Self::run), and also gives each pair's games. The first contestant has White
    /// in the first.
    pub fn run_with_records(
        &self,
        stop: &StopSignal,
        on_pair: &mut dyn FnMut(&Tally, [Record<Togyz>; 2]),
    ) -> Result<Tally, LabError> {
        let next_pair = AtomicU64::new(0);
        let (sender, finished) = mpsc::channel();
        thread::scope(|scope| {
            for sender in vec![sender; self.concurrency.max(1)] {
                let next_pair = &next_pair;
                scope.spawn(move || {
                    // A send fails only once the match is over, which ends this worker too.
                    let report = |sheets| sender.send(Ok(sheets)).is_ok();
                    if let Err(error) = self.play_pairs(next_pair, stop, report) {
                        let _ = sender.send(Err(error));
                    }
                });
            }
            let mut tally = Tally::default();
            for sheets in finished {
                let sheets = sheets?;
                record(&mut tally, &sheets);
                on_pair(&tally, sheets.map(Scoresheet::into_record));
                if self.sprt.is_some_and(|test| test.verdict(&tally) != Verdict::Undecided) {
                    break;
                }
            }
            Ok(tally)
        })
    }

    fn play_pairs(
        &self,
        next_pair: &AtomicU64,
        stop: &StopSignal,
        report: impl Fn([Scoresheet; 2]) -> bool,
    ) -> Result<(), LabError> {
        let [first, second] = &self.contestants;
        let mut players = [Player::start(first, self.rules)?, Player::start(second, self.rules)?];
        let referee = Referee {
            control: self.control,
            margin: self.margin,
            adjudicates: self.adjudicate,
            stop,
        };
        let claim = || Some(next_pair.fetch_add(1, Relaxed)).filter(|&pair| pair < self.pairs);
        while let Some(pair) = claim() {
            let mut play = |side: Side| {
                players.iter_mut().try_for_each(Player::new_game)?;
                let seed = stream(self.seed, !pair).u64(..);
                Ok(referee.play(&mut players, self.opening(pair), side, seed))
            };
            let Some(one) = play(Side::White)? else { break };
            // Ctrl-C reaches the engines too, and their silence is then no forfeit.
            let Some(other) = play(Side::Black)?.filter(|_| !stop.is_stopped()) else { break };
            if !report([one, other]) {
                break;
            }
        }
        Ok(())
    }

    fn opening(&self, pair: u64) -> History<Togyz> {
        if !self.openings.is_empty() {
            let mut order: Vec<_> = self.openings.iter().collect();
            stream(self.seed, 0).shuffle(&mut order);
            return order[(pair % order.len() as u64) as usize].clone();
        }
        let mut rng = stream(self.seed, pair);
        let mut game = History::new(self.rules);
        for _ in 0..self.opening_plies {
            let moves: Vec<_> = self.rules.legal_moves(game.position()).collect();
            game.play(moves[rng.usize(..moves.len())]).expect("the move was generated");
            if game.outcome().is_some() {
                game.undo();
                break;
            }
        }
        game
    }
}

fn record(tally: &mut Tally, sheets: &[Scoresheet; 2]) {
    tally.add_pair(sheets.each_ref().map(|sheet| sheet.outcome));
    for sheet in sheets {
        let loser = usize::from(sheet.outcome == Outcome::Win);
        tally.time_losses[loser] += u64::from(sheet.termination == Some(Termination::Time));
        tally.illegal_moves[loser] +=
            u64::from(sheet.termination == Some(Termination::IllegalMove));
        for seat in 0..2 {
            tally.moves[seat] += sheet.moves[seat];
            tally.thinking[seat] += sheet.thinking[seat];
        }
    }
}
