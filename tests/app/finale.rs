//! A game's tree: at the end of the game, and as a picture.

use std::time::Duration;

use bevy::utils::default;
use image::RgbImage;
use qbf::{
    app::{
        board::{BoardMotion, Drawing, Finale, Focus, Shape, SharePicture},
        platform::{Device, PlatformRequest},
        settings::Settings,
        theme::Theme,
        ui::{Key, Layout},
    },
    rules::{Colour, Size},
};

use crate::harness::*;

fn growth(app: &TestApp) -> f32 {
    app.get::<Finale>().growth()
}

fn picture(app: &mut TestApp, moves: &str, winner: Colour) -> RgbImage {
    app.app.world_mut().trigger(SharePicture { game: game(Size::Seven, moves), winner });
    app.settle();
    let shared = |request| match request {
        PlatformRequest::SharePicture { png, .. } => Some(png),
        _ => None,
    };
    let png = app.heard().requests.into_iter().find_map(shared).unwrap();
    assert!(png.len() < 700_000, "{} bytes", png.len());
    image::load_from_memory(&png).unwrap().into_rgb8()
}

#[test]
fn the_tree_grows_once_the_winning_claim_has_run_home_and_then_the_game_rests() {
    let mut app = TestApp::humans("f6 e6 e5 d6 e7 g6");
    app.tap("g7");
    // Even after a double tap.
    app.tap_at(app.get::<Layout>().board.square_rect(square("g7")).center());
    assert!(app.get::<BoardMotion>().is_playing);
    let mut stages = Vec::new();
    for _ in 0..50 {
        assert!(growth(&app) == 0.0 || !app.get::<BoardMotion>().is_playing);
        app.pass(Duration::from_millis(200));
        stages.push(growth(&app));
    }
    assert!(stages.is_sorted() && stages.iter().any(|stage| (0.3..0.7).contains(stage)), "{stages:?}");
    assert_eq!(growth(&app), 1.0);
    assert!(!app.wants_a_frame());
}

#[test]
fn a_tap_or_a_key_goes_between_the_tree_and_the_position() {
    let mut app = TestApp::launch(default(), Device { prefers_reduced_motion: true, ..default() });
    app.start("human", "human", SHORT_GAME);
    assert_eq!(growth(&app), 1.0, "reduced motion shows it at once");
    app.tap("f6");
    assert_eq!(growth(&app), 0.0);
    app.tap("f6");
    assert_eq!(app.get::<Focus>().inspected, Some(square("f6")));
    app.tap("a1");
    assert_eq!(growth(&app), 1.0);
    app.keys("x");
    assert_eq!(growth(&app), 0.0);
    app.press("Show the game’s tree");
    assert_eq!(growth(&app), 1.0);
    app.key(Key::Up);
    assert_eq!(growth(&app), 0.0, "the cursor must be seen");
    app.keys("xu");
    assert_eq!(growth(&app), 0.0, "the game goes on");
}

#[test]
fn a_shared_picture_is_the_same_for_the_same_game_and_in_the_winners_colour() {
    let mut app = TestApp::new();
    let tree = picture(&mut app, SHORT_GAME, Colour::Red);
    assert!(tree == picture(&mut app, SHORT_GAME, Colour::Red));
    let theme = app.get::<Theme>();
    let pixels_in = |colour: bevy_egui::egui::Color32| {
        tree.pixels().filter(|pixel| pixel.0 == [colour.r(), colour.g(), colour.b()]).count()
    };
    assert!(pixels_in(*theme.red) > 5000 && pixels_in(*theme.bark) > 5000);
    assert_eq!(pixels_in(*theme.blue), 0);
}

#[test]
fn a_game_that_ended_before_it_grew_still_has_a_picture() {
    let mut app = TestApp::new();
    assert!(picture(&mut app, "", Colour::Blue) != picture(&mut app, "d4", Colour::Blue));
}

#[test]
fn the_nights_glow_does_not_show_around_the_tree() {
    let glows = |app: &mut TestApp| {
        let world = app.app.world_mut();
        world.query::<&Drawing>().iter(world).any(|drawing| drawing.iter().any(|stamp| stamp.shape == Shape::Glow))
    };
    let mut app = TestApp::launch(default(), Device { prefers_reduced_motion: true, ..default() });
    app.app.world_mut().resource_mut::<Settings>().theme = Some("night".into());
    app.start("human", "human", SHORT_GAME);
    assert!(!glows(&mut app));
    app.keys("x");
    assert!(glows(&mut app));
}
