//! Switches, and choices of one among several.

use bevy_egui::egui::{Align2, Atom, AtomExt, AtomLayout, Frame, Id, Ui, vec2};

use super::{buttons::Buttons, offering::Offering, texts::Texts, themed::Themed};
use crate::{
    app::ui::{
        action::Action,
        style::{Lettering, RADIUS, TARGET},
    },
    words::Message,
};

pub trait Choices {
    /// Its action says whether it is [`Action::on`].
    fn switch(&mut self, action: &Action);
    /// A caption over its options, of which one is [`Action::on`].
    fn choice(&mut self, caption: &Message, options: impl IntoIterator<Item = Action>);
}

impl Choices for Ui {
    fn switch(&mut self, action: &Action) {
        let theme = &self.look().theme;
        let track = Id::new("track");
        let ink = if action.is_enabled { theme.text } else { theme.muted };
        let label = Lettering::Body.text(self.say(&action.label)).color(ink).atom_shrink(true);
        let layout = AtomLayout::new((label, Atom::grow(), Atom::custom(track, vec2(42.0, 24.0))))
            .frame(Frame::new().corner_radius(RADIUS).inner_margin(4.0))
            .min_size(vec2(self.available_width(), TARGET))
            .align2(Align2::LEFT_CENTER);
        let Some(track) = self.pressable(layout, action).rect(track) else { return };
        let (fill, knob, shift) = match action.is_on {
            Some(true) => (theme.accent, theme.on_accent, 9.0),
            _ => (theme.raised, theme.muted, -9.0),
        };
        self.painter().rect_filled(track, 12.0, fill);
        self.painter().circle_filled(track.center() + vec2(shift, 0.0), 9.0, knob);
    }

    fn choice(&mut self, caption: &Message, options: impl IntoIterator<Item = Action>) {
        self.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.caption(caption);
            ui.buttons(options.into_iter().map(|option| option.option_of(caption)));
        });
    }
}
