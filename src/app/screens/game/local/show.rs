//! Fills in the [`ShownGame`] from a game on this device.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    coach::Coach,
    hint::Hint,
    offers, players,
    tips::{Tip, Tips},
};
use crate::{
    app::{
        common::{Career, RecordDialog},
        navigation::{Go, Place, Screen},
        screens::game::{share::share, shown::ShownGame, words},
        session::{GameId, Games, LiveGame, Player, Start},
        settings::Settings,
        ui::{Action, widgets::Status},
    },
    rules::{Outcome, Seat},
    words::{Message, say},
};

#[derive(SystemParam)]
pub struct Sources<'w> {
    screen: Res<'w, State<Screen>>,
    place: Res<'w, Place>,
    games: Res<'w, Games>,
    career: Res<'w, Career>,
    settings: Res<'w, Settings>,
    hint: Res<'w, Hint>,
    coach: Res<'w, Coach>,
    tips: Res<'w, Tips>,
}

pub fn has_changed(sources: Sources) -> bool {
    let Sources { screen, place, games, settings, hint, coach, tips, .. } = sources;
    let is_another_position = screen.is_changed() || place.is_changed() || games.is_changed();
    is_another_position || settings.is_changed() || hint.is_changed() || coach.is_changed() || tips.is_changed()
}

pub fn renew(sources: Sources, mut shown: ResMut<ShownGame>, mut commands: Commands) {
    // Another tab may have discarded it.
    let Some((&id, live)) = sources.place.game.and_then(|id| sources.games.live.get_key_value(&id)) else {
        return commands.trigger(Go(Screen::Home));
    };
    *shown = match live.game().outcome() {
        Some(outcome) => sources.over(id, live, outcome),
        None => sources.playing(id, live),
    };
}

impl Sources<'_> {
    fn playing(&self, id: GameId, live: &LiveGame) -> ShownGame {
        let tip = self.tips.due(live, &self.settings);
        let mut shown = ShownGame {
            status: Status::new(self.headline(live), self.detail(live, tip)),
            answers: offers::answers(id, live),
            may_place: live.awaits_human(),
            // No square is wrong for a newcomer's first root, so it goes down at once.
            confirms: tip != Some(Tip::Root),
            is_unaided: live.is_unaided,
            hint: self.hint.square().filter(|_| !live.asks_switch()),
            ..ShownGame::new(live.clone())
        };
        if let Some(warning) = self.coach.warning() {
            shown.status = warning.status(live, &self.settings);
            shown.answers = warning.answers();
            shown.held_back = warning.held_back();
            shown.may_place = false;
        }
        if live.players().are_computers() {
            shown.tools.extend([offers::pace(&self.settings), RecordDialog::action()]);
        } else {
            let hint = offers::hint(live);
            let hint = if shown.may_place { hint } else { hint.enabled_if(false) };
            shown.tools.extend([offers::undo(live), hint, RecordDialog::action(), offers::resign(live)]);
        }
        if live.can_redo() {
            let list = if shown.answers.is_empty() { &mut shown.answers } else { &mut shown.in_more };
            list.push(offers::redo());
        }
        shown.in_more.push(offers::review(live, &self.settings));
        if !live.is_unaided {
            shown.in_more.push(players::choose_any(live));
            shown.seat_actions = Some([Seat::First, Seat::Second].map(|seat| players::choose(live, seat)));
        }
        shown
    }

    fn headline(&self, live: &LiveGame) -> Message {
        match live.mover() {
            Some(Player::Computer(_)) if live.paused && live.players().are_computers() => {
                say!("game-paused", colour = live.game().position().turn())
            }
            Some(computer @ (Player::Computer(_) | Player::Even(_))) => say!("game-thinking", name = computer),
            _ => words::call(live, &self.games),
        }
    }

    fn detail(&self, live: &LiveGame, tip: Option<Tip>) -> Message {
        let tip = tip.map(|tip| tip.words(live));
        match (self.hint.words(live, &self.settings), words::introduction(live)) {
            (Some(advice), _) => advice,
            (None, Some(introduction)) => Message::sentences([introduction].into_iter().chain(tip)),
            (None, None) => tip.unwrap_or_else(|| words::situation(live, &self.settings)),
        }
    }

    fn over(&self, id: GameId, live: &LiveGame, outcome: Outcome) -> ShownGame {
        let has_won = live.lineup().is_you(live.game().seat_of(outcome.winner));
        let was_helped = has_won && live.is_helped() && !self.games.has_counted(id);
        let note = if was_helped { say!("game-was-helped") } else { Message::default() };
        let mut shown = ShownGame { status: words::ending(live, outcome, note), ..ShownGame::new(live.clone()) };

        let rematch = offers::rematch(live, &self.career);
        shown.tools.push(offers::review(live, &self.settings));
        match live.players().solo() {
            Some((_, computer)) => {
                let next = offers::next_game(live, computer, &self.career);
                shown.answers = if has_won { vec![next.main()] } else { self.after_a_loss(live, computer, next) };
                // Winning one position twice would count as two.
                shown.tools.extend((!has_won || live.start() != Start::Convert).then_some(rematch));
            }
            None => shown.answers.push(rematch.main()),
        }
        shown.tools.push(share());
        shown.in_more.extend(live.can_undo().then(|| offers::undo(live)));
        shown
    }

    /// Another try, and something to learn from. That is a lesson if this opponent keeps winning.
    fn after_a_loss(&self, live: &LiveGame, computer: Player, next: Action) -> Vec<Action> {
        if live.start() == Start::Convert {
            return vec![offers::turning_point().main()];
        }
        let lesson = computer.level().and_then(|level| self.career.lesson(level));
        vec![next, lesson.unwrap_or_else(offers::turning_point).main()]
    }
}
