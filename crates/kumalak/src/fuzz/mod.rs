//! Fuzz targets for every parser written here. `.ci/fuzz` builds the program with `--cfg fuzzing`,
//! which puts libFuzzer in place of the command line. A package of its own would be usual, but a
//! second binary in the repository breaks `cargo install --git`.

mod api;
mod files;
mod notation;
mod records;
mod ugi;

use kumalak_app::words::{Language, UserError};

struct Target {
    name: &'static str,
    /// Good inputs to start from.
    seeds: fn() -> Vec<Vec<u8>>,
    /// Panics if a promise is broken, and otherwise says whether the input was accepted.
    run: fn(&[u8]) -> bool,
}

const TARGETS: [Target; 6] =
    [notation::TARGET, records::TARGET, ugi::TARGET, files::NETWORKS, files::TABLES, api::TARGET];

/// Every refusal must have its words, in every language.
fn check_wording(error: &UserError) {
    for language in Language::ALL {
        let words = language.localiser();
        assert!(words.knows(&format!("error-{}", error.code())), "{error:?}");
        assert!(!error.text(words).is_empty(), "{error:?}");
    }
}

#[cfg(fuzzing)]
mod entry {
    use std::path::PathBuf;
    use std::sync::LazyLock;
    use std::{env, fs};

    use super::{TARGETS, Target};

    static CHOSEN: LazyLock<&Target> = LazyLock::new(|| {
        let name = env::var("FUZZ_TARGET").unwrap_or_default();
        let names = TARGETS.map(|target| target.name);
        let found = TARGETS.iter().find(|target| target.name == name);
        found.unwrap_or_else(|| panic!("FUZZ_TARGET must be one of {names:?}"))
    });

    fn write_seeds() {
        let Some(corpus) = env::var_os("FUZZ_CORPUS").map(PathBuf::from) else { return };
        for (number, seed) in (CHOSEN.seeds)().iter().enumerate() {
            fs::write(corpus.join(format!("seed-{number}")), seed).expect("the corpus is writable");
        }
    }

    libfuzzer_sys::fuzz_target!(init: write_seeds(), |input: &[u8]| {
        (CHOSEN.run)(input);
    });
}

#[test]
fn each_target_accepts_its_seeds_and_survives_changes_to_them() {
    let mut rng = fastrand::Rng::with_seed(1);
    for target in TARGETS {
        for mut input in (target.seeds)() {
            assert!((target.run)(&input), "{}: {}", target.name, String::from_utf8_lossy(&input));
            for _ in 0..3 {
                let at = rng.usize(..input.len());
                input[at] = rng.u8(..);
                (target.run)(&input);
            }
        }
    }
}
