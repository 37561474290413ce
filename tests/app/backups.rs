//! A backup carries everything to another device, and loading one takes nothing away.

use qbf::{
    app::{
        navigation::{Go, Screen},
        platform::{Device, Forgets, MOST_FILE_BYTES, PlatformEvent, PlatformRequest},
        save::Backup,
        session::{Games, LiveGame, Score},
        settings::{Pace, Settings, Toggle},
    },
    engine::Level,
    rules::Size,
};

use crate::{harness::*, saving::holding};

const SAMPLE: &str = include_str!("../data/saves/backup-1.txt");

/// Saves a backup from home, and goes back to the screen that was showing.
pub fn back_up(app: &mut TestApp) -> String {
    let go = |app: &mut TestApp, screen| {
        app.app.world_mut().trigger(Go(screen));
        app.settle();
    };
    let screen = app.screen();
    go(app, Screen::Home);
    app.press("Backup");
    app.press("Save a backup");
    go(app, screen);
    let mut requests = app.heard().requests.into_iter().rev();
    requests
        .find_map(|request| if let PlatformRequest::SaveFile { text, .. } = request { Some(text) } else { None })
        .unwrap()
}

pub fn unfinished(app: &TestApp) -> Vec<String> {
    let moves = |live: &LiveGame| live.game().placements().map(String::from).collect();
    let mut all: Vec<_> = app.get::<Games>().unfinished().map(|(_, live)| moves(live)).collect();
    all.sort();
    all
}

pub fn wins(app: &TestApp) -> u32 {
    app.get::<Games>().score(Level::GENTLEST).won
}

#[test]
fn a_new_device_gets_all_that_the_old_one_had() {
    let folder = holding(include_str!("../data/saves/version-2.json"));
    let mut old = TestApp::in_folder(folder.path());
    let original = back_up(&mut old);
    for file in [&original, SAMPLE, include_str!("../data/saves/backup-2.txt")] {
        let mut new = TestApp::new();
        new.paste(file);
        new.shows("The backup is loaded");
        new = new.reload();
        assert_eq!(new.get::<Games>().score(Level::GENTLEST), Score { won: 3, lost: 1 });
        assert_eq!((new.get::<Games>(), new.get::<Settings>()), (old.get(), old.get()));
        let copy = back_up(&mut new);
        for entry in ["the staircase", "open-squares-3", "7:b1,b2,b3", "Ann", "Bob", "increment_seconds"] {
            assert!(copy.contains(entry), "{entry} was lost");
        }
    }
}

#[test]
fn two_devices_keep_both_their_games_scores_and_choices_however_often_they_load() {
    let (mut here, mut there) = (TestApp::seated("human", "1", SHORT_GAME), TestApp::seated("human", "1", SHORT_GAME));
    here.start("human", "human", "a1 a2");
    here.keys("j");
    there.start("human", "human", "b1 b2");
    there.app.world_mut().resource_mut::<Settings>().pace = Pace::Fast;
    let file = back_up(&mut there);
    for _ in 0..2 {
        here.paste(&file);
        assert_eq!((unfinished(&here), wins(&here), here.moves()), (vec!["a1a2".into(), "b1b2".into()], 2, "a1 a2"));
        assert!(here.get::<Settings>().pace == Pace::Fast && !here.get::<Settings>().is_on(Toggle::Sound));
    }
}

#[test]
fn each_toggle_is_a_choice_of_its_own() {
    let mut desktop = TestApp::humans("");
    desktop.keys("o");
    desktop.app.world_mut().resource_mut::<Settings>().flip(Toggle::ColourBlind);
    let mut phone = TestApp::launch(Default::default(), TOUCH);
    phone.app.world_mut().resource_mut::<Settings>().flip(Toggle::Sound);
    phone.paste(&back_up(&mut desktop));
    let toggles = [Toggle::ShowOwners, Toggle::ColourBlind, Toggle::Sound, Toggle::ConfirmMoves];
    assert_eq!(toggles.map(|toggle| phone.get::<Settings>().is_on(toggle)), [false, true, false, true]);
}

#[test]
fn a_copy_that_has_parted_is_not_added_again_once_it_has_moved_on() {
    let mut there = TestApp::humans("d4 d5");
    let mut here = TestApp::new();
    here.paste(&back_up(&mut there));
    here.press("Player 1 v Player 2");
    here.make_moves("c5");
    for (moves, expected) in [("d6", "d4d5d6"), ("d7", "d4d5d6d7")] {
        there.make_moves(moves);
        here.paste(&back_up(&mut there));
        assert_eq!(unfinished(&here), ["d4d5c5", expected]);
    }
}

#[test]
fn the_further_copy_of_a_game_stands_and_copies_that_have_parted_are_both_kept() {
    let mut there = TestApp::humans("d4 d5");
    let early = back_up(&mut there);
    there.make_moves("d6");
    let later = back_up(&mut there);

    let mut here = TestApp::new();
    for (file, expected) in [(&early, "d4d5"), (&later, "d4d5d6"), (&early, "d4d5d6")] {
        here.paste(file);
        assert_eq!(unfinished(&here), [expected]);
    }
    there.press("Undo");
    there.make_moves("c5");
    there.paste(&later);
    assert_eq!(unfinished(&there), ["d4d5c5"], "the player took d6 back");
    here.press("Player 1 v Player 2");
    here.make_moves("d7");
    for _ in 0..2 {
        there.paste(&back_up(&mut here));
        assert_eq!((unfinished(&there), there.moves()), (vec!["d4d5c5".into(), "d4d5d6d7".into()], "d4 d5 c5"));
    }
}

#[test]
fn an_old_backup_neither_revives_a_finished_game_nor_counts_a_win_twice() {
    let mut app = TestApp::seated("human", "1", SHORT_GAME);
    app.start("human", "human", "f6 e6");
    let old = back_up(&mut app);
    app.make_moves("e5 d6 e7 g6 g7");
    for _ in 0..2 {
        app.paste(&old);
        app.says("The backup is loaded");
        assert_eq!((wins(&app), unfinished(&app).len()), (1, 0));
        app.app.world_mut().resource_mut::<Games>().live.clear();
    }
}

#[test]
fn what_was_deleted_on_either_device_stays_deleted_unless_the_player_wants_it_back() {
    let mut here = TestApp::humans("d4 d5");
    let whole = back_up(&mut here);
    here.app.world_mut().resource_mut::<Games>().live.clear();
    let emptied = back_up(&mut here);
    let mut there = TestApp::new();
    there.paste(&whole);
    for (app, file) in [(&mut here, &whole), (&mut there, &emptied)] {
        let before = unfinished(app);
        app.paste(file);
        assert_eq!(unfinished(app), before, "nothing changes until the player has answered");
        app.press("Keep it");
        app.paste(&emptied);
        assert!(unfinished(app) == ["d4d5"] && !app.has_dialog());
    }
}

#[test]
fn a_backup_that_deletes_one_of_two_parted_copies_asks_first() {
    let mut there = TestApp::humans("d4 d5");
    let mut here = TestApp::new();
    here.paste(&back_up(&mut there));
    here.press("Player 1 v Player 2");
    here.make_moves("c5");
    there.make_moves("d6");
    here.paste(&back_up(&mut there));
    there.app.world_mut().resource_mut::<Games>().live.clear();
    here.paste(&back_up(&mut there));
    assert_eq!(unfinished(&here), ["d4d5c5", "d4d5d6"]);
    here.press("Delete it");
    assert_eq!(unfinished(&here), ["d4d5c5"]);
}

#[test]
fn a_backup_that_an_editor_has_saved_again_still_loads() {
    let utf16 = [0xFEFF].into_iter().chain(SAMPLE.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{FEFF}{}", SAMPLE.replace('\n', "\r\n")).into_bytes(), utf16] {
        let mut app = TestApp::new();
        app.event(PlatformEvent::Opened(bytes));
        assert_eq!(app.get::<Settings>().size, Size::Eleven);
    }
}

#[test]
fn a_backup_loads_with_its_keys_in_any_order_and_with_text_around_it() {
    let saved = &serde_json::from_str::<serde_json::Value>(SAMPLE).unwrap()["saved"];
    let reordered = format!(r#"{{"saved": {saved}, "qbf-backup": 1}}"#);
    let mailed = format!("{}\n{SAMPLE}\nSent from my phone", "Here it is {at last}. ".repeat(10));
    for file in [reordered, mailed] {
        let mut app = TestApp::new();
        app.paste(&file[..file.len() / 2]);
        app.says("This backup is damaged or cut short");
        app.paste(&file);
        assert!(app.get::<Settings>().size == Size::Eleven && !app.has_dialog());
    }
}

#[test]
fn a_note_that_begins_like_a_backup_leaves_a_record_a_record() {
    let record = b"Size: 7\nNotation: variations and notes\n\n1. d4 {\"saved\" by a hair} d5";
    assert!(Backup::find(record).is_none());
}

#[test]
fn a_refusal_does_not_show_what_was_said_of_the_last_file() {
    let mut app = TestApp::new();
    app.paste(SAMPLE);
    app.says("The backup is loaded");
    app.paste("Not a game at all.");
    assert!(app.has_dialog() && !app.status().contains("loaded"));
}

#[test]
fn the_theme_and_the_newest_toggle_travel_in_a_backup_that_release_1_1_knows_to_be_newer() {
    let folder = holding(include_str!("../data/saves/version-3.json"));
    let mut old = TestApp::in_folder(folder.path());
    let file = back_up(&mut old);
    let settings = &serde_json::from_str::<serde_json::Value>(&file).unwrap()["saved"]["settings"];
    assert!(settings[0].as_str().unwrap().contains(r#""version":3"#));

    let mut new = TestApp::new();
    new.paste(&file);
    assert_eq!(new.get::<Settings>(), old.get());
    new.paste(SAMPLE);
    let settings = new.get::<Settings>();
    assert!(settings.theme.as_deref() == Some("night") && !settings.is_on(Toggle::ShowSettled));
    assert!(!settings.is_on(Toggle::Sound), "the older backup's choice");
}

#[test]
fn a_bad_backup_is_refused_whole_with_its_cause() {
    let mut app = TestApp::humans("d4");
    let before = (app.get::<Games>().clone(), app.get::<Settings>().clone());
    for (file, cause) in [
        (SAMPLE[..SAMPLE.len() / 2].to_owned(), "cut short"),
        (SAMPLE.replace("open-squares-3", "open-squares-4"), "damaged"),
        (SAMPLE.replace(r#""games": ["#, r#""gbmes": ["#), "Part of this backup is damaged"),
        (r#"{"qbf-backup": 1}"#.into(), "damaged"),
        (SAMPLE.replace(r#""qbf-backup": 1"#, r#""qbf-backup": 2"#), "newer"),
        (format!("{SAMPLE}{}", " ".repeat(MOST_FILE_BYTES)), "over 8 MB"),
    ] {
        app.paste(&file);
        app.says(cause);
        app.press("Close");
        assert_eq!((app.get(), app.get()), (&before.0, &before.1));
    }
}

#[test]
fn lasting_storage_is_asked_for_once_there_is_something_to_keep() {
    let has_asked = |app: &mut TestApp| app.heard().requests.contains(&PlatformRequest::KeepStorage);
    let mut app = TestApp::humans("f6 e6 e5 d6 e7 g6");
    assert!(!has_asked(&mut app));
    app.make_moves("g7");
    assert!(has_asked(&mut app));

    let mut app = TestApp::new();
    app.press("Invite a friend");
    app.press("Invite");
    assert!(has_asked(&mut app));
}

#[test]
fn a_browser_that_forgets_says_so_until_the_player_has_looked() {
    assert!(!TestApp::launch(Default::default(), TOUCH).offers("This browser"));
    let mut app = TestApp::launch(Default::default(), Device { forgets: Some(Forgets::OnClosing), ..TOUCH });
    app.press("This browser forgets");
    app.shows("when it closes");
    assert!(app.offers("Save a backup") && !app.reload().offers("This browser"));
}
