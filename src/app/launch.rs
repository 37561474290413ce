//! Where the game opens: on what the command line asked for, or where the player left off.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    app::{
        common::AskedLanguage,
        navigation::{CurrentGame, Go, OpenInvitation, OpenRecord, Place, Screen, StartGame},
        platform::{self, Device, PlatformEvent},
        remote::Site,
        session::{Lineup, LiveGame, Player, Players},
        settings::Settings,
    },
    online::Invitation,
    record::Record,
    rules::Size,
};

#[derive(Resource, Clone, Debug, Default)]
pub struct Launch {
    pub record: Option<Record>,
    pub invitation: Option<Invitation>,
    /// The bytes of a backup to load, or of an archive to list.
    pub backup: Option<Vec<u8>>,
    pub size: Option<Size>,
    pub red: Option<Player>,
    pub blue: Option<Player>,
    pub data_dir: Option<PathBuf>,
    /// In place of the player's list and the built-in one.
    pub relays: Option<String>,
    pub language: AskedLanguage,
}

pub(super) fn plugin(app: &mut App) {
    let relays = app.world().resource::<Launch>().relays.clone().or_else(platform::relays_in_address);
    let language = app.world().resource::<Launch>().language.clone();
    app.insert_resource(platform::language_in_address().map_or(language, AskedLanguage::Tag));
    app.insert_resource(Site { address: platform::public_address(), relays }).add_systems(Startup, open);
}

fn open(
    launch: Res<Launch>,
    current: CurrentGame,
    place: Res<Place>,
    settings: Res<Settings>,
    device: Res<Device>,
    mut commands: Commands,
) {
    let Launch { record, size, red, blue, .. } = &*launch;
    let seat = |usual: Players| Players(red.unwrap_or(usual.0), blue.unwrap_or(usual.1));
    let last = current.get().map(|(_, live)| live);
    match record {
        Some(record) if red.or(*blue).is_none() => commands.trigger(OpenRecord(record.clone())),
        Some(record) => {
            let lineup = Lineup::of_record(record).handed_to(seat(Players::HUMANS));
            commands.trigger(StartGame(LiveGame::starting_from(record.game.clone(), lineup)));
        }
        None if size.is_some() || red.or(*blue).is_some() => {
            let players = seat(last.map(LiveGame::players).unwrap_or_default());
            commands.trigger(StartGame(LiveGame::new(size.unwrap_or(settings.size), players)));
        }
        None if device.is_reload => commands.trigger(Go(place.screen())),
        None => commands.trigger(Go(screen_of_a_new_visit(place.screen(), last))),
    }
    if let Some(invitation) = &launch.invitation {
        commands.trigger(OpenInvitation(invitation.clone()));
    }
    if let Some(backup) = &launch.backup {
        commands.write_message(PlatformEvent::Opened(backup.clone()));
    }
}

/// An unfinished game is where a player most likely wants to be, and a finished one is not.
fn screen_of_a_new_visit(left: Screen, last_game: Option<&LiveGame>) -> Screen {
    match left {
        Screen::Home | Screen::Play if last_game.is_some_and(LiveGame::is_unfinished) => Screen::Play,
        Screen::Play => Screen::Home,
        screen => screen,
    }
}
