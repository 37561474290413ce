//! Random presses, keys and taps on every screen.

use std::{collections::HashSet, time::Duration};

use qbf::{
    app::{platform::PlatformEvent, session::Games, ui::Key},
    engine::Random,
};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};

use crate::harness::*;

#[test]
fn no_input_panics_strands_the_player_loses_a_game_or_rewrites_a_past_one() {
    let mut screens = HashSet::new();
    for (seed, (width, height)) in [(1, (1120.0, 700.0)), (2, (320.0, 568.0)), (3, (200.0, 200.0))] {
        let (mut app, mut random) = (TestApp::humans("d4 d5"), Random::seed_from_u64(seed));
        app.resize(width, height);
        // An online game, which gets no further than asking for a socket.
        app.keys(if seed == 2 { "9c" } else { "" });
        for _ in 0..220 {
            let (before, may_discard) = (app.get::<Games>().clone(), app.labels().contains(&"Discard this game?"));
            match random.random_range(0..10) {
                0 | 1 => app.key(Key::Char(random.random_range('a'..='z'))),
                2 => app.key(
                    [Key::Enter, Key::Escape, Key::Left, Key::Up, Key::Undo, Key::Char('1')][random.random_range(0..6)],
                ),
                3 => app.tap_at((random.random_range(0.0..width), random.random_range(0.0..height)).into()),
                4 if random.random_bool(0.3) => app.event(PlatformEvent::Back),
                _ => {
                    let button = app.landmarks().iter().filter(|landmark| landmark.is_enabled).choose(&mut random);
                    app.event(PlatformEvent::Pressed(
                        button.expect("there is always something to press").label.clone(),
                    ));
                    app.pass(Duration::from_millis(random.random_range(0..1000)));
                }
            }
            let after = app.get::<Games>();
            assert!(may_discard || before.unfinished().all(|(id, _)| after.live.contains_key(&id)));
            assert!(before.past().all(|past| after.past().any(|kept| kept == past)));
            screens.insert(app.screen());
        }
        app.settle();
        let games = app.get::<Games>().clone();
        assert_eq!(app.reload().get::<Games>().live, games.live);
    }
    assert_eq!(screens.len(), 7, "{screens:?}");
}
