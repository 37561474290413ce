//! What a player does: taps, keys, pastes and presses.

use std::time::Duration;

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key as Typed, KeyboardInput},
    },
    prelude::*,
};
use bevy_egui::{EguiInput, egui};
use qbf::app::{
    platform::{Device, PlatformEvent},
    settings::{Settings, Toggle},
    ui::{Key, KeysWaiting, Layout},
};

use super::{TestApp, square};

impl TestApp {
    pub fn event(&mut self, event: PlatformEvent) {
        self.app.world_mut().write_message(event);
        self.settle();
    }

    pub fn flip(&mut self, toggle: Toggle) {
        self.app.world_mut().resource_mut::<Settings>().flip(toggle);
        self.settle();
    }

    pub fn paste(&mut self, text: &str) {
        self.event(PlatformEvent::Opened(text.into()));
    }

    /// Presses a button as a screen reader would, through More if that is where it is.
    #[track_caller]
    pub fn press(&mut self, label: &str) {
        if self.button(label).is_none() && !self.has_dialog() && self.offers(label) {
            self.key(Key::Char('m'));
        }
        let button = self.button(label).unwrap_or_else(|| panic!("no {label:?} among {:?}", self.labels()));
        self.event(PlatformEvent::Pressed(button.id));
    }

    /// Taps squares, each after a good while.
    pub fn tap(&mut self, names: &str) {
        for name in names.split(' ') {
            self.pass(Duration::from_secs(1));
            self.tap_at(self.get::<Layout>().board.square_rect(square(name)).center());
        }
    }

    /// What one click, or one touch on a touch screen, sends to egui.
    pub fn tap_at(&mut self, pos: egui::Pos2) {
        let button = |pressed| egui::Event::PointerButton {
            pos,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: default(),
        };
        let mut events = vec![egui::Event::PointerMoved(pos), button(true), button(false)];
        if self.get::<Device>().touch {
            let device_id = egui::TouchDeviceId(0);
            let touch = |phase| egui::Event::Touch { device_id, id: egui::TouchId(1), phase, pos, force: None };
            events.extend([touch(egui::TouchPhase::Start), touch(egui::TouchPhase::End), egui::Event::PointerGone]);
        }
        self.point(events);
    }

    /// Moves the mouse.
    pub fn hover_at(&mut self, pos: egui::Pos2) {
        self.point(vec![egui::Event::PointerMoved(pos)]);
    }

    fn point(&mut self, events: Vec<egui::Event>) {
        let world = self.app.world_mut();
        world.query::<&mut EguiInput>().single_mut(world).unwrap().events.extend(events);
        self.settle();
    }

    /// Presses a key, after a good while.
    pub fn key(&mut self, key: Key) {
        self.pass(Duration::from_secs(1));
        self.app.world_mut().resource_mut::<KeysWaiting>().push_back(key);
        self.settle();
    }

    /// Presses a key that egui reads for itself: Tab, and Enter or an arrow once a widget has the focus.
    pub fn focus_key(&mut self, key: egui::Key) {
        self.pass(Duration::from_secs(1));
        let event =
            |pressed| egui::Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: default() };
        let world = self.app.world_mut();
        world.query::<&mut EguiInput>().single_mut(world).unwrap().events.extend([event(true), event(false)]);
        self.settle();
    }

    pub fn keys(&mut self, letters: &str) {
        letters.chars().for_each(|letter| self.key(Key::Char(letter)));
    }

    /// Holds keys down together, each given by its place and by what the layout makes of it.
    pub fn chord(&mut self, keys: &[(KeyCode, Typed)]) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            for (key_code, logical_key) in keys.iter().cloned() {
                let window = Entity::PLACEHOLDER;
                self.app.world_mut().write_message(KeyboardInput {
                    key_code,
                    logical_key,
                    state,
                    text: None,
                    repeat: false,
                    window,
                });
            }
        }
        self.settle();
    }

    /// Types into the page's own text box.
    pub fn enter_text(&mut self, text: &str) {
        self.event(PlatformEvent::Text(Some(text.into())));
    }
}
