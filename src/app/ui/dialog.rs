//! A dialog is an entity, whose own component requires [`Dialog`]. Spawning it opens it, over any that is open
//! already. A system in [`Draw::Dialog`] that asks for [`Open`] of that component draws it.

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::egui::{self, Align2, Color32, FocusDirection, Frame, Id, Modal, ScrollArea, Ui, accesskit::Role, vec2};

use super::{
    action::{Action, Priority},
    gui::Gui,
    layout::WindowClass,
    offers::Gathered,
    panel::{remember_length, remembered_length},
    remark::show_remark,
    style::{GAP, Lettering, TARGET},
    widgets::{Buttons, Offering, Texts, Themed},
};
use crate::words::{Message, say};

const WIDEST: f32 = 480.0;
const MARGIN: f32 = 6.0;

#[derive(Component, Default)]
pub struct Dialog;

#[derive(Component)]
pub struct OnTop;

/// The dialog, while it is the one on top. At other times its system does not run.
pub type Open<'w, 's, T> = Single<'w, 's, (Entity, &'static T), With<OnTop>>;

/// The open dialogs, with the one on top last.
#[derive(Resource, Default, Deref)]
pub struct Dialogs(Vec<Entity>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>().add_observer(put_on_top).add_observer(uncover);
}

impl Dialogs {
    pub fn is_open(&self) -> bool {
        !self.is_empty()
    }
}

fn put_on_top(opened: On<Add, Dialog>, mut dialogs: ResMut<Dialogs>, mut commands: Commands) {
    dialogs.0.push(opened.entity);
    commands.run_system_cached(mark_the_top);
}

fn uncover(closed: On<Remove, Dialog>, mut dialogs: ResMut<Dialogs>, mut commands: Commands) {
    dialogs.0.retain(|&dialog| dialog != closed.entity);
    commands.run_system_cached(mark_the_top);
}

fn mark_the_top(dialogs: Res<Dialogs>, mut redraw: MessageWriter<RequestRedraw>, mut commands: Commands) {
    if let Some((&top, below)) = dialogs.split_last() {
        commands.entity(top).try_insert(OnTop);
        for &dialog in below {
            commands.entity(dialog).try_remove::<OnTop>();
        }
    }
    redraw.write(RequestRedraw);
}

impl Gui {
    /// Draws a dialog: a body that scrolls, over answers that stay in view. Each answer closes it, as do Esc and a
    /// tap outside. An action in the body leaves it open, unless it is [`Action::closing`].
    pub fn dialog(&self, dialog: Entity, title: &Message, answers: &[Action], body: impl FnOnce(&mut Ui)) {
        let look = self.look();
        let class = self.window_class();
        let padding = if class == WindowClass::Laptop { 22.0 } else { 12.0 };
        let room = self.viewport_rect().shrink(MARGIN + padding + 1.0).size();
        // Each opening starts afresh: at the top, and at its own size.
        let id = Id::new(dialog);
        let frame = Frame::new().fill(*look.theme.card).stroke((1.0, look.theme.line)).corner_radius(16.0);
        let area = match class {
            // Under the thumb, and clear of the board.
            WindowClass::Phone => Modal::default_area(id).anchor(Align2::CENTER_BOTTOM, vec2(0.0, -MARGIN)),
            WindowClass::Short | WindowClass::Laptop => Modal::default_area(id),
        };
        let modal = Modal::new(id)
            .area(area.fade_in(false))
            .frame(frame.inner_margin(padding))
            .backdrop_color(Color32::from_black_alpha(190));
        let dismiss = Action::close(say!("close")).priority(Priority::Low).closing(dialog);

        let sheet = modal.show(self, |ui| {
            ui.set_width(room.x.min(WIDEST));
            // egui places it by its last size, so a new width or height needs another pass.
            remember_length(ui, id.with("width"), room.x.min(WIDEST));
            describe(ui, look.words.say(title));
            let title = ui.write(title, Lettering::Name, look.theme.text);
            let taken = title.rect.height() + remembered_length(ui, id.with("answers")) + 2.0 * GAP;
            scroll(ui, (room.y - taken).max(TARGET), body);
            let footer = ui.vertical(|ui| {
                ui.add_space(GAP / 2.0);
                show_remark(ui);
                ui.buttons(answers.iter().map(|answer| answer.clone().closing(dialog)));
            });
            remember_length(ui, id.with("answers"), footer.response.rect.height());
            remember_length(ui, id.with("height"), ui.min_rect().height());
            ui.offer_key(dismiss.clone());
        });
        self.watch(&sheet.backdrop_response, &dismiss);
    }
}

fn describe(ui: &Ui, title: String) {
    ui.accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(Role::Dialog);
        node.set_modal();
        node.set_label(title);
    });
}

fn scroll(ui: &mut Ui, height: f32, body: impl FnOnce(&mut Ui)) {
    let count_offers = |ui: &Ui| Gathered::with(ui, |gathered| gathered.offers.len());
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        let before = count_offers(ui);
        body(ui);
        follow_the_arrows(ui, count_offers(ui) > before);
    });
}

/// The arrows scroll a page of text, and elsewhere step onto the first button.
fn follow_the_arrows(ui: &Ui, has_buttons: bool) {
    let presses = |key| ui.input(|input| input.num_presses(key)) as f32;
    let lines = presses(egui::Key::ArrowUp) - presses(egui::Key::ArrowDown);
    let pages = presses(egui::Key::PageUp) - presses(egui::Key::PageDown);
    let distance = 240.0 * pages + if has_buttons { 0.0 } else { 60.0 * lines };
    if distance != 0.0 {
        ui.scroll_with_delta(vec2(0.0, distance));
    } else if lines != 0.0 && ui.memory(|memory| memory.focused().is_none()) {
        ui.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
    }
}
