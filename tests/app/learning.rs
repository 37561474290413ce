//! The tutorial, the explanations, review and puzzles.

use bevy::utils::default;
use qbf::{
    app::{Launch, model::*},
    engine::{Level, puzzle::Puzzle},
    rules::{Size, Square},
};

use crate::harness::*;

fn lesson(session: &Session) -> Lesson {
    let Activity::Lesson(lesson) = session.get::<Activity>() else { panic!("no lesson") };
    (**lesson).clone()
}

fn exercise(session: &Session) -> &Exercise {
    let Activity::Exercise(exercise) = session.get::<Activity>() else { panic!("no exercise") };
    exercise
}

#[test]
fn the_tutorial_is_offered_until_answered_but_not_to_someone_who_came_for_a_game() {
    let mut session = Session::new();
    assert!(session.look(|view| view.offers_tutorial()));
    session.act(Action::DeclineTutorial);
    assert!(!session.restart(default()).look(|view| view.offers_tutorial()));
    for launch in [Launch { link: Some("#9:e5".into()), ..default() }, Launch { size: Some(Size::Nine), ..default() }] {
        assert!(!Session::launch(launch, default()).look(|view| view.offers_tutorial()));
    }
}

#[test]
fn every_lesson_can_be_played_through_and_explains_every_wrong_try() {
    let mut session = Session::humans("d4 d5");
    session.act(Action::Lesson(0));
    for plan in LESSONS.iter() {
        for task in &plan.tasks {
            let start = lesson(&session);
            let tries: Vec<_> = match task.aim {
                Aim::Switch | Aim::Stay => vec![Action::Switch, Action::Stay],
                Aim::Point(_) => Size::Seven.squares().map(Action::Tap).collect(),
                _ => start.game.position().legal_squares().iter().map(Action::Tap).collect(),
            };
            let (right, wrong): (Vec<_>, Vec<_>) = tries.into_iter().partition(|attempt| {
                session.act(attempt.clone());
                let is_right = lesson(&session).is_passed();
                session.says(if is_right { &task.praise } else { &task.nudge });
                session.act(Action::TryAgain);
                is_right
            });
            assert!(!right.is_empty(), "{}", task.ask);
            assert_eq!(wrong.is_empty(), task.aim == Aim::AnyMove, "{}", task.ask);
            session.act(right[0].clone());
            session.keys(&[Key::Enter]);
        }
        assert!(session.get::<Progress>().has_done(&plan.id));
    }
    assert_eq!(session.moves(), "d4 d5");
    session.press("Replace it");
    assert_eq!(*session.get::<Table>(), Setup { size: Size::Seven, players: players("human", "1") }.into());
}

#[test]
fn a_wrong_move_in_a_lesson_is_answered_with_what_it_did() {
    let mut session = Session::new();
    session.act(Action::Lesson(3));
    session.tap("c2");
    session.says("c2, a child of d2, claimed d2 and d3. Blue still owns the root.");
}

#[test]
fn a_checker_explains_its_owner_and_lights_the_deciding_branch() {
    let mut session = Session::humans("c4 d4 c5 c6 e4 b6 d3 d2 e5 a6");
    for (name, sentence, branch) in [
        ("c4", "Blue owns the root: it is red, but Blue owns its child c5.", "{a6, b6, c4, c5, c6}"),
        ("e5", "Red owns e5: it is red and has no children.", "{e5}"),
        ("d4", "Red owns d4: it is blue, but Red owns its child e4.", "{d4, e4, e5}"),
    ] {
        session.act(Action::Hover(Some(square(name))));
        session.says(sentence);
        assert_eq!(format!("{:?}", session.scene().deciding), branch);
    }
}

#[test]
fn the_aids_mark_dead_parts_root_takers_and_closings() {
    let mut session = Session::humans("f6 e6 e5 d6 e7 g6");
    for aid in [Toggle::DimDead, Toggle::MarkRootTakers, Toggle::ShowClosing] {
        session.act(Action::Toggle(aid));
    }
    session.act(Action::Hover(Some(square("g5"))));
    let scene = session.scene();
    assert_eq!(
        format!("{:?} {:?} {:?}", scene.dimmed, scene.root_takers, scene.closing),
        "{c6, d6, e4, e5, e6, e7} {g5, g7} {}"
    );
    let mut session = Session::humans("e5 d5 d6");
    session.act(Action::Toggle(Toggle::ShowClosing));
    session.act(Action::Hover(Some(square("d4"))));
    assert_eq!(format!("{:?}", session.scene().closing), "{e4}");
}

#[test]
fn a_review_finds_where_the_game_was_lost_and_sets_it_as_an_exercise() {
    // Red could win at once with b1, and instead lets Blue settle the root.
    let mut session = Session::humans("d4 d5");
    session.act(Action::Review(Box::new(game(Size::Seven, "a2 b2 c2 b3 d2 e2 b4 a1"))));
    session.until_the_computer_rests();
    session.says("The game was lost at Red’s b4");

    session.keys(&[Key::Left, Key::Left]);
    assert!(session.scene().tags[0].is_proven && session.scene().tags[0].text == "win");
    session.tap("b1");
    session.says("Red wins");
    session.press("As played");
    session.keys(&[Key::Right]);
    session.says("Red’s b4 is a blunder");
    session.keys(&[Key::Home]);
    session.says("The empty board");

    session.press("Retry my mistakes");
    while exercise(&session).game.moves().len() < 6 {
        session.press("Skip");
    }
    session.tap("b4");
    session.until_the_computer_rests();
    session.press("Try again");
    session.tap("b1");
    session.says("Well found");
    session.press("Next");
    session.act(Action::Go(Step::To(4)));
    session.press("Play on");
    session.press("3.");
    assert_eq!(session.moves(), "d4 d5");
    session.press("Replace it");
    assert_eq!((session.moves().as_str(), session.get::<Table>().players), ("a2 b2 c2 b3", players("human", "3")));
}

#[test]
fn finished_games_are_kept_and_scored_once() {
    let mut session = Session::seated("human", "1", "");
    let mut table = session.get::<Table>().clone();
    table.game = game(Size::Seven, "f6 e6 e5 d6 e7 g6");
    session.act(Action::Replace(Box::new(table)));
    for _ in 0..2 {
        session.tap("g7");
        session.press("Undo");
    }
    let progress = session.restart(default()).get::<Progress>().clone();
    assert_eq!(
        (progress.games.len(), progress.score(Level::GENTLEST).won, progress.suggested_level().number()),
        (1, 1, 2)
    );
}

#[test]
fn only_the_last_hundred_games_are_kept() {
    let mut progress = Progress::default();
    for (day, root) in (0..).zip(Size::Eleven.squares()) {
        progress.add_game(&Table::new(game(Size::Eleven, &format!("{root} resign")), Players::HUMANS), day);
    }
    assert_eq!((progress.games.len(), progress.games[0].day, progress.games[99].day), (100, 120, 21));
}

#[test]
fn a_puzzle_refutes_a_wrong_move_defends_against_the_right_one_and_is_remembered() {
    let mut session = Session::humans("d4 d5");
    session.press("Puzzles");
    session.until("the puzzles", |session| session.offers("Daily puzzle"));
    session.press("Gentle");
    let Source::Puzzle { puzzle, .. } = exercise(&session).source.clone() else { panic!("no puzzle") };
    let Puzzle { game, solution, .. } = &*puzzle;
    let is_slow_loss =
        |&square: &Square| square != *solution && game.position().after(square).unwrap().winner().is_none();
    session.act(Action::Tap(game.position().legal_squares().iter().find(is_slow_loss).unwrap()));
    session.until_the_computer_rests();
    session.says("wins by force");
    session.act(Action::Reveal);
    session.until_the_computer_rests();
    assert_eq!(session.scene().position.winner(), Some(!game.position().turn()));
    session.press("Try again");

    // Any move that keeps the win will do, so try each in turn.
    while exercise(&session).stage != Stage::Solved {
        let moves = exercise(&session).game.position().legal_squares();
        let holds = |&square: &Square| {
            session.act(Action::Tap(square));
            session.until_the_computer_rests();
            let holds = exercise(&session).stage != Stage::Refuted;
            if !holds {
                session.press("Try again");
            }
            holds
        };
        moves.iter().find(holds).expect("a winning move");
    }
    session.press("Next puzzle");
    assert_ne!(exercise(&session).game, *game);
    session.press("Exit");
    let session = session.restart(default());
    assert!(session.get::<Progress>().has_solved(&puzzle));
    assert_eq!(session.moves(), "d4 d5");
}

#[test]
fn the_daily_puzzle_changes_every_day_and_comes_round_to_all() {
    let book = PuzzleBook(qbf::engine::puzzle::parse(include_str!("../../assets/engine/puzzles.tsv")).unwrap());
    let days = (20_000..).take(book.0.len()).map(|day| qbf::record::link_fragment(&book.of_day(day).unwrap().game));
    assert_eq!(days.collect::<std::collections::HashSet<_>>().len(), book.0.len());
}
