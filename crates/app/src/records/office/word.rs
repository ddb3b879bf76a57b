//! A document's paragraphs, tables and text boxes as lines.

use super::lists::Lists;
use super::xml::{self, Step};
use super::{Archive, Fault, MAX_BYTES};

pub(super) const BODY: &str = "word/document.xml";
/// How deep tables and text boxes may lie in one another.
const MOST_NESTING: usize = 100;
/// A copy of a text box for older programs, tab stops, and what tracked changes have replaced.
const SKIPPED: [&str; 5] = ["Fallback", "tabs", "moveFrom", "del", "pPrChange"];

/// A paragraph, a row or a cell that has not closed yet.
#[derive(Default)]
struct Open {
    text: String,
    /// A row's cells, or a paragraph's text boxes.
    parts: Vec<String>,
    list: Option<u32>,
    level: u32,
}

struct Document {
    lists: Lists,
    body: Open,
    open: Vec<Open>,
    is_in_text: bool,
    /// How deep inside something that is skipped.
    skipped: usize,
    bytes: usize,
}

/// `None` if there is too much of it.
pub(super) fn text(archive: &mut Archive) -> Result<Option<String>, Fault> {
    let (lists, (body, open, is_in_text, skipped, bytes)) =
        (Lists::read(archive)?, Default::default());
    let mut document = Document { lists, body, open, is_in_text, skipped, bytes };
    xml::walk(archive, BODY, |step| {
        document.visit(step);
        document.bytes <= MAX_BYTES && document.open.len() <= MOST_NESTING
    })?;
    match document.open.is_empty() {
        _ if document.bytes > MAX_BYTES => Ok(None),
        true => Ok(Some(document.body.text)),
        false => Err("the document stops inside a paragraph".into()),
    }
}

impl Document {
    fn innermost(&mut self) -> &mut Open {
        self.open.last_mut().unwrap_or(&mut self.body)
    }

    fn write(&mut self, text: &str) {
        self.bytes += text.len();
        self.innermost().text.push_str(text);
    }

    fn visit(&mut self, step: Step) {
        match step {
            Step::Open(name, _) if self.skipped > 0 || SKIPPED.contains(&name) => self.skipped += 1,
            Step::Close(_) if self.skipped > 0 => self.skipped -= 1,
            Step::Open("p" | "tr" | "tc" | "txbxContent", _) => self.open.push(Open::default()),
            Step::Close(name @ ("p" | "tr" | "tc" | "txbxContent")) => self.close(name),
            Step::Open("pStyle", style) => {
                let list = style.get("val").and_then(|style| self.lists.of_style(&style));
                self.innermost().list = list;
            }
            Step::Open("numId", list) => self.innermost().list = list.number("val"),
            Step::Open("ilvl", level) => self.innermost().level = level.number("val").unwrap_or(0),
            Step::Open("tab", _) => self.write("\t"),
            Step::Open("br" | "cr", _) => self.write("\n"),
            Step::Open("noBreakHyphen", _) => self.write("-"),
            Step::Open("t", _) => self.is_in_text = true,
            Step::Close("t") => self.is_in_text = false,
            Step::Text(text) if self.is_in_text => self.write(text),
            _ => {}
        }
    }

    fn close(&mut self, name: &str) {
        let Some(Open { text, parts, list, level }) = self.open.pop() else { return };
        // What an empty one costs in memory.
        self.bytes += size_of::<String>();
        let lines = match name {
            "tc" | "txbxContent" => return self.innermost().parts.push(text),
            "tr" => row(&parts),
            _ => {
                let number = list.and_then(|list| self.lists.next((list, level)));
                let number = number.map(|number| format!("{number}.\t")).unwrap_or_default();
                number + &text + "\n" + &parts.concat()
            }
        };
        self.innermost().text.push_str(&lines);
    }
}

/// One line with tabs, as in a spreadsheet, unless a cell holds several.
fn row(cells: &[String]) -> String {
    let lines: Vec<&str> = cells.iter().map(|cell| cell.trim_matches('\n')).collect();
    match lines.iter().any(|cell| cell.contains('\n')) {
        true => cells.concat(),
        false => lines.join("\t") + "\n",
    }
}
