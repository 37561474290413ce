//! What there is to see and hear.

use bevy::prelude::*;
use qbf::app::{
    board::Diagram,
    navigation::{Place, Screen},
    platform::{Landmark, PlatformRequest},
    session::{Games, LiveGame},
    ui::{Described, Key, Offer, Offers, Whereabouts},
};

use super::{Heard, TestApp};

impl TestApp {
    pub fn get<T: Resource>(&self) -> &T {
        self.app.world().resource()
    }

    pub fn count<T: Component>(&mut self) -> usize {
        self.app.world_mut().query::<&T>().iter(self.app.world()).count()
    }

    pub fn heard(&mut self) -> Heard {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Heard>())
    }

    pub fn scene(&self) -> &Diagram {
        self.get()
    }

    pub fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    /// The game that the play screen shows.
    pub fn live(&self) -> &LiveGame {
        &self.get::<Games>().live[&self.get::<Place>().game.unwrap()]
    }

    pub fn landmarks(&self) -> &[Landmark] {
        &self.get::<Described>().landmarks
    }

    pub fn labels(&self) -> Vec<&str> {
        self.landmarks().iter().map(|landmark| landmark.label.as_str()).collect()
    }

    /// The enabled button with this label, or else the first whose label starts so.
    pub fn button(&self, label: &str) -> Option<Landmark> {
        let mut buttons = self.landmarks().iter().filter(|landmark| landmark.is_enabled);
        buttons
            .clone()
            .find(|button| button.label == label)
            .or_else(|| buttons.find(|button| button.label.starts_with(label)))
            .cloned()
    }

    /// Whether it can be pressed, on the screen or behind More.
    pub fn offers(&self, label: &str) -> bool {
        let is_it = |offer: &Offer| offer.action.is_enabled && offer.action.label.to_string() == label;
        self.button(label).is_some()
            || self.get::<Offers>().iter().filter(|offer| offer.whereabouts == Whereabouts::BehindMore).any(is_it)
    }

    pub fn has_dialog(&self) -> bool {
        self.get::<Described>().dialog
    }

    pub fn status(&self) -> &str {
        &self.get::<Described>().status
    }

    /// The moves on the board.
    pub fn moves(&self) -> &str {
        &self.get::<Described>().moves
    }

    #[track_caller]
    pub fn says(&self, text: &str) {
        assert!(self.status().contains(text), "expected {text:?} in {:?}", self.status());
    }

    #[track_caller]
    pub fn shows(&self, text: &str) {
        assert!(self.labels().iter().any(|label| label.contains(text)), "expected {text:?} among {:?}", self.labels());
    }

    /// The text that Record gives.
    pub fn record(&mut self) -> String {
        self.key(Key::Copy);
        let copied = self
            .heard()
            .requests
            .into_iter()
            .rev()
            .find_map(|request| if let PlatformRequest::Copy(text) = request { Some(text) } else { None });
        copied.unwrap()
    }
}
