//! Invite a friend: the terms of a new online game.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::seat::change_name;
use crate::{
    app::{
        common::{Playing, RelaysDialog, pace_choice},
        navigation::{MoreEntry, OpenOnlineGame, PlayAFriend, ShowInvitation},
        platform::{self, PlatformRequest},
        remote::{OnlinePreferences, Remote, Site, fresh_key},
        settings::Settings,
        ui::{Action, Dialog, Draw, Gui, Icon, Lettering, Open, widgets::*},
    },
    online::{OnlineGame, Opening, Terms},
    rules::Size,
    teaching::starts,
    words::{Message, say},
};

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Dialog)]
struct TermsDialog {
    terms: Terms,
    /// The opening is dealt only at Invite, when the board is settled.
    is_dealt: bool,
}

#[derive(Event, Clone)]
struct Invite(TermsDialog);

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, add_entry)
        .add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog))
        .add_observer(open)
        .add_observer(invite);
}

fn add_entry(mut commands: Commands) {
    let action =
        Action::new(say!("online-play-a-friend"), PlayAFriend).with_id("invite-a-friend").icon(Icon::Link).key('9');
    commands.spawn(MoreEntry { order: 0, action });
}

fn open(_: On<PlayAFriend>, settings: Res<Settings>, mut commands: Commands) {
    commands.spawn(TermsDialog { terms: Terms { size: settings.size, ..default() }, is_dealt: false });
}

fn draw(open: Open<TermsDialog>, gui: Res<Gui>, site: Res<Site>, preferences: Res<OnlinePreferences>) {
    let (dialog, &chosen) = *open;
    let fault = site.choose_relays(&preferences).err();
    let answers = [
        Action::new(say!("online-invite"), Invite(chosen)).key('c').main().enabled_if(fault.is_none()),
        Action::request(say!("online-paste"), PlatformRequest::Paste).key('p'),
        Action::close(say!("cancel")),
    ];
    gui.dialog(dialog, &say!("online-play-a-friend"), &answers, |ui| {
        match fault {
            Some(fault) => ui.announce(&fault.message(), Lettering::Body, ui.look().theme.accent),
            None => ui.paragraph(&say!("online-invite-or-paste")),
        }
        ui.caption(&say!("online-privacy"));
        choose_terms(ui, dialog, chosen);
        let relays = Action::open(say!("online-relays"), RelaysDialog).icon(Icon::Relay).key('r');
        ui.buttons([change_name(&preferences), relays]);
    });
}

fn choose_terms(ui: &mut Ui, dialog: Entity, chosen: TermsDialog) {
    let terms = chosen.terms;
    let revise = |label: Message, other: TermsDialog| Action::revise(label, dialog, other).on(other == chosen);
    let option = |label: Message, terms: Terms| revise(label, TermsDialog { terms, ..chosen });

    let sizes = Size::ALL.map(|size| option(size.into(), Terms { size, ..terms }));
    ui.choice(&say!("online-board"), sizes);

    let empty = revise(say!("new-game-empty"), TermsDialog { is_dealt: false, ..chosen });
    let dealt = revise(say!("new-game-dealt"), TermsDialog { is_dealt: true, ..chosen });
    ui.choice(&say!("new-game-opening"), [empty, dealt]);
    if chosen.is_dealt {
        ui.caption(&say!("new-game-dealt-detail"));
    }

    let you = option(say!("online-you-start"), Terms { host_starts: true, ..terms });
    let friend = option(say!("online-friend-starts"), Terms { host_starts: false, ..terms });
    ui.choice(&say!("online-first-move"), [you, friend]);

    pace_choice(ui, Playing::AFriend, terms.pace, |label, pace| option(label, Terms { pace, ..terms }));
}

fn invite(
    invite: On<Invite>,
    site: Res<Site>,
    preferences: Res<OnlinePreferences>,
    mut remote: Remote,
    mut commands: Commands,
) {
    let Ok(relays) = site.choose_relays(&preferences) else { return };
    let Some(key) = fresh_key(&mut commands) else { return };
    let Invite(TermsDialog { mut terms, is_dealt }) = *invite;
    if is_dealt {
        let deal = starts::deal(terms.size, platform::seed().into());
        terms.opening = Opening::of(&deal).expect("the tests send every opening");
    }
    let id = remote.add(OnlineGame::host(terms, relays, preferences.name.clone(), key));
    commands.trigger(OpenOnlineGame(id));
    commands.trigger(ShowInvitation(id));
}
