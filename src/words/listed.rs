//! The languages that come with the game: one for each file in `assets/words`.

use super::bundle::{ENGLISH, Words};

/// Each one's tag and Fluent file, but for English. The web build never names this, and so leaves it out.
const TRANSLATIONS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/translations.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listed {
    /// Its file's name, as in `de` or `pt-BR`.
    pub tag: &'static str,
    /// What it calls itself.
    pub name: &'static str,
}

impl Listed {
    /// In the order of their names.
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
    pub const ENGLISH: Self = Self { tag: "en", name: "English" };

    /// The one with this tag, or else another form of the same language: `pt-PT` finds `pt-BR`.
    pub fn nearest(tag: &str) -> Option<Self> {
        let find = |part: fn(&str) -> &str| Self::ALL.iter().find(|it| part(it.tag).eq_ignore_ascii_case(part(tag)));
        find(|whole| whole).or_else(|| find(|whole| whole.split(['-', '_']).next().unwrap_or(whole))).copied()
    }

    /// The best for someone who prefers these, in this order. English is the last resort.
    pub fn first_of(tags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        tags.into_iter().find_map(|tag| Self::nearest(tag.as_ref())).unwrap_or(Self::ENGLISH)
    }

    pub fn fluent(self) -> &'static str {
        TRANSLATIONS.iter().find(|(tag, _)| *tag == self.tag).map_or(ENGLISH, |(_, fluent)| fluent)
    }

    pub fn words(self) -> Words {
        Words::new(self.tag, self.fluent())
    }
}
