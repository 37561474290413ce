//! The games in progress.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        navigation::OpenGame,
        old_ui::{Button, Card, CardPress, Dialog, Draw, Gui, Panel},
        session::{GameId, Games, LiveGame},
    },
    rules::Seat,
};

#[derive(Component)]
#[require(Dialog)]
struct ConfirmDiscard(GameId, String);

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, confirm_discard.in_set(Draw::Dialog));
}

pub fn list(panel: &mut Panel, games: &Games, commands: &mut Commands) {
    for (id, live) in games.unfinished() {
        let card = card(live);
        match panel.card(&card) {
            Some(CardPress::Open) => commands.trigger(OpenGame(id)),
            Some(CardPress::Dismiss) => {
                _ = commands.spawn(ConfirmDiscard(id, format!("{}: {}.", card.title, card.subtitle)))
            }
            None => {}
        }
    }
}

fn card(live: &LiveGame) -> Card {
    let (lineup, solo) = (live.lineup(), live.players().solo());
    let title = match solo {
        Some((_, level)) => level.to_string(),
        None => format!("{} v {}", lineup.name(Seat::First), lineup.name(Seat::Second)),
    };
    let is_urgent = solo.is_some() && live.awaits_human();
    let badge = Some(if is_urgent { "Your move" } else { "Continue" }.into());
    Card { dismissal: Some(format!("Discard {title}")), title, badge, is_urgent, ..Card::of_game(live.game()) }
}

fn confirm_discard(asked: Single<&ConfirmDiscard>, mut gui: ResMut<Gui>, mut games: ResMut<Games>) {
    let buttons = [Button::new("Discard", 'c'), Button::close("Keep it").main()];
    if let [true, _] = gui.dialog("Discard this game?", buttons, |panel| panel.say(&asked.1)) {
        games.live.remove(&asked.0);
    }
}
