use std::any::Any;
use std::sync::Arc;

use kumalak_core::{Analysis, Ending, Game, History, Limits, Outcome, Side, Solution};
use kumalak_togyz::{Move, Pit, Position, Query, Togyz, TogyzEngine};
use serde::Serialize;

use super::description::RuleSet;
use super::lesson::{Scene, Topic};
use super::playable::Playable;
use super::storage::Storage;
use super::{
    Board, BoardStyle, Description, EditedBoard, Event, Explanation, Family, Lesson, MoveView,
    PitRef, Reading, Rules, SideName,
};

const STANDARD: &str = "standard";
const NO_TUZDYK: &str = "no-tuzdyk";

pub static DESCRIPTION: Description = Description {
    name: "togyz",
    variant: "Togyzkumalak",
    aliases: &[
        "togyzkumalak",
        "togyzqumalaq",
        "toguz korgool",
        "тогызкумалак",
        "тоғызқұмалақ",
        "тогуз коргоол",
    ],
    family: Family::Sowing,
    sides: [SideName::White, SideName::Black],
    exact: false,
    has_table: false,
    rules: &[STANDARD, NO_TUZDYK],
    open_rules: false,
    named: &[],
    values: None,
    ending: None,
    presets: &["9S,9S,9S,9S,9S,9S,9S,9S,9S/9S,9S,9S,9S,9S,9S,9S,9S,9S 0 0 S 1"],
    board: BoardStyle::Pits { tuzdyk_rules: &[STANDARD] },
    // They leave a tuzdyk, and stones in both kazans.
    showcase: &["7", "7", "9", "8", "6", "3", "5", "4"],
    joins_with_plus: false,
    ladder: &[],
    lesson: Lesson {
        rules: &[
            Topic::new("board").figure(Scene::START),
            Topic::new("move").example(Scene::START, "1"),
            Topic::new("capture").example(Scene::START, "6"),
            Topic::new("tuzdyk")
                .our_reading()
                .example(Scene::after(&["7", "7", "9", "8", "6", "3"]), "5"),
            Topic::new("end")
                .our_reading()
                .example(Scene::at("5,t,3/1S,1S,2,1S,2S,t,1S,1 77 79 S 75"), "8"),
            Topic::new("notation"),
        ],
        problems: &[
            Scene::at("2,3S,1,2S,t,1S,3S,1S/1S,t,2,2S,3,3S 79 67 S 40"),
            Scene::at("2,2S,1S,4,2S/1,2S,t,1,2S,1S,2,1S 73 78 S 40"),
            Scene::at("1S,4,t,1S,2/1S,t,4,1S,1,3S 76 79 S 40"),
        ],
    },
    rule_set,
    results: |_| Vec::new(),
};

fn rule_set(rule: Option<&str>, _: Ending) -> RuleSet {
    let has_tuzdyks = DESCRIPTION.listed_rule::<String>(rule)? == STANDARD;
    Ok(Arc::new(if has_tuzdyks { Togyz::Standard } else { Togyz::NoTuzdyk }))
}

/// The rules in the type that the engine, the lab and the index of positions work on, if they have it.
pub(crate) fn sowing_rules(rules: &Rules) -> Option<Togyz> {
    (&*rules.typed as &dyn Any).downcast_ref().copied()
}

impl Playable for Togyz {
    type Engine = TogyzEngine;

    fn engine(storage: &Storage) -> TogyzEngine {
        TogyzEngine::new().with_bestemshe_table(storage.bestemshe_table())
    }

    fn solve_building(
        engine: &mut TogyzEngine,
        history: &History<Self>,
        limits: &Limits,
    ) -> Solution<Move> {
        engine.solve_building_table(history, limits)
    }

    fn rule_name(&self) -> Option<String> {
        match self {
            Self::Standard => Some(STANDARD.into()),
            Self::NoTuzdyk => Some(NO_TUZDYK.into()),
            _ => None,
        }
    }

    fn readings(&self, _start: &Position) -> Vec<Reading> {
        // "magazine" is a released name. Its text says that this form is ours, not the magazine's.
        let names = [Some("repetition"), (*self == Self::NoTuzdyk).then_some("magazine")];
        names.into_iter().flatten().map(Reading::at_repetition).collect()
    }

    fn board(&self, position: &Position) -> Board {
        let sides = [Side::White, Side::Black];
        let row = |side| (1..=self.pits()).map(|pit| position.stones(side, pit)).collect();
        Board::Pits {
            pits: sides.map(row),
            kazans: sides.map(|side| position.kazan(side)),
            tuzdyks: sides.map(|side| position.tuzdyk(side)),
            mover: position.mover(),
            move_number: position.move_number(),
        }
    }

    fn write_board(board: &EditedBoard) -> Option<String> {
        let EditedBoard::Pits { pits, kazans, tuzdyks, mover, move_number } = board else {
            return None;
        };
        let (white, mut black) = (fen_row(&pits[0], tuzdyks[1])?, fen_row(&pits[1], tuzdyks[0])?);
        black.reverse();
        let (white, black, [white_kazan, black_kazan]) = (white.join(","), black.join(","), kazans);
        let mover = if *mover == Side::White { 'S' } else { 'N' };
        Some(format!("{black}/{white} {white_kazan} {black_kazan} {mover} {move_number}"))
    }

    fn effects(&self, position: &Position, mv: Move) -> MoveView {
        let sowing = self.sowing(position, mv);
        let (by, from, stones) = (position.mover(), PitRef::from(sowing.landing), sowing.captured);
        let sow = |pit: Pit| {
            let is_tuzdyk = position.tuzdyk(!pit.side) == Some(pit.number);
            Event::Sow { into: pit.into(), kazan: is_tuzdyk.then_some(!pit.side) }
        };
        let mut events = vec![Event::Lift { from: sowing.from.into(), stones: sowing.lifted }];
        events.extend(sowing.path().map(sow));
        if sowing.makes_tuzdyk {
            events.push(Event::Tuzdyk { from, stones, by });
        } else if stones > 0 {
            events.push(Event::Capture { from, stones, by });
        }
        if sowing.swept > 0 {
            events.push(Event::Sweep { by, stones: sowing.swept });
        }
        MoveView { pit: Some(mv.pit()), landing: Some(from), events, ..MoveView::default() }
    }

    fn net_stones(
        engine: &mut TogyzEngine,
        history: &History<Self>,
        limits: &Limits,
    ) -> Option<i32> {
        engine.net_stones(history, limits)
    }

    fn final_count(&self, position: &Position, net_stones: i32) -> Option<[u32; 2]> {
        let kazan = |side: Side| {
            let net = if side == position.mover() { net_stones } else { -net_stones };
            u32::from(position.kazan(side)) + (self.counters(position) as i32 + net) as u32 / 2
        };
        Some([Side::White, Side::Black].map(kazan))
    }

    fn analyse_with_counts(
        engine: &mut TogyzEngine,
        history: &History<Self>,
        limits: &Limits,
        lines: usize,
        on_update: &mut dyn FnMut(&Analysis<Move>),
    ) -> Analysis<Move> {
        engine.search(history, limits, &Query::to_count(lines), on_update)
    }

    fn explain(
        _: &mut Self::Engine,
        history: &History<Self>,
        _: &Limits,
        solution: &Solution<Move>,
    ) -> Explanation {
        let (game, position) = (history.game(), history.position());
        let target = game.pits() * game.pits() + 1;
        let needs = |side| target.saturating_sub(position.kazan(side));
        let race = Race {
            stones: game.counters(position) as u8,
            white_needs: needs(Side::White),
            black_needs: needs(Side::Black),
        };
        Explanation::new(&match solution.outcome {
            _ if history.outcome().is_some() => Reason::Over,
            Some(outcome) => Reason::Search { outcome, race },
            None => Reason::Unknown { race },
        })
    }
}

/// The game has no theory to teach, so its explanation says what was searched.
#[derive(Serialize)]
#[serde(tag = "code")]
enum Reason {
    #[serde(rename = "togyz-over")]
    Over,
    #[serde(rename = "togyz-search")]
    Search {
        outcome: Outcome,
        #[serde(flatten)]
        race: Race,
    },
    #[serde(rename = "togyz-unknown")]
    Unknown {
        #[serde(flatten)]
        race: Race,
    },
}

/// The stones in play, and how many more each side needs.
#[derive(Serialize)]
struct Race {
    stones: u8,
    white_needs: u8,
    black_needs: u8,
}

/// A row's pits as FEN writes them, unless its tuzdyk is off the row or holds stones.
fn fen_row(pits: &[u32], tuzdyk: Option<usize>) -> Option<Vec<String>> {
    let pit = |&stones: &u32| if stones == 0 { "1".to_owned() } else { format!("{stones}S") };
    let mut row: Vec<_> = pits.iter().map(pit).collect();
    if let Some(number) = tuzdyk {
        let index = number.checked_sub(1).filter(|&at| pits.get(at) == Some(&0))?;
        row[index] = "t".to_owned();
    }
    Some(row)
}
