//! Asks for some text. On the web the page does it, since egui's text field does not suit a phone's keyboard.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::TextEdit};

use super::{
    button::Button,
    dialog::Dialog,
    gui::{Draw, Gui},
    theme::*,
};
use crate::app::platform::{Device, PlatformEvent, PlatformRequest};

/// Spawn it, and observe [`TextEntered`] on it.
#[derive(Component)]
#[require(Dialog)]
pub struct TextPrompt {
    pub title: String,
    pub text: String,
    /// In characters.
    pub limit: usize,
}

#[derive(EntityEvent)]
pub struct TextEntered {
    pub entity: Entity,
    pub text: String,
}

pub fn plugin(app: &mut App) {
    let is_web = |device: Res<Device>| device.is_web;
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog).run_if(not(is_web)))
        .add_systems(Update, ask_the_page.run_if(is_web));
}

fn draw(prompt: Single<(Entity, &mut TextPrompt)>, mut gui: ResMut<Gui>, mut commands: Commands) {
    let (entity, prompt) = prompt.into_inner();
    let TextPrompt { title, text, limit } = prompt.into_inner();
    let mut is_entered = false;
    let [is_saved, _] = gui.dialog(title, [Button::plain("Save").main(), Button::plain("Cancel")], |panel| {
        let field =
            TextEdit::singleline(text).char_limit(*limit).font(regular(16.0)).margin(12.0).desired_width(f32::INFINITY);
        let response = panel.ui.add(field);
        is_entered = response.lost_focus() && panel.ui.input(|input| input.key_pressed(bevy_egui::egui::Key::Enter));
        if panel.has_changed((entity, panel.ui.is_sizing_pass())) {
            response.request_focus();
        }
    });
    if is_saved || is_entered {
        commands.trigger(TextEntered { entity, text: text.clone() });
        gui.close_dialog();
    }
}

fn ask_the_page(
    prompts: Query<(Entity, Ref<TextPrompt>)>,
    mut events: MessageReader<PlatformEvent>,
    mut requests: MessageWriter<PlatformRequest>,
    mut commands: Commands,
) {
    let answer =
        events.read().filter_map(|event| if let PlatformEvent::Text(text) = event { Some(text) } else { None }).last();
    let Ok((entity, prompt)) = prompts.single() else { return };
    if prompt.is_added() {
        requests.write(PlatformRequest::AskForText {
            title: prompt.title.clone(),
            text: prompt.text.clone(),
            limit: prompt.limit,
        });
    } else if let Some(answer) = answer {
        if let Some(text) = answer {
            commands.trigger(TextEntered { entity, text: text.chars().take(prompt.limit).collect() });
        }
        commands.entity(entity).try_despawn();
    }
}
