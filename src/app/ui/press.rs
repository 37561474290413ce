//! Carries out the action that the player has picked.

use bevy::{prelude::*, window::RequestRedraw};

use super::{
    confirmation::Confirmation,
    double_tap::DoubleTapGuard,
    gui::Gui,
    keyboard::{Key, KeysWaiting},
    offers::{Gathered, Means, Offers},
    remark::Remark,
};
use crate::app::frame::Finish;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, carry_out.in_set(Finish::Press));
}

/// One press in each frame, so that each meets the screen that the last one left.
fn carry_out(
    gui: Res<Gui>,
    offers: Res<Offers>,
    time: Res<Time<Real>>,
    mut keys: ResMut<KeysWaiting>,
    mut guard: Local<DoubleTapGuard>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let pressed = Gathered::with(&gui, |gathered| gathered.pressed.take());
    if pressed.is_none() && keys.is_empty() {
        return;
    }
    // This frame is drawn already, so it takes another to show what follows.
    redraw.write(RequestRedraw);
    let by_key = || {
        let key = keys.pop_front()?;
        let means = if key == Key::Enter { Means::Enter } else { Means::Deliberate };
        Some((offers.for_key(key)?.clone(), means))
    };
    let Some((mut action, means)) = pressed.or_else(by_key) else { return };
    if !guard.lets_through(&action, means, time.elapsed(), &offers) {
        return;
    }
    commands.trigger(Remark::default());
    match action.question.take() {
        Some((title, text)) => _ = commands.spawn(Confirmation { title, text, action }),
        None => (action.effect)(&mut commands),
    }
}
