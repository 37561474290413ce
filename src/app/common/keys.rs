//! The page of keys. It is made from what the screen offers, so none can be forgotten.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Atom, AtomExt, AtomLayout, Atoms, Frame, Margin, TextWrapMode, Ui, WidgetInfo, WidgetType, vec2},
};

use crate::{
    app::{
        platform::Device,
        ui::{Action, Dialog, Draw, GAP, Gui, Lettering, Open, WindowClass, widgets::*},
    },
    words::{Message, say},
};

const MOST_KEYS_IN_A_ROW: usize = 2;

#[derive(Component, Clone)]
#[require(Dialog)]
pub struct KeysDialog;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog));
}

fn draw(open: Open<KeysDialog>, gui: Res<Gui>, device: Res<Device>) {
    let (dialog, _) = *open;
    let mut actions: Vec<_> = gui.screen_offers().into_iter().map(|offer| offer.action).collect();
    actions.retain(|action| !action.keys.is_empty() && !action.label.is_empty());
    actions.sort_by_key(|action| action.keys.first().copied());
    let across = if gui.window_class() == WindowClass::Phone { 1 } else { 2 };

    gui.dialog(dialog, &say!("keys"), &[Action::close(say!("close")).main()], |ui| {
        ui.paragraph(&say!("keys-moving", apple = device.is_apple));
        ui.spacing_mut().item_spacing = vec2(3.0 * GAP, GAP / 2.0);
        ui.columns(across, |columns| {
            for (ui, actions) in columns.iter_mut().zip(actions.chunks(actions.len().div_ceil(across).max(1))) {
                actions.iter().for_each(|action| row(ui, action, &device));
            }
        });
    });
}

fn row(ui: &mut Ui, action: &Action, device: &Device) {
    let theme = &ui.look().theme;
    let names: Vec<_> = action.keys.iter().take(MOST_KEYS_IN_A_ROW).map(|key| key.name(device.is_apple)).collect();
    let label = Lettering::Body.text(ui.say(&action.label)).color(theme.text);
    let mut atoms = Atoms::new((label.atom_shrink(true), Atom::grow()));
    for name in &names {
        let cap = Frame::new().fill(*theme.raised).corner_radius(5.0).inner_margin(Margin::symmetric(7, 3));
        atoms.push_right(AtomLayout::new(Lettering::Small.text(ui.say(name)).color(theme.text)).frame(cap));
    }
    let layout = AtomLayout::new(atoms)
        .gap(GAP / 2.0)
        .wrap_mode(TextWrapMode::Wrap)
        .min_size(vec2(ui.available_width(), 0.0))
        .align2(Align2::LEFT_CENTER);
    let spoken = ui.say(&say!("keys-row", keys = Message::facts(names), action = action.label.clone()));
    layout.show(ui).response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &spoken));
}
