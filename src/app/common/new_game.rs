//! The choices for a new game. They change nothing until it starts, and it replaces no other.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{
    career::Career,
    ladder::{Rung, ladder, level_key},
    pace::{Playing, pace_choice},
    setup::{Begin, Setup},
};
use crate::{
    app::{
        navigation::CurrentGame,
        session::{LiveGame, Player, Players, Start},
        settings::Settings,
        ui::{Action, Dialog, Draw, Gui, Icon, Open, widgets::*},
    },
    engine::Level,
    online::Pace,
    rules::{Seat, Size},
    words::{Message, say},
};

/// Whatever is not given starts as the last game had it, on the board that was last chosen here.
#[derive(Component, Clone, Default)]
#[require(Dialog)]
pub struct NewGame {
    players: Option<Players>,
    size: Option<Size>,
    start: Start,
}

#[derive(Event, Clone)]
struct Confirm(Setup);

/// The open dialog, and what it holds so far.
struct Form<'a> {
    dialog: Entity,
    setup: Setup,
    career: &'a Career,
}

pub fn plugin(app: &mut App) {
    app.add_observer(fill_in).add_observer(confirm).add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog));
}

impl NewGame {
    pub fn against(level: Level) -> Self {
        Self { players: Some(Players::against(level)), ..default() }
    }

    pub fn like(setup: Setup) -> Self {
        Self { players: Some(setup.players), size: Some(setup.size), start: setup.start }
    }

    /// A won position, against Master.
    pub fn converting() -> Self {
        Self { start: Start::Convert, ..Self::against(Level::MASTER) }
    }

    pub fn action() -> Action {
        Action::open(say!("new-game"), Self::default()).icon(Icon::Plus).key('n')
    }
}

fn fill_in(
    opened: On<Add, NewGame>,
    dialogs: Query<&NewGame>,
    current: CurrentGame,
    career: Res<Career>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let Ok(given) = dialogs.get(opened.entity) else { return };
    let last = current.get().map(|(_, live)| live);
    commands.entity(opened.entity).try_insert(Setup {
        players: given.players.or(last.map(LiveGame::players)).unwrap_or(Players::against(career.journey.opponent())),
        size: given.size.unwrap_or(current.games.next_size(&settings)),
        start: given.start,
        clock: last.and_then(|live| live.time_control),
    });
}

fn confirm(confirm: On<Confirm>, mut settings: ResMut<Settings>, mut commands: Commands) {
    let Confirm(setup) = *confirm;
    settings.size = setup.size;
    commands.trigger(Begin(Setup { clock: setup.clock.filter(|_| !setup.players.are_computers()), ..setup }));
}

fn draw(open: Open<Setup>, gui: Res<Gui>, career: Res<Career>) {
    let (dialog, &setup) = *open;
    let form = Form { dialog, setup, career: &career };
    let start = Action::new(say!("new-game-start"), Confirm(setup)).key('c').main();
    gui.dialog(dialog, &say!("new-game"), &[start, Action::close(say!("cancel"))], |ui| {
        form.choose_kind(ui);
        form.choose_players(ui);
        ui.choice(&say!("new-game-board"), Size::ALL.map(|size| form.option(size.into(), Setup { size, ..setup })));
        form.choose_start(ui);
        if !setup.players.are_computers() {
            let choose = |label, pace: Pace| form.option(label, Setup { clock: pace.clock(), ..setup });
            pace_choice(ui, Playing::AtThisDevice, setup.clock.into(), choose);
        }
    });
}

impl Form<'_> {
    fn option(&self, label: Message, setup: Setup) -> Action {
        Action::revise(label, self.dialog, setup).on(setup == self.setup)
    }

    fn seating(&self, label: Message, players: Players) -> Action {
        let is_possible = self.setup.start != Start::Convert || is_against_master(players);
        let start = if is_possible { self.setup.start } else { Start::Empty };
        self.option(label, Setup { players, start, ..self.setup })
    }

    fn choose_kind(&self, ui: &mut Ui) {
        let players = self.setup.players;
        let next = Player::Computer(self.career.journey.opponent());
        let computer = players.solo().map(|(_, computer)| computer);
        let named = match computer {
            Some(Player::Computer(_)) => players,
            _ => Players(Player::Human, next),
        };
        let even = match computer {
            Some(Player::Even(_)) => players,
            _ => Players(Player::Human, self.career.even_match(self.setup.size)),
        };
        let kinds = [
            self.seating(say!("new-game-computer"), named),
            self.seating(say!("new-game-even"), even),
            self.seating(say!("new-game-friend"), Players::HUMANS),
            self.seating(say!("new-game-watch"), if players.are_computers() { players } else { Players(next, next) }),
        ];
        ui.choice(&say!("new-game-kind"), kinds);
    }

    fn choose_players(&self, ui: &mut Ui) {
        let players = self.setup.players;
        match players.solo() {
            Some((_, Player::Even(_))) => ui.paragraph(&say!("new-game-even-detail")),
            Some((yours, _)) => self.choose_level(ui, &say!("new-game-opponent"), !yours),
            None if players.are_computers() => {
                self.choose_level(ui, &say!("new-game-first-player"), Seat::First);
                self.choose_level(ui, &say!("new-game-second-player"), Seat::Second);
            }
            None => ui.paragraph(&say!("new-game-two-people")),
        }
    }

    fn choose_level(&self, ui: &mut Ui, caption: &Message, seat: Seat) {
        let players = self.setup.players;
        ui.caption(caption);
        ladder(ui, &self.career.journey, |level| {
            let mut action = self.seating(level.into(), players.with(seat, Player::Computer(level))).option_of(caption);
            // Two ladders cannot share the digits.
            action.keys.extend(players.solo().map(|_| level_key(level)));
            Rung { action, caption: level.into() }
        });
    }

    fn choose_start(&self, ui: &mut Ui) {
        let option = |label, start| self.option(label, Setup { start, ..self.setup });
        let mut starts =
            vec![option(say!("new-game-empty"), Start::Empty), option(say!("new-game-dealt"), Start::Dealt)];
        if is_against_master(self.setup.players) {
            starts.push(option(say!("new-game-convert"), Start::Convert));
        }
        ui.choice(&say!("new-game-opening"), starts);
        match self.setup.start {
            Start::Empty => {}
            Start::Dealt => ui.caption(&say!("new-game-dealt-detail")),
            Start::Convert => {
                return ui.caption(&say!("new-game-convert-detail", count = self.career.converted(self.setup.size)));
            }
        }
        if let Some((_, computer)) = self.setup.players.solo() {
            let starters = [
                self.seating(say!("new-game-you-start"), Players(Player::Human, computer)),
                self.seating(say!("new-game-opponent-starts", opponent = computer), Players(computer, Player::Human)),
            ];
            ui.choice(&say!("new-game-first-move"), starters);
        }
    }
}

fn is_against_master(players: Players) -> bool {
    players.solo().is_some_and(|(_, computer)| computer.level() == Some(Level::MASTER))
}
