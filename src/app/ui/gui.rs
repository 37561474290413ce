//! The state that all panels share, and its round in each frame.

use bevy::{
    input::keyboard::{KeyboardFocusLost, KeyboardInput},
    prelude::*,
    window::RequestRedraw,
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Pos2},
};

use super::{
    input::{Input, Press},
    keyboard::{Key, Keyboard},
    outline::Outline,
    theme,
};
use crate::app::{
    frame::Step,
    platform::{Device, Mirror, PlatformEvent, PlatformRequest},
    settings::{Settings, Toggle},
};

/// The order of work within egui's pass. A key goes to the first button that wants it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Draw {
    Begin,
    Board,
    Screen,
    /// What every screen has.
    Shared,
    /// The keys that nothing else wanted.
    SpareKeys,
    Dialog,
    End,
}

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
        .configure_sets(EguiPrimaryContextPass, (Begin, Board, Screen, Shared, SpareKeys, Dialog, End).chain())
        .add_systems(Update, (read_keys, hear_the_platform, begin_frame).chain().in_set(Step::Listen))
        .add_systems(EguiPrimaryContextPass, (begin_pass.in_set(Begin), end_pass.in_set(End)))
        .add_observer(|remark: On<Remark>, mut gui: ResMut<Gui>| {
            gui.remark = Some(remark.0.clone()).filter(|text| !text.is_empty())
        });
}

impl Gui {
    pub fn use_context(&mut self, context: egui::Context) {
        theme::install(&context);
        self.context = context;
    }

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

fn read_keys(
    mut events: MessageReader<KeyboardInput>,
    mut focus_lost: MessageReader<KeyboardFocusLost>,
    mut keyboard: Local<Keyboard>,
    mut gui: ResMut<Gui>,
) {
    // Enter belongs to the button that Tab has reached, and every key but Esc to a text field.
    let (has_focus, is_typing) =
        (gui.context.memory(|memory| memory.focused().is_some()), gui.context.text_edit_focused());
    for key in events.read().filter_map(|event| keyboard.read(event)) {
        if key == Key::Escape || !(is_typing || has_focus && key == Key::Enter) {
            gui.press_key_later(key);
        }
    }
    if focus_lost.read().count() > 0 {
        *keyboard = default();
    }
}

fn hear_the_platform(mut events: MessageReader<PlatformEvent>, mut gui: ResMut<Gui>) {
    for event in events.read() {
        match event {
            PlatformEvent::Pressed(label) => gui.press_later(label),
            PlatformEvent::Remark(text) => gui.remark = Some(text.clone()),
            _ => {}
        }
    }
}

fn begin_frame(mut gui: ResMut<Gui>, time: Res<Time<Real>>, device: Res<Device>, settings: Res<Settings>) {
    gui.input.begin_frame(time.elapsed());
    (gui.is_touch, gui.is_colour_blind) = (device.touch, settings.is_on(Toggle::ColourBlind));
}

fn begin_pass(mut gui: ResMut<Gui>) {
    gui.outline = Outline { mirror: Mirror { dialog: gui.has_dialog(), ..default() }, ..default() };
}

fn end_pass(
    mut gui: ResMut<Gui>,
    mut requests: MessageWriter<PlatformRequest>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let has_changed = gui.outline != gui.shown;
    if has_changed {
        requests.write(PlatformRequest::Mirror(gui.outline.mirror.clone()));
        gui.shown = gui.outline.clone();
    }
    if std::mem::take(&mut gui.has_acted) || has_changed || gui.input.is_busy() {
        redraw.write(RequestRedraw);
    }
}
