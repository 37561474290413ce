//! Resigning, and greetings.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::table::Table;
use crate::{
    app::{
        old_ui::{Button, Dialog, Draw, Gui},
        remote::friend_of,
    },
    online::{Act, Greeting},
};

#[derive(Component)]
#[require(Dialog)]
pub struct ConfirmResign;

#[derive(Component)]
#[require(Dialog)]
pub struct Greetings;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (confirm_resign, greet).in_set(Draw::Dialog));
}

fn confirm_resign(_: Single<&ConfirmResign>, mut gui: ResMut<Gui>, mut table: Table) {
    let Some((online, _)) = table.get().filter(|_| table.can(Act::Resign)) else { return gui.close_dialog() };
    let when = if online.is_my_turn() { "" } else { ", once they have moved" };
    let warning = format!("{} will win the game{when}.", friend_of(&online));
    let buttons = [Button::new("Resign", 'c').main(), Button::close("Keep playing")];
    if let [true, _] = gui.dialog("Resign?", buttons, |panel| panel.say(&warning)) {
        table.act(Act::Resign);
    }
}

fn greet(_: Single<&Greetings>, mut gui: ResMut<Gui>, mut table: Table) {
    let buttons: Vec<_> =
        Greeting::ALL.iter().zip('1'..).map(|(words, key)| Button::new(words.to_string(), key)).collect();
    gui.dialog("Send a greeting", [Button::close("Cancel")], |panel| {
        if let Some(index) = panel.grid(2, &buttons) {
            table.act(Act::Greet(Greeting::ALL[index]));
            panel.gui.close_dialog();
        }
    });
}
