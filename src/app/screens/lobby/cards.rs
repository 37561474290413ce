//! The cards on home of the challenges that wait. Once there is an opponent, the game's own card takes over.

use bevy::prelude::*;

use super::{
    dialog::{LobbyDialog, Withdraw},
    standing::{Standing, standing},
};
use crate::{
    app::{
        frame::Step,
        navigation::{HomeCards, Screen},
        platform::Now,
        remote::{Lobby, SharedClient},
        ui::{Action, Icon, widgets::*},
    },
    online::lobby::{Seek, SeekId},
    words::say,
};

#[derive(Component)]
struct Challenges;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, add_group).add_systems(Update, renew.in_set(Screen::Home).in_set(Step::Show));
}

fn add_group(mut commands: Commands) {
    commands.spawn((Challenges, HomeCards::default()));
}

fn renew(lobby: Res<Lobby>, client: Res<SharedClient>, now: Res<Now>, group: Single<&mut HomeCards, With<Challenges>>) {
    let waiting = lobby.seeks.iter().filter(|(_, seek)| seek.is_waiting(&client));
    let cards = waiting.map(|(id, seek)| card(id, seek, &standing(seek, &client, **now))).collect();
    group.into_inner().map_unchanged(|group| &mut group.cards).set_if_neq(cards);
}

fn card(id: SeekId, seek: &Seek, standing: &Standing) -> Card {
    let terms = seek.wish().message();
    let icon = if seek.wish().has_clock() { Icon::Clock } else { Icon::Calendar };
    let open = Action::open(say!("lobby-card"), LobbyDialog(Some(id))).icon(icon).with_id(format!("lobby-{id}"));
    let remove = Action::new(say!("lobby-card-withdraw", terms = terms.clone()), Withdraw(id))
        .destroying(say!("lobby-withdraw-question"), say!("lobby-withdraw-warning"));
    Card {
        badge: Some(standing.badge()),
        // Someone may come at any moment, so a live one must not be out of sight below.
        is_urgent: seek.wish().has_clock() || matches!(standing, Standing::Stuck(_)),
        dismiss: Some(remove),
        ..Card::new(open, terms)
    }
}
