//! Bulletins with numbered players, diagrams, mixed columns and gaps.

use kumalak_core::GameResult;
use kumalak_togyz::record::CheckError;

use super::*;

const HEADING: &str = "01.02.2022. Taraz city.\n1.\tAlpha A. (North)\n2.\tBeta B. (South)\n\n";
const FIVE: &str = "1.\t76\t98\n2.\t66\t87\n3.\t12\t76\n4.\t25\t78\n5.\t48\t36х\n";
const AFTER_FIVE: &str = "11\n4 1 2 3 2 14 1 2 14\n3 2 15 2 16 X 3 15 14\n38\n";

fn tag(record: &Record<Togyz>, name: &str) -> String {
    record.tags().get(name).unwrap_or("none").to_owned()
}

fn kind(text: &str) -> Option<ErrorKind> {
    read(text).into_iter().find_map(Result::err).map(|error| error.kind)
}

fn partly(text: &str) -> Record<Togyz> {
    let first = Reader::new(text.as_bytes()).partial(true).next().unwrap();
    first.unwrap().check(Togyz::Standard).unwrap()
}

#[test]
fn the_contents_are_passed_over_and_wrapped_names_are_joined() {
    let contents =
        "Cup of Taraz\n1.\tAlpha A- Beta B\n2.\tGamma G - \nDelta \nD\n3.\tEta E- Zeta Z\n\n";
    let heading =
        "01.02.2022. \n1.\tAlphabe\nt A. (Nur-\nSultan)\n2.\tBeta-Gamma \nB. \n(Oral c. )\n";
    let record = game(&format!("{contents}{heading}{FIVE}Result 0 - \n1"));
    let tags =
        ["Event", "Date", "White", "WhiteTown", "Black", "BlackTown"].map(|t| tag(&record, t));
    let expected =
        ["Cup of Taraz", "2022.02.01", "Alphabet A.", "Nur-Sultan", "Beta-Gamma B.", "Oral c."];
    assert_eq!(tags, expected);
    assert_eq!((record.result(), warnings(&record)), (GameResult::BlackWins, vec![]));
}

#[test]
fn numbered_players_may_head_a_game_in_any_form() {
    for play in ["1. 76 (1. 87 66) 1... 98 {good} 1-0", "76 98 1-0", "№;Белые;Чёрные\n1;76;98\n1-0"]
    {
        let [first, second] =
            games(&format!("{HEADING}{play}\n\n{HEADING}{FIVE}0-1")).try_into().unwrap();
        assert_eq!(
            (tag(&first, "Black").as_str(), moves(&first).as_str()),
            ("Beta B.", "76(10) 98")
        );
        assert_eq!(second.history().moves().len(), 10, "{play}");
    }
}

#[test]
fn other_forms_may_stand_around_a_bulletin() {
    let text = format!(
        "Ann - Bob\n8 6 8 1 7\n0-1\n{HEADING}{FIVE}Result 1-0\n\n87 66 89 *\n[White \"C\"]\n9 *"
    );
    let lengths: Vec<_> = games(&text).iter().map(|game| game.history().moves().len()).collect();
    assert_eq!(lengths, [5, 10, 3, 1]);
}

#[test]
fn a_diagram_is_no_move_even_after_whites_last() {
    let diagram = AFTER_FIVE.replace(' ', "\n");
    for diagram in [AFTER_FIVE, &diagram] {
        let record = game(&format!("Alpha - Beta\n{FIVE}{diagram}6. 94\n{diagram}1-0"));
        assert_eq!((record.history().moves().len(), warnings(&record)), (11, vec![]));
    }
}

#[test]
fn a_cell_may_hold_a_column_of_numbers_or_of_moves() {
    let record = game(&format!("{HEADING}1.\n2.\n3.\n76\n66\n12\n98\n87\n76\nResult 1-0"));
    assert_eq!(moves(&record), "76(10) 98 66 87(4) 12(22) 76(8)");
}

#[test]
fn two_headings_and_two_games_side_by_side() {
    let text = "1.\tAlpha A. (North)\t1.\tGamma G. (East)\n2.\tBeta B. (South)\t2.\tDelta D. (West)\n\
                1.\t76\t98\t1.\t87\t66\n2.\t66\t87\t2.\t89\t11\n\t\t\t3.\t76х\t12\n\
                Result 0,5 - 0,5\tResult 0 - 1";
    let told =
        |game: &Record<Togyz>| format!("{} {} {}", tag(game, "Black"), moves(game), game.result());
    let told: Vec<_> = games(text).iter().map(told).collect();
    assert_eq!(
        told,
        ["Beta B. 76(10) 98 66 87(4) 1/2-1/2", "Delta D. 87(10) 66(10) 89 11 76X 12 0-1"]
    );
}

#[test]
fn moves_from_under_another_heading_are_pointed_out() {
    let other = HEADING.replace("Alpha", "Gamma");
    let text =
        format!("{HEADING}{other}1. 76 98 1. 87 66\n2. 66 87 2. 89 11\nResult 1-0\tResult 0-1");
    let [left, right] = games(&text).try_into().unwrap();
    assert_eq!(
        (warnings(&left), warnings(&right)),
        (vec!["record-pieced-together".into()], vec![])
    );
}

#[test]
fn each_lack_is_named() {
    use ErrorKind::*;
    let whole = format!("{HEADING}{FIVE}Result 1-0\n");
    let first_two = "1.\t76\t98\n2.\t66\t87\n";
    let cases = [
        (format!("{first_two}5.\t48\t36х\nResult 1-0"), RecordMovesMissing { first: 3, next: 5 }),
        ("4.\t25\t78\n5.\t48\t36х\nResult 1-0".into(), RecordMovesMissing { first: 1, next: 4 }),
        ("Result 1-0".into(), RecordNoMoves),
        (first_two.into(), RecordBreaksOff { last: 2 }),
        (format!("{first_two}{AFTER_FIVE}Result 1-0"), RecordDiagramAhead { last: 2 }),
        (format!("{FIVE}1-0\n4.\t44\t89\n5.\t13\t57"), RecordMovesOfNoGame { first: 4, last: 5 }),
        (
            format!("{first_two}3. 12 76\n6. 11 11\n4. 25 78\n7. 11 11\n5. 48 36х\n1-0"),
            RecordMovesFitNoGame { first: 6 },
        ),
    ];
    for (play, expected) in cases {
        let text = format!("{whole}{whole}{HEADING}{play}");
        assert_eq!(kind(&text), Some(expected), "{play}");
        assert!(read(&text)[..2].iter().all(Result::is_ok), "{play}");
    }
}

#[test]
fn an_incomplete_game_is_kept_on_request() {
    for heading in [HEADING, "Alpha A. - Beta B.\n"] {
        let text = format!("{heading}1.\t76\t98\n2.\t66\t87\n5.\t48\t36х\n6.\t94\t16\nResult 1-0");
        let error = read(&text).remove(0).unwrap_err();
        assert_eq!(error.kind, ErrorKind::RecordMovesMissing { first: 3, next: 5 });
        assert_eq!(error.players.as_deref().unwrap(), &["Alpha A.", "Beta B."]);
        assert!(error.can_be_cut);

        let record = partly(&text);
        assert_eq!(moves(&record), "76(10) 98 66 87(4)");
        assert_eq!(tag(&record, "Termination"), "incomplete record");
        assert_eq!(record.result(), GameResult::WhiteWins);
        assert_eq!(warnings(&record), ["record-kept-in-part"]);
    }
    let headless = format!("{HEADING}4.\t25\t78\nResult 1-0");
    assert!(Reader::new(headless.as_bytes()).partial(true).all(|game| game.is_err()));
}

#[test]
fn a_true_typo_keeps_its_correction() {
    for slip in ["2б", "35", "52"] {
        let text = format!("{HEADING}{}{AFTER_FIVE}6. 94 16\nResult 1-0", FIVE.replace("25", slip));
        let checked = read(&text).remove(0).unwrap().check(Togyz::Standard);
        let Err(CheckError::Typo(typo)) = checked else { panic!("{slip}") };
        assert_eq!(typo.line, 8);
        assert!(
            typo.corrections.iter().any(|found| found.edit.insert == ["25(34)"]),
            "{:?}",
            typo.corrections
        );
    }
}

#[test]
fn a_misprinted_number_is_no_gap() {
    let record = game(&format!("{HEADING}{}Result 1-0", FIVE.replace("3.", "8.")));
    assert_eq!(
        (record.history().moves().len(), warnings(&record)),
        (10, vec!["record-wrong-number".into()])
    );
}

#[test]
fn remarks_stay_and_loose_moves_are_pointed_out() {
    let record =
        game(&format!("{HEADING}{}94 16\nResult 1-0", FIVE.replace("3.", "Sharp play\n3.")));
    assert!(record.to_pgn().contains("87(4) {Sharp play} 3."));
    assert_eq!(warnings(&record), ["record-moves-in-text"]);
}

#[test]
fn a_diagram_after_the_tenth_and_last_move_is_pointed_out() {
    let more = "6. 94 16\n7. 84 82\n8. 91х 97\n9. 18 26\n10. 91 23\n";
    let diagram = "24\n1 1 5 7 6 18 6 - Х\n1 2 20 7 19 х 1 2 -\n42\n";
    let record = game(&format!("{HEADING}{FIVE}{more}{diagram}Result 1-0"));
    assert_eq!(warnings(&record), ["record-ends-on-diagram"]);
}

#[test]
fn a_score_sheet_in_two_columns_makes_no_bulletin_of_its_file() {
    let text =
        "Cup\n1. 76 98\n\n1. 87 66\t3. 76X 12\n2. 89 11\t4. 44 89\n1-0\n\nAnn - Bob\n1. 98 *";
    let told = |game: &Record<Togyz>| (tag(game, "White"), game.history().moves().len());
    let told: Vec<_> = games(text).iter().map(told).collect();
    assert_eq!(told, [("none".into(), 2), ("none".into(), 8), ("Ann".into(), 1)]);
}
