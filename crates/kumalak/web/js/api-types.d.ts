// Made from the Rust types by `UPDATE_TYPES=1 cargo test -p kumalak-app typescript`.

export type Advice = { text: string,
/**
 * How many of the faults call for it.
 */
faults: number,
/**
 * The app's page for it.
 */
link: string, };

export type Analysis = AnalysisView;

/**
 * A position's best moves, as far as a search has come. See [`Analysis`].
 */
export type AnalysisView = { depth: number, nodes: number, time_ms: number, lines: Array<LineView>, };

export type Attempt = {
/**
 * Whether the pupil played it to its end without being shown a move.
 */
solved: boolean,
/**
 * Each wrong move, after so many plies of the solution.
 */
wrong: Array<[number, string]>, };

/**
 * A position as the terminal, the diagrams and the page draw it.
 *
 * A *place* is a heap, counter, cell or stack, counted from 0 in the order given here.
 */
export type Board = { "kind": "heaps", heaps: Array<string>, } | { "kind": "rows", ring: boolean, rows: Array<Array<boolean>>, } | { "kind": "grid", width: number, height: number, cells: Array<boolean>, } | { "kind": "stacks", heights: Array<number>, } | { "kind": "pits",
/**
 * The stones in each pit, from pit 1.
 */
pits: [Array<number>, Array<number>], kazans: [number, number],
/**
 * The number of the pit that each player owns in the other's row.
 */
tuzdyks: [number | null, number | null], mover: "white" | "black", move_number: number, } | { "kind": "too-large" };

export type BoardResult = "1-0" | "0-1" | "1/2-1/2" | "+/-" | "-/+" | "-/-" | "*";

/**
 * How a game's board looks, where its kind leaves a choice.
 */
export type BoardStyle = { "kind": "pits", tuzdyk_rules: Array<string>, } | { "kind": "matches" } | { "kind": "sticks" } | { "kind": "trays" } | { "kind": "pins" } | { "kind": "discs" } | { "kind": "coins" };

export type Book = {
/**
 * Best first; none outside the book.
 */
moves: Array<BookMove>, };

export type BookMove = { move: string,
/**
 * An estimate, from 0 to 1, for the mover.
 */
expected_score: number,
/**
 * The nodes searched in the position, and in each one on the line.
 */
nodes: number,
/**
 * The book's line, beginning with the move itself.
 */
pv: Array<string>, };

export type Branch = "played" | "best";

/**
 * Its name in reports is `cause-NAME`.
 */
export type Cause = "stones" | "tuzdyk" | "poor-tuzdyk" | "spare-moves" | "row" | "end" | "solver" | "deep";

/**
 * The computer's move, with what it knows of the move's worth to itself.
 */
export type Choice = { move: MoveView, expected_score: number | null, proven: Outcome | null, };

/**
 * The mover's clock.
 */
export type Clock = { left_ms: number, increment_ms: number, };

export type Continuation = { move: string,
/**
 * Unfinished games count here only.
 */
games: number, white_wins: number, draws: number, black_wins: number,
/**
 * The mover's points a finished game, from 0 to 1.
 */
score: number | null, };

export type Continuations = {
/**
 * The commonest first.
 */
moves: Array<Continuation>,
/**
 * Unfinished games count here only.
 */
games: number, white_wins: number, draws: number, black_wins: number,
/**
 * The mover's points a finished game, from 0 to 1.
 */
score: number | null, };

export type CorrectionView = { text: string, edit: Edit, };

/**
 * A move from a position of the book to one that is not in it.
 */
export type Departure = { side: Side, games: number,
/**
 * The latest of those games, and the move's ply there.
 */
id: number, ply: number,
/**
 * That game up to and with the move, numbered.
 */
line: string, move: string, best_move: string,
/**
 * By the book's estimates.
 */
score_lost: number, text: string, };

/**
 * What a game says of itself before it begins.
 */
export type Description = {
/**
 * The name in commands, JSON and addresses.
 */
name: string,
/**
 * The move rules to offer, the default first. A game with only one names none.
 */
rules: Array<string>,
/**
 * Whether it accepts rules that it does not offer, so that a user may type one.
 */
open_rules: boolean,
/**
 * The default ending, in a game that has a choice of two.
 */
ending: "normal" | "misere" | null,
/**
 * Starting positions to offer, the usual one first.
 */
presets: Array<string>,
/**
 * Well-known games among its rules and starts.
 */
named: Array<NamedGame>,
/**
 * How its single heaps get their nim-values, if a table of those tells all.
 */
has_values: boolean, family: Family,
/**
 * What White and Black are called.
 */
sides: [SideName, SideName],
/**
 * Whether a position is solved as a rule, so that an estimate is the exception.
 */
exact: boolean,
/**
 * Whether the owner can have a large table built that makes it so.
 */
has_table: boolean, board: BoardStyle,
/**
 * Moves from the usual start to a position that shows the game well.
 */
showcase: Array<string>,
/**
 * Whether a position has pluses and no spaces. An address turns the one into the other.
 */
joins_with_plus: boolean, };

/**
 * A drill for one game, with the choices that it has.
 */
export type Drill = { kind: DrillKind, game: string,
/**
 * Each one's name is `drill-theme-NAME`.
 */
themes: Array<string>, levels: number, };

export type DrillKind = "counting" | "puzzles" | "endings" | "openings" | "winning";

export type DrillTask = { setup: Origin,
/**
 * What has been played from the start.
 */
moves: Array<string>, prompt: string,
/**
 * The tasks in the series, unless it has no end.
 */
total: number | null,
/**
 * What is asked, if it is not a move.
 */
question: Question | null,
/**
 * The one way, with the replies, in a task whose moves need no [`Ruling`].
 */
solution: Array<string> | null,
/**
 * What is wrong with the next best beginning.
 */
point: Why | null,
/**
 * What is said once it is over.
 */
answer: string | null, };

export type Edit = { index: number, remove: number, insert: Array<string> };

/**
 * What an edit has done.
 */
export type Edited = {
/**
 * The number of games, of which any that cannot be read are passed over.
 */
changed: number,
/**
 * The names that it replaced, as [`Library::rename_back`] takes them.
 */
renamed?: Array<Renamed>, };

/**
 * What ended a game.
 */
export type End = "board" | "repetition";

export type Ending = "normal" | "misere";

export type Entrant = { name: Name, withdrawn: boolean,
/**
 * Whether a phone has the name.
 */
joined: boolean, };

/**
 * A game in a list.
 */
export type Entry = { id: number, game: string,
/**
 * Every value is a string.
 */
tags: Tags, result: GameResult, plies: number,
/**
 * Whether a review is stored.
 */
reviewed: boolean, };

export type ErrorView = { code: string, message: string,
/**
 * The index in `moves` of the move at fault.
 */
ply?: number, };

export type Event = { "kind": "lift", stones: number, side: "white" | "black", pit: number, } | { "kind": "sow", kazan: "white" | "black" | null, side: "white" | "black", pit: number, } | { "kind": "capture", stones: number, by: "white" | "black", side: "white" | "black", pit: number, } | { "kind": "tuzdyk", stones: number, by: "white" | "black", side: "white" | "black", pit: number, } | { "kind": "sweep", by: "white" | "black", stones: number, };

export type ExerciseView = {
/**
 * The game that it came from.
 */
id: number, ply: number, solution: string, played: string,
/**
 * Whether the answer is proven, rather than estimated.
 */
proven: boolean, task: string, answer: string, comment: string, source: string,
/**
 * What is wrong with the move played.
 */
point: Why | null, game: string, rule: string | null, ending: Ending | null,
/**
 * A preset is spelt as the list of games spells it.
 */
start: string, };

export type Exercises = {
/**
 * Those of the games added last come first.
 */
puzzles: Array<ExerciseView>,
/**
 * How many of the games have not been searched yet.
 */
unsearched: number,
/**
 * What could not be read.
 */
troubles?: Array<string>, };

/**
 * What was played in a position, and how those games ended.
 */
export type Exploration = { position: string,
/**
 * The side to move, whose score each `score` is.
 */
mover: Side,
/**
 * For such a player, the games in which their opponent was.
 */
against?: Continuations,
/**
 * The commonest first.
 */
moves: Array<Continuation>,
/**
 * Unfinished games count here only.
 */
games: number, white_wins: number, draws: number, black_wins: number,
/**
 * The mover's points a finished game, from 0 to 1.
 */
score: number | null, };

export type Family = "sowing" | "take-away";

/**
 * Inaccuracies, mistakes and blunders.
 */
export type FaultCounts = { total: number, by_phase: Record<string, number>,
/**
 * Each fault counts once, under its weightiest reason.
 */
by_reason: Record<string, number>, };

/**
 * A drawing beside the board, which the page's module `games/GAME.js` makes.
 */
export type Figure = { "kind": "lost-pairs", heaps: [number, number], lost: Array<[number, number]>, };

/**
 * A room's place in a tournament.
 */
export type Fixture = {
/**
 * The library keeps this beside the room, since a restore may change it.
 */
tournament: number, event: Name, round: number, board: number,
/**
 * Names the board for good, also in the game's record.
 */
pairing: string, players: [Name, Name], };

export type GameInfo = Description;

export type GameResult = "1-0" | "0-1" | "1/2-1/2" | "*";

/**
 * As much of a game's table as this device has memory for.
 */
export type GameTable = { state: TableState, bytes: number,
/**
 * The most stones on a board that it will answer for, if it will not solve the whole game.
 */
up_to_stones: number | null, };

/**
 * What an explanation draws on the board.
 */
export type Guides = { mirror: MirrorGuide | null, values: Array<RunValue>, };

export type HandedIn = { code: string, name: string,
/**
 * By the pupil's clock.
 */
date: string,
/**
 * One for each puzzle.
 */
attempts: Array<Attempt>, };

export type HomeworkEntry = { code: string, title: string, date: string, puzzles: number, results: number, };

export type HomeworkPuzzle = { game: string, rule: string | null, ending: Ending | null, start: string,
/**
 * The pupil's moves, with the replies between them.
 */
solution: Array<string>, };

export type HomeworkResult = { name: string,
/**
 * By the pupil's clock.
 */
date: string,
/**
 * One for each puzzle.
 */
attempts: Array<Attempt>, };

export type HomeworkSet = { title: string,
/**
 * By the coach's clock.
 */
date: string, puzzles: Array<HomeworkPuzzle>, };

export type ImportCounts = { added: number, duplicates: number, refused: number,
/**
 * The duplicates whose notes were updated, if that was asked for.
 */
replaced?: number, };

/**
 * One move of a review. Scores are expected points, from 0 to 1.
 */
export type JudgedMove = {
/**
 * From 1.
 */
ply: number, side: Side, move: string, best_move: string,
/**
 * The play expected after the move, beginning with it.
 */
line: Array<string>, best_line: Array<string>,
/**
 * A fault's, the weightiest first.
 */
reasons?: Array<Reason>,
/**
 * The first reason's text, or else that there is no short one.
 */
why?: string, verdict: Verdict, score_lost: number,
/**
 * The mover's, after the best move.
 */
best_score: number,
/**
 * White's, after the move played.
 */
white_score: number, proven: Outcome | null, best_proven: Outcome | null,
/**
 * The move with its number and sign.
 */
label: string,
/**
 * The mover's score before and after, in words.
 */
swing: string, best_line_text: string, remarks: Array<string>, };

export type Language = "en" | "ru" | "kk" | "ky";

export type Lesson = { rules: Array<Topic>,
/**
 * Positions that the mover wins. The hint of the Nth is `learn-GAME-hint-N`.
 */
problems: Array<Scene>, };

export type Line = LineView;

export type LineView = { move: string,
/**
 * The expected play, beginning with the move itself.
 */
pv: Array<string>,
/**
 * From 0 to 1, for the mover.
 */
expected_score: number, proven: "win" | "loss" | "draw" | null,
/**
 * The plies within which a proven win or loss ends, where that is known.
 */
plies_to_end: number | null,
/**
 * The stones that the mover still wins, less the opponent's.
 */
net_stones: number | null,
/**
 * White's kazan and Black's at the end.
 */
final_count: [number, number] | null, };

export type Listing = {
/**
 * All the games that fit, of which `games` is a page.
 */
total: number, games: Array<Entry>,
/**
 * What could not be read.
 */
troubles?: Array<string>, };

/**
 * A symmetry of a grid. Its centre is counted in cells from the middle of the first.
 */
export type MirrorGuide = { axis: "left-right" | "top-bottom" | "centre", x: number, y: number, };

export type MoveView = {
/**
 * The move in full notation.
 */
move: string,
/**
 * What a take-away move removes.
 */
takes: Array<Take>,
/**
 * In a move that splits a heap, the counters that become the last heap.
 */
parted?: string,
/**
 * The number of the pit that a sowing lifts.
 */
pit: number | null,
/**
 * Where a sowing's last stone falls.
 */
landing: PitRef | null,
/**
 * A sowing, step by step.
 */
events: Array<Event>, };

/**
 * One line of text with single spaces, which is not empty and cannot steer a page or a terminal.
 */
export type Name = string;

/**
 * A rule, a start and an ending that go by one name: `page-named-NAME`.
 */
export type NamedGame = { name: string, rule: string, start: string, ending: Ending, };

export type Occasion = "opening" | "repetition";

export type OpenedHomework = {
/**
 * The set's own, also where a result's was opened.
 */
code: string, set: HomeworkSet, result: HomeworkResult | null, };

/**
 * A game's rules and start, as an answer gives them.
 */
export type Origin = { game: string, rule: string | null, ending: Ending | null,
/**
 * A preset is spelt as the list of games spells it.
 */
start: string, };

export type Outcome = "win" | "draw" | "loss";

export type OwnBoard = { round: number, side: Side,
/**
 * Whether it can be played on phones now.
 */
playable: boolean, board: number, white: Name, black: Name, result: BoardResult,
/**
 * Where it is being played now.
 */
room: string | null,
/**
 * The value of the tag `Pairing` in its game's record.
 */
pairing: string, };

export type Pairing = { board: number, white: Name, black: Name, result: BoardResult,
/**
 * Where it is being played now.
 */
room: string | null,
/**
 * The value of the tag `Pairing` in its game's record.
 */
pairing: string, };

/**
 * A part of a message: a text, an argument, or a choice by an argument's value or plural category.
 */
export type Piece = string | { arg: string, } | { arg: string, variants: { [key in string]: Array<Piece> }, default: string, };

/**
 * A pit, by the side whose row it is in and its number from 1.
 */
export type PitRef = { side: "white" | "black", pit: number, };

export type PlayedGame = { tags?: Tags, result?: GameResult,
/**
 * The moves with their comments and variations, in place of `moves`.
 */
line?: Array<WrittenMove>, game: string, rule?: string | null, ending?: Ending | null, start?: string | null, moves?: Array<string>, };

export type PlayedGameLine = { id: number, date: string | null, side: Side, opponent: string | null, result: GameResult, accuracy: number, };

/**
 * What one player's phone shows.
 */
export type PlayerCard = { tournament: TournamentEntry, game: OwnBoard | null,
/**
 * Whether they have no board in the latest round, though they were there for it.
 */
resting: boolean, place: number, name: Name, points: number, buchholz: number, sonneborn_berger: number, mutual_game: number | null, withdrawn: boolean, };

export type PlayerReport = { player: string,
/**
 * The reviewed games, on which all the figures but the book's rest.
 */
games: number,
/**
 * The games that have no review yet, the latest first.
 */
unreviewed: Array<number>,
/**
 * The older games that were left out.
 */
left_out: number,
/**
 * The mean of the games' accuracies.
 */
accuracy: number | null,
/**
 * By date, the oldest first.
 */
history: Array<PlayedGameLine>, faults: FaultCounts,
/**
 * The most frequent first.
 */
repeated: Array<Repeated>,
/**
 * The moves by which the player left the opening book, the most frequent first.
 */
book: Array<Departure>, practice: Array<Advice>, };

/**
 * How far a long job has come.
 */
export type Progress = { job: string, done: number, total: number,
/**
 * The size of the file that the job will write.
 */
file_bytes: number | null, };

export type Question = {
/**
 * The move that it is about.
 */
move: string | null,
/**
 * The pits to look at.
 */
pits: Array<PitRef>,
/**
 * The answer is either a pit or a number.
 */
pit: PitRef | null, number: number | null, };

/**
 * What a file holds.
 */
export type Reading = { games: Array<RecordSummary>, refusals: Array<RefusalView>,
/**
 * Whether the file has more games, or more refusals, than these.
 */
truncated: boolean, };

export type Reason = { code: Cause, text: string, scene: ReasonScene | null,
/**
 * Rows of a label and figures, under a row of titles.
 */
table?: Array<Array<string>>, };

/**
 * Where on the board a reason shows best.
 */
export type ReasonScene = { line: Branch,
/**
 * The moves of that line that lead there.
 */
plies: number, pits: Array<PitRef>, };

/**
 * A game of the library, a game's text, or its moves.
 */
export type RecordSource = { id: number, } | { pgn: string, } | PlayedGame;

export type RecordSummary = { tags: Tags, result: GameResult, moves: Array<string>, pgn: string, warnings: Array<string>, game: string, rule: string | null, ending: Ending | null,
/**
 * A preset is spelt as the list of games spells it.
 */
start: string, };

export type RecordView = { line: Array<WrittenMove>, tags: Tags, result: GameResult, moves: Array<string>, pgn: string, warnings: Array<string>, game: string, rule: string | null, ending: Ending | null,
/**
 * A preset is spelt as the list of games spells it.
 */
start: string, };

/**
 * Why a game, or a whole file, was not read.
 */
export type RefusalView = { code: string, message: string, line: number | null, typo: TypoView | null,
/**
 * Whether `partial` would keep the game's first moves.
 */
can_be_cut: boolean, };

/**
 * A name that an edit has replaced on one side of some games.
 */
export type Renamed = { side: Side, from: string, to: string, ids: Array<number>,
/**
 * Whether `to` was another player's name already.
 */
merged: boolean, };

/**
 * Faults made in one position in several games.
 */
export type Repeated = { position: string, games: number, ids: Array<number>, setup: Origin,
/**
 * The latest game with the commonest of the faults, and that fault's ply there.
 */
id: number, ply: number,
/**
 * That fault with its number and sign.
 */
label: string,
/**
 * The play expected after the move, beginning with it.
 */
line: Array<string>, best_line: Array<string>,
/**
 * The weightiest first.
 */
reasons: Array<Reason>,
/**
 * The first reason's text, or else that there is no short one.
 */
why: string, };

export type ReviewView = { engine: string,
/**
 * Whether another version's engine made it.
 */
outdated: boolean, accuracy: Record<Side, number | null>,
/**
 * The ply of the mistake that decided the game.
 */
turning_point: number | null,
/**
 * The course of the game in a sentence or two.
 */
summary: Array<string>, moves: Array<JudgedMove>, };

export type Room = { moves: Array<string>, position: string, board: Board, mover: Side,
/**
 * The sides whose players have sat down.
 */
seated: Array<Side>, end: RoomEnd | null, draw_offer: Side | null, rematch_offer: Side | null,
/**
 * The room of the rematch, once that is agreed.
 */
rematch: string | null, date: string, room: string, white: Name | null, black: Name | null, stage: RoomStage, result: GameResult, clock: RoomClock | null, fixture: Fixture | null, game: string, rule: string | null, ending: Ending | null,
/**
 * A preset is spelt as the list of games spells it.
 */
start: string, };

export type RoomClock = { running: Side | null, white_ms: number, black_ms: number, initial_ms: number, increment_ms: number, };

export type RoomEnd = "board" | "repetition" | "resignation" | "time" | "agreement" | "length" | "decision" | "closed";

export type RoomEntry = { room: string, white: Name | null, black: Name | null, stage: RoomStage, result: GameResult, clock: RoomClock | null, fixture: Fixture | null, game: string, rule: string | null, ending: Ending | null,
/**
 * A preset is spelt as the list of games spells it.
 */
start: string, };

export type RoomStage = "waiting" | "playing" | "over";

export type Round = { round: number, boards: Array<Pairing>, bye: Name | null,
/**
 * All who have no board. They are several only after a late entry to a round robin.
 */
resting: Array<Name>, };

/**
 * A note on a rule that the sources leave open.
 */
export type RuleReading = {
/**
 * Its text is `page-reading-NAME`.
 */
name: string,
/**
 * When a game in progress should mention it.
 */
when: Occasion, };

/**
 * The word on a move in a drill.
 */
export type Ruling = { right: boolean, text: string | null,
/**
 * A move that is right.
 */
best: string,
/**
 * The answer to a right move.
 */
reply: string | null,
/**
 * Whether the task is then over.
 */
done: boolean, };

/**
 * The nim-value of a run of places.
 */
export type RunValue = { first: number, last: number, value: number, };

/**
 * A position. Whatever is null is the usual.
 */
export type Scene = { rule: string | null, ending: Ending | null, start: string | null, moves: Array<string>, };

/**
 * A place at a board.
 */
export type Seating = { room: string, side: Side, seat: string, };

export type SeenRoom = {
/**
 * The side that the caller's `seat` holds, if it holds one.
 */
side?: Side, moves: Array<string>, position: string, board: Board, mover: Side,
/**
 * The sides whose players have sat down.
 */
seated: Array<Side>, end: RoomEnd | null, draw_offer: Side | null, rematch_offer: Side | null,
/**
 * The room of the rematch, once that is agreed.
 */
rematch: string | null, date: string, room: string, white: Name | null, black: Name | null, stage: RoomStage, result: GameResult, clock: RoomClock | null, fixture: Fixture | null, game: string, rule: string | null, ending: Ending | null,
/**
 * A preset is spelt as the list of games spells it.
 */
start: string, };

export type ServerInfo = { version: string,
/**
 * Whether the caller is the machine's own user.
 */
owner: boolean,
/**
 * Where others reach the app, with no slash at the end.
 */
shared_url: string | null,
/**
 * Whether `--host` opened the server, so that sharing cannot be switched off.
 */
always_shared: boolean,
/**
 * The largest file of records that the caller may send.
 */
max_file_bytes: number, };

/**
 * A game's rules, start and moves. Whatever is left out is the usual.
 */
export type Setup = { game: string, rule?: string | null, ending?: Ending | null, start?: string | null, moves?: Array<string>, };

/**
 * The moves that fit, and what stopped the others.
 */
export type Sheet = {
/**
 * From the start, with the setup's own moves unless the text began again.
 */
line: Array<WrittenMove>, tags: Tags, result: GameResult,
/**
 * Warnings, or a typo and its likely corrections.
 */
notes: Array<string>,
/**
 * The typo, the moves after it and the result.
 */
rest: Array<string>, };

export type Side = "white" | "black";

/**
 * A side in messages: `side-<name>`, and the argument `side`.
 */
export type SideName = "white" | "black" | "first" | "second";

/**
 * What is proven about a position, and why.
 */
export type Solution = { obstacle_text: string | null, explanation: WordedExplanation, guides: Guides, figure: Figure | null, outcome: "win" | "loss" | "draw" | "unknown", best_moves: Array<string>, complete: boolean, truncated: boolean, nim_value: string | null, obstacle: { code: string, needed?: number, limit?: number } | null,
/**
 * The stones that the mover still wins, less the opponent's.
 */
net_stones: number | null,
/**
 * White's kazan and Black's at the end.
 */
final_count: [number, number] | null, };

export type Standing = { place: number, name: Name, points: number, buchholz: number, sonneborn_berger: number, mutual_game: number | null, withdrawn: boolean, };

/**
 * Where a game stands, with all that a page needs to draw it and take a move.
 */
export type State = { position: string,
/**
 * The moves so far, in full notation.
 */
played: Array<string>,
/**
 * The side to move at the start.
 */
first: Side, mover: Side, result: GameResult, end: End | null, board: Board, legal_moves: Array<MoveView>,
/**
 * Whether `legal_moves` was cut short.
 */
truncated: boolean, last: MoveView | null,
/**
 * The number that a score sheet gives to the first move.
 */
first_number: number, readings: Array<RuleReading>, game: string, rule: string | null, ending: Ending | null,
/**
 * A preset is spelt as the list of games spells it.
 */
start: string, };

export type System = "swiss" | "round-robin";

export type TableState = "shipped" | "stored" | "partial" | "missing" | "damaged" | "unreadable";

export type Tags = Record<string, string>;

export type Take = {
/**
 * A place of the [`Board`](super::Board).
 */
place: number,
/**
 * A text in JSON, because it may pass 2^53.
 */
count: string, };

/**
 * Names a task. Whatever is left out is the first.
 */
export type TaskName = { kind: DrillKind, game?: string | null, theme?: string | null,
/**
 * From 1.
 */
level?: number | null,
/**
 * From 1. After a series' last task comes its first again.
 */
n?: number | null, };

export type TieBreak = "buchholz" | "sonneborn-berger" | "mutual-game";

export type TimeControl = { initial_ms: number, increment_ms: number, };

/**
 * One rule.
 */
export type Topic = {
/**
 * Its title is `learn-topic-TOPIC`, and its text `learn-GAME-TOPIC`.
 */
topic: string,
/**
 * Whether `learn-GAME-TOPIC-reading` says what we chose where the sources are unclear.
 */
reading: boolean, figure: Scene | null,
/**
 * A move to show in the figure.
 */
example: string | null, };

export type Tournament = { revision: number,
/**
 * The moves that are on every board when the players sit down.
 */
moves: Array<string>, tie_breaks: Array<TieBreak>, open_entry: boolean, stopped: boolean,
/**
 * Null for a guest.
 */
invitation: string | null, players: Array<Entrant>, pairings: Array<Round>, standings: Array<Standing>, id: number, name: Name, date: string, clock: TimeControl | null, system: System, venue: Venue,
/**
 * How many it is to have.
 */
rounds: number,
/**
 * How many have been paired.
 */
round: number, entries: number, finished: boolean, game: string, rule: string | null, ending: Ending | null,
/**
 * A preset is spelt as the list of games spells it.
 */
start: string, };

export type TournamentEntry = { id: number, name: Name, date: string, clock: TimeControl | null, system: System, venue: Venue,
/**
 * How many it is to have.
 */
rounds: number,
/**
 * How many have been paired.
 */
round: number, entries: number, finished: boolean, game: string, rule: string | null, ending: Ending | null,
/**
 * A preset is spelt as the list of games spells it.
 */
start: string, };

export type TypoView = { tags: Tags,
/**
 * The moves before the typo.
 */
played: Array<string>,
/**
 * The typo and the moves after it, as written.
 */
rest: Array<string>,
/**
 * The typo's `index` in an edit.
 */
index: number,
/**
 * The likeliest first.
 */
corrections: Array<CorrectionView>,
/**
 * The whole game, to send back with an edit.
 */
draft: string, game: string, rule: string | null, ending: Ending | null,
/**
 * A preset is spelt as the list of games spells it.
 */
start: string, };

/**
 * The values of the heaps from 0 on, in normal play.
 */
export type ValueTable = { game: string, rule: string | null, values: Array<number>,
/**
 * Null unless it is proven.
 */
period: number | null, preperiod: number | null,
/**
 * What ended the search for a period. It is null too if the values are the sizes.
 */
obstacle: { code: string } | null, };

/**
 * What the games are played on.
 */
export type Venue = "wood" | "phones" | "both";

export type Verdict = "best" | "good" | "inaccuracy" | "mistake" | "blunder";

/**
 * What is to be said against a move.
 */
export type Why = {
/**
 * The play expected after the move, beginning with it.
 */
line: Array<string>, best_line: Array<string>,
/**
 * The weightiest first.
 */
reasons: Array<Reason>,
/**
 * The first reason's text, or else that there is no short one.
 */
why: string, };

/**
 * An [`Explanation`] in one language, as JSON gives it.
 */
export type WordedExplanation = { data: any, steps: Array<WordedStep>, };

export type WordedStep = { "kind": "text", text: string, } | { "kind": "table", rows: Array<Array<string>>, };

export type Words = { lang: Language, messages: { [key in string]: Array<Piece> }, };

export type WrittenMove = { move: string,
/**
 * The comment before a line's first move.
 */
before?: string, comment: string | null,
/**
 * Numeric annotation glyphs; 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`.
 */
nags: Array<number>,
/**
 * The time left on the mover's clock.
 */
clock_ms?: number,
/**
 * Lines that could have been played instead of this move.
 */
variations: Array<Array<WrittenMove>>, };
