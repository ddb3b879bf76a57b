//! What is said about a game and its moves.

use kumalak_app::games::{AnyGame, Event, MoveView};
use kumalak_app::words::{Localiser, Message};

/// How moves are typed in this game.
pub fn how_to_move(game: &AnyGame) -> Message {
    let rules = game.rules();
    let rule = rules.rule().unwrap_or_default();
    Message::new(format!("play-how-{}", rules.game().name)).with("rule", rule)
}

/// What a move won, in a sentence for each thing.
pub fn gains(mv: &MoveView, words: Localiser) -> impl Iterator<Item = String> {
    mv.events.iter().filter_map(move |event| match *event {
        Event::Capture { from, stones, .. } => {
            Some(tr!(words, "play-capture", stones = stones, pit = from.pit))
        }
        Event::Tuzdyk { from, .. } => Some(tr!(words, "play-tuzdyk", pit = from.pit)),
        Event::Sweep { stones, .. } => Some(tr!(words, "play-atsyrau", stones = stones)),
        Event::Lift { .. } | Event::Sow { .. } => None,
    })
}

/// The command that takes up an unfinished game where it was left; `players` are its last flags.
pub fn resume_command(game: &AnyGame, players: &str) -> String {
    let rules = game.rules();
    let mut parts = vec![format!("kumalak play {}", rules.game().name)];
    parts.extend((!game.has_usual_start()).then(|| format!("\"{}\"", game.start())));
    parts.extend(rules.unusual_rule().map(|rule| format!("--rule {rule}")));
    let ending = rules.ending().filter(|&ending| Some(ending) != rules.game().ending);
    parts.extend(ending.map(|ending| format!("--{ending}")));
    parts.push(format!("--moves \"{}\" {players}", game.played().join(" ")));
    parts.join(" ")
}
