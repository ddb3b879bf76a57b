/// Enough of a user's text to recognise it by in a message, with nothing that a terminal obeys.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut letters = text.trim().chars().map(|letter| match letter {
        _ if letter.is_whitespace() => ' ',
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    });
    let mut excerpt: String = letters.by_ref().take(LONGEST).collect();
    excerpt.extend(letters.next().map(|_| '…'));
    excerpt
}

#[test]
fn an_excerpt_is_one_short_harmless_line() {
    assert_eq!(excerpt(" a\tb\n\x1b[2J "), "a b \u{fffd}[2J");
    assert_eq!(excerpt(&"ә".repeat(40)), "ә".repeat(40));
    assert_eq!(excerpt(&"ә".repeat(41)), "ә".repeat(40) + "…");
}
