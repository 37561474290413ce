//! The choices for a new game. They change nothing until it starts, and it replaces no other.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::ladder::{Rung, ladder, level_key};
use crate::{
    app::{
        navigation::{CurrentGame, StartGame},
        session::{Games, LiveGame, Player, Players},
        settings::Settings,
        ui::{Action, Dialog, Draw, Gui, Icon, Open, widgets::*},
    },
    engine::Level,
    rules::{Seat, Size, clock::TimeControl},
    words::{Message, say},
};

/// Whatever is not given starts as the last game had it.
#[derive(Component, Clone, Default)]
#[require(Dialog)]
pub struct NewGame {
    players: Option<Players>,
}

/// What the dialog holds so far.
#[derive(Component, Clone, Copy)]
struct Setup {
    players: Players,
    size: Size,
    clock: Option<TimeControl>,
}

pub fn plugin(app: &mut App) {
    app.add_observer(fill_in).add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog));
}

impl NewGame {
    pub fn against(level: Level) -> Self {
        Self { players: Some(Players::against(level)) }
    }

    pub fn action() -> Action {
        Action::open(say!("new-game"), Self::default()).icon(Icon::Plus).key('n')
    }
}

fn fill_in(
    opened: On<Add, NewGame>,
    dialogs: Query<&NewGame>,
    current: CurrentGame,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let given = dialogs.get(opened.entity).ok().and_then(|dialog| dialog.players);
    let last = current.get().map(|(_, live)| live);
    commands.entity(opened.entity).try_insert(Setup {
        players: given.or(last.map(LiveGame::players)).unwrap_or(Players::against(current.games.next_opponent())),
        size: current.games.next_size(&settings),
        clock: last.and_then(|live| live.time_control),
    });
}

fn draw(open: Open<Setup>, gui: Res<Gui>, games: Res<Games>) {
    let (dialog, &setup) = *open;
    let is_timed = !setup.players.are_computers();
    let game = LiveGame::new(setup.size, setup.players).timed(setup.clock.filter(|_| is_timed));
    let start = Action::new(say!("new-game-start"), StartGame(game)).key('c').main();
    let seat = |label, players| Action::revise(label, dialog, Setup { players, ..setup }).on(players == setup.players);
    let resize = |size: Size| Action::revise(size.into(), dialog, Setup { size, ..setup }).on(size == setup.size);

    gui.dialog(dialog, &say!("new-game"), &[start, Action::close(say!("cancel"))], |ui| {
        choose_kind(ui, setup.players, games.next_opponent(), seat);
        choose_levels(ui, setup.players, &games, seat);
        ui.choice(&say!("new-game-board"), Size::ALL.map(resize));
        if is_timed {
            clock_choice(ui, setup.clock, |label, clock| Action::revise(label, dialog, Setup { clock, ..setup }));
        }
    });
}

/// The clocks on offer. `choose` makes the action for each, from its label.
pub fn clock_choice(ui: &mut Ui, chosen: Option<TimeControl>, choose: impl Fn(Message, Option<TimeControl>) -> Action) {
    let label = |clock: Option<TimeControl>| match clock {
        Some(clock) => {
            say!("new-game-clock-preset", minutes = clock.base_seconds / 60, seconds = clock.increment_seconds)
        }
        None => say!("new-game-no-clock"),
    };
    let clocks = [None].into_iter().chain(TimeControl::PRESETS.map(Some));
    ui.choice(&say!("new-game-clock"), clocks.map(|clock| choose(label(clock), clock).on(clock == chosen)));
}

/// `seat` makes the action that seats other players.
fn choose_kind(ui: &mut Ui, players: Players, next: Level, seat: impl Fn(Message, Players) -> Action) {
    let solo = if players.solo().is_some() { players } else { Players::against(next) };
    let watched =
        if players.are_computers() { players } else { Players(Player::Computer(next), Player::Computer(next)) };
    let kinds = [
        seat(say!("new-game-computer"), solo),
        seat(say!("new-game-friend"), Players::HUMANS),
        seat(say!("new-game-watch"), watched),
    ];
    ui.choice(&say!("new-game-kind"), kinds);
}

fn choose_levels(ui: &mut Ui, players: Players, games: &Games, seat: impl Fn(Message, Players) -> Action) {
    let choose_level = |ui: &mut Ui, caption: Message, place: Seat| {
        ui.caption(&caption);
        ladder(ui, games, |level| {
            let mut action = seat(level.into(), players.with(place, Player::Computer(level))).option_of(&caption);
            // Two ladders cannot share the digits.
            action.keys.extend(players.solo().map(|_| level_key(level)));
            Rung { action, caption: level.into() }
        });
    };
    if let Some((yours, computer)) = players.solo() {
        choose_level(ui, say!("new-game-opponent"), !yours);
        let starters = [
            seat(say!("new-game-you-start"), Players(Player::Human, computer)),
            seat(say!("new-game-opponent-starts", opponent = computer), Players(computer, Player::Human)),
        ];
        ui.choice(&say!("new-game-first-move"), starters);
    } else if players.are_computers() {
        choose_level(ui, say!("new-game-first-player"), Seat::First);
        choose_level(ui, say!("new-game-second-player"), Seat::Second);
    } else {
        ui.paragraph(&say!("new-game-two-people"));
    }
}
