//! What follows when an online game changes: a past game, a remark, or a call to a player who is elsewhere.

use bevy::prelude::*;

use super::{
    games::{SharedClient, as_live_game, friend_of, lineup},
    preferences::OnlinePreferences,
};
use crate::{
    app::{
        audio::{PlaySound, Sound},
        navigation::{Place, Screen},
        old_ui::Remark,
        platform::{Device, PlatformRequest, Presence},
        session::{Games, in_mid_sentence},
    },
    online::{GameId, News, OnlineGame},
};

#[derive(Event)]
pub struct Changed(pub GameId);

#[derive(Event)]
pub struct Heard(pub GameId, pub News);

pub fn plugin(app: &mut App) {
    app.add_observer(keep_when_over).add_observer(remark).add_observer(call);
}

/// It goes by the game and not by the news, since a clock can run out while QBF is closed.
fn keep_when_over(
    changed: On<Changed>,
    (client, device): (Res<SharedClient>, Res<Device>),
    mut games: ResMut<Games>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    let Some(online) = client.game(changed.0).filter(|online| online.seat().is_some()) else { return };
    let (live, name) = (as_live_game(online), format!("{}/{}", changed.0, online.round()));
    let kept = games.past().find(|past| past.online.as_ref() == Some(&name)).map(|past| &past.game);
    if kept != Some(live.game()).filter(|game| game.is_over()) {
        games.remove_from_past(&name);
        if live.game().is_over() {
            games.add_to_past(&live, device.today, Some(name));
            requests.write(PlatformRequest::Print(live.lineup().record(live.game()).to_string()));
        }
    }
}

fn remark(heard: On<Heard>, client: Res<SharedClient>, place: Res<Place>, mut commands: Commands) {
    let Some(online) = client.game(heard.0) else { return };
    commands.trigger(Remark(match heard.1 {
        News::Greeted(seat, greeting) => format!("{}: “{greeting}”", lineup(online).name(seat)),
        News::SeatTaken => "Someone else took the seat first, so you are watching.".into(),
        _ if !is_shown(&place, heard.0) => return,
        News::TakenBack => "The game went back.".into(),
        News::Resumed => "A move made in time has arrived, so the game goes on.".into(),
        News::RematchBegan => "The rematch has begun, with seats changed.".into(),
        _ => return,
    }));
}

fn call(
    heard: On<Heard>,
    (client, preferences): (Res<SharedClient>, Res<OnlinePreferences>),
    (place, presence): (Res<Place>, Res<Presence>),
    mut commands: Commands,
) {
    let is_looking = is_shown(&place, heard.0) && *presence == Presence::default();
    if let Some(text) = client.game(heard.0).filter(|_| !is_looking).and_then(|online| reason_to_call(online, &heard.1))
    {
        commands.write_message(PlaySound { sound: Sound::Call, delay: 0.0 });
        commands.write_message(PlatformRequest::Attention { text, notifies: preferences.notifies });
    }
}

fn reason_to_call(online: &OnlineGame, news: &News) -> Option<String> {
    let friend = online.seat().map(|_| friend_of(online))?;
    Some(match news {
        News::YourTurn => format!("Your move against {}", in_mid_sentence(friend)),
        News::Started if online.steps().is_empty() => format!("{friend} is ready to play"),
        News::Ended { game, .. } => lineup(online).result(game)?.to_string(),
        News::AskedBack => format!("{friend} asks for a move back"),
        News::RematchOffered => format!("{friend} offers a rematch"),
        _ => return None,
    })
}

fn is_shown(place: &Place, id: GameId) -> bool {
    place.screen() == Screen::Online && place.online == Some(id)
}
