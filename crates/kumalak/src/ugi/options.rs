//! What `setoption` can change.

use kumalak_app::words::UserError;
use kumalak_core::Limits;
use kumalak_core::internal::excerpt;
use kumalak_togyz::Togyz;

const VARIANTS: [(&str, Togyz); 3] =
    [("togyz", Togyz::Standard), ("no-tuzdyk", Togyz::NoTuzdyk), ("bestemshe", Togyz::Bestemshe)];

/// An option that is a whole number from 1.
struct Spin {
    name: &'static str,
    most: usize,
}

const THREADS: Spin = Spin { name: "Threads", most: 1024 };
const HASH: Spin = Spin { name: "Hash", most: 1 << 16 };
const MULTI_PV: Spin = Spin { name: "MultiPV", most: 9 };

impl Spin {
    fn declaration(&self, default: usize) -> String {
        format!("option name {} type spin default {default} min 1 max {}", self.name, self.most)
    }

    fn read(&self, value: &str) -> Result<usize, UserError> {
        let number = value.parse().ok().filter(|number| (1..=self.most).contains(number));
        number.ok_or_else(|| wrong_input!("ugi-option-range", name = self.name, most = self.most))
    }
}

pub struct Options {
    pub rules: Togyz,
    threads: usize,
    pub lines: usize,
    pub own_book: bool,
    hash_mebibytes: usize,
}

impl Options {
    pub fn new(rules: Togyz, threads: usize) -> Self {
        Self { rules, threads, lines: 1, own_book: false, hash_mebibytes: 256 }
    }

    pub fn limits(&self) -> Limits {
        Limits::new().with_threads(self.threads).with_memory((self.hash_mebibytes as u64) << 20)
    }

    pub fn declarations(&self) -> [String; 5] {
        let current =
            VARIANTS.iter().find(|(_, rules)| *rules == self.rules).unwrap_or(&VARIANTS[0]);
        let choices: String = VARIANTS.iter().flat_map(|(name, _)| [" var ", name]).collect();
        [
            THREADS.declaration(self.threads),
            HASH.declaration(self.hash_mebibytes),
            MULTI_PV.declaration(self.lines),
            format!("option name Variant type combo default {}{choices}", current.0),
            format!("option name OwnBook type check default {}", self.own_book),
        ]
    }

    pub fn set(&mut self, name: &str, value: &str) -> Result<(), UserError> {
        match name.to_ascii_lowercase().as_str() {
            "threads" => self.threads = THREADS.read(value)?,
            "hash" => self.hash_mebibytes = HASH.read(value)?,
            "multipv" => self.lines = MULTI_PV.read(value)?,
            "ownbook" => {
                let form = "setoption name OwnBook value true|false";
                self.own_book = value
                    .to_ascii_lowercase()
                    .parse()
                    .map_err(|_| wrong_input!("ugi-usage", form = form))?;
            }
            "variant" => {
                let known = VARIANTS.iter().find(|(name, _)| name.eq_ignore_ascii_case(value));
                let form = "setoption name Variant value togyz|no-tuzdyk|bestemshe";
                self.rules = known.ok_or_else(|| wrong_input!("ugi-usage", form = form))?.1;
            }
            _ => return Err(wrong_input!("ugi-unknown-option", text = excerpt(name))),
        }
        Ok(())
    }
}
