//! The panel once an online game is over.

use super::{dialogs::Greetings, table::Table, words};
use crate::{
    app::{
        common::{Menu, RecordDialog, game::ending, more},
        navigation::{Go, OpenAnalysis, Screen},
        old_ui::{BUTTON, Button, Column, Panel},
        session::LiveGame,
    },
    online::{Act, OnlineGame, Rematch},
    rules::Outcome,
};

pub fn draw(
    panel: &mut Panel,
    column: &mut Column,
    table: &mut Table,
    online: &OnlineGame,
    live: &LiveGame,
    outcome: Outcome,
) {
    let has_seat = online.seat().is_some();
    let [home, review, greet, share, menu] = panel.row(
        column.bottom(BUTTON),
        [
            Button::new("Home", 'q'),
            Button::new("Review", 'v').shown_if(has_seat),
            Button::new("Greet", 'y').shown_if(has_seat),
            Button::new("Share", 'r').shown_if(!has_seat || column.0.width() > 400.0),
            more(),
        ],
    );
    let main = match online.rematch() {
        _ if !has_seat => Button::new("Review", 'v'),
        None => Button::new("Offer a rematch", 'a'),
        Some(Rematch::Offered) => Button::new("Rematch offered", 'a').enabled_if(false),
        Some(Rematch::FriendOffers) => Button::new("Accept the rematch", 'a'),
    };
    let words = ending::words(live, outcome, &words::after_play(&table.remote.client, online));
    let is_taken = ending::card(panel, column.top(200.0), &words, main, |_, _| {});
    match () {
        () if is_taken && has_seat => table.act(Act::Rematch),
        () if is_taken || review => table.commands.trigger(OpenAnalysis::of(live.game(), live.lineup())),
        () if home => table.commands.trigger(Go(Screen::Home)),
        () if greet => _ = table.commands.spawn(Greetings),
        () if share => _ = table.commands.spawn(RecordDialog),
        () if menu => _ = table.commands.spawn(Menu),
        () => {}
    }
}
