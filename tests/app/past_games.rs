//! Past games and the ladder.

use qbf::{
    app::{
        navigation::Screen,
        session::{Counting, GAMES_KEPT, Games, Score},
    },
    engine::Level,
};

use crate::harness::*;

fn score(app: &TestApp) -> Score {
    app.get::<Games>().score(Level::GENTLEST)
}

#[test]
fn a_win_counts_only_with_no_hint_no_undo_no_review_and_no_change_of_player() {
    let helps: [&[&str]; 4] =
        [&["Hint"], &["Undo", "Redo"], &["Review", "Exit"], &["Players", "Blue: Oak", "Blue: Seedling", "Close"]];
    let mut app = TestApp::new();
    for help in helps {
        app.start("human", "1", "f6 e6 e5 d6 e7 g6");
        help.iter().for_each(|label| app.press(label));
        app.tap("g7");
        assert_eq!(app.get::<Games>().past().next().unwrap().counting, Counting::Helped, "{help:?}");
    }
    assert_eq!((score(&app), app.get::<Games>().past().count()), (Score::default(), 4));
    app.press("Home");
    app.shows("Play Seedling");
}

#[test]
fn the_scores_are_the_listed_games_that_count() {
    let mut app = TestApp::seated("human", "1", SHORT_GAME);
    app.start("human", "1", SHORT_GAME);
    app.start("1", "human", SHORT_GAME);
    app.press("Undo");
    app.make_moves("g6 g7");
    app.start("human", "human", SHORT_GAME);
    app.press("Past games");
    app.shows("Against Seedling: 2 won, 1 lost");
    let listed =
        |text| app.labels().iter().filter(|label| label.starts_with(text) && label.ends_with("Counts")).count();
    assert_eq!((listed("You beat Seedling"), listed("Seedling beat you")), (2, 1));
    app.shows("today. Helped");
    app.press("Player 1 beat Player 2");
    assert_eq!(app.screen(), Screen::Analysis);
}

#[test]
fn a_game_that_drops_off_the_list_stays_in_the_score() {
    let mut app = TestApp::new();
    (0..GAMES_KEPT + 2).for_each(|_| app.start("human", "1", SHORT_GAME));
    assert_eq!((app.get::<Games>().past().count(), score(&app).won), (GAMES_KEPT, 102));
    app.press("Past games");
    app.shows("also hold 2 from earlier");
}
