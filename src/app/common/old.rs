//! What the screens on the old toolkit still use.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, pos2, vec2},
};

use crate::{
    app::{
        navigation::{Chosen, Entry},
        old_ui::{BUTTON, Button, Dialog, Draw, Gui, Panel, theme::*},
        session::Games,
        settings::{Settings, Toggle},
    },
    engine::Level,
};

pub fn toggle_switch(panel: &mut Panel, rect: Rect, toggle: Toggle, settings: &mut ResMut<Settings>) {
    if panel.switch(rect, &Button::plain(toggle.label().to_string()).on(settings.is_on(toggle))) {
        settings.flip(toggle);
    }
}

fn offer(mut gui: ResMut<Gui>, entries: Query<(Entity, &Entry)>, mut commands: Commands) {
    let mut panel = gui.panel("menu");
    for (entity, entry) in entries.iter().sort_by_key::<&Entry, _>(|entry| entry.order) {
        if panel.menu_item(Button::new(entry.label, entry.key)) {
            commands.trigger(Chosen(entity));
        }
    }
}

/// Lists every [`Panel::menu_item`].
#[derive(Component)]
#[require(Dialog)]
pub struct Menu;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (offer.in_set(Draw::Shared), draw.in_set(Draw::Dialog)));
}

/// The button that opens the [`Menu`].
pub fn more() -> Button {
    Button::new("More", 'm')
}

pub fn keys_reminder(panel: &Panel, rect: Rect) {
    if !panel.gui.is_touch {
        panel.line(rect, Align2::RIGHT_CENTER, "Press ? for the keys", regular(12.5), FAINT);
    }
}

fn draw(_: Single<&Menu>, mut gui: ResMut<Gui>) {
    let items = gui.outline.menu.clone();
    gui.dialog("More", [Button::close("Close")], |panel| {
        let across = if panel.ui.ctx().viewport_rect().height() < 420.0 { 3 } else { 2 };
        // The item's owner hears of it once the menu is out of the way.
        if let Some(index) = panel.grid(across, &items) {
            panel.gui.press_later(&items[index].label);
            panel.gui.close_dialog();
        }
    });
}

const ROW: f32 = 64.0;

pub struct Ladder<'a> {
    pub games: &'a Games,
    /// What a press does, to go before the name in each label.
    pub purpose: &'a str,
    pub chosen: Option<Level>,
    /// Whether 1 to 8 press them.
    pub has_keys: bool,
    pub shows_scores: bool,
}

impl<'a> Ladder<'a> {
    pub fn new(games: &'a Games, purpose: &'a str, chosen: Option<Level>) -> Self {
        Self { games, purpose, chosen, has_keys: true, shows_scores: false }
    }

    /// Draws it in the next rows of a list: two, where one would make the portraits too small to tap.
    pub fn draw(&self, panel: &mut Panel) -> Option<Level> {
        let across = if panel.ui.available_width() >= 8.0 * (BUTTON - 1.0) { 8 } else { 4 };
        let height = ROW + if self.shows_scores { 16.0 } else { 0.0 };
        let rect = panel.next_row(height * f32::from(8 / across) + 6.0);
        panel.ui.painter().rect_filled(rect, RADIUS, CARD);
        let cell = vec2(rect.width() / f32::from(across), height);
        let mut pressed = None;
        for (level, index) in Level::all().zip(0u8..) {
            let corner = rect.min + vec2(0.0, 3.0) + cell * vec2((index % across).into(), (index / across).into());
            pressed = self.rung(panel, Rect::from_min_size(corner, cell), level).then_some(level).or(pressed);
        }
        pressed
    }

    fn rung(&self, panel: &mut Panel, cell: Rect, level: Level) -> bool {
        let (score, is_chosen) = (self.games.score(level), self.chosen == Some(level));
        let tally = if self.shows_scores { format!(": {} won, {} lost", score.won, score.lost) } else { String::new() };
        let button =
            Button::new(format!("{} {level}{tally}", self.purpose), char::from(b'0' + level.number())).on(is_chosen);
        let (response, is_pressed) = panel.press(cell, &Button { key: button.key.filter(|_| self.has_keys), ..button });
        let is_ahead = level > self.games.next_opponent() && !is_chosen && !response.hovered();
        let (radius, centre) = ((cell.width() / 2.0 - 3.0).min(21.0), pos2(cell.center().x, cell.top() + 25.0));
        panel.portrait(centre, radius, level, if is_ahead { 0.45 } else { 0.0 });
        if is_chosen || score.won > 0 {
            panel.ui.painter().circle_stroke(centre, radius, if is_chosen { (2.5, GOLD) } else { (1.5, LEAF) });
        }
        let (font, ink) =
            if is_chosen { (bold(11.0), GOLD) } else { (regular(11.0), if is_ahead { FAINT } else { MUTED }) };
        let words = cell.shrink(1.0).with_min_y(cell.top() + 48.0);
        panel.line(words, Align2::CENTER_TOP, level.name(), font, ink);
        if self.shows_scores {
            panel.line(words, Align2::CENTER_BOTTOM, &format!("{}–{}", score.won, score.lost), bold(13.0), TEXT);
        }
        is_pressed
    }
}
