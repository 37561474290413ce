//! The credits.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        platform::PlatformRequest,
        ui::{Action, Dialog, Draw, Gui, Icon, Open, widgets::*},
    },
    words::say,
};

const DESIGNERS_SITE: &str = "https://www.marksteeregames.com";
const RULE_SHEET: &str = "https://www.marksteeregames.com/QBF_rules.pdf";

#[derive(Component, Clone)]
#[require(Dialog)]
pub struct AboutDialog;

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog));
}

fn draw(open: Open<AboutDialog>, gui: Res<Gui>) {
    let (dialog, _) = *open;
    gui.dialog(dialog, &say!("about-title"), &[Action::close(say!("close")).main()], |ui| {
        ui.paragraph(&say!("about-designer"));
        ui.paragraph(&say!("about-name"));
        ui.paragraph(&say!("about-edition", version = env!("CARGO_PKG_VERSION")));
        ui.caption(&say!("about-fonts"));
        ui.action(&Action::request(say!("about-site"), PlatformRequest::Visit(DESIGNERS_SITE)).icon(Icon::Link));
        ui.action(&Action::request(say!("about-rule-sheet"), PlatformRequest::Visit(RULE_SHEET)).icon(Icon::Rules));
    });
}
