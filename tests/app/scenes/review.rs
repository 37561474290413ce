use qbf::app::{session::Players, ui::Key};

use crate::{
    analysis::{LOST_FROM_THE_ROOT, STAIRCASE, THREE_BLUNDERS, open_review},
    harness::*,
};

pub fn tour(app: &mut TestApp, look: &mut dyn FnMut(&mut TestApp, &str)) {
    open_review(app, players("1", "human").into(), &format!("{STAIRCASE} f5 f4 resign"));
    app.until_it_says("This is where the game turned");
    look(app, "a review's turning point");
    app.press("Try f6");
    app.press("Note");
    app.enter_text("One more step on the staircase, and Blue has no answer to it.");
    look(app, "a variation with a note");
    app.press("More");
    look(app, "a review's More");
    app.press("Delete this line");
    look(app, "deleting a line");
    app.press("Cancel");
    app.press("Close");
    app.press("Note");
    app.enter_text("");
    look(app, "deleting a note");
    app.press("Cancel");
    app.press("Play on");
    look(app, "playing on");
    app.press("Cancel");
    app.resize(320.0, 568.0);
    app.press("Moves");
    look(app, "the moves");
    app.press("Close");
    app.press("Back to game");
    app.key(Key::End);
    look(app, "a review's end");

    open_review(app, players("human", "8").into(), LOST_FROM_THE_ROOT);
    app.until("the whole review", |app| app.offers("Best defence"));
    look(app, "a game lost from the root");
    app.press("Best defence");
    look(app, "a defence that made it easy");
    app.key(Key::Left);
    look(app, "an only winning move");
    app.press("Summary");
    look(app, "a review's summary");
    app.press("Close");

    open_review(app, Players::HUMANS.into(), THREE_BLUNDERS);
    app.press("Retry");
    app.until_it_says("Find a better move");
    look(app, "retrying the switch");
    app.tap("a2");
    look(app, "confirming a retry");
    app.press("Confirm");
    app.until_it_says("That’s the move from the game");
    look(app, "a failed retry");
    app.press("Show the answer");
    look(app, "a retry's answer");
    app.press("Exit");
    look(app, "a missed switch");

    app.press("Exit");
    app.press("Analysis");
    look(app, "the analyses");
    app.press("Delete");
    look(app, "deleting an analysis");
    app.press("Cancel");
    app.press("Start from an empty board: 13×13");
    look(app, "an empty analysis");
}
