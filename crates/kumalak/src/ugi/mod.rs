//! The Universal Game Interface: one conversation.

mod command;
mod info;
mod options;
mod worker;

use std::io;

use kumalak_app::engine::{self, Search};
use kumalak_app::words::{Localiser, UserError};
use kumalak_core::{GameResult, History, Limits, Side};
use kumalak_togyz::{BestemsheTable, Network, Togyz, TogyzEngine};

use self::command::{Command, Query};
use self::options::Options;
use self::worker::Worker;

/// A `go` full of rubbish gets no longer answer than this.
const MOST_COMPLAINTS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Continue,
    Quit,
}

/// Sends lines together, so that two threads' lines do not mix.
pub type Say = fn(&[String]) -> io::Result<()>;

pub struct Session {
    game: History<Togyz>,
    /// Whether the latest `position` was refused, so that `game` is not the referee's game.
    is_astray: bool,
    /// The rules whose networks were loaded last.
    ready_for: Option<Togyz>,
    table: BestemsheTable,
    options: Options,
    worker: Worker,
    words: Localiser,
    say: Say,
}

impl Session {
    pub fn new(
        network: Option<Network>,
        table: BestemsheTable,
        threads: usize,
        words: Localiser,
        say: Say,
    ) -> Self {
        let rules = network.as_ref().map(Network::rules).unwrap_or_default();
        let engine = network.map(TogyzEngine::with_network).unwrap_or_default();
        // `Hash` is for the search alone.
        let table = table.with_memory(u64::MAX);
        let engine = engine.with_bestemshe_table(table.clone());
        let options = Options::new(rules, threads);
        let (game, worker) = (History::new(rules), Worker::start(engine, say));
        Self { game, is_astray: false, ready_for: None, table, options, worker, words, say }
    }

    /// Whether a line is a command, whatever the game.
    #[cfg(any(test, fuzzing))]
    pub fn understands(line: &str) -> Result<(), UserError> {
        Command::parse(line).map(drop)
    }

    /// Obeys a line. A bad one is answered with `info string`, and leaves the game as it was.
    pub fn hear(&mut self, line: Result<String, UserError>) -> io::Result<Flow> {
        let verb = line.as_deref().ok().and_then(Command::verb);
        let is_go = verb == Some("go");
        // Only setting the position up puts this right again.
        self.is_astray |= verb == Some("position");
        match line.and_then(|line| self.obey(Command::parse(&line)?)) {
            Ok(Some(reply)) => (self.say)(&reply)?,
            Ok(None) => return Ok(Flow::Quit),
            Err(error) => {
                (self.say)(&[self.complaint(&error)])?;
                // A manager waits for an answer to every `go`.
                if is_go {
                    self.worker.decline();
                }
            }
        }
        Ok(Flow::Continue)
    }

    fn complaint(&self, error: &UserError) -> String {
        format!("info string {}", error.text(self.words).replace('\n', " "))
    }

    /// Lets the searches that have a limit finish, since a script may have closed the input early.
    pub fn finish(self) -> io::Result<()> {
        self.worker.finish()
    }

    /// The lines to answer with, or `None` to quit.
    fn obey(&mut self, command: Command) -> Result<Option<Vec<String>>, UserError> {
        match command {
            Command::Ugi => return Ok(Some(self.greeting())),
            Command::IsReady => {
                let rules = self.options.rules;
                if self.ready_for.replace(rules) != Some(rules) {
                    engine::load_networks(rules);
                    if rules == Togyz::Bestemshe {
                        self.table.load(&Limits::new());
                    }
                }
                return Ok(Some(vec!["readyok".into()]));
            }
            Command::Query(query) => {
                return Ok(Some(vec![format!("response {}", self.answer(query))]));
            }
            Command::SetOption { name, value } => {
                self.options.set(name, value)?;
                if self.options.rules != *self.game.game() {
                    self.begin(History::new(self.options.rules));
                }
            }
            Command::NewGame => {
                self.begin(History::new(self.options.rules));
                self.worker.forget();
            }
            Command::Position { fen, moves } => {
                self.begin(engine::set_up(self.options.rules, fen.as_deref(), &moves)?)
            }
            Command::Go(..) if self.is_astray => return Err(wrong_input!("ugi-no-position")),
            Command::Go(go, passed_over) => {
                let Options { lines, own_book, .. } = self.options;
                let search = Search::plan(&self.game, &go, self.options.limits(), lines, own_book)?;
                let faults =
                    passed_over.into_iter().chain(go.moves(&self.game).filter_map(Result::err));
                let complaints =
                    faults.take(MOST_COMPLAINTS).map(|fault| self.complaint(&fault)).collect();
                self.worker.search(search, complaints);
            }
            Command::Stop => self.worker.stop(),
            Command::Quit => {
                self.worker.stop();
                return Ok(None);
            }
        }
        Ok(Some(Vec::new()))
    }

    fn begin(&mut self, game: History<Togyz>) {
        (self.game, self.is_astray) = (game, false);
    }

    fn greeting(&self) -> Vec<String> {
        let name = format!("id name Kumalak {}", env!("CARGO_PKG_VERSION"));
        let mut lines = vec![name, "id author the Kumalak developers".into()];
        lines.extend(self.options.declarations());
        lines.push("ugiok".into());
        lines
    }

    fn answer(&self, query: Query) -> &'static str {
        let truth = |holds: bool| if holds { "true" } else { "false" };
        match (query, self.game.result()) {
            (Query::FirstPlayersTurn, _) => truth(self.game.mover() == Side::White),
            // A referee that knows no rules would otherwise ask for moves for ever.
            (Query::GameOver, _) if self.is_astray => "true",
            (Query::Result, _) if self.is_astray => "none",
            (Query::GameOver, result) => truth(result != GameResult::Unfinished),
            (Query::Result, GameResult::WhiteWins) => "p1win",
            (Query::Result, GameResult::BlackWins) => "p2win",
            (Query::Result, GameResult::Draw) => "draw",
            (Query::Result, GameResult::Unfinished) => "none",
        }
    }
}
