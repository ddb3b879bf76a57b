//! Who plays in a match, and at what pace.

use std::time::Duration;

use kumalak_core::{Choice, Engine, GameClock, History, Level, Limits};

use super::error::LabError;
use super::ugi_client::UgiClient;
use crate::search::tuning::Tuning;
use crate::{BestemsheTable, Move, Network, Togyz, TogyzEngine};

/// One side of a match. This engine plays without its book.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Contestant {
    /// This engine with its own networks, at a level.
    Level(Level),
    /// This engine at full strength with another network.
    Network(Network),
    /// A program that speaks UGI, then its arguments.
    Command(Vec<String>),
    /// This engine at full strength with other numbers in its search.
    Tuned(Tuning),
    /// This engine at full strength with as much of Bestemshe's table as has been built.
    WithTable(BestemsheTable),
}

/// How long a side may think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Control {
    /// A time for each move.
    MoveTime(Duration),
    /// A number of nodes for each move, which a busy machine cannot skew.
    Nodes(u64),
    /// A time for the game, and more after each move.
    Clock {
        /// The time at the start.
        base: Duration,
        /// What each move adds.
        increment: Duration,
    },
}

/// What a player is told when it is to move.
#[derive(Clone, Copy)]
pub(super) struct MoveRequest<'a> {
    pub(super) game: &'a History<Togyz>,
    pub(super) control: Control,
    /// White's and Black's time left, under [`Control::Clock`].
    pub(super) clocks: [Duration; 2],
    /// After this the game is lost on time anyway.
    pub(super) patience: Duration,
    pub(super) seed: u64,
}

/// A contestant that is ready to play.
#[allow(clippy::large_enum_variant, reason = "a game has two")]
pub(super) enum Player {
    Own(TogyzEngine, Level),
    Program(UgiClient),
}

impl Player {
    pub(super) fn start(contestant: &Contestant, rules: Togyz) -> Result<Self, LabError> {
        Ok(match contestant {
            Contestant::Level(level) => Self::Own(TogyzEngine::new(), *level),
            Contestant::Network(network) => {
                Self::Own(TogyzEngine::with_network(network.clone()), Level::FULL)
            }
            Contestant::WithTable(table) => {
                table.load(&Limits::new());
                Self::Own(TogyzEngine::new().with_bestemshe_table(table.clone()), Level::FULL)
            }
            Contestant::Tuned(tuning) => Self::tuned(*tuning),
            Contestant::Command(words) => Self::Program(UgiClient::start(words, rules)?),
        })
    }

    pub(super) fn tuned(tuning: Tuning) -> Self {
        let mut engine = TogyzEngine::new();
        engine.tuning = tuning;
        Self::Own(engine, Level::FULL)
    }

    pub(super) fn new_game(&mut self) -> Result<(), LabError> {
        match self {
            Self::Own(engine, _) => engine.reset(),
            Self::Program(client) => client.new_game()?,
        }
        Ok(())
    }

    /// The player's move, or `None` if it gave no legal one.
    pub(super) fn answer(&mut self, request: MoveRequest) -> Option<Choice<Move>> {
        let (engine, level) = match self {
            Self::Own(engine, level) => (engine, *level),
            Self::Program(client) => return client.answer(request).map(|mv| Choice::new(mv, None)),
        };
        let limits = match request.control {
            Control::MoveTime(time) => Limits::new().with_time(time),
            Control::Nodes(nodes) => Limits::new().with_nodes(nodes),
            Control::Clock { increment, .. } => {
                let left = request.clocks[request.game.mover().index()];
                Limits::new().with_time(GameClock::new(left, increment).time_for_move())
            }
        };
        if level < Level::FULL {
            return engine.choose(request.game, &limits, level, request.seed);
        }
        let analysis = engine.think(request.game, &limits, &mut |_| ());
        analysis.lines.first().map(|line| Choice::new(line.mv, Some(line.score)))
    }
}
