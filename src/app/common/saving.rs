//! The strip that stays for as long as anything is unsaved or will not last, and what the player can do about it.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, AtomExt, AtomLayout, Color32, Frame, Margin, Ui},
};

use super::backup::BackupDialog;
use crate::{
    app::{
        frame::Step,
        navigation::{Banner, CurrentGame},
        platform::{Forgets, PlatformRequest, Remedy},
        save::{AcknowledgeNearlyFull, AcknowledgeWarning, SaveStatus, SetDamageAside, StorageWarning},
        ui::{Action, Announcement, Dialog, Draw, Gui, Icon, Layout, Lettering, Open, widgets::*},
    },
    record::link_fragment,
    words::{Message, say},
};

#[derive(Component, Clone)]
#[require(Dialog)]
struct SavingDialog;

#[derive(Component)]
#[require(Dialog)]
struct NearlyFullDialog;

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<AcknowledgeWarning>, mut commands: Commands| _ = commands.spawn(BackupDialog))
        .add_observer(|_: On<AcknowledgeNearlyFull>, mut commands: Commands| _ = commands.spawn(NearlyFullDialog))
        .add_systems(Update, keep_in_the_address.in_set(Step::Arrange))
        .add_systems(
            EguiPrimaryContextPass,
            (warn.run_if(resource_equals(Banner(None))).in_set(Draw::Shared), (explain, advise).in_set(Draw::Dialog)),
        );
}

fn warn(gui: Res<Gui>, layout: Res<Layout>, status: Res<SaveStatus>, warning: StorageWarning) {
    let mut ui = gui.area("warning", layout.warning);
    let theme = &gui.look().theme;
    if let Some(trouble) = status.troubles().first() {
        let whole = Message::sentences([say!("saving-stopped"), trouble.cause.clone()]);
        gui.announce(Announcement::Status, &gui.say(&whole));
        strip(&mut ui, &Action::open(say!("saving-strip"), SavingDialog), *theme.danger, *theme.on_chip);
    } else if warning.is_nearly_full() {
        strip(&mut ui, &Action::new(say!("saving-nearly-full"), AcknowledgeNearlyFull), *theme.raised, *theme.text);
    } else if let Some(forgets) = warning.forgets() {
        let label = match forgets {
            Forgets::OnClosing => say!("saving-strip-forgets"),
            Forgets::AfterAWeek => say!("saving-strip-may-forget"),
        };
        strip(&mut ui, &Action::new(label, AcknowledgeWarning), *theme.raised, *theme.text);
    }
}

fn strip(ui: &mut Ui, action: &Action, fill: Color32, ink: Color32) {
    let icon = Lettering::Headline.text(Icon::Warning.glyph()).color(ink);
    let label = Lettering::Strong.text(ui.say(&action.label)).color(ink).atom_shrink(true);
    let layout = AtomLayout::new((icon, label))
        .frame(Frame::new().fill(fill).inner_margin(Margin::symmetric(8, 0)))
        .min_size(ui.available_size())
        .align2(Align2::CENTER_CENTER);
    ui.pressable(layout, action);
}

fn explain(open: Open<SavingDialog>, gui: Res<Gui>, status: Res<SaveStatus>) {
    let (dialog, _) = *open;
    let troubles = status.troubles();
    let has_remedy = |remedy| troubles.iter().any(|trouble| trouble.remedy == remedy);
    let mut answers = vec![BackupDialog::action().key('b'), Action::close(say!("close"))];
    let advice = if troubles.is_empty() {
        say!("saving-all-saved")
    } else if has_remedy(Remedy::SetAside) {
        answers.insert(0, Action::new(say!("saving-set-aside"), SetDamageAside).key('c').main());
        say!("saving-advice-damage")
    } else if has_remedy(Remedy::Retry) {
        say!("saving-advice-retry")
    } else {
        say!("saving-advice-backup")
    };
    let title = if troubles.is_empty() { say!("saving-title-again") } else { say!("saving-title") };
    gui.dialog(dialog, &title, &answers, |ui| {
        troubles.iter().for_each(|trouble| ui.paragraph(&trouble.cause));
        ui.paragraph(&advice);
    });
}

fn advise(open: Open<NearlyFullDialog>, gui: Res<Gui>) {
    let (dialog, _) = *open;
    let answers = [BackupDialog::action().key('b').main(), Action::close(say!("close"))];
    gui.dialog(dialog, &say!("saving-nearly-full"), &answers, |ui| ui.paragraph(&say!("saving-advice-nearly-full")));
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
