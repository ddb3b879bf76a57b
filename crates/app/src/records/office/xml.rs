//! Walks through one XML file of a document.

use std::io::BufReader;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::{Archive, Fault};

pub(super) enum Step<'a> {
    /// An element, by its name without the prefix.
    Open(&'a str, Attributes<'a>),
    Close(&'a str),
    Text(&'a str),
}

pub(super) struct Attributes<'a>(&'a BytesStart<'a>);

impl Attributes<'_> {
    pub(super) fn get(&self, name: &str) -> Option<String> {
        let mut all = self.0.attributes().flatten();
        all.find(|found| found.key.local_name().as_ref() == name).map(|found| found.value.into())
    }

    pub(super) fn number(&self, name: &str) -> Option<u32> {
        self.get(name)?.parse().ok()
    }
}

/// Does nothing if there is no such file. `visit` says whether to go on.
pub(super) fn walk(
    archive: &mut Archive,
    file: &str,
    mut visit: impl FnMut(Step) -> bool,
) -> Result<(), Fault> {
    let Some(index) = archive.index_for_name(file) else { return Ok(()) };
    let mut reader = Reader::from_reader(BufReader::new(archive.by_index(index)?));
    reader.config_mut().expand_empty_elements = true;
    let (mut buffer, mut goes_on) = (Vec::new(), true);
    while goes_on {
        goes_on = match reader.read_event_into(&mut buffer)? {
            Event::Start(tag) => visit(Step::Open(tag.local_name().as_ref(), Attributes(&tag))),
            Event::End(tag) => visit(Step::Close(tag.local_name().as_ref())),
            Event::Text(text) => visit(Step::Text(&text)),
            Event::GeneralRef(name) => visit(Step::Text(&unescape(&format!("&{};", &*name))?)),
            event => event != Event::Eof,
        };
        buffer.clear();
    }
    Ok(())
}
