use std::io::{BufReader, Read};

use kumalak_togyz::record::*;

use super::{game, read, refusal};

/// Repeats a text for ever.
struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        buffer.iter_mut().zip(&mut self.0).for_each(|(slot, byte)| *slot = byte);
        Ok(buffer.len())
    }
}

#[test]
fn endless_input_that_is_no_game_is_refused() {
    let too_large = ErrorKind::RecordGameTooLarge { limit: MAX_GAME_BYTES };
    for (text, kind) in [
        ("8 ", ErrorKind::RecordLineTooLong { limit: MAX_LINE_BYTES }),
        ("\n", too_large.clone()),
        ("Some words\n", too_large.clone()),
        ("8 6\n", too_large.clone()),
        ("{\n", too_large),
    ] {
        let last = Reader::new(BufReader::new(Endless(text.bytes().cycle()))).last();
        assert_eq!(last.unwrap().unwrap_err().kind, kind, "{text:?}");
    }
}

#[test]
fn each_limit_is_kept_exactly() {
    let nested = |depth| format!("1. 87 {}{}", "(1. 76 ".repeat(depth), ")".repeat(depth));
    let comment = |bytes| format!("1. 87 {{{}}}", "a".repeat(bytes));
    let tag = |bytes| format!("[A \"{}\"]", "a".repeat(bytes - 1));
    let tags = |count| (0..count).map(|n| format!("[T{n} \"\"]\n")).collect();
    let moves = |count| format!("1. 87 {}", "(1. 76)\n".repeat(count - 1));
    let check = |text: &dyn Fn(usize) -> String, limit, kind| {
        assert_eq!(game(&game(&text(limit)).to_pgn()).warnings(), []);
        assert_eq!(refusal(&text(limit + 1)).1, kind);
    };
    check(&nested, MAX_NESTING, ErrorKind::RecordNestedTooDeep { limit: MAX_NESTING });
    check(
        &comment,
        MAX_COMMENT_BYTES,
        ErrorKind::RecordCommentTooLong { limit: MAX_COMMENT_BYTES },
    );
    check(&tag, MAX_TAG_BYTES, ErrorKind::RecordTagTooLong { limit: MAX_TAG_BYTES });
    check(&tags, MAX_TAGS, ErrorKind::RecordTooManyTags { limit: MAX_TAGS });
    check(&moves, MAX_MOVES, ErrorKind::RecordTooManyMoves { limit: MAX_MOVES });
    assert_eq!(refusal(&nested(100_000)).1, ErrorKind::RecordNestedTooDeep { limit: MAX_NESTING });
}

#[test]
fn a_game_past_the_limits_does_not_stop_the_next() {
    let (lines, line) = ("{word word word}\n".repeat(70_000), "{word} ".repeat(200_000));
    for heading in ["[White \"A\"]\n[Black \"B\"]\n\n", "Alpha - Beta\n"] {
        for excess in [&lines, &line] {
            let small = format!("{heading}1. 76 1-0\n\n");
            let all = read(&format!("{small}{heading}1. 87 {excess} 66 0-1\n\n{small}"));
            let kinds: Vec<_> =
                all.into_iter().map(|game| game.err().map(|error| error.kind)).collect();
            assert_eq!(
                kinds,
                [None, Some(ErrorKind::RecordGameSkipped { limit: MAX_GAME_BYTES }), None]
            );
        }
    }
}

#[test]
fn comments_that_are_joined_past_the_limit_are_written_in_pieces() {
    let words = "word ".repeat(8000);
    let record = game(&format!("{words}\n{words}\n1. 87 {{{words}}} {{{words}}} 1-0 {{{words}}}"));
    let again = game(&record.to_pgn());
    assert_eq!(again.main_line().comment, record.main_line().comment);
    assert_eq!(again.main_line().moves[0].comment.as_ref().unwrap().len(), 3 * words.len() - 1);
}
