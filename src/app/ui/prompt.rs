//! Asks for some text. On the web the page does it, since egui's text field does not suit a phone's keyboard.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, TextEdit},
};

use super::{
    action::Action,
    dialog::{Dialog, OnTop},
    gui::{Draw, Gui},
    widgets::{Offering, Themed},
};
use crate::{
    app::{
        frame::Step,
        language::Language,
        platform::{Device, PlatformEvent, PlatformRequest},
    },
    words::{Message, say},
};

/// Spawn it, and observe [`TextEntered`] on it.
#[derive(Component, Clone)]
#[require(Dialog)]
pub struct TextPrompt {
    pub title: Message,
    pub text: String,
    /// In characters.
    pub limit: usize,
}

#[derive(EntityEvent, Clone)]
pub struct TextEntered {
    pub entity: Entity,
    pub text: String,
}

pub fn plugin(app: &mut App) {
    let is_web = |device: Res<Device>| device.is_web;
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog).run_if(not(is_web)))
        .add_systems(Update, ask_the_page.run_if(is_web).in_set(Step::Act));
}

fn draw(open: Single<(Entity, &mut TextPrompt), With<OnTop>>, gui: Res<Gui>) {
    let (entity, prompt) = open.into_inner();
    let TextPrompt { title, text, limit } = prompt.into_inner();
    let save = |text: &str| Action::new(say!("save"), TextEntered { entity, text: text.to_owned() }).main();
    gui.dialog(entity, title, &[save(text), Action::close(say!("cancel"))], |ui| {
        let field = ui.add(TextEdit::singleline(text).char_limit(*limit).margin(12.0).desired_width(f32::INFINITY));
        let label = ui.say(title);
        ui.accesskit_node_builder(field.id, |node| node.set_label(label));
        if field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)) {
            ui.pick(save(text).closing(entity));
        } else if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
    });
}

fn ask_the_page(
    prompts: Query<(Entity, Ref<TextPrompt>)>,
    language: Res<Language>,
    mut events: MessageReader<PlatformEvent>,
    mut requests: MessageWriter<PlatformRequest>,
    mut commands: Commands,
) {
    let answers = events.read().filter_map(|event| match event {
        PlatformEvent::Text(answer) => Some(answer),
        _ => None,
    });
    let answer = answers.last();
    let Ok((entity, prompt)) = prompts.single() else { return };
    if prompt.is_added() {
        let title = language.say(&prompt.title);
        requests.write(PlatformRequest::AskForText { title, text: prompt.text.clone(), limit: prompt.limit });
    } else if let Some(answer) = answer {
        if let Some(text) = answer {
            commands.trigger(TextEntered { entity, text: text.chars().take(prompt.limit).collect() });
        }
        commands.entity(entity).try_despawn();
    }
}
