//! The lobby itself: how the player's search stands, the open challenges, and the games to watch.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::standing::{Standing, standing};
use crate::{
    app::{
        common::{Begin, Career, notify_switch},
        navigation::{FindOpponent, OpenGame},
        platform::{CanNotify, Now},
        remote::{Lobby, OnlinePreferences, ReadsLobby, Remote, SeekChanged, SharedClient, Watch, fresh_key},
        session::Games,
        ui::{Action, Dialog, Draw, GAP, Gui, Icon, Lettering, Open, Remark, widgets::*},
    },
    online::{
        Client, OnlineId, Pace, Time,
        lobby::{Alias, Notice, Seek, SeekId, Wish},
    },
    words::{Message, say},
};

/// Of each list, so that a flood leaves the dialog quick and the second list in reach.
const MOST_SHOWN: usize = 12;

/// With no seek, the player is only looking round.
#[derive(Component, Clone, Copy)]
#[require(Dialog, ReadsLobby)]
pub struct LobbyDialog(pub Option<SeekId>);

#[derive(Event, Clone)]
pub struct Find(pub Wish);

#[derive(Event, Clone)]
pub struct Withdraw(pub SeekId);

#[derive(Event, Clone)]
struct Take(OnlineId);

#[derive(Event, Clone)]
struct PlayMeanwhile;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog))
        .add_observer(find)
        .add_observer(take)
        .add_observer(withdraw)
        .add_observer(play_meanwhile);
}

fn draw(
    open: Open<LobbyDialog>,
    gui: Res<Gui>,
    lobby: Res<Lobby>,
    client: Res<SharedClient>,
    now: Res<Now>,
    can_notify: Res<CanNotify>,
    preferences: Res<OnlinePreferences>,
) {
    let (dialog, &LobbyDialog(id)) = *open;
    let seek = id.and_then(|id| lobby.seeks.get(id));
    let withdraw = |id| Action::new(say!("lobby-withdraw"), Withdraw(id)).key('w');
    let mut answers = match id.zip(seek) {
        Some((id, seek)) if seek.wish().has_clock() => {
            vec![Action::new(say!("lobby-play-meanwhile"), PlayMeanwhile).key('p').main(), withdraw(id)]
        }
        Some((id, _)) => vec![withdraw(id)],
        None => vec![Action::new(say!("lobby-leave-challenge"), FindOpponent).key('c').main()],
    };
    answers.push(Action::close(say!("close")));
    gui.dialog(dialog, &say!("lobby-find"), &answers, |ui| {
        if let Some(seek) = seek {
            own_search(ui, dialog, seek, &lobby, &client, **now);
            if can_notify.0 {
                ui.switch(&notify_switch(&preferences));
            }
        }
        match client.lobby_trouble() {
            Some(_) if seek.is_some() => {}
            Some(reason) => {
                ui.announce(&reason.message_while_retrying(), Lettering::Body, ui.look().theme.accent);
            }
            None => lists(ui, dialog, &lobby, &client, **now),
        }
    });
}

fn own_search(ui: &mut Ui, dialog: Entity, seek: &Seek, lobby: &Lobby, client: &Client, now: Time) {
    let standing = standing(seek, client, now);
    ui.card_frame().show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.write(&seek.wish().message(), Lettering::Strong, ui.look().theme.accent);
        ui.status(&standing.status(seek));
    });
    let slow = Wish { pace: Pace::Days(3), ..seek.wish() };
    let rival = lobby.seeks.rival(slow, client);
    let is_sought = rival.is_some_and(|(_, rival)| rival.wish() == slow);
    if seek.wish().has_clock() && matches!(standing, Standing::Listed(_)) && !is_sought {
        let leave = Action::new(say!("lobby-slow-too"), Find(slow)).icon(Icon::Calendar).key('d');
        ui.action(&replacing(leave.closing(dialog), rival));
    }
}

/// Asks first, if the action would withdraw a challenge.
fn replacing(action: Action, rival: Option<(SeekId, &Seek)>) -> Action {
    match rival {
        Some((_, seek)) => {
            action.asking(say!("lobby-withdraw-question"), say!("lobby-replaces", terms = seek.wish().message()))
        }
        None => action,
    }
}

fn lists(ui: &mut Ui, dialog: Entity, lobby: &Lobby, client: &Client, now: Time) {
    let or_reading = |none: Message| if client.has_read_lobby(now) { none } else { say!("lobby-reading") };
    let challenge = |notice: &Notice| {
        let take = Action::new(Alias::of(notice.author).message(), Take(notice.game)).closing(dialog);
        let take = replacing(take, lobby.seeks.rival(notice.wish, client));
        let icon = if notice.wish.has_clock() { Icon::Clock } else { Icon::Calendar };
        Card { badge: Some(say!("lobby-play")), is_urgent: true, ..Card::new(take.icon(icon), notice.wish.message()) }
    };
    list(ui, say!("lobby-challenges"), or_reading(say!("lobby-no-challenges")), client.challenges(now), challenge);

    let game = |notice: &Notice| {
        let guest = notice.guest.map(|guest| Alias::of(guest).message()).unwrap_or_default();
        let players = say!("players-versus", first = guest, second = Alias::of(notice.author).message());
        let watch = Action::new(players, Watch(notice.invitation.clone())).icon(Icon::Eye);
        Card { badge: Some(say!("online-watch")), ..Card::new(watch, notice.wish.message()) }
    };
    list(ui, say!("lobby-games"), or_reading(say!("lobby-no-games")), client.games_to_watch(now), game);
}

/// Live ones come first.
fn list<'a>(
    ui: &mut Ui,
    heading: Message,
    none: Message,
    notices: impl Iterator<Item = &'a Notice>,
    card: impl Fn(&Notice) -> Card,
) {
    let mut notices: Vec<_> = notices.collect();
    notices.sort_by_key(|notice| !notice.wish.has_clock());
    ui.add_space(GAP / 2.0);
    ui.write(&heading, Lettering::Strong, ui.look().theme.text);
    for notice in notices.iter().take(MOST_SHOWN) {
        let card = card(notice);
        // By its game, so that a press cannot land on another when the list moves.
        ui.card(&Card { open: card.open.with_id(format!("lobby-{}", notice.game)), ..card });
    }
    if notices.is_empty() {
        ui.caption(&none);
    } else if notices.len() > MOST_SHOWN {
        ui.caption(&say!("lobby-more", count = notices.len() - MOST_SHOWN));
    }
}

fn find(find: On<Find>, mut lobby: ResMut<Lobby>, mut remote: Remote, mut commands: Commands) {
    let Some(random) = fresh_key(&mut commands) else { return };
    lobby.wish = find.0;
    let id = lobby.seeks.find(find.0, random, &mut remote.client, **remote.now);
    commands.spawn(LobbyDialog(Some(id)));
}

fn take(take: On<Take>, mut lobby: ResMut<Lobby>, mut remote: Remote, mut commands: Commands) {
    let now = **remote.now;
    let Some(random) = fresh_key(&mut commands) else { return };
    let Some(open) = remote.client.challenges(now).find(|open| open.game == take.0).cloned() else {
        commands.spawn(LobbyDialog(None));
        return commands.trigger(Remark(say!("lobby-gone")));
    };
    let (id, news) = lobby.seeks.take(&open, random, &mut remote.client, now);
    commands.spawn(LobbyDialog(Some(id)));
    commands.trigger(SeekChanged(id, news));
}

fn withdraw(withdraw: On<Withdraw>, mut lobby: ResMut<Lobby>, mut remote: Remote) {
    lobby.seeks.withdraw(withdraw.0, &mut remote.client, **remote.now);
}

fn play_meanwhile(_: On<PlayMeanwhile>, games: Res<Games>, career: Res<Career>, mut commands: Commands) {
    match games.unfinished().find(|(_, live)| live.players().solo().is_some()) {
        Some((id, _)) => commands.trigger(OpenGame(id)),
        None => commands.trigger(Begin(career.next_step(career.journey.opponent()))),
    }
}
