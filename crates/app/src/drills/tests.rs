use std::collections::HashSet;

use kumalak_core::Outcome;
use kumalak_togyz::Togyz;

use super::*;
use crate::games::Event;
use crate::words::Language;

fn host() -> Host {
    Host::new(Err(failure!("needs-program")), 1)
}

fn limits() -> Limits {
    Limits::new().with_nodes(3_000_000).with_memory(32 << 20)
}

/// The first `count` tasks of every series of a kind, each with its game.
fn tasks(kind: Kind, count: u32) -> Vec<(TaskId, Task, AnyGame)> {
    let mut tasks = Vec::new();
    for drill in all().into_iter().filter(|drill| drill.kind == kind) {
        for theme in (0..drill.themes.len().max(1)).map(|index| drill.themes.get(index)) {
            for (level, n) in
                (1..=drill.levels as u32).flat_map(|l| (1..=count).map(move |n| (l, n)))
            {
                let (game, theme) = (Some(drill.game.into()), theme.cloned());
                let id =
                    TaskName { kind, game, theme, level: Some(level), n: Some(n) }.check().unwrap();
                let task = id.task(&host(), &limits(), Language::En.localiser()).unwrap();
                let start = serde_json::json!(task.setup)["start"].as_str().unwrap().to_owned();
                let mut game = id.rules.start(Some(&start)).unwrap();
                game.play_all(&task.moves).unwrap();
                tasks.push((id, task, game));
            }
        }
    }
    tasks
}

fn rule(id: &TaskId, game: &AnyGame, mv: Option<&str>) -> Ruling {
    id.rule(&host(), (game, mv), &limits(), Language::En.localiser()).unwrap()
}

/// Plays the best moves to the task's end, and hands over each position on the way.
fn play_out(id: &TaskId, game: &mut AnyGame, mut at_each: impl FnMut(&AnyGame)) {
    loop {
        at_each(game);
        let Ruling { right, best, reply, done, .. } = rule(id, game, None);
        assert!(right && (done || reply.is_some()));
        game.play_all([best].into_iter().chain(reply)).unwrap();
        if done {
            return;
        }
    }
}

#[test]
fn a_counting_answer_is_what_the_move_does() {
    for (id, task, game) in tasks(Kind::Counting, 8) {
        let Question { mv, pit, number, .. } = task.question.unwrap();
        let Some(view) = mv.map(|mv| game.view_of(&mv).unwrap()) else {
            let history = game.history::<Togyz>().unwrap();
            assert_eq!(
                number,
                Some(history.game().spare_moves(history.position(), game.mover()).len())
            );
            continue;
        };
        let taken = view.events.iter().map(|event| match event {
            Event::Capture { stones, .. } | Event::Tuzdyk { stones, .. } => usize::from(*stones),
            _ => 0,
        });
        let expected = if id.theme == 0 { (view.landing, None) } else { (None, Some(taken.sum())) };
        assert_eq!((pit, number), expected);
    }
}

#[test]
fn the_shipped_puzzles_are_many_and_legal_and_each_has_the_reason_of_its_theme() {
    let rules = Rules::of(Description::usual(), None, None).unwrap();
    let positions: HashSet<_> = shipped::puzzles().map(|puzzle| &puzzle.position).collect();
    assert!(positions.len() >= 500);
    for puzzle in shipped::puzzles() {
        let game = rules.start(Some(&puzzle.position)).unwrap();
        let [line, other] =
            [&puzzle.line, &puzzle.other].map(|pits| puzzles::spelt(&game, pits).unwrap());
        assert!(puzzle.moves >= 2 && line.len() >= 2 * puzzle.moves - 1 && line[0] != other[0]);
        let reasons = crate::coach::reasons::in_lines(&game, &other, &line);
        assert_eq!(Theme::of(reasons[0].cause), Some(puzzle.theme), "{puzzle:?}");
    }
}

#[test]
fn a_new_search_agrees_with_the_easy_puzzles() {
    for (_, task, game) in tasks(Kind::Puzzles, 3).into_iter().filter(|(id, ..)| id.level == 0) {
        let lines =
            host().engine().analyse(&game, &Limits::new().with_nodes(100_000), 1, &mut |_| ());
        assert_eq!(lines.lines[0].mv, task.solution.unwrap()[0]);
    }
}

#[test]
fn every_shipped_ending_is_a_proven_win() {
    let rules = Rules::of(Description::usual(), None, None).unwrap();
    for ending in shipped::endings() {
        let solution =
            host().engine().solve(&rules.start(Some(&ending.ending)).unwrap(), &limits());
        assert_eq!(solution.outcome, Some(Outcome::Win), "{ending:?}");
    }
}

#[test]
fn a_move_in_an_ending_costs_what_a_separate_count_says() {
    let own_final = |game: &AnyGame, side: kumalak_core::Side| {
        let (mut engine, limits) = (host().engine(), limits());
        let solved = engine.solve(game, &limits);
        engine.net_stones(game, &solved, &limits, &limits.start()).final_count.unwrap()
            [side.index()]
    };
    let (mut costly, mut losing) = (0, 0);
    for (id, _, mut game) in tasks(Kind::Endings, 2) {
        let me = game.mover();
        play_out(&id, &mut game, |game| {
            for mv in game.legal_moves().moves {
                let (ruling, next) = (rule(&id, game, Some(&mv)), after(game, &mv).unwrap());
                let Some(kazan) = next.outcome().is_none().then(|| own_final(&next, me)) else {
                    continue;
                };
                let (cost, text) = (own_final(game, me) - kazan, ruling.text.unwrap_or_default());
                assert_eq!(ruling.right, kazan > 81);
                match (ruling.right, cost) {
                    (true, 0) => assert_eq!(text, ""),
                    (true, _) => {
                        assert!(text.starts_with(&format!("That cost {cost} stone")), "{text}")
                    }
                    (false, _) => {
                        assert!(text.contains(&format!("end with {kazan} for you")), "{text}")
                    }
                }
                (costly, losing) = (
                    costly + u32::from(ruling.right && cost > 0),
                    losing + u32::from(!ruling.right),
                );
            }
        });
        assert_eq!(game.result(), kumalak_core::GameResult::new(me, Outcome::Win));
    }
    assert!(costly > 0 && losing > 0);
}

#[test]
fn an_opening_stays_in_the_book_and_refuses_its_worst_move() {
    let mut lines = HashSet::new();
    for (id, _, mut game) in tasks(Kind::Openings, 6) {
        assert_eq!(game.mover().index(), id.theme);
        play_out(&id, &mut game, |game| {
            assert!(!rule(&id, game, Some(&game.book().moves.last().unwrap().mv)).right);
        });
        assert!(game.plies() >= 5, "{:?}", game.played());
        lines.insert(game.played());
    }
    assert!(lines.len() > 12, "{}", lines.len());
}

#[test]
fn a_winning_move_leaves_a_lost_position_and_the_boards_grow() {
    let tasks = tasks(Kind::Winning, 2);
    for (id, _, game) in &tasks {
        for mv in
            game.legal_moves().moves.iter().step_by(4).take(4).chain([&rule(id, game, None).best])
        {
            let left = host().engine().solve(&after(game, mv).unwrap(), &limits()).outcome;
            assert_eq!(rule(id, game, Some(mv)).right, left == Some(Outcome::Loss));
        }
    }
    for of_game in tasks.chunk_by(|(one, ..), (other, ..)| one.rules == other.rules) {
        assert!(of_game[0].2.counters() < of_game[of_game.len() - 1].2.counters());
    }
}
