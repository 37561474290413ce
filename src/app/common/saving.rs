//! The sign that stays for as long as anything is unsaved, and what the player can do about it.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::backup::BackupDialog;
use crate::{
    app::{
        frame::Step,
        navigation::CurrentGame,
        old_ui::{Button, Dialog, Draw, Gui, Layout, theme::*},
        platform::{PlatformRequest, Remedy},
        save::{SaveStatus, SetDamageAside},
    },
    record::link_fragment,
};

#[derive(Component)]
#[require(Dialog)]
struct SavingDialog;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, keep_in_the_address.in_set(Step::Show))
        .add_systems(EguiPrimaryContextPass, (warn.in_set(Draw::Shared), explain.in_set(Draw::Dialog)));
}

fn warn(status: Res<SaveStatus>, layout: Res<Layout>, mut gui: ResMut<Gui>, mut commands: Commands) {
    let Some(&trouble) = status.troubles().first() else { return };
    let (mut panel, warning) = (gui.panel("saving"), format!("Not saving. {}", trouble.cause));
    let fits = warning.len() as f32 * 7.0 < layout.warning.width();
    let words = if fits { &warning } else { "Not saving. Press here to see why." };
    let is_pressed = panel.strip(layout.warning, &Button::plain("Not saving"), words, WARNING);
    if is_pressed | panel.menu_item(Button::plain("Why nothing is saved")) {
        commands.spawn(SavingDialog);
    }
    gui.outline.status += &format!(" {warning}");
}

fn explain(_: Single<&SavingDialog>, status: Res<SaveStatus>, mut gui: ResMut<Gui>, mut commands: Commands) {
    let troubles = status.troubles();
    let has = |remedy| troubles.iter().any(|trouble| trouble.remedy == remedy);
    let buttons = [
        Button::new("Set it aside", 'c').main().shown_if(has(Remedy::SetAside)),
        Button::new("Backup", 'b'),
        Button::close("Close"),
    ];
    let [set_aside, back_up, _] = gui.dialog(if troubles.is_empty() { "Saving again" } else { "Not saving" }, buttons, |panel| {
        troubles.iter().for_each(|trouble| panel.say(&trouble.cause.to_string()));
        panel.say(match () {
            () if troubles.is_empty() => "Everything is saved.",
            () if has(Remedy::SetAside) => "Set it aside keeps the damaged data under another name. Whatever could be read stays in the game, and saving starts again.",
            () if has(Remedy::Retry) => "You can play on. QBF keeps trying, and saves everything as soon as it can.",
            () => "You can play on. To keep your games and progress, save a backup before you leave.",
        });
    });
    if set_aside {
        commands.trigger(SetDamageAside);
    } else if back_up {
        commands.spawn(BackupDialog);
    }
}

/// Where storage cannot keep the game through a reload, the page's address does.
fn keep_in_the_address(
    status: Res<SaveStatus>,
    current: CurrentGame,
    mut requests: MessageWriter<PlatformRequest>,
    mut kept: Local<Option<String>>,
) {
    let fragment = current.get().filter(|_| !status.troubles().is_empty()).map(|(_, live)| link_fragment(live.game()));
    if fragment != *kept {
        kept.clone_from(&fragment);
        requests.write(PlatformRequest::KeepInAddress(fragment));
    }
}
