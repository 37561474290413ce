use qbf::app::{platform::SharedMemory, session::Games};

use crate::{backups::back_up, harness::*, large_profile};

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
    app.press("Filter");
    app.press("Board: 13×13");
    look(app, "the grove's filter");
    app.press("Show them");
    look(app, "the grove with no game that matches");
    app.press("Show all games");
    app.press("Select");
    app.press("Select all");
    look(app, "selecting games");
    app.press("Delete");
    look(app, "deleting games");
    app.press("Cancel");
    app.press("Done");
    app.resize(390.0, 844.0);
    app.press("Your record");
    look(app, "the record against each opponent");
    app.press("Close");

    app.paste(&format!("QBF archive\nGame: QBF\nzz\n{}", "Game: QBF\nSize: 7\n\n1. d4 d5\n".repeat(25)));
    app.press("Next page");
    look(app, "an archive");
    app.press("Cancel");
    storage(look);
}

fn storage(look: &mut dyn FnMut(&mut TestApp, &str)) {
    let mut app = TestApp::tab(&SharedMemory::new(10_000));
    look(&mut app, "storage that is nearly full");
    app.press("Storage is nearly full");
    look(&mut app, "what to do about it");
    app.press("Close");
    app.paste(&large_profile::backup(100, 0));
    look(&mut app, "a backup that will not fit");
    app.press("Close");
    app.start("human", "human", "d4 d5");
    let backup = back_up(&mut app);
    app.app.world_mut().resource_mut::<Games>().live.clear();
    app.paste(&backup);
    look(&mut app, "a backup that holds a deleted game");
}
