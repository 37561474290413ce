//! The whole game with no real window. egui lays out the real panels, and a test finds things by their labels.

pub mod frames;
mod input;
mod output;

use std::{
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{
    ecs::schedule::SingleThreadedExecutor, input::InputPlugin, prelude::*, state::app::StatesPlugin, time::TimePlugin,
};
use qbf::{
    app::{
        self, Launch,
        audio::{PlaySound, Sound},
        frame::Finish,
        navigation::{Place, StartGame},
        platform::{Device, PlatformRequest, SharedMemory, Store},
        session::{LiveGame, PlayMove, Players},
    },
    rules::{Game, Size, Square},
};
use tempfile::TempDir;

/// Red wins this 7×7 game with its last move, while squares are still open.
pub const SHORT_GAME: &str = "f6 e6 e5 d6 e7 g6 g7";
pub const TOUCH: Device = Device {
    touch: true,
    prefers_reduced_motion: false,
    is_web: true,
    is_apple: false,
    is_reload: false,
    forgets: None,
    today: 0,
};
/// It replaces the public relays. Besides, an app with no window has no sockets: it only asks for them.
pub const RELAY: &str = "ws://127.0.0.1:9";

pub fn square(name: &str) -> Square {
    name.parse().unwrap()
}

pub fn game(size: Size, moves: &str) -> Game {
    Game::from_moves(size, moves.split_whitespace().map(|text| text.parse().unwrap())).unwrap()
}

pub fn players(first: &str, second: &str) -> Players {
    Players(first.parse().unwrap(), second.parse().unwrap())
}

/// Waits for something that must happen. The limit only keeps a broken build from hanging.
pub fn wait_for(what: &str, mut has_happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !has_happened() {
        assert!(start.elapsed() < Duration::from_secs(240), "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[derive(Resource, Default)]
pub struct Heard {
    pub requests: Vec<PlatformRequest>,
    pub sounds: Vec<Sound>,
}

pub struct TestApp {
    pub app: App,
    folder: Option<Arc<TempDir>>,
}

fn listen(
    mut requests: MessageReader<PlatformRequest>,
    mut sounds: MessageReader<PlaySound>,
    mut heard: ResMut<Heard>,
) {
    heard.requests.extend(requests.read().filter(|request| !matches!(request, PlatformRequest::Mirror(_))).cloned());
    heard.sounds.extend(sounds.read().map(|played| played.sound));
}

/// Starting and restarting.
impl TestApp {
    pub fn launch(launch: Launch, device: Device) -> Self {
        let folder = launch.data_dir.is_none().then(|| Arc::new(TempDir::new().unwrap()));
        let data_dir = launch.data_dir.clone().or(folder.as_ref().map(|folder| folder.path().to_owned()));
        let store = Store::open(data_dir.as_deref());
        Self { folder, ..Self::with_store(store, Launch { data_dir, ..launch }, device) }
    }

    /// One of the tabs of a browser whose storage this is.
    pub fn tab(memory: &SharedMemory) -> Self {
        Self::with_store(Store::in_memory(memory), default(), default())
    }

    fn with_store(store: Store, launch: Launch, device: Device) -> Self {
        let mut app = App::new();
        app.add_plugins((TaskPoolPlugin::default(), TimePlugin, StatesPlugin, InputPlugin))
            .insert_resource(device)
            .insert_resource(store)
            .insert_resource(Launch { relays: Some(launch.relays.unwrap_or(RELAY.into())), ..launch })
            .init_resource::<Heard>()
            .add_plugins((frames::plugin, app::plugin))
            .add_systems(Last, listen.after(Finish::Send));
        app.world_mut().spawn(Window { resolution: (1120, 700).into(), ..default() });
        // Unoptimised, handing these small systems to other threads costs more than running them.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        let mut this = Self { app, folder: None };
        this.settle();
        this
    }

    pub fn new() -> Self {
        Self::launch(default(), default())
    }

    pub fn in_folder(folder: &Path) -> Self {
        Self::launch(Launch { data_dir: Some(folder.to_owned()), ..default() }, default())
    }

    /// A 7×7 game in which these players have made these moves.
    pub fn seated(first: &str, second: &str, moves: &str) -> Self {
        let mut this = Self::new();
        this.start(first, second, moves);
        this
    }

    pub fn humans(moves: &str) -> Self {
        Self::seated("human", "human", moves)
    }

    pub fn start(&mut self, first: &str, second: &str, moves: &str) {
        self.app.world_mut().trigger(StartGame(LiveGame::new(Size::Seven, players(first, second))));
        self.app.world_mut().flush();
        self.make_moves(moves);
    }

    /// Makes moves for whoever is to move, the computer included.
    pub fn make_moves(&mut self, moves: &str) {
        let game = self.get::<Place>().game.unwrap();
        for played in moves.split_whitespace() {
            self.app.world_mut().trigger(PlayMove { game, played: played.parse().unwrap() });
            self.app.world_mut().flush();
        }
        self.settle();
    }

    /// Closes the game and opens it again on the same folder.
    pub fn restart_with(self, launch: Launch, device: Device) -> Self {
        let Self { app, folder } = self;
        let data_dir = app.world().resource::<Launch>().data_dir.clone();
        drop(app);
        Self { folder, ..Self::launch(Launch { data_dir, ..launch }, device) }
    }

    pub fn reload(self) -> Self {
        let device = Device { is_reload: true, ..*self.get() };
        self.restart_with(default(), device)
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        let world = self.app.world_mut();
        world.query::<&mut Window>().single_mut(world).unwrap().resolution.set(width, height);
        self.settle();
    }
}
