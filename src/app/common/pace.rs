//! Choosing how long the players have: a usual clock, one of their own, or days for each move.

use bevy_egui::egui::{Align, Layout, Ui, vec2};

use crate::{
    app::ui::{Action, GAP, Icon, Lettering, TARGET, widgets::*},
    online::Pace,
    rules::clock::TimeControl,
    words::{Message, say},
};

const MINUTES: &[u32] = &[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 45, 60, 90, 120, Pace::MAX_MINUTES];
const INCREMENTS: &[u32] = &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 30, 45, Pace::MAX_INCREMENT];

/// Who will play, which decides what is on offer.
#[derive(Clone, Copy, PartialEq)]
pub enum Playing {
    AtThisDevice,
    AFriend,
    AStranger,
}

/// `choose` makes the action that picks a pace, from its label.
pub fn pace_choice(ui: &mut Ui, playing: Playing, chosen: Pace, choose: impl Fn(Message, Pace) -> Action) {
    let option = |label, pace| choose(label, pace).on(pace == chosen);
    let none = (playing != Playing::AStranger).then(|| option(say!("new-game-no-clock"), Pace::Unlimited));
    let presets = TimeControl::PRESETS.map(|clock| {
        let label = say!("new-game-clock-preset", minutes = clock.base_seconds / 60, seconds = clock.increment_seconds);
        option(label, Pace::Clock(clock))
    });
    ui.choice(&say!("new-game-clock"), none.into_iter().chain(presets));
    if let Pace::Clock(clock) = chosen {
        adjust(ui, clock, |label, clock| choose(label, Pace::Clock(clock)));
    }
    if playing != Playing::AtThisDevice {
        let limits = Pace::DAYS.map(|days| option(say!("pace-days", days = days), Pace::Days(days)));
        ui.choice(&say!("pace-or-days"), limits);
    }
}

fn adjust(ui: &mut Ui, clock: TimeControl, choose: impl Fn(Message, TimeControl) -> Action) {
    let caption = say!("pace-minutes", least = MINUTES[0], most = MINUTES[MINUTES.len() - 1]);
    stepper(ui, &caption, MINUTES, clock.base_seconds / 60, |label, minutes| {
        choose(label, TimeControl { base_seconds: minutes * 60, ..clock })
    });
    let caption = say!("pace-increment", least = INCREMENTS[0], most = INCREMENTS[INCREMENTS.len() - 1]);
    stepper(ui, &caption, INCREMENTS, clock.increment_seconds, |label, increment_seconds| {
        choose(label, TimeControl { increment_seconds, ..clock })
    });
}

/// A number between two arrows, which lead to its neighbours among the `steps`.
fn stepper(ui: &mut Ui, caption: &Message, steps: &[u32], value: u32, choose: impl Fn(Message, u32) -> Action) {
    let arrow = |label, icon, next: Option<&u32>| {
        let mut action = choose(label, *next.unwrap_or(&value));
        // An arrow is not one of the options, so it is neither on nor off.
        action.is_on = None;
        action.icon(icon).option_of(caption).enabled_if(next.is_some())
    };
    let less = arrow(say!("pace-less"), Icon::Previous, steps.iter().rfind(|&&step| step < value));
    let more = arrow(say!("pace-more"), Icon::Next, steps.iter().find(|&&step| step > value));
    let room = ui.available_width() - 3.0 * (TARGET + GAP);
    ui.horizontal(|ui| {
        cell(ui, room, |ui| ui.caption(caption));
        cell(ui, TARGET, |ui| ui.icon_buttons([less]));
        cell(ui, TARGET, |ui| {
            let ink = ui.look().theme.text;
            ui.centered_and_justified(|ui| ui.announce(&Message::verbatim(value), Lettering::Headline, ink));
        });
        cell(ui, TARGET, |ui| ui.icon_buttons([more]));
    });
}

fn cell(ui: &mut Ui, width: f32, contents: impl FnOnce(&mut Ui)) {
    let size = vec2(width, TARGET);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_size(size);
        contents(ui);
    });
}
