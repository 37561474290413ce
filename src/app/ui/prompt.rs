//! Asks for some text. On the web the page does it, since egui's text field does not suit a phone's keyboard.
//!
//! The prompt keeps the draft, and its dialogs are its children. So however one is closed, nothing is lost yet.

use bevy::{
    prelude::*,
    window::{WindowCloseRequested, close_when_requested},
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, TextEdit},
};

use super::{
    action::Action,
    dialog::{Dialog, OnTop},
    gui::{Draw, Gui},
    widgets::{Offering, Texts, Themed},
};
use crate::{
    app::{
        frame::{Finish, Step},
        language::Language,
        platform::{Device, PlatformEvent, PlatformRequest},
    },
    words::{Message, say},
};

/// Spawn it, and observe [`TextEntered`] on it.
#[derive(Component, Clone)]
pub struct TextPrompt {
    pub title: Message,
    /// What the box starts with.
    pub text: String,
    /// In characters.
    pub limit: usize,
}

#[derive(EntityEvent, Clone)]
pub struct TextEntered {
    pub entity: Entity,
    pub text: String,
}

#[derive(Component)]
struct Draft(String);

#[derive(Component)]
#[require(Dialog)]
struct TextBox;

/// Asks what is to become of a draft.
#[derive(Component)]
#[require(Dialog)]
struct DraftQuestion;

#[derive(Event, Clone)]
struct DiscardDraft(Entity);

/// A prompt's dialog, while it is on top.
type OpenChild<'w, 's, T> = Single<'w, 's, (Entity, &'static ChildOf), (With<T>, With<OnTop>)>;

pub fn plugin(app: &mut App) {
    let is_web = |device: Res<Device>| device.is_web;
    app.add_message::<WindowCloseRequested>()
        .add_observer(begin)
        .add_observer(discard)
        .add_observer(ask_the_page)
        .add_observer(close_box)
        .add_observer(close_question)
        .add_systems(EguiPrimaryContextPass, (draw_box.run_if(not(is_web)), draw_question).chain().in_set(Draw::Dialog))
        .add_systems(Update, hear_the_page.run_if(is_web).in_set(Step::Listen))
        .add_systems(
            Last,
            ask_before_the_window_closes
                .run_if(on_message::<WindowCloseRequested>)
                .before(close_when_requested)
                .before(Finish::Gather),
        );
}

fn begin(added: On<Add, TextPrompt>, prompts: Query<&TextPrompt>, mut commands: Commands) -> Result {
    let text = prompts.get(added.entity)?.text.clone();
    commands.entity(added.entity).insert(Draft(text)).with_child(TextBox);
    Ok(())
}

fn save(prompt: Entity, draft: &Draft) -> Action {
    Action::new(say!("save"), TextEntered { entity: prompt, text: draft.0.clone() }).main().closing(prompt)
}

fn discard(discarded: On<DiscardDraft>, mut commands: Commands) {
    commands.entity(discarded.0).try_despawn();
}

fn close_box(closed: On<Remove, TextBox>, parents: Query<&ChildOf>, mut commands: Commands) {
    if let Ok(&ChildOf(prompt)) = parents.get(closed.entity) {
        commands.run_system_cached_with(ask_if_changed, prompt);
    }
}

/// If the draft was saved, the prompt has gone by now.
fn ask_if_changed(In(entity): In<Entity>, prompts: Query<(&TextPrompt, &Draft)>, mut commands: Commands) {
    let Ok((prompt, draft)) = prompts.get(entity) else { return };
    if draft.0 == prompt.text {
        commands.entity(entity).try_despawn();
    } else {
        commands.entity(entity).with_child(DraftQuestion);
    }
}

/// Once the question is showing, a second request does close the window.
fn ask_before_the_window_closes(
    open: OpenChild<TextBox>,
    prompts: Query<(&TextPrompt, &Draft)>,
    mut closings: ResMut<Messages<WindowCloseRequested>>,
    mut commands: Commands,
) {
    let (text_box, &ChildOf(entity)) = *open;
    if prompts.get(entity).is_ok_and(|(prompt, draft)| draft.0 != prompt.text) {
        closings.clear();
        commands.entity(text_box).despawn();
    }
}

fn close_question(closed: On<Remove, DraftQuestion>, parents: Query<&ChildOf>, mut commands: Commands) {
    if let Ok(&ChildOf(prompt)) = parents.get(closed.entity) {
        commands.run_system_cached_with(resume, prompt);
    }
}

fn resume(In(entity): In<Entity>, prompts: Query<(), With<TextPrompt>>, mut commands: Commands) {
    if prompts.contains(entity) {
        commands.entity(entity).with_child(TextBox);
    }
}

fn draw_box(open: OpenChild<TextBox>, mut prompts: Query<(&TextPrompt, &mut Draft)>, gui: Res<Gui>) {
    let (dialog, &ChildOf(entity)) = *open;
    let Ok((prompt, mut draft)) = prompts.get_mut(entity) else { return };
    let answers = [save(entity, &draft), Action::close(say!("cancel"))];
    gui.dialog(dialog, &prompt.title, &answers, |ui| {
        let field = TextEdit::singleline(&mut draft.0).char_limit(prompt.limit);
        let field = ui.add(field.margin(12.0).desired_width(f32::INFINITY));
        let label = ui.say(&prompt.title);
        ui.accesskit_node_builder(field.id, |node| node.set_label(label));
        if field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter)) {
            ui.pick(save(entity, &draft));
        } else if ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
    });
}

fn draw_question(open: OpenChild<DraftQuestion>, drafts: Query<&Draft>, gui: Res<Gui>) {
    let (dialog, &ChildOf(entity)) = *open;
    let Ok(draft) = drafts.get(entity) else { return };
    let answers = [
        save(entity, draft),
        Action::new(say!("draft-discard"), DiscardDraft(entity)),
        Action::close(say!("draft-resume")),
    ];
    gui.dialog(dialog, &say!("draft-title"), &answers, |ui| ui.paragraph(&Message::verbatim(&draft.0)));
}

fn ask_the_page(
    opened: On<Add, TextBox>,
    parents: Query<&ChildOf>,
    prompts: Query<(&TextPrompt, &Draft)>,
    language: Res<Language>,
    mut requests: MessageWriter<PlatformRequest>,
) -> Result {
    let (prompt, draft) = prompts.get(parents.get(opened.entity)?.parent())?;
    let title = language.say(&prompt.title);
    requests.write(PlatformRequest::AskForText { title, text: draft.0.clone(), limit: prompt.limit });
    Ok(())
}

fn hear_the_page(
    mut events: MessageReader<PlatformEvent>,
    mut prompts: Query<(Entity, &TextPrompt, &mut Draft)>,
    boxes: Query<Entity, With<TextBox>>,
    mut commands: Commands,
) {
    for event in events.read() {
        let Ok((entity, prompt, mut draft)) = prompts.single_mut() else { continue };
        let within_limit = |text: &str| text.chars().take(prompt.limit).collect();
        match event {
            PlatformEvent::Draft(text) => draft.0 = within_limit(text),
            PlatformEvent::Text(Some(text)) => {
                commands.trigger(TextEntered { entity, text: within_limit(text) });
                commands.entity(entity).try_despawn();
            }
            PlatformEvent::Text(None) => boxes.iter().for_each(|open| commands.entity(open).try_despawn()),
            _ => {}
        }
    }
}
