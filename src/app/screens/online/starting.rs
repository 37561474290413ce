//! The choices before an online game: inviting a friend, and joining one. Nothing connects until the player chooses.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::EguiPrimaryContextPass;
use rand::{TryRng, rngs::SysRng};

use super::{invitation::InvitationDialog, words};
use crate::{
    app::{
        common::{RelaysDialog, choose_clock},
        navigation::{Chosen, Entry, OpenInvitation, OpenOnlineGame, PlayAFriend},
        old_ui::{Button, Dialog, Draw, Gui, MakeWay, Panel, Remark, TextEntered, TextPrompt, sentence, theme::*},
        platform::PlatformRequest,
        remote::{OnlinePreferences, Remote, Site},
        settings::Settings,
    },
    online::{Invitation, Name, OnlineGame, Terms},
    rules::Size,
};

const PRIVACY: &str = "Moves travel encrypted through relays, which see your IP address and when you play.";

#[derive(Component)]
#[require(Dialog)]
struct NewOnlineGame(Terms);

#[derive(Component)]
#[require(Dialog)]
struct JoinDialog(Invitation);

#[derive(SystemParam)]
struct Starter<'w, 's> {
    remote: Remote<'w>,
    preferences: Res<'w, OnlinePreferences>,
    commands: Commands<'w, 's>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, add_entry)
        .add_systems(EguiPrimaryContextPass, (invite, join).in_set(Draw::Dialog))
        .add_observer(offer_choices)
        .add_observer(open_invitation);
}

fn add_entry(mut commands: Commands) {
    commands
        .spawn(Entry { order: 0, label: "Play a friend", key: '9', is_on_home: false })
        .observe(|_: On<Chosen>, mut commands: Commands| commands.trigger(PlayAFriend));
}

fn offer_choices(_: On<PlayAFriend>, settings: Res<Settings>, mut commands: Commands) {
    commands.spawn(NewOnlineGame(Terms { size: settings.size, ..default() }));
}

fn open_invitation(open: On<OpenInvitation>, remote: Remote, mut commands: Commands) {
    let id = open.0.id();
    match remote.client.game(id).and_then(OnlineGame::seat) {
        Some(_) => commands.trigger(OpenOnlineGame(id)),
        None => _ = commands.spawn(JoinDialog(open.0.clone())),
    }
}

fn invite(
    mut choices: Single<&mut NewOnlineGame, With<Dialog>>,
    mut gui: ResMut<Gui>,
    site: Res<Site>,
    mut starter: Starter,
) {
    let (terms, relays) = (&mut choices.0, site.choose_relays(&starter.preferences));
    let buttons = [
        Button::new("Invite", 'c').main().enabled_if(relays.is_ok()),
        Button::new("Paste", 'p'),
        Button::close("Cancel"),
    ];
    let [invite, paste, _] = gui.dialog("Play a friend", buttons, |panel| {
        match &relays {
            Ok(_) => panel.say("Invite a friend anywhere, or paste the invitation that one sent you."),
            Err(fault) => panel.paragraph(&sentence(fault), regular(14.5), GOLD),
        }
        terms.size =
            panel.choice("Board", &Size::ALL, terms.size, |size| format!("{size}×{size}")).unwrap_or(terms.size);
        let name = |you| if you { "You start" } else { "Your friend starts" }.into();
        terms.host_starts =
            panel.choice("First move", &[true, false], terms.host_starts, name).unwrap_or(terms.host_starts);
        terms.clock = choose_clock(panel, terms.clock);
        match panel.grid(2, &[starter.name_button(), Button::new("Relays", 'r')]) {
            Some(0) => starter.ask_for_name(),
            Some(_) => {
                starter.commands.trigger(MakeWay);
                starter.commands.spawn(RelaysDialog);
            }
            None => {}
        }
        small_print(panel, PRIVACY);
    });
    if let Some(relays) = relays.ok().filter(|_| invite) {
        if starter.take_seat(|name, random| OnlineGame::host(*terms, relays, name, random)) {
            starter.commands.spawn(InvitationDialog::default());
        }
    } else if paste {
        starter.commands.write_message(PlatformRequest::Paste);
    }
}

fn join(dialog: Single<&JoinDialog, With<Dialog>>, mut gui: ResMut<Gui>, mut starter: Starter) {
    let (invitation, terms) = (&dialog.0, dialog.0.terms());
    let buttons = [Button::new("Join", 'c').main(), Button::new("Watch", 'w'), Button::close("Cancel")];
    let [join, watch, _] = gui.dialog("A friend invites you to play", buttons, |panel| {
        let starts = if terms.host_starts { "Your friend starts" } else { "You start" };
        panel.paragraph(&format!("{}. {starts}.", words::terms(terms)), bold(17.0), GOLD);
        panel.say("Checkers grow a tree, and whoever owns its root at the end wins.");
        if panel.grid(1, &[starter.name_button()]).is_some() {
            starter.ask_for_name();
        }
        small_print(
            panel,
            &format!("{PRIVACY} This game’s relays: {}", invitation.relays().to_string().replace(' ', ", ")),
        );
    });
    if join {
        starter.take_seat(|name, random| OnlineGame::join(invitation.clone(), name, random));
    } else if watch {
        starter.open(OnlineGame::watch(invitation.clone()));
    }
}

fn small_print(panel: &mut Panel, text: &str) {
    panel.paragraph(text, regular(13.0), MUTED);
}

impl Starter<'_, '_> {
    fn name_button(&self) -> Button {
        Button::new(self.preferences.name.get().map_or("Add your name".into(), |name| format!("Name: {name}")), 'n')
    }

    fn ask_for_name(&mut self) {
        let text = self.preferences.name.get().unwrap_or_default().into();
        self.commands.trigger(MakeWay);
        self.commands
            .spawn(TextPrompt { title: "Your name, if you like".into(), text, limit: Name::MAX_CHARS })
            .observe(|entered: On<TextEntered>, mut preferences: ResMut<OnlinePreferences>| {
                preferences.name = Name::new(&entered.text)
            });
    }

    /// Opens a game with a fresh key, unless the system cannot make one.
    fn take_seat(&mut self, game: impl FnOnce(Name, [u8; 32]) -> OnlineGame) -> bool {
        let mut random = [0; 32];
        let result = SysRng.try_fill_bytes(&mut random);
        match result {
            Ok(()) => self.open(game(self.preferences.name.clone(), random)),
            Err(cause) => self.commands.trigger(Remark(format!("No key could be made for the game: {cause}."))),
        }
        result.is_ok()
    }

    fn open(&mut self, game: OnlineGame) {
        let id = self.remote.add(game);
        self.commands.trigger(OpenOnlineGame(id));
    }
}
