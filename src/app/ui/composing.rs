//! Chinese, Japanese and Korean are typed through an input method, which builds each word in the text field. Until the
//! word is done, Enter, Esc and the other keys are the input method's.

use bevy::prelude::*;
use bevy_egui::{
    EguiInput,
    egui::{Event, ImeEvent},
};

use super::gui::Gui;
use crate::app::frame::Step;

/// Whether a word was being built when this frame began.
#[derive(Resource, Default, Deref)]
pub struct Composing(bool);

pub fn plugin(app: &mut App) {
    app.init_resource::<Composing>().add_systems(Update, follow.before(Step::Listen));
}

fn follow(
    gui: Res<Gui>,
    mut input: Single<&mut EguiInput>,
    mut composing: ResMut<Composing>,
    mut is_open: Local<bool>,
) {
    *is_open &= gui.text_edit_focused();
    composing.0 = *is_open;
    for event in &mut input.events {
        match event {
            Event::Ime(ImeEvent::Preedit { text, active_range_chars }) => {
                *is_open = !text.is_empty();
                // bevy_egui passes on winit's range, which counts bytes.
                let characters = |bytes| text.char_indices().take_while(|&(at, _)| at < bytes).count();
                *active_range_chars =
                    active_range_chars.take().map(|range| characters(range.start)..characters(range.end));
            }
            Event::Ime(ImeEvent::Commit(_)) => *is_open = false,
            _ => {}
        }
    }
    if composing.0 {
        // Windows reports these keys too, and bevy_egui knows them by their places.
        input.events.retain(|event| !matches!(event, Event::Key { pressed: true, .. }));
        // A space or a digit ends a Korean syllable, and must follow it.
        input.events.sort_by_key(|event| matches!(event, Event::Text(_)));
    }
}
