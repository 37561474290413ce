//! What must hold on every screen and in every dialog: at each class of window, in English and in longer words.

mod actions;
mod long_words;
mod text;

use std::collections::BTreeSet;

use bevy::utils::default;
use qbf::{
    app::{language::Language, ui::Layout},
    words::Words,
};

use crate::{harness::*, scenes};

const WINDOWS: [(f32, f32); 3] = [(320.0, 568.0), (740.0, 340.0), (1120.0, 700.0)];

fn check(tour: scenes::Tour) {
    let languages = [("English", Words::english().clone()), ("long words", long_words::language())];
    let mut faults = BTreeSet::new();
    let mut look = |app: &mut TestApp, scene: &str| {
        let window = app.get::<Layout>().window;
        for (language, words) in &languages {
            app.app.insert_resource(Language(words.clone()));
            for (width, height) in WINDOWS {
                app.resize(width, height);
                let found = text::faults(app).into_iter().chain(actions::faults(app));
                faults.extend(found.map(|fault| format!("{scene}, {width}×{height}, {language}: {fault}")));
            }
        }
        app.app.insert_resource(Language(Words::english().clone()));
        app.resize(window.width(), window.height());
    };
    tour(&mut TestApp::launch(default(), TOUCH), &mut look);
    assert!(faults.is_empty(), "{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn home() {
    check(scenes::home::tour);
}

#[test]
fn game() {
    check(scenes::game::tour);
}

#[test]
fn invitations() {
    check(scenes::online::tour);
}

#[test]
fn lessons() {
    check(scenes::learn::tour);
}

#[test]
fn puzzles() {
    check(scenes::puzzles::tour);
}

#[test]
fn review() {
    check(scenes::review::tour);
}

#[test]
fn grove() {
    check(scenes::grove::tour);
}

#[test]
fn the_checks_see_a_window_that_is_too_narrow() {
    let mut app = TestApp::new();
    app.resize(120.0, 568.0);
    assert!(!text::faults(&app).is_empty() && !actions::faults(&app).is_empty());
}
