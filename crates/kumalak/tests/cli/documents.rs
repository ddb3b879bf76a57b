//! Word's `.docx` and Excel's `.xlsx`.

use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::support::{Run, Sandbox};

fn archive(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn convert(bytes: Vec<u8>) -> Run {
    Sandbox::new().pipe("convert - --json", bytes)
}

fn summary(game: &Value) -> Value {
    json!([game["tags"]["White"], game["tags"]["Black"], game["moves"], game["result"]])
}

/// Two lists of one kind, of which the second begins again at 1.
const LISTS: &str = r#"<w:numbering xmlns:w="w">
    <w:abstractNum w:abstractNumId="7"><w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/></w:lvl></w:abstractNum>
    <w:num w:numId="1"><w:abstractNumId w:val="7"/></w:num>
    <w:num w:numId="2"><w:abstractNumId w:val="7"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>
</w:numbering>"#;

fn docx(body: &str) -> Vec<u8> {
    let document =
        format!(r#"<w:document xmlns:w="w" xmlns:mc="mc"><w:body>{body}</w:body></w:document>"#);
    archive(&[("word/document.xml", &document), ("word/numbering.xml", LISTS)])
}

fn paragraph(list: u8, text: &str) -> String {
    let text = text.replace('\t', "</w:t><w:tab/><w:t>");
    let list = format!(r#"<w:numPr><w:ilvl w:val="0"/><w:numId w:val="{list}"/></w:numPr>"#);
    format!(
        r#"<w:p><w:pPr><w:tabs><w:tab w:pos="9"/></w:tabs>{list}</w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>"#
    )
}

fn table(rows: &[&[&str]]) -> String {
    let cell = |text: &&str| {
        format!(
            "<w:tc>{}</w:tc>",
            text.split('\n').map(|line| paragraph(0, line)).collect::<String>()
        )
    };
    let row =
        |cells: &&[&str]| format!("<w:tr>{}</w:tr>", cells.iter().map(cell).collect::<String>());
    format!("<w:tbl>{}</w:tbl>", rows.iter().map(row).collect::<String>())
}

#[test]
fn a_bulletin_is_read_with_its_lists_text_boxes_and_changes() {
    let text_box = format!("<w:txbxContent>{}</w:txbxContent>", paragraph(0, "3. 76х 12"));
    let body = [
        paragraph(1, "Әлия &amp; Co (Орал)"),
        paragraph(1, "Бекзат (Тараз)"),
        paragraph(2, "87\t66"),
        paragraph(2, "89\t11")
            .replace("<w:r>", "<w:del><w:r><w:tab/><w:delText>99</w:delText></w:r></w:del><w:r>"),
        format!(
            "<w:p><mc:Choice>{text_box}</mc:Choice><mc:Fallback>{text_box}</mc:Fallback></w:p>"
        ),
        paragraph(0, "Result 0 - 1"),
    ];
    let run = convert(docx(&body.concat())).exits(0);
    assert_eq!(run.stderr, "");
    let moves = ["87(10)", "66(10)", "89", "11", "76X", "12"];
    assert_eq!(summary(&run.json()), json!(["Әлия & Co", "Бекзат", moves, "0-1"]));
}

#[test]
fn a_table_may_be_a_score_sheet_or_hold_a_game_in_each_cell() {
    let sheet = table(&[&["Белые", "Чёрные", "№"], &["87", "66", "1"], &["89", "", "2"]]);
    let game = convert(docx(&(paragraph(0, "Әлия – Бекзат") + &sheet))).json();
    assert_eq!(summary(&game), json!(["Әлия", "Бекзат", ["87(10)", "66(10)", "89"], "*"]));

    let games =
        convert(docx(&table(&[&["Ann - Bob\n1. 87\n1-0", "Cy - Di\n1. 76\n0-1"]]))).json_lines();
    let expected =
        [json!(["Ann", "Bob", ["87(10)"], "1-0"]), json!(["Cy", "Di", ["76(10)"], "0-1"])];
    assert_eq!(games.iter().map(summary).collect::<Vec<_>>(), expected);
}

/// A cell that is a number is stored as one, and `@` marks a date.
fn xlsx(sheets: &[&[(&str, &str)]]) -> Vec<u8> {
    let cell =
        |&(place, value): &(&str, &str)| match (value.strip_prefix('@'), value.parse::<f64>()) {
            (Some(days), _) => format!(r#"<c r="{place}" s="1"><v>{days}</v></c>"#),
            (_, Ok(_)) => format!(r#"<c r="{place}"><v>{value}</v></c>"#),
            _ => format!(r#"<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>"#),
        };
    let (mut names, mut links, mut files) = (String::new(), String::new(), Vec::new());
    for (n, cells) in sheets.iter().enumerate() {
        const KIND: &str =
            "http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet";
        names += &format!(r#"<sheet name="s{n}" sheetId="{n}" r:id="r{n}"/>"#);
        links += &format!(r#"<Relationship Id="r{n}" Type="{KIND}" Target="worksheets/{n}.xml"/>"#);
        let cells: String = cells.iter().map(cell).collect();
        let sheet = format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>");
        files.push((format!("xl/worksheets/{n}.xml"), sheet));
    }
    let root = r#"<Relationships><Relationship Id="r" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="xl/workbook.xml"/></Relationships>"#;
    let styles =
        r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>"#;
    files.extend([
        ("_rels/.rels".into(), root.into()),
        (
            "xl/workbook.xml".into(),
            format!(r#"<workbook xmlns:r="r"><sheets>{names}</sheets></workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
        ("xl/styles.xml".into(), styles.into()),
    ]);
    archive(&files.iter().map(|(name, text)| (name.as_str(), text.as_str())).collect::<Vec<_>>())
}

#[test]
fn every_sheet_of_a_workbook_is_read() {
    #[rustfmt::skip]
    let first = [
        ("B1", "Әлия - Бекзат"), ("B2", "@44593"),
        ("B4", "№"), ("C4", "Белые"), ("D4", "Чёрные"),
        ("B5", "1"), ("C5", "87"), ("D5", "66.0"), ("B6", "2"), ("C6", "89"), ("C7", "1-0"),
    ];
    let second = [("A1", "Ann - Bob"), ("A2", "1"), ("B2", "76"), ("C2", "98"), ("A3", "0-1")];
    let games = convert(xlsx(&[&first, &second])).exits(0).json_lines();
    assert_eq!(summary(&games[0]), json!(["Әлия", "Бекзат", ["87(10)", "66(10)", "89"], "1-0"]));
    assert_eq!(games[0]["tags"]["Date"], "2022.02.01");
    assert_eq!(summary(&games[1]), json!(["Ann", "Bob", ["76(10)", "98"], "0-1"]));
}

#[test]
fn a_damaged_or_swollen_document_is_refused() {
    let mut garbled = docx(&paragraph(0, "1. 87 66").repeat(50));
    garbled[80..100].fill(0);
    let swollen = archive(&[("xl/workbook.xml", &" ".repeat(33 << 20))]);
    let cases = [
        (garbled, "is damaged"),
        (docx("<w:p><w:r></w:p>"), "is damaged"),
        (archive(&[("xl/workbook.xml", "<")]), "is damaged"),
        (swollen, "is too large"),
        (archive(&[("games.pgn", "1. 87")]), "unpack"),
    ];
    for (bytes, cause) in cases {
        let run = convert(bytes).exits(1);
        assert!(run.stderr.contains(cause), "{run:?}");
    }
}
