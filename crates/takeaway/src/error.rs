use serde::Serialize;
use strum::VariantNames;
use thiserror::Error;

use crate::text::as_text;

/// Why a text is no position, move or rule of a take-away game other than TacTix.
///
/// It serialises as a flat object with a stable `code`. Numbers that may pass 2⁵³ are strings.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, VariantNames)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Error {
    /// A list of heaps or rows has a hole, or is blank.
    #[error("heap or row {place} is missing from the position")]
    SizeMissing {
        /// The heap or row, counted from 1.
        place: usize,
    },
    /// A size is not a whole number.
    #[error("heap or row {place}: “{text}” is not a whole number")]
    SizeNotANumber {
        /// The heap or row, counted from 1.
        place: usize,
        /// What was typed.
        text: String,
    },
    /// A size is negative.
    #[error("heap or row {place}: {text} is negative")]
    SizeNegative {
        /// The heap or row, counted from 1.
        place: usize,
        /// What was typed.
        text: String,
    },
    /// A size begins with a zero, as the thousands of `1,000` do.
    #[error("heap or row {place}: {text} begins with 0; write numbers without separators")]
    SizeLeadingZero {
        /// The heap or row, counted from 1.
        place: usize,
        /// What was typed.
        text: String,
    },
    /// A size is above [`MAX_HEAP`](crate::MAX_HEAP).
    #[error("heap or row {place} is too large: the limit is {limit}")]
    SizeTooLarge {
        /// The heap or row, counted from 1.
        place: usize,
        /// The limit.
        #[serde(serialize_with = "as_text")]
        limit: u64,
    },
    /// There are more than [`MAX_HEAPS`](crate::MAX_HEAPS) heaps or rows.
    #[error("a position may have at most {limit} heaps or rows")]
    TooManyHeaps {
        /// The limit.
        limit: usize,
    },
    /// A move takes no counter.
    #[error("a move takes at least one counter")]
    TakesNothing,
    /// A move names a heap that is not there.
    #[error("there is no heap {text}: the heaps are numbered 1 to {heaps}")]
    NoSuchHeap {
        /// What was typed.
        text: String,
        /// The number of heaps.
        heaps: usize,
    },
    /// A move takes from an empty heap.
    #[error("heap {heap} is empty")]
    HeapEmpty {
        /// The heap's number.
        heap: usize,
    },
    /// A move takes more than a heap holds.
    #[error("heap {heap} holds only {size}")]
    HeapTooSmall {
        /// The heap's number.
        heap: usize,
        /// The counters in it.
        #[serde(serialize_with = "as_text")]
        size: u64,
    },
    /// A text is not shaped like a move of Nim.
    #[error("“{text}” is not a move: write 3:2 to take two counters from heap 3")]
    NimMoveForm {
        /// What was typed.
        text: String,
    },
    /// A position of Wythoff's game does not have two heaps.
    #[error("Wythoff's game has two heaps, not {heaps}")]
    WythoffHeapCount {
        /// The number of heaps given.
        heaps: usize,
    },
    /// A new game of Wythoff's starts from equal heaps.
    #[error("a new game must start from two unequal heaps")]
    WythoffEqualStart,
    /// A text is not shaped like a move of Wythoff's game.
    #[error("“{text}” is not a move: write 1:4, 2:4 or both:4")]
    WythoffMoveForm {
        /// What was typed.
        text: String,
    },
    /// A row's square brackets do not pair up around numbers.
    #[error("row {place}: “{text}” is not a row; write 11, or 1[2]8 if two counters are taken")]
    KaylesRowForm {
        /// The heap or row, counted from 1.
        place: usize,
        /// What was typed.
        text: String,
    },
    /// A position has more than [`MAX_RUNS`](crate::kayles::MAX_RUNS) unbroken runs.
    #[error("a position may have at most {limit} unbroken runs of counters")]
    KaylesTooManyRuns {
        /// The limit.
        limit: usize,
    },
    /// A ring has fewer than three places.
    #[error("a ring has at least three counters")]
    KaylesRingTooSmall,
    /// A ring is given together with something else.
    #[error("a ring stands alone, with no other row or ring")]
    KaylesRingNotAlone,
    /// A text is not shaped like a move of Kayles.
    #[error("“{text}” is not a move: write 5 for one counter, or 6-7 for two")]
    KaylesMoveForm {
        /// What was typed.
        text: String,
    },
    /// A move names a counter that was never there.
    #[error("there is no counter {text}: the counters are numbered 1 to {last}")]
    KaylesNoSuchCounter {
        /// What was typed.
        text: String,
        /// The highest number.
        #[serde(serialize_with = "as_text")]
        last: u128,
    },
    /// A move names a counter that is gone.
    #[error("counter {counter} is already taken")]
    KaylesCounterTaken {
        /// The counter's number.
        #[serde(serialize_with = "as_text")]
        counter: u128,
    },
    /// A move names two counters that do not touch.
    #[error("counters {first} and {second} do not touch: take one counter, or two that touch")]
    KaylesCountersApart {
        /// One counter's number.
        #[serde(serialize_with = "as_text")]
        first: u128,
        /// The other's.
        #[serde(serialize_with = "as_text")]
        second: u128,
    },
    /// A text is not three rows of three heights.
    #[error("“{text}” is not three rows of three heights, such as 333/333/333")]
    BrookePositionForm {
        /// What was typed.
        text: String,
    },
    /// A height is not 0, 1, 2 or 3.
    #[error("stack {stack}: “{text}” is not a height from 0 to 3")]
    BrookeHeight {
        /// The stack's name.
        stack: String,
        /// What was typed.
        text: String,
    },
    /// A text is not shaped like a move of Brooke's cube.
    #[error("“{text}” is not a move: write b2:2 for two coins off b2, or a1-c1 for top coins")]
    BrookeMoveForm {
        /// What was typed.
        text: String,
    },
    /// A move names a stack outside the square.
    #[error("there is no stack {text}: the stacks are a1 to c3")]
    BrookeNoSuchStack {
        /// What was typed.
        text: String,
    },
    /// A move takes from an empty stack.
    #[error("stack {stack} is empty")]
    BrookeStackEmpty {
        /// The stack's name.
        stack: String,
    },
    /// A move takes more than a stack holds.
    #[error("stack {stack} holds only {height}")]
    BrookeStackTooLow {
        /// The stack's name.
        stack: String,
        /// The coins in it.
        height: u8,
    },
    /// A move's ends are not two stacks of one row or column.
    #[error("{first} and {last} are not two stacks of one row or column")]
    BrookeNotInLine {
        /// One end.
        first: String,
        /// The other end.
        last: String,
    },
    /// Under the `layer` rule, a move takes from stacks of different heights.
    #[error("stacks {first} and {other} are not equally high")]
    BrookeUnequalStacks {
        /// The move's first stack.
        first: String,
        /// A stack of another height.
        other: String,
    },
    /// Under the `stack` rule, a move takes from several stacks.
    #[error("under the stack rule a move takes from one stack only")]
    BrookeOneStackOnly,
    /// A text is not shaped like the rule of an octal game.
    #[error("“{text}” is not a rule: write a code such as 0.07, or take:1,3,4 or take:1-3")]
    OctalRuleForm {
        /// What was typed.
        text: String,
    },
    /// A code does not begin with 0.
    #[error("{text} does not begin with 0: every move must take at least one counter")]
    OctalWholePart {
        /// What was typed.
        text: String,
    },
    /// A code has an 8 or a 9.
    #[error(
        "digit {place} after the point is {digit}: a digit is a sum of 1, 2 and 4, so 7 at most"
    )]
    OctalDigit {
        /// Its place after the point.
        place: usize,
        /// The digit.
        digit: u8,
    },
    /// An item after `take:` is no number and no rising range.
    #[error("“{text}” after take: is not a number or a rising range such as 1-3")]
    OctalAmountForm {
        /// What was typed.
        text: String,
    },
    /// All the digits of a code are 0.
    #[error("a code of zeros alone allows no move")]
    OctalNoMove,
    /// A rule lets a move take more than [`MAX_TAKE`](crate::octal::MAX_TAKE).
    #[error("a rule may let a move take at most {limit} counters")]
    OctalTakesTooMany {
        /// The limit.
        limit: usize,
    },
    /// A new game starts from heaps that have no move.
    #[error("under {rule} these heaps allow no move")]
    OctalStuckStart {
        /// The move rule.
        rule: String,
    },
    /// A text is not shaped like a move of an octal game.
    #[error(
        "“{text}” is not a move: write 2:3 to take three from heap 2, or 2:3/4 to split it too"
    )]
    OctalMoveForm {
        /// What was typed.
        text: String,
    },
    /// A move takes an amount that the rule never allows.
    #[error("under {rule} no move takes {amount}")]
    OctalAmount {
        /// The move rule.
        rule: String,
        /// The counters taken.
        #[serde(serialize_with = "as_text")]
        amount: u64,
    },
    /// A move splits a heap, which the rule does not allow with that amount.
    #[error("under {rule} a move that takes {amount} may not split the heap")]
    OctalNoSplit {
        /// The move rule.
        rule: String,
        /// The counters taken.
        #[serde(serialize_with = "as_text")]
        amount: u64,
    },
    /// A split leaves one part empty, or more than there is.
    #[error("a split must share the {rest} left between two heaps, neither empty")]
    OctalEmptyPart {
        /// The counters left to split.
        #[serde(serialize_with = "as_text")]
        rest: u64,
    },
    /// A move empties a heap, which the rule does not allow with that amount.
    #[error("under {rule} a move that takes {amount} may not empty the heap")]
    OctalMustLeave {
        /// The move rule.
        rule: String,
        /// The counters taken.
        #[serde(serialize_with = "as_text")]
        amount: u64,
    },
    /// A move leaves counters, where that amount may only be a whole heap.
    #[error("under {rule} a move may take {amount} only if that is the whole heap")]
    OctalMustEmpty {
        /// The move rule.
        rule: String,
        /// The counters taken.
        #[serde(serialize_with = "as_text")]
        amount: u64,
    },
    /// A move leaves one heap, where the rest must be split.
    #[error("under {rule} a move that takes {amount} must split the rest in two, as 2:3/4 does")]
    OctalMustSplit {
        /// The move rule.
        rule: String,
        /// The counters taken.
        #[serde(serialize_with = "as_text")]
        amount: u64,
    },
}
