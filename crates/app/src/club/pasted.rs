//! Finds the names in a list from a document, a spreadsheet or a message.

const BULLETS: [char; 9] = ['•', '·', '●', '○', '▪', '—', '–', '\u{f0a7}', '\u{f0b7}'];
/// What heads a column of names, in letters alone.
#[rustfmt::skip]
const HEADINGS: &[&str] = &[
    "name", "names", "fullname", "firstname", "lastname", "surname", "player", "players", "pupil",
    "фио", "фи", "имя", "фамилия", "отчество", "фамилияимя", "игрок", "игроки", "участник", "участники",
    "аты", "тегі", "атыжөні", "ойыншы", "ойыншылар", "қатысушы", "атыжөнү", "фамилиясы", "оюнчу",
    "оюнчулар", "катышуучу",
];

/// Each name with its line's number.
pub fn pasted_names(text: &str) -> Vec<(usize, String)> {
    let lines = (1..).zip(text.lines().flat_map(|line| line.split('\r')).map(trimmed));
    let lines = Vec::from_iter(lines.filter(|(_, line)| !line.trim().is_empty()));
    let is_alone = lines.len() == 1;
    let mut rows = Vec::new();
    for (number, line) in lines {
        // One comma may stand between a surname and a first name.
        let marks: &[char] =
            if line.matches(',').count() > 1 { &['\t', ';', ','] } else { &['\t', ';'] };
        let cells = Vec::from_iter(line.split(marks).map(str::trim));
        let is_list = (is_alone || (marks.contains(&',') && !line.contains(['\t', ';'])))
            && !cells.iter().any(|cell| is_figure(cell) || is_heading(cell));
        match is_list {
            true => rows.extend(cells.into_iter().map(|cell| (number, vec![cell]))),
            false => rows.push((number, cells)),
        }
    }
    keep_names(&mut rows);
    let is_numbered = rows.len() > 1
        && rows.iter().zip(1..).all(|((_, cells), place)| {
            cells.first().is_some_and(|cell| cell.starts_with(&format!("{place} ")))
        });
    let name = |(number, cells): (usize, Vec<&str>)| {
        (number, without_marker(cells.join(" ").trim(), is_numbered).trim().to_owned())
    };
    rows.into_iter().map(name).filter(|(_, name)| !name.is_empty()).collect()
}

/// Leaves the columns that a heading calls names. With none, it drops numbers, dates and classes, and
/// whatever follows a whole name.
fn keep_names(rows: &mut Vec<(usize, Vec<&str>)>) {
    if rows.len() > 1 && rows[0].1.iter().any(|cell| is_heading(cell)) {
        let (_, heads) = rows.remove(0);
        for (_, cells) in rows {
            let mut heads = heads.iter();
            cells.retain(|_| heads.next().is_some_and(|head| is_heading(head)));
        }
        return;
    }
    for (_, cells) in rows.iter_mut().filter(|(_, cells)| cells.len() > 1) {
        cells.retain(|cell| cell.chars().any(char::is_alphanumeric) && !is_figure(cell));
    }
    if rows.iter().all(|(_, cells)| cells.first().is_none_or(|cell| cell.contains(' '))) {
        rows.iter_mut().for_each(|(_, cells)| cells.truncate(1));
    }
}

/// Without the marks that nobody sees, and the comma that ends a line. Empty first cells stay.
fn trimmed(line: &str) -> &str {
    let is_unseen = |c| matches!(c, ' ' | '\u{200b}' | '\u{2060}' | '\u{feff}');
    line.trim_matches(is_unseen).trim_end().trim_end_matches([',', ';'])
}

fn is_heading(cell: &str) -> bool {
    let letters = cell.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase);
    !cell.contains(|c: char| c.is_ascii_digit()) && HEADINGS.contains(&&*String::from_iter(letters))
}

/// A number, a date, or a class such as `7b`.
fn is_figure(cell: &str) -> bool {
    cell.starts_with(|c: char| c.is_ascii_digit())
        && cell.chars().filter(|c| c.is_alphabetic()).count() < 2
}

/// Drops the `1.`, `2)` or bullet of a list. A bare number goes only if the whole list `is_numbered`.
fn without_marker(line: &str, is_numbered: bool) -> &str {
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = match after_number.len() < line.len() {
        true if is_numbered => Some(after_number.trim_start().trim_start_matches(['-', '–', '—'])),
        true => after_number.strip_prefix(['.', ')']),
        false => line
            .strip_prefix(BULLETS)
            .or(line.strip_prefix(['-', '*']).filter(|it| !it.ends_with(['-', '*']))),
    };
    rest.unwrap_or(line)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::Name;

    fn read(text: &str) -> Vec<String> {
        let names = pasted_names(text).into_iter();
        names.map(|(_, name)| Name::of_player(&name).unwrap().to_string()).collect()
    }

    #[test]
    fn a_list_gives_the_same_names_however_it_was_written() {
        for text in [
            "Айгүл Бек\nBolat\n7b Erlan",
            "\u{feff}Аи\u{306}гүл\u{a0} Бек \r\n\r\nBolat\u{200b}\r\n7b Erlan\r\n\u{2060}",
            "1. Айгүл Бек,\r2) Bolat;\r3.7b Erlan\r4.",
            "1 Айгүл Бек\n2 - Bolat\n3 – 7b Erlan",
            "1\tАйгүл\tБек\n2\tBolat\t\n\t\t\n3\t7b Erlan",
            "1;Айгүл Бек;7 Ә;1450\n2;Bolat;5b;03.04.2015\n3;7b Erlan;;",
            "1,Айгүл Бек,7\n2,Bolat,5\n3,7b Erlan,7",
            "№\tМектеп\tАты-жөні\n1\tЛицей\tАйгүл Бек\n\tГимназия\tBolat\n3\t\t7b Erlan",
            "Players:\nАйгүл Бек\nBolat\n7b Erlan",
            "• Айгүл Бек\n- Bolat\n*\t7b Erlan",
            "\u{f0b7}\tАйгүл Бек\n-Bolat\n●7b Erlan",
            "Айгүл Бек, Bolat, 7b Erlan",
            "Айгүл Бек\tBolat\t7b Erlan",
        ] {
            assert_eq!(read(text), ["Айгүл Бек", "Bolat", "7b Erlan"], "{text:?}");
        }
        assert_eq!(read("Aida, Bek, Dana,\nErlan, Gul, Ilyas").len(), 6);
        assert_eq!(read("Aida Bek\tAlmaty\nDana Ali\tOsh"), ["Aida Bek", "Dana Ali"]);
        assert_eq!(read("Bek, Aigul"), ["Bek, Aigul"]);
        assert_eq!(read("12\n-Max-\n7 Dana"), ["12", "-Max-", "7 Dana"]);
    }
}
