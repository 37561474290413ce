//! Whatever is wrong with the store, play goes on, the player is told once, and nothing is overwritten.

use std::{fs, path::Path};

use bevy::utils::default;
use bevy_pkv::PkvStore;
use qbf::{app::model::*, engine::Level, rules::Size};
use tempfile::TempDir;

use crate::harness::*;

const FILE: &str = "qbf.redb";

fn store(folder: &Path) -> PkvStore {
    PkvStore::new_in_dir_with_filename(folder, FILE)
}

fn plays_on_and_says_once(mut session: Session, trouble: &str) {
    session.act(Action::NewGame(Setup { size: Size::Seven, players: Players::HUMANS }));
    session.tap("d4 d5");
    assert!(session.notice().contains(trouble), "{}", session.notice());
    session.act(Action::DismissNotice);
    session.tap("d6");
    session.update();
    assert_eq!((session.moves().as_str(), session.notice()), ("d4 d5 d6", ""));
}

#[test]
fn version_1_opens_whole() {
    let folder = TempDir::new().unwrap();
    let sample: serde_json::Map<_, _> = serde_json::from_str(include_str!("../data/saves/version-1.json")).unwrap();
    sample.iter().for_each(|(key, value)| store(folder.path()).set_string(key, &value.to_string()).unwrap());
    let mut session = Session::in_folder(folder.path());
    assert_eq!(session.notice(), "");

    let settings = session.get::<Settings>();
    assert_eq!((settings.size, settings.pace, settings.master_time), (Size::Eleven, Pace::Slow, MasterTime::Long));
    assert!(settings.is_on(Toggle::ColourBlind) && !settings.is_on(Toggle::Sound));
    let progress = session.get::<Progress>();
    assert_eq!((&progress.games[0].game, progress.games[0].day), (&game(Size::Seven, SHORT_GAME), 20_812));
    assert_eq!((progress.score(Level::GENTLEST).won, progress.daily_solved), (3, Some(20_811)));
    assert!(progress.has_done("open-squares"));
    session.press("Redo");
    assert_eq!((session.moves().as_str(), session.get::<Table>().players), ("e5 swap d5 c5", players("human", "3")));
}

#[test]
fn a_second_copy_reads_the_game_and_saves_nothing() {
    let folder = TempDir::new().unwrap();
    let mut first = Session::in_folder(folder.path());
    first.act(Action::Import(b"#9:e5,e6".to_vec()));
    let second = Session::in_folder(folder.path());
    assert_eq!(second.moves(), "e5 e6");
    plays_on_and_says_once(second, "already running");
    assert_eq!(first.restart(default()).moves(), "e5 e6");
}

#[test]
fn a_damaged_store_is_left_exactly_as_it_was() {
    let folder = TempDir::new().unwrap();
    Session::in_folder(folder.path()).tap("e5");
    let file = folder.path().join(FILE);
    let sound = fs::read(&file).unwrap();
    let scrambled = sound.iter().enumerate().map(|(index, &byte)| if index > 64 { !byte } else { byte }).collect();
    for damaged in [b"not a database".to_vec(), sound[..sound.len() / 2].to_vec(), scrambled] {
        fs::write(&file, &damaged).unwrap();
        plays_on_and_says_once(Session::in_folder(folder.path()), "damaged");
        assert!(fs::read(&file).unwrap() == damaged);
    }
}

#[test]
fn unreadable_and_newer_data_is_never_overwritten() {
    let illegal = r#"{"version":1,"data":{"game":{"size":7,"moves":["a1","g7"]},"players":["human","human"],"scored":true,"undone":[]}}"#;
    for (text, trouble) in [("{", "damaged"), (illegal, "damaged"), (r#"{"version":2,"data":[]}"#, "newer")] {
        let folder = TempDir::new().unwrap();
        store(folder.path()).set_string("game", text).unwrap();
        plays_on_and_says_once(Session::in_folder(folder.path()), trouble);
        assert_eq!(store(folder.path()).get::<String>("game").unwrap(), text);
        assert_eq!(Session::in_folder(folder.path()).get::<Settings>().size, Size::Seven, "the rest is still saved");
    }
}

#[test]
fn a_folder_that_cannot_be_written_stops_nothing() {
    // Permissions do not bind root, but nobody can make a folder inside a file.
    let file = tempfile::NamedTempFile::new().unwrap();
    plays_on_and_says_once(Session::in_folder(&file.path().join("qbf")), "cannot be written");
}
