//! Gathers cells into headings, numbered pairs and diagrams, in the order of the text.

use std::collections::VecDeque;

use kumalak_core::GameResult;

use super::super::heading::Prose;
use super::cells::{Cell, HIGHEST_NUMBER, SHORTEST_ROW, stones};
use super::headings::{self, Entry, Heading};
use crate::record::transcript::{Item, Token};

/// The cells and the stones of a diagram of Togyzkumalak, and of Bestemshe.
const DIAGRAMS: [(usize, u32); 2] = [(20, 162), (12, 50)];
/// A shorter numbered list is the headings of games side by side.
const SHORTEST_LIST: usize = 3;
/// How many parts of the other column may stand between a heading's two players.
const HEADING_SPAN: usize = 6;

/// Each part with its line.
pub(super) type Parts = [(u64, Part)];

#[derive(Debug)]
pub(super) enum Part {
    Heading(Heading),
    Pair(Pair),
    Result(GameResult),
    /// White's kazan and Black's.
    Diagram([u8; 2]),
    /// Lone numbers that are no whole diagram.
    Stray {
        text: String,
        is_row: bool,
    },
    /// The contents, or a list of players.
    List,
    Remark(Prose),
    /// Moves that are no numbered pair.
    Unnumbered(String),
    /// See [`Cell::Movetext`].
    Movetext(String),
}

/// White's move and Black's, under their number.
#[derive(Debug)]
pub(super) struct Pair {
    pub(super) number: u32,
    pub(super) tokens: Vec<Token>,
}

impl Pair {
    pub(super) fn moves(&self) -> impl Iterator<Item = &str> {
        self.tokens.iter().filter_map(Token::text)
    }
}

type Cells<'a> = [(u64, Cell<'a>)];

pub(super) fn read(cells: Vec<(u64, Cell)>) -> Vec<(u64, Part)> {
    let (mut page, mut at) = (Page::default(), 0);
    while at < cells.len() {
        at += page.read(&cells[at..]);
    }
    page.settle_prose();
    page.parts
}

#[derive(Default)]
struct Page {
    parts: Vec<(u64, Part)>,
    /// Text since the last part, which is a heading's if players follow.
    prose: Vec<Prose>,
    /// Dates that the other column's moves have parted from their players.
    dates: VecDeque<Prose>,
    /// Whether numbered players come soon after the latest text.
    players_are_near: bool,
    /// The headings that have White and wait for Black.
    open: VecDeque<usize>,
}

impl Page {
    /// Reads from the front of `cells`, and counts those that it takes.
    fn read(&mut self, cells: &Cells) -> usize {
        let line = cells[0].0;
        if let Some(taken) = self.read_entries(cells) {
            return taken;
        }
        match &cells[0].1 {
            Cell::Number(_) => return self.read_pairs(cells),
            Cell::Value(..) => return self.read_values(cells),
            &Cell::Result(result) => self.push(line, Part::Result(result)),
            Cell::Text(text) => {
                self.players_are_near = black_follows(cells);
                self.read_prose(headings::prose(line, text));
            }
            &Cell::Movetext(text) => self.push(line, Part::Movetext(text.to_owned())),
        }
        1
    }

    fn push(&mut self, line: u64, part: Part) {
        self.settle_prose();
        self.parts.push((line, part));
    }

    fn read_prose(&mut self, prose: Prose) {
        match prose.result {
            _ if prose.names_players() => self.add_heading(prose.line, prose, false),
            Some(result) => {
                let line = prose.line;
                self.prose.extend(Some(prose).filter(|prose| !prose.is_bare_result()));
                self.prose.iter_mut().for_each(|prose| prose.result = None);
                self.push(line, Part::Result(result));
            }
            None => self.prose.push(prose),
        }
    }

    fn add_heading(&mut self, last_line: u64, players: Prose, is_numbered: bool) {
        let mut prose = std::mem::take(&mut self.prose);
        let line = prose.first().unwrap_or(&players).line;
        self.dates.extend(prose.extract_if(.., |prose| headings::is_date(prose)));
        // Two dates side by side are for two games; an older one is for none.
        self.dates.drain(..self.dates.len().saturating_sub(2));
        prose.extend(self.dates.pop_front());
        prose.push(players);
        self.parts.push((line, Part::Heading(Heading { prose, is_numbered, last_line })));
    }

    /// Places text that no players follow.
    fn settle_prose(&mut self) {
        for prose in std::mem::take(&mut self.prose) {
            let is_date = headings::is_date(&prose);
            match self.parts.last_mut() {
                Some((_, Part::Heading(heading))) if !(is_date && heading.has_date()) => {
                    heading.last_line = prose.line;
                    heading.prose.push(prose);
                }
                _ if is_date && self.players_are_near => self.dates.push_back(prose),
                _ => self.parts.push((prose.line, Part::Remark(prose))),
            }
        }
    }

    fn read_entries(&mut self, cells: &Cells) -> Option<usize> {
        let (entry, taken) = Entry::read(cells)?;
        let (mut length, mut end) = (1, taken);
        while let Some((next, more)) = Entry::read(&cells[end..])
            && entry.number.checked_add(length) == Some(next.number)
        {
            (length, end) = (length + 1, end + more);
        }
        if length as usize >= SHORTEST_LIST {
            // A title above the list is the first game's all the same.
            self.parts.push((self.prose.first().map_or(entry.line, |p| p.line), Part::List));
            return Some(end);
        }
        self.open.retain(|at| at + HEADING_SPAN >= self.parts.len());
        let is_player = !entry.is_pair();
        if is_player && entry.number == 1 && black_follows(&cells[taken..]) {
            self.open.push_back(self.parts.len());
            self.add_heading(entry.last_line, entry.player(), true);
        } else if is_player
            && entry.number == 2
            && let Some(at) = self.open.pop_front()
            && let (_, Part::Heading(heading)) = &mut self.parts[at]
        {
            heading.prose.push(entry.player());
            heading.last_line = entry.last_line;
        } else {
            self.read_prose(entry.prose());
        }
        Some(taken)
    }

    fn read_pairs(&mut self, cells: &Cells) -> usize {
        let Cell::Number(first) = cells[0].1 else { return 1 };
        let is_next =
            |((_, cell), n): &(&(u64, Cell), u32)| matches!(cell, Cell::Number(m) if m == n);
        let count = cells.iter().zip(first..).take_while(is_next).count();
        let (numbers, rest) = cells.split_at(count);
        let values = &rest[..count_moves(rest, numbers[count - 1].0, 2 * count)];
        // One cell of a table may hold several numbers, the next White's moves, and the last Black's.
        let is_by_column = count > 1 && values.len() >= 2 * count - 1 && values[0].0 < values[1].0;
        let (rows, values) = match is_by_column {
            true => (count, values),
            false => (1, &values[..values.len().min(2)]),
        };
        for (row, ((line, _), number)) in numbers.iter().zip(first..).skip(count - rows).enumerate()
        {
            let tokens: Vec<Token> =
                values.iter().skip(row).step_by(rows).flat_map(tokens).collect();
            if !tokens.is_empty() {
                self.push(*line, Part::Pair(Pair { number, tokens }));
            }
        }
        count + values.len()
    }

    /// Reads values that follow no number.
    fn read_values(&mut self, cells: &Cells) -> usize {
        let line = cells[0].0;
        if let Some((kazans, length)) = diagram(cells) {
            self.push(line, Part::Diagram(kazans));
            return length;
        }
        let on_line = cells.iter().take_while(|(at, _)| *at == line);
        let texts: Vec<&str> = on_line.map_while(|(_, cell)| text(cell)).collect();
        let latest = self.parts.iter().rev().take(HEADING_SPAN).find_map(|part| match part {
            (line, Part::Pair(pair)) => Some((*line, pair.number)),
            _ => None,
        });
        let is_row = texts.len() >= SHORTEST_ROW;
        let follows_pair = latest.is_some_and(|(at, _)| at == line);
        let part = match latest.map(|(_, number)| number + 1).filter(|&next| next <= HIGHEST_NUMBER)
        {
            Some(number) if texts.len() == 3 && texts[0].parse() == Ok(number) => {
                Part::Pair(Pair { number, tokens: cells[1..3].iter().flat_map(tokens).collect() })
            }
            _ if texts.iter().all(|text| stones(text).is_some())
                && (is_row || texts.len() == 1 && !follows_pair) =>
            {
                Part::Stray { text: texts.join(" "), is_row }
            }
            _ => Part::Unnumbered(texts.join(" ")),
        };
        self.push(line, part);
        texts.len()
    }
}

fn black_follows(cells: &Cells) -> bool {
    let near = 0..cells.len().min(3 * HEADING_SPAN);
    let is_second = |&at: &usize| match cells[at].1 {
        Cell::Text(text) => text.starts_with('2'),
        ref cell => matches!(cell, Cell::Number(2)),
    };
    let mut entries = near.filter(is_second).filter_map(|at| Entry::read(&cells[at..]));
    entries.any(|(entry, _)| entry.number == 2 && !entry.is_pair())
}

fn text<'a>(cell: &'a Cell) -> Option<&'a str> {
    if let Cell::Value(text, _) = cell { Some(text) } else { None }
}

fn tokens((line, cell): &(u64, Cell)) -> Vec<Token> {
    let Cell::Value(text, notes) = cell else { return Vec::new() };
    let items = [Item::Move(text.clone())].into_iter().chain(notes.iter().cloned());
    items.map(|item| Token { line: *line, item }).collect()
}

/// How many of `cells`, up to `most`, are the moves of a number on `line`.
fn count_moves(cells: &Cells, line: u64, most: usize) -> usize {
    let is_move = |&at: &usize| {
        let Some(text) = text(&cells[at].1) else { return false };
        let shares_line = cells[at].0 == at.checked_sub(1).map_or(line, |before| cells[before].0);
        // A game may end on White's move, with a diagram below.
        let is_pit =
            text.len() == 1 && at > 0 && self::text(&cells[0].1).is_some_and(|t| t.len() > 1);
        shares_line || stones(text) != Some(0) && !is_pit && diagram(&cells[at..]).is_none()
    };
    (0..cells.len().min(most)).take_while(is_move).count()
}

/// Black's kazan, Black's pits, White's pits and White's kazan: gives the kazans and the length.
fn diagram(cells: &Cells) -> Option<([u8; 2], usize)> {
    DIAGRAMS.into_iter().find_map(|(length, total)| {
        let count = |(_, cell): &(u64, Cell)| stones(text(cell)?);
        let cells = cells.get(..length)?;
        let sum: Option<u32> = cells.iter().map(|cell| count(cell).map(u32::from)).sum();
        (sum? == total).then_some(([count(&cells[length - 1])?, count(&cells[0])?], length))
    })
}
