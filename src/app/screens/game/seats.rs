//! The players' cards: who has which colour, whose move it is, and how much time each has.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::Res};
use bevy_egui::egui::{Align, Frame, Layout as Flow, Margin, Sense, Ui, Vec2, WidgetInfo, WidgetType, vec2};

use super::{
    clocks::{LOW_TIME, ShownClocks},
    shown::ShownGame,
};
use crate::{
    app::{
        common::Career,
        session::Player,
        ui::{GAP, Lettering, RADIUS, TARGET, widgets::*},
    },
    engine::Level,
    rules::{Seat, clock::face},
    words::{Message, say},
};

#[derive(SystemParam)]
pub struct Seats<'w> {
    shown: Res<'w, ShownGame>,
    clocks: Res<'w, ShownClocks>,
    career: Res<'w, Career>,
}

impl Seats<'_> {
    /// The seat on the player's own side of the board.
    pub fn near(&self) -> Seat {
        self.shown.live.lineup().your_seat().unwrap_or(Seat::First)
    }

    /// One card, across a whole row.
    pub fn draw_one(&self, ui: &mut Ui, seat: Seat) {
        self.card(ui, seat, TARGET, |ui| {
            ui.with_layout(Flow::right_to_left(Align::Center), |ui| {
                if let Some(left) = self.clocks.left(seat) {
                    self.clock(ui, seat, left, Margin::symmetric(12, 7));
                } else if let Some(countdown) = self.countdown(seat) {
                    let theme = &ui.look().theme;
                    let frame = Frame::new().fill(*theme.accent).corner_radius(RADIUS);
                    frame.inner_margin(Margin::symmetric(12, 7)).show(ui, |ui| {
                        ui.label(Lettering::Strong.text(ui.say(countdown)).color(theme.on_accent));
                    });
                }
                ui.vertical(|ui| {
                    ui.add_space(3.0);
                    self.heading(ui, seat);
                    self.standing(ui, seat);
                });
            });
        });
    }

    /// Both cards in one row. A clock or a countdown takes the place of the standing.
    pub fn draw_both(&self, ui: &mut Ui) {
        ui.columns(2, |halves| {
            for (ui, seat) in halves.iter_mut().zip([self.near(), !self.near()]) {
                self.card(ui, seat, TARGET - GAP, |ui| {
                    ui.vertical(|ui| {
                        self.heading(ui, seat);
                        match (self.clocks.left(seat), self.countdown(seat)) {
                            (Some(left), _) => self.clock(ui, seat, left, Margin::symmetric(6, 0)),
                            (_, Some(countdown)) => _ = ui.write(countdown, Lettering::Small, ui.look().theme.accent),
                            _ => self.standing(ui, seat),
                        }
                    });
                });
            }
        });
    }

    fn card(&self, ui: &mut Ui, seat: Seat, picture_size: f32, beside_the_picture: impl FnOnce(&mut Ui)) {
        let size = vec2(ui.available_width(), TARGET);
        let card = ui.allocate_ui_with_layout(size, Flow::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            ui.spacing_mut().item_spacing.y = 0.0;
            self.picture(ui, seat, picture_size);
            beside_the_picture(ui);
        });
        if let Some(actions) = &self.shown.seat_actions {
            let response = ui.interact(card.response.rect, ui.id().with(seat as usize), Sense::click());
            ui.offer(&response, &actions[seat as usize]);
        }
    }

    fn picture(&self, ui: &mut Ui, seat: Seat, size: f32) {
        let live = &self.shown.live;
        let colour = live.game().colour_of(seat);
        let (_, rect) = ui.allocate_space(Vec2::splat(size));
        let level = match self.player(seat) {
            Player::Human => return ui.paint_checker(rect.shrink(size / 7.0), colour),
            Player::Computer(level) => level,
            Player::Even(strength) => Level::nearest(strength),
        };
        ui.paint_portrait(rect.shrink(2.0), level, 0.0);
        ui.painter().circle_stroke(rect.center(), size / 2.0 - 2.0, (2.5, ui.look().theme.side(colour)));
    }

    fn player(&self, seat: Seat) -> Player {
        let live = &self.shown.live;
        if live.game().is_over() { live.lineup().last_player(seat) } else { live.players()[seat] }
    }

    /// A person's rating shows only against the computer.
    fn rating(&self, seat: Seat) -> Option<Message> {
        let live = &self.shown.live;
        let player = self.player(seat);
        if player == Player::Human && live.players().solo().is_none() {
            return None;
        }
        self.career.rating_of(player, live.game().size()).map(Message::verbatim)
    }

    /// In words, and then as a bare number for a narrow card.
    fn wins(&self, seat: Seat) -> impl Iterator<Item = Message> {
        let count = self.shown.wins.map(|wins| wins[seat as usize]);
        count.into_iter().flat_map(|count| [say!("game-seat-wins", count = count), Message::verbatim(count)])
    }

    fn countdown(&self, seat: Seat) -> Option<&Message> {
        self.shown.countdown.as_ref().filter(|_| self.shown.live.game().seat_to_move() == seat)
    }

    /// The name, and the rating or the running score if there is room for it.
    fn heading(&self, ui: &mut Ui, seat: Seat) {
        ui.horizontal_top(|ui| {
            self.name(ui, seat);
            let fits = |figure: &Message| ui.width_of(figure, Lettering::Body) < ui.available_width();
            if let Some(figure) = self.rating(seat).into_iter().chain(self.wins(seat)).find(fits) {
                ui.write(&figure, Lettering::Body, ui.look().theme.muted);
            }
        });
    }

    fn name(&self, ui: &mut Ui, seat: Seat) {
        let lineup = self.shown.live.lineup();
        let name = if self.shown.live.game().is_over() { lineup.last_mover(seat) } else { lineup.name(seat) };
        let fits = |&lettering: &Lettering| ui.width_of(&name, lettering) <= ui.available_width();
        let ink = ui.look().theme.text;
        // A name that a player typed can be long, and a second line would push the clock out. The status has it whole.
        match [Lettering::Strong, Lettering::Small].into_iter().find(fits) {
            Some(lettering) => ui.write(&name, lettering, ink),
            None => ui.write(&say!("player-numbered", number = seat as usize + 1), Lettering::Strong, ink),
        };
    }

    fn standing(&self, ui: &mut Ui, seat: Seat) {
        let theme = &ui.look().theme;
        let game = self.shown.live.game();
        let colour = game.colour_of(seat);
        let (standing, ink) = match game.outcome() {
            Some(outcome) if outcome.winner == colour => (say!("game-seat-won", colour = colour), theme.accent),
            None if game.seat_to_move() == seat => (say!("game-seat-to-move", colour = colour), theme.accent),
            _ => (Message::from(colour), theme.muted),
        };
        // There is no room for a second line. The ink still tells, and so does the status.
        let fits = ui.width_of(&standing, Lettering::Small) <= ui.available_width();
        ui.write(&if fits { standing } else { colour.into() }, Lettering::Small, ink);
    }

    fn clock(&self, ui: &mut Ui, seat: Seat, left: Duration, padding: Margin) {
        let theme = &ui.look().theme;
        let game = self.shown.live.game();
        let (fill, ink) = if game.is_over() || game.seat_to_move() != seat {
            (theme.raised, theme.text)
        } else if left <= LOW_TIME {
            (theme.danger, theme.on_chip)
        } else {
            (theme.accent, theme.on_accent)
        };
        let description = ui.say(&say!("game-clock", colour = game.colour_of(seat), time = face(left)));
        Frame::new().fill(*fill).corner_radius(RADIUS).inner_margin(padding).show(ui, |ui| {
            let digits = ui.label(Lettering::Headline.text(face(left)).color(ink));
            digits.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &description));
        });
    }
}
