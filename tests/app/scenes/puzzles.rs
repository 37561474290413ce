use qbf::{
    app::{platform::PlatformEvent, ui::Key},
    teaching::puzzle::{PuzzleSet, Task},
};

use crate::{
    harness::*,
    lessons::place,
    puzzle_habits::{answer_in_run, tell_of_a_mistake, turn_to},
    puzzles::*,
};

pub fn tour(app: &mut TestApp, look: &mut dyn FnMut(&mut TestApp, &str)) {
    turn_to(app, 20_725);
    wait_for_download(app);
    look(app, "the puzzles on their way");
    app.event(PlatformEvent::Puzzles(None));
    look(app, "puzzles that did not come");
    // Few enough to tell which comes next.
    let long = SET.graded.iter().filter(|puzzle| is_long(puzzle)).take(5);
    let defence = SET.graded.iter().find(|puzzle| matches!(puzzle.task, Task::Hold(_)) && puzzle.grade() == 2);
    let root = SET.graded.iter().find(|puzzle| puzzle.game.can_swap() && puzzle.grade() == 1);
    let slip = SET.graded.iter().find(|puzzle| puzzle.task.slip(&puzzle.game).is_some() && puzzle.grade() == 5);
    // Their grade keeps them out of the way of the others.
    let drawn = [is_mirror, is_staircase].map(|fits| SET.graded.iter().find(|one| fits(one) && one.grade() == 3));
    let graded = long.chain(defence).chain(root).chain(slip).chain(drawn.into_iter().flatten()).cloned().collect();
    let set = PuzzleSet { graded, daily: SET.daily.clone() };
    app.event(PlatformEvent::Puzzles(Some(set.to_tsv().into())));
    look(app, "the Puzzles tab");

    tasks(app, look);
    sides(app, look);
    figures(app, look);
    app.keys("zd");
    solve(app);
    look(app, "a solved daily puzzle");
    app.press("Calendar");
    look(app, "the calendar");
    app.key(Key::Escape);
    tell_of_a_mistake(app);
    app.keys("l");
    look(app, "the You tab with ideas and mistakes");
    app.press("Your mistakes");
    look(app, "a mistake to try again");
    run(app, look);
}

fn tasks(app: &mut TestApp, look: &mut dyn FnMut(&mut TestApp, &str)) {
    app.keys("4");
    look(app, "a puzzle");
    app.keys("f");
    look(app, "a puzzle with the tree view");
    app.keys("fh");
    look(app, "the question before a hint");
    app.key(Key::Enter);
    look(app, "a puzzle's hint");
    fail(app);
    look(app, "a failed puzzle");
    app.press("Answer");
    look(app, "the question before a puzzle's answer");
    app.key(Key::Enter);
    look(app, "a puzzle's answer");
    app.keys("z");
    look(app, "the cost of a puzzle that was left");
    app.keys("2");
    look(app, "a defence to find");
}

fn sides(app: &mut TestApp, look: &mut dyn FnMut(&mut TestApp, &str)) {
    app.keys("z1");
    look(app, "switch or stay");
    ask_for(app, "Hint");
    look(app, "the hint for a root");
    ask_for(app, "Answer");
    look(app, "the answer for a root");
    app.keys("z5");
    look(app, "who wins");
    app.press("Red wins");
    until_a_slip_is_proven(app);
    look(app, "the side that wins");
    app.press("Show why");
    look(app, "the move that kept the win");
    app.press("Play it out");
    app.until_it_says("played both sides");
    look(app, "a win played out");
}

fn figures(app: &mut TestApp, look: &mut dyn FnMut(&mut TestApp, &str)) {
    app.keys("z");
    look(app, "ratings by idea");
    app.press("The mirror");
    ask_for(app, "Hint");
    look(app, "the hint for a mirror");
    ask_for(app, "Answer");
    look(app, "the twins of a mirror");
    app.keys("z3");
    solve(app);
    look(app, "a solved staircase");
    app.press("Show why");
    look(app, "the steps of a staircase");
}

fn run(app: &mut TestApp, look: &mut dyn FnMut(&mut TestApp, &str)) {
    app.keys("z");
    app.press("Three-minute run");
    look(app, "the start of a run");
    answer_in_run(app, true);
    app.keys("q");
    look(app, "the question before leaving a run");
    app.key(Key::Escape);
    answer_in_run(app, false);
    answer_in_run(app, false);
    place(app, losing_move(on_board(app)));
    look(app, "the end of a run");
}
