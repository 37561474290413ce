//! Resigning, and changing who plays.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        common::Ladder,
        navigation::CurrentGame,
        old_ui::{Button, Dialog, Draw, Gui},
        session::{PlayMove, Player},
    },
    rules::{Move, Seat},
};

#[derive(Component)]
#[require(Dialog)]
pub struct ConfirmResign;

#[derive(Component)]
#[require(Dialog)]
pub struct PlayersDialog;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (confirm_resign, choose_players).in_set(Draw::Dialog));
}

fn confirm_resign(_: Single<&ConfirmResign>, mut gui: ResMut<Gui>, current: CurrentGame, mut commands: Commands) {
    let Some((game, live)) = current.get().filter(|(_, live)| live.awaits_human()) else { return gui.close_dialog() };
    let buttons = [Button::new("Resign", 'c').main(), Button::close("Keep playing")];
    let warning = format!("{} will win the game.", !live.game().position().turn());
    if let [true, _] = gui.dialog("Resign?", buttons, |panel| panel.say(&warning)) {
        commands.trigger(PlayMove { game, played: Move::Resign });
    }
}

fn choose_players(_: Single<&PlayersDialog>, mut gui: ResMut<Gui>, mut current: CurrentGame) {
    let Some((_, live)) = current.get().filter(|(_, live)| !live.game().is_over()) else { return gui.close_dialog() };
    let mut players = live.players();
    gui.dialog("Players", [Button::close("Close").main()], |panel| {
        for seat in [Seat::First, Seat::Second] {
            let purpose = format!("{}:", live.game().colour_of(seat));
            let level = if let Player::Computer(level) = players[seat] { Some(level) } else { None };
            if panel.grid(1, &[Button::plain(format!("{purpose} a person")).on(level.is_none())]).is_some() {
                players = players.with(seat, Player::Human);
            }
            if let Some(level) =
                (Ladder { has_keys: false, ..Ladder::new(&current.games, &purpose, level) }).draw(panel)
            {
                players = players.with(seat, Player::Computer(level));
            }
        }
        panel.caption("Once a game has begun, a change of player keeps it off the ladder.");
    });
    if players != live.players() {
        current.change(|live| live.set_players(players));
    }
}
