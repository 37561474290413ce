//! The computer's moves.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    coach::{self, Coach},
    tips::{Tip, Tips},
};
use crate::{
    app::{
        computer::{Question, Thinker},
        frame::Step,
        navigation::{CurrentGame, Screen},
        old_ui::{Button, Dialog, Draw, Gui},
        session::{Clocks, LiveGame, MovePlayed, PlayMove, Player},
        settings::{MasterTime, Settings},
    },
    engine::{Goal, Level, share_of_clock},
    rules::{Move, clock::Clock},
};

/// Long enough to see your own claim run home before the reply lands.
const REPLY_PAUSE: Duration = Duration::from_millis(800);

/// Whether Step has allowed one move while two computers are paused.
#[derive(Resource, Default)]
pub struct Stepping(pub bool);

/// Explains the first switch, which happens when this closes.
#[derive(Component)]
#[require(Dialog)]
struct FirstSwitch(PlayMove, Level);

pub fn plugin(app: &mut App) {
    app.init_resource::<Stepping>()
        .add_systems(Update, reply.in_set(Step::Act).after(coach::check).run_if(in_state(Screen::Play)))
        .add_systems(EguiPrimaryContextPass, explain_switch.in_set(Draw::Dialog))
        .add_observer(|_: On<MovePlayed>, mut stepping: ResMut<Stepping>| stepping.0 = false)
        .add_observer(switch);
}

fn reply(
    current: CurrentGame,
    (settings, stepping, coach, tips): (Res<Settings>, Res<Stepping>, Res<Coach>, Res<Tips>),
    clocks: Res<Clocks>,
    dialogs: Query<(), With<Dialog>>,
    mut thinker: Thinker,
    mut commands: Commands,
) {
    let Some((game, live)) = current.get() else { return };
    let clock = clocks.get(game, live).map(|timing| timing.clock);
    // Play waits while a dialog is open.
    let question = question(live, clock, &settings, stepping.0).filter(|_| dialogs.is_empty() && !coach.holds_play());
    let Some(answer) = thinker.answer(question) else { return };
    let request = PlayMove { game, played: answer.best };
    match live.players().solo() {
        Some((_, level)) if answer.best == Move::Swap && !tips.has_seen(Tip::Switch) => {
            _ = commands.spawn(FirstSwitch(request, level))
        }
        _ => commands.trigger(request),
    }
}

fn question(live: &LiveGame, clock: Option<Clock>, settings: &Settings, is_stepping: bool) -> Option<Question> {
    let Player::Computer(level) = live.mover()? else { return None };
    let pause = match () {
        () if !live.players().are_computers() => REPLY_PAUSE,
        () if live.paused => is_stepping.then_some(Duration::ZERO)?,
        () => settings.pace.pause(),
    };
    let time = if level == Level::MASTER { settings.master_time } else { MasterTime::Normal };
    let share = clock.map_or(u64::MAX, |clock| {
        let (left, increment) = (clock.left(live.game().seat_to_move()), clock.control().increment());
        share_of_clock(left.as_millis() as u64, increment.as_millis() as u64, live.game())
    });
    let (most_millis, pause) = (share.min(time.millis().into()) as u32, pause.min(Duration::from_millis(share)));
    Some(Question { game: live.game().clone(), goal: Goal::Play(level), most_millis, pause })
}

fn explain_switch(switch: Single<&FirstSwitch>, mut gui: ResMut<Gui>) {
    let level = switch.1;
    gui.dialog(&format!("{level} wants your root"), [Button::new("Play on as Blue", 'c').main()], |panel| {
        panel.say("Going first is an advantage, so the second player gets one chance to switch colours instead of moving.");
        panel.say(&format!("{level} likes your root and takes Red. You become Blue, and move next. Place a checker beside the root to claim it."));
    });
}

fn switch(
    closed: On<Remove, FirstSwitch>,
    switches: Query<&FirstSwitch>,
    mut tips: ResMut<Tips>,
    mut commands: Commands,
) -> Result {
    tips.note(Tip::Switch);
    commands.trigger(switches.get(closed.entity)?.0);
    Ok(())
}
