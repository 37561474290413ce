use crate::{harness::*, lobby::CAT, net::*};

pub fn tour(app: &mut TestApp, look: &mut dyn FnMut(&mut TestApp, &str)) {
    app.press("Find an opponent");
    look(app, "the choices for a game with a stranger");

    let mut net = Net::of(3);
    net.find(ANN, &[]);
    net.until_shown(ANN, "Your challenge is waiting");
    look(&mut net.apps[ANN], "a live challenge that waits");
    net.press(ANN, &["Look for a slow game too"]);
    net.until_shown(ANN, "Come back within");
    net.press(ANN, &["Close"]);
    look(&mut net.apps[ANN], "challenges on home");

    net.press(BOB, &["Find an opponent", "Browse"]);
    net.press_card(BOB, "5 min + 5 s · Play");
    net.until_shown(ANN, "Go to the game");
    look(&mut net.apps[ANN], "an opponent has come");
    net.press(CAT, &["Find an opponent", "Browse"]);
    net.until_shown(CAT, "· Watch");
    look(&mut net.apps[CAT], "the lists of challenges and games");
}
