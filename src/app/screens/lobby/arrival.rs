//! Leads the player to a game when an opponent comes, and back to the lobby when one falls through.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::dialog::LobbyDialog;
use crate::{
    app::{
        frame::Step,
        navigation::{Go, OpenOnlineGame, Place, Screen},
        remote::{Heard, Lobby, SeekChanged, SharedClient, is_shown, lineup},
        ui::{Action, Dialog, Draw, Gui, Icon, Lettering, Open, Remark, widgets::*},
    },
    online::{
        News, OnlineGame, OnlineId, Role,
        lobby::{SeekNews, Wish},
    },
    words::say,
};

/// Tells a player who is doing something else that a live game is ready.
#[derive(Component)]
#[require(Dialog)]
struct OpponentDialog(OnlineId);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, close_when_past.run_if(resource_changed::<SharedClient>).in_set(Step::Show))
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog))
        .add_observer(follow_the_seek)
        .add_observer(announce);
}

fn follow_the_seek(
    changed: On<SeekChanged>,
    dialogs: Query<&LobbyDialog>,
    client: Res<SharedClient>,
    place: Res<Place>,
    mut commands: Commands,
) {
    let SeekChanged(seek, news) = *changed;
    let is_slow_taker = |game: &OnlineGame| game.role() == Role::Joining && live_wish(game).is_none();
    match news {
        // The host may be away for days, and the first move can be made now.
        SeekNews::Began(id)
            if dialogs.iter().any(|dialog| dialog.0 == Some(seek)) && client.game(id).is_some_and(is_slow_taker) =>
        {
            commands.trigger(OpenOnlineGame(id));
        }
        SeekNews::Missed(id) if is_shown(&place, id) => {
            commands.trigger(Go(Screen::Home));
            commands.spawn(LobbyDialog(Some(seek)));
        }
        SeekNews::Lapsed => commands.trigger(Remark(say!("lobby-lapsed"))),
        _ => {}
    }
}

fn announce(
    heard: On<Heard>,
    dialogs: Query<&LobbyDialog>,
    lobby: Res<Lobby>,
    client: Res<SharedClient>,
    place: Res<Place>,
    mut commands: Commands,
) {
    let Heard(id, News::Started) = *heard else { return };
    let is_its_seek =
        |seek| lobby.seeks.get(seek).and_then(|seek| seek.game(&client)).is_some_and(|game| game.id() == id);
    let Some(game) = client.game(id).filter(|game| !game.is_over() && !is_shown(&place, id)) else { return };
    if dialogs.iter().any(|dialog| dialog.0.is_some_and(is_its_seek)) {
        commands.trigger(OpenOnlineGame(id));
    } else if live_wish(game).is_some() {
        commands.spawn(OpponentDialog(id));
    }
}

/// The game may have fallen through, or be under way in another tab.
fn close_when_past(dialogs: Query<(Entity, &OpponentDialog)>, client: Res<SharedClient>, mut commands: Commands) {
    for (dialog, &OpponentDialog(id)) in &dialogs {
        if !client.game(id).is_some_and(OnlineGame::can_call_off) {
            commands.entity(dialog).try_despawn();
        }
    }
}

fn draw(open: Open<OpponentDialog>, gui: Res<Gui>, client: Res<SharedClient>) {
    let (dialog, &OpponentDialog(id)) = *open;
    let Some(game) = client.game(id) else { return };
    let Some((seat, wish)) = game.seat().zip(live_wish(game)) else { return };
    let go = Action::new(say!("lobby-go-to-game"), OpenOnlineGame(id)).icon(Icon::Play).main();
    gui.dialog(
        dialog,
        &say!("call-ready", friend = lineup(game).name(!seat)),
        &[go, Action::close(say!("close"))],
        |ui| {
            ui.announce(&wish.message(), Lettering::Headline, ui.look().theme.accent);
            ui.paragraph(&say!("lobby-come-soon"));
        },
    );
}

fn live_wish(game: &OnlineGame) -> Option<Wish> {
    Wish::of(game.terms()).filter(|wish| wish.has_clock())
}
