//! The whole game with no real window. egui lays out the real panels, and a test finds things by their labels.

use std::{
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{
    camera::NormalizedRenderTarget,
    ecs::schedule::SingleThreadedExecutor,
    input::{
        ButtonState, InputPlugin,
        keyboard::{Key as Typed, KeyboardInput},
    },
    picking::{
        backend::HitData,
        pointer::{Location, PointerAction, PointerId, PointerInput},
    },
    prelude::*,
    state::app::StatesPlugin,
    time::{TimePlugin, TimeUpdateStrategy},
};
use bevy_egui::{EguiPrimaryContextPass, egui};
use qbf::{
    app::{
        self, Launch,
        audio::{PlaySound, Sound},
        board::{Scene, Tile},
        computer::Search,
        navigation::{Place, Screen, StartGame},
        platform::{Device, Now, PlatformEvent, PlatformRequest, Store},
        session::{Games, LiveGame, PlayMove, Players},
        ui::{Gui, Key, Landmark, Layout},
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
const FRAME: Duration = Duration::from_millis(16);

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
struct PointerEvents(Vec<egui::Event>);

#[derive(Resource, Default)]
pub struct Heard {
    pub requests: Vec<PlatformRequest>,
    pub sounds: Vec<Sound>,
}

pub struct TestApp {
    pub app: App,
    folder: Option<Arc<TempDir>>,
}

fn run_egui(world: &mut World) {
    let size = world.query::<&Window>().single(world).unwrap().size();
    let input = egui::RawInput {
        screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(size.x, size.y))),
        time: Some(world.resource::<Time<Real>>().elapsed_secs_f64()),
        events: std::mem::take(&mut world.resource_mut::<PointerEvents>().0),
        ..default()
    };
    let context = world.resource::<Gui>().context.clone();
    context.run_ui(input, |_| world.run_schedule(EguiPrimaryContextPass)).drop_without_applying_deltas();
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
        let mut app = App::new();
        app.add_plugins((TaskPoolPlugin::default(), TimePlugin, StatesPlugin, InputPlugin))
            .insert_resource(device)
            .insert_resource(Store::open(data_dir.as_deref()))
            .insert_resource(Launch { data_dir, relays: Some(launch.relays.unwrap_or(RELAY.into())), ..launch })
            .init_resource::<PointerEvents>()
            .init_resource::<Heard>()
            .add_plugins(app::plugin)
            .add_systems(PostUpdate, run_egui)
            .add_systems(Last, listen);
        app.world_mut().spawn(Window { resolution: (1120, 700).into(), ..default() });
        app.world_mut().resource_mut::<Gui>().use_context(default());
        // Unoptimised, handing these small systems to other threads costs more than running them.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        let mut this = Self { app, folder };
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

/// Time. It passes only when a test says so.
impl TestApp {
    pub fn pass(&mut self, time: Duration) {
        self.app.insert_resource(Now(**self.get::<Now>() + time));
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time)).update();
    }

    pub fn settle(&mut self) {
        (0..4).for_each(|_| self.pass(FRAME));
    }

    pub fn until(&mut self, what: &str, mut has_happened: impl FnMut(&mut Self) -> bool) {
        wait_for(what, || {
            self.pass(Duration::from_millis(300));
            has_happened(self)
        });
        self.settle();
    }

    pub fn until_it_says(&mut self, text: &str) {
        self.until(text, |this| this.status().contains(text));
    }

    pub fn is_searching(&mut self) -> bool {
        self.count::<Search>() > 0
    }
}

/// Input.
impl TestApp {
    pub fn event(&mut self, event: PlatformEvent) {
        self.app.world_mut().write_message(event);
        self.settle();
    }

    pub fn paste(&mut self, text: &str) {
        self.event(PlatformEvent::Opened(text.into()));
    }

    /// Presses a button as a screen reader would, through More if that is where it is.
    #[track_caller]
    pub fn press(&mut self, label: &str) {
        if self.button(label).is_none() && !self.has_dialog() && self.offers(label) {
            self.key(Key::Char('m'));
        }
        let button = self.button(label).unwrap_or_else(|| panic!("no {label:?} among {:?}", self.labels()));
        self.event(PlatformEvent::Pressed(button.label));
    }

    /// Taps squares, each after a good while.
    pub fn tap(&mut self, names: &str) {
        for name in names.split(' ') {
            self.pass(Duration::from_secs(1));
            self.tap_at(self.get::<Layout>().board.square_rect(square(name)).center());
        }
    }

    /// What one tap sends to egui, and through Bevy's picking to any square that lies there.
    pub fn tap_at(&mut self, pos: egui::Pos2) {
        let (board, pointer) = (
            self.get::<Layout>().board,
            if self.get::<Device>().touch { PointerId::Touch(1) } else { PointerId::Mouse },
        );
        let world = self.app.world_mut();
        let button = |pressed| egui::Event::PointerButton {
            pos,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: default(),
        };
        world.resource_mut::<PointerEvents>().0.extend([egui::Event::PointerMoved(pos), button(true), button(false)]);
        let mut tiles = world.query::<(Entity, &Tile)>();
        if let Some((tile, _)) = tiles.iter(world).find(|(_, tile)| board.square_rect(tile.square).contains(pos)) {
            let location = Location {
                target: NormalizedRenderTarget::None { width: 1, height: 1 },
                position: Vec2::new(pos.x, pos.y),
            };
            let press = Press { button: PointerButton::Primary, hit: HitData::new(tile, 0.0, None, None), count: 1 };
            world.trigger(Pointer::new(pointer, location.clone(), press, tile));
            world.write_message(PointerInput::new(pointer, location, PointerAction::Release(PointerButton::Primary)));
        }
        self.settle();
    }

    /// Presses a key, after a good while.
    pub fn key(&mut self, key: Key) {
        self.pass(Duration::from_secs(1));
        self.app.world_mut().resource_mut::<Gui>().press_key_later(key);
        self.settle();
    }

    pub fn keys(&mut self, letters: &str) {
        letters.chars().for_each(|letter| self.key(Key::Char(letter)));
    }

    /// Holds keys down together, each given by its place and by what the layout makes of it.
    pub fn chord(&mut self, keys: &[(KeyCode, Typed)]) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            for (key_code, logical_key) in keys.iter().cloned() {
                let window = Entity::PLACEHOLDER;
                self.app.world_mut().write_message(KeyboardInput {
                    key_code,
                    logical_key,
                    state,
                    text: None,
                    repeat: false,
                    window,
                });
            }
        }
        self.settle();
    }

    /// Types into the page's own text box.
    pub fn enter_text(&mut self, text: &str) {
        self.event(PlatformEvent::Text(Some(text.into())));
    }
}

/// What there is to see.
impl TestApp {
    pub fn get<T: Resource>(&self) -> &T {
        self.app.world().resource()
    }

    pub fn count<T: Component>(&mut self) -> usize {
        self.app.world_mut().query::<&T>().iter(self.app.world()).count()
    }

    pub fn heard(&mut self) -> Heard {
        std::mem::take(&mut self.app.world_mut().resource_mut::<Heard>())
    }

    pub fn scene(&self) -> &Scene {
        self.get()
    }

    pub fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    /// The game that the play screen shows.
    pub fn live(&self) -> &LiveGame {
        &self.get::<Games>().live[&self.get::<Place>().game.unwrap()]
    }

    pub fn landmarks(&self) -> &[Landmark] {
        &self.get::<Gui>().shown.landmarks
    }

    pub fn labels(&self) -> Vec<&str> {
        self.landmarks().iter().map(|landmark| landmark.label.as_str()).collect()
    }

    /// The enabled button with this label, or else the first whose label starts so.
    pub fn button(&self, label: &str) -> Option<Landmark> {
        let mut buttons = self.landmarks().iter().filter(|landmark| landmark.is_enabled);
        buttons
            .clone()
            .find(|button| button.label == label)
            .or_else(|| buttons.find(|button| button.label.starts_with(label)))
            .cloned()
    }

    /// Whether it can be pressed, on the screen or behind More.
    pub fn offers(&self, label: &str) -> bool {
        self.button(label).is_some()
            || self.get::<Gui>().shown.menu.iter().any(|item| item.label == label && item.is_enabled)
    }

    pub fn has_dialog(&self) -> bool {
        self.get::<Gui>().shown.dialog
    }

    pub fn status(&self) -> &str {
        &self.get::<Gui>().shown.status
    }

    /// The moves on the board.
    pub fn moves(&self) -> &str {
        &self.get::<Gui>().shown.moves
    }

    #[track_caller]
    pub fn says(&self, text: &str) {
        assert!(self.status().contains(text), "expected {text:?} in {:?}", self.status());
    }

    #[track_caller]
    pub fn shows(&self, text: &str) {
        assert!(self.labels().iter().any(|label| label.contains(text)), "expected {text:?} among {:?}", self.labels());
    }

    /// The text that Record gives.
    pub fn record(&mut self) -> String {
        self.key(Key::Copy);
        let copied = self
            .heard()
            .requests
            .into_iter()
            .rev()
            .find_map(|request| if let PlatformRequest::Copy(text) = request { Some(text) } else { None });
        copied.unwrap()
    }
}
