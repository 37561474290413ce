//! Fills in the [`ShownGame`] from an online game.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    actions::Stayed,
    clock::Timing,
    greetings::{Greetings, greet},
    offers, score, words,
};
use crate::{
    app::{
        navigation::{Go, Place, Screen},
        platform::Now,
        remote::{Fate, QueuedMove, QueuedMoves, SharedClient, as_live_game},
        screens::game::{
            share::share,
            shown::ShownGame,
            words::{ending, introduction, situation},
        },
        session::{Games, LiveGame, Score},
        settings::Settings,
        ui::widgets::Status,
    },
    online::{Act, OnlineGame, Role},
    rules::Outcome,
    words::{Message, say},
};

#[derive(SystemParam)]
pub struct Sources<'w> {
    screen: Res<'w, State<Screen>>,
    place: Res<'w, Place>,
    client: Res<'w, SharedClient>,
    settings: Res<'w, Settings>,
    stayed: Res<'w, Stayed>,
    greetings: Res<'w, Greetings>,
    queue: Res<'w, QueuedMoves>,
    timing: Res<'w, Timing>,
    games: Res<'w, Games>,
    now: Res<'w, Now>,
}

pub fn has_changed(sources: Sources) -> bool {
    let Sources { screen, place, client, settings, stayed, greetings, queue, timing, .. } = sources;
    let has_moved = screen.is_changed() || place.is_changed() || client.is_changed();
    let has_chosen = stayed.is_changed() || queue.is_changed();
    has_moved || has_chosen || settings.is_changed() || greetings.is_changed() || timing.is_changed()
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
    let score = score::so_far(online, &sources.games);
    *shown = match live.game().outcome() {
        Some(outcome) => sources.over(online, &live, outcome, score),
        None if online.is_called_off() => sources.called_off(online, &live),
        None => sources.playing(online, &live),
    };
    shown.wins = score.map(|score| score::by_seat(score, live.lineup()));
    if !online.is_called_off() {
        shown.in_more.push(offers::invitation(online));
        shown.in_more.extend(online.seat().map(|_| offers::continue_elsewhere(online)));
    }
    shown.in_more.extend(sources.can(online, Act::FreeSeat).then(offers::free_seat));
}

impl Sources<'_> {
    fn playing(&self, online: &OnlineGame, live: &LiveGame) -> ShownGame {
        let queued = self.queue.get(online);
        let waiting = queued.filter(|queued| queued.fate == Fate::Waiting).map(|queued| queued.square);
        let detail = Message::sentences([self.news(online, live), self.about_the_board(online, live, queued)]);
        let mut shown = ShownGame {
            status: Status::new(words::headline(online, live, &self.games), detail),
            answers: offers::answers(&self.client, online, live, self.timing.may_win_on_time),
            may_place: online.is_my_turn() && !self.timing.is_overdue,
            may_queue: QueuedMoves::can_take(online),
            queued: waiting,
            countdown: self.timing.countdown.clone(),
            is_unaided: true,
            ..ShownGame::new(live.clone())
        };
        shown.answers.extend(waiting.map(offers::cancel_queued));
        if let Some(seat) = online.seat() {
            let may_ask = online.role() == Role::Playing && self.can(online, Act::AskBack);
            let give_up =
                if online.can_call_off() { offers::call_off() } else { offers::resign(live.lineup().name(!seat)) };
            shown.tools.extend([offers::move_back().enabled_if(may_ask), greet(), give_up]);
        }
        shown
    }

    fn about_the_board(&self, online: &OnlineGame, live: &LiveGame, queued: Option<QueuedMove>) -> Message {
        let position = introduction(live).unwrap_or_else(|| situation(live, &self.settings));
        let is_first_wait = matches!(online.steps().len(), 2 | 3) && QueuedMoves::can_take(online);
        match queued.map(|queued| (queued.fate, words::queued(queued, live))) {
            // The board lights every square that the words name, and the queued move should stand alone.
            Some((Fate::Waiting | Fate::Played, word)) => word,
            Some((Fate::Illegal | Fate::Overtaken, word)) => Message::sentences([word, position]),
            None if is_first_wait => Message::sentences([position, say!("game-queue-tip")]),
            None => position,
        }
    }

    fn called_off(&self, online: &OnlineGame, live: &LiveGame) -> ShownGame {
        let status = Status::new(say!("game-called-off"), words::who_called_off(&self.client, online, live));
        ShownGame { status, answers: vec![offers::another_game(online).main()], ..ShownGame::new(live.clone()) }
    }

    fn over(&self, online: &OnlineGame, live: &LiveGame, outcome: Outcome, score: Option<Score>) -> ShownGame {
        let standing = score.zip(online.seat()).map(|(score, seat)| score::sentence(score, live.lineup().name(!seat)));
        let status = ending(live, outcome, Message::sentences([standing.unwrap_or_default(), self.news(online, live)]));
        let mut shown = ShownGame { status, ..ShownGame::new(live.clone()) };
        if online.seat().is_some_and(|seat| !online.is_vacated(seat) && !online.is_vacated(!seat)) {
            shown.answers.push(offers::rematch(online).main());
            shown.tools.extend([offers::review(live), greet()]);
        } else {
            shown.answers.push(offers::review(live).main());
        }
        if online.terms().between_strangers {
            shown.answers.push(offers::another_game(online));
        }
        shown.tools.push(share());
        shown
    }

    fn news(&self, online: &OnlineGame, live: &LiveGame) -> Message {
        let greeting = self.greetings.latest(online);
        let between = words::between_the_players(&self.client, online, live);
        Message::sentences([greeting, between].into_iter().chain(words::attendance(online, live, &self.timing)))
    }

    fn can(&self, online: &OnlineGame, act: Act) -> bool {
        online.check(act, **self.now).is_ok()
    }
}
