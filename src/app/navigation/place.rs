//! Where the player is, and the way back.

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};
use bevy_egui::EguiPrimaryContextPass;
use serde::{Deserialize, Serialize};

use crate::{
    app::{
        frame::Step,
        platform::{PlatformEvent, PlatformRequest},
        save::{AppSave, Release1, Saved},
        session::{GameId, Games, LiveGame},
        ui::{Dialog, Dialogs, Remark},
    },
    online::OnlineId,
};

/// Each is also a set, whose systems run only while it is the screen.
#[derive(States, SystemSet, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Screen {
    #[default]
    Home,
    Play,
    Online,
    /// The tab that lists the lessons.
    Learn,
    Lessons,
    /// The tab that lists the puzzles.
    PuzzleMenu,
    Puzzles,
    Analysis,
    #[serde(alias = "past_games")]
    Grove,
}

/// It is saved, so that a reload returns to the same screen.
#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Place {
    /// The screens that lead from home to this one. Release 1.1 reads `trail`, and would take a screen that it does
    /// not know for damage, so they are written under another name.
    #[serde(rename = "screens", alias = "trail")]
    trail: Vec<Screen>,
    /// The game that the play screen shows.
    pub game: Option<GameId>,
    /// The game that the online screen shows.
    pub online: Option<OnlineId>,
}

impl Saved for Place {
    const KEY: &str = "place";
    const IS_LOCAL: bool = true;

    fn from_release_1(_: &mut Release1) -> Option<Self> {
        Some(Self { game: Some(GameId::OF_RELEASE_1), ..default() })
    }
}

/// Goes to a screen, closing any dialog.
#[derive(Event, Clone)]
pub struct Go(pub Screen);

/// Goes back to the screen that led here.
#[derive(Event, Clone)]
pub struct Leave;

#[derive(SystemParam)]
pub struct CurrentGame<'w> {
    pub games: ResMut<'w, Games>,
    place: Res<'w, Place>,
}

pub fn plugin(app: &mut App) {
    app.save::<Place>()
        .init_state::<Screen>()
        .add_plugins(configure_screens)
        .add_observer(go)
        .add_observer(leave)
        .add_systems(Update, (go_back.in_set(Step::Act), count_back_steps.in_set(Step::Show)));
}

/// Only one screen's systems run in a frame, so their order among other screens' cannot matter.
fn configure_screens(app: &mut App) {
    for screen in Screen::ALL {
        app.configure_sets(Update, screen.run_if(in_state(screen)));
        app.configure_sets(EguiPrimaryContextPass, screen.run_if(in_state(screen)));
        for other in Screen::ALL.into_iter().filter(|&other| other != screen) {
            app.configure_sets(Update, screen.ambiguous_with(other));
        }
    }
}

impl Screen {
    pub const ALL: [Self; 9] = [
        Self::Home,
        Self::Play,
        Self::Online,
        Self::Learn,
        Self::Lessons,
        Self::PuzzleMenu,
        Self::Puzzles,
        Self::Analysis,
        Self::Grove,
    ];
}

impl Place {
    pub fn screen(&self) -> Screen {
        self.trail.last().copied().unwrap_or_default()
    }
}

impl CurrentGame<'_> {
    pub fn get(&self) -> Option<(GameId, &LiveGame)> {
        self.games.live.get_key_value(&self.place.game?).map(|(&id, game)| (id, game))
    }

    pub fn change(&mut self, change: impl FnOnce(&mut LiveGame)) {
        if let Some(live) = self.place.game.and_then(|id| self.games.live.get_mut(&id)) {
            change(live);
        }
    }
}

fn go(
    go: On<Go>,
    mut place: ResMut<Place>,
    mut next: ResMut<NextState<Screen>>,
    dialogs: Query<Entity, With<Dialog>>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    // A state changes at the start of the next frame, so there has to be one.
    redraw.write(RequestRedraw);
    let Go(screen) = *go;
    // A game or a tab is always one step from home, and no screen is on the trail twice.
    let kept = match screen {
        Screen::Home | Screen::Play | Screen::Online | Screen::Learn | Screen::PuzzleMenu | Screen::Grove => 0,
        _ => place.trail.iter().take_while(|&&passed| passed != screen).count(),
    };
    place.trail.truncate(kept);
    place.trail.extend(Some(screen).filter(|&screen| screen != Screen::Home));
    NextState::set_if_neq(&mut next, screen);
    dialogs.iter().for_each(|dialog| commands.entity(dialog).try_despawn());
}

fn leave(_: On<Leave>, place: Res<Place>, mut commands: Commands) {
    commands.trigger(Go(place.trail.iter().rev().nth(1).copied().unwrap_or_default()));
}

/// The browser's Back closes a dialog or leaves a screen, before it leaves the site.
fn go_back(mut events: MessageReader<PlatformEvent>, dialogs: Res<Dialogs>, mut commands: Commands) {
    let mut dialogs = dialogs.iter().rev().copied();
    for _ in events.read().filter(|&event| *event == PlatformEvent::Back) {
        commands.trigger(Remark::default());
        match dialogs.next() {
            Some(dialog) => commands.entity(dialog).try_despawn(),
            None => commands.trigger(Leave),
        }
    }
}

fn count_back_steps(
    place: Res<Place>,
    dialogs: Query<(), With<Dialog>>,
    mut requests: MessageWriter<PlatformRequest>,
    mut told: Local<Option<usize>>,
) {
    let steps = place.trail.len() + dialogs.iter().len();
    if told.replace(steps) != Some(steps) {
        requests.write(PlatformRequest::BackSteps(steps));
    }
}
