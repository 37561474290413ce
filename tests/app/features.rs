//! The fourteen features of the designer's app, in order, each with the cases that belong to it.

use bevy::utils::default;
use qbf::{
    app::{Launch, model::*},
    engine::{Goal, Level},
    record,
    rules::{Colour, Size},
};

use crate::harness::*;

#[test]
fn the_first_launch_is_a_nine_by_nine_board_against_the_gentlest_level() {
    let session = Session::new();
    assert_eq!(*session.get::<Table>(), Setup { size: Size::Nine, players: players("human", "1") }.into());
    assert_eq!(*session.get::<Dialog>(), Dialog::None);
    session.says("place the root on any square");
}

#[test]
fn f01_a_tap_on_any_square_places_the_root() {
    let mut session = Session::humans("");
    assert!(session.scene().lit.is_empty());
    session.tap("g1");
    assert_eq!(session.scene().position.root(), Some(square("g1")));
}

#[test]
fn f02_open_squares_are_lit_and_other_taps_say_why_not() {
    let mut session = Session::humans("f3 e3");
    session.tap("e4");
    assert_eq!(format!("{:?}", session.scene().lit), "{d3, d4, e2, e5, f2, g3}");
    for (name, cause) in [("e3", "e3 is taken"), ("a1", "touches no checker"), ("f4", "more than one checker")] {
        session.tap(name);
        session.says(cause);
    }
    assert_eq!(session.moves(), "f3 e3 e4");
}

#[test]
fn f03_a_move_waits_for_confirm_and_can_be_moved_or_cancelled() {
    let mut session = Session::humans("d4 d5");
    session.press("Confirm moves");
    session.tap("c4 e4");
    assert_eq!((session.scene().pending, session.move_count()), (Some(square("e4")), 2));
    session.press("Cancel");
    assert_eq!(session.scene().pending, None);
    session.tap("c4");
    session.press("Undo");
    assert_eq!((session.scene().pending, session.move_count()), (None, 2));
    session.tap("c4");
    session.press("Confirm");
    session.tap("b4 b4");
    assert_eq!(session.moves(), "d4 d5 c4 b4");
}

#[test]
fn f03_the_confirm_step_starts_on_only_for_touch_screens() {
    for touch in [false, true] {
        let session = Session::launch(default(), Device { touch, ..default() });
        assert_eq!(session.get::<Settings>().is_on(Toggle::ConfirmMoves), touch);
    }
}

#[test]
fn f04_the_last_checker_is_marked() {
    let mut session = Session::humans("d4 swap");
    assert_eq!(session.scene().last, Some(square("d4")));
    session.tap("d5");
    assert_eq!(session.scene().last, Some(square("d5")));
}

#[test]
fn f05_with_show_owners_off_nothing_gives_ownership_away() {
    let mut session = Session::humans("b1 b2 b3 c1");
    for aid in [Toggle::DimDead, Toggle::MarkRootTakers, Toggle::ConfirmMoves] {
        session.act(Action::Toggle(aid));
    }
    assert!(session.scene().owners && !session.scene().root_takers.is_empty());
    session.says("took the root");
    session.press("Show owners");
    assert!(!session.offers("Review"));
    for action in [Action::Hover(Some(square("b1"))), Action::Tap(square("b2")), Action::Tap(square("d1"))] {
        session.act(action);
        let scene = session.scene();
        assert!(!scene.owners && scene.deciding.is_empty() && scene.dimmed.is_empty() && scene.root_takers.is_empty());
        assert!(!session.status().contains("root") && !session.status().contains("owns"), "{}", session.status());
    }
}

#[test]
fn f06_the_marks_show_the_position_after_a_pending_move() {
    let mut session = Session::humans("c4 d4 c5 c6 e4 b6 d3 d2 e5 a6");
    session.press("Confirm moves");
    assert_eq!(session.scene().position.root_owner(), Some(Colour::Blue));
    session.tap("c7");
    assert_eq!(session.scene().position.root_owner(), Some(Colour::Red));
    session.says("Place on c7? Red would take the root.");
}

#[test]
fn f07_the_end_shows_the_marks_lights_nothing_and_says_why() {
    let mut session = Session::humans("");
    session.press("Show owners");
    session.tap(SHORT_GAME);
    assert!(session.scene().owners && session.scene().lit.is_empty());
    session.says("Player 1 wins as Red: the root is settled.");
    let [Request::Announce(text)] = &session.requests[..] else { panic!("{:?}", session.requests) };
    assert_eq!(record::read(text.as_bytes(), None).unwrap().game, game(Size::Seven, SHORT_GAME));
}

#[test]
fn f08_a_human_blue_is_asked_whether_to_switch() {
    let mut session = Session::humans("d4");
    session.press("Stay Blue");
    assert!(!session.offers("Switch"));
    session.tap("d5");
    session.press("Undo");
    session.press("Switch to Red");
    session.says("Player 2 switched to Red. Player 1 is Blue now.");
    session.tap("d5");
    assert_eq!(session.scene().position.colour(square("d5")), Some(Colour::Blue));
}

#[test]
fn f08_a_computer_blue_switches_only_when_the_root_favours_red() {
    for (root, switches) in [("a1", true), ("d1", false)] {
        let mut session = Session::seated("human", "master", root);
        session.until_the_computer_rests();
        assert_eq!(session.get::<Table>().game.swapped(), switches, "root {root}");
    }
}

#[test]
fn f09_undo_returns_to_a_humans_last_decision_and_redo_replays() {
    for (first, second, moves, undone) in [
        ("human", "1", "d4 d5 d6 e4", "d4 d5"),
        ("human", "1", "d4 swap", ""),
        ("1", "human", "d4 swap d5", "d4"),
        ("human", "human", "d4 d5 d6", "d4 d5"),
    ] {
        let mut session = Session::seated(first, second, moves);
        session.press("Undo");
        assert_eq!(session.moves(), undone);
        session.press("Redo");
        assert_eq!(session.moves(), moves);
    }
    assert!(!Session::new().offers("Undo") && !Session::seated("1", "human", "d4").offers("Undo"));
}

#[test]
fn f09_another_move_ends_the_redo_history() {
    let mut session = Session::humans("d4 d5 d6");
    session.press("Undo");
    session.tap("c4");
    assert!(!session.offers("Redo"));
}

#[test]
fn f09_a_dropped_searchs_answer_never_lands() {
    let mut thinker = Session::humans("d4 d5 d6");
    thinker.press("Hint");
    thinker.until_the_computer_rests();
    let Hint::Given(answer) = thinker.get::<Focus>().hint.clone() else { panic!("no hint") };
    let fresh = Action::NewGame(Setup { size: Size::Seven, players: players("human", "master") });
    for interruption in [Action::Undo, fresh, Action::SetPlayers(Players::HUMANS)] {
        let mut session = Session::seated("human", "master", "d4 d5 d6");
        let question = session.look(|view| view.question()).unwrap();
        session.act(interruption);
        let moves = session.moves();
        assert_eq!(session.look(|view| view.question()), None);
        session.act(Action::Answered(Box::new(question), answer.clone()));
        assert_eq!(session.moves(), moves);
    }
}

#[test]
fn f10_a_hint_marks_masters_move_and_says_when_it_is_proven() {
    let mut session = Session::humans("b1 b2 b3");
    session.press("Hint");
    assert_eq!(session.look(|view| view.question().unwrap().goal), Goal::Play(Level::MASTER));
    session.until_the_computer_rests();
    assert_eq!(session.scene().hint, Some(square("a1")));
    session.says("Hint: play a1. That is a proven win.");
}

#[test]
fn f10_a_hint_at_the_switch_says_whether_to() {
    for (root, advice) in [("a1", "Hint: switch to Red"), ("d1", "Hint: stay Blue")] {
        let mut session = Session::humans(root);
        session.act(Action::Hover(Some(square(root))));
        session.press("Hint");
        session.until_the_computer_rests();
        session.says(advice);
    }
}

#[test]
fn f11_the_record_can_be_copied_and_a_bad_one_leaves_the_game_alone() {
    let mut session = Session::humans("d4 swap d5");
    session.press("Record");
    session.press("Copy");
    assert_eq!(session.requests, [Request::Errand(Errand::Copy)]);
    let text = session.look(|view| view.record());
    assert!(text.contains("Size: 7") && text.contains("1. d4 swap d5"), "{text}");

    session.act(Action::Import(b"e5 e6 a1".to_vec()));
    assert!(
        matches!(session.get::<Dialog>(), Dialog::Unreadable(fault) if fault.contains("a1") && fault.contains('3'))
    );
    session.act(Action::Import(b"e5 e6".to_vec()));
    assert_eq!(session.moves(), "d4 swap d5");
    session.press("Replace it");
    assert_eq!(session.moves(), "e5 e6");
    assert!(session.notice().contains('9'), "the assumed size is announced");
}

#[test]
fn f11_a_record_can_be_reviewed_without_giving_up_an_unfinished_game() {
    let mut session = Session::humans("d4 d5");
    session.act(Action::Import(b"#9:e5,e6,e7".to_vec()));
    session.press("Keep mine, and review");
    assert_eq!((session.scene().last, session.moves().as_str()), (Some(square("e7")), "d4 d5"));
}

#[test]
fn f11_pasting_your_own_record_keeps_your_opponent_and_each_note_is_said() {
    let mut session = Session::seated("human", "1", "d4 d5");
    let own = session.look(|view| view.record());
    session.act(Action::Import(own.into_bytes()));
    assert_eq!(session.get::<Table>().players, players("human", "1"));
    for _ in 0..2 {
        session.act(Action::Import(b"e5 e6".to_vec()));
        assert!(session.notice().contains('9'));
        session.act(Action::DismissNotice);
    }
}

#[test]
fn f11_a_game_that_a_link_finishes_is_kept() {
    let mut session = Session::humans("f6 e6");
    session.act(Action::Import(format!("#7:{}", SHORT_GAME.replace(' ', ",")).into_bytes()));
    assert_eq!(session.get::<Progress>().games.len(), 1);
}

#[test]
fn f11_a_link_that_carries_the_game_on_opens_without_asking() {
    let mut session = Session::seated("human", "1", "d4 d5");
    session.act(Action::Import(b"#7:d4,d5,d6".to_vec()));
    assert_eq!((session.moves().as_str(), session.get::<Table>().players), ("d4 d5 d6", Players::HUMANS));
}

#[test]
fn f12_new_game_asks_first_and_takes_up_a_new_size() {
    let mut session = Session::humans("d4 d5");
    session.act(Action::SetSize(Size::Eleven));
    session.press("New");
    session.press("Keep playing");
    assert_eq!((session.move_count(), session.scene().position.size()), (2, Size::Seven));
    session.press("New");
    session.press("Abandon and start");
    assert_eq!((session.move_count(), session.scene().position.size()), (0, Size::Eleven));
}

#[test]
fn f12_flags_ask_only_before_replacing_an_unfinished_game() {
    let flags = || Launch { size: Some(Size::Thirteen), ..default() };
    assert_eq!(Session::humans(SHORT_GAME).restart(flags()).scene().position.size(), Size::Thirteen);
    let mut session = Session::humans("d4 d5").restart(flags());
    session.press("Keep my game");
    assert_eq!(session.moves(), "d4 d5");
}

#[test]
fn f13_two_computers_play_with_pause_and_step() {
    let mut session = Session::humans("d4 d5");
    session.act(Action::SetPace(Pace::Fast));
    session.act(Action::SetPlayers(players("1", "1")));
    session.press("Pause");
    assert_eq!(session.look(|view| view.question()), None);
    session.tap("c4");
    session.press("Step");
    session.until_the_computer_rests();
    assert_eq!(session.move_count(), 3);
    session.press("Resume");
    session.until_the_computer_rests();
    assert!(session.scene().is_over);
}

#[test]
fn f14_settings_and_the_game_with_its_undo_history_are_kept() {
    let mut session = Session::humans("d4 swap d5 d6");
    session.press("Undo");
    session.act(Action::Toggle(Toggle::ColourBlind));
    let mut session = session.restart(default());
    assert!(session.scene().colour_blind);
    assert_eq!(session.moves(), "d4 swap d5");
    session.press("Redo");
    assert_eq!((session.moves().as_str(), session.notice()), ("d4 swap d5 d6", ""));
}

#[test]
fn resigning_ends_the_game_and_a_rematch_changes_seats() {
    let mut session = Session::seated("human", "2", "d4 d5");
    session.press("Resign");
    session.press("Resign");
    session.says("Sprout wins as Blue: Red resigned.");
    session.press("Rematch");
    assert_eq!((session.move_count(), session.get::<Table>().players), (0, players("2", "human")));
}

#[test]
fn a_game_can_be_played_from_the_keyboard() {
    use Key::*;
    let mut session = Session::humans("");
    session.keys(&[Up, Up, Enter, Letter('s'), Letter('k'), Left, Enter, Escape]);
    assert_eq!((session.moves().as_str(), session.scene().pending), ("d5 swap", None));
    session.keys(&[Enter, Enter, Letter('?')]);
    assert_eq!((session.moves().as_str(), session.get::<Dialog>()), ("d5 swap c5", &Dialog::Keys));
    session.keys(&[Letter('u'), Escape, Letter('u')]);
    assert_eq!(session.moves(), "d5 swap");
}
