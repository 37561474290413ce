//! A dialog is an entity, whose own component requires [`Dialog`]. Spawning it opens it, and a system in
//! [`Draw::Dialog`] that asks for that component draws it.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Color32, FocusDirection, Frame, Modal, ScrollArea, Ui, vec2},
};

use super::{
    button::Button,
    gui::{Draw, Gui},
    keyboard::Key,
    layout::{BUTTON, GAP},
    panel::Panel,
    theme::*,
};

const WIDEST: f32 = 480.0;

/// There is at most one.
#[derive(Component, Default)]
#[require(crate::app::ui::Dialog)]
pub struct Dialog;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, (find.before(Draw::Begin), close_when_done.in_set(Draw::End)))
        .add_observer(close_the_others);
}

fn find(dialogs: Res<crate::app::ui::Dialogs>, mut gui: ResMut<Gui>) {
    (gui.dialog, gui.is_dialog_done) = (dialogs.last().copied(), false);
}

fn close_when_done(gui: Res<Gui>, mut commands: Commands) {
    if let Some(dialog) = gui.dialog.filter(|_| gui.is_dialog_done) {
        commands.entity(dialog).try_despawn();
    }
}

fn close_the_others(opened: On<Add, Dialog>, dialogs: Query<Entity, With<Dialog>>, mut commands: Commands) {
    dialogs.iter().filter(|&dialog| dialog != opened.entity).for_each(|dialog| commands.entity(dialog).try_despawn());
}

impl Gui {
    /// Draws the open dialog: a body that scrolls, over buttons that stay in view and close it.
    pub fn dialog<const N: usize>(
        &mut self,
        title: &str,
        buttons: [Button; N],
        body: impl FnOnce(&mut Panel),
    ) -> [bool; N] {
        let context = self.context.clone();
        let window = context.viewport_rect();
        let padding = if window.width().min(window.height()) < 420.0 { 12.0 } else { 22.0 };
        let room = window.shrink(6.0 + padding).size();
        // Each opening starts afresh: at the top, and at its own size.
        let id = egui::Id::new((title, self.dialog));
        let frame = Frame::new().fill(SHEET).stroke((1.0, RAISED)).corner_radius(16.0).inner_margin(padding - 3.0);
        let modal = Modal::new(id).area(Modal::default_area(id).fade_in(false)).frame(frame);
        let sheet = modal.backdrop_color(Color32::from_black_alpha(200)).show(&context, |ui| {
            ui.set_width(room.x.min(WIDEST) + 6.0);
            ui.accesskit_node_builder(ui.unique_id(), |node| node.set_modal());
            self.outline.dialog_node = Some(ui.unique_id());
            crate::app::ui::widgets::Offering::offer_key(
                ui,
                crate::app::ui::Action::close(default()).enabled_if(false),
            );
            self.inset(ui, |panel| panel.paragraph(title, bold(21.0), TEXT));
            let remark = if self.remark.is_some() { 36.0 + GAP } else { 0.0 };
            let height = (room.y - 34.0 - BUTTON - 2.0 * GAP - remark).max(BUTTON);
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                let before = self.outline.landmarks.len();
                self.inset(ui, body);
                follow_the_arrows(ui, self.outline.landmarks[before..].iter().any(|landmark| landmark.is_button));
            });
            self.inset(ui, |panel| {
                panel.remark();
                let row = panel.next_row(BUTTON);
                (panel.row(row, buttons), panel.key(Key::Escape))
            })
        });
        let (pressed, is_escaped) = sheet.inner;
        let backdrop = sheet.backdrop_response;
        if pressed.contains(&true)
            || is_escaped
            || backdrop.clicked() && self.accept_tap(backdrop.interact_pointer_pos(), "")
        {
            self.close_dialog();
        }
        pressed
    }

    /// The margin leaves room for the focus ring.
    fn inset<R>(&mut self, ui: &mut Ui, fill: impl FnOnce(&mut Panel) -> R) -> R {
        Frame::new().inner_margin(3.0).show(ui, |ui| Panel::inside(ui, self, true, fill)).inner
    }
}

/// The arrows scroll a page of text, and elsewhere step onto the first button.
fn follow_the_arrows(ui: &Ui, has_buttons: bool) {
    use egui::Key::*;
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let (lines, pages) = (presses(ArrowUp) - presses(ArrowDown), presses(PageUp) - presses(PageDown));
    let distance = 240.0 * pages + if has_buttons { 0.0 } else { 60.0 * lines };
    if distance != 0.0 {
        ui.scroll_with_delta(vec2(0.0, distance));
    } else if lines != 0.0 && ui.memory(|memory| memory.focused().is_none()) {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
    }
}
