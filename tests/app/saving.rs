//! Whatever is wrong with the store, play goes on, the player can see it, and nothing unread is overwritten.

use std::{fs, path::Path, time::Duration};

use bevy_pkv::PkvStore;
use qbf::{
    app::{
        Launch,
        navigation::{Go, Screen},
        platform::{Device, PlatformEvent, SharedMemory, Store, Stored, WindowSize},
        session::{Analyses, Games, Score},
        settings::{MasterTime, Pace, Settings, Toggle},
        theme::Theme,
    },
    engine::Level,
    rules::Size,
};
use tempfile::TempDir;

use crate::{harness::*, large_profile};

const FILE: &str = "qbf.redb";

fn store(folder: &Path) -> PkvStore {
    PkvStore::new_in_dir_with_filename(folder, FILE)
}

/// A folder that holds a sample: for each key, its JSON in version 1, or its lines from version 2 on.
pub fn holding(sample: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (key, value) in serde_json::from_str::<serde_json::Map<_, _>>(sample).unwrap() {
        let lines =
            value.as_array().map(|lines| lines.iter().map(|line| format!("{}\n", line.as_str().unwrap())).collect());
        store(folder.path()).set_string(&key, &lines.unwrap_or(value.to_string())).unwrap();
    }
    folder
}

#[track_caller]
fn plays_on_under_a_lasting_sign(app: &mut TestApp, cause: &str) {
    app.says(cause);
    app.start("human", "human", "d4 d5");
    app.paste("e5 e6");
    app.tap("e7");
    assert_eq!(app.moves(), "e5 e6 e7");
    app.says(cause);
}

/// What both samples hold.
fn assert_sample_is_whole(app: &mut TestApp) {
    assert!(!app.status().contains("Not saving"));
    let settings = app.get::<Settings>();
    assert_eq!((settings.size, settings.pace, settings.master_time), (Size::Eleven, Pace::Slow, MasterTime::Long));
    assert!(settings.is_on(Toggle::ColourBlind) && !settings.is_on(Toggle::Sound));
    let games = app.get::<Games>();
    let past = games.past().last().unwrap();
    assert_eq!(
        (&past.game, past.day, past.lineup.players),
        (&game(Size::Seven, SHORT_GAME), 20_812, players("human", "1"))
    );
    assert_eq!(
        Level::all().take(2).map(|level| games.score(level)).collect::<Vec<_>>(),
        [Score { won: 3, lost: 1 }, Score { won: 0, lost: 2 }]
    );
    assert_eq!((app.moves(), app.live().players()), ("e5 swap", players("human", "3")));
    app.press("Redo");
    assert_eq!(app.moves(), "e5 swap d5 c5");
    app.press("Undo");
    if app.has_dialog() {
        app.press("Undo");
    }
    app.keys("t");
    let first_lesson =
        app.labels().into_iter().find(|label| label.starts_with("The root and its buds · ")).unwrap_or_default();
    assert!(first_lesson.ends_with("Done"), "{:?}", app.labels());
    app.keys("qu");
}

fn stored(app: &mut TestApp, key: &str) -> String {
    let Stored::Text(text) = app.app.world_mut().resource_mut::<Store>().read(key) else {
        panic!("nothing under {key}")
    };
    text
}

pub fn keys_of_the_games(app: &mut TestApp) -> Vec<String> {
    let index = stored(app, "games.index");
    let pages = index.lines().skip(1).map(|line| format!("games.{}", line.split_once(' ').unwrap().1));
    let pages: Vec<_> = pages.collect();
    let mut store = app.app.world_mut().resource_mut::<Store>();
    let pages = pages.into_iter().filter(|key| store.read(key) != Stored::Nothing);
    pages.chain(["games.index".into(), "games".into()]).collect()
}

#[test]
fn version_1_opens_whole_and_stays_whole_once_it_has_been_saved_again() {
    let folder = holding(include_str!("../data/saves/version-1.json"));
    let mut app = TestApp::launch(
        Launch { data_dir: Some(folder.path().to_owned()), ..Default::default() },
        Device { today: 20_811, ..Default::default() },
    );
    assert_sample_is_whole(&mut app);
    app = app.reload();
    assert_sample_is_whole(&mut app);
    app.press("Home");
    assert!(!app.offers("New to QBF?") && app.offers("Daily puzzle · Solved today · 1-day streak"));
    app.keys("z1");
    app.press("Answer");
    app.press("Answer");
    assert!(stored(&mut app, "puzzles").contains(r#"[["puzzles","7:b1,b2,b3"],"solved"]"#));
}

#[test]
fn version_2_opens_whole() {
    opens_whole(include_str!("../data/saves/version-2.json"));
}

#[test]
fn version_3_of_the_games_and_analyses_opens_whole() {
    opens_whole(include_str!("../data/saves/version-3-pages.json"));
}

fn opens_whole(sample: &str) {
    let folder = holding(sample);
    let device = Device { is_reload: true, ..Default::default() };
    let mut app =
        TestApp::launch(Launch { data_dir: Some(folder.path().to_owned()), ..Default::default() }, device).reload();
    assert_sample_is_whole(&mut app);
    assert_eq!(
        *app.get::<WindowSize>(),
        WindowSize { width: 900, height: 600, is_maximised: true, is_fullscreen: false }
    );
    app.keys("a");
    app.press("From an empty board");
    app.says("Note: the staircase");
    app.keys("z");
    app.shows("Gentle · 1 of");
    app.keys("l");
    app.shows("Cat");
    app.app.world_mut().trigger(Go(Screen::Home));
    app.settle();
    app.press("Bob · 7×7 · online");
    assert_eq!(app.moves(), "d4 swap d3");
    app.keys("9");
    app.shows("Name: Ann");
    app.keys("xq");
    app.press("Seedling · 7×7 · 3 moves");
    app.shows("Red’s clock: 2:45");
}

#[test]
fn a_toggle_that_is_new_and_starts_on_is_on_for_a_player_of_version_2() {
    let folder = holding(include_str!("../data/saves/version-2.json"));
    let mut app = TestApp::in_folder(folder.path());
    app.keys("k");
    let settings = app.reload().get::<Settings>().clone();
    assert!(settings.is_on(Toggle::ShowSettled));
    assert!(!settings.is_on(Toggle::Sound), "it starts on too, and this player had turned it off");
}

#[test]
fn version_3_of_the_settings_opens_whole() {
    let folder = holding(include_str!("../data/saves/version-3.json"));
    let app = TestApp::in_folder(folder.path());
    let settings = app.get::<Settings>();
    assert_eq!((settings.size, settings.pace, settings.master_time), (Size::Eleven, Pace::Slow, MasterTime::Long));
    let toggles = [Toggle::ColourBlind, Toggle::ShowSettled, Toggle::Sound, Toggle::Coach];
    assert_eq!(toggles.map(|toggle| settings.is_on(toggle)), [true, false, true, false]);
    assert_eq!(app.get::<Theme>().id, "night");
}

#[test]
fn release_1_1_is_left_no_screen_that_it_would_call_damage() {
    let mut app = TestApp::new();
    for screen in [Screen::Learn, Screen::PuzzleMenu, Screen::Grove] {
        app.app.world_mut().trigger(Go(screen));
        app.settle();
        let place = stored(&mut app, "place");
        assert!(place.contains(r#""version":2"#) && !place.contains("trail"), "{place}");
        app = app.reload();
        assert_eq!(app.screen(), screen);
    }
}

#[test]
fn a_second_copy_reads_the_games_and_saves_its_own_once_the_first_has_closed() {
    let folder = TempDir::new().unwrap();
    let mut first = TestApp::in_folder(folder.path());
    first.paste("#11:a1,a2");
    let mut second = TestApp::in_folder(folder.path());
    assert_eq!(second.moves(), "a1 a2");
    plays_on_under_a_lasting_sign(&mut second, "already running");
    first.tap("a3");
    drop(first);
    second.pass(Duration::from_secs(4));
    second.settle();
    assert!(!second.status().contains("Not saving"));
    let lengths: Vec<_> =
        second.reload().get::<Games>().unfinished().map(|(_, live)| live.game().moves().len()).collect();
    assert_eq!(lengths, [3, 2, 3]);
}

#[test]
fn a_tab_follows_what_another_saves_and_goes_on_saving() {
    let memory = SharedMemory::new(usize::MAX);
    let mut other = TestApp::tab(&memory);
    let mut app = TestApp::tab(&memory);
    other.start("human", "human", "d4 d5");
    app.event(PlatformEvent::StoreChanged);
    app.press("Player 1 v Player 2");
    other.make_moves("d6");
    app.event(PlatformEvent::StoreChanged);
    assert_eq!(app.moves(), "d4 d5 d6");
    app.tap("d7");
    assert_eq!(TestApp::tab(&memory).moves(), "d4 d5 d6 d7");
}

#[test]
fn a_damaged_file_is_left_as_it_was_until_the_player_sets_it_aside() {
    let folder = TempDir::new().unwrap();
    TestApp::in_folder(folder.path()).paste("#7:d4");
    let file = folder.path().join(FILE);
    let sound = fs::read(&file).unwrap();
    let scrambled = sound.iter().enumerate().map(|(index, &byte)| if index > 64 { !byte } else { byte }).collect();
    for (damaged, number) in
        [b"not a database".to_vec(), sound[..sound.len() / 2].to_vec(), scrambled].into_iter().zip(1..)
    {
        fs::write(&file, &damaged).unwrap();
        let mut app = TestApp::in_folder(folder.path());
        plays_on_under_a_lasting_sign(&mut app, "is damaged");
        assert!(fs::read(&file).unwrap() == damaged);
        app.press("Not saving");
        app.press("Set it aside");
        assert!(fs::read(folder.path().join(format!("qbf-damaged-{number}.redb"))).unwrap() == damaged);
        assert!(!app.status().contains("Not saving") && app.reload().moves() == "e5 e6 e7");
    }
}

#[test]
fn a_flipped_bit_is_noticed_and_costs_only_its_own_entry() {
    let folder = TempDir::new().unwrap();
    let mut app = TestApp::in_folder(folder.path());
    app.start("human", "1", SHORT_GAME);
    app.start("human", "human", "a1 a2");
    app.start("human", "human", "b1 b2");
    let key =
        keys_of_the_games(&mut app).into_iter().find(|key| stored(&mut app, key).contains(r#""a1","a2""#)).unwrap();
    let damaged = stored(&mut app, &key).replacen("a2", "b1", 1);
    drop(app);
    store(folder.path()).set_string(&key, &damaged).unwrap();

    let mut app = TestApp::in_folder(folder.path());
    assert_eq!((app.moves(), app.get::<Games>().score(Level::GENTLEST).won), ("b1 b2", 1));
    app.tap("b3");
    app.says("The data of your games is damaged");
    assert_eq!(stored(&mut app, &key), damaged);
    app.press("Not saving");
    app.press("Set it aside");
    app = app.reload();
    assert!(app.moves() == "b1 b2 b3" && !app.status().contains("Not saving"));
}

#[test]
fn the_store_is_closed_while_it_is_copied_aside_and_then_opened_again() {
    // Only Windows refuses to copy an open database, but redb marks one everywhere, by a bit after its magic number.
    let was_open = |file: &Path| fs::read(file).unwrap()[9] & 2 != 0;
    let folder = TempDir::new().unwrap();
    let mut real = Store::open(Some(folder.path()));
    real.connect().unwrap();
    real.write("key", "before").unwrap();
    assert!(was_open(&folder.path().join(FILE)));

    real.set_aside(&["key".to_owned()].into()).unwrap();
    real.write("key", "after").unwrap();
    let aside = "qbf-damaged-1.redb";
    assert!(!was_open(&folder.path().join(aside)));
    assert_eq!(PkvStore::new_in_dir_with_filename(folder.path(), aside).get::<String>("key").unwrap(), "before");
}

#[test]
fn unreadable_and_newer_data_is_never_overwritten_and_the_rest_is_still_saved() {
    let illegal = r#"{"version":1,"data":{"game":{"size":7,"moves":["a1","g7"]},"players":["human","human"],"scored":true,"undone":[]}}"#;
    for (key, text, cause) in
        [("games", "{", "damaged"), ("game", illegal, "damaged"), ("games", r#"{"version":4,"data":[]}"#, "newer")]
    {
        let folder = TempDir::new().unwrap();
        store(folder.path()).set_string(key, text).unwrap();
        let mut app = TestApp::in_folder(folder.path());
        app.app.world_mut().resource_mut::<Settings>().size = Size::Seven;
        plays_on_under_a_lasting_sign(&mut app, cause);
        app.press("Not saving");
        assert_eq!(app.offers("Set it aside"), cause == "damaged");
        assert_eq!(stored(&mut app, key), text);
        assert_eq!(app.reload().get::<Settings>().size, Size::Seven);
    }
}

#[test]
fn saving_starts_as_soon_as_the_folder_can_be_written() {
    // Permissions do not bind root, but nobody can make a folder inside a file.
    let obstacle = TempDir::new().unwrap();
    let folder = obstacle.path().join("file/qbf");
    fs::write(obstacle.path().join("file"), "").unwrap();
    let mut app = TestApp::in_folder(&folder);
    plays_on_under_a_lasting_sign(&mut app, "cannot be written");
    fs::remove_file(obstacle.path().join("file")).unwrap();
    app.pass(Duration::from_secs(4));
    assert_eq!(app.reload().moves(), "e5 e6 e7");
}

/// A finished game, one in progress and an analysis.
fn one_of_each(memory: &SharedMemory) -> TestApp {
    let mut app = TestApp::tab(memory);
    app.paste(&large_profile::backup(0, 1));
    app.start("human", "1", SHORT_GAME);
    app.start("human", "human", "d4 d5");
    app
}

fn counts(app: &TestApp) -> [usize; 3] {
    let games = app.get::<Games>();
    [games.past().count(), games.unfinished().count(), app.get::<Analyses>().kept().count()]
}

#[test]
fn an_index_that_is_damaged_or_missing_costs_nothing_and_is_set_aside_in_little_room() {
    let memory = SharedMemory::new(100_000);
    drop(one_of_each(&memory));
    memory.write("x", &"x".repeat(memory.room() - 3_000));
    memory.write("games.index", "{");
    memory.remove("analyses.index");
    let mut app = TestApp::tab(&memory);
    assert_eq!(counts(&app), [1, 1, 1]);
    app.press("Not saving");
    app.says("The data of your games is damaged");
    app.press("Set it aside");
    let app = TestApp::tab(&memory);
    assert!(counts(&app) == [1, 1, 1] && !app.status().contains("Not saving"));
}

#[test]
fn an_open_tab_writes_its_games_again_after_the_storage_is_cleared() {
    let memory = SharedMemory::new(usize::MAX);
    let mut app = one_of_each(&memory);
    memory.keys().iter().for_each(|key| memory.remove(key));
    app.make_moves("d6");
    assert_eq!(counts(&TestApp::tab(&memory))[..2], [1, 1]);
    app.event(PlatformEvent::StoreChanged);
    assert_eq!(counts(&TestApp::tab(&memory)), [1, 1, 1]);
}

#[test]
fn however_little_room_there_is_a_game_is_stored_as_unfinished_or_with_its_result() {
    for room in [30, 60, 100, 160, 1000] {
        let memory = SharedMemory::new(100_000);
        let mut app = TestApp::tab(&memory);
        app.start("human", "1", "f6 e6 e5 d6 e7 g6");
        memory.write("x", &"x".repeat(memory.room() - room));
        app.make_moves("g7");
        let [past, unfinished, _] = counts(&TestApp::tab(&memory));
        assert!(past + unfinished > 0, "with room for {room}");
    }
}
