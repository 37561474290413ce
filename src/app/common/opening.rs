//! Opens links, records, invitations and backups, beside the player's games and never over one.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        frame::Step,
        navigation::{CurrentGame, OpenAnalysis, OpenGame, OpenInvitation, OpenOnlineGame, StartGame},
        old_ui::{Button, Card, Dialog, Draw, Gui, Remark, sentence},
        platform::PlatformEvent,
        remote::Remote,
        save::Backup,
        session::{Lineup, LiveGame, PlayMove, Players},
    },
    online::Invitation,
    record::{self, Record},
    rules::{Game, Seat},
};

/// An archive can hold thousands.
const MOST_GAMES_LISTED: usize = 200;

#[derive(Event, Clone)]
pub struct OpenRecord(pub Record);

#[derive(Component)]
#[require(Dialog)]
struct Unreadable(String);

#[derive(Component)]
#[require(Dialog)]
struct Archive(Vec<Record>);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, read.in_set(Step::Act))
        .add_systems(EguiPrimaryContextPass, (explain, choose).in_set(Draw::Dialog))
        .add_observer(open);
}

fn read(mut events: MessageReader<PlatformEvent>, mut commands: Commands) {
    for event in events.read() {
        let (bytes, may_be_record) = match event {
            PlatformEvent::Opened(bytes) => (&bytes[..], true),
            // Other sites add fragments of their own.
            PlatformEvent::Link(link) => (link.as_bytes(), record::is_game_link(link.trim_start_matches('#'))),
            _ => continue,
        };
        if let Some(backup) = Backup::find(bytes).filter(|_| matches!(event, PlatformEvent::Opened(_))) {
            commands.queue(|world: &mut World| match backup.and_then(|backup| backup.merge_into(world)) {
                Ok(()) => world.trigger(Remark("The backup is loaded. Its games are on the home screen.".into())),
                Err(fault) => _ = world.spawn(Unreadable(sentence(&fault))),
            });
            continue;
        }
        match Invitation::find(&String::from_utf8_lossy(bytes)) {
            Some(Ok(invitation)) => commands.trigger(OpenInvitation(invitation)),
            Some(Err(fault)) => _ = commands.spawn(Unreadable(sentence(&fault))),
            None if may_be_record => read_records(bytes, &mut commands),
            None => {}
        }
    }
}

fn read_records(bytes: &[u8], commands: &mut Commands) {
    match record::read_all(bytes, None).map(<[Record; 1]>::try_from) {
        Ok(Ok([record])) => commands.trigger(OpenRecord(record)),
        Ok(Err(records)) => _ = commands.spawn(Archive(records)),
        Err(fault) => _ = commands.spawn(Unreadable(sentence(&fault))),
    }
}

fn open(request: On<OpenRecord>, current: CurrentGame, remote: Remote, mut commands: Commands) {
    let OpenRecord(record @ Record { game, variations, notes, .. }) = &*request;
    let mut own =
        current.get().into_iter().chain(current.games.unfinished()).filter(|(_, live)| !live.game().moves().is_empty());
    let is_answered = |live: &LiveGame| {
        live.players() == Players::HUMANS
            && !live.can_redo()
            && *live.game() == game.truncated(game.moves().len().saturating_sub(1))
    };
    // A copy of an online game must not be a way to a hint.
    let online = remote.client.games().filter(|(_, online)| online.seat().is_some());
    let mut originals: Vec<_> = online.map(|(id, online)| (id, online.game())).collect();
    originals.retain(|(_, original)| is_same_line(original, game));
    let mut remarks: Vec<_> = notes.iter().map(sentence).collect();
    if let Some(&(id, _)) = originals.iter().find(|(_, original)| original == game) {
        commands.trigger(OpenOnlineGame(id));
    } else if variations.is_some() && originals.is_empty() {
        commands.trigger(OpenAnalysis {
            game: game.clone(),
            lineup: Lineup::of_record(record),
            variations: variations.clone(),
        });
    } else if let Some((id, live)) = own.find(|(_, live)| live.game() == game || is_answered(live)) {
        // It is one of the player's own games, or a friend's next move in one.
        if let Some(&played) = game.moves().get(live.game().moves().len()) {
            commands.trigger(PlayMove { game: id, played });
        }
        commands.trigger(OpenGame(id));
    } else {
        let mut live = LiveGame::starting_from(game.clone(), Lineup::of_record(record));
        live.is_unaided = !originals.is_empty();
        remarks
            .extend(live.is_unaided.then(|| "This is a copy of one of your online games, so it has no hints.".into()));
        commands.trigger(StartGame(live));
    }
    commands.trigger(Remark(remarks.join(" ")));
}

/// Whether two games are both under way, and one of them leads to the other.
fn is_same_line(first: &Game, second: &Game) -> bool {
    [first, second].iter().all(|game| !game.is_over() && !game.moves().is_empty())
        && first.size() == second.size()
        && first.moves().iter().zip(second.moves()).all(|(one, other)| one == other)
}

fn explain(fault: Single<&Unreadable>, mut gui: ResMut<Gui>) {
    gui.outline.status += &format!(" {}", fault.0);
    gui.dialog("That could not be read", [Button::close("Close").main()], |panel| {
        panel.say(&fault.0);
        panel.say("Your games are as they were.");
    });
}

fn choose(archive: Single<&Archive>, mut gui: ResMut<Gui>, mut commands: Commands) {
    gui.dialog(&format!("Choose one of {} games", archive.0.len()), [Button::close("Cancel")], |panel| {
        for (record, number) in archive.0.iter().take(MOST_GAMES_LISTED).zip(1..) {
            let (game, lineup) = (&record.game, Lineup::of_record(record));
            let card = Card {
                title: format!("{number}. {} v {}", lineup.name(Seat::First), lineup.name(Seat::Second)),
                ..Card::of_game(game)
            };
            if panel.card(&card).is_some() {
                commands.trigger(OpenRecord(record.clone()));
            }
        }
        if archive.0.len() > MOST_GAMES_LISTED {
            panel.caption(&format!("Only the first {MOST_GAMES_LISTED} are listed."));
        }
    });
}
