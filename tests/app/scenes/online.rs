use qbf::{
    app::{
        platform::CanNotify,
        remote::{OnlinePreferences, Site},
    },
    online::{Name, OnlineGame, Opening, Pace, Terms},
    rules::{Size, clock::TimeControl},
    teaching::starts,
};

use crate::{harness::*, net::*, online_slow::slow_game};

const LONG_NAME: &str = "Wolfeschlegelsteinhausen Berge";
const RELAYS: &str = "ws://127.0.0.1:9 ws://localhost:9/a-path-that-makes-it-nearly-as-long-as-allowed";

pub fn tour(app: &mut TestApp, look: &mut dyn FnMut(&mut TestApp, &str)) {
    app.app.insert_resource(CanNotify(true));
    press_all(app, &["Invite a friend", "Relays"]);
    look(app, "relays that the address sets");
    app.app.insert_resource(OnlinePreferences {
        name: Name::new(LONG_NAME),
        relays: RELAYS.parse().ok(),
        notifies: true,
    });
    app.app.insert_resource(Site { address: Some("https://example.org/qbf/".into()), relays: None });
    look(app, "the player's own relays");
    press_all(app, &["Close", "Opening: Dealt", "Clock, in minutes + seconds a move: 20+20"]);
    look(app, "the terms of an online game");
    app.press("Invite");
    look(app, "an invitation to send");
    app.press("Done");
    look(app, "a game that nobody has joined");
    press_all(app, &["More", "Continue on another device"]);
    look(app, "a private link");
    app.press("Done");

    let opening = Opening::of(&starts::deal(Size::default(), 1)).unwrap();
    let terms = Terms { pace: Pace::Clock(TimeControl::PRESETS[3]), opening, ..Terms::default() };
    let friends = OnlineGame::host(terms, RELAYS.parse().unwrap(), Name::default(), [1; 32]);
    app.paste(&friends.private_invitation().unwrap().to_string());
    look(app, "a private link to take up");
    app.press("Cancel");
    app.paste(&friends.invitation().to_string());
    look(app, "an invitation to accept");
    press_all(app, &["Watch", "Home"]);
    look(app, "online games on home");
    app.press("Remove “Your invitation”");
    look(app, "the question before an online game is removed");
    press_all(app, &["Cancel", "Your invitation", "Call off", "Call off"]);
    look(app, "a game that was called off");

    let mut net = Net::playing("20+20", "d4 d5");
    look(&mut net.apps[BOB], "waiting for a friend who is here");
    for (who, scene) in [(ANN, "the strip for the player's clock"), (BOB, "the strip for the friend's clock")] {
        net.press(who, &["Home"]);
        look(&mut net.apps[who], scene);
    }

    let mut net = slow_game();
    net.tap(BOB, "d6");
    look(&mut net.apps[BOB], "a queued move in a slow game");
    net.press(BOB, &["Home"]);
    net.wait(73 * 3600);
    look(&mut net.apps[ANN], "a slow game whose days are up");
    look(&mut net.apps[BOB], "the card of a game that can be claimed");
    net.press(ANN, &["Resign", "Resign", "Offer a rematch"]);
    net.press(BOB, &["Your friend", "Accept the rematch"]);
    look(&mut net.apps[ANN], "the running score");
}
