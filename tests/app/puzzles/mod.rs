//! Puzzles on screen, and the ways in which the tests open and answer them.

mod figures;
mod help;
mod leaving;
mod picking;
mod rating;
mod sides;
mod small_phone;
mod solving;

use std::sync::{Arc, LazyLock};

use qbf::{
    app::{
        board::{BoardView, Sign},
        platform::{PlatformEvent, PuzzleSource},
        ui::Key,
    },
    rules::{Colour, Square},
    teaching::{
        Idea,
        puzzle::{self, Figure, Puzzle, PuzzleSet, Task},
        tactics::defences,
    },
};

use crate::{harness::*, lessons::place};

pub static SET: LazyLock<Arc<PuzzleSet>> = LazyLock::new(puzzle::shipped);

/// The puzzle whose first position is on the board.
#[track_caller]
pub fn on_board(app: &TestApp) -> &'static Puzzle {
    SET.all().find(|puzzle| puzzle.game == app.get::<BoardView>().game).expect("a puzzle is open")
}

/// Opens the tab as the page does, and leaves the puzzles on their way.
pub fn wait_for_download(app: &mut TestApp) {
    app.app.insert_resource(PuzzleSource::Fetched(|_| {}));
    app.keys("z");
}

/// Opens the first shipped puzzle of a kind, by having the page fetch a set of only that.
pub fn open_one(app: &mut TestApp, fits: impl Fn(&Puzzle) -> bool) -> &'static Puzzle {
    let puzzle = SET.graded.iter().find(|puzzle| fits(puzzle)).unwrap();
    open_only(app, puzzle);
    puzzle
}

fn open_only(app: &mut TestApp, puzzle: &Puzzle) {
    wait_for_download(app);
    let set = PuzzleSet { graded: vec![puzzle.clone()], daily: Vec::new() };
    app.event(PlatformEvent::Puzzles(Some(set.to_tsv().into())));
    app.keys("c");
}

/// Presses Hint or Answer, and accepts its cost.
pub fn ask_for(app: &mut TestApp, help: &str) {
    app.press(help);
    app.key(Key::Enter);
}

/// It has a wrong move that the opponent cannot answer with a win at once, and its answer does not end the game.
pub fn is_long(puzzle: &Puzzle) -> bool {
    let is_tactic = puzzle.winning_square().is_some() && puzzle.idea.is_some();
    is_tactic && puzzle.grade() == 4 && defences(puzzle.game.position()).len() > 1
}

/// It has few enough squares left to be solved quickly.
pub fn is_mirror(puzzle: &Puzzle) -> bool {
    puzzle.idea == Some(Idea::Mirror) && puzzle.game.moves().len() > 18
}

/// Its answer starts a climb to the win.
pub fn is_staircase(puzzle: &Puzzle) -> bool {
    let figure = || Figure::of_move(puzzle.game.position(), puzzle.winning_square()?);
    puzzle.idea == Some(Idea::Staircase) && figure().is_some_and(|figure| figure.caption.id() == "puzzle-stairs-won")
}

pub fn is_reds_slip(puzzle: &Puzzle) -> bool {
    puzzle.task == Task::Choose(Colour::Blue) && puzzle.task.slip(&puzzle.game).is_some()
}

pub fn is_short(puzzle: &Puzzle) -> bool {
    puzzle.winning_square().is_some_and(|answer| puzzle.game.position().after(answer).unwrap().winner().is_some())
}

/// Where it can be, one that the opponent cannot answer with a win at once.
pub fn losing_move(puzzle: &Puzzle) -> Square {
    let position = puzzle.game.position();
    let mut squares = defences(position).iter().chain(position.legal_squares().iter());
    squares.find(|&square| Some(square) != puzzle.square()).unwrap()
}

fn until_it_answers(app: &mut TestApp) {
    let verdicts = ["Solved", "Keep going", "The answer is", "move loses"];
    app.until("the defence", |app| verdicts.iter().any(|word| app.status().contains(word)));
}

pub fn until_a_slip_is_proven(app: &mut TestApp) {
    app.until("the move that was missed", |app| app.offers("Show why"));
}

/// Plays this first move, and from there tries each square until one keeps the win.
pub fn solve_from(app: &mut TestApp, first: Square) {
    place(app, first);
    let mut tried = 0;
    loop {
        until_it_answers(app);
        if app.status().contains("Solved") {
            return;
        }
        tried = if app.status().contains("move loses") { tried + 1 } else { 0 };
        if tried > 0 {
            app.press("Try again");
        }
        let next = app.get::<BoardView>().game.position().legal_squares().iter().nth(tried);
        place(app, next.expect("some move still wins"));
    }
}

pub fn solve(app: &mut TestApp) {
    solve_from(app, on_board(app).square().unwrap());
}

pub fn fail(app: &mut TestApp) {
    place(app, losing_move(on_board(app)));
    app.until_it_says("move loses");
}

/// Opens a gentle puzzle that is won in one move, so that solving it takes no guessing.
pub fn open_short(app: &mut TestApp) -> &'static Puzzle {
    app.keys("z");
    app.press("Dead ends");
    loop {
        let puzzle = on_board(app);
        if is_short(puzzle) {
            return puzzle;
        }
        app.press("Skip");
    }
}

pub fn rating(app: &mut TestApp) -> u16 {
    app.keys("z");
    app.labels().iter().find_map(|label| label.parse().ok()).expect("the tab shows the rating")
}

/// The squares that have such a sign.
fn signed(app: &TestApp, fits: impl Fn(Sign) -> bool) -> Vec<Square> {
    app.scene().signs.iter().filter(|&&(_, sign)| fits(sign)).map(|&(square, _)| square).collect()
}

fn dashed(app: &TestApp) -> Vec<Square> {
    signed(app, |sign| matches!(sign, Sign::Diagonal { .. }))
}
