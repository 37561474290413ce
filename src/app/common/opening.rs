//! Opens links and records, beside the player's games and never over one.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    app::{
        frame::Step,
        navigation::{CurrentGame, OpenAnalysis, OpenGame, StartGame},
        platform::PlatformEvent,
        session::{Lineup, LiveGame, PlayMove, Players},
        ui::{Button, Card, Dialog, Draw, Gui, Remark, sentence},
    },
    record::{self, Record},
    rules::Seat,
};

/// An archive can hold thousands.
const MOST_GAMES_LISTED: usize = 200;

#[derive(Event)]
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
        let bytes = match event {
            PlatformEvent::Opened(bytes) => bytes,
            // Other sites add fragments of their own.
            PlatformEvent::Link(link) if record::is_game_link(link.trim_start_matches('#')) => link.as_bytes(),
            _ => continue,
        };
        match record::read_all(bytes, None).map(<[Record; 1]>::try_from) {
            Ok(Ok([record])) => commands.trigger(OpenRecord(record)),
            Ok(Err(records)) => _ = commands.spawn(Archive(records)),
            Err(fault) => _ = commands.spawn(Unreadable(sentence(&fault))),
        }
    }
}

fn open(request: On<OpenRecord>, current: CurrentGame, mut commands: Commands) {
    let OpenRecord(record @ Record { game, variations, notes, .. }) = &*request;
    let mut own =
        current.get().into_iter().chain(current.games.unfinished()).filter(|(_, live)| !live.game().moves().is_empty());
    let is_answered = |live: &LiveGame| {
        live.players() == Players::HUMANS
            && !live.can_redo()
            && *live.game() == game.truncated(game.moves().len().saturating_sub(1))
    };
    if variations.is_some() {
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
        commands.trigger(StartGame(LiveGame::starting_from(game.clone(), Lineup::of_record(record))));
    }
    commands.trigger(Remark(notes.iter().map(sentence).collect::<Vec<_>>().join(" ")));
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
