use qbf::{
    app::ui::Key,
    teaching::course::{chapter, course, tutorial},
};

use crate::{
    harness::*,
    lessons::{answer, open, place},
};

pub fn tour(app: &mut TestApp, look: &mut dyn FnMut(&mut TestApp, &str)) {
    app.keys("t");
    look(app, "the Learn tab");
    app.keys("1");
    look(app, "an exercise");
    app.tap("d4");
    look(app, "an exercise's move that awaits Confirm");
    app.keys("xnn");
    app.tap("a1");
    look(app, "a wrong square pointed at");
    app.keys("h");
    look(app, "the question before an exercise's answer");
    app.key(Key::Enter);
    look(app, "an exercise's answer");
    app.keys("t7n");
    look(app, "the switch as an exercise");
    answer(app, &tutorial()[6].exercises[1]);
    look(app, "the tutorial's end");
    open(app, &course()[3]);
    place(app, "a3");
    look(app, "a wrong move in an exercise");
    app.keys("a");
    look(app, "a nudge");
    let staircase = chapter("long-staircase").unwrap();
    open(app, staircase);
    look(app, "an exercise on 13×13");
    answer(app, &staircase.exercises[0]);
    look(app, "an exercise's sequel");
}
