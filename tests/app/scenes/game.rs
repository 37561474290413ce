use qbf::{
    app::{
        navigation::StartGame,
        session::{Lineup, LiveGame},
        settings::{Settings, Toggle},
        ui::Key,
    },
    rules::{Game, Size, clock::TimeControl},
};

use crate::{harness::*, net::*};

pub fn tour(app: &mut TestApp, look: &mut dyn FnMut(&mut TestApp, &str)) {
    app.start("human", "1", "");
    look(app, "the first root");
    app.start("1", "human", "d4");
    look(app, "the switch");

    app.app.world_mut().resource_mut::<Settings>().flip(Toggle::Coach);
    start_timed(app, players("human", "8").into());
    app.make_moves("d6 d5 c5 e5 d7 c7 c4 b7 b5 f5 e7 a7 e4 f6");
    look(app, "a game with clocks");
    for (label, name) in [("Hint", "the question before help"), ("Players", "players"), ("More", "a game's More")] {
        app.press(label);
        look(app, name);
        app.key(Key::Escape);
    }
    app.key(Key::PageUp);
    look(app, "looking back");
    app.key(Key::End);
    app.keys("f");
    look(app, "a game beside its tree view");
    app.keys("f");
    app.tap("a5");
    look(app, "a pending move");
    app.tap("a5");
    look(app, "the coach");
    app.press("Play on");
    look(app, "a loss");
    app.press("Share");
    look(app, "sharing");

    app.start("human", "1", SHORT_GAME);
    look(app, "a win");
    app.start("1", "2", "d4 d5");
    app.press("Pause");
    look(app, "two computers");
    let names = ["Wolfeschlegelsteinhausen Berge", "Maria del Carmen de la Fuente"];
    start_timed(app, Lineup::online(names.map(|name| Some(name.into())), None));
    look(app, "long names");
    app.start("human", "8", "d4");
    app.until("the switch", |app| app.has_dialog());
    look(app, "the first switch");

    online(look);
}

fn start_timed(app: &mut TestApp, lineup: Lineup) {
    let live = LiveGame::starting_from(Game::new(Size::Seven), lineup).timed(Some(TimeControl::PRESETS[3]));
    app.app.world_mut().trigger(StartGame(live));
    app.app.world_mut().flush();
    app.settle();
}

fn online(look: &mut dyn FnMut(&mut TestApp, &str)) {
    let mut net = Net::playing("None", "f6 e6 e5");
    net.press(ANN, &["Move back"]);
    look(&mut net.apps[BOB], "a friend asks for a move back");
    net.press(BOB, &["Say no", "Greet"]);
    look(&mut net.apps[BOB], "greetings");
    net.press(BOB, &["Good game!", "Resign", "Resign", "Offer a rematch"]);
    look(&mut net.apps[ANN], "the end of an online game");
}
