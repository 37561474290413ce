//! Fills in the [`ShownGame`] from an online game.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    actions::Stayed,
    clock::MayWinOnTime,
    greetings::{Greetings, greet},
    offers, words,
};
use crate::{
    app::{
        navigation::{Go, Place, Screen},
        platform::Now,
        remote::{SharedClient, as_live_game},
        screens::game::{
            share::share,
            shown::ShownGame,
            words::{ending, situation},
        },
        session::{Games, LiveGame},
        settings::Settings,
        ui::widgets::Status,
    },
    online::{Act, OnlineGame, Role},
    rules::Outcome,
    words::Message,
};

#[derive(SystemParam)]
pub struct Sources<'w> {
    screen: Res<'w, State<Screen>>,
    place: Res<'w, Place>,
    client: Res<'w, SharedClient>,
    settings: Res<'w, Settings>,
    stayed: Res<'w, Stayed>,
    greetings: Res<'w, Greetings>,
    may_win_on_time: Res<'w, MayWinOnTime>,
    games: Res<'w, Games>,
    now: Res<'w, Now>,
}

pub fn has_changed(sources: Sources) -> bool {
    let Sources { screen, place, client, settings, stayed, greetings, may_win_on_time, .. } = sources;
    let has_moved = screen.is_changed() || place.is_changed() || client.is_changed();
    has_moved || settings.is_changed() || stayed.is_changed() || greetings.is_changed() || may_win_on_time.is_changed()
}

pub fn renew(sources: Sources, mut shown: ResMut<ShownGame>, mut commands: Commands) {
    // Another tab may have removed it.
    let Some(online) = sources.place.online.and_then(|id| sources.client.game(id)) else {
        return commands.trigger(Go(Screen::Home));
    };
    let mut live = as_live_game(online);
    if sources.stayed.is_for(online) {
        live.stay_blue();
    }
    *shown = match live.game().outcome() {
        Some(outcome) => sources.over(online, &live, outcome),
        None => sources.playing(online, &live),
    };
    shown.in_more.push(offers::invitation(online));
}

impl Sources<'_> {
    fn playing(&self, online: &OnlineGame, live: &LiveGame) -> ShownGame {
        let detail = Message::sentences([self.news(online, live), situation(live, &self.settings)]);
        let mut shown = ShownGame {
            status: Status::new(words::headline(online, live, &self.games), detail),
            answers: offers::answers(&self.client, online, live, self.may_win_on_time.0),
            may_place: online.is_my_turn(),
            is_unaided: true,
            ..ShownGame::new(live.clone())
        };
        if let Some(seat) = online.seat() {
            let can = |act| online.role() == Role::Playing && online.check(act, **self.now).is_ok();
            shown.tools.extend([
                offers::move_back().enabled_if(can(Act::AskBack)),
                greet(),
                offers::resign(online, live.lineup().name(!seat)).enabled_if(can(Act::Resign)),
            ]);
        }
        shown
    }

    fn over(&self, online: &OnlineGame, live: &LiveGame, outcome: Outcome) -> ShownGame {
        let status = ending(live, outcome, self.news(online, live));
        let mut shown = ShownGame { status, ..ShownGame::new(live.clone()) };
        if online.seat().is_some() {
            shown.answers.push(offers::rematch(online).main());
            shown.tools.extend([offers::review(live), greet()]);
        } else {
            shown.answers.push(offers::review(live).main());
        }
        shown.tools.push(share());
        shown
    }

    fn news(&self, online: &OnlineGame, live: &LiveGame) -> Message {
        let greeting = self.greetings.get(&online.id()).cloned().unwrap_or_default();
        Message::sentences([greeting, words::between_the_players(&self.client, online, live)])
    }
}
