//! The rules and notation.

pub(crate) mod board;
mod error;
mod fen;
mod landings;
mod notation;
pub(crate) mod pit_kinds;
mod position;
mod sowing;
mod spare;
pub(crate) mod survey;
pub(crate) mod text;
pub(crate) mod vector;

use kumalak_core::{Game, Outcome, Side};

use self::board::Board;
pub use self::error::Error;
pub use self::position::{Move, Position};
pub use self::sowing::{Pit, Sowing};

/// A rule set of the Togyzkumalak family.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Togyz {
    /// The tournament rules: nine pits of nine stones.
    #[default]
    Standard,
    /// The tournament rules without tuzdyks.
    NoTuzdyk,
    /// The children's form: five pits of five stones, and no tuzdyks.
    Bestemshe,
}

impl Togyz {
    /// The pits in one row, which is also the stones in each at the start.
    pub const fn pits(self) -> u8 {
        match self {
            Self::Standard | Self::NoTuzdyk => 9,
            Self::Bestemshe => 5,
        }
    }

    /// Whether a pit can become a tuzdyk.
    pub const fn has_tuzdyks(self) -> bool {
        matches!(self, Self::Standard)
    }

    /// Half of all the stones. One more wins.
    pub(crate) const fn half(self) -> u8 {
        self.pits() * self.pits()
    }

    /// What a legal move does, stone by stone. What it gives for any other move means nothing.
    ///
    /// ```
    /// use kumalak_core::{Game, Side};
    /// use kumalak_togyz::{Pit, Togyz};
    ///
    /// let (rules, start) = (Togyz::Standard, Togyz::Standard.start());
    /// let sowing = rules.sowing(&start, rules.parse_move(&start, "7")?);
    /// assert_eq!(sowing.path().count(), 9);
    /// assert_eq!((sowing.landing, sowing.captured), (Pit { side: Side::Black, number: 6 }, 10));
    /// # Ok::<(), kumalak_togyz::Error>(())
    /// ```
    pub fn sowing(self, position: &Position, mv: Move) -> Sowing {
        sowing::sow(self, position, mv).0
    }

    /// The most moves that `side` could make in a row with no stone reaching the opponent's row, in
    /// an order that achieves it.
    ///
    /// ```
    /// use kumalak_core::{Game, Side};
    /// use kumalak_togyz::Togyz;
    ///
    /// let position = Togyz::Standard.parse_position("8,1S/6,2S,2 80 79 S 60")?;
    /// assert_eq!(Togyz::Standard.spare_moves(&position, Side::White).len(), 4);
    /// # Ok::<(), kumalak_togyz::Error>(())
    /// ```
    pub fn spare_moves(self, position: &Position, side: Side) -> Vec<Move> {
        let stones =
            |pit| (position.tuzdyk(!side) != Some(pit)).then(|| position.stones(side, pit));
        let run = spare::longest_run((1..=self.pits()).map(stones));
        run.into_iter().map(Move::from_lane).collect()
    }
}

impl Game for Togyz {
    type Position = Position;
    type Move = Move;
    type Error = Error;

    fn start(&self) -> Position {
        Position { board: Board::start(*self), mover: Side::White, move_number: 1 }
    }

    fn parse_position(&self, text: &str) -> Result<Position, Error> {
        fen::parse(*self, text)
    }

    fn format_position(&self, position: &Position) -> String {
        fen::format(*self, position)
    }

    fn parse_move(&self, position: &Position, text: &str) -> Result<Move, Error> {
        notation::parse(*self, position, text)
    }

    fn format_move(&self, position: &Position, mv: Move) -> String {
        notation::format(&self.sowing(position, mv))
    }

    fn legal_moves(&self, position: &Position) -> impl Iterator<Item = Move> {
        (1..=self.pits()).filter_map(Move::from_pit).filter(|&mv| self.is_legal(position, mv))
    }

    fn is_legal(&self, position: &Position, mv: Move) -> bool {
        position.board.stones(mv.lane()) > 0 && self.outcome(position).is_none()
    }

    fn play(&self, position: &Position, mv: Move) -> Position {
        assert!(self.is_legal(position, mv), "pit {} cannot be played", mv.pit());
        sowing::sow(*self, position, mv).1
    }

    fn outcome(&self, position: &Position) -> Option<Outcome> {
        position.board.outcome(self.half())
    }

    fn counters(&self, position: &Position) -> u128 {
        position.board.stones_in_play().into()
    }

    fn mover(&self, position: &Position) -> Option<Side> {
        Some(position.mover)
    }

    fn move_number(&self, position: &Position) -> Option<u32> {
        Some(position.move_number)
    }

    fn repeats(&self, earlier: &Position, later: &Position) -> bool {
        earlier.mover == later.mover && earlier.board == later.board
    }
}
