//! Changing who plays.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::offers::as_help;
use crate::{
    app::{
        navigation::CurrentGame,
        screens::game::shown::ShownGame,
        session::{LiveGame, Player},
        ui::{Action, Dialog, Draw, Gui, Icon, Open, widgets::*},
    },
    engine::Level,
    rules::Seat,
    words::{Message, say},
};

/// It holds the seat whose player is being chosen.
#[derive(Component, Clone)]
#[require(Dialog)]
struct PlayersDialog(Seat);

#[derive(Event, Clone)]
struct GiveSeat(Seat, Player);

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog)).add_observer(give_seat);
}

pub fn choose(live: &LiveGame, seat: Seat) -> Action {
    Action::open(say!("game-change-player", colour = live.game().colour_of(seat)), PlayersDialog(seat))
}

/// It opens on the opponent's seat.
pub fn choose_any(live: &LiveGame) -> Action {
    let seat = !live.lineup().your_seat().unwrap_or(Seat::First);
    Action::open(say!("game-players"), PlayersDialog(seat)).icon(Icon::People).key('w')
}

fn draw(open: Open<PlayersDialog>, gui: Res<Gui>, shown: Res<ShownGame>) {
    let (dialog, &PlayersDialog(seat)) = *open;
    let live = &shown.live;
    let game = live.game();
    let side =
        |other: Seat| Action::revise(game.colour_of(other).into(), dialog, PlayersDialog(other)).on(other == seat);
    let option = |label: Message, player: Player| {
        let is_seated = live.players()[seat] == player;
        let give = Action::new(label, GiveSeat(seat, player)).on(is_seated);
        if is_seated || live.opening() == *game { give } else { as_help(give, live, say!("game-players-question")) }
    };
    let computers = Level::all().map(|level| option(level.into(), Player::Computer(level)));
    gui.dialog(dialog, &say!("game-players"), &[Action::close(say!("close")).main()], |ui| {
        ui.buttons([Seat::First, Seat::Second].map(side));
        let options = [option(say!("game-person"), Player::Human)].into_iter().chain(computers);
        ui.choice(&say!("game-who-plays", colour = game.colour_of(seat)), options);
    });
}

fn give_seat(give: On<GiveSeat>, mut current: CurrentGame) {
    let GiveSeat(seat, player) = *give;
    current.change(|live| live.set_players(live.players().with(seat, player)));
}
