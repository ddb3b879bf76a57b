//! Positions and moves. An input is a byte that picks the rules, a position, and a move on each
//! further line.

use kumalak_app::diagram;
use kumalak_app::games::{AnyGame, Rules};
use kumalak_app::words::UserError;

use super::{Target, check_wording};

pub(super) const TARGET: Target = Target { name: "notation", seeds, run };

fn seeds() -> Vec<Vec<u8>> {
    let mut seeds = Vec::new();
    for (rules, number) in Rules::all().zip(0..) {
        for &preset in rules.game().presets {
            let mut game = rules.start(Some(preset)).expect("a preset is a position");
            while let Some(mv) = game.legal_moves().moves.pop().filter(|_| game.plies() < 12) {
                game.play(&mv).expect("the move was listed");
            }
            let played = [vec![preset.to_owned()], game.played()].concat().join("\n");
            seeds.extend(
                [played, game.position()].map(|text| [&[number], text.as_bytes()].concat()),
            );
        }
    }
    seeds
}

fn run(input: &[u8]) -> bool {
    let Some((&number, text)) = input.split_first() else { return false };
    let Some(rules) = Rules::all().nth(number.into()) else { return false };
    play(rules, &String::from_utf8_lossy(text)).inspect_err(check_wording).is_ok()
}

fn play(rules: Rules, text: &str) -> Result<(), UserError> {
    let mut lines = text.split('\n');
    let mut game = rules.start(lines.next())?;
    check_position(&game);
    for line in lines {
        let mut twin = game.clone();
        let written = game.play(line)?;
        assert_eq!(twin.play(&written), Ok(written), "a written move reads back");
        assert_eq!(twin.position(), game.position());
    }
    check_position(&game);
    Ok(())
}

fn check_position(game: &AnyGame) {
    let written = game.position();
    let reread = game.rules().start(Some(&written)).expect("a written position reads back");
    assert_eq!(reread.position(), written);
    assert_eq!(reread.is_over_on_board(), game.is_over_on_board(), "{written}");
    if let Err(error) = diagram::svg(game, &diagram::Options::default()) {
        assert_eq!(error.code(), "too-large-to-draw");
    }
}
