//! The board's entities, their motion and their sounds.

use std::time::Duration;

use bevy::prelude::*;
use qbf::{
    app::{
        audio::Sound,
        board::{Checker, Dusk, Flip, Look, OnTheBoard, Owner, Playing, Pose, Shape, Tile},
        platform::Device,
    },
    engine::Random,
    record::link_fragment,
    rules::{Colour, Game, Move, Size, Square},
};
use rand::{RngExt, SeedableRng, seq::IteratorRandom};

use crate::harness::*;

/// c7 takes c6, so c5, so the root on c4.
const BEFORE_THE_CLAIM: &str = "c4 d4 c5 c6 e4 b6 d3 d2 e5 a6";
const LONG_CHAIN: &str = "a1 a2 a3 a4 a5 a6";

fn squares_where(app: &mut TestApp, test: fn(&Look) -> bool) -> String {
    let world = app.app.world_mut();
    let mut squares: Vec<_> = world
        .query::<(&Checker, &Look)>()
        .iter(world)
        .filter(|(_, look)| test(look))
        .map(|(checker, _)| checker.square.to_string())
        .collect();
    squares.sort();
    squares.join(" ")
}

/// The visible shapes of the checker on a square.
fn shapes(app: &mut TestApp, square: Square) -> Vec<Shape> {
    let world = app.app.world_mut();
    let children = world
        .query::<(&Checker, &Children)>()
        .iter(world)
        .find(|(checker, _)| checker.square == square)
        .unwrap()
        .1
        .to_vec();
    let visible = children.into_iter().filter(|&child| world.get::<Visibility>(child) != Some(&Visibility::Hidden));
    visible.map(|child| *world.get::<Shape>(child).unwrap()).collect()
}

fn assert_entities_match(app: &mut TestApp, is_at_rest: bool) {
    let position = app.live().game().position().clone();
    let world = app.app.world_mut();
    let mut checkers = world.query_filtered::<(&Checker, &Owner), OnTheBoard>();
    let mut found: Vec<_> = checkers
        .iter(world)
        .map(|(checker, owner)| (checker.square, Some(checker.colour), checker.parent, owner.0))
        .collect();
    found.sort_by_key(|&(square, ..)| square);
    let wanted: Vec<_> = position
        .checkers()
        .iter()
        .map(|at| (at, position.colour(at), position.parent(at), position.owner(at)))
        .collect();
    assert_eq!(found, wanted);
    assert_eq!(app.count::<Tile>(), position.size().squares().count());
    if is_at_rest {
        assert_eq!(app.count::<Checker>(), wanted.len(), "lifted checkers are gone");
        let world = app.app.world_mut();
        let lit = world
            .query::<(&Tile, &Pose)>()
            .iter(world)
            .filter(|(_, pose)| pose.light == 1.0)
            .map(|(tile, _)| tile.square)
            .collect();
        assert_eq!(if position.root().is_some() { position.legal_squares() } else { default() }, lit);
        for square in position.checkers().iter() {
            assert!(
                shapes(app, square).contains(&Shape::Owner { owner: position.owner(square).unwrap(), shaped: false })
            );
        }
    }
}

#[test]
fn the_entities_match_the_position_after_any_sequence_of_moves_undos_and_loads() {
    let (mut app, mut random) = (TestApp::humans(""), Random::seed_from_u64(1));
    for _ in 0..250 {
        match random.random_range(0..10) {
            0 | 1 => app.keys("u"),
            2 => app.keys("y"),
            3 => {
                let mut game = Game::new(Size::ALL[random.random_range(0..2)]);
                for _ in 0..random.random_range(0..30) {
                    game.position()
                        .legal_squares()
                        .iter()
                        .choose(&mut random)
                        .map(|square| game.play(Move::Place(square)));
                }
                app.paste(&format!("#{}", link_fragment(&game)));
            }
            _ => {
                let square = app.live().game().position().legal_squares().iter().choose(&mut random);
                app.make_moves(&square.map(String::from).unwrap_or_default());
            }
        }
        let rests = random.random_bool(0.3);
        if rests {
            app.pass(Duration::from_secs(5));
        }
        assert_entities_match(&mut app, rests);
    }
}

#[test]
fn flips_run_toward_the_root_with_a_rising_note_and_a_deeper_one_at_the_root() {
    let mut app = TestApp::humans(LONG_CHAIN);
    app.heard();
    app.tap("a7");
    let world = app.app.world_mut();
    let mut flips: Vec<_> = world
        .query::<(&Checker, &Playing<Flip>)>()
        .iter(world)
        .map(|(checker, flip)| (flip.start, checker.square))
        .collect();
    flips.sort_by(|a, b| a.0.total_cmp(&b.0));
    assert!(flips.windows(2).all(|pair| pair[0].0 < pair[1].0));
    assert_eq!(format!("{:?}", flips.iter().map(|flip| flip.1).collect::<Vec<_>>()), "[a6, a5, a4, a3, a2, a1]");
    let rising = (0..5).map(Sound::Flip);
    assert_eq!(
        app.heard().sounds,
        [Sound::Knock].into_iter().chain(rising).chain([Sound::RootTaken]).collect::<Vec<_>>()
    );

    assert!(
        shapes(&mut app, square("a1")).contains(&Shape::Plinth { owner: Some(Colour::Blue) }),
        "not until the claim arrives"
    );
    app.pass(Duration::from_secs(3));
    assert!(shapes(&mut app, square("a1")).contains(&Shape::Plinth { owner: Some(Colour::Red) }));
    assert_eq!(app.count::<Playing<Flip>>(), 0);
}

#[test]
fn with_show_owners_off_sight_and_sound_keep_the_secret() {
    let sounds_of = |name| {
        let mut app = TestApp::humans(BEFORE_THE_CLAIM);
        app.keys("o");
        app.heard();
        app.tap(name);
        app.pass(Duration::from_secs(3));
        assert_eq!(squares_where(&mut app, |look| look.light > 0.0), "");
        for square in app.scene().position.checkers().iter() {
            let tells = |shape: &Shape| {
                matches!(
                    shape,
                    Shape::Owner { .. } | Shape::Limb { owner: Some(_), .. } | Shape::Plinth { owner: Some(_) }
                )
            };
            assert!(!shapes(&mut app, square).iter().any(tells));
        }
        app.heard()
    };
    let (taking, idle) = (sounds_of("c7"), sounds_of("b4"));
    assert_eq!((taking.sounds, taking.requests), (vec![Sound::Knock], idle.requests));
}

#[test]
fn the_branches_that_give_the_root_to_its_owner_are_lit() {
    let mut app = TestApp::humans(BEFORE_THE_CLAIM);
    assert_eq!(squares_where(&mut app, |look| look.light > 0.0), "a6 b6 c4 c5 c6");
    app.tap("c7");
    assert_eq!(squares_where(&mut app, |look| look.light > 0.0), "c4 c5 c6 c7 d4 e4 e5");
    assert_eq!(squares_where(&mut app, |look| look.is_last), "c7");
}

#[test]
fn the_deciding_branches_come_into_leaf_only_for_a_win() {
    for (first, second, sound) in [("human", "1", Sound::Win), ("1", "human", Sound::Loss)] {
        let mut app = TestApp::seated(first, second, "f6 e6 e5 d6 e7 g6");
        app.make_moves("g7");
        assert!(app.heard().sounds.contains(&sound));
        assert_eq!(squares_where(&mut app, |look| look.is_in_leaf).contains("f6"), sound == Sound::Win);
    }
}

#[test]
fn the_table_dims_only_once_the_winning_claim_has_run_home() {
    let dusk = |app: &mut TestApp| {
        let world = app.app.world_mut();
        world.query_filtered::<&Pose, With<Dusk>>().single(world).unwrap().light
    };
    let mut app = TestApp::humans("f6 e6 e5 d6 e7 g6");
    app.tap("g7");
    assert!(app.count::<Playing<Flip>>() > 0);
    while app.count::<Playing<Flip>>() > 0 {
        assert_eq!(dusk(&mut app), 0.0);
        app.pass(Duration::from_millis(20));
    }
    app.pass(Duration::from_secs(1));
    assert_eq!(dusk(&mut app), 1.0);
    app.keys("u");
    app.pass(Duration::from_secs(1));
    assert_eq!(dusk(&mut app), 0.0);
}

#[test]
fn reduced_motion_shows_the_result_at_once() {
    let mut app = TestApp::launch(default(), Device { prefers_reduced_motion: true, ..default() });
    app.start("human", "human", LONG_CHAIN);
    app.tap("a7");
    assert_entities_match(&mut app, true);
    app.keys("u");
    assert_entities_match(&mut app, true);
}

#[test]
fn a_finger_that_just_misses_an_open_square_on_13x13_still_hits_it() {
    let mut app = TestApp::launch(default(), TOUCH);
    app.resize(360.0, 640.0);
    app.paste("#13:g7,g8");
    let target = app.get::<qbf::app::old_ui::Layout>().board.square_rect(square("g9")).center();
    for miss in [(22.0, 0.0), (0.0, -22.0), (-15.0, -15.0), (0.0, 16.0)] {
        app.pass(Duration::from_secs(1));
        app.tap_at(target + miss.into());
        let pending = app.scene().pending.map(String::from);
        assert_eq!(pending.as_deref(), Some("g9"), "{miss:?}");
        app.press("Cancel");
    }
}
