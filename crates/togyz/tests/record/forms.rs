//! One game, typed in many ways.

use kumalak_core::GameResult;
use kumalak_togyz::record::CheckError;

use super::*;

/// `N`, `W` and `B` stand for the number and the two moves.
const ROWS: &[&str] = &[
    "N. W B\n",
    "N. W B ",
    "N.W B\r",
    "N) W B\r\n",
    "N.) W B\n",
    "N: W B\n",
    "N . W B\n",
    "0N. W B\n",
    "N W B\n",
    "N W B ",
    "N - W B\n",
    "(N) W B\n",
    "№N W B\n",
    "Ход N: W B\n",
    "N-й ход W B\n",
    "N-жүріс: W B\n",
    "N. W - B\n",
    "N. W — B\n",
    "N. W, B; ",
    "N. W B,\n",
    "N. W B.\n",
    "N.\u{a0}W\u{202f}B\n\n",
    "N.\t\tW\t\tB\n \n",
    "N.\nW\nB\n",
    "N\nW\nB\n",
    "N. W N... B ",
    "N. W\nN… B\n",
    "N. W N. ... B ",
    "N. W {good} N. B\n",
    "N;W;B\n",
    "N;W;B;;\n;;;\n",
    "N ; W ; B\n",
    "N,W,B\n",
    "N, W, B\n",
    "N\tW\tB\n",
    "N.0;W;B\n",
    "\"N\",\"W\",\"B\"\n",
    "N;W;B;checked\n",
    "| N | W | B |\n",
    "N. W B ; a remark\n",
    "N. W B (a remark)\n",
    "N. W B a remark\n",
    "N. W B и так далее\nВ целом верно.\n",
    "N. W B\nA remark on its own line.\n",
    "N. W (0:10:00) B 0:09:59\n",
    "W B\n",
    "W,B,",
    "W\nB\n",
];

#[test]
fn every_numbering_and_separator_gives_the_same_game() {
    let mut wrong = Vec::new();
    for (row, spell) in ROWS.iter().flat_map(|row| [in_full, two_pits, one_pit].map(|s| (row, s))) {
        let text = sheet(spell, |number, white, black| {
            row.replace('N', &number.to_string()).replace('W', white).replace('B', black)
        });
        let checked: Vec<_> = read(&text)
            .into_iter()
            .map(|written| written.ok()?.check(Togyz::Standard).ok())
            .map(|record| record.map(|record| (moves(&record) == GAME, warnings(&record))))
            .collect();
        if checked != [Some((true, vec![]))] {
            wrong.push(format!("{row:?} with {}: {:.99}", spell("87(10)"), format!("{checked:?}")));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_header_row_says_which_column_is_which() {
    let tables = [
        ("Ход;Белые;Чёрные\n-;;\n", "N;W;B\n"),
        ("sep=,\nMOVE , WHITE , BLACK\n", "N,W,B\n"),
        ("Чёрные;Белые;Ход\n", "B;W;N\n"),
        ("Қостаушы\tБастаушы\n", "B\tW\n"),
        ("Белые\tЧерные\n", "N.\tW\tB\n"),
        (",Ак,Кара\n", "N.0,W,B\n"),
        ("№ хода;Ход белых;Время;Ход чёрных;Время\n", "N;W;12;B;15\n"),
        ("| # | White | Black |\n|---|---|---|\n", "| N | W | B |\n"),
        ("```csv\nNo.   White   Black\n", "N   W   B\n"),
    ];
    for (header, row) in tables {
        let rows = sheet(two_pits, |number, white, black| {
            row.replace('N', &number.to_string()).replace('W', white).replace('B', black)
        });
        let record = game(&(header.to_owned() + &rows));
        assert_eq!((moves(&record).as_str(), record.tags().is_empty()), (GAME, true), "{header}");
    }
}

#[test]
fn odd_spellings_give_the_same_moves() {
    for text in [
        "1. 87 (10) 66 ( 10 ) 2. 89 11 3. 76 х",
        "1. 87\n(10) 66[10] 2. 89 11 3. 76(x)",
        "87-66-89-11-76",
        "Moves: 8-6-8-1-7",
        "1. 87 66    3. 76\n2. 89 11",
        "1. 87-66 2. 89–11 3. 76Х",
        "1. 8-7 6-6 2. 8-9 1-1 3. 7-6x",
        "1. 8\u{2010}7 6\u{2012}6 2. 8\u{2015}9 1−1 3. 7–6×",
        "1. З Е 2. з а 3. ж",
        "1. H1C2 d2f1 2. h1i1 i2a1 3. g1d2",
        "１． ８７ ６６ ２． ８９ １１ ３． ７６",
        "\u{1b}[32m1. 87 66\u{1b}[0m\0 2. 8\u{200b}9 11 3. 76",
        "1. 87 66\n2 89 11\n3. 76.\n4.\n5.",
        "1. 87!! 66?! += 2. 89 $14 11 ! 3. 76",
        "% escaped\n; remark\n1. 87 66 2. 89 11 3. 76",
    ] {
        let record = game(text);
        assert_eq!(moves(&record), "87(10) 66(10) 89 11 76X", "{text}");
        assert_eq!(warnings(&record), [""; 0], "{text}");
    }
}

#[test]
fn results_are_read_in_every_spelling() {
    use GameResult::*;
    let spellings = [
        ("1-0", WhiteWins),
        ("\n1 — 0", WhiteWins),
        ("1:0", WhiteWins),
        ("(1–0)", WhiteWins),
        ("1-0 (82:44)", WhiteWins),
        ("1-0\n82:44", WhiteWins),
        ("\nРезультат: 0 : 1", BlackWins),
        ("белые сдались. 0−1", BlackWins),
        ("\n\nБелые сдались, 0-1.", BlackWins),
        ("\n0,5 - 0,5", Draw),
        ("0.5:0.5", Draw),
        ("½–½", Draw),
        ("1/2", Draw),
        ("*", Unfinished),
        ("", Unfinished),
    ];
    for (text, result) in spellings {
        let record = game(&format!("1. 87 66 2. 89 {text}"));
        assert_eq!(
            (moves(&record).as_str(), record.result()),
            ("87(10) 66(10) 89", result),
            "{text}"
        );
    }
    assert_eq!(game("Ход;Белые;Чёрные\n1;87;66\nИтог;0,5;0,5").result(), Draw);
    assert_eq!(game("Move,White,Black\n1,87,66\n2,0-1,").result(), BlackWins);
}

#[test]
fn a_move_equal_to_its_number_is_still_a_move() {
    let text = sheet(two_pits, |number, white, black| format!("{number}.\n{white} {black} "));
    assert!(text.contains("22.\n12 12 23.\n23 87"));
    assert_eq!(moves(&game(&text)), GAME);
}

#[test]
fn a_game_may_start_from_a_position_with_black_to_move() {
    let fen = "9S,9S,1,10S,10S,10S,10S,10S,10S/9S,9S,9S,9S,9S,9S,9S,1S,10S 10 0 N 7";
    for movetext in ["7... 66 8. 89", "7. ... 66 8. 89", "1. - 66 2. 89", "6 8"] {
        let record = game(&format!("[fen \"{fen}\"]\n{movetext}"));
        assert!(record.to_pgn().ends_with("\n7... 66(10) 8. 89 *\n"), "{movetext}");
        assert_eq!(warnings(&record), [""; 0], "{movetext}");
    }
}

#[test]
fn what_is_doubtful_gets_a_warning() {
    let cases = [
        (format!("{GAME} 12 23"), "record-moves-after-end"),
        (format!("{GAME} 0-1"), "record-wrong-result"),
        ("[Result \"1-0\"] 1. 87 0-1".into(), "record-two-results"),
        ("[Result \"2-0\"] 1. 87".into(), "record-unknown-result"),
        ("1. 8 6 3. 8 1 4. 7".into(), "record-wrong-number"),
        ("1. 8 2. 6 3. 8".into(), "record-numbered-singly"),
        ("1. 87 then came 66".into(), "record-moves-in-text"),
        ("1. 87 66\nthen 2. 89 11".into(), "record-moves-in-text"),
        ("1. 87 66 1-0 89 11".into(), "record-moves-in-text"),
        ("Айгерим-Бекзат\n1. 87".into(), "record-players-guessed"),
    ];
    for (text, code) in cases {
        assert_eq!(warnings(&game(&text)), [code], "{text}");
    }
    assert_eq!(warnings(&games("1. 87 66\n2. 89 11\n1. 76")[0]), ["record-game-cut-short"]);
    let overrun = game(&format!("{GAME} 12 23 0-1"));
    assert!(overrun.to_pgn().ends_with("92(82) {12 23} 1-0\n"));
}

#[test]
fn what_reads_two_ways_is_refused() {
    assert_eq!(refusal("1 8 6 2 8 1").1, ErrorKind::RecordNumbersOrPits);
    for header in ["Ход;Белые", "№;Белые;Чёрные;№;Белые;Чёрные"] {
        assert_eq!(refusal(&format!("{header}\n1;87")), (1, ErrorKind::RecordTableColumns));
    }
    let sideways = ErrorKind::RecordUnknownLayout { text: "Белые 87 89".into() };
    assert_eq!(refusal("Белые;87;89\nЧёрные;66;11"), (1, sideways));
    let twice = ErrorKind::RecordTagTwice { name: "White".into() };
    assert_eq!(refusal("[White \"A\"]\n[White \"B\"]\n1. 87"), (2, twice));
}

#[test]
fn a_broken_game_does_not_take_the_next_with_it() {
    let faults = [
        ("1. 87 {never closed\n66", ErrorKind::RecordOpenComment),
        ("1. 87 (1. 76\n1-0", ErrorKind::RecordOpenVariation),
        ("1. 87 66 } 2. 89", ErrorKind::RecordStrayBracket),
        ("(1. 76) 1. 87", ErrorKind::RecordStrayBracket),
        ("[Black \"B\n1. 87", ErrorKind::RecordBadTag { text: "[Black \"B".into() }),
    ];
    for (broken, kind) in faults {
        let text = format!("[White \"A\"]\n{broken}\n\n[White \"C\"]\n1. 76");
        let [Err(error), Ok(next)] = &read(&text)[..] else { panic!("{text}") };
        assert_eq!((error.line, &error.kind), (2, &kind));
        assert_eq!(next.tags().get("White"), Some("C"));
    }
}

#[test]
fn text_without_a_game_is_refused() {
    for text in ["", "\n\n", "Dear coach,\nsee you on Monday - or Tuesday.", "Ход;Белые;Чёрные"]
    {
        assert_eq!(refusal(text).1, ErrorKind::RecordNoGame, "{text}");
    }
}

#[test]
fn a_wythoff_move_is_no_remark_in_any_language() {
    for word in ["both", "BOTH", "b", "обе", "Оба", "екеуі", "екеуінен", "экөө", "экөөнөн"]
    {
        // The rules of another game refuse a move, and would pass over a remark.
        let written = read(&format!("1. 87 {word}:4")).remove(0).unwrap();
        let Err(CheckError::Typo(typo)) = written.check(Togyz::Standard) else { panic!("{word}") };
        assert_eq!(typo.written, format!("{word}:4"));
    }
}

#[test]
fn a_score_sheet_may_go_on_in_a_second_set_of_columns() {
    let header = "Ann - Bob\n№;White;Black;;№;White;Black\n";
    for end in [
        "2;66;87;;5;48;\n3;12;76;;;1-0;",
        "2;66;87;;5;48;;\n3;12;76\n;1-0;;;;;",
        "2;66;87;;5;48\n3;12;76;;;;\n1-0",
    ] {
        let record = game(&format!("{header}1;76;98;;4;25;78\n{end}"));
        assert_eq!(moves(&record), "76(10) 98 66 87(4) 12(22) 76(8) 25(34) 78 48(38)");
        assert_eq!((record.result().to_string(), warnings(&record)), ("1-0".into(), vec![]));
    }
}
