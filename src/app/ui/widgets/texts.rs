//! Text. It wraps, and is never shrunk or cut.

use bevy_egui::egui::{Align, Color32, FontSelection, Label, Response, RichText, Ui, text::LayoutJob};

use super::{line_breaks::broken, themed::Themed};
use crate::{
    app::ui::{
        accessibility::{Announcement, mark},
        style::Lettering,
    },
    words::Message,
};

/// What happens next, and why.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    pub headline: Message,
    pub detail: Message,
}

impl Status {
    pub fn new(headline: Message, detail: Message) -> Self {
        Self { headline, detail }
    }
}

pub trait Texts {
    fn write(&mut self, message: &Message, lettering: Lettering, colour: impl Into<Color32>) -> Response;
    fn title(&mut self, message: &Message);
    fn headline(&mut self, message: &Message);
    fn paragraph(&mut self, message: &Message);
    fn caption(&mut self, message: &Message);
    /// Text that screen readers read out whenever it changes.
    fn announce(&mut self, message: &Message, lettering: Lettering, colour: impl Into<Color32>);
    fn status(&mut self, status: &Status);
    /// How wide it would be on one line.
    fn width_of(&self, message: &Message, lettering: Lettering) -> f32;
    /// Pieces of text in different letterings, as one.
    fn joined(&self, parts: impl IntoIterator<Item = RichText>) -> LayoutJob;
}

impl Texts for Ui {
    fn write(&mut self, message: &Message, lettering: Lettering, colour: impl Into<Color32>) -> Response {
        let line_height = (lettering.font().size * 1.3).round();
        let text = self.say(message);
        let lines = broken(self, &text, &lettering.font(), self.available_width());
        let lines = lettering.text(lines.as_ref().unwrap_or(&text)).color(colour).line_height(Some(line_height));
        let label = self.add(Label::new(lines).wrap());
        // Screen readers get it unbroken.
        self.accesskit_node_builder(label.id, |node| node.set_value(text));
        label
    }

    fn title(&mut self, message: &Message) {
        self.write(message, Lettering::Title, self.look().theme.text);
    }

    fn headline(&mut self, message: &Message) {
        self.write(message, Lettering::Headline, self.look().theme.text);
    }

    fn paragraph(&mut self, message: &Message) {
        self.write(message, Lettering::Body, self.look().theme.text);
    }

    fn caption(&mut self, message: &Message) {
        self.write(message, Lettering::Small, self.look().theme.muted);
    }

    fn announce(&mut self, message: &Message, lettering: Lettering, colour: impl Into<Color32>) {
        if !message.is_empty() {
            mark(&self.write(message, lettering, colour), Announcement::Status);
        }
    }

    fn status(&mut self, status: &Status) {
        let theme = &self.look().theme;
        self.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.announce(&status.headline, Lettering::Headline, theme.text);
            ui.announce(&status.detail, Lettering::Body, theme.muted);
        });
    }

    fn width_of(&self, message: &Message, lettering: Lettering) -> f32 {
        self.painter().layout_no_wrap(self.say(message), lettering.font(), Color32::PLACEHOLDER).size().x
    }

    fn joined(&self, parts: impl IntoIterator<Item = RichText>) -> LayoutJob {
        let mut job = LayoutJob::default();
        for part in parts {
            part.append_to(&mut job, self.style(), FontSelection::Default, Align::Min);
        }
        job
    }
}
