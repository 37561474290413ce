//! The theme and the language, from within a widget.

use std::sync::Arc;

use bevy_egui::egui::{Context, Frame};

use crate::{
    app::ui::{gui::Look, layout::WindowClass, style::RADIUS},
    words::Message,
};

/// `Ui` and `Gui` both lead to a `Context`, so both have these.
pub trait Themed {
    fn look(&self) -> Arc<Look>;
    fn say(&self, message: &Message) -> String;
    fn window_class(&self) -> WindowClass;
    /// The frame of a card, or of anything else that groups a few things.
    fn card_frame(&self) -> Frame;
}

impl Themed for Context {
    fn look(&self) -> Arc<Look> {
        Look::of(self)
    }

    fn say(&self, message: &Message) -> String {
        self.look().words.say(message)
    }

    fn window_class(&self) -> WindowClass {
        WindowClass::of(self.viewport_rect())
    }

    fn card_frame(&self) -> Frame {
        let theme = &self.look().theme;
        Frame::new().fill(*theme.card).stroke((1.0, theme.line)).corner_radius(RADIUS + 2.0).inner_margin(10.0)
    }
}
