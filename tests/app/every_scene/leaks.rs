//! No English reaches the screen, or a screen reader, except through Fluent.

use std::{collections::HashSet, sync::LazyLock};

use qbf::words::{ENGLISH, Listed};

use super::text;
use crate::harness::TestApp;

/// What marks a text as the same in every language: a record, or what a tour has typed.
const VERBATIM: [&str; 2] = ["Size: ", "One more step on the staircase"];

static VOCABULARY: LazyLock<HashSet<String>> = LazyLock::new(|| words(ENGLISH).collect());

fn words(text: &str) -> impl Iterator<Item = String> {
    let prose = text.split_whitespace().filter(|part| !part.contains("://") && !part.contains("?relay="));
    let words = prose.flat_map(|part| part.split(|letter: char| !letter.is_alphanumeric()));
    words
        .filter(|word| word.len() > 2 && word.chars().all(char::is_alphabetic) && *word != "QBF")
        .map(str::to_lowercase)
}

/// For an app whose language is [masked](super::made_up::masked).
pub fn faults(app: &TestApp) -> Vec<String> {
    let spoken = app.labels().into_iter().chain([app.status()]).map(str::to_owned);
    let is_verbatim = |text: &str| {
        VERBATIM.iter().any(|mark| text.contains(mark)) || Listed::ALL.iter().any(|language| language.name == text)
    };
    let texts = text::painted(app).into_iter().chain(spoken).filter(|text| !is_verbatim(text));
    let leaks = texts.filter(|text| words(text).any(|word| VOCABULARY.contains(&word)));
    leaks.map(|text| format!("{text:?} has not come through Fluent")).collect()
}
