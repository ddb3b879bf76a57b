use std::collections::BTreeMap;
use std::time::Duration;

use kumalak_togyz::record::CheckError;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[test]
fn annotations_are_read_and_written() {
    let record = game(
        "[White \"a \\\"b\\\" \\\\\"]\n{Before} 1. 87! {one [%clk 1:02:03.5]} {two}\n\
         (1. 76 98 (1... 87 $2) {three}) 1... 66?! $6 ; four }\n2. 89 0-1 {zero}",
    );
    let first = &record.main_line().moves[0];
    assert_eq!(first.clock, Some(Duration::from_millis(3_723_500)));
    assert_eq!(first.variations[0].moves[1].variations[0].moves[0].nags, [2]);
    assert_eq!(
        record.to_pgn(),
        "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n\
         [White \"a \\\"b\\\" \\\\\"]\n[Black \"?\"]\n[Result \"0-1\"]\n\n\
         {Before} 1. 87(10)! {[%clk 1:02:03.5]} {one two} (1. 76(10) 98 {three}\n\
         (1... 87(2) $2)) 1... 66(10)?! $6 {four )} 2. 89 {zero} 0-1\n"
    );
}

#[test]
fn each_mark_has_its_number() {
    for (symbol, nag) in ["!", "?", "!!", "??", "!?", "?!"].into_iter().zip(1..) {
        let glyph = game(&format!("1. 87{symbol}")).main_line().moves[0].glyph.unwrap();
        assert_eq!((glyph.symbol(), glyph.nag()), (symbol, nag));
    }
}

/// The tags that were read, in any order. The writer adds the result.
fn other_tags(record: &Record<Togyz>) -> BTreeMap<&str, &str> {
    record.tags().iter().filter(|(name, _)| *name != "Result").collect()
}

/// The stuff that records are made of, to be joined at random.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    " ", " ", " ", "\n", "\n", "\n\n", "\t", ";", ",", "|", "\"", "\\", ".", "...", "…", "-", " - ", ":",
    "1.", "2.", "1...", "1", "2", "3", " 8 ", " 6 ", " 7 ", " 9 ", "87", "66", "(10)", "х", "ж", "h1c2",
    "(", ")", "{", "}", "{a}", "[", "]", "!", "?", "$1", "$", "%", "#", "№", "1-0", "0,5", "½", "*",
    "[White \"A\"]", "[Event ", "“", "[%clk 0:01:02]", "Белые", "Чёрные", "Ход", "тур", "Әлия", "word",
    "14.03.2026", "4294967295.", "Ход;Белые;Чёрные\n", "\u{1b}[", "é",
    " -- ", " Z0 ", ";; ", "[Round \"?\"]", "[SetUp \"1\"]", "1.\tAlpha A. (North)\n2.\tBeta B.\n", "Result ",
    "1.\t76\n98\n", "2.\t66\n87\n", "1.\t87\t66\n", "2.\t89\t11\n", "3.\n12\n76\n",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 20_000,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn whatever_is_read_is_written_so_that_it_reads_the_same(
        pieces in prop::collection::vec(prop::sample::select(PIECES), 0..24),
    ) {
        for transcript in read(&pieces.concat()).into_iter().flatten() {
            match transcript.check(Togyz::Standard) {
                Ok(record) => {
                    let again = game(&record.to_pgn());
                    // The closing comment joins the last move's.
                    if record.closing_comment().is_none() {
                        prop_assert_eq!(again.main_line(), record.main_line());
                    }
                    prop_assert_eq!(other_tags(&again), other_tags(&record));
                    prop_assert_eq!(again.result(), record.result());
                    prop_assert!(!record.to_pgn().contains("\n%"));
                    prop_assert_eq!(again.to_pgn(), record.to_pgn());
                    prop_assert_eq!(again.warnings(), []);
                }
                Err(CheckError::Typo(typo)) => {
                    for correction in typo.corrections.iter().filter(|found| found.complete) {
                        let mut draft = read(&typo.draft).remove(0).unwrap();
                        prop_assert_eq!(draft.edit(&correction.edit), Ok(()));
                    }
                }
                Err(CheckError::Start(_)) => {}
            }
        }
    }
}
