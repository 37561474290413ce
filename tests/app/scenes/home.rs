use qbf::app::{
    navigation::{Go, Screen},
    platform::{Device, Forgets, PlatformEvent, Store},
};

use crate::harness::*;

pub fn tour(app: &mut TestApp, look: &mut dyn FnMut(&mut TestApp, &str)) {
    look(app, "home");
    for (key, dialog) in [("m", "More"), ("e", "Settings"), ("i", "Rules"), ("?", "Keys"), ("b", "About")] {
        app.keys(key);
        look(app, dialog);
        app.keys("x");
    }
    app.press("Language");
    look(app, "Language");
    app.keys("x");
    new_game(app, look);
    files(app, look);
    unfinished_games(app, look);
    journey(app, look);
    warnings(app, look);
}

fn go_home(app: &mut TestApp) {
    app.app.world_mut().trigger(Go(Screen::Home));
    app.settle();
}

fn new_game(app: &mut TestApp, look: &mut dyn FnMut(&mut TestApp, &str)) {
    app.press("Other games");
    for kind in ["Play: Computer", "Play: Even Match", "Play: Two people", "Play: Just watch"] {
        app.press(kind);
        look(app, kind);
    }
    app.press("Opening: Dealt");
    look(app, "a dealt opening");
    app.press("Cancel");
    app.press("Opponent: Master");
    look(app, "Master's card");
    app.press("Finish off Master");
    look(app, "the choice of a won position");
    app.press("Cancel");
}

fn journey(app: &mut TestApp, look: &mut dyn FnMut(&mut TestApp, &str)) {
    (0..3).for_each(|_| app.start("1", "human", SHORT_GAME));
    look(app, "a loss that leads to a lesson");
    go_home(app);
    look(app, "home with a lesson");
    app.press("You");
    look(app, "a rating");
    go_home(app);
}

fn files(app: &mut TestApp, look: &mut dyn FnMut(&mut TestApp, &str)) {
    app.keys("r");
    look(app, "Record with no game");
    app.paste("#9:e5,a1");
    look(app, "an unreadable record");
    let game = r#"{"header":{"game":{"name":"QBF"},"players":[{"name":"Ann"},{"name":"Bo"}]},"moves":[["e5","e6"]]}"#;
    app.paste(&format!("[{game},{game}]"));
    look(app, "an archive");
    app.start("human", "1", SHORT_GAME);
    app.keys("r");
    look(app, "Record of a finished game");
}

fn unfinished_games(app: &mut TestApp, look: &mut dyn FnMut(&mut TestApp, &str)) {
    app.start("human", "1", "d4 d5");
    app.start("human", "human", "d4 d5");
    app.start("human", "human", "d4 d5");
    go_home(app);
    app.press("Opponent: Seedling");
    look(app, "home with a score and games");
    app.press("Discard the game against Seedling");
    look(app, "discarding a game");
    app.press("Cancel");
}

fn warnings(app: &mut TestApp, look: &mut dyn FnMut(&mut TestApp, &str)) {
    app.app.insert_resource(Device { forgets: Some(Forgets::AfterAWeek), ..TOUCH });
    app.settle();
    look(app, "a browser that forgets");
    app.press("This browser");
    look(app, "Backup");
    app.press("Close");
    app.app.world_mut().resource_mut::<Store>().write("settings", "{").unwrap();
    app.event(PlatformEvent::StoreChanged);
    look(app, "not saving");
    app.press("Not saving");
    look(app, "why nothing is saved");
}
