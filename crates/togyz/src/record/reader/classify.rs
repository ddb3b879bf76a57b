//! Tells a line of moves from a line of prose.

use super::heading::Prose;
use super::lexer::{Kind, Lexeme};
use super::shape;
use super::splitter::Splitter;
use crate::record::text::is_dash;

impl Splitter {
    /// Whether a line is tags or moves, perhaps with a remark, rather than prose.
    pub(super) fn is_movetext(&self, lexemes: &[Lexeme]) -> bool {
        let playing = self.builder.has_moves() && !self.builder.has_ended();
        let lead = lexemes.iter().take_while(|lexeme| !matches!(lexeme.kind, Kind::Word)).count();
        let count = |wanted: fn(&Kind) -> bool| {
            lexemes[..lead].iter().filter(|lexeme| wanted(&lexeme.kind)).count()
        };
        let moves = count(|kind| matches!(kind, Kind::Move));
        match lexemes {
            [Lexeme { kind: Kind::Result(_), .. }] => {
                self.pending.is_empty()
                    || self.builder.has_moves() && !self.pending_announces_game()
            }
            // A year above a game, or the kazans' totals below one.
            [Lexeme { kind: Kind::Move, text, .. }] if !playing => {
                let is_year = text.len() == 4 && text.parse().is_ok_and(|y: u32| y / 200 == 10);
                let is_score = text.contains(|mark| is_dash(mark) || mark == ':');
                !(is_year || is_score && self.builder.has_ended())
            }
            // Players known by their initials: `А - Б`.
            [white, black] if black.start > white.end() + 1 && lexemes.iter().all(is_initial) => {
                false
            }
            _ if lead == lexemes.len() => true,
            [Lexeme { kind: Kind::Number { value, .. }, .. }, ..] => {
                let continues =
                    self.builder.number().is_some_and(|(n, _)| value.checked_sub(1) == Some(n));
                moves > 0 || playing && continues && !lexemes.iter().skip(2).any(is_capitalised)
            }
            _ => {
                count(|kind| !matches!(kind, Kind::Move | Kind::Suffix | Kind::Result(_))) > 0
                    || moves >= if playing { 2 } else { 3 }
                    || playing && count(|kind| matches!(kind, Kind::Result(_))) > 0
            }
        }
    }

    /// Where `1. 87` begins in `Aigerim - Bekzat 1. 87 66`.
    pub(super) fn moves_after_heading(&self, text: &str, lexemes: &[Lexeme]) -> Option<usize> {
        let first = Kind::Number { value: 1, black: false };
        let at = lexemes
            .windows(2)
            .position(|l| l[0].kind == first && matches!(l[1].kind, Kind::Move))?;
        let is_between_games = !self.builder.has_moves() || self.builder.has_ended();
        let announces = || Prose::parse(self.line, &text[..lexemes[at].start]).announces_game();
        let goes_on = lexemes[at..].iter().take(4).all(|lexeme| !matches!(lexeme.kind, Kind::Word));
        (goes_on && (is_between_games || announces())).then_some(at)
    }
}

fn is_initial(lexeme: &Lexeme) -> bool {
    shape::is_pit_letter(lexeme.text) && lexeme.text.starts_with(char::is_uppercase)
}

fn is_capitalised(lexeme: &Lexeme) -> bool {
    matches!(lexeme.kind, Kind::Word) && lexeme.text.starts_with(char::is_uppercase)
}
