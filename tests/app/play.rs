//! A game on one device.

use std::time::Duration;

use qbf::{
    app::{
        board::{BoardView, Pending},
        navigation::{Screen, StartGame},
        platform::{PlatformEvent, PlatformRequest, SharedMemory},
        session::{Games, LiveGame},
        settings::{Settings, Toggle},
    },
    rules::{Colour, Size},
};

use crate::harness::*;

fn view(app: &TestApp) -> &BoardView {
    app.get()
}

#[test]
fn open_squares_are_lit_and_other_taps_say_why_not() {
    let mut app = TestApp::humans("f3 e3 e4");
    assert_eq!(format!("{:?}", app.scene().open), "{d3, d4, e2, e5, f2, g3}");
    for (name, reason) in [("a1", "a1 touches no checker"), ("f4", "f4 is closed"), ("e3", "e3 is Red’s")] {
        app.tap(name);
        app.says(reason);
        assert!(!app.status().contains("taken"));
    }
    assert_eq!(app.moves(), "f3 e3 e4");
}

#[test]
fn a_move_waits_for_confirm_and_can_be_moved_or_cancelled() {
    let mut app = TestApp::humans("d4 d5");
    app.keys("k");
    app.tap("c4 d6");
    app.says("Place on d6? Red would claim the root");
    assert_eq!((app.moves(), app.scene().owner(square("d4"))), ("d4 d5", Some(Colour::Red)));
    app.press("Cancel");
    assert_eq!(app.scene().owner(square("d4")), Some(Colour::Blue));
    app.tap("d6 d6");
    app.tap("d7");
    app.press("Undo");
    assert_eq!((app.moves(), app.get::<Pending>().square()), ("d4 d5 d6", None));
}

#[test]
fn the_confirm_step_starts_on_only_for_touch_screens() {
    assert!(!TestApp::new().get::<Settings>().is_on(Toggle::ConfirmMoves));
    assert!(TestApp::launch(Default::default(), TOUCH).get::<Settings>().is_on(Toggle::ConfirmMoves));
}

#[test]
fn with_show_owners_off_no_word_gives_ownership_away_until_the_end() {
    let mut app = TestApp::humans("f6 e6 e5 d6 e7");
    app.keys("ok");
    for name in ["e6", "g6", "g6"] {
        app.tap(name);
        let words = format!("{} {:?}", app.status(), app.labels());
        assert!(
            !["Red’s", "Blue’s", "owned", "claim", "the root"].iter().any(|secret| words.contains(secret)),
            "{words}"
        );
    }
    assert!(!app.offers("Review"));
    app.tap("g7 g7");
    app.says("Every branch is settled and Red’s");
}

#[test]
fn a_human_blue_is_asked_whether_to_switch_and_again_after_undo() {
    let mut app = TestApp::humans("d4");
    app.press("Switch to Red");
    app.says("Player 2 switched to Red. Player 1 is Blue now");
    app.press("Undo");
    assert!(app.offers("Switch to Red") && app.offers("Redo"));
    app.press("Stay Blue");
    assert!(!app.offers("Switch to Red") && !app.offers("Redo"), "a new choice clears Redo");
}

#[test]
fn the_first_switch_is_explained_before_it_changes_your_colour() {
    let mut app = TestApp::seated("human", "8", "d4");
    app.until("the explanation", |app| app.has_dialog());
    assert_eq!(app.moves(), "d4");
    app.press("Play on as Blue");
    assert_eq!(app.moves(), "d4 swap");

    app.start("human", "8", "c3");
    app.until("the second switch", |app| app.moves() == "c3 swap");
    app.start("human", "8", "b1");
    app.until("a reply", |app| app.moves() != "b1");
    assert_ne!(app.moves(), "b1 swap");
}

#[test]
fn undo_returns_to_a_humans_last_decision_and_redo_replays() {
    let mut app = TestApp::seated("human", "1", "d4 d5 d6 d7");
    app.press("Undo");
    app.press("Undo");
    assert_eq!(app.moves(), "d4 d5");
    app.press("Undo");
    assert!(app.moves().is_empty() && !app.offers("Undo"));
    app.keys("yy");
    assert_eq!(app.moves(), "d4 d5 d6 d7");
    app.press("Undo");
    app.press("Undo");
    app.tap("c4");
    assert!(!app.offers("Redo"));
}

#[test]
fn undo_stops_the_search_and_its_answer_never_lands() {
    let mut app = TestApp::seated("human", "8", "d4 d5 d6");
    assert!(app.is_searching());
    app.press("Undo");
    app.press("Undo");
    assert!(!app.is_searching());
    app.keys("h");
    app.until_it_says("Hint: ");
    assert_eq!(app.moves(), "d4 d5");
}

#[test]
fn a_hint_marks_masters_move_and_says_when_it_is_proven() {
    let mut app = TestApp::humans("a1 a2 b2 b3 c3 c4 d4 d5 e5 e6");
    app.press("Hint");
    app.until_it_says("Hint: f6");
    app.says("proven win");
    assert_eq!(view(&app).hint, Some(square("f6")));
    app.tap("f6");
    assert!(!app.status().contains("Hint"));

    app.start("human", "human", "d4");
    app.press("Hint");
    app.until_it_says("Hint: switch to Red");
}

#[test]
fn play_waits_while_a_dialog_is_open() {
    let mut app = TestApp::seated("human", "1", "d4 d5");
    app.press("Change who plays Red");
    app.press("Who plays Red: Sprout");
    app.press("Who plays Red: Sprout");
    (0..10).for_each(|_| app.pass(Duration::from_secs(1)));
    assert!(!app.is_searching());
    app.press("Blue");
    app.press("Who plays Blue: A person");
    app.press("Close");
    app.until("Sprout's move", |app| app.moves() != "d4 d5");
    assert_eq!(app.live().game().moves().len(), 3);
}

#[test]
fn a_game_keeps_who_really_played_it() {
    let mut app = TestApp::seated("human", "1", SHORT_GAME);
    assert!(!app.offers("Players") && !app.offers("Change who plays"));
    app.press("Undo");
    app.press("Change who plays Blue");
    app.press("Who plays Blue: Master");
    app.press("Close");
    app.tap("g7");
    app.says("You beat Seedling");
    assert!(app.record().contains("Second: Seedling (level 1)") && !app.record().contains("Master"));
}

#[test]
fn a_seat_that_changed_hands_credits_both_players() {
    let mut app = TestApp::seated("human", "1", "f6 e6");
    app.keys("w");
    app.press("Who plays Blue: Master");
    app.press("Who plays Blue: Master");
    app.press("Close");
    app.make_moves("e5 d6 e7 g6 g7");
    app.says("You beat Seedling, then Master");
    app.says("with no help, counts");
}

#[test]
fn two_computers_pause_and_step() {
    let mut app = TestApp::seated("1", "2", "d4 d5");
    app.press("Pause");
    app.keys("w");
    app.press("Who plays Blue: Birch");
    app.press("Close");
    app.says("Paused");
    app.press("Step");
    app.until("one move", |app| app.moves() != "d4 d5");
    assert!(app.live().game().moves().len() == 3 && !app.is_searching());
    app.press("Resume");
    app.until_it_says(" beat ");
}

#[test]
fn pause_stay_blue_and_a_pending_move_survive_a_reload() {
    let mut app = TestApp::humans("d4");
    app.press("Stay Blue");
    app = app.reload();
    app.says("Blue to move: pick a bud");
    app.keys("k");
    app.tap("d5");
    app = app.reload();
    app.says("Place on d5?");
    app.start("1", "1", "d4 d5");
    app.press("Pause");
    app.reload().says("Paused");
}

#[test]
fn resigning_ends_the_game_and_a_rematch_changes_seats() {
    let mut app = TestApp::humans("d4 d5");
    app.press("Resign");
    app.press("Resign");
    app.says("Player 2 beat Player 1 Player 1 resigned.");
    assert!(
        app.heard()
            .requests
            .iter()
            .any(|request| matches!(request, PlatformRequest::Print(record) if record.contains("resign")))
    );
    app.press("Rematch");
    app.make_moves("d4");
    app.says("Player 2 placed the root");

    app.start("human", "3", SHORT_GAME);
    app.press("Rematch");
    assert_eq!(app.live().players(), players("3", "human"));
}

#[test]
fn a_win_leads_to_the_next_star_and_a_loss_to_the_turning_point() {
    let mut app = TestApp::seated("human", "1", SHORT_GAME);
    app.says("You beat Seedling");
    app.press("Play Seedling on 9×9");
    assert_eq!((app.live().players(), app.live().game().size()), (players("1", "human"), Size::Nine));

    app.start("1", "human", SHORT_GAME);
    app.says("Seedling beat you");
    app.press("See where it turned");
    assert_eq!(app.screen(), Screen::Analysis);
}

#[test]
fn two_computers_play_on_when_nothing_moves_on_the_screen() {
    let mut app = TestApp::new();
    app.flip(Toggle::ReducedMotion);
    app.start("1", "1", "");
    app.until("the end", |app| app.live().game().is_over());
}

#[test]
fn a_rematch_is_on_this_games_board_and_leaves_the_choice_of_new_game_alone() {
    let mut app = TestApp::seated("human", "1", SHORT_GAME);
    app.app.world_mut().resource_mut::<Settings>().size = Size::Thirteen;
    app.press("Rematch");
    assert_eq!((app.live().game().size(), app.get::<Settings>().size), (Size::Seven, Size::Thirteen));
}

#[test]
fn a_past_game_tells_a_resignation_from_a_game_that_was_played_out() {
    let mut app = TestApp::seated("human", "1", SHORT_GAME);
    app.start("human", "1", "d4 d5 resign");
    let app = app.reload();
    let endings: Vec<_> = app.get::<Games>().past().map(|past| past.ending().to_string()).collect();
    assert_eq!(endings, ["by resignation", ""]);
}

#[test]
fn the_end_grows_the_winners_tree_and_shares_it_or_the_moves() {
    let mut app = TestApp::seated("1", "human", SHORT_GAME);
    assert_eq!((view(&app).blossoms, view(&app).is_lost), (Some(Colour::Red), true));
    app.press("Share");
    app.press("A picture");
    app.until("the picture", |app| {
        app.heard().requests.iter().any(|request| matches!(request, PlatformRequest::SharePicture { .. }))
    });
    app.press("Share");
    app.press("The moves");
    app.shows("Seedling (level 1)");
}

#[test]
fn in_a_first_game_seedling_never_switches_and_its_claim_is_shown() {
    let mut app = TestApp::new();
    // With the centre, Red is so far ahead that Seedling otherwise switches more often than not.
    for round in 0..8 {
        app.start("human", "1", "d4");
        app.until("a reply", |app| app.moves() != "d4" || app.has_dialog());
        let reply = app.live().game().placements().nth(1).expect("a placement");
        assert_eq!(app.moves(), format!("d4 {reply}"));
        if round == 0 {
            app.says("Grow from an enemy checker to claim it");
            assert_eq!(view(&app).lit, [reply, square("d4")]);
        }
    }
}

#[test]
fn only_someone_who_has_yet_to_win_is_told_to_pick_a_bud() {
    let mut app = TestApp::seated("1", "human", SHORT_GAME);
    app.start("human", "1", "d4 d5");
    app.says("Your move: pick a bud");
    app.start("human", "1", SHORT_GAME);
    app.app.world_mut().trigger(StartGame(LiveGame::new(Size::Nine, players("human", "2"))));
    app.app.world_mut().flush();
    app.make_moves("d4 d5");
    app.says("Your move");
    assert!(!app.status().contains("pick a bud"));
}

#[test]
fn a_resignation_that_another_tab_has_overtaken_does_not_resign_for_the_other_side() {
    let memory = SharedMemory::new(usize::MAX);
    let mut app = TestApp::tab(&memory);
    app.start("human", "human", "d4 d5");
    app.press("Resign");
    TestApp::tab(&memory).make_moves("d6");
    app.event(PlatformEvent::StoreChanged);
    app.press("Resign");
    assert_eq!(app.moves(), "d4 d5 d6");
}

#[test]
fn a_step_that_was_left_unfinished_is_not_taken_in_another_paused_game() {
    let mut app = TestApp::seated("1", "2", "d4 d5");
    app.press("Pause");
    app.start("8", "8", "b1 b2");
    app.press("Step");
    app.press("Home");
    app.press("Seedling v Sprout");
    assert!(!app.is_searching() && app.moves() == "d4 d5");
}
