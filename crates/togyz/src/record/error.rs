use kumalak_core::GameResult;
use serde::Serialize;
use strum::VariantNames;
use thiserror::Error;

/// Why a part of the input is no game record, whatever the rules.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[error("line {line}: {kind}")]
#[non_exhaustive]
pub struct Error {
    /// Where, counting from 1.
    pub line: u64,
    /// What is wrong.
    #[serde(flatten)]
    pub kind: ErrorKind,
    /// White and Black, of a game that is not whole.
    #[serde(skip)]
    pub players: Option<Box<[String; 2]>>,
    /// Whether [`Reader::partial`](super::Reader::partial) would keep the game's first moves.
    #[serde(skip)]
    pub can_be_cut: bool,
}

/// The cause of an [`Error`](struct@Error).
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum ErrorKind {
    #[error("cannot be read: {reason}")]
    RecordUnreadable { reason: String },
    #[error("the text is not UTF-8")]
    RecordNotUtf8,
    #[error("no game was found")]
    RecordNoGame,
    #[error("the line is longer than {limit} bytes, so the rest was not read")]
    RecordLineTooLong { limit: usize },
    #[error("the game holds more than {limit} bytes of text, so the rest was not read")]
    RecordGameTooLarge { limit: usize },
    #[error("the game has more than {limit} moves")]
    RecordTooManyMoves { limit: usize },
    #[error("the comment is longer than {limit} bytes")]
    RecordCommentTooLong { limit: usize },
    #[error("the tag is longer than {limit} bytes")]
    RecordTagTooLong { limit: usize },
    #[error("the game has more than {limit} tags")]
    RecordTooManyTags { limit: usize },
    #[error("variations lie more than {limit} deep")]
    RecordNestedTooDeep { limit: usize },
    #[error("\"{text}\" is not a tag such as [White \"Name\"]")]
    RecordBadTag { text: String },
    #[error("\"{name}\" cannot name a tag: begin with a letter, and use letters, digits and _")]
    RecordBadTagName { name: String },
    #[error("the tag {name} is given twice, with different values")]
    RecordTagTwice { name: String },
    #[error("the comment that begins here has no closing brace")]
    RecordOpenComment,
    #[error("the variation that begins here has no closing bracket")]
    RecordOpenVariation,
    #[error("a bracket here has no move or opening bracket before it")]
    RecordStrayBracket,
    #[error("every third digit could be a move number or a pit: write the numbers as 1. 2. 3.")]
    RecordNumbersOrPits,
    #[error("the table needs one column for White's moves and one for Black's")]
    RecordTableColumns,
    #[error("\"{text}\" looks like moves, but is not laid out as they are read: 1. 87 66 2. 89 11")]
    RecordUnknownLayout { text: String },
    #[error("its number gives this move to the other side: a move before it is missing or extra")]
    RecordOutOfTurn,
    #[error("the game is too long for so large a board: its positions pass {limit} bytes")]
    RecordBoardTooLarge { limit: usize },
    #[error("the game has no such move to change")]
    RecordBadEdit,
    #[error("the game holds more than {limit} bytes of text")]
    RecordGameSkipped { limit: usize },
    #[error("move {first} is missing: the record goes on at move {next}")]
    RecordMovesMissing { first: u32, next: u32 },
    #[error("the moves of this game are missing")]
    RecordNoMoves,
    #[error("the record breaks off after move {last}, with no result")]
    RecordBreaksOff { last: u32 },
    #[error("the moves after move {last} are missing: this diagram shows a later position")]
    RecordDiagramAhead { last: u32 },
    #[error("moves {first} to {last} belong to no game: its heading and first moves are missing")]
    RecordMovesOfNoGame { first: u32, last: u32 },
    #[error("the moves from {first} on cannot be placed: they fit no game nearby")]
    RecordMovesFitNoGame { first: u32 },
    #[error("the moves from {first} on cannot be placed: they fit two games alike")]
    RecordMovesFitTwoGames { first: u32 },
}

impl ErrorKind {
    pub(super) fn at(self, line: u64) -> Error {
        Error { line, kind: self, players: None, can_be_cut: false }
    }
}

/// Something doubtful in a record that was read all the same.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize)]
#[error("line {line}: {kind}")]
#[non_exhaustive]
pub struct Warning {
    /// Where, counting from 1.
    pub line: u64,
    /// What is doubtful, and how it was read.
    #[serde(flatten)]
    pub kind: WarningKind,
}

/// The cause of a [`Warning`].
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum WarningKind {
    #[error("the game is already over, so \"{text}\" is kept as a comment")]
    RecordMovesAfterEnd { text: String },
    #[error("the record says {written}, but the game ends {actual} on the board, which stands")]
    RecordWrongResult { written: GameResult, actual: GameResult },
    #[error("the record gives both {above} and {below}; the later one is taken")]
    RecordTwoResults { above: GameResult, below: GameResult },
    #[error("\"{text}\" is not a result")]
    RecordUnknownResult { text: String },
    #[error("move {expected} is numbered {written}: check that no moves are missing")]
    RecordWrongNumber { written: u32, expected: u64 },
    #[error("each number has one move, so the moves are read as White's and Black's in turn")]
    RecordNumberedSingly,
    #[error("a new game is taken to begin here, though the one above has no result")]
    RecordGameCutShort,
    #[error("\"{text}\" is read as text, not as moves")]
    RecordMovesInText { text: String },
    #[error("the heading is unclear; the players are taken to be {white} and {black}")]
    RecordPlayersGuessed { white: String, black: String },
    #[error("the record is incomplete, and is kept up to move {last}")]
    RecordKeptInPart { last: usize },
    #[error("the columns are mixed, so this game is pieced together by its numbers and moves")]
    RecordPiecedTogether,
    #[error("two games stand side by side, so the heading and the result cannot be placed")]
    RecordHeadingUnplaced,
    #[error("a result near this game cannot be placed, and is left out")]
    RecordResultUnplaced,
    #[error("only a diagram follows move {last}: check that no later moves are missing")]
    RecordEndsOnDiagram { last: u32 },
    #[error("a side cannot pass, so \"{text}\" is kept as a comment")]
    RecordNullMove { text: String },
}

impl WarningKind {
    pub(super) fn at(self, line: u64) -> Warning {
        Warning { line, kind: self }
    }
}
