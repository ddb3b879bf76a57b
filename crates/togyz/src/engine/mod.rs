//! The engine as its callers see it: search, prover and levels behind one interface.

mod analysis;
mod exact;
mod levels;
mod query;
mod ranking;
mod solution;
mod tables;

use std::fmt;
use std::time::Duration;

use kumalak_core::{
    Analysis, Choice, Engine, GameClock, History, Level, Limits, Line, Solution, Timer,
};

pub(crate) use self::exact::prove_start;
use self::query::Purpose;
pub use self::query::Query;
use self::tables::{TableShares, Tables};
use crate::bestemshe::{BestemsheTable, Layers};
use crate::prover::{Exact, Resources};
use crate::rules::board::Board;
use crate::search::tuning::Tuning;
use crate::{Book, BookMove, Move, Network, Togyz};

/// The time for a move at full strength, when the caller sets no limit at all.
const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(1);
/// Clearing the table for a long proof takes longer than most proofs do, so a short one is tried
/// first. Both are in nodes.
const LONG_PROOF: u64 = 8_000_000;
const SHORT_PROOF: u64 = 100_000;
/// With this many plies of book behind it, a score rests on more than any one search.
const WELL_BACKED_PLIES: usize = 6;
/// Beside Bestemshe's table, a search has no use for more.
const MEMORY_BESIDE_TABLE: u64 = 128 << 20;

/// Plays, analyses and solves Togyzkumalak and Bestemshe.
///
/// ```
/// use kumalak_core::{Engine, Game, History, Limits, Outcome};
/// use kumalak_togyz::{Togyz, TogyzEngine};
///
/// let rules = Togyz::Standard;
/// let ending = rules.parse_position("3,t,3S,4/1S,2S,2S,t,4,7S 68 79 S 71")?;
/// let solution = TogyzEngine::new().solve(&History::from_position(rules, ending), &Limits::new());
/// assert_eq!(solution.outcome, Some(Outcome::Win));
/// assert_eq!(solution.best_moves.iter().map(|mv| mv.pit()).collect::<Vec<_>>(), [2, 3]);
/// # Ok::<(), kumalak_togyz::Error>(())
/// ```
#[derive(Default)]
pub struct TogyzEngine {
    custom: Option<Network>,
    /// The rules that the tables were filled under.
    rules: Togyz,
    tables: Option<Tables>,
    table: Option<BestemsheTable>,
    pub(crate) tuning: Tuning,
}

impl TogyzEngine {
    /// An engine with the networks that ship. It takes memory only when it searches.
    pub fn new() -> Self {
        Self::default()
    }

    /// An engine that uses `network` for the rules that it was trained for.
    pub fn with_network(network: Network) -> Self {
        Self { custom: Some(network), ..Self::default() }
    }

    /// Forgets all earlier searches, and frees their memory.
    pub fn reset(&mut self) {
        self.tables = None;
    }

    /// How long to think about one move, with `left` on the clock and `increment` to come.
    #[deprecated(note = "use `kumalak_core::GameClock::time_for_move`")]
    pub fn time_for_move(left: Duration, increment: Duration) -> Duration {
        GameClock::new(left, increment).time_for_move()
    }

    /// The vector instructions that the engine uses on this processor.
    pub fn instruction_set() -> &'static str {
        use fearless_simd::Level;
        match Level::new() {
            #[cfg(target_arch = "x86_64")]
            Level::Avx512(_) => "AVX-512",
            #[cfg(target_arch = "x86_64")]
            Level::Avx2(_) => "AVX2",
            #[cfg(target_arch = "x86_64")]
            Level::Sse4_2(_) | Level::Sse2(_) => "SSE",
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => "NEON",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Level::WasmSimd128(_) => "SIMD128",
            _ => "none",
        }
    }

    fn task<'a>(
        &'a mut self,
        history: &'a History<Togyz>,
        limits: &'a Limits,
        shares: TableShares,
    ) -> Task<'a> {
        let table = self.loaded_table(history, limits);
        let (timer, rules) = (limits.start(), *history.game());
        if std::mem::replace(&mut self.rules, rules) != rules {
            self.reset();
        }
        let custom = self.custom.clone().filter(|network| network.rules() == rules);
        let table = table.and(self.table.as_ref());
        let tables = match table {
            Some(table) => {
                let memory = table.leaves(limits).unwrap_or(u64::MAX).min(MEMORY_BESIDE_TABLE);
                Tables::fit(
                    &mut self.tables,
                    &limits.clone().with_memory(memory),
                    TableShares::EXACT,
                )
            }
            None => Tables::fit(&mut self.tables, limits, shares),
        };
        Task {
            history,
            boards: history.positions().iter().map(|position| position.board).collect(),
            limits,
            timer,
            network: custom.unwrap_or_else(|| Network::built_in(rules)),
            tables,
            layers: table.map(BestemsheTable::layers),
            tuning: self.tuning,
        }
    }
}

impl Engine<Togyz> for TogyzEngine {
    fn solve(&mut self, history: &History<Togyz>, limits: &Limits) -> Solution<Move> {
        self.solve_with_table(history, limits, false)
    }

    fn analyse(
        &mut self,
        history: &History<Togyz>,
        limits: &Limits,
        lines: usize,
        on_update: &mut dyn FnMut(&Analysis<Move>),
    ) -> Analysis<Move> {
        self.search(history, limits, &Query::to_study(lines), on_update)
    }

    fn choose(
        &mut self,
        history: &History<Togyz>,
        limits: &Limits,
        level: Level,
        seed: u64,
    ) -> Option<Choice<Move>> {
        if history.outcome().is_some() {
            None
        } else if level < Level::FULL {
            levels::choose(self, history, limits, level, seed)
        } else {
            let unlimited = (limits.time(), limits.depth(), limits.nodes()) == (None, None, None);
            let limits =
                if unlimited { &limits.clone().with_time(DEFAULT_MOVE_TIME) } else { limits };
            let line = match self
                .book_for(history, limits)
                .and_then(|book| book.pick(history.position(), seed))
            {
                Some(known) => known.into_line(),
                None => self.think(history, limits, &mut |_| ()).lines.into_iter().next()?,
            };
            Some(Choice::new(line.mv, Some(line.score)))
        }
    }

    fn book_lines(&self, history: &History<Togyz>, limits: &Limits) -> Vec<Line<Move>> {
        let moves = self.book_for(history, limits).map(|book| book.moves(history.position()));
        moves.into_iter().flatten().map(BookMove::into_line).collect()
    }
}

impl TogyzEngine {
    /// Searches for a move to play at full strength. Unlike [`Engine::analyse`] it gives one line,
    /// answers a forced move at once, and never wins by way of a position that has stood before.
    pub fn think(
        &mut self,
        history: &History<Togyz>,
        limits: &Limits,
        on_update: &mut dyn FnMut(&Analysis<Move>),
    ) -> Analysis<Move> {
        self.search(history, limits, &Query::to_play(), on_update)
    }

    /// Answers `query`, and tells `on_update` whenever the ranking is renewed. It uses no book.
    pub fn search(
        &mut self,
        history: &History<Togyz>,
        limits: &Limits,
        query: &Query,
        on_update: &mut dyn FnMut(&Analysis<Move>),
    ) -> Analysis<Move> {
        if history.outcome().is_some() {
            return Analysis::new(0, 0, Duration::ZERO, Vec::new());
        }
        match self.loaded_table(history, limits).filter(|_| query.purpose == Purpose::Play) {
            Some(table) => self.play_exactly(&table, history, limits, query, on_update),
            None => self.task(history, limits, TableShares::SEARCH).analyse(query, on_update),
        }
    }

    /// The stones that the mover still wins less the opponent's, if both play on past a won game
    /// for as many as they can get. `None` if that is not proven within `limits`, or if best play
    /// may end in repetition.
    ///
    /// ```
    /// use kumalak_core::{Game, History, Limits};
    /// use kumalak_togyz::{Togyz, TogyzEngine};
    ///
    /// let ending = Togyz::Standard.parse_position("8,t/1S,t,4,1S,1,1S 79 80 S 86")?;
    /// let game = History::from_position(Togyz::Standard, ending);
    /// assert_eq!(TogyzEngine::new().net_stones(&game, &Limits::new()), Some(3));
    /// # Ok::<(), kumalak_togyz::Error>(())
    /// ```
    pub fn net_stones(&mut self, history: &History<Togyz>, limits: &Limits) -> Option<i32> {
        self.prove(history, limits, |task| task.net_stones(), Option::is_some)
    }

    fn prove<T>(
        &mut self,
        history: &History<Togyz>,
        limits: &Limits,
        attempt: fn(&Task) -> T,
        is_complete: fn(&T) -> bool,
    ) -> T {
        let (timer, mut limits) = (limits.start(), limits.clone());
        if tables::expected_nodes(&limits) > LONG_PROOF {
            let first_try = limits.clone().with_nodes(SHORT_PROOF);
            let found = attempt(&self.task(history, &first_try, TableShares::PROOF));
            if is_complete(&found) {
                return found;
            } else if let Some(time) = timer.remaining() {
                limits = limits.with_time(time);
            }
        }
        attempt(&self.task(history, &limits, TableShares::PROOF))
    }

    /// The book, if it knows the position at least as well as a search within `limits` would. It
    /// is the built-in network's work, so an engine with another goes without.
    fn book_for(&self, history: &History<Togyz>, limits: &Limits) -> Option<&'static Book> {
        let book = Book::built_in(*history.game());
        let best = book.moves(history.position()).into_iter().next()?;
        let knows_more =
            best.replies.len() >= WELL_BACKED_PLIES || best.nodes >= tables::expected_nodes(limits);
        (knows_more && self.custom.is_none() && history.outcome().is_none()).then_some(book)
    }
}

impl fmt::Debug for TogyzEngine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TogyzEngine").field("custom", &self.custom).finish_non_exhaustive()
    }
}

/// One call's question about an unfinished game, and the means to answer it.
struct Task<'a> {
    history: &'a History<Togyz>,
    boards: Vec<Board>,
    limits: &'a Limits,
    timer: Timer,
    network: Network,
    tables: &'a Tables,
    /// Bestemshe's table, if the position is within its reach.
    layers: Option<Layers<'a>>,
    tuning: Tuning,
}

impl Task<'_> {
    fn resources(&self) -> Resources<'_> {
        let exact =
            self.layers.as_ref().map(|layers| Exact { layers, numbers: self.tables.numbers() });
        Resources { exact, ..self.tables.resources(&self.network) }
    }

    /// When to stop, so that the answer is out in time.
    fn deadline(&self) -> Option<Duration> {
        let reserve = |time: Duration| (time / 50).min(Duration::from_millis(40));
        self.limits.time().map(|time| time - reserve(time))
    }
}
