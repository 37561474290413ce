//! What must hold on every screen and in every dialog: at each class of window in English and in longer words, and
//! at the smallest in every language.
//!
//! With `QBF_LANG` set to a Fluent file, only that is checked, and a picture of each scene is saved.

mod actions;
mod leaks;
mod made_up;
mod pictures;
mod text;

use std::{
    collections::BTreeSet,
    env, fs,
    path::{Path, PathBuf},
    thread,
};

use bevy::utils::default;
use qbf::{
    app::{language::Language, ui::Layout},
    words::{Listed, Words},
};

use crate::{harness::*, scenes};

const WINDOWS: [(f32, f32); 3] = [(320.0, 568.0), (740.0, 340.0), (1120.0, 700.0)];
/// As narrow as the smallest, and taller, so that less is scrolled out of view.
const PICTURED: (f32, f32) = (320.0, 760.0);

/// One way to redraw a scene, and what to look for then.
struct Trial {
    words: Words,
    window: (f32, f32),
    faults: fn(&TestApp) -> Vec<String>,
}

impl Trial {
    fn smallest(words: Words) -> Self {
        Self { words, window: WINDOWS[0], faults: |app| [text::faults(app), actions::faults(app)].concat() }
    }

    fn all() -> Vec<Self> {
        let languages = Listed::ALL.iter().map(|language| language.words()).chain([made_up::long_words()]);
        let mut trials: Vec<_> = languages.map(Self::smallest).collect();
        trials.push(Self { faults: leaks::faults, ..Self::smallest(made_up::masked()) });
        for words in [made_up::long_words(), Words::english().clone()] {
            trials.extend(WINDOWS[1..].iter().map(|&window| Self { window, ..Self::smallest(words.clone()) }));
        }
        trials
    }

    fn of_file(file: &Path) -> Vec<Self> {
        let words = Words::new(&file.file_stem().unwrap().to_string_lossy(), &fs::read_to_string(file).unwrap());
        vec![Self::smallest(words.clone()), Self { window: PICTURED, ..Self::smallest(words) }]
    }
}

fn check(tour: scenes::Tour) {
    let file = env::var_os("QBF_LANG").map(PathBuf::from);
    let trials = file.as_deref().map_or_else(Trial::all, Trial::of_file);
    let mut faults = BTreeSet::new();
    let mut count = 0;
    let mut look = |app: &mut TestApp, scene: &str| {
        let window = app.get::<Layout>().window;
        for Trial { words, window: (width, height), faults: find } in &trials {
            app.app.insert_resource(Language(words.clone()));
            app.resize(*width, *height);
            faults.extend(find(app).iter().map(|fault| format!("{words:?}, {scene}, {width}×{height}: {fault}")));
        }
        if file.is_some() {
            count += 1;
            pictures::save(app, &picture_file(&trials[0].words, count, scene));
        }
        app.app.insert_resource(Language(Words::english().clone()));
        app.resize(window.width(), window.height());
    };
    tour(&mut TestApp::launch(default(), TOUCH), &mut look);
    assert!(faults.is_empty(), "\n{}", Vec::from_iter(faults).join("\n"));
}

/// As in `/tmp/qbf-pictures/de/home-03-Settings.png`.
fn picture_file(words: &Words, number: u32, scene: &str) -> PathBuf {
    let folder = env::temp_dir().join("qbf-pictures").join(words.tag());
    fs::create_dir_all(&folder).unwrap();
    let test = thread::current().name().unwrap_or_default().replace("every_scene::", "");
    folder.join(format!("{test}-{number:02}-{}.png", scene.replace(|mark: char| !mark.is_alphanumeric(), "-")))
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
fn lobby() {
    check(scenes::lobby::tour);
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

#[test]
fn the_checks_see_english_that_is_not_masked() {
    let mut app = TestApp::new();
    assert!(leaks::faults(&app).iter().any(|fault| fault.contains("Invite a friend")));
    app.app.insert_resource(Language(made_up::masked()));
    app.settle();
    assert_eq!(leaks::faults(&app), [""; 0]);
}
