use crate::harness::*;

pub fn tour(app: &mut TestApp, look: &mut dyn FnMut(&mut TestApp, &str)) {
    app.keys("l");
    look(app, "the empty grove");

    app.start("human", "human", "");
    app.keys("f");
    look(app, "the tree view before the root");
    app.make_moves("c4 d4 c5 c6 e4 b6 d3 d2 e5 a6");
    look(app, "the tree view");
    app.keys("o");
    look(app, "the tree view with owners hidden");
    app.keys("of");

    app.start("human", "1", SHORT_GAME);
    app.keys("f");
    look(app, "the tree view at the end of a game");
    app.keys("f");
    app.start("human", "7", "d4 d5 resign");
    app.start("human", "human", SHORT_GAME);
    app.keys("l");
    look(app, "the grove");
    app.resize(390.0, 844.0);
    app.press("Your record");
    look(app, "the record against each opponent");
}
