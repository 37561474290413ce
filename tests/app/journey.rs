//! Stars, the rating, dealt openings, won positions and Even Match.

use bevy::prelude::*;
use qbf::{
    app::{
        common::Career,
        navigation::{Screen, StartGame},
        session::{Games, LiveGame, Player, Start},
        ui::{Layout, Offers, Whereabouts},
    },
    engine::{Knowledge, Level, state::State, tools::Solver},
    rules::{Move, Seat, Size},
    teaching::{rating, starts},
};

use crate::harness::*;

/// A game that the first seat wins, since the second resigns.
fn finish(app: &mut TestApp, size: Size, first: &str, second: &str) {
    app.app.world_mut().trigger(StartGame(LiveGame::new(size, players(first, second))));
    app.app.world_mut().flush();
    app.make_moves("d4 d5 d6 resign");
}

fn points(app: &TestApp) -> i32 {
    app.get::<Career>().rating.points()
}

fn has_no_star(career: &Career) -> bool {
    Level::all().all(|level| career.journey.stars(level) == [false; 3])
}

#[test]
fn three_wins_give_three_stars_and_lead_to_the_next_opponent() {
    let mut app = TestApp::new();
    let steps = [(Size::Seven, "Seedling on 9×9"), (Size::Nine, "Seedling on 11×11"), (Size::Eleven, "Sprout on 7×7")];
    for (won, (size, next)) in (1..).zip(steps) {
        finish(&mut app, size, "human", "1");
        app.shows(if won == 3 { "All three stars!" } else { "A new star!" });
        app.shows(if won == 1 { "Your first rating" } else { "Rating +" });
        app.shows(&format!("{won} of 3 stars"));
        app.shows(&format!("Play {next}"));
    }
    finish(&mut app, Size::Seven, "human", "1");
    app.shows("All three stars won");
    let rating = points(&app);
    app = app.reload();
    app.press("Home");
    app.shows("Next: win on 7×7");
    assert!(!app.offers("New to QBF?"));
    assert!(app.offers("Play Sprout") && points(&app) == rating);
    app.press("Choose the board");
    for chosen in ["Opponent: Sprout", "Board: 7×7", "First move: Sprout starts"] {
        assert_eq!(app.button(chosen).unwrap().is_on, Some(true), "{chosen}");
    }
}

#[test]
fn the_gold_button_takes_turns_to_start_and_gives_the_player_a_win_on_7x7() {
    let mut app = TestApp::new();
    finish(&mut app, Size::Seven, "1", "human");
    app.press("Home");
    app.press("Play Seedling");
    let live = app.live().clone();
    assert_eq!((live.players(), live.start()), (players("human", "1"), Start::Dealt));
    assert!(live.counts() && live.awaits_human());
    app.says("The first moves were dealt");
    let solved = Solver::afresh(&Knowledge::embedded().solver_weights, &State::of(live.game()), 200_000);
    assert!(solved.unwrap().0.score.is_won(), "{:?}", live.game().moves());

    app.make_moves("resign");
    app.press("Play Seedling on 7×7");
    assert_eq!((app.live().players(), app.live().start()), (players("1", "human"), Start::Empty));
}

#[test]
fn an_opponent_that_keeps_winning_leads_to_a_lesson_until_it_is_beaten() {
    let mut app = TestApp::new();
    for _ in 0..3 {
        assert!(!app.offers("Learn: Dead ends"));
        finish(&mut app, Size::Seven, "1", "human");
    }
    app.press("Learn: Dead ends");
    assert_eq!(app.screen(), Screen::Lessons);
    finish(&mut app, Size::Seven, "human", "1");
    app.press("Home");
    assert!(!app.offers("Learn: Dead ends"));
}

#[test]
fn a_win_with_help_gives_no_star_and_no_rating() {
    let mut app = TestApp::seated("human", "1", "f6 e6 e5 d6");
    app.press("Undo");
    app.press("Undo");
    app.make_moves("e5 d6 e7 g6 g7");
    app.says("You beat Seedling");
    let career = app.get::<Career>();
    assert!(career.history.is_empty() && has_no_star(career));
}

#[test]
fn discarding_a_game_under_way_warns_of_the_loss_and_lowers_the_rating() {
    let mut app = TestApp::seated("1", "human", "d4");
    let before = points(&app);
    app.press("Home");
    app.press("Discard the game against Seedling");
    app.shows("You will not be able to get it back");
    app.press("Discard");
    assert_eq!(points(&app), before);

    app.start("human", "1", "d4 d5");
    app.press("Home");
    app.press("Discard the game against Seedling");
    app.shows("count as a loss, and lower your rating");
    app.press("Discard");
    assert!(points(&app) < before);
}

#[test]
fn two_people_play_a_dealt_opening_and_then_the_same_from_the_other_side() {
    let mut app = TestApp::new();
    for label in ["Other games", "Play: Two people", "Board: 11×11", "Opening: Dealt", "Start"] {
        app.press(label);
    }
    let opening = app.live().game().clone();
    assert!(opening.size() == Size::Eleven && starts::is_opening(&opening) && !app.live().can_undo());
    app.make_moves("resign");
    app.press("Rematch");
    assert_eq!(app.live().game(), &opening);
    assert_eq!(app.live().lineup().name(Seat::First).to_string(), "Player 2");
}

#[test]
fn a_won_position_is_offered_against_master_is_not_rated_and_leads_to_the_next() {
    let mut app = TestApp::new();
    for label in ["Opponent: Master", "Finish off Master", "Start"] {
        app.press(label);
    }
    let first = starts::won_position(Size::Seven, 0);
    assert!(app.live().game() == &first && app.live().awaits_human());
    app.make_moves("resign");
    app.press("Rematch");
    assert!(app.live().game() == &first && app.live().awaits_human());

    let (proof, _) = Solver::afresh(&Knowledge::embedded().solver_weights, &State::of(&first), 10_000).unwrap();
    app.make_moves(&format!("{} resign", proof.best));
    assert!(!app.offers("Rematch"));
    app.press("Next position");
    assert!(app.live().game() == &starts::won_position(Size::Seven, 1) && app.live().awaits_human());
    let career = app.get::<Career>();
    assert!(career.history.is_empty() && has_no_star(career));
}

#[test]
fn even_match_plays_at_the_rating_and_follows_it() {
    let mut app = TestApp::new();
    finish(&mut app, Size::Nine, "human", "3");
    app.press("Home");
    let strength = |app: &TestApp| match app.live().players().solo() {
        Some((_, Player::Even(strength))) => strength,
        other => panic!("{other:?}"),
    };
    app.press("Even Match");
    let first = strength(&app);
    assert!((rating::of_computer(first, Size::Nine) - points(&app)).abs() <= 2);
    app.until("its root", |app| app.live().awaits_human());
    app.make_moves(&Move::Resign.to_string());
    app.press("Play another even match");
    assert!(strength(&app) < first);
    assert_eq!(app.get::<Career>().journey.stars(Level::nearest(300)), [false, true, false]);
}

#[test]
fn the_you_tab_shows_the_rating_and_its_history() {
    let mut app = TestApp::new();
    app.press("You");
    app.shows("to get a rating");
    finish(&mut app, Size::Seven, "human", "2");
    finish(&mut app, Size::Seven, "3", "human");
    app.press("Home");
    app.press("You");
    app.shows(&format!("A graph of your rating, from 800 to {}", points(&app)));
    assert_eq!(app.get::<Games>().results().count(), app.get::<Career>().history.len());
}

#[test]
fn the_tutorials_card_is_in_view_on_small_phones() {
    for (width, height) in [(320.0, 568.0), (740.0, 340.0)] {
        let mut app = TestApp::launch(default(), TOUCH);
        app.resize(width, height);
        let place = |id: &str| {
            let mut offers = app.get::<Offers>().iter().filter(|offer| offer.action.id() == id);
            match offers.next().map(|offer| offer.whereabouts) {
                Some(Whereabouts::Drawn(rect)) => rect,
                _ => panic!("{id} is not drawn"),
            }
        };
        assert!(app.get::<Layout>().window.contains_rect(place("learn-offer")));
        assert!(place("learn-offer").bottom() <= place("home-tab").top(), "{width}×{height}");
    }
}
