//! Clocks on one screen, and against the computer.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{WindowFocused, WindowOccluded},
};
use qbf::{
    app::{
        audio::Sound,
        navigation::StartGame,
        platform::{Minimised, NextWake, Now},
        session::{Games, LiveGame},
        settings::{Pace, Settings},
        ui::{Key, KeysWaiting},
    },
    online, record,
    rules::{Colour, Ending, Outcome, Size, clock::TimeControl},
};

use crate::{backups::back_up, harness::*};

const SECOND: Duration = Duration::from_secs(1);

fn timed(first: &str, second: &str, base_seconds: u32, moves: &str) -> TestApp {
    let (mut app, control) = (TestApp::new(), TimeControl { base_seconds, increment_seconds: 2 });
    app.app.world_mut().trigger(StartGame(LiveGame::new(Size::Nine, players(first, second)).timed(Some(control))));
    app.app.world_mut().flush();
    app.make_moves(moves);
    app
}

/// At once: `key` would take the player a second.
fn open_a_dialog(app: &mut TestApp) {
    app.app.world_mut().resource_mut::<KeysWaiting>().push_back(Key::Char('m'));
    app.settle();
    assert!(app.has_dialog());
}

fn think(app: &mut TestApp, seconds: u32) {
    (0..seconds).for_each(|_| app.pass(SECOND));
}

#[test]
fn a_clock_chosen_in_new_game_starts_after_the_first_moves_and_gains_its_increment() {
    let mut app = TestApp::humans("");
    for label in ["New game", "Clock, in minutes + seconds a move: 3+2", "Start"] {
        app.press(label);
    }
    think(&mut app, 10);
    app.make_moves("d4 swap");
    app.shows("Blue’s clock: 3:00");
    think(&mut app, 10);
    app.shows("Blue’s clock: 2:50");
    app.make_moves("d5");
    think(&mut app, 4);
    app.shows("Blue’s clock: 2:52");
    app.shows("Red’s clock: 2:56");
    app.press("Undo");
    think(&mut app, 1);
    app.shows("Blue’s clock: 2:51");
    app.shows("Red’s clock: 2:56");
}

#[test]
fn a_clock_waits_under_a_dialog_at_home_in_a_hidden_window_and_while_the_game_is_closed() {
    let mut app = timed("human", "human", 60, "d4 d5");
    think(&mut app, 7);
    open_a_dialog(&mut app);
    think(&mut app, 20);
    app.press("Close");
    app.press("Home");
    think(&mut app, 20);
    app.press("Player 1 v Player 2");
    for occluded in [true, false] {
        app.app.world_mut().write_message(WindowOccluded { window: Entity::PLACEHOLDER, occluded });
        app.settle();
        think(&mut app, if occluded { 20 } else { 0 });
    }
    app.pass(3600 * SECOND);
    app.shows("Red’s clock: 0:53");
    app.reload().shows("Red’s clock: 0:53");
}

#[test]
fn a_clock_waits_in_a_minimised_window_or_out_of_focus_where_the_system_does_not_say() {
    let mut app = timed("human", "human", 60, "d4 d5");
    let cases =
        [(Some(true), false, "1:00"), (Some(false), false, "0:55"), (None, false, "0:55"), (None, true, "0:50")];
    for (minimised, focused, left) in cases {
        app.app.insert_resource(Minimised(minimised));
        app.app.world_mut().write_message(WindowFocused { window: Entity::PLACEHOLDER, focused });
        app.settle();
        think(&mut app, 5);
        app.shows(&format!("Red’s clock: {left}"));
    }
}

#[test]
fn only_a_running_clock_wakes_the_loop_and_then_once_a_second() {
    let mut app = timed("human", "human", 60, "d4");
    let wait = |app: &TestApp| app.get::<NextWake>().0.map(|moment| moment - app.get::<Time<Real>>().elapsed());
    think(&mut app, 3);
    assert_eq!(wait(&app), None);
    app.make_moves("d5");
    think(&mut app, 3);
    app.pass(wait(&app).unwrap());
    assert_eq!(wait(&app), Some(SECOND));
    open_a_dialog(&mut app);
    assert_eq!(wait(&app), None);
}

#[test]
fn a_loss_on_time_is_final_is_kept_and_reads_back_from_the_record() {
    let mut app = timed("human", "1", 5, "d4 d5");
    think(&mut app, 5);
    app.says("Seedling beat you You ran out of time.");
    app.key(Key::Undo);
    app.shows("Red’s clock: 0:00");
    let read = record::read(app.record().as_bytes(), None).unwrap().game;
    assert_eq!(read.outcome(), Some(Outcome { winner: Colour::Blue, ending: Ending::Time }));
    let mut app = app.reload();
    assert_eq!(app.get::<Games>().past().map(|past| past.game).collect::<Vec<_>>(), [read]);
    assert_eq!(app.get::<Games>().past().next().unwrap().ending().to_string(), "on time");
    app.press("Rematch");
    app.shows("Red’s clock: 0:05");
}

#[test]
fn the_computer_moves_within_its_clock_and_pays_nothing_for_a_search_that_a_dialog_stopped() {
    let mut app = timed("human", "1", 60, "d4 d5 c4");
    for _ in 0..10 {
        app.pass(SECOND / 4);
        open_a_dialog(&mut app);
        app.press("Close");
    }
    app.shows("Blue’s clock: 1:00");

    // Two computers would take 1.8 s over each move at this pace.
    let mut app = timed("1", "1", 1, "d4 d5");
    app.app.world_mut().resource_mut::<Settings>().pace = Pace::Slow;
    app.settle();
    app.pass(SECOND / 2);
    wait_for("a move", || {
        app.pass(Duration::ZERO);
        app.live().game().moves().len() > 2
    });
}

#[test]
fn a_game_from_a_backup_brings_its_clocks_whether_it_has_gone_further_or_parted() {
    for own_moves in ["", "d5"] {
        let (mut here, mut there) = (timed("human", "human", 180, "e5 e6"), TestApp::new());
        there.paste(&back_up(&mut here));
        there.press("Player 1 v Player 2");
        think(&mut there, 60);
        there.make_moves("e7");
        here.make_moves(own_moves);
        here.paste(&back_up(&mut there));
        let (_, live) = here.get::<Games>().unfinished().next().unwrap();
        assert_eq!(live.game(), there.live().game());
        assert_eq!(live.timing().unwrap().both_left()[0].as_secs() / 10, 12);
    }
}

#[test]
fn a_move_that_is_taken_back_and_played_again_earns_its_increment_once() {
    let mut app = timed("human", "human", 60, "d4 d5 d6");
    for _ in 0..3 {
        app.press("Undo");
        app = app.reload();
        app.make_moves("d6");
    }
    app.shows("Red’s clock: 1:02");
    app.make_moves("d7 c4");
    app.shows("Red’s clock: 1:04");
}

#[test]
fn low_time_sounds_once() {
    let mut app = timed("human", "human", 25, "d4 d5");
    let warnings = |app: &mut TestApp| app.heard().sounds.iter().filter(|&&sound| sound == Sound::LowTime).count();
    think(&mut app, 4);
    assert_eq!(warnings(&mut app), 0);
    think(&mut app, 6);
    assert_eq!(warnings(&mut app), 1);
}

#[test]
fn setting_the_devices_time_does_not_move_a_clock() {
    let mut app = timed("human", "human", 60, "d4 d5");
    for time in [**app.get::<Now>() + 3600 * SECOND, online::Time::default()] {
        app.app.insert_resource(Now(time));
        think(&mut app, 1);
    }
    app.shows("Red’s clock: 0:58");
}

#[test]
fn a_stored_clock_that_has_run_for_ever_is_a_loss_on_time() {
    let mut app = timed("human", "human", 60, "d4 d5");
    for live in app.app.world_mut().resource_mut::<Games>().live.values_mut() {
        live.timing_mut().unwrap().thinking[0] = Duration::MAX;
    }
    think(&mut app, 1);
    assert!(app.live().game().lost_on_time());
}
