//! How a widget offers an [`Action`].

use bevy_egui::egui::{
    self, AtomLayout, AtomLayoutResponse, Color32, Context, CursorIcon, LayerId, PointerButton, Response, Sense,
    StrokeKind, TextWrapMode, Ui, WidgetInfo, WidgetType,
};

use super::themed::Themed;
use crate::app::ui::{
    action::Action,
    gui::Gui,
    offers::{Gathered, Means, Offer, Whereabouts},
    style::RADIUS,
};

pub trait Offering {
    /// Makes any of egui's widgets stand for an action: it is described, takes its keys, and is carried out.
    fn offer(&self, widget: &Response, action: &Action);
    /// Draws text and pictures as one thing to press. Its frame's fill answers to the pointer.
    fn pressable(&mut self, layout: AtomLayout, action: &Action) -> AtomLayoutResponse;
    /// An action with no button, that answers only to its keys.
    fn offer_key(&self, action: Action);
    /// An action that More lists, and that answers to its keys.
    fn offer_in_more(&self, action: Action);
    /// Has an action carried out, when a widget has made out for itself that the player wants it.
    fn pick(&self, action: Action);
}

impl Offering for Ui {
    fn offer(&self, widget: &Response, action: &Action) {
        // egui is locked while it asks for this, so the words are made first.
        let label = self.say(&action.spoken());
        widget.widget_info(|| {
            let mut info = WidgetInfo::labeled(WidgetType::Button, action.is_enabled, &label);
            info.selected = action.is_on;
            info
        });
        if widget.has_focus() {
            self.painter().rect_stroke(widget.rect, RADIUS, (2.5, self.look().theme.text), StrokeKind::Inside);
        }
        if widget.gained_focus() {
            widget.scroll_to_me(None);
        }
        if widget.hovered() && action.is_enabled {
            self.set_cursor_icon(CursorIcon::PointingHand);
        }
        gather(self, action.clone(), Whereabouts::Drawn(widget.rect));
        watch(self, widget, action);
    }

    fn pressable(&mut self, layout: AtomLayout, action: &Action) -> AtomLayoutResponse {
        let sense = if action.is_enabled { Sense::click() } else { Sense::hover() };
        // By what it does, so that the focus and a press under way never pass to whatever takes its place.
        let id = self.next_auto_id().with(action.id());
        let mut widget = layout.id(id).sense(sense).wrap_mode(TextWrapMode::Wrap).allocate(self);
        if action.is_enabled {
            widget.sized.frame.fill = touched(widget.sized.frame.fill, &widget.response, *self.look().theme.text);
        }
        let drawn = widget.paint(self);
        self.offer(&drawn.response, action);
        drawn
    }

    fn offer_key(&self, action: Action) {
        gather(self, action, Whereabouts::KeyOnly);
    }

    fn offer_in_more(&self, action: Action) {
        gather(self, action, Whereabouts::BehindMore);
    }

    fn pick(&self, action: Action) {
        Gathered::with(self, |gathered| gathered.pressed = Some((action, Means::Deliberate)));
    }
}

impl Gui {
    /// Has an action carried out when something that is not described as a button is clicked.
    pub fn watch(&self, widget: &Response, action: &Action) {
        watch(self, widget, action);
    }
}

fn gather(ui: &Ui, action: Action, whereabouts: Whereabouts) {
    let is_in_dialog = ui.layer_id() != LayerId::background();
    Gathered::with(ui, |gathered| gathered.offers.push(Offer { action, whereabouts, is_in_dialog }));
}

fn watch(context: &Context, widget: &Response, action: &Action) {
    let is_reachable = context.memory(|memory| memory.allows_interaction(widget.layer_id));
    if !(widget.clicked() && action.is_enabled && is_reachable) {
        return;
    }
    let is_entered = context.input(|input| input.key_pressed(egui::Key::Enter) || input.key_pressed(egui::Key::Space));
    let means = match widget.interact_pointer_pos() {
        Some(at) if widget.clicked_by(PointerButton::Primary) => Means::Tap(at),
        _ if is_entered => Means::Enter,
        _ => Means::Deliberate,
    };
    Gathered::with(context, |gathered| gathered.pressed = Some((action.clone(), means)));
}

fn touched(fill: Color32, widget: &Response, ink: Color32) -> Color32 {
    if widget.is_pointer_button_down_on() {
        fill.lerp_to_gamma(ink, 0.16)
    } else if widget.hovered() {
        fill.lerp_to_gamma(ink, 0.08)
    } else {
        fill
    }
}
