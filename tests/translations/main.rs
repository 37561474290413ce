//! Every language says what the English does, and a faulty file does no harm.

mod faulty;
mod freshness;

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use qbf::{
    rules::Colour,
    words::{Argument, ENGLISH, Listed, Message, Words, proofreading},
};

/// Each entry of the English file: its id, and its text with the spacing evened out.
fn english_entries() -> Vec<(&'static str, String)> {
    let mut entries = Vec::new();
    for line in ENGLISH.lines() {
        let starts_one = line.starts_with(|first: char| first.is_ascii_alphabetic() || first == '-');
        let mut text = line;
        if let Some((id, rest)) = line.split_once('=').filter(|_| starts_one) {
            entries.push((id.trim(), String::new()));
            text = rest;
        }
        if let Some((_, whole)) = entries.last_mut() {
            whole.extend(text.split_whitespace().flat_map(|word| [word, " "]));
        }
    }
    entries
}

/// Each English message's id and variables, with those of the messages that it takes in.
fn english_variables() -> Vec<(&'static str, BTreeSet<&'static str>)> {
    let texts: BTreeMap<_, &str> = english_entries().into_iter().map(|(id, text)| (id, &*text.leak())).collect();
    let name = |rest: &'static str| rest.split([' ', ',', ')']).next();
    let variables = |text: &'static str| {
        let taken_in = text.split("{ ").skip(1).filter_map(|rest| texts.get(name(rest)?).copied());
        taken_in.chain([text]).flat_map(|text| text.split('$').skip(1)).filter_map(name).collect()
    };
    texts.iter().filter(|(id, _)| !id.starts_with('-')).map(|(&id, &text)| (id, variables(text))).collect()
}

#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

#[test]
fn every_language_has_every_message() {
    let lacking = Listed::ALL.iter().map(|language| (language.tag, proofreading::missing(language.fluent())));
    assert_none(lacking.filter(|(_, ids)| !ids.is_empty()).map(|(tag, ids)| format!("{tag} lacks {}", ids.join(" "))));
}

#[test]
fn every_message_has_the_english_variables_and_claims_and_sound_references() {
    assert_none(Listed::ALL.iter().flat_map(|language| {
        let file = format!("assets/words/{}.ftl", language.tag);
        let fluent = fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(&file)).unwrap();
        proofreading::faults(&fluent).into_iter().map(move |fault| format!("{file}:{fault}"))
    }));
}

#[test]
fn every_message_can_be_said_in_every_language() {
    let numbers = [0, 1, 2, 5, 21].map(Argument::from);
    let arguments = numbers.into_iter().chain([true.into(), false.into(), Colour::Red.into()]);
    let mut messages = Vec::new();
    for (id, variables) in english_variables() {
        for argument in arguments.clone() {
            messages.push(variables.iter().fold(Message::new(id), |said, name| said.with(name, argument.clone())));
        }
    }
    let mut faults = BTreeSet::new();
    for words in Listed::ALL.iter().map(|language| language.words()) {
        let failing = messages.iter().filter(|message| words.has(message.id()) && !words.can_say(message));
        faults.extend(failing.map(|message| format!("{}: {}", words.tag(), message.id())));
    }
    assert_none(faults);
}

#[test]
fn each_language_is_listed_under_its_own_name() {
    assert!(Listed::ALL.contains(&Listed::ENGLISH));
    for language in Listed::ALL {
        assert!(language.words().has_a_language(), "{language:?}");
        assert_eq!(language.words().say(&Message::new("language-name")), language.name);
    }
    assert_eq!(Listed::ALL.iter().map(|language| language.name).collect::<BTreeSet<_>>().len(), Listed::ALL.len());
}

#[test]
fn the_first_preference_that_the_game_has_wins_in_its_nearest_form() {
    for (preferences, tag) in [
        ("pt-PT", "pt-BR"),
        ("PT-br", "pt-BR"),
        ("es-MX", "es"),
        ("zh-CN", "zh-Hans"),
        ("zh-Hant-TW", "zh-Hans"),
        ("de_AT.UTF-8", "de"),
        ("nl-BE fr-BE de", "fr"),
        ("en-GB de", "en"),
        ("kok ja", "ja"),
        ("C POSIX", "en"),
        ("", "en"),
    ] {
        assert_eq!(Listed::first_of(preferences.split(' ')).tag, tag, "{preferences}");
    }
}

#[test]
fn plurals_follow_the_language() {
    let fluent = "game-length = { $count ->\n [one] one\n [few] few\n [many] many\n *[other] other\n}";
    for (tag, categories) in [
        ("en", "other one other other other"),
        ("pt-BR", "one one other other other"),
        ("ru", "many one few many one"),
        ("pl", "many one few many many"),
        ("zh-Hans", "other other other other other"),
    ] {
        let words = Words::new(tag, fluent);
        let said = [0, 1, 2, 5, 21].map(|count| words.say(&Message::new("game-length").with("count", count)));
        assert_eq!(said.join(" "), categories, "{tag}");
    }
}
