//! Review and analysis on screen. The verdicts themselves are tested in `tests/teaching`.

use bevy::utils::default;
use bevy_egui::egui;
use qbf::{
    app::{
        board::{BoardView, TagKind},
        navigation::{OpenAnalysis, Screen},
        session::{Games, Lineup, Players},
        ui::{Described, Key, Offers, Whereabouts},
    },
    rules::Size,
};

use crate::{harness::*, net::*};

/// Red climbs the staircase, and its next step is f6.
pub const STAIRCASE: &str = "a1 swap a2 b2 b3 c3 c4 d4 d5 e5 e6";
/// Each move after the root throws the game away.
pub const THREE_BLUNDERS: &str = "a1 a2 b1 resign";
/// The second player switches to the winning colour, and then the first leaves the staircase.
pub const LOST_FROM_THE_ROOT: &str = "b2 swap b3 c3 a2";

pub fn open_review(app: &mut TestApp, lineup: Lineup, moves: &str) {
    app.app.world_mut().trigger(OpenAnalysis::of(&game(Size::Seven, moves), &lineup));
    app.app.world_mut().flush();
    app.settle();
}

fn reviewing(lineup: impl Into<Lineup>, moves: &str) -> TestApp {
    let mut app = in_a_page();
    open_review(&mut app, lineup.into(), moves);
    app.until("what decided the game", |app| app.offers("Turning point"));
    app
}

/// Waits for the marks on good moves too.
fn in_full(mut app: TestApp) -> TestApp {
    app.until("the whole review", |app| app.offers("Graph of who was winning. Press"));
    app
}

fn reviewing_the_missed_step() -> TestApp {
    reviewing(players("1", "human"), &format!("{STAIRCASE} f5 f4 resign"))
}

fn retrying(mut app: TestApp) -> TestApp {
    app.press("Retry");
    app.until_it_says("Find a better move");
    app
}

fn blank(size: &str) -> TestApp {
    let mut app = in_a_page();
    app.press("Analysis");
    app.press(&format!("Start from an empty board: {size}"));
    app
}

/// A variation, d6, with a note on it.
fn annotated() -> TestApp {
    let mut app = blank("9×9");
    app.tap("e5 e6 e7");
    app.key(Key::Left);
    app.tap("d6");
    app.press("Note");
    app.enter_text("closes d5 {nicely}");
    app
}

#[test]
fn a_review_opens_at_the_turning_point_with_the_better_move_its_line_and_a_sentence() {
    let mut app = TestApp::humans(&format!("{STAIRCASE} f5"));
    app.press("Review");
    app.until_it_says("This is where the game turned");
    app.says("Red could have won with f6.");
    let view = app.get::<BoardView>();
    assert_eq!((app.moves(), view.line.first()), (STAIRCASE, Some(&square("f6"))));
    assert!(view.lit.contains(&square("f5")) && view.lit.contains(&square("f6")));
    assert_eq!(app.button("Round 6: f5??").unwrap().is_on, Some(true));
}

#[test]
fn a_review_faults_staying_blue_when_the_switch_wins() {
    let mut app = reviewing(players("1", "human"), "c3 c4");
    app.says("The game turned on the choice of colour");
    app.says("You could have won by switching.");
    app.says("With this root, Red can force a win.");
    app.press("Try the switch");
    assert_eq!(app.moves(), "c3 swap");
    app.press("Back to game");
    assert_eq!(app.moves(), "c3");
}

#[test]
fn the_keys_step_through_a_review_and_tell_each_move_in_the_past_tense() {
    let mut app = in_full(reviewing_the_missed_step());
    app.key(Key::Home);
    assert_eq!(app.moves(), "");
    (0..4).for_each(|_| app.key(Key::Right));
    app.key(Key::Left);
    app.says("b2 was the only winning move!");
    app.says("b2 claimed the root.");
    app.press("Next mistake");
    assert_eq!(app.moves(), STAIRCASE);
    app.key(Key::End);
    app.says("Red resigned.");
    app.keys("v");
    assert_eq!(app.moves(), STAIRCASE);
}

#[test]
fn the_graph_answers_a_tap_a_screen_reader_and_the_arrows() {
    let mut app = in_full(reviewing_the_missed_step());
    app.pass(std::time::Duration::from_secs(1));
    app.tap_at(app.button("Graph").unwrap().rect().left_center() + egui::vec2(3.0, 0.0));
    assert_eq!(app.moves(), "");
    app.press("Graph");
    assert_eq!(app.moves(), STAIRCASE);
    for _ in 0..6 {
        if !app.get::<Described>().focus.starts_with("Graph") {
            app.focus_key(egui::Key::Tab);
        }
    }
    app.settle();
    app.focus_key(egui::Key::ArrowRight);
    assert_eq!(app.moves(), format!("{STAIRCASE} f5"));
}

#[test]
fn each_colours_moves_keep_to_their_own_column_after_the_switch() {
    let app = reviewing(Players::HUMANS, "a1 swap a2 b1");
    let left = |label| app.button(label).unwrap().rect().left();
    assert_eq!(left("Round 1: a1"), left("Round 2: b1"));
}

#[test]
fn a_small_phone_has_the_moves_behind_more() {
    let mut app = reviewing_the_missed_step();
    app.resize(320.0, 568.0);
    app.press("Moves");
    app.press("Round 3: c4");
    assert_eq!((app.has_dialog(), app.moves()), (false, "a1 swap a2 b2 b3 c3 c4"));
}

#[test]
fn more_is_short() {
    let app = reviewing_the_missed_step();
    let behind_more = app.get::<Offers>().iter().filter(|offer| offer.whereabouts == Whereabouts::BehindMore);
    assert!(behind_more.clone().count() <= 10, "{:?}", behind_more.collect::<Vec<_>>());
}

#[test]
fn retry_never_accepts_the_move_that_it_faulted() {
    let mut app = retrying(reviewing_the_missed_step());
    assert!(app.get::<BoardView>().line.is_empty() && app.moves() == STAIRCASE);
    app.tap("f5");
    app.until_it_says("That’s the move from the game");
    app.press("Try again");
    app.tap("f6");
    app.until_it_says("Well found");
}

#[test]
fn retry_goes_from_the_first_mistake_to_the_last_and_an_answer_stays_in_the_series() {
    let mut app = in_a_page();
    open_review(&mut app, Players::HUMANS.into(), THREE_BLUNDERS);
    // It need not wait for the review, which finds the last mistake first.
    let mut app = retrying(app);
    app.shows("Mistake 1 of 3");
    app.press("Switch to Red");
    app.until_it_says("Well found");
    app.press("Next mistake");
    app.press("Show the answer");
    app.shows("Mistake 2 of 3");
    app.says("The answer is b2");
    assert_eq!((app.moves(), app.get::<BoardView>().line.first()), ("a1 a2", Some(&square("b2"))));
    app.press("Next mistake");
    app.shows("Mistake 3 of 3");
    app.press("Skip");
    app.says("You put 1 of 3 right.");
    assert!(app.offers("Retry"));
}

#[test]
fn retry_leaves_out_the_computers_mistakes() {
    let app = retrying(reviewing(players("3", "human"), THREE_BLUNDERS));
    app.shows("Mistake 1 of 2");
    app.says("Blue played a2");
}

#[test]
fn after_an_online_game_retry_leaves_out_the_friends_mistakes() {
    let mut net = Net::playing("None", "a1 a2 b1");
    net.press(BOB, &["Resign", "Resign"]);
    let mut ann = net.apps.remove(ANN);
    ann.keys("v");
    let ann = retrying(ann);
    ann.shows("Mistake 1 of 1");
    ann.says("Red played b1");
}

#[test]
fn a_game_that_was_lost_from_the_root_says_why_and_leads_to_the_toughest_defence() {
    let mut app = in_full(reviewing(players("human", "8"), LOST_FROM_THE_ROOT));
    app.says("The root favours Red");
    app.says("Your opponent switched to Red");
    assert!(!app.offers("Retry") && app.get::<BoardView>().lit.contains(&square("g1")));
    app.press("Best defence");
    app.says("You made it easy with a2");
    assert_eq!(app.get::<BoardView>().line, [square("c4")]);
    app.press("Try c4");
    assert_eq!(app.moves(), "b2 swap b3 c3 c4");
}

#[test]
fn the_summary_has_each_sides_accuracy_and_leads_to_its_best_move() {
    let mut app = in_full(reviewing(players("human", "8"), LOST_FROM_THE_ROOT));
    app.resize(320.0, 568.0);
    app.press("Summary");
    app.shows("You · Blue · 66% accuracy");
    app.shows("Red ahead");
    app.press("Master · Red · 100% accuracy");
    assert!(!app.has_dialog());
    app.says("Red’s best move: c3");
}

#[test]
fn after_the_switch_a_review_says_which_colour_is_yours() {
    let mut app = reviewing(players("human", "8"), "a1 swap");
    app.key(Key::End);
    app.says("You are now Blue.");
}

#[test]
fn escape_leaves_a_button_then_a_retry_and_then_the_review() {
    let mut app = retrying(reviewing_the_missed_step());
    app.focus_key(egui::Key::Tab);
    app.key(Key::Escape);
    app.says("Find a better move");
    app.focus_key(egui::Key::Escape);
    app.key(Key::Escape);
    app.says("This is where the game turned");
    app.key(Key::Escape);
    assert_eq!(app.screen(), Screen::Home);
}

#[test]
fn a_retried_move_awaits_confirm_on_a_touch_screen() {
    let mut app = TestApp::launch(default(), TOUCH);
    open_review(&mut app, players("human", "3").into(), THREE_BLUNDERS);
    let mut app = retrying(app);
    app.tap("b2");
    assert_eq!(app.moves(), "a1 a2");
    app.press("Confirm b2");
    app.until_it_says("Well found");
}

#[test]
fn trying_moves_and_playing_on_leave_the_game_alone() {
    let mut app = TestApp::seated("human", "3", "d4 d5");
    open_review(&mut app, players("human", "3").into(), "d4 d5");
    app.key(Key::End);
    app.tap("d6");
    app.press("Play on");
    app.press("Play on against Oak");
    assert_eq!((app.moves(), app.live().players()), ("d4 d5 d6", players("6", "human")));
    let games: Vec<_> =
        app.get::<Games>().unfinished().map(|(_, live)| (live.game().moves().len(), live.players())).collect();
    assert_eq!(games, [(3, players("6", "human")), (2, players("human", "3"))]);
}

#[test]
fn every_root_and_every_bud_gets_a_value() {
    let mut app = blank("7×7");
    app.until("the roots' values", |app| app.get::<BoardView>().tags.len() == 49);
    app.shows("d4: win");
    app.shows("b1: loss");
    app.tap("a1 a2");
    app.until("proven values", |app| app.labels().contains(&"b2: win"));
    let tags = &app.get::<BoardView>().tags;
    assert!(tags.len() == 3 && tags.iter().all(|tag| (tag.kind == TagKind::Best) == (tag.value == Some(1.0))));
    app.press("Values");
    assert_eq!(app.get::<BoardView>().tags, []);
}

#[test]
fn variations_and_notes_are_saved_and_go_through_the_record() {
    let mut app = annotated().reload();
    assert_eq!((app.screen(), app.moves()), (Screen::Analysis, "e5 e6 d6"));
    app.says("Note: closes d5 {nicely}");

    let mut other = TestApp::new();
    other.paste(&app.record());
    other.press("Round 2: d6");
    other.says("Note: closes d5 {nicely}");
    other.press("Make main line");
    other.key(Key::Home);
    other.key(Key::End);
    assert_eq!(other.moves(), "e5 e6 d6");
}

#[test]
fn deleting_a_line_asks_first_and_its_key_cannot_answer() {
    let mut app = annotated();
    app.keys("ddd");
    app.shows("You’ll lose d6");
    app.press("Cancel");
    assert!(app.record().contains("closes d5"));
    app.press("Delete this line");
    app.press("Delete this line");
    assert!(!app.offers("Round 2: d6") && app.offers("Round 2: e7"));
}

#[test]
fn the_game_as_it_was_played_cannot_be_deleted() {
    let mut app = reviewing_the_missed_step();
    app.keys("d");
    assert!(!app.has_dialog() && !app.offers("Delete this line"));
}

#[test]
fn emptying_a_note_asks_first() {
    let mut app = annotated();
    for (answer, is_kept) in [("Cancel", true), ("Delete the note", false)] {
        app.press("Note");
        app.enter_text(" ");
        app.press(answer);
        assert_eq!(app.record().contains("closes d5"), is_kept);
    }
}

#[test]
fn deleting_an_analysis_asks_first() {
    let mut app = annotated();
    app.keys("a");
    app.press("Delete");
    app.press("Cancel");
    app.shows("From an empty board · 9×9 · 3 moves · e5 e6 e7");
    app.press("Delete");
    app.press("Delete");
    assert_eq!(app.screen(), Screen::Home);
    app.press("Analysis");
    assert!(!app.offers("From an empty board"));
}

#[test]
fn an_analysis_outlives_any_number_of_reviews() {
    let mut app = blank("7×7");
    app.tap("d4 d5");
    for root in ["a1", "a2", "a3", "a4", "a5", "a6"] {
        open_review(&mut app, Players::HUMANS.into(), root);
    }
    app.press("Exit");
    app.press("Analysis");
    app.press("From an empty board");
    assert_eq!(app.moves(), "d4 d5");
}
