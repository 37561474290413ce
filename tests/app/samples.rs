//! The frozen samples of what this release stores, and what fuzzing has made of them.
//!
//! A release that stores more adds samples, and leaves these as they are.

use std::collections::BTreeMap;

use bevy::prelude::*;
use qbf::app::{
    platform::{SharedMemory, Stored},
    remote::StoredGames,
    save::{Backup, SaveStatus, SavedKinds, SetDamageAside},
    session::Games,
};
use serde_json::json;

use crate::{
    fuzzed_saves::{self, open},
    harness::*,
    saving::holding,
};

const STORE: &str = include_str!("../data/saves/release-1.2.json");
const BACKUP: &str = include_str!("../data/saves/backup-3.txt");

type Lines = BTreeMap<String, Vec<String>>;

fn sample() -> Lines {
    serde_json::from_str(STORE).unwrap()
}

fn filled_with(sample: &Lines) -> SharedMemory {
    let memory = SharedMemory::new(usize::MAX);
    for (key, lines) in sample {
        memory.write(key, &(lines.join("\n") + "\n"));
    }
    memory
}

/// Empties the store, and has the app write all that it holds.
fn written_afresh(app: &mut App, memory: &SharedMemory) -> Lines {
    memory.keys().iter().for_each(|key| memory.remove(key));
    app.world_mut().trigger(SetDamageAside);
    app.update();
    let lines = |key: String| match memory.read(&key) {
        Stored::Text(text) if !text.is_empty() => Some((key, text.lines().map(Into::into).collect())),
        _ => None,
    };
    memory.keys().into_iter().filter_map(lines).collect()
}

#[test]
fn every_key_has_a_sample_at_its_version_with_something_in_it() {
    let sample = sample();
    for kind in TestApp::new().get::<SavedKinds>().iter() {
        let header = &sample.get(kind.key).unwrap_or_else(|| panic!("{} has no sample", kind.key))[0];
        assert!(header.ends_with(&format!(r#""version":{}}}"#, kind.version)), "{} has a new version", kind.key);
        let mut own = sample.iter().filter(|(key, _)| key.split('.').next() == Some(kind.key));
        assert!(own.any(|(_, lines)| lines.len() > 1), "the sample of {} is empty", kind.key);
    }
}

#[test]
fn release_1_2_is_read_whole_and_written_again_line_for_line() {
    let memory = filled_with(&sample());
    assert_eq!(written_afresh(&mut open(&memory), &memory), sample());
}

#[test]
fn the_game_opens_on_release_1_2() {
    let folder = holding(STORE);
    let app = TestApp::in_folder(folder.path());
    assert!(app.get::<SaveStatus>().troubles().is_empty());
    assert_eq!(app.get::<Games>().past().count(), 3);
}

#[test]
fn a_backup_of_release_1_2_is_loaded_whole() {
    let mut app = open(&SharedMemory::new(usize::MAX));
    Backup::find(BACKUP.as_bytes()).unwrap().unwrap().merge_into(app.world_mut()).unwrap();
    let loaded = serde_json::to_string_pretty(&Backup::of(app.world())).unwrap();
    assert_eq!(loaded.lines().count(), BACKUP.lines().count());
    // Each device searches its games for mistakes itself.
    for (ours, theirs) in loaded.lines().zip(BACKUP.lines()).filter(|(ours, _)| !ours.contains("searched")) {
        assert_eq!(ours, theirs);
    }
}

#[test]
fn an_archive_of_release_1_2_lists_its_games() {
    let mut app = TestApp::new();
    app.paste(include_str!("../data/records/archive.txt"));
    app.shows("Seedling (level 1)");
    let card = app.labels().into_iter().find(|label| label.contains("Cat")).unwrap().to_owned();
    app.press(&card);
    assert!(app.record().contains("First: Cat\nSecond: Ann") && app.moves().starts_with("d4 d5"));
}

#[test]
fn the_seeds_of_the_fuzzer_pass() {
    fuzzed_saves::seeds().iter().for_each(|seed| fuzzed_saves::check(seed));
}

#[test]
fn a_backup_may_credit_a_seat_to_any_number_of_players() {
    let players = vec!["human"; 100_000];
    let lineup = json!({ "players": ["human", "human"], "played_by": [players, []], "names": [null, null] });
    let game = json!({ "size": 7, "moves": ["d4", "resign"] });
    let past = json!([["past", "1"], { "game": game, "lineup": lineup, "day": 1, "counting": "casual" }]);
    let mut app = TestApp::new();
    app.paste(&json!({ "qbf-backup": 1, "saved": { "games": crate::large_profile::lines(vec![past]) } }).to_string());
    let result = app.get::<Games>().past().next().unwrap().result().to_string();
    assert!(result.ends_with("beat Player 2") && result.len() < 300, "{result}");
}

#[test]
fn a_backup_that_orders_an_online_game_without_holding_it_adds_nothing() {
    let order = crate::large_profile::lines(vec![json!([["order"], ["cf7cc271d977ddf12fea18ec77af9689"]])]);
    let mut app = TestApp::new();
    app.paste(&json!({ "qbf-backup": 1, "saved": { "online": order } }).to_string());
    app.says("The backup is loaded");
    assert_eq!(json!(app.get::<StoredGames>()), json!(StoredGames::default()));
}
