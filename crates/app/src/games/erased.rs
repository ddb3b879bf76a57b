//! The border between a game's own types and the rest of the program.

use std::any::Any;
use std::fmt::Debug;

use kumalak_core::{
    Analysis, Choice, Engine, Game, GameResult, History, Level, Limits, MoveNumber, Obstacle,
    Outcome, Side, Solution,
};
use kumalak_togyz::record::{CheckError, ErrorKind, Record, Tags, Transcript, Typo, Warning};
use kumalak_togyz::review::{self, Puzzle, Review, ReviewedMove, Stopped};

use super::answers::spell;
use super::any_engine::Breadth;
use super::playable::Playable;
use super::{
    AnalysisView, AnyEngine, Board, EditedBoard, Explanation, MoveView, NetStones, Reading,
    SolutionView, WrittenMove, move_tree,
};
use crate::words::UserError;

/// A rule set of any game.
pub(super) trait AnyRules: Any + Debug + Send + Sync {
    fn rule_name(&self) -> Option<String>;
    fn begin(&self, position: Option<&str>) -> Result<Box<dyn AnyHistory>, UserError>;
    fn write_board(&self, board: &EditedBoard) -> Option<String>;
    fn check(&self, transcript: &Transcript) -> Result<Box<dyn AnyRecord>, Misfit>;
    #[cfg(test)]
    fn check_promises(&self, games: &[super::AnyGame]);
}

/// Why a transcript is no game under some rules.
pub(crate) enum Misfit {
    Start(UserError),
    Typo(Box<Typo<UserError>>),
}

impl<G: Playable> AnyRules for G {
    fn rule_name(&self) -> Option<String> {
        Playable::rule_name(self)
    }

    fn begin(&self, position: Option<&str>) -> Result<Box<dyn AnyHistory>, UserError> {
        let start = position.map_or_else(|| Ok(self.start()), |text| self.parse_position(text));
        let start = start.map_err(|error| UserError::from_library(&error))?;
        Ok(Box::new(History::from_position(self.clone(), start)))
    }

    fn write_board(&self, board: &EditedBoard) -> Option<String> {
        <G as Playable>::write_board(board)
    }

    fn check(&self, transcript: &Transcript) -> Result<Box<dyn AnyRecord>, Misfit> {
        let erase = |error: G::Error| UserError::from_library(&error);
        match transcript.check(self.clone()) {
            Ok(record) => Ok(Box::new(record)),
            Err(CheckError::Start(error)) => Err(Misfit::Start(erase(error))),
            Err(CheckError::Typo(typo)) => Err(Misfit::Typo(Box::new(typo.map_error(erase)))),
        }
    }

    #[cfg(test)]
    fn check_promises(&self, games: &[super::AnyGame]) {
        super::tests::check_rules(self, games);
    }
}

pub(super) type OnUpdate<'a> = &'a mut dyn FnMut(&AnalysisView);
/// Is told the moves done and the moves in all.
pub(super) type OnProgress<'a> = &'a mut dyn FnMut(usize, usize);

/// A [`History`] of any game, in texts.
pub(super) trait AnyHistory: Any + Debug + Send + Sync {
    fn duplicate(&self) -> Box<dyn AnyHistory>;
    fn plies(&self) -> usize;
    fn position_at(&self, ply: usize) -> String;
    fn move_at(&self, ply: usize) -> String;
    fn has_usual_start(&self) -> bool;
    fn check_start(&self) -> Result<(), UserError>;
    fn first_move(&self) -> MoveNumber;
    fn readings(&self) -> Vec<Reading>;
    fn board(&self) -> Board;
    fn last_move(&self) -> Option<MoveView>;
    fn view_of(&self, text: &str) -> Result<MoveView, UserError>;
    fn legal_moves(&self) -> Box<dyn Iterator<Item = String> + '_>;
    fn legal_move_views(&self) -> Box<dyn Iterator<Item = MoveView> + '_>;
    fn mover(&self) -> Side;
    fn counters(&self) -> u128;
    fn outcome(&self) -> Option<Outcome>;
    fn is_over_on_board(&self) -> bool;
    fn play(&mut self, text: &str) -> Result<(), UserError>;
    fn undo(&mut self);
    fn forget_past(&mut self);

    fn solve(&self, engine: &mut AnyEngine, limits: &Limits) -> SolutionView;
    fn explain(&self, engine: &mut AnyEngine, limits: &Limits) -> (SolutionView, Explanation);
    fn analyse(&self, _: &mut AnyEngine, _: &Limits, _: Breadth, _: OnUpdate) -> AnalysisView;
    fn net_stones(&self, engine: &mut AnyEngine, limits: &Limits) -> NetStones;
    fn nim_value(&self, engine: &mut AnyEngine, limits: &Limits) -> Result<u64, Obstacle>;
    fn choose(&self, _: &mut AnyEngine, _: &Limits, _: Level, seed: u64) -> Option<Choice<String>>;
    fn review(&self, _: &mut AnyEngine, _: &Limits, _: OnProgress) -> Result<Review, Stopped>;
    fn puzzles(&self, _: &mut AnyEngine, _: &Limits, _: &Review) -> Result<Vec<Puzzle>, Stopped>;
    fn compare(
        &self,
        engine: &mut AnyEngine,
        limits: &Limits,
        mv: &str,
        rival: Option<&str>,
    ) -> Result<ReviewedMove, UserError>;
}

impl<G: Playable> AnyHistory for History<G> {
    fn duplicate(&self) -> Box<dyn AnyHistory> {
        Box::new(self.clone())
    }

    fn plies(&self) -> usize {
        self.moves().len()
    }

    fn position_at(&self, ply: usize) -> String {
        self.game().format_position(&self.positions()[ply])
    }

    fn move_at(&self, ply: usize) -> String {
        self.game().format_move(&self.positions()[ply], self.moves()[ply])
    }

    fn has_usual_start(&self) -> bool {
        self.positions()[0] == self.game().start()
    }

    fn check_start(&self) -> Result<(), UserError> {
        let start = &self.positions()[0];
        self.game().check_start(start).map_err(|error| UserError::from_library(&error))?;
        if self.game().outcome(start).is_some() {
            return Err(wrong_input!("start-finished"));
        }
        Ok(())
    }

    fn first_move(&self) -> MoveNumber {
        MoveNumber::at_start(self.game(), &self.positions()[0])
    }

    fn readings(&self) -> Vec<Reading> {
        self.game().readings(&self.positions()[0])
    }

    fn board(&self) -> Board {
        self.game().board(self.position())
    }

    fn last_move(&self) -> Option<MoveView> {
        let ply = self.moves().len().checked_sub(1)?;
        Some(view(self.game(), &self.positions()[ply], self.moves()[ply]))
    }

    fn view_of(&self, text: &str) -> Result<MoveView, UserError> {
        let mv = self.game().parse_move(self.position(), text);
        Ok(view(self.game(), self.position(), mv.map_err(|error| UserError::from_library(&error))?))
    }

    fn legal_moves(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(open_moves(self).map(|mv| spell(self, mv)))
    }

    fn legal_move_views(&self) -> Box<dyn Iterator<Item = MoveView> + '_> {
        Box::new(open_moves(self).map(|mv| view(self.game(), self.position(), mv)))
    }

    fn mover(&self) -> Side {
        History::mover(self)
    }

    fn counters(&self) -> u128 {
        self.game().counters(self.position())
    }

    fn outcome(&self) -> Option<Outcome> {
        History::outcome(self)
    }

    fn is_over_on_board(&self) -> bool {
        self.game().outcome(self.position()).is_some()
    }

    fn play(&mut self, text: &str) -> Result<(), UserError> {
        self.play_text(text).map(drop).map_err(|error| UserError::from_library(&error))
    }

    fn undo(&mut self) {
        History::undo(self);
    }

    /// Begins anew from before the last move, or the last two, so that the same side is to move.
    fn forget_past(&mut self) {
        let from = self.plies().saturating_sub(1) / 2 * 2;
        let mut rest = Self::from_position(self.game().clone(), self.positions()[from].clone());
        for &mv in &self.moves()[from..] {
            History::play(&mut rest, mv).expect("a history holds legal moves");
        }
        *self = rest;
    }

    fn solve(&self, engine: &mut AnyEngine, limits: &Limits) -> SolutionView {
        SolutionView::new(self, solve(self, engine, limits))
    }

    fn explain(&self, engine: &mut AnyEngine, limits: &Limits) -> (SolutionView, Explanation) {
        let solution = solve(self, engine, limits);
        let explanation = G::explain(engine.of::<G>(), self, limits, &solution);
        let mut solution = SolutionView::new(self, solution);
        if let Some(mv) = &explanation.recommended {
            solution.bring_forward(mv);
        }
        (solution, explanation)
    }

    fn analyse(
        &self,
        engine: &mut AnyEngine,
        limits: &Limits,
        Breadth { lines, counts }: Breadth,
        on_update: OnUpdate,
    ) -> AnalysisView {
        let mut on_typed = |found: &Analysis<G::Move>| on_update(&AnalysisView::new(self, found));
        let analyse = if counts { G::analyse_with_counts } else { G::Engine::analyse };
        AnalysisView::new(self, &analyse(engine.of::<G>(), self, limits, lines, &mut on_typed))
    }

    fn net_stones(&self, engine: &mut AnyEngine, limits: &Limits) -> NetStones {
        NetStones::new(self, G::net_stones(engine.of::<G>(), self, limits))
    }

    fn nim_value(&self, engine: &mut AnyEngine, limits: &Limits) -> Result<u64, Obstacle> {
        G::nim_value(engine.of::<G>(), self, limits)
    }

    fn choose(
        &self,
        engine: &mut AnyEngine,
        limits: &Limits,
        level: Level,
        seed: u64,
    ) -> Option<Choice<String>> {
        let choice = engine.of::<G>().choose(self, limits, level, seed)?;
        Some(Choice::new(spell(self, choice.mv), choice.score))
    }

    fn review(
        &self,
        engine: &mut AnyEngine,
        limits: &Limits,
        on_progress: OnProgress,
    ) -> Result<Review, Stopped> {
        review::review(engine.of::<G>(), self, limits, on_progress)
    }

    fn puzzles(
        &self,
        engine: &mut AnyEngine,
        limits: &Limits,
        review: &Review,
    ) -> Result<Vec<Puzzle>, Stopped> {
        review::puzzles(engine.of::<G>(), self, review, limits)
    }

    fn compare(
        &self,
        engine: &mut AnyEngine,
        limits: &Limits,
        mv: &str,
        rival: Option<&str>,
    ) -> Result<ReviewedMove, UserError> {
        let parse = |text| {
            let mv = self.game().parse_move(self.position(), text);
            mv.map_err(|error| UserError::from_library(&error))
        };
        let (mv, rival) = (parse(mv)?, rival.map(parse).transpose()?);
        review::compare(engine.of::<G>(), self, mv, rival, limits)
            .map_err(|_| failure!("interrupted"))
    }
}

fn solve<G: Playable>(
    history: &History<G>,
    engine: &mut AnyEngine,
    limits: &Limits,
) -> Solution<G::Move> {
    let solve = if engine.builds_tables { G::solve_building } else { G::Engine::solve };
    solve(engine.of::<G>(), history, limits)
}

fn open_moves<G: Game>(history: &History<G>) -> impl Iterator<Item = G::Move> {
    let goes_on = history.outcome().is_none();
    history.game().legal_moves(history.position()).take_while(move |_| goes_on)
}

fn view<G: Playable>(game: &G, position: &G::Position, mv: G::Move) -> MoveView {
    MoveView { text: game.format_move(position, mv), ..game.effects(position, mv) }
}

/// A [`Record`] of any game, in texts.
pub(crate) trait AnyRecord: Any + Debug + Send + Sync {
    fn tags(&self) -> &Tags;
    fn warnings(&self) -> &[Warning];
    fn set_tag(&mut self, name: &str, value: Option<&str>) -> Result<(), ErrorKind>;
    fn result(&self) -> GameResult;
    fn set_result(&mut self, result: GameResult) -> GameResult;
    fn start(&self) -> String;
    fn moves(&self) -> Vec<String>;
    fn line(&self) -> Vec<WrittenMove>;
    fn position(&self) -> String;
    fn pgn(&self) -> String;
}

impl<G: Game> AnyRecord for Record<G> {
    fn tags(&self) -> &Tags {
        Record::tags(self)
    }

    fn warnings(&self) -> &[Warning] {
        Record::warnings(self)
    }

    fn set_tag(&mut self, name: &str, value: Option<&str>) -> Result<(), ErrorKind> {
        Record::set_tag(self, name, value)
    }

    fn result(&self) -> GameResult {
        Record::result(self)
    }

    fn set_result(&mut self, result: GameResult) -> GameResult {
        Record::set_result(self, result)
    }

    fn start(&self) -> String {
        self.history().game().format_position(&self.history().positions()[0])
    }

    fn moves(&self) -> Vec<String> {
        let history = self.history();
        let played = history.positions().iter().zip(history.moves());
        played.map(|(position, &mv)| history.game().format_move(position, mv)).collect()
    }

    fn line(&self) -> Vec<WrittenMove> {
        move_tree::spell(self.history().game(), &self.history().positions()[0], self.main_line())
    }

    fn position(&self) -> String {
        self.history().game().format_position(self.history().position())
    }

    fn pgn(&self) -> String {
        self.to_pgn()
    }
}
