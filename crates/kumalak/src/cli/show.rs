//! `kumalak show`

use kumalak_app::diagram;
use kumalak_app::games::AnyGame;
use kumalak_app::words::{Localiser, UserError};
use kumalak_core::{GameResult, Side};
use serde::Serialize;

use super::flags::PositionArgs;
use super::question::{Question, ask};
use super::{Context, Status, picture, wording};

const EXAMPLES: &str = "\
Examples:
  kumalak show togyz --moves \"7 7 9 8\"
  kumalak show tactix triangle:5 --svg -o triangle.svg
  kumalak show kayles ring:12 --moves 12-1 --json";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Draw an SVG diagram, for print
    #[arg(long)]
    svg: bool,
    /// Put Black's row at the bottom
    #[arg(long)]
    flip: bool,
}

pub fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    ask(Show { svg: args.svg, flip: args.flip, words: context.words }, &args.position, context)
}

struct Show {
    svg: bool,
    flip: bool,
    words: Localiser,
}

#[derive(Serialize)]
pub struct State {
    played: Vec<String>,
    legal_moves: Vec<String>,
    truncated: bool,
    result: GameResult,
    mover: Side,
    #[serde(skip_serializing_if = "Option::is_none")]
    svg: Option<String>,
}

impl State {
    /// `result` may differ from the board's: a player can resign.
    pub fn new(game: &AnyGame, result: GameResult) -> Self {
        let legal = game.legal_moves();
        Self {
            played: game.played(),
            legal_moves: legal.moves,
            truncated: legal.truncated,
            result,
            mover: game.mover(),
            svg: None,
        }
    }
}

impl Question for Show {
    type Answer = State;

    fn answer(&mut self, game: &AnyGame) -> Result<State, UserError> {
        let options = diagram::Options { words: self.words, flip: self.flip, marks: Vec::new() };
        let svg = self.svg.then(|| diagram::svg(game, &options)).transpose()?;
        Ok(State { svg: svg.map(String::from), ..State::new(game, game.result()) })
    }

    fn in_full(&self, game: &AnyGame, state: &State) -> String {
        if let Some(svg) = &state.svg {
            return svg.clone();
        }
        let words = self.words;
        let board = picture::draw(game, if self.flip { Side::Black } else { Side::White }, words);
        let mut lines = vec![wording::heading(game, words), format!("\n{board}\n")];
        lines.push(words.say(&game.status()));
        lines.push(tr!(words, "cli-position", position = game.position()));
        if !state.played.is_empty() {
            lines.push(wording::wrapped(&tr!(words, "cli-played", moves = state.played.join(" "))));
        }
        if !state.legal_moves.is_empty() {
            let moves = wording::move_list(&state.legal_moves, state.truncated, words);
            lines.push(wording::wrapped(&tr!(words, "cli-legal-moves", moves = moves)));
        }
        lines.join("\n")
    }

    fn in_brief(&self, game: &AnyGame, state: &State) -> String {
        let moves = state.legal_moves.join(" ");
        let line = || format!("{}\t{}\t{moves}", game.position(), state.result);
        state.svg.clone().unwrap_or_else(line)
    }
}
