//! Opens links, records, invitations and backups, beside the player's games and never over one.

use bevy::prelude::*;

use super::{
    archive::Archive,
    backup_loading,
    refusal::{AboutAFile, Refusal},
};
use crate::{
    app::{
        frame::Step,
        navigation::{CurrentGame, OpenAnalysis, OpenGame, OpenInvitation, OpenOnlineGame, OpenRecord, StartGame},
        platform::PlatformEvent,
        remote::Remote,
        save::Backup,
        session::{GameId, Lineup, LiveGame, PlayMove, Players},
        ui::Remark,
    },
    online::Invitation,
    record::{self, Note, Record},
    rules::Game,
    words::{Message, say},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, read.in_set(Step::Act)).add_observer(open);
}

fn read(mut events: MessageReader<PlatformEvent>, mut commands: Commands) {
    for event in events.read() {
        match event {
            PlatformEvent::Opened(bytes) => read_file(bytes, &mut commands),
            // Other sites add fragments of their own.
            PlatformEvent::Link(link) if is_ours(link) => read_file(link.as_bytes(), &mut commands),
            _ => {}
        }
    }
}

fn is_ours(link: &str) -> bool {
    record::is_game_link(link.trim_start_matches('#')) || Invitation::find(link).is_some()
}

fn read_file(bytes: &[u8], commands: &mut Commands) {
    commands.run_system_cached(forget_the_last_file);
    if let Some(backup) = Backup::find(bytes) {
        commands.queue(|world: &mut World| backup_loading::load(backup, world));
    } else if let Err(cause) = read_games(bytes, commands) {
        commands.spawn(Refusal::unreadable(cause));
    }
}

fn read_games(bytes: &[u8], commands: &mut Commands) -> Result<(), Message> {
    if let Some(archive) = Archive::find(bytes) {
        commands.spawn(archive?);
    } else if let Some(invitation) = Invitation::find(&String::from_utf8_lossy(bytes)) {
        let invitation = invitation.map_err(|fault| fault.message())?;
        commands.trigger(OpenInvitation(invitation));
    } else {
        let records = record::read_all(bytes, None).map_err(|fault| fault.message())?;
        match <[Record; 1]>::try_from(records) {
            Ok([record]) => commands.trigger(OpenRecord(record)),
            Err(records) => _ = commands.spawn(Archive::of(records)),
        }
    }
    Ok(())
}

/// What was said of one file must not seem to be about the next.
fn forget_the_last_file(dialogs: Query<Entity, With<AboutAFile>>, mut commands: Commands) {
    commands.trigger(Remark::default());
    for dialog in &dialogs {
        commands.entity(dialog).try_despawn();
    }
}

fn open(request: On<OpenRecord>, current: CurrentGame, remote: Remote, mut commands: Commands) {
    let OpenRecord(record) = &*request;
    let Record { game, variations, notes, .. } = record;
    let mut remarks: Vec<_> = notes.iter().map(Note::message).collect();
    // The online games that this would be a copy of. A copy must not be a way to get help in one.
    let originals = remote.client.originals_of(game);

    if let Some(&(id, _)) = originals.iter().find(|(_, original)| original == game) {
        commands.trigger(OpenOnlineGame(id));
    } else if variations.is_some() && originals.is_empty() {
        let lineup = Lineup::of_record(record);
        commands.trigger(OpenAnalysis { game: game.clone(), lineup, variations: variations.clone() });
    } else if let Some((id, live)) = find_own(&current, game) {
        if let Some(&played) = game.moves().get(live.game().moves().len()) {
            commands.trigger(PlayMove { game: id, played });
        }
        commands.trigger(OpenGame(id));
    } else {
        let mut live = LiveGame::starting_from(game.clone(), Lineup::of_record(record));
        if !originals.is_empty() {
            live.is_unaided = true;
            remarks.push(say!("opening-online-copy"));
        }
        commands.trigger(StartGame(live));
    }
    commands.trigger(Remark(Message::sentences(remarks)));
}

/// The player's own game that this is, or in which it is a friend's next move.
fn find_own<'a>(current: &'a CurrentGame, game: &Game) -> Option<(GameId, &'a LiveGame)> {
    let before_its_last_move = game.truncated(game.moves().len().saturating_sub(1));
    let is_answered =
        |live: &LiveGame| live.players() == Players::HUMANS && !live.can_redo() && *live.game() == before_its_last_move;
    let own = current.get().into_iter().chain(current.games.unfinished());
    own.filter(|(_, live)| !live.game().moves().is_empty()).find(|(_, live)| live.game() == game || is_answered(live))
}
