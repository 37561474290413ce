//! The first dialog: which game, and who will see what. Nothing is sent or fetched until it is answered.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::dialog::{Find, LobbyDialog};
use crate::{
    app::{
        common::{Playing, pace_choice},
        navigation::{FindOpponent, MoreEntry},
        remote::{Lobby, OnlinePreferences, SharedClient, Site},
        ui::{Action, Dialog, Draw, Gui, Icon, Lettering, Open, widgets::*},
    },
    online::lobby::Wish,
    rules::Size,
    words::{Message, say},
};

#[derive(Component, Clone, Copy)]
#[require(Dialog)]
struct WishDialog(Wish);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, add_entry)
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog))
        .add_observer(open);
}

fn add_entry(mut commands: Commands) {
    let action = Action::new(say!("lobby-find"), FindOpponent).icon(Icon::Online).key('0');
    commands.spawn(MoreEntry { order: 0, action });
}

fn open(_: On<FindOpponent>, lobby: Res<Lobby>, mut commands: Commands) {
    commands.spawn(WishDialog(lobby.wish));
}

fn draw(
    open: Open<WishDialog>,
    gui: Res<Gui>,
    site: Res<Site>,
    preferences: Res<OnlinePreferences>,
    lobby: Res<Lobby>,
    client: Res<SharedClient>,
) {
    let (dialog, &WishDialog(wish)) = *open;
    let relays = site.choose_relays(&preferences);
    let answers = [
        Action::new(say!("lobby-find-a-game"), Find(wish)).key('c').main().enabled_if(relays.is_ok()),
        Action::open(say!("lobby-browse"), LobbyDialog(None)).key('b').enabled_if(relays.is_ok()),
        Action::close(say!("cancel")),
    ];
    let replaced = lobby.seeks.rival(wish, &client).map(|(_, seek)| seek.wish()).filter(|&other| other != wish);
    gui.dialog(dialog, &say!("lobby-find"), &answers, |ui| {
        match &relays {
            Ok(_) => ui.paragraph(&say!("lobby-who-sees-what")),
            Err(fault) => ui.announce(&fault.message(), Lettering::Body, ui.look().theme.accent),
        }
        let option = |label: Message, other: Wish| Action::revise(label, dialog, WishDialog(other)).on(other == wish);
        ui.choice(&say!("online-board"), Size::ALL.map(|size| option(size.into(), Wish { size, ..wish })));
        pace_choice(ui, Playing::AStranger, wish.pace, |label, pace| option(label, Wish { pace, ..wish }));
        if let Some(other) = replaced {
            ui.write(&say!("lobby-replaces", terms = other.message()), Lettering::Body, ui.look().theme.accent);
        }
        if let Ok(relays) = &relays {
            let relays = relays.message();
            ui.caption(&Message::sentences([say!("lobby-unrated"), say!("lobby-your-relays", relays = relays)]));
        }
    });
}
