//! The state that all panels share, and its round in each frame.

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Pos2},
};

use super::{
    input::{Input, Press},
    keyboard::Key,
    outline::{Mirror, Outline},
};
use crate::app::{
    frame::Step,
    platform::{Device, PlatformEvent},
    settings::{Settings, Toggle},
    ui::{self, Announcement, KeysWaiting},
};

pub use crate::app::ui::Draw;

#[derive(Resource, Default)]
pub struct Gui {
    pub context: egui::Context,
    /// Of this pass, so far.
    pub outline: Outline,
    /// Of the last whole pass: what the player is looking at.
    pub shown: Outline,
    /// The board's word on the checker that is being pointed at.
    pub aside: Option<String>,
    pub is_touch: bool,
    pub(super) is_colour_blind: bool,
    pub(super) remark: Option<String>,
    pub(super) input: Input,
    pub(super) dialog: Option<Entity>,
    pub(super) is_dialog_done: bool,
    /// A press changes things late in a frame, so it takes another to show.
    has_acted: bool,
}

/// A passing word on what the player has just done. It stays until they do something else.
#[derive(Event)]
pub struct Remark(pub String);

pub fn plugin(app: &mut App) {
    use Draw::*;
    app.init_resource::<Gui>()
        .add_systems(Update, (hear_the_platform, begin_frame).chain().in_set(Step::Show))
        .add_systems(EguiPrimaryContextPass, (begin_pass.in_set(Begin), end_pass.in_set(End)))
        .add_observer(|remark: On<ui::Remark>, mut gui: ResMut<Gui>| {
            gui.remark = Some(remark.0.to_string()).filter(|text| !text.is_empty())
        })
        .add_observer(|remark: On<Remark>, mut commands: Commands| {
            let text = remark.0.clone();
            commands.trigger(ui::Remark(crate::words::Message::verbatim(text)))
        });
}

impl Gui {
    pub fn has_dialog(&self) -> bool {
        self.dialog.is_some()
    }

    pub fn close_dialog(&mut self) {
        self.is_dialog_done = true;
    }

    /// Presses a button in the next frame, by its label.
    pub fn press_later(&mut self, label: &str) {
        self.input.push(Press::Label(label.to_owned()));
    }

    pub fn press_key_later(&mut self, key: Key) {
        self.input.push(Press::Key(key));
    }

    /// Whether this key was pressed, with or without a dialog open.
    pub fn take_key(&mut self, key: Key) -> bool {
        let is_pressed = self.input.take_key(key);
        self.act_if(is_pressed)
    }

    /// Whether a tap on something that is not an egui widget counts. With no place, it is the Enter key.
    pub fn accept_tap(&mut self, at: Option<Pos2>, label: &str) -> bool {
        let counts = self.input.accept_tap(at, label, &self.shown);
        self.act_if(counts)
    }

    pub(super) fn act_if(&mut self, is_pressed: bool) -> bool {
        if is_pressed {
            (self.remark, self.has_acted) = (None, true);
        }
        is_pressed
    }
}

fn hear_the_platform(mut events: MessageReader<PlatformEvent>, mut gui: ResMut<Gui>) {
    for event in events.read() {
        if let PlatformEvent::Remark(text) = event {
            gui.remark = Some(text.to_string());
        }
    }
}

fn begin_frame(
    mut gui: ResMut<Gui>,
    new: Res<ui::Gui>,
    keys: Res<KeysWaiting>,
    time: Res<Time<Real>>,
    device: Res<Device>,
    settings: Res<Settings>,
) {
    gui.context = (**new).clone();
    if let Some(&key) = keys.front() {
        gui.press_key_later(key);
    }
    gui.input.begin_frame(time.elapsed());
    (gui.is_touch, gui.is_colour_blind) = (device.touch, settings.is_on(Toggle::ColourBlind));
}

fn begin_pass(mut gui: ResMut<Gui>) {
    gui.outline = Outline { mirror: Mirror { dialog: gui.has_dialog(), ..default() }, ..default() };
}

fn end_pass(mut gui: ResMut<Gui>, new: Res<ui::Gui>, mut redraw: MessageWriter<RequestRedraw>) {
    let Mirror { status, moves, invite, focus, .. } = &gui.outline.mirror;
    let texts = [
        (Announcement::Status, status),
        (Announcement::Moves, moves),
        (Announcement::Invite, invite),
        (Announcement::Focus, focus),
    ];
    for (announcement, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
        new.announce(announcement, text);
    }
    let has_changed = gui.outline != gui.shown;
    if has_changed {
        gui.shown = gui.outline.clone();
    }
    if std::mem::take(&mut gui.has_acted) || has_changed || gui.input.is_busy() {
        redraw.write(RequestRedraw);
    }
}
