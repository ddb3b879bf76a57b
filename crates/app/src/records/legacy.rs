//! Encodings from before Unicode, and the guess between them.

use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, IBM866, ISO_8859_5, KOI8_U, WINDOWS_1251};

/// Bytes 0x80 to 0xBF of two Kazakh code pages that `encoding_rs` lacks. The rest is Windows-1251.
const KZ_1048: &str =
    "ЂЃ‚ѓ„…†‡€‰Љ‹ЊҚҺЏђ‘’“”•–—\u{fffd}™љ›њқһџ\u{a0}ҰұӘ¤Ө¦§Ё©Ғ«¬\u{ad}®Ү°±Ііөµ¶·ё№ғ»әҢңү";
const PT_154: &str = "ҖҒӮғ„…ҶҮҲүҠӢҢҚҺҸҗ‘’“”•–—ҳҷҡӣңқһҹ\u{a0}ЎўЈӨҘҰ§Ё©Ә«¬ӯ®Ҝ°ұІіҙө¶·ё№ә»јҪҫҝ";
/// The letters that Kazakh has beyond Windows-1251. Kyrgyz has Ң, Ө and Ү of them.
const KAZAKH_LETTERS: &str = "ӘәҒғҚқҢңӨөҰұҮүҺһ";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextEncoding {
    Standard(&'static Encoding),
    Kz1048,
    Pt154,
}

impl TextEncoding {
    /// The likeliest encoding of text that is not UTF-8.
    pub(super) fn guess(text: &[u8]) -> Self {
        let detect = |bytes: &[u8], country: Option<&[u8]>| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(country, Utf8Detection::Deny)
        };
        // In `36х`, this byte can only be the mark of a tuzdyk.
        let has_tuzdyk =
            text.windows(3).any(|at| matches!(at, [b'1'..=b'9', b'1'..=b'9', 0xd5 | 0xf5]));
        // An accented letter stands among Latin ones, a Cyrillic letter among its like.
        let pairs = |wanted: fn(u8, u8) -> bool| {
            text.windows(2).filter(|pair| wanted(pair[0], pair[1])).count()
        };
        let mixed = pairs(|a, b| a.min(b).is_ascii_alphabetic() && a.max(b) >= 0xc0);
        if !has_tuzdyk && mixed > pairs(|a, b| a >= 0x80 && b >= 0x80) {
            return Self::Standard(detect(text, None));
        }
        // The detector knows no Kazakh, and takes its letters for those of other code pages.
        let [other, upper, lower] = [0x80..=0xbf, 0xc0..=0xdf, 0xe0..=0xff]
            .map(|range| text.iter().filter(|byte| range.contains(*byte)).count());
        let is_like_1251 = has_tuzdyk || lower > upper + other || lower.min(upper).min(other) > 0;
        let detected = detect(text, Some(b"ru"));
        if !is_like_1251 && [IBM866, KOI8_U, ISO_8859_5].contains(&detected) {
            return Self::Standard(detected);
        }
        let kazakh_letters = |encoding: Self| {
            encoding.decode(text).chars().filter(|&letter| KAZAKH_LETTERS.contains(letter)).count()
        };
        match (kazakh_letters(Self::Kz1048), kazakh_letters(Self::Pt154)) {
            (0, 0) => Self::Standard(WINDOWS_1251),
            (kz, pt) if pt > kz => Self::Pt154,
            _ => Self::Kz1048,
        }
    }

    /// Windows-1251 is what bulletins are in; any other guess is worth a warning.
    pub(super) fn is_usual(self) -> bool {
        self == Self::Standard(WINDOWS_1251)
    }

    pub(super) fn decode(self, bytes: &[u8]) -> String {
        let (encoding, table) = match self {
            Self::Standard(encoding) => (encoding, ""),
            Self::Kz1048 => (WINDOWS_1251, KZ_1048),
            Self::Pt154 => (WINDOWS_1251, PT_154),
        };
        let text = encoding.decode_without_bom_handling(bytes).0;
        let own = |at: usize| table.chars().nth(usize::from(bytes.get(at)?.checked_sub(0x80)?));
        text.chars().enumerate().map(|(at, letter)| own(at).unwrap_or(letter)).collect()
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Standard(encoding) => encoding.name(),
            Self::Kz1048 => "KZ-1048",
            Self::Pt154 => "PT154",
        }
    }
}

impl FromStr for TextEncoding {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name.to_lowercase().replace(['-', '_'], "").as_str() {
            "kz1048" | "rk1048" => Ok(Self::Kz1048),
            "pt154" | "ptcp154" | "cp154" => Ok(Self::Pt154),
            _ => Encoding::for_label_no_replacement(name.as_bytes())
                .map(Self::Standard)
                .ok_or("name an encoding such as utf-8, windows-1251, kz-1048, pt154 or koi8-r"),
        }
    }
}
