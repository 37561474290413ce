//! A screen's panel: a body that scrolls, over a footer that stays under the thumb.

use bevy_egui::egui::{Id, Rect, ScrollArea, Ui, UiBuilder};

use super::{
    gui::Gui,
    remark::show_remark,
    style::{GAP, SCROLL_BAR},
};

impl Gui {
    /// The footer is as tall as it needs to be, and begins with any remark. Within the body, `available_height` is
    /// what is left before it would scroll. Each `name` keeps its own place in the scroll.
    pub fn panel(&self, name: &'static str, rect: Rect, body: impl FnOnce(&mut Ui), footer: impl FnOnce(&mut Ui)) {
        let mut whole = self.area(name, rect);
        let footer_height = remembered_length(&whole, whole.id());
        let (above, below) = rect.split_top_bottom_at_y((rect.bottom() - footer_height).max(rect.top() + GAP));

        let mut ui = whole.new_child(UiBuilder::new().max_rect(above.with_max_y(above.bottom() - GAP)));
        ui.set_clip_rect(rect.with_max_x(rect.right() + SCROLL_BAR));
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(&mut ui, body);

        let mut ui = whole.new_child(UiBuilder::new().max_rect(below));
        show_remark(&mut ui);
        footer(&mut ui);
        remember_length(&whole, whole.id(), ui.min_rect().height());
    }
}

/// egui knows a thing's size only once it has been drawn, so whatever lies above it goes by the last pass.
pub fn remembered_length(ui: &Ui, id: Id) -> f32 {
    ui.data(|data| data.get_temp(id)).unwrap_or_default()
}

/// Has the pass drawn again if it went by another length.
pub fn remember_length(ui: &Ui, id: Id, length: f32) {
    if (length - remembered_length(ui, id)).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, length));
        ui.request_discard("a length has changed");
        ui.request_repaint();
    }
}
