//! Bulletins as federations publish them. Text saved from pages of two columns has the columns'
//! rows mixed, so a game's moves may stand among another's, or even above its own heading.
//!
//! `cells` sorts each line, `headings` gathers the players and `parts` the numbered pairs and the
//! diagrams. `sections` leaves ordinary text to the splitter. In the rest, `runs` chains the pairs,
//! `placing` gives each run to a game and `results` each result, both through `beam`. `games` then
//! sees what each game lacks, and `transcripts` hands it to the splitter.

mod beam;
mod cells;
mod games;
mod headings;
mod parts;
mod placing;
mod results;
mod runs;
mod sections;
mod transcripts;

use self::sections::Section;
use super::shape;
use super::splitter::Splitter;

/// More text than this, some 700 games, is read in pieces, and a page may then be cut in two.
const MOST_BYTES: usize = 512 << 10;

/// Text without tags, held back until its layout can be seen.
#[derive(Debug, Default)]
pub(super) struct Untagged {
    first_line: u64,
    text: String,
}

impl Untagged {
    pub(super) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Whether to read what is held before `next`. A date is the best place, as it begins a game.
    pub(super) fn is_full(&self, next: &str) -> bool {
        let is_date = || next.split(' ').next().and_then(shape::date).is_some();
        self.text.len() > MOST_BYTES && (is_date() || self.text.len() > 2 * MOST_BYTES)
    }

    pub(super) fn add(&mut self, line: u64, text: &str) {
        if self.is_empty() {
            self.first_line = line;
        }
        self.text.extend([text, "\n"]);
    }

    /// Reads all that is held.
    pub(super) fn read_into(&mut self, splitter: &mut Splitter) {
        if self.is_empty() {
            return;
        }
        let Self { first_line, text } = std::mem::take(self);
        let mut lines = (first_line..).zip(text.lines()).peekable();
        let parts = parts::read(cells::read(lines.clone()));
        let mut read_ordinary = |splitter: &mut Splitter, from: u64, until: u64| {
            while let Some((line, text)) = lines.next_if(|(line, _)| *line < until) {
                if line >= from {
                    splitter.read_line(line, text);
                }
            }
        };
        let mut from = first_line;
        for (lines, section) in sections::find(&parts) {
            read_ordinary(splitter, from, lines.start);
            match section {
                Section::Players(heading) => splitter.add_heading(&heading.prose),
                Section::Bulletin(parts) => transcripts::read(parts, splitter),
            }
            from = lines.end;
        }
        read_ordinary(splitter, from, u64::MAX);
    }
}
