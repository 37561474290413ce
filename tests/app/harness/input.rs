//! What a player does: taps, keys, pastes and presses.

use std::time::Duration;

use bevy::{
    camera::NormalizedRenderTarget,
    input::{
        ButtonState,
        keyboard::{Key as Typed, KeyboardInput},
    },
    picking::{
        backend::HitData,
        pointer::{Location, PointerAction, PointerId, PointerInput},
    },
    prelude::*,
};
use bevy_egui::{EguiInput, egui};
use qbf::app::{
    board::Tile,
    platform::{Device, PlatformEvent},
    ui::{Key, KeysWaiting, Layout},
};

use super::{TestApp, square};

impl TestApp {
    pub fn event(&mut self, event: PlatformEvent) {
        self.app.world_mut().write_message(event);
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

    /// What one tap sends to egui, and through Bevy's picking to any square that lies there.
    pub fn tap_at(&mut self, pos: egui::Pos2) {
        let (board, pointer) = (
            self.get::<Layout>().board,
            if self.get::<Device>().touch { PointerId::Touch(1) } else { PointerId::Mouse },
        );
        let world = self.app.world_mut();
        let button = |pressed| egui::Event::PointerButton {
            pos,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: default(),
        };
        world.query::<&mut EguiInput>().single_mut(world).unwrap().events.extend([
            egui::Event::PointerMoved(pos),
            button(true),
            button(false),
        ]);
        let mut tiles = world.query::<(Entity, &Tile)>();
        if let Some((tile, _)) = tiles.iter(world).find(|(_, tile)| board.square_rect(tile.square).contains(pos)) {
            let location = Location {
                target: NormalizedRenderTarget::None { width: 1, height: 1 },
                position: Vec2::new(pos.x, pos.y),
            };
            let press = Press { button: PointerButton::Primary, hit: HitData::new(tile, 0.0, None, None), count: 1 };
            world.trigger(Pointer::new(pointer, location.clone(), press, tile));
            world.write_message(PointerInput::new(pointer, location, PointerAction::Release(PointerButton::Primary)));
        }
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
