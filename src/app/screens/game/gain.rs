//! What a game against the computer has brought: the new rating, and any star.

use bevy_egui::egui::{Align, Layout as Flow, Ui, vec2};

use crate::{
    app::{
        common::{Gain, star_row},
        ui::{GAP, Lettering, widgets::*},
    },
    teaching::journey::Journey,
    words::{Message, say},
};

/// Two tiles side by side. Even match has no stars, and so only one.
pub fn draw_tiles(ui: &mut Ui, gain: Gain, journey: &Journey) {
    let theme = &ui.look().theme;
    let level = gain.opponent.level();
    let caption =
        if gain.is_first { say!("game-first-rating") } else { say!("game-rating-change", change = change(gain)) };
    ui.columns(if level.is_some() { 2 } else { 1 }, |columns| {
        tile(&mut columns[0], &caption, is_up(gain), |ui| {
            ui.write(&Message::verbatim(gain.rating.after), Lettering::Name, theme.text);
        });
        let Some(level) = level else { return };
        let caption = match journey.next_star(level) {
            None if gain.has_new_star => say!("game-last-star"),
            Some(_) if gain.has_new_star => say!("game-new-star"),
            Some(size) => say!("home-next-star", board = size),
            None => say!("home-all-stars"),
        };
        tile(&mut columns[1], &caption, gain.has_new_star, |ui| star_row(ui, journey.stars(level), 3.0 * GAP));
    });
}

/// The same in a few words, for a small window.
pub fn draw_line(ui: &mut Ui, gain: Gain) {
    let theme = &ui.look().theme;
    let star = gain.has_new_star.then(|| say!("game-new-star"));
    let rating = if gain.is_first {
        say!("game-first-rating-line", points = gain.rating.after)
    } else {
        say!("game-rating-line", points = gain.rating.after, change = change(gain))
    };
    let ink = if is_up(gain) { theme.good } else { theme.muted };
    ui.write(&Message::facts(star.into_iter().chain([rating])), Lettering::Strong, ink);
}

fn tile(ui: &mut Ui, caption: &Message, is_good: bool, figure: impl FnOnce(&mut Ui)) {
    let theme = &ui.look().theme;
    ui.card_frame().show(ui, |ui| {
        ui.vertical_centered(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let room = vec2(ui.available_width(), 3.5 * GAP);
            ui.allocate_ui_with_layout(room, Flow::top_down(Align::Center), |ui| {
                ui.set_min_size(room);
                figure(ui);
            });
            ui.write(caption, Lettering::Small, if is_good { theme.good } else { theme.muted });
        });
    });
}

fn change(gain: Gain) -> String {
    format!("{:+}", gain.rating.after - gain.rating.before)
}

fn is_up(gain: Gain) -> bool {
    gain.rating.after > gain.rating.before
}
