//! The computer's moves.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use super::{
    coach::Coach,
    runner::Runner,
    tips::{Tip, Tips},
};
use crate::{
    app::{
        common::Career,
        computer::{Question, Thinker},
        navigation::CurrentGame,
        session::{GameId, LiveGame, MovePlayed, PlayMove, Player},
        settings::{MasterTime, Settings},
        ui::{Action, Dialog, Dialogs, Draw, Gui, Open, widgets::*},
    },
    engine::{Goal, Level, share_of_clock},
    rules::Move,
    words::say,
};

/// Long enough to see your own claim run home before the reply lands.
const REPLY_PAUSE: Duration = Duration::from_millis(800);

/// Pauses two computers, after one more move.
#[derive(Event, Clone)]
pub struct StepOnce;

/// The game in which that move is yet to come.
#[derive(Resource, Default)]
struct Stepping(Option<GameId>);

/// Explains the first switch, which happens when this closes.
#[derive(Component)]
#[require(Dialog)]
struct FirstSwitch {
    switch: PlayMove,
    computer: Player,
}

/// What decides whether the computer may think, and for how long.
#[derive(SystemParam)]
pub struct Tempo<'w> {
    settings: Res<'w, Settings>,
    career: Res<'w, Career>,
    runner: Runner<'w>,
    stepping: Res<'w, Stepping>,
    coach: Res<'w, Coach>,
    dialogs: Res<'w, Dialogs>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Stepping>()
        .add_systems(EguiPrimaryContextPass, explain_switch.in_set(Draw::Dialog))
        .add_observer(step)
        .add_observer(|_: On<MovePlayed>, mut stepping: ResMut<Stepping>| stepping.0 = None)
        .add_observer(switch);
}

pub fn reply(current: CurrentGame, tempo: Tempo, tips: Res<Tips>, mut thinker: Thinker, mut commands: Commands) {
    let Some((game, live)) = current.get() else { return };
    let Some(answer) = thinker.answer(tempo.question(game, live)) else { return };
    let request = PlayMove { game, played: answer.best };
    match live.players().solo() {
        Some((_, computer)) if answer.best == Move::Swap && !tips.has_seen(Tip::Switch) => {
            commands.spawn(FirstSwitch { switch: request, computer });
        }
        _ => commands.trigger(request),
    }
}

impl Tempo<'_> {
    fn question(&self, id: GameId, live: &LiveGame) -> Option<Question> {
        let goal = match live.mover()? {
            Player::Human => return None,
            Player::Computer(level) => Goal::Play(level),
            Player::Even(strength) => Goal::Even(strength),
        };
        if self.dialogs.is_open() || self.coach.holds_play() || !self.runner.is_this_window(id) {
            return None;
        }
        let pause = if !live.players().are_computers() {
            REPLY_PAUSE
        } else if live.paused {
            (self.stepping.0 == Some(id)).then_some(Duration::ZERO)?
        } else {
            self.settings.pace.pause()
        };
        let time = if goal == Goal::Play(Level::MASTER) { self.settings.master_time } else { MasterTime::Normal };
        let share = live.timing().map_or(u64::MAX, |timing| {
            let left = timing.left(live.game().seat_to_move());
            let increment = timing.clock.control().increment();
            share_of_clock(left.as_millis() as u64, increment.as_millis() as u64, live.game())
        });
        let mut game = live.game().clone();
        // The switch moves no checker, so asking from just after it is asking for a placement.
        if game.can_swap()
            && live.players().solo().is_some_and(|(_, computer)| self.career.is_very_first_game(computer))
        {
            _ = game.play(Move::Swap);
        }
        Some(Question {
            game,
            goal,
            most_millis: share.min(time.millis().into()) as u32,
            pause: pause.min(Duration::from_millis(share)),
        })
    }
}

fn step(_: On<StepOnce>, mut current: CurrentGame, mut stepping: ResMut<Stepping>) {
    current.change(|live| live.paused = true);
    stepping.0 = current.get().map(|(id, _)| id);
}

fn explain_switch(open: Open<FirstSwitch>, gui: Res<Gui>) {
    let (dialog, &FirstSwitch { computer, .. }) = *open;
    let answer = Action::close(say!("game-first-switch-answer")).main();
    gui.dialog(dialog, &say!("game-first-switch", name = computer), &[answer], |ui| {
        ui.paragraph(&say!("game-first-switch-why"));
        ui.paragraph(&say!("game-first-switch-what", name = computer));
    });
}

fn switch(
    closed: On<Remove, FirstSwitch>,
    dialogs: Query<&FirstSwitch>,
    mut tips: ResMut<Tips>,
    mut commands: Commands,
) {
    if let Ok(dialog) = dialogs.get(closed.entity) {
        tips.note(Tip::Switch);
        commands.trigger(dialog.switch);
    }
}
