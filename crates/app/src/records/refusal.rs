use kumalak_core::Side;
use kumalak_core::internal::excerpt;
use kumalak_togyz::record::{self, Cause, Correction, CorrectionKind, Tags, Typo};

use crate::games::Rules;
use crate::words::{Message, UserError};

/// Why a game, or a whole file, was not read.
#[derive(Clone, Debug)]
pub struct Refusal {
    pub line: Option<u64>,
    /// The cause, placed at its line and move.
    pub error: UserError,
    /// The move that disagrees with the board, if that is the cause.
    pub typo: Option<Box<Typo<UserError>>>,
    /// Which game the typo is in.
    pub heading: Option<Box<Heading>>,
    /// Whether the game's first moves would be kept on request.
    pub can_be_cut: bool,
}

#[derive(Clone, Debug)]
pub struct Heading {
    pub rules: Rules,
    pub tags: Tags,
}

impl Refusal {
    pub(super) fn at_line(line: u64, error: UserError) -> Self {
        Self { line: (line > 0).then_some(line), ..on_line(line, error).into() }
    }

    pub(super) fn of_typo(heading: Heading, typo: Box<Typo<UserError>>) -> Self {
        let cause = match &typo.cause {
            Cause::Move(error) => error.clone(),
            Cause::Record(error) => UserError::from_library(error),
        };
        let at = heading.move_at(typo.move_number, typo.side);
        let place = msg!("record-place-move", turn = at, text = typo.written);
        let refusal = Self::at_line(typo.line, cause.at(place));
        Self { typo: Some(typo), heading: Some(Box::new(heading)), ..refusal }
    }

    /// Whose game the typo is in, if the record says.
    pub fn players(&self) -> Option<Message> {
        let tags = &self.heading.as_ref()?.tags;
        let [white, black] = ["White", "Black"].map(|side| tags.get(side).map(excerpt));
        Some(msg!("record-typo-players", white = white?, black = black?))
    }

    /// Each correction of the typo, with its words. The likeliest is first.
    pub fn advice(&self) -> Vec<(Message, &Correction)> {
        let Some((typo, heading)) = self.typo.as_ref().zip(self.heading.as_ref()) else {
            return Vec::new();
        };
        let advice = typo.corrections.iter().map(|correction| {
            let change = match correction.kind {
                CorrectionKind::Skipped => msg!("record-fix-skipped"),
                CorrectionKind::Extra => msg!("record-fix-extra"),
                CorrectionKind::Swapped => msg!("record-fix-swapped"),
                _ => msg!("record-fix-miswritten"),
            };
            let change = change
                .with("old", &correction.removed.join(" "))
                .with("new", &correction.edit.insert.join(" "));
            let key = if correction.complete { "record-fix" } else { "record-fix-partly" };
            let at = heading.move_at(correction.move_number, correction.side);
            (msg!(key, turn = at, change = change), correction)
        });
        advice.collect()
    }
}

/// Line 0 is that of a game which was not read from a text.
pub(super) fn on_line(line: u64, error: UserError) -> UserError {
    if line > 0 { error.at(msg!("place-line", line = line)) } else { error }
}

impl Heading {
    fn move_at(&self, number: u64, side: Side) -> Message {
        msg!("record-turn", number = number, side = self.rules.game().side_name(side))
    }
}

impl From<UserError> for Refusal {
    fn from(error: UserError) -> Self {
        Self { line: None, error, typo: None, heading: None, can_be_cut: false }
    }
}

impl From<record::Error> for Refusal {
    fn from(error: record::Error) -> Self {
        let cause = UserError::from_library(&error);
        let cause = match error.players.as_deref() {
            _ if error.kind == record::ErrorKind::RecordNoGame => return cause.into(),
            Some([white, black]) => cause.at(msg!("record-players", white = white, black = black)),
            None => cause,
        };
        Self { can_be_cut: error.can_be_cut, ..Self::at_line(error.line, cause) }
    }
}

impl From<Refusal> for UserError {
    fn from(refusal: Refusal) -> Self {
        refusal.error
    }
}
