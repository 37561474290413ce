//! The ways in which a game meets another copy of itself: tabs, programs, backups and earlier releases.

use std::time::Duration;

use bevy::{prelude::*, window::WindowFocused};
use qbf::{
    app::{
        navigation::StartGame,
        platform::{PlatformEvent, SharedMemory, Stored},
        session::{Analyses, Counting, Games, LiveGame, Start},
    },
    rules::{Game, Seat, Size, clock::TimeControl},
};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    backups::{back_up, unfinished, wins},
    harness::*,
    large_profile::{self, lines, lineup},
};

const ALL_BUT_THE_LAST: &str = "f6 e6 e5 d6 e7 g6";

fn hear(tab: &mut TestApp) {
    tab.event(PlatformEvent::StoreChanged);
}

fn open_the_unfinished_game(app: &mut TestApp) {
    let (id, _) = app.get::<Games>().unfinished().next().unwrap();
    app.app.world_mut().trigger(qbf::app::navigation::OpenGame(id));
    app.settle();
}

fn put_away_finished_games(app: &mut TestApp) {
    app.app.world_mut().resource_mut::<Games>().live.retain(|_, live| live.is_unfinished());
    app.settle();
}

#[test]
fn a_second_program_does_not_overwrite_the_first_ones_longer_game() {
    for (own_move, expected) in [("e7", &["e5e6e7e8f8g8h8h7"][..]), ("d5", &["e5e6d5", "e5e6e7e8f8g8h8h7"])] {
        let folder = TempDir::new().unwrap();
        let mut first = TestApp::in_folder(folder.path());
        first.paste("#9:e5,e6");
        let mut second = TestApp::in_folder(folder.path());
        second.make_moves(own_move);
        first.make_moves("e7 e8 f8 g8 h8 h7");
        drop(first);
        second.pass(Duration::from_secs(4));
        second.settle();
        assert_eq!(unfinished(&second.reload()), expected);
    }
}

#[test]
fn only_the_window_that_the_player_last_turned_to_plays_the_computers_move() {
    let memory = SharedMemory::new(usize::MAX);
    let mut first = TestApp::tab(&memory);
    first.start("human", "1", "d4 d5");
    let mut second = TestApp::tab(&memory);
    hear(&mut first);
    first.make_moves("c4");
    hear(&mut second);
    assert_eq!((second.moves(), second.live().awaits_human()), ("d4 d5 c4", false));
    assert!(first.is_searching() && !second.is_searching());

    for focused in [false, true] {
        second.app.world_mut().write_message(WindowFocused { window: Entity::PLACEHOLDER, focused });
        second.settle();
    }
    hear(&mut first);
    assert!(!first.is_searching());
    second.until("the reply", |app| app.live().game().moves().len() == 4);
    hear(&mut first);
    assert_eq!(first.moves(), second.moves());
}

#[test]
fn only_one_window_runs_the_clock_and_another_takes_over_when_it_leaves() {
    let memory = SharedMemory::new(usize::MAX);
    let mut first = TestApp::tab(&memory);
    let control = TimeControl { base_seconds: 60, increment_seconds: 0 };
    first
        .app
        .world_mut()
        .trigger(StartGame(LiveGame::new(Size::Seven, players("human", "human")).timed(Some(control))));
    first.app.world_mut().flush();
    first.make_moves("d4 d5");
    let mut second = TestApp::tab(&memory);
    hear(&mut first);
    let seconds_used = |app: &mut TestApp| {
        let before = app.live().timing().unwrap().left(Seat::First);
        (0..3).for_each(|_| app.pass(Duration::from_secs(1)));
        (before - app.live().timing().unwrap().left(Seat::First)).as_secs()
    };
    assert_eq!([seconds_used(&mut first), seconds_used(&mut second)], [0, 3]);
    second.press("Home");
    hear(&mut first);
    assert_eq!((seconds_used(&mut first), unfinished(&first).len()), (3, 1));
}

#[test]
fn a_game_that_ends_in_two_windows_is_listed_and_scored_once() {
    for (other_ending, listed) in [("g7", 1), ("resign", 2)] {
        let memory = SharedMemory::new(usize::MAX);
        let mut first = TestApp::tab(&memory);
        first.start("human", "1", ALL_BUT_THE_LAST);
        let mut second = TestApp::tab(&memory);
        first.make_moves("g7");
        // Results go in order of the device's time, which may not have moved.
        wait_for("a later moment", {
            let then = qbf::app::platform::now_millis();
            move || qbf::app::platform::now_millis() > then
        });
        second.make_moves(other_ending);
        hear(&mut first);
        for app in [first, second, TestApp::tab(&memory)] {
            let games = app.get::<Games>();
            assert_eq!((games.past().count(), games.results().count(), wins(&app)), (listed, 1, 1));
            assert_eq!(games.past().filter(|past| past.counting == Counting::Counts).count(), 1);
        }
    }
}

#[test]
fn a_game_that_lives_only_in_redo_arrives_beside_a_finished_one() {
    let mut there = TestApp::new();
    there.paste("#7:d4,d5,c5,e4");
    (0..4).for_each(|_| there.press("Undo"));
    let mut here = TestApp::humans(SHORT_GAME);
    here.paste(&back_up(&mut there));
    open_the_unfinished_game(&mut here);
    (0..4).for_each(|_| here.press("Redo"));
    assert_eq!(here.moves(), "d4 d5 c5 e4");
}

#[test]
fn an_analysis_whose_note_is_edited_stays_one_analysis_until_it_is_edited_apart() {
    let note = |app: &mut TestApp, text: &str| {
        let mut analyses = app.app.world_mut().resource_mut::<Analyses>();
        let kept = analyses.kept().next().map(|summary| summary.id);
        let id = kept.or_else(|| analyses.open(&Game::new(Size::Seven), &players("human", "human").into(), None));
        let tree = &mut analyses.get_mut(id.unwrap()).unwrap().tree;
        tree.set_note(tree.start(), text);
        app.settle();
    };
    let notes = |app: &TestApp| {
        let analyses = app.get::<Analyses>();
        let trees = analyses.kept().map(|summary| &analyses.get(summary.id).unwrap().tree);
        let mut notes: Vec<_> = trees.map(|tree| tree.note(tree.start()).to_owned()).collect();
        notes.sort();
        notes
    };
    let mut there = TestApp::new();
    let mut here = TestApp::new();
    for text in ["one", "two", "three", "four"] {
        note(&mut there, text);
        here.paste(&back_up(&mut there));
        assert_eq!(notes(&here), [text]);
    }
    note(&mut here, "five");
    note(&mut there, "six");
    here.paste(&back_up(&mut there));
    assert_eq!(notes(&here), ["five", "six"]);
}

#[test]
fn a_backup_with_the_finished_form_of_a_game_ends_it_here() {
    for is_put_away in [false, true] {
        let mut here = TestApp::seated("human", "1", "f6 e6");
        let mut there = TestApp::new();
        there.paste(&back_up(&mut here));
        here.make_moves("e5 d6");
        open_the_unfinished_game(&mut there);
        there.make_moves("e5 d6 e7 g6 g7");
        if is_put_away {
            put_away_finished_games(&mut there);
        }
        here.paste(&back_up(&mut there));
        assert_eq!((unfinished(&here).len(), wins(&here), here.has_dialog()), (0, 1, false));
    }
}

fn old_live(moves: &str, undone: &[&str]) -> Value {
    let lineup = lineup(&json!(["human", { "computer": 1 }]));
    let live = json!({ "game": game(Size::Seven, moves), "lineup": lineup, "undone": undone,
        "pending": null, "stayed": false, "paused": false, "helped": false });
    json!([["live", "1700000000000"], live])
}

fn old_win(ended: u64) -> Value {
    let lineup = lineup(&json!(["human", { "computer": 1 }]));
    let past = json!({ "game": game(Size::Seven, SHORT_GAME), "lineup": lineup, "day": 1, "counting": "counts" });
    json!([["past", (1_700_000_000_000 + ended).to_string()], past])
}

fn old_backup(entries: Vec<Value>) -> String {
    json!({ "qbf-backup": 1, "saved": { "games": lines(entries) } }).to_string()
}

#[test]
fn release_1_1s_backups_of_one_game_make_one_game_in_any_order() {
    let finished = old_backup(vec![old_win(1)]);
    let begun = old_backup(vec![old_live("f6 e6 e5 d6", &[])]);
    let further = old_backup(vec![old_live(ALL_BUT_THE_LAST, &[])]);
    let undone = old_backup(vec![old_live("", &["e4", "c5", "d5", "d4"])]);
    for (mut files, expected) in
        [([&finished, &begun], (0, 1)), ([&begun, &further], (1, 0)), ([&finished, &undone], (1, 1))]
    {
        for _ in 0..2 {
            let mut app = TestApp::new();
            files.iter().chain(&files).for_each(|file| app.paste(file));
            assert_eq!((unfinished(&app).len(), wins(&app)), expected);
            files.reverse();
        }
    }
}

#[test]
fn a_win_that_release_1_1_dropped_from_its_list_counts_once_when_a_backup_brings_it_back() {
    let mut scores = vec![json!({ "won": 0, "lost": 0 }); 8];
    scores[0]["won"] = 2.into();
    let mut app = TestApp::new();
    app.paste(&old_backup((3..103).map(old_win).chain([json!([["earlier_scores"], scores])]).collect()));
    app.paste(&old_backup(vec![old_win(1)]));
    assert_eq!((wins(&app), app.get::<Games>().endings().count()), (102, 101));
}

#[test]
fn a_tab_of_release_1_1_is_told_to_stop_and_can_do_no_harm_if_it_writes() {
    let memory = SharedMemory::new(usize::MAX);
    memory.write("games", &lines(vec![old_live("f6 e6", &[]), old_win(1)]).join("\n"));
    memory.write("analyses", &large_profile::analyses(1).join("\n"));
    TestApp::tab(&memory).start("human", "1", SHORT_GAME);
    // It writes nothing under a key whose version is above 2.
    let is_closed = |key| matches!(memory.read(key), Stored::Text(text) if text.contains(r#""version":3"#));
    assert!(is_closed("games") && is_closed("analyses"));

    memory.write("games", &lines(vec![old_live("f6 e6 e5 d6", &[]), old_win(1)]).join("\n"));
    memory.write("analyses", &lines(Vec::new()).join("\n"));
    let app = TestApp::tab(&memory);
    assert_eq!((unfinished(&app), wins(&app)), (vec!["f6e6e5d6".into()], 2));
    assert!(app.get::<Analyses>().kept().count() == 1 && is_closed("games") && is_closed("analyses"));
}

#[test]
fn a_discarded_game_is_one_loss_and_a_dealt_one_counts_and_keeps_its_opening() {
    let mut app = TestApp::new();
    let dealt = LiveGame::from_opening(game(Size::Seven, "f6 e6"), Start::Dealt, players("human", "1").into());
    for moves in ["", "e5 d6", "e5 d6 e7 g6 g7"] {
        app.app.world_mut().trigger(StartGame(dealt.clone()));
        app.app.world_mut().flush();
        assert!(!app.live().can_undo());
        app.make_moves(moves);
        let mut games = app.app.world_mut().resource_mut::<Games>();
        let id = *games.live.keys().next_back().unwrap();
        games.discard(id, 0);
    }
    app.settle();
    let app = app.reload();
    let results: Vec<_> =
        app.get::<Games>().results().map(|result| (result.start, result.won, result.counts)).collect();
    assert_eq!(results, [(Start::Dealt, false, true), (Start::Dealt, true, true)]);
    assert_eq!(app.get::<Games>().past().map(|past| past.lineup.given_moves()).collect::<Vec<_>>(), [2]);
}

#[test]
fn an_older_copy_of_an_online_game_leaves_its_result_and_a_late_move_overturns_a_win_on_time() {
    let note = |games: &mut Games, game: Game| {
        games.note_online_game("online", &LiveGame::starting_from(game, players("human", "human").into()), 1);
        games.past().map(|past| past.game.moves().len()).collect::<Vec<_>>()
    };
    let begun = game(Size::Seven, "f6 e6");
    let mut timed_out = begun.clone();
    timed_out.lose_on_time().unwrap();
    let mut games = Games::default();
    assert_eq!(note(&mut games, timed_out.clone()), [2]);
    assert!(note(&mut games, game(Size::Seven, "f6 e6 e5")).is_empty());
    for copy in [game(Size::Seven, SHORT_GAME), begun, timed_out] {
        assert_eq!(note(&mut games, copy), [7]);
    }
}

#[test]
fn a_parted_copy_stays_when_the_player_steers_it_into_the_line_of_a_finished_one() {
    let mut here = TestApp::humans("f6 e6");
    let mut there = TestApp::new();
    there.paste(&back_up(&mut here));
    here.make_moves("f5");
    open_the_unfinished_game(&mut there);
    there.make_moves("e5 d6 e7 g6 g7");
    put_away_finished_games(&mut there);
    here.paste(&back_up(&mut there));
    here.press("Undo");
    here.make_moves("e5");
    assert_eq!(unfinished(&here), ["f6e6e5"]);
}

#[test]
fn a_game_that_release_1_1_had_just_finished_is_one_game_with_its_result() {
    let mut app = TestApp::new();
    app.paste(&old_backup(vec![old_live(SHORT_GAME, &[]), old_win(1)]));
    let games = app.get::<Games>();
    assert!(games.has_counted(*games.live.keys().next().unwrap()));
}

#[test]
fn a_career_that_is_carried_on_game_by_game_is_the_one_that_a_restart_works_out() {
    let memory = SharedMemory::new(usize::MAX);
    let mut app = TestApp::tab(&memory);
    app.start("human", "1", SHORT_GAME);
    let revision = app.get::<Games>().results_revision();
    app.start("human", "2", SHORT_GAME);
    app.start("human", "1", "f6 e6 resign");
    assert_eq!(app.get::<Games>().results_since(revision).unwrap().count(), 2);
    let standing = |app: &TestApp| {
        let career = app.get::<qbf::app::common::Career>();
        (career.history.clone(), career.journey.clone(), wins(app))
    };
    assert_eq!(standing(&app), standing(&TestApp::tab(&memory)));
}
