//! The row at the foot of a screen: its tools, or home's tabs. Each is an icon over a word.

use bevy_egui::egui::{Align2, AtomExt, AtomLayout, Direction, Frame, Ui, vec2};

use super::{buttons::in_columns, offering::Offering, texts::Texts, themed::Themed};
use crate::app::ui::{
    action::Action,
    style::{Lettering, RADIUS, TARGET},
};

/// With More.
const MOST_TOOLS: usize = 6;

pub trait Bars {
    /// The tools, most wanted first, and then More. Those that do not fit go behind it.
    fn bar(&mut self, tools: impl IntoIterator<Item = Action>);
    /// The one that is on is lit.
    fn tabs(&mut self, tabs: &[Action]);
}

impl Bars for Ui {
    fn bar(&mut self, tools: impl IntoIterator<Item = Action>) {
        let mut shown: Vec<_> = tools.into_iter().chain([Action::more()]).collect();
        let mut left_out = Vec::new();
        while shown.len() > MOST_TOOLS || shown.len() > 1 && !all_fit(self, &shown) {
            left_out.push(shown.remove(shown.len() - 2));
        }
        left_out.into_iter().rev().for_each(|tool| self.offer_in_more(tool));
        self.tabs(&shown);
    }

    fn tabs(&mut self, tabs: &[Action]) {
        let line = self.look().theme.line;
        self.painter().hline(self.max_rect().x_range(), self.cursor().top(), (1.0, line));
        self.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
            ui.add_space(3.0);
            in_columns(ui, tabs.len(), tabs, tool);
        });
    }
}

fn all_fit(ui: &Ui, tools: &[Action]) -> bool {
    let room = ui.available_width() / tools.len() as f32;
    room >= TARGET && tools.iter().all(|tool| ui.width_of(&tool.label, Lettering::Small) + 4.0 <= room)
}

fn tool(ui: &mut Ui, action: &Action) {
    let theme = &ui.look().theme;
    let (icon_ink, label_ink) = match action {
        Action { is_enabled: false, .. } => (theme.muted.gamma_multiply(0.4), theme.muted.gamma_multiply(0.4)),
        Action { is_on: Some(true), .. } => (*theme.accent, *theme.accent),
        _ => (*theme.text, *theme.muted),
    };
    let icon = Lettering::Body.text(action.icon.map(|icon| icon.glyph()).unwrap_or_default()).size(20.0);
    let label = Lettering::Small.text(ui.say(&action.label));
    let layout = AtomLayout::new((icon.color(icon_ink), label.color(label_ink).atom_shrink(true)))
        .direction(Direction::TopDown)
        .gap(1.0)
        .frame(Frame::new().corner_radius(RADIUS))
        .min_size(vec2(ui.available_width(), TARGET + 2.0))
        .align2(Align2::CENTER_CENTER);
    ui.pressable(layout, action);
}
