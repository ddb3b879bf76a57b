use std::borrow::Cow;

use rust_embed::Embed;
use serde::{Deserialize, Serialize};

use super::Localiser;

#[derive(Embed)]
#[folder = "locales/"]
struct Locales;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Ru,
    Kk,
    Ky,
}

impl Language {
    pub const ALL: [Self; 4] = [Self::En, Self::Ru, Self::Kk, Self::Ky];

    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ru => "ru",
            Self::Kk => "kk",
            Self::Ky => "ky",
        }
    }

    /// The language of a tag such as `kk`, `ru-RU` or `ky_KG.UTF-8`, if it is one of ours.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(|c: char| !c.is_ascii_alphabetic()).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub fn localiser(self) -> Localiser {
        Localiser::new(self)
    }

    /// The Fluent text of each of this language's files.
    pub fn sources(self) -> impl Iterator<Item = String> {
        let is_ours = move |path: &Cow<str>| {
            path.split('/').next() == Some(self.code()) && path.ends_with(".ftl")
        };
        let files = Locales::iter().filter(is_ours).filter_map(|path| Locales::get(&path));
        files.map(|file| String::from_utf8_lossy(&file.data).into_owned())
    }
}
