//! What follows when an online game changes: a past game, a remark, or a call to a player who is elsewhere.

use bevy::prelude::*;

use super::{
    games::{SharedClient, as_live_game, lineup},
    preferences::OnlinePreferences,
};
use crate::{
    app::{
        audio::{PlaySound, Sound},
        frame::Step,
        language::Language,
        navigation::{OpenOnlineGame, Place, Screen},
        platform::{Device, PlatformEvent, PlatformRequest, Presence},
        session::Games,
        ui::Remark,
    },
    online::{News, OnlineGame, OnlineId},
    words::{Message, say},
};

/// A notification's link is this and a game's id. It means something only on this device.
const GAME_LINK: &str = "#qbf-game.";

#[derive(Event)]
pub struct GameChanged(pub OnlineId);

#[derive(Event)]
pub struct Heard(pub OnlineId, pub News);

pub fn plugin(app: &mut App) {
    app.add_observer(keep_when_over).add_observer(remark).add_observer(call);
    app.add_systems(Update, follow_notifications.in_set(Step::Act));
}

pub fn name_among_past_games(id: OnlineId, round: u32) -> String {
    format!("{id}/{round}")
}

/// It goes by the game and not by the news, since a clock can run out while QBF is closed.
fn keep_when_over(
    changed: On<GameChanged>,
    client: Res<SharedClient>,
    device: Res<Device>,
    mut games: ResMut<Games>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    let Some(online) = client.game(changed.0).filter(|online| online.seat().is_some()) else { return };
    let live = as_live_game(online);
    let name = name_among_past_games(changed.0, online.round());
    if games.note_online_game(&name, &live, device.today) {
        requests.write(PlatformRequest::Print(live.lineup().record(live.game()).to_string()));
    }
}

/// Only in its own game, where it cannot be taken for news of another.
fn remark(heard: On<Heard>, place: Res<Place>, client: Res<SharedClient>, mut commands: Commands) {
    let is_friendly = client.game(heard.0).is_some_and(|online| !online.terms().between_strangers);
    let remark = match heard.1 {
        News::SeatTaken if is_friendly => say!("news-seat-taken"),
        News::Unseated => say!("news-unseated"),
        News::TakenBack => say!("news-taken-back"),
        News::Resumed => say!("news-resumed"),
        News::RematchBegan => say!("news-rematch-began"),
        _ => return,
    };
    if is_shown(&place, heard.0) {
        commands.trigger(Remark(remark));
    }
}

fn call(
    heard: On<Heard>,
    client: Res<SharedClient>,
    preferences: Res<OnlinePreferences>,
    language: Res<Language>,
    place: Res<Place>,
    presence: Res<Presence>,
    mut commands: Commands,
) {
    let is_looking = is_shown(&place, heard.0) && !presence.is_hidden && !presence.is_unfocused;
    let Some(online) = client.game(heard.0).filter(|online| !is_looking && online.removed_at().is_none()) else {
        return;
    };
    let Some(reason) = reason_to_call(online, &heard.1) else { return };
    commands.write_message(PlaySound { sound: Sound::Call, delay: 0.0 });
    let link = preferences.notifies.then(|| format!("{GAME_LINK}{}", heard.0));
    commands.write_message(PlatformRequest::Attention { text: language.say(&reason), link });
}

fn follow_notifications(mut events: MessageReader<PlatformEvent>, mut commands: Commands) {
    for event in events.read() {
        if let PlatformEvent::Link(link) = event
            && let Some(id) = link.strip_prefix(GAME_LINK).and_then(|id| id.parse().ok())
        {
            commands.trigger(OpenOnlineGame(id));
        }
    }
}

fn reason_to_call(online: &OnlineGame, news: &News) -> Option<Message> {
    let friend = !online.seat()?;
    let lineup = lineup(online);
    Some(match news {
        News::YourTurn => say!("call-your-move", friend = lineup.name_as_object(friend)),
        News::Started if online.steps().is_empty() => say!("call-ready", friend = lineup.name(friend)),
        News::Ended { game, .. } => lineup.result(game)?,
        News::CalledOff => say!("call-called-off", friend = lineup.name_as_object(friend)),
        News::AskedBack => say!("call-move-back", friend = lineup.name(friend)),
        News::RematchOffered => say!("call-rematch", friend = lineup.name(friend)),
        _ => return None,
    })
}

pub fn is_shown(place: &Place, id: OnlineId) -> bool {
    place.screen() == Screen::Online && place.online == Some(id)
}
