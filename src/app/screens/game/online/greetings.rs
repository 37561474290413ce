//! Sending a greeting, and keeping one for the game that it belongs to.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::actions::Perform;
use crate::{
    app::{
        navigation::{Place, Screen},
        remote::{Heard, SharedClient, lineup},
        ui::{Action, Dialog, Draw, Gui, Icon, Open, widgets::*},
    },
    online::{Act, Greeting, News, OnlineGame, OnlineId},
    words::{Message, say},
};

/// Each game's latest. It stays until the player does something in that game, or leaves it.
#[derive(Resource, Default)]
pub struct Greetings(BTreeMap<OnlineId, Greeted>);

struct Greeted {
    words: Message,
    after_moves: usize,
}

impl Greetings {
    /// A queued move is played with nobody doing anything, so a greeting also goes once both have moved.
    pub fn latest(&self, online: &OnlineGame) -> Message {
        let is_fresh = |greeted: &&Greeted| online.game().moves().len() < greeted.after_moves + 2;
        self.0.get(&online.id()).filter(is_fresh).map(|greeted| greeted.words.clone()).unwrap_or_default()
    }
}

#[derive(Component, Clone)]
#[require(Dialog)]
struct GreetingDialog;

pub fn plugin(app: &mut App) {
    app.init_resource::<Greetings>()
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog))
        .add_systems(OnExit(Screen::Online), forget)
        .add_observer(|_: On<Perform>, place: Res<Place>, greetings: ResMut<Greetings>| forget(place, greetings))
        .add_observer(keep);
}

pub fn greet() -> Action {
    Action::open(say!("game-greet"), GreetingDialog).icon(Icon::Chat).key('y')
}

fn draw(open: Open<GreetingDialog>, gui: Res<Gui>) {
    let (dialog, _) = *open;
    let send = |(greeting, key): (Greeting, char)| {
        Action::new(greeting.message(), Perform(Act::Greet(greeting))).key(key).closing(dialog)
    };
    let greetings = Greeting::ALL.into_iter().zip('1'..).map(send);
    gui.dialog(dialog, &say!("game-greet-title"), &[Action::close(say!("cancel"))], |ui| ui.menu(greetings));
}

fn keep(heard: On<Heard>, client: Res<SharedClient>, mut greetings: ResMut<Greetings>) {
    if let Heard(id, News::Greeted(seat, greeting)) = *heard
        && let Some(online) = client.game(id)
    {
        let name = lineup(online).name(seat);
        let words = say!("game-greeted", name = name, greeting = greeting.message());
        greetings.0.insert(id, Greeted { words, after_moves: online.game().moves().len() });
    }
}

fn forget(place: Res<Place>, mut greetings: ResMut<Greetings>) {
    if let Some(id) = place.online {
        greetings.0.remove(&id);
    }
}
