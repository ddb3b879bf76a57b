//! `kumalak book`

use kumalak_app::games::{AnyGame, BookMoveView, BookView};
use kumalak_app::words::UserError;
use kumalak_core::Score;

use super::flags::PositionArgs;
use super::question::{Question, ask};
use super::style::{STRONG, paint};
use super::{Context, Status, wording};

const EXAMPLES: &str = "\
The book covers the openings of standard Togyzkumalak. Its scores are estimates.

Examples:
  kumalak book togyz
  kumalak book togyz --moves \"7 9\"
  kumalak book togyz - --json < positions.txt";

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    position: PositionArgs,
}

pub fn run(args: &Args, context: &Context) -> anyhow::Result<Status> {
    ask(LookUp { context }, &args.position, context)
}

struct LookUp<'a> {
    context: &'a Context,
}

impl Question for LookUp<'_> {
    type Answer = BookView;

    fn answer(&mut self, game: &AnyGame) -> Result<BookView, UserError> {
        Ok(game.book())
    }

    fn in_full(&self, game: &AnyGame, book: &BookView) -> String {
        let words = self.context.words;
        let position = tr!(words, "cli-position", position = game.position());
        let heading =
            [wording::heading(game, words), position, words.say(&game.status())].join("\n");
        if book.moves.is_empty() {
            return format!("{heading}\n\n{}", tr!(words, "book-outside"));
        }
        let row = |known: &BookMoveView| {
            let score = wording::score(Score::Estimate(known.expected_score), words);
            vec![paint(STRONG, &known.mv), score, wording::line_of_play(&known.pv[1..])]
        };
        let table = wording::columns(&book.moves.iter().map(row).collect::<Vec<_>>(), |_| false);
        [heading, table, wording::wrapped(&tr!(words, "analyse-legend"))].join("\n\n")
    }

    fn in_brief(&self, game: &AnyGame, book: &BookView) -> String {
        let field = |known: &BookMoveView| format!("\t{} {:.3}", known.mv, known.expected_score);
        game.position() + &book.moves.iter().map(field).collect::<String>()
    }
}
