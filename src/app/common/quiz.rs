//! What lessons and puzzles share: a heading, and the words that set a task or judge a try.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{Align2, Color32, Frame, Margin, Sides, Ui, Vec2, style::ScrollAnimation};

use crate::{
    app::{
        board::{Aside, Pending},
        ui::{Action, Gui, Icon, Layout, Lettering, RADIUS, TARGET, WindowClass, widgets::*},
    },
    rules::Colour,
    words::{Message, say},
};

/// The screen renews it when its exercise or puzzle changes.
#[derive(Resource, Default, PartialEq)]
pub struct QuizWords {
    pub mark: Option<Mark>,
    pub headline: Message,
    /// A push in the right direction. It may be empty.
    pub nudge: Message,
    pub detail: Message,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Right,
    Wrong,
}

#[derive(SystemParam)]
pub struct QuizPanel<'w> {
    gui: Res<'w, Gui>,
    layout: Res<'w, Layout>,
    words: Res<'w, QuizWords>,
    aside: Res<'w, Aside>,
    pending: Res<'w, Pending>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<QuizWords>();
}

impl QuizWords {
    pub fn new(headline: Message, detail: Message) -> Self {
        Self { headline, detail, ..default() }
    }

    pub fn marked(self, mark: Mark) -> Self {
        Self { mark: Some(mark), ..self }
    }

    fn draw(&self, ui: &mut Ui, aside: &Aside) {
        let theme = &ui.look().theme;
        let is_roomy = ui.window_class() == WindowClass::Laptop;
        let lettering = if is_roomy { Lettering::Name } else { Lettering::Headline };
        let margin = Margin::symmetric(10, if is_roomy { 4 } else { 2 });
        let banner = |fill| Frame::new().fill(fill).corner_radius(RADIUS).inner_margin(margin);
        let headline = |icon, ink| move |ui: &mut Ui| beside_icon(ui, icon, &self.headline, lettering, ink);
        ui.vertical(|ui| {
            if !is_roomy {
                ui.spacing_mut().item_spacing.y = 3.0;
            }
            match self.mark {
                Some(Mark::Right) => _ = banner(*theme.good).show(ui, headline(Icon::Solved, *theme.page)),
                Some(Mark::Wrong) => _ = banner(*theme.danger).show(ui, headline(Icon::Failed, *theme.on_chip)),
                None => ui.announce(&self.headline, lettering, theme.text),
            }
            if !self.nudge.is_empty() {
                beside_icon(ui, Icon::Hint, &self.nudge, Lettering::Body, *theme.accent);
            }
            if self.mark.is_none() {
                return ui.announce(&aside.or(self.detail.clone()), Lettering::Body, theme.text);
            }
            // A verdict's reason stays while the player looks into it.
            ui.announce(&self.detail, Lettering::Body, theme.text);
            ui.announce(&aside.or(Message::default()), Lettering::Body, theme.muted);
        });
    }
}

fn beside_icon(ui: &mut Ui, icon: Icon, words: &Message, lettering: Lettering, ink: Color32) {
    ui.horizontal_top(|ui| {
        ui.set_min_width(ui.available_width());
        let font = lettering.font();
        let (_, rect) = ui.allocate_space(Vec2::splat(font.size * 1.3));
        ui.painter().text(rect.center(), Align2::CENTER_CENTER, icon.glyph(), font, ink);
        ui.vertical(|ui| ui.announce(words, lettering, ink));
    });
}

impl QuizPanel<'_> {
    /// The player's checker, beside a title and a line that says which side they are.
    pub fn heading(&self, side: Colour, title: &Message, note: Message) {
        self.draw_heading(side, title, &Message::facts([say!("quiz-you-are", colour = side), note.clone()]), &note);
    }

    /// For a player who has no side. The checker is that of the side to move.
    pub fn onlookers_heading(&self, side: Colour, title: &Message, note: &Message) {
        self.draw_heading(side, title, note, note);
    }

    /// The note alone stands in for a whole caption that does not fit.
    fn draw_heading(&self, side: Colour, title: &Message, whole: &Message, note: &Message) {
        // The tree view leaves no room for it.
        if !self.layout.top.is_positive() {
            return;
        }
        self.gui.area("quiz heading", self.layout.top).horizontal_top(|ui| {
            let (_, checker) = ui.allocate_space(Vec2::splat(36.0));
            ui.paint_checker(checker.shrink(4.0), side);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                // There is room for two lines.
                let fits = |message: &Message, lettering| ui.width_of(message, lettering) <= ui.available_width();
                let lettering = if fits(title, Lettering::Strong) { Lettering::Strong } else { Lettering::Small };
                let caption = if fits(whole, Lettering::Small) { whole } else { note };
                ui.write(title, lettering, ui.look().theme.text);
                ui.caption(caption);
            });
        });
    }

    /// The words, then the screen's own `extras`. Confirm and Cancel take the place of the choices while a move waits.
    pub fn draw(&self, extras: impl FnOnce(&mut Ui), choices: Vec<Action>, tools: impl IntoIterator<Item = Action>) {
        let body = |ui: &mut Ui| {
            // New words must not come out of sight, above where the last were scrolled to.
            if self.words.is_changed() {
                ui.scroll_to_cursor_animation(None, ScrollAnimation::none());
            }
            self.words.draw(ui, &self.aside);
            extras(ui);
        };
        let footer = |ui: &mut Ui| {
            ui.buttons(self.pending.answers_or(choices));
            ui.bar(tools);
        };
        self.gui.panel("quiz", self.layout.panel, body, footer);
    }
}

/// The title of a tab that lists lessons or puzzles, with More beside it.
pub fn tab_title(ui: &mut Ui, title: &Message) {
    let sides = Sides::new().height(TARGET).shrink_left();
    sides.show(ui, |ui| ui.title(title), |ui| ui.icon_button(&Action::more()));
}
