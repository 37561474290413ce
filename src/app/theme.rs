//! Colours, named by their roles. A theme is a file in `assets/themes`.

use std::sync::LazyLock;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use serde::{Deserialize, Deserializer, de::Error};

use crate::{
    app::{frame::Step, settings::Settings},
    rules::Colour,
    words::Message,
};

/// Each file's name and text, as `build.rs` lists them.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/themes.rs"));

/// The theme in use. The panels, the board's art and the loading page all follow it.
#[derive(Resource, Clone, Debug, PartialEq, Deserialize)]
pub struct Theme {
    /// Its file's name.
    #[serde(skip)]
    pub id: &'static str,
    /// Its place among the themes. The lowest is the default.
    order: u8,
    /// A message's id, or else the name itself.
    name: String,
    /// Whether the page is dark, and its text light.
    pub is_dark: bool,
    /// Whether checkers are plain discs, with no marbling or shadow.
    pub is_flat: bool,
    /// Whether the edge of a deciding branch glows.
    pub has_glow: bool,

    pub red: Rgb,
    pub blue: Rgb,
    pub red_band: Rgb,
    pub blue_band: Rgb,
    pub ground: Rgb,
    pub frame: Rgb,
    pub grid: Rgb,
    pub coordinates: Rgb,
    pub bark: Rgb,
    pub settled_bark: Rgb,
    pub bud: Rgb,
    /// Of a deciding branch.
    pub edge: Rgb,
    /// Hints, and whatever else is lit on the board.
    pub gold: Rgb,
    /// A side's leaves range from its own colour to this.
    pub red_leaf: Rgb,
    pub blue_leaf: Rgb,

    pub page: Rgb,
    /// The page where the light falls on it.
    pub page_light: Rgb,
    pub card: Rgb,
    /// A button.
    pub raised: Rgb,
    pub line: Rgb,
    pub text: Rgb,
    pub muted: Rgb,
    /// The main button, and whatever else asks for attention.
    pub accent: Rgb,
    pub on_accent: Rgb,
    /// Text that brings good news.
    pub good: Rgb,
    /// Fills that carry text in `on_chip`.
    pub danger: Rgb,
    pub red_chip: Rgb,
    pub blue_chip: Rgb,
    pub on_chip: Rgb,
}

/// A colour that is written `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Deref)]
pub struct Rgb(pub Color32);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Theme::all()[0].clone());
    app.add_systems(Update, follow_settings.run_if(resource_changed::<Settings>).in_set(Step::Show));
}

impl Theme {
    pub fn all() -> &'static [Self] {
        static THEMES: LazyLock<Vec<Theme>> = LazyLock::new(|| {
            let mut themes: Vec<_> = FILES.iter().map(|&(id, json)| Theme::read(id, json)).collect();
            themes.sort_by_key(|theme| theme.order);
            themes
        });
        &THEMES
    }

    fn read(id: &'static str, json: &str) -> Self {
        let theme = serde_json::from_str(json).unwrap_or_else(|error| panic!("assets/themes/{id}.json: {error}"));
        Self { id, ..theme }
    }

    pub fn name(&self) -> Message {
        Message::new(self.name.clone())
    }

    pub fn side(&self, colour: Colour) -> Color32 {
        match colour {
            Colour::Red => *self.red,
            Colour::Blue => *self.blue,
        }
    }

    pub fn band(&self, colour: Colour) -> Color32 {
        match colour {
            Colour::Red => *self.red_band,
            Colour::Blue => *self.blue_band,
        }
    }

    pub fn leaf(&self, colour: Colour) -> Color32 {
        match colour {
            Colour::Red => *self.red_leaf,
            Colour::Blue => *self.blue_leaf,
        }
    }

    pub fn chip(&self, colour: Colour) -> Color32 {
        match colour {
            Colour::Red => *self.red_chip,
            Colour::Blue => *self.blue_chip,
        }
    }
}

impl From<Rgb> for Color32 {
    fn from(rgb: Rgb) -> Self {
        rgb.0
    }
}

impl<'de> Deserialize<'de> for Rgb {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let hex = String::deserialize(deserializer)?;
        Color32::from_hex(&hex).map(Self).map_err(|_| D::Error::custom(format!("{hex} is not a colour")))
    }
}

fn follow_settings(settings: Res<Settings>, mut theme: ResMut<Theme>) {
    let themes = Theme::all();
    let chosen = themes.iter().find(|theme| Some(theme.id) == settings.theme.as_deref());
    theme.set_if_neq(chosen.unwrap_or(&themes[0]).clone());
}
