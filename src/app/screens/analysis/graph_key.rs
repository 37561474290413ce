//! What the graph's colours and marks mean.

use bevy_egui::egui::{Atom, AtomLayout, Id, Rect, TextWrapMode, Ui, Vec2, WidgetInfo, WidgetType};

use super::graph;
use crate::{
    app::ui::{GAP, Lettering, widgets::*},
    rules::Colour,
    teaching::review::{Mark, Verdict},
    words::{Message, say},
};

#[derive(Clone, Copy)]
enum Sample {
    Proven(Colour),
    Guessed,
    Mark(Mark),
}

pub fn draw(ui: &mut Ui) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::new(1.5 * GAP, 0.0);
        draw_colours(ui);
        entry(ui, Sample::Guessed, &say!("analysis-key-guess"));
        entry(ui, Sample::Mark(Mark::Fault(Verdict::Mistake)), &say!("analysis-key-mistake"));
        entry(ui, Sample::Mark(Mark::MadeItEasy), &say!("analysis-key-easy"));
        entry(ui, Sample::Mark(Mark::OnlyWin), &say!("analysis-key-only-win"));
    });
}

/// Blue comes first, as it fills the graph from above.
pub fn draw_colours(ui: &mut Ui) {
    for colour in [Colour::Blue, Colour::Red] {
        entry(ui, Sample::Proven(colour), &say!("analysis-key-ahead", colour = colour));
    }
}

fn entry(ui: &mut Ui, sample: Sample, meaning: &Message) {
    let theme = &ui.look().theme;
    let swatch = Id::new("swatch");
    let meaning = ui.say(meaning);
    let words = Lettering::Small.text(&meaning).color(theme.muted);
    let atoms = (Atom::custom(swatch, Vec2::splat(1.5 * GAP)), words);
    let drawn = AtomLayout::new(atoms).gap(GAP / 2.0).wrap_mode(TextWrapMode::Extend).show(ui);
    drawn.response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &meaning));
    let Some(rect) = drawn.rect(swatch) else { return };
    let fill = |rect: Rect, colour| _ = ui.painter().rect_filled(rect, 2.0, colour);
    match sample {
        Sample::Proven(colour) => fill(rect, theme.side(colour)),
        Sample::Guessed => {
            let (above, below) = rect.split_top_bottom_at_fraction(0.5);
            fill(above, graph::faded(theme, Colour::Blue));
            fill(below, graph::faded(theme, Colour::Red));
        }
        Sample::Mark(mark) => graph::paint_mark(ui, rect.center(), mark),
    }
}
