//! Chains numbered pairs into runs: stretches that the layout alone shows to be of one game.

use super::parts::{Pair, Part, Parts};

/// How many pairs of the other column may stand between a pair and its next.
const NEAR: usize = 4;
/// The same, where the other column goes on beside a diagram.
const FAR: usize = 12;

/// A pair with its place in the text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row<'a> {
    pub(super) pair: &'a Pair,
    /// Its true number, if the printed one is a slip.
    pub(super) number: u32,
    /// Its index among the parts.
    pub(super) part: usize,
    /// Its index among the pairs.
    pub(super) order: usize,
    /// How many headings come before it.
    pub(super) home: usize,
    /// Whether the other column's pairs stand around it.
    pub(super) is_beside: bool,
    /// Whether Black's move is a lone number among the pieces of a diagram, and so may be one.
    pub(super) has_loose_reply: bool,
}

#[derive(Debug)]
pub(super) struct Run<'a> {
    pub(super) rows: Vec<Row<'a>>,
    /// The runs that it seems to go on with: two, where a column has ended and either may be left.
    pub(super) after: Vec<usize>,
    /// The run that began just to its left.
    pub(super) right_of: Option<usize>,
    /// Whether it stands beside other moves, or is chained to such a run. Only then does its place
    /// in the text say little about its game.
    pub(super) is_beside: bool,
}

impl Run<'_> {
    pub(super) fn first(&self) -> &Row<'_> {
        &self.rows[0]
    }

    pub(super) fn last(&self) -> &Row<'_> {
        &self.rows[self.rows.len() - 1]
    }
}

/// The runs, in the order in which they begin.
pub(super) fn find(parts: &Parts) -> Vec<Run<'_>> {
    let mut rows = rows(parts);
    for game in rows.chunk_by_mut(|above, below| above.home == below.home) {
        mend_numbers(game);
    }
    let links = link(&rows, parts);
    for (at, before) in links.iter().enumerate() {
        if let Some(&above) = before.iter().find(|&&above| (2..=NEAR).contains(&(at - above))) {
            rows[above..=at].iter_mut().for_each(|row| row.is_beside = true);
        }
    }
    let (mut runs, mut run_of) = (Vec::<Run>::new(), Vec::<usize>::new());
    for (row, before) in rows.iter().zip(&links) {
        // A change of stride is a new table, in which legality should have its say again.
        let same_stride = |&above: &usize| match links[above][..] {
            [higher] => above - higher == row.order - above,
            _ => true,
        };
        let is_parted = |above: usize| {
            let is_drawn =
                |(_, part): &(u64, Part)| matches!(part, Part::Diagram(_) | Part::Stray { .. });
            let mut later = links[row.order + 1..].iter().take(FAR);
            parts[rows[above].part..row.part].iter().any(is_drawn)
                || later.any(|rival| rival.contains(&above))
        };
        let run = match before[..] {
            [above] if row.order - above <= 2 && same_stride(&above) && !is_parted(above) => {
                run_of[above]
            }
            _ => {
                let after = before.iter().map(|&above| run_of[above]).collect();
                runs.push(Run { rows: Vec::new(), after, right_of: None, is_beside: false });
                runs.len() - 1
            }
        };
        runs[run].rows.push(*row);
        runs[run].is_beside |= row.is_beside;
        run_of.push(run);
    }
    // A table of one row has nothing that alternates.
    for run in runs.iter_mut().filter(|run| run.rows.len() == 1 && run.after.is_empty()) {
        let above = run.rows[0].part.checked_sub(1).map(|at| &parts[at].1);
        run.rows[0].is_beside |= matches!(above, Some(Part::Pair(_)));
        run.is_beside = run.rows[0].is_beside;
    }
    relate(&mut runs);
    runs
}

fn rows(parts: &Parts) -> Vec<Row<'_>> {
    let (mut rows, mut home) = (Vec::new(), 0);
    for (at, (_, part)) in parts.iter().enumerate() {
        match part {
            Part::Heading(_) => home += 1,
            Part::Pair(pair) => {
                let (number, order) = (pair.number, rows.len());
                let mut around =
                    at.checked_sub(1).into_iter().chain([at + 1]).flat_map(|at| parts.get(at));
                let has_loose_reply = around.any(|(_, part)| may_touch_diagram(part))
                    && matches!(&pair.tokens[..], [white, black] if white.line < black.line);
                rows.push(Row {
                    pair,
                    number,
                    part: at,
                    order,
                    home,
                    is_beside: false,
                    has_loose_reply,
                });
            }
            _ => {}
        }
    }
    rows
}

/// Diagrams are drawn after every tenth move.
fn may_touch_diagram(part: &Part) -> bool {
    matches!(part, Part::Stray { .. }) || matches!(part, Part::Pair(pair) if pair.number % 10 == 0)
}

/// `17. 13. 19.`, in one column or in two.
fn mend_numbers(rows: &mut [Row]) {
    for at in 0..rows.len() {
        let number = |offset: isize| Some(rows.get(at.checked_add_signed(offset)?)?.number);
        let own = rows[at].number;
        let reach = -(NEAR as isize)..=NEAR as isize;
        let is_taken = |wanted: u32| reach.clone().filter(|&o| number(o) == Some(wanted)).count();
        let lacking = [1, 2].into_iter().find_map(|stride| {
            let (above, below) = (number(-stride)?, number(stride)?);
            let is_lacking =
                below == above + 2 && is_taken(above + 1) < is_taken(above).min(is_taken(below));
            is_lacking.then_some(above + 1)
        });
        let is_chained = || {
            (1..=2).any(|o| number(-o) == Some(own - 1))
                && (1..=2).any(|o| number(o) == Some(own + 1))
        };
        if let Some(number) = lacking.filter(|_| !is_chained()) {
            rows[at].number = number;
        }
    }
}

/// For each pair, those that it may follow.
fn link(rows: &[Row], parts: &Parts) -> Vec<Vec<usize>> {
    let (mut links, mut is_followed) = (Vec::new(), vec![false; rows.len()]);
    for (at, row) in rows.iter().enumerate() {
        let may_follow = |&above: &usize| {
            let between = || parts[rows[above].part..row.part].iter().map(|(_, part)| part);
            let is_new_game = || {
                let mut rest = between().skip_while(|part| !matches!(part, Part::Result(_)));
                rest.any(|part| matches!(part, Part::Heading(_)))
            };
            rows[above].number + 1 == row.number && !is_new_game()
        };
        let mut before: Vec<usize> = (at.saturating_sub(FAR)..at).filter(may_follow).collect();
        // If there is no other, the one that has a follower may have the wrong one.
        if before.iter().any(|&above| !is_followed[above]) {
            before.retain(|&above| !is_followed[above]);
        }
        // While both columns go on, the left comes first.
        if let [.., left, right] = before[..]
            && (left + 2, right + 1) == (at, at)
            && rows.get(at + 1).is_some_and(|next| next.number == row.number)
        {
            before = vec![left];
        }
        if let [above] = before[..] {
            is_followed[above] = true;
        }
        links.push(before);
    }
    links
}

fn relate(runs: &mut [Run]) {
    for at in 1..runs.len() {
        let (left, right) = (&runs[at - 1], &runs[at]);
        let begin_together = left.first().order + 1 == right.first().order
            && left.last().order > right.first().order
            && left.after.is_empty()
            && right.after.is_empty();
        runs[at].right_of = begin_together.then_some(at - 1);
    }
    for at in (0..runs.len()).rev() {
        if let ([above], true) = (&runs[at].after[..], runs[at].is_beside) {
            let above = *above;
            runs[above].is_beside = true;
        }
    }
}
