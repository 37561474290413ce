//! Choosing a language, and what follows it.

use std::{fs, process::Command};

use bevy::utils::default;
use qbf::{
    app::{
        Launch,
        common::AskedLanguage,
        language::Language,
        platform::{PlatformEvent, PlatformRequest, PreferredLanguages, SharedMemory, Stored, Translations},
    },
    words::{Listed, Message, Words, say},
};
use tempfile::TempDir;

use crate::{harness::*, net::*};

fn tag(app: &TestApp) -> &str {
    app.get::<Language>().tag()
}

fn said(tag: &str, message: Message) -> String {
    Listed::nearest(tag).unwrap().words().say(&message)
}

fn prefer(app: &mut TestApp, tags: &[&str]) {
    app.app.insert_resource(PreferredLanguages(tags.iter().map(|&tag| tag.into()).collect()));
    app.settle();
}

fn choose(app: &mut TestApp, name: &str) {
    app.press(&said(tag(app), say!("language")));
    app.press(name);
    app.keys("x");
}

fn asking_for(language: AskedLanguage) -> Launch {
    Launch { language, ..default() }
}

#[test]
fn a_choice_shows_at_once_and_outlasts_a_restart_and_the_systems_list() {
    let mut app = TestApp::new();
    prefer(&mut app, &["nl", "es-MX"]);
    app.shows(&said("es", say!("home-invite")));
    choose(&mut app, "Deutsch");
    app.shows(&said("de", say!("home-invite")));
    assert!(app.heard().requests.contains(&PlatformRequest::Language { shown: "de".into(), saved: Some("de".into()) }));

    let mut app = app.reload();
    prefer(&mut app, &["es"]);
    assert_eq!(tag(&app), "de");
    choose(&mut app, "Español");
    prefer(&mut app, &["fr-CA"]);
    assert_eq!(tag(&app), "fr", "choosing the system's own language follows the system again");
}

#[test]
fn the_list_names_every_language_and_says_who_translated() {
    let mut app = TestApp::new();
    app.press("Settings");
    app.press("Language");
    app.shows("model-made");
    for language in Listed::ALL {
        app.press(language.name);
        assert_eq!((tag(&app), app.button(language.name).unwrap().is_on), (language.tag, Some(true)));
    }
}

#[test]
fn a_language_that_is_asked_for_holds_for_one_visit_or_until_the_player_chooses() {
    let mut app = TestApp::new();
    choose(&mut app, "Polski");
    let app = app.restart_with(asking_for(AskedLanguage::Tag("pt-PT".into())), default());
    assert_eq!(tag(&app), "pt-BR");
    let app = app.restart_with(asking_for(AskedLanguage::Tag("tlh".into())), default());
    app.says(&said("pl", say!("language-unknown")));

    let draft = Words::new("eo", "home-invite = Invitu amikon");
    let mut app = app.restart_with(asking_for(AskedLanguage::File(draft)), default());
    app.shows("Invitu amikon");
    app.press("Language");
    app.press("Polski");
    assert_eq!(tag(&app), "pl");
}

#[test]
fn another_tab_follows_the_choice() {
    let memory = SharedMemory::new(1_000_000);
    let (mut first, mut second) = (TestApp::tab(&memory), TestApp::tab(&memory));
    choose(&mut first, "Français");
    second.event(PlatformEvent::StoreChanged);
    assert_eq!(tag(&second), "fr");
}

#[test]
fn a_page_fetches_a_language_and_says_when_it_cannot() {
    let mut app = in_a_page();
    app.app.insert_resource(Translations(|_| None));
    app.press("Language");
    for _ in 0..2 {
        app.press("Deutsch");
        assert!(app.heard().requests.contains(&PlatformRequest::FetchLanguage("de")));
        app.says("Downloading Deutsch");
        app.event(PlatformEvent::LanguageFetched("de".into()));
        app.says("Deutsch could not be downloaded");
    }
    let mut app = app.reload();
    assert_eq!(tag(&app), "en", "a language that never came is not saved");

    app.app.insert_resource(Translations(|_| None));
    app.press("Language");
    app.press("Deutsch");
    app.press("Polski");
    app.app.insert_resource(Translations(|_| Some("close = Zamknij".into())));
    app.event(PlatformEvent::LanguageFetched("de".into()));
    assert_eq!(tag(&app), "en", "the player no longer wants German");
    app.event(PlatformEvent::LanguageFetched("pl".into()));
    app.shows("Zamknij");
    assert!(!app.status().contains("Downloading"));
    assert_eq!(tag(&app.reload()), "pl");
}

#[test]
fn a_language_that_never_came_does_not_hold_up_the_next() {
    let mut app = in_a_page();
    app.app.insert_resource(Translations(|_| None));
    app.press("Language");
    app.press("Deutsch");
    app.event(PlatformEvent::LanguageFetched("de".into()));
    prefer(&mut app, &["pl"]);
    app.app.insert_resource(Translations(|_| Some("close = Zamknij".into())));
    app.event(PlatformEvent::LanguageFetched("pl".into()));
    assert_eq!(tag(&app), "pl");
}

#[test]
fn the_address_keeps_its_language_until_another_is_chosen_and_here_even_if_that_is_english() {
    let mut app = in_a_page();
    app.app.insert_resource(Translations(|_| None));
    app.press("Language");
    app.press("Deutsch");
    app.event(PlatformEvent::LanguageFetched("de".into()));
    assert!(!app.heard().requests.contains(&PlatformRequest::DropLanguageFromAddress));
    app.press("English");
    assert!(app.heard().requests.contains(&PlatformRequest::DropLanguageFromAddress));
}

#[test]
fn each_player_reads_a_greeting_in_their_own_language() {
    let mut net = Net::playing("None", "d4 d5");
    prefer(&mut net.apps[BOB], &["ru"]);
    net.press(ANN, &["Greet", "Good luck!"]);
    net.apps[BOB].says(&said("ru", say!("greeting-good-luck")));
}

#[test]
fn what_is_saved_copied_and_printed_is_the_same_in_any_language() {
    let [english, russian] = ["en", "ru"].map(|tag| {
        let memory = SharedMemory::new(1_000_000);
        let mut app = TestApp::tab(&memory);
        prefer(&mut app, &[tag]);
        app.start("human", "1", SHORT_GAME);
        let mut printed = app.heard().requests;
        printed.retain(|request| matches!(request, PlatformRequest::Print(_)));
        assert_eq!(printed.len(), 1);
        app.start("human", "human", "d4 swap");
        assert!(memory.keys().iter().any(|key| key.starts_with("games")));
        for key in memory.keys() {
            assert!(matches!(memory.read(&key), Stored::Text(text) if text.is_ascii()), "{key}");
        }
        (printed, app.record())
    });
    assert_eq!(english, russian);
}

/// With no display, the program stops once it has read its flags.
#[cfg(target_os = "linux")]
#[test]
fn the_flag_names_what_is_wrong_with_a_tag_or_a_file() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("de.ftl"), "\u{feff}back = Zurück\r\ncancel = { $x }\r\nclose = {\r\n").unwrap();
    fs::write(folder.path().join("german.ftl"), "back = Zurück").unwrap();
    for (given, told) in [
        ("xx", "there is no language \"xx\": give one of de, en, es"),
        ("nl.ftl", "nl.ftl: No such file"),
        ("german.ftl", "name the file after its language"),
        ("de.ftl", "de.ftl:2: cancel has $x, which the English does not\nde.ftl:3: what starts here is not valid"),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_qbf"));
        // With no programs to be found, no message box waits for a click.
        command.env_clear().env("PATH", "").current_dir(&folder);
        let output = command.args(["--lang", given, "--data-dir", "data", "--relay", RELAY]).output();
        let errors = String::from_utf8(output.unwrap().stderr).unwrap();
        assert!(errors.contains(told), "{given}: {errors}");
    }
}
