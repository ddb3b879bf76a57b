use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use kumalak_core::internal::excerpt;

use crate::Error;
use crate::text::{self, DASHES};

/// The most counters that a rule may let one move take, and so the most digits of a code.
pub const MAX_TAKE: usize = 1000;

/// What a digit allows, by the heaps that are left.
pub(super) const EMPTIES: u8 = 1;
pub(super) const SHORTENS: u8 = 2;
pub(super) const SPLITS: u8 = 4;
const TAKES: u8 = EMPTIES | SHORTENS;

/// The move rule of an octal game, read from `0.137` or `take:1,3-5`.
///
/// The k-th digit after the point says when k counters may be taken from a heap, as a sum: 1 if that
/// empties it, 2 if one heap is left, 4 if the rest is split in two. A rule that `take:` can name is
/// written so.
///
/// ```
/// use kumalak_takeaway::octal::Code;
///
/// assert_eq!("0.3330".parse::<Code>()?.to_string(), "take:1-3");
/// assert_eq!(".77".parse::<Code>()?.to_string(), "0.77");
/// # Ok::<(), kumalak_takeaway::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Code {
    /// The last is not zero.
    digits: Arc<[u8]>,
}

impl Code {
    /// The digits after the point.
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    pub(super) fn take_up_to(most: usize) -> Self {
        Self { digits: vec![TAKES; most].into() }
    }

    pub(super) fn digit(&self, amount: u64) -> u8 {
        let index = usize::try_from(amount).ok().and_then(|amount| amount.checked_sub(1));
        index.and_then(|index| self.digits.get(index)).copied().unwrap_or(0)
    }

    /// The amounts whose digit has one of `ways`.
    pub(super) fn amounts(&self, ways: u8) -> impl Iterator<Item = u64> + Clone {
        (1..).zip(self.digits()).filter(move |&(_, digit)| digit & ways != 0).map(|it| it.0)
    }

    pub(super) fn splits(&self) -> bool {
        self.amounts(SPLITS).next().is_some()
    }

    /// The ways in which `amount` can be taken from a heap of `size`.
    pub(super) fn ways(&self, size: u64, amount: u64) -> u8 {
        self.digit(amount)
            & match size.checked_sub(amount) {
                None => 0,
                Some(0) => EMPTIES,
                Some(1) => SHORTENS,
                Some(_) => SHORTENS | SPLITS,
            }
    }

    /// The amounts that can be taken from a heap of `size`, each with its ways.
    pub(super) fn takings(&self, size: u64) -> impl Iterator<Item = (u64, u8)> + Clone {
        let amounts = 1..=size.min(self.digits.len() as u64);
        amounts.map(move |amount| (amount, self.ways(size, amount))).filter(|&(_, ways)| ways != 0)
    }

    /// Whether a heap of `size` has a move.
    pub(super) fn is_live(&self, size: u64) -> bool {
        self.takings(size).next().is_some()
    }
}

impl FromStr for Code {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        let mut digits = match text.split_at_checked("take".len()) {
            Some((word, list)) if word.eq_ignore_ascii_case("take") => {
                let list = list.trim_start();
                read_amounts(list.strip_prefix(':').unwrap_or(list))?
            }
            _ => read_digits(text)?,
        };
        digits
            .truncate(digits.iter().rposition(|&digit| digit != 0).ok_or(Error::OctalNoMove)? + 1);
        match digits.len() {
            ..=MAX_TAKE => Ok(Self { digits: digits.into() }),
            _ => Err(Error::OctalTakesTooMany { limit: MAX_TAKE }),
        }
    }
}

fn read_digits(text: &str) -> Result<Vec<u8>, Error> {
    let misshapen = || Error::OctalRuleForm { text: excerpt(text) };
    let (whole, digits) = text.split_once(['.', ',', '·']).ok_or_else(misshapen)?;
    text::digits(digits).ok_or_else(misshapen)?;
    match whole {
        "" | "0" => {}
        // `1,2` is more likely a list that lacks its word.
        _ if text.contains(',') || text::digits(whole).is_none() => return Err(misshapen()),
        _ => return Err(Error::OctalWholePart { text: excerpt(text) }),
    }
    let read = |(place, digit): (usize, u8)| match digit - b'0' {
        digit @ ..8 => Ok(digit),
        digit => Err(Error::OctalDigit { place, digit }),
    };
    (1..).zip(digits.bytes()).map(read).collect()
}

fn read_amounts(list: &str) -> Result<Vec<u8>, Error> {
    let mut digits = vec![0; MAX_TAKE];
    for item in list.split([',', ';']).map(str::trim) {
        let (least, most) = item.split_once(DASHES).unwrap_or((item, item));
        let range = text::digits(least.trim_end()).zip(text::digits(most.trim_start()));
        match range.filter(|(least, most)| least <= most) {
            None => return Err(Error::OctalAmountForm { text: excerpt(item) }),
            Some((0, _)) => return Err(Error::TakesNothing),
            Some((least, most)) if most <= MAX_TAKE as u128 => {
                digits[least as usize - 1..most as usize].fill(TAKES);
            }
            Some(_) => return Err(Error::OctalTakesTooMany { limit: MAX_TAKE }),
        }
    }
    Ok(digits)
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.digits.iter().any(|digit| ![0, TAKES].contains(digit)) {
            return write!(f, "0.{}", text::join(self.digits(), ""));
        }
        let amounts = Vec::from_iter(self.amounts(TAKES));
        let runs = amounts.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
            [least, _, .., most] => format!("{least}-{most}"),
            short => text::join(short, ","),
        });
        write!(f, "take:{}", text::join(runs, ","))
    }
}
