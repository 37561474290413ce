//! The eight opponents, as portraits to press.

use bevy_egui::egui::{Align2, Atom, AtomExt, AtomLayout, Atoms, Direction, Frame, Id, Ui, Vec2, vec2};

use super::stars::paint_stars;
use crate::{
    app::ui::{Action, GAP, Key, Lettering, RADIUS, TARGET, widgets::*},
    engine::Level,
    teaching::journey::Journey,
    words::Message,
};

/// The height of the stars at a portrait's foot.
const STAR: f32 = 10.0;

/// One opponent's place on the ladder.
pub struct Rung {
    /// Its label is for screen readers. The portrait of the one that is [`Action::on`] has a ring.
    pub action: Action,
    /// Any words under the portrait.
    pub caption: Message,
}

/// 1 to 8.
pub fn level_key(level: Level) -> Key {
    Key::Char(char::from(b'0' + level.number()))
}

/// It takes more rows where one would make the portraits too small to tap, or break their captions.
pub fn ladder(ui: &mut Ui, journey: &Journey, rung: impl Fn(Level) -> Rung) {
    let rungs: Vec<_> = Level::all().map(|level| (level, rung(level))).collect();
    let caption_width = |rung: &Rung| ui.width_of(&rung.caption, Lettering::Small) + GAP / 2.0;
    let widest = rungs.iter().map(|(_, rung)| caption_width(rung)).fold(TARGET, f32::max);
    let fitting = (ui.available_width() / widest) as usize;
    let across = if fitting >= rungs.len() { rungs.len() } else { fitting.clamp(1, rungs.len() / 2) };
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(0.0, GAP / 2.0);
        for row in rungs.chunks(across) {
            ui.columns(across, |columns| {
                for (ui, (level, rung)) in columns.iter_mut().zip(row) {
                    draw_rung(ui, *level, rung, journey);
                }
            });
        }
    });
}

/// Those above the journey's opponent are faded, though they too can be played.
fn draw_rung(ui: &mut Ui, level: Level, rung: &Rung, journey: &Journey) {
    let theme = &ui.look().theme;
    let is_chosen = rung.action.is_on == Some(true);
    let portrait = Id::new("portrait");
    let mut atoms = Atoms::new(Atom::custom(portrait, Vec2::splat(TARGET)));
    if !rung.caption.is_empty() {
        let ink = if is_chosen { theme.accent } else { theme.muted };
        atoms.push_right(Lettering::Small.text(ui.say(&rung.caption)).color(ink).atom_shrink(true));
    }
    let layout = AtomLayout::new(atoms)
        .direction(Direction::TopDown)
        .gap(1.0)
        .frame(Frame::new().corner_radius(RADIUS))
        .min_size(vec2(ui.available_width(), TARGET))
        .align2(Align2::CENTER_CENTER);
    let Some(rect) = ui.pressable(layout, &rung.action).rect(portrait) else { return };
    if is_chosen {
        ui.paint_portrait(rect.shrink(1.0), level, 0.0);
        ui.painter().circle_stroke(rect.center(), TARGET / 2.0 - 2.0, (2.0, theme.accent));
    } else {
        ui.paint_portrait(rect.shrink(4.0), level, if level > journey.opponent() { 0.45 } else { 0.0 });
    }
    let stars = journey.stars(level);
    if stars.contains(&true) {
        let row = Align2::CENTER_BOTTOM.align_size_within_rect(STAR * vec2(stars.len() as f32, 1.0), rect);
        ui.painter().rect_filled(row.expand2(vec2(2.0, 0.5)), RADIUS, theme.card);
        paint_stars(ui, row, stars);
    }
}
