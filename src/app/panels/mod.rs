//! Everything around and over the board, drawn with egui. Panels send actions and never edit the game.

mod board_labels;
mod dialogs;
mod formula;
mod game_screen;
mod graph;
mod keyboard;
mod kit;
mod move_list;
mod seats;
mod theme;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiGlobalSettings, EguiPlugin, EguiPrimaryContextPass, egui};

use self::kit::Kit;
pub use self::kit::{Landmark, Outline};
use super::{
    layout::Layout,
    model::{Action, Viewer},
    view::{Scene, Status},
};

/// The board comes first, so that every panel lies over it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PanelPhase {
    Begin,
    Board,
    Panels,
}

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None })
        .insert_resource(EguiGlobalSettings { enable_ime: false, ..default() })
        .init_resource::<Outline>()
        .configure_sets(EguiPrimaryContextPass, (PanelPhase::Begin, PanelPhase::Board, PanelPhase::Panels).chain())
        .add_systems(Update, theme::install)
        .add_systems(EguiPrimaryContextPass, (begin, keyboard::read).in_set(PanelPhase::Begin))
        .add_systems(EguiPrimaryContextPass, draw.in_set(PanelPhase::Panels));
}

/// A `Ui` over the whole window, in which things are placed by [`Layout`].
pub fn screen(context: &egui::Context, name: &'static str) -> egui::Ui {
    let whole = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(context.viewport_rect());
    egui::Ui::new(context.clone(), name.into(), whole)
}

fn begin(mut outline: ResMut<Outline>) {
    *outline = default();
}

fn draw(
    mut egui: EguiContexts,
    (layout, scene, status, viewer): (Res<Layout>, Res<Scene>, Res<Status>, Viewer),
    mut outline: ResMut<Outline>,
    mut actions: MessageWriter<Action>,
) -> Result {
    let context = egui.ctx_mut()?;
    let mut kit = Kit { view: viewer.view(), outline: &mut outline, actions: Vec::new(), in_dialog: false };
    let mut ui = screen(context, "panels");
    board_labels::draw(&ui, &layout.board, &scene);
    game_screen::draw(&mut ui, &mut kit, &layout, &scene, &status);
    dialogs::draw(context, &mut kit, layout.window);
    actions.write_batch(kit.actions);
    Ok(())
}
