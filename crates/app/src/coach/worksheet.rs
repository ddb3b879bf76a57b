use maud::html;

use super::figure::board;
use super::page::page;
use super::story::describe_rules;
use super::{Exercise, Explainer};
use crate::Host;
use crate::words::Localiser;

/// A self-contained page of puzzles to print, with the answers on a sheet of their own.
pub fn worksheet(host: &Host, exercises: &[Exercise], words: Localiser) -> String {
    let mut explainer = Explainer::new(host);
    let title = tr!(words, "puzzle-worksheet");
    let body = html! {
        header { h1 { (title) } p.blank { (tr!(words, "puzzle-pupil")) } }
        @if exercises.is_empty() { p { (tr!(words, "puzzle-none")) } }
        .pair {
            @for (number, exercise) in (1..).zip(exercises) {
                @if let Ok(game) = exercise.game() {
                    section.puzzle {
                        h3 {
                            span.number { (number) } (words.say(&game.status())) " "
                            small { (describe_rules(&game, words)) }
                        }
                        p { (exercise.task(words)) }
                        (board(&game, &[], game.mover(), words))
                        p.blank { (tr!(words, "puzzle-your-move")) }
                    }
                }
            }
        }
        section.answers {
            h2 { (tr!(words, "puzzle-answers")) }
            @for (number, exercise) in (1..).zip(exercises) {
                @let (solution, rest) = exercise.solution_and_rest();
                .answer {
                    span.number { (number) }
                    div {
                        p { b.better { (solution) } " " (rest) }
                        p { (exercise.comment(words)) }
                        @if let Some(why) = exercise.why(&mut explainer, words) { p { (why.why) } }
                        small { (exercise.source(words)) }
                    }
                }
            }
        }
    };
    page(&title, words, body)
}
