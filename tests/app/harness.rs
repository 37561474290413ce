//! The app's logic with no window, driven as the panels drive it.

use std::{
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use qbf::{
    app::{
        Launch, add_logic,
        model::*,
        view::{Scene, Status},
    },
    rules::{Game, Size, Square},
};
use tempfile::TempDir;

/// Red wins this 7×7 game with its last move, while squares are still open.
pub const SHORT_GAME: &str = "f6 e6 e5 d6 e7 g6 g7";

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

pub struct Session {
    pub app: App,
    pub requests: Vec<Request>,
    folder: Option<Arc<TempDir>>,
}

impl Session {
    pub fn launch(launch: Launch, device: Device) -> Self {
        let folder = launch.data_dir.is_none().then(|| Arc::new(TempDir::new().unwrap()));
        let data_dir = launch.data_dir.clone().or(folder.as_ref().map(|folder| folder.path().to_owned()));
        let mut app = App::new();
        app.add_plugins(TaskPoolPlugin::default());
        add_logic(&mut app, Launch { data_dir, ..launch }, device);
        let mut session = Self { app, requests: Vec::new(), folder };
        session.update();
        session
    }

    pub fn new() -> Self {
        Self::launch(default(), default())
    }

    pub fn in_folder(folder: &Path) -> Self {
        Self::launch(Launch { data_dir: Some(folder.to_owned()), ..default() }, default())
    }

    /// A 7×7 game with these players and these moves made.
    pub fn seated(first: &str, second: &str, moves: &str) -> Self {
        let mut session = Self::new();
        session.act(Action::Replace(Box::new(Table::new(game(Size::Seven, moves), players(first, second)))));
        session
    }

    pub fn humans(moves: &str) -> Self {
        Self::seated("human", "human", moves)
    }

    /// Closes the app and opens it again on the same folder.
    pub fn restart(self, launch: Launch) -> Self {
        let Self { app, folder, .. } = self;
        let data_dir = app.world().resource::<Launch>().data_dir.clone();
        drop(app);
        Self { folder, ..Self::launch(Launch { data_dir, ..launch }, default()) }
    }

    pub fn update(&mut self) {
        let mut cursor = self.app.world().resource::<Messages<Request>>().get_cursor_current();
        self.app.update();
        self.requests.extend(cursor.read(self.app.world().resource::<Messages<Request>>()).cloned());
    }

    pub fn act(&mut self, action: Action) {
        self.app.world_mut().write_message(action);
        self.update();
    }

    pub fn tap(&mut self, names: &str) {
        names.split(' ').for_each(|name| self.act(Action::Tap(square(name))));
    }

    pub fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.act(Action::Key(key)));
    }

    pub fn look<T: 'static>(&mut self, read: impl Fn(View) -> T + Send + Sync + 'static) -> T {
        self.app.world_mut().run_system_once(move |viewer: Viewer| read(viewer.view())).unwrap()
    }

    fn button(&mut self, label: &str) -> Option<Action> {
        let controls = self.look(|view| view.controls());
        controls
            .all()
            .find(|button| button.label.starts_with(label) && button.enabled)
            .map(|button| button.action.clone())
    }

    pub fn offers(&mut self, label: &str) -> bool {
        self.button(label).is_some()
    }

    pub fn press(&mut self, label: &str) {
        let action = self.button(label).unwrap_or_else(|| panic!("no {label} button. {}", self.status()));
        self.act(action);
    }

    pub fn until(&mut self, what: &str, mut has_happened: impl FnMut(&mut Self) -> bool) {
        wait_for(what, || {
            self.update();
            has_happened(self)
        });
    }

    pub fn until_the_computer_rests(&mut self) {
        self.until("the computer", |session| session.look(|view| view.question().is_none()));
    }

    pub fn get<T: Resource>(&self) -> &T {
        self.app.world().resource()
    }

    pub fn scene(&self) -> &Scene {
        self.get()
    }

    pub fn status(&self) -> String {
        let Status { headline, detail } = self.get();
        format!("{headline} {detail}")
    }

    #[track_caller]
    pub fn says(&self, text: &str) {
        assert!(self.status().contains(text), "expected {text:?} in {:?}", self.status());
    }

    pub fn notice(&self) -> &str {
        self.get::<Notices>().current().unwrap_or_default()
    }

    pub fn move_count(&self) -> usize {
        self.get::<Table>().game.moves().len()
    }

    pub fn moves(&self) -> String {
        self.get::<Table>().game.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }
}
