//! The choices for a new game. They change nothing until it starts, and it replaces no other.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::ladder::Ladder;
use crate::{
    app::{
        navigation::{CurrentGame, StartGame},
        old_ui::{Button, Dialog, Draw, Gui, Panel},
        session::{Games, LiveGame, Player, Players},
        settings::Settings,
    },
    engine::Level,
    rules::{Size, clock::TimeControl},
};

/// Whatever is not given starts as the last game had it.
#[derive(Component, Default)]
#[require(Dialog)]
pub struct NewGame {
    size: Option<Size>,
    players: Option<Players>,
    time_control: Option<Option<TimeControl>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Computer,
    Friend,
    Watch,
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog));
}

impl NewGame {
    pub fn against(level: Level) -> Self {
        Self { players: Some(Players::against(level)), ..default() }
    }
}

fn draw(
    mut choices: Single<&mut NewGame>,
    mut gui: ResMut<Gui>,
    current: CurrentGame,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let games = &*current.games;
    let usual = current.get().map_or(Players::against(games.next_opponent()), |(_, live)| live.players());
    let NewGame { size, players, time_control } = &mut **choices;
    let time_control = time_control.get_or_insert(current.get().and_then(|(_, live)| live.time_control));
    let (size, players) = (size.get_or_insert(games.next_size(&settings)), players.get_or_insert(usual));
    let [start, _] = gui.dialog("New game", [Button::new("Start", 'c').main(), Button::close("Cancel")], |panel| {
        *players = choose_players(panel, games, *players);
        *size = panel.choice("Board", &Size::ALL, *size, |size| format!("{size}×{size}")).unwrap_or(*size);
        *time_control = if players.are_computers() { None } else { choose_clock(panel, *time_control) };
    });
    if start {
        commands.trigger(StartGame(LiveGame::new(*size, *players).timed(*time_control)));
    }
}

/// A row of the clocks on offer. Returns the one that is chosen now.
pub fn choose_clock(panel: &mut Panel, chosen: Option<TimeControl>) -> Option<TimeControl> {
    let options: Vec<_> = [None].into_iter().chain(TimeControl::PRESETS.map(Some)).collect();
    let name = |control: TimeControl| format!("{}+{}", control.base_seconds / 60, control.increment_seconds);
    let caption = "Clock, in minutes + seconds a move";
    panel.choice(caption, &options, chosen, |option| option.map_or("None".into(), name)).unwrap_or(chosen)
}

fn choose_players(panel: &mut Panel, games: &Games, players: Players) -> Players {
    let kind = match players {
        Players::HUMANS => Kind::Friend,
        _ if players.are_computers() => Kind::Watch,
        _ => Kind::Computer,
    };
    let name = |kind| ["The computer", "A friend here", "Just watch"][kind as usize].into();
    let new_kind =
        panel.choice("Play", &[Kind::Computer, Kind::Friend, Kind::Watch], kind, name).filter(|&new| new != kind);
    let chosen = match (players, players.solo()) {
        (Players(Player::Computer(first), Player::Computer(second)), _) => {
            let [first, second] = [("First:", first), ("Second:", second)].map(|(purpose, level)| {
                panel.caption(purpose.trim_end_matches(':'));
                Player::Computer(
                    Ladder { has_keys: false, ..Ladder::new(games, purpose, Some(level)) }.draw(panel).unwrap_or(level),
                )
            });
            Players(first, second)
        }
        (_, Some((seat, level))) => {
            let level = Ladder::new(games, "Opponent:", Some(level)).draw(panel).unwrap_or(level);
            let you_start = players.0 == Player::Human;
            let name = |you| if you { "You start".into() } else { format!("{level} starts") };
            let seat = if panel.choice("First move", &[true, false], you_start, name) == Some(!you_start) {
                !seat
            } else {
                seat
            };
            Players::HUMANS.with(!seat, Player::Computer(level))
        }
        _ => {
            panel.say("Two people take turns on this screen.");
            players
        }
    };
    let next = games.next_opponent();
    match new_kind {
        None => chosen,
        Some(Kind::Computer) => Players::against(next),
        Some(Kind::Friend) => Players::HUMANS,
        Some(Kind::Watch) => Players(Player::Computer(next), Player::Computer(next)),
    }
}
