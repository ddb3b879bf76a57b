//! Every game in the list, under every rule and ending, held to the same promises.

use std::collections::HashSet;
use std::sync::Arc;

use fastrand::Rng;
use kumalak_core::{Ending, Game, History, Level, Limits, Side};
use kumalak_takeaway::{brooke, kayles, nim, octal, tactix, wythoff};
use strum::VariantNames;

use super::description::RuleSet;
use super::*;
use crate::words::tests::{assert_errors_are_worded, assert_worded};
use crate::words::{Language, UserError};

const GAMES_FROM_EACH_START: u64 = 3;

/// Every position of some random games from each preset start.
fn random_positions(rules: &Rules) -> Vec<AnyGame> {
    let mut positions = Vec::new();
    for (preset, seed) in rules.game().presets.iter().zip(0..) {
        let mut rng = Rng::with_seed(seed);
        for _ in 0..GAMES_FROM_EACH_START {
            let mut game = rules.start(Some(preset)).unwrap();
            while let Some(mv) = rng.choice(game.legal_moves().moves) {
                positions.push(game.clone());
                game.play(&mv).unwrap();
            }
            assert!(game.outcome().is_some(), "{rules:?}: no move, yet no result");
            positions.push(game);
        }
    }
    positions
}

/// Holds a rule set to the promises of [`Game`], in these games of it.
pub(super) fn check_rules<G: Game>(game: &G, games: &[AnyGame]) {
    let positions = games.iter().map(|any| any.history::<G>().map(History::position).unwrap());
    let seen: HashSet<G::Move> = positions.clone().flat_map(|p| game.legal_moves(p)).collect();
    for position in positions {
        let text = game.format_position(position);
        let legal: Vec<G::Move> = game.legal_moves(position).collect();
        let distinct: HashSet<G::Move> = legal.iter().copied().collect();
        assert_eq!(distinct.len(), legal.len(), "{text}: a move is listed twice");
        assert_eq!(legal.is_empty(), game.outcome(position).is_some(), "{text}");

        let reread = game.parse_position(&text).unwrap();
        assert_eq!(game.format_position(&reread), text);
        assert_eq!(game.legal_moves(&reread).collect::<HashSet<_>>(), distinct, "{text}");

        for &mv in &seen {
            assert_eq!(game.is_legal(position, mv), distinct.contains(&mv), "{text}: {mv:?}");
        }
        for mv in legal {
            let written = game.format_move(position, mv);
            assert_eq!(game.parse_move(position, &written).unwrap(), mv, "{text}: {written}");
        }
    }
}

#[test]
fn notation_round_trips_and_legality_agrees_with_the_generator() {
    for rules in Rules::all() {
        rules.typed.check_promises(&random_positions(&rules));
    }
}

/// The counters at each place; on a board of pits, White's pits and kazan, then Black's.
fn contents(board: Board) -> Vec<u64> {
    match board {
        Board::Heaps { heaps } => heaps,
        Board::Rows { rows, .. } => rows.concat().into_iter().map(u64::from).collect(),
        Board::Grid { cells, .. } => cells.into_iter().map(u64::from).collect(),
        Board::Stacks { heights } => heights.into_iter().map(u64::from).collect(),
        Board::Pits { pits, kazans, .. } => [&pits[0], &kazans[..1], &pits[1], &kazans[1..]]
            .concat()
            .into_iter()
            .map(u64::from)
            .collect(),
        Board::TooLarge => panic!("a preset is too large to draw"),
    }
}

/// Moves counters as a page would, knowing no rules.
fn act_out(mv: &MoveView, places: &mut [u64]) {
    let half = places.len() / 2;
    let pit = |pit: PitRef| pit.side.index() * half + usize::from(pit.pit) - 1;
    let kazan = |side: Side| (side.index() + 1) * half - 1;
    mv.takes.iter().for_each(|take| places[take.place as usize] -= take.count);
    for event in &mv.events {
        match *event {
            Event::Lift { from, stones } => places[pit(from)] -= u64::from(stones),
            Event::Sow { into, kazan: owner } => places[owner.map_or(pit(into), kazan)] += 1,
            Event::Capture { from, stones, by } | Event::Tuzdyk { from, stones, by } => {
                places[pit(from)] -= u64::from(stones);
                places[kazan(by)] += u64::from(stones);
            }
            Event::Sweep { by, stones } => {
                places[by.index() * half..kazan(by)].fill(0);
                places[kazan(by)] += u64::from(stones);
            }
        }
    }
}

#[test]
fn counters_are_conserved_and_move_as_the_events_say() {
    for rules in Rules::all() {
        for pair in random_positions(&rules).windows(2) {
            let Some(mv) = pair[1].last_move() else { continue };
            let (mut before, after) = (contents(pair[0].board()), contents(pair[1].board()));
            let taken: u64 = mv.takes.iter().map(|take| take.count).sum();
            assert_eq!(taken > 0, rules.ending().is_some());
            assert_eq!(before.iter().sum::<u64>(), after.iter().sum::<u64>() + taken);
            act_out(&mv, &mut before);
            if let Some(parted) = mv.parted.as_ref().map(|count| count.parse().unwrap()) {
                before[mv.takes[0].place as usize] -= parted;
                before.push(parted);
            }
            assert_eq!(before, after, "{} after {}", pair[0].position(), mv.text);
        }
    }
}

#[test]
fn the_first_preset_is_the_usual_start() {
    for rules in Rules::all() {
        assert_eq!(rules.start(None).unwrap().position(), random_positions(&rules)[0].position());
        for preset in rules.game().presets {
            rules.start(Some(preset)).unwrap().check_start().unwrap();
        }
    }
}

#[test]
fn engines_play_legal_moves_and_explain_themselves_in_every_language() {
    const LAST_PLIES: usize = 5;
    let limits = Limits::new().with_nodes(2000).with_memory(16 << 20);
    for rules in Rules::all() {
        let mut engine = AnyEngine::default();
        let positions = random_positions(&rules);
        let first_game = positions.split_inclusive(|game| game.outcome().is_some()).next().unwrap();
        for (game, level) in first_game.iter().rev().take(LAST_PLIES).zip(Level::all()) {
            let choice = engine.choose(game, &limits, level, 1);
            assert_eq!(choice.is_none(), game.outcome().is_some());
            assert!(choice.is_none_or(|choice| game.legal_moves().moves.contains(&choice.mv)));

            let (_, explanation) = engine.explain(game, &limits);
            for language in Language::ALL {
                let steps = explanation.clone().worded(language.localiser()).steps;
                let WordedStep::Text { text } = &steps[0] else { panic!("{steps:?}") };
                assert!(text.contains(' ') && !text.contains('{'), "{rules:?}: {text}");
            }
        }
    }
}

#[test]
fn every_game_error_and_explanation_is_worded() {
    let names: Vec<_> = GAMES.iter().map(|game| game.name).collect();
    assert_worded("game-", &names);
    assert_worded("play-how-", &names);
    assert_errors_are_worded(kumalak_togyz::Error::VARIANTS);
    assert_errors_are_worded(kumalak_takeaway::Error::VARIANTS);
    assert_errors_are_worded(tactix::Error::VARIANTS);
    assert_worded("explain-", nim::Explanation::VARIANTS);
    assert_worded("explain-", octal::Explanation::VARIANTS);
    assert_worded("explain-", wythoff::Explanation::VARIANTS);
    assert_worded("explain-", kayles::Explanation::VARIANTS);
    assert_worded("explain-", brooke::Explanation::VARIANTS);
    // The mirror's two lessons are picked by `games::tactix`.
    let plain = tactix::Explanation::VARIANTS.iter().filter(|&&code| code != "tactix-mirror");
    assert_worded("explain-", &plain.copied().collect::<Vec<_>>());
}

/// The keys that the page and the terminal make from what a game says of itself.
fn own_keys(rules: &Rules) -> Vec<String> {
    let Description { name, lesson, presets, named, exact, open_rules, .. } = rules.game();
    let mut keys = ["game-{}", "page-about-{}", "play-how-{}", "learn-{}-history"]
        .map(|key| key.replace("{}", name))
        .to_vec();
    keys.extend(named.iter().map(|named| format!("page-named-{}", named.name)));
    keys.extend(open_rules.then(|| format!("page-own-rule-{name}")));
    keys.extend(exact.then(|| format!("page-how-{name}")));
    if let Some(rule) = rules.rule().map(|rule| rule.replace(['.', ':', ','], "-")) {
        keys.extend([format!("page-rule-{rule}"), format!("page-meaning-{name}-{rule}")]);
    }
    let readings = presets.iter().flat_map(|start| rules.start(Some(start)).unwrap().readings());
    keys.extend(readings.map(|reading| format!("page-reading-{}", reading.name)));
    for lesson::Topic { topic, reading, .. } in lesson.rules {
        keys.extend([format!("learn-topic-{topic}"), format!("learn-{name}-{topic}")]);
        keys.extend(reading.then(|| format!("learn-{name}-{topic}-reading")));
    }
    keys.extend((1..=lesson.problems.len()).map(|number| format!("learn-{name}-hint-{number}")));
    keys
}

#[test]
fn whatever_a_game_says_of_itself_has_its_words() {
    let mut keys: Vec<_> = Rules::all().flat_map(|rules| own_keys(&rules)).collect();
    keys.retain(|key| !Language::En.localiser().knows(key));
    assert!(keys.is_empty(), "no message for {keys:?}");
}

#[test]
fn a_games_lesson_and_showcase_can_be_played() {
    for game in GAMES {
        let play = |scene: lesson::Scene, example: Option<&str>| {
            let mut played = Rules::of(game, scene.rule, scene.ending)?.start(scene.start)?;
            played.play_all(scene.moves.iter().copied().chain(example))
        };
        play(lesson::Scene::after(game.showcase), None).unwrap();
        assert!(!game.lesson.rules.is_empty() && !game.lesson.problems.is_empty(), "{}", game.name);
        let figures =
            game.lesson.rules.iter().filter_map(|rule| Some((rule.figure?, rule.example)));
        for (scene, example) in figures.chain(game.lesson.problems.iter().map(|&at| (at, None))) {
            assert_eq!(play(scene, example), Ok(()), "{}", game.name);
        }
        assert_eq!(Description::find(game.variant).unwrap().name, game.name);
    }
}

#[test]
fn every_lesson_teaches_its_notation() {
    for game in GAMES {
        assert!(game.lesson.rules.iter().any(|rule| rule.topic == "notation"), "{}", game.name);
    }
}

#[test]
fn the_move_that_an_explanation_names_is_not_lost_in_a_long_list() {
    let solved = |start| {
        let game = Rules::new("kayles", None, None).unwrap().start(Some(start)).unwrap();
        AnyEngine::default().explain(&game, &Limits::new()).0
    };
    let short = solved("70").best_moves;
    assert_eq!((short[0].as_str(), short.len()), ("35-36", 39));
    let long = solved("1000000");
    assert_eq!(long.best_moves[0], "500000-500001");
    assert_eq!((long.best_moves.len(), long.truncated), (kumalak_core::MAX_LISTED_MOVES, true));
}

#[test]
fn readings_follow_the_rule_and_the_start() {
    let readings = |game, rule, start| {
        let game = Rules::new(game, rule, None).unwrap().start(start).unwrap();
        game.readings().iter().map(|reading| reading.name).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(readings("togyz", Some("no-tuzdyk"), None), "repetition magazine");
    assert_eq!(readings("bestemshe", None, None), "repetition");
    assert_eq!(readings("kayles", None, Some("1 + 11")), "kayles");
    assert_eq!(readings("kayles", None, Some("12")), "");
    assert_eq!(readings("tactix", Some("outer"), Some("triangle:4")), "triangle outer");
    assert_eq!(readings("tactix", None, Some("1x5")), "");
    assert_eq!(readings("tactix", None, None), "");
}

#[test]
fn a_game_may_parse_more_rules_than_it_offers() -> Result<(), UserError> {
    fn by_number(rule: Option<&str>, ending: Ending) -> RuleSet {
        let number: u64 = rule.unwrap_or("0").parse().or(Err(wrong_input!("interrupted")))?;
        let rule = [tactix::Rule::Standard, tactix::Rule::Outer][number as usize % 2];
        Ok(Arc::new(tactix::TacTix::new(ending, rule)))
    }
    static OPEN: Description = Description::take_away("open", BoardStyle::Discs, by_number);
    let rules = |text| Rules::of(&OPEN, Some(text), None);
    // The parsed value, and not the text, is what counts and what is written.
    assert_eq!(rules("77")?, rules(" 0101")?);
    assert_ne!(rules("77")?, rules("78")?);
    assert_eq!(rules("77")?.rule(), Some("outer"));
    assert!(rules("77")?.start(None)?.play("b2").is_err());
    assert!(rules("78")?.start(None)?.play("b2").is_ok());
    assert!(rules("x").is_err());
    Ok(())
}
