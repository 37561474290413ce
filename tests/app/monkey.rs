//! Random presses, keys and taps, starting from every screen.

use std::time::Duration;

use qbf::{
    app::{language::Language, navigation::Screen, platform::PlatformEvent, session::Games, ui::Key},
    engine::Random,
    words::Words,
};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};

use crate::harness::*;

/// The keys that lead from a game to each screen. The online game gets no further than asking for a socket.
const STARTS: [(&str, Screen); 7] = [
    ("", Screen::Play),
    ("q", Screen::Home),
    ("t1", Screen::Lessons),
    ("z1", Screen::Puzzles),
    ("v", Screen::Analysis),
    ("l", Screen::Grove),
    ("q9c", Screen::Online),
];
const KEYS: [Key; 6] = [Key::Enter, Key::Escape, Key::Left, Key::Up, Key::Undo, Key::Char('1')];

fn do_anything(app: &mut TestApp, random: &mut Random, (width, height): (f32, f32)) {
    match random.random_range(0..10) {
        0 | 1 => app.key(Key::Char(random.random_range('a'..='z'))),
        2 => app.key(KEYS[random.random_range(0..KEYS.len())]),
        3 => app.tap_at((random.random_range(0.0..width), random.random_range(0.0..height)).into()),
        4 if random.random_bool(0.3) => app.event(PlatformEvent::Back),
        _ => {
            let button = app.landmarks().iter().filter(|landmark| landmark.is_enabled).choose(random);
            app.event(PlatformEvent::Pressed(button.expect("there is always something to press").id.clone()));
            app.pass(Duration::from_millis(random.random_range(0..1000)));
        }
    }
    // The checks read English.
    if app.get::<Language>().tag() != "en" {
        app.app.insert_resource(Language(Words::english().clone()));
        app.settle();
    }
}

#[test]
fn no_input_panics_strands_the_player_loses_a_game_or_rewrites_a_past_one() {
    let mut random = Random::seed_from_u64(1);
    for window in [(1120.0, 700.0), (320.0, 568.0), (200.0, 200.0)] {
        let mut app = TestApp::seated("human", "1", SHORT_GAME);
        app.resize(window.0, window.1);
        for (keys, screen) in STARTS {
            let mut before = app.get::<Games>().clone();
            app.start("human", "human", "d4 d5");
            app.keys(if app.scene().shows_owners { "" } else { "o" });
            app.keys(keys);
            assert_eq!(app.screen(), screen);
            for _ in 0..20 {
                let may_discard = app.labels().contains(&"Discard this game?");
                let may_delete = app.labels().iter().any(|label| label.starts_with("Delete th"));
                do_anything(&mut app, &mut random, window);
                let after = app.get::<Games>().clone();
                assert!(may_discard || before.unfinished().all(|(id, _)| after.live.contains_key(&id)));
                assert!(may_delete || before.past().all(|past| after.past().any(|kept| kept == past)));
                before = after;
            }
        }
        app.start("human", "human", "");
        let games = app.get::<Games>().clone();
        assert_eq!(app.reload().get::<Games>(), &games);
    }
}
