//! Whatever a store or a backup holds can be used and merged, and is the same once it has been saved and read again.
//!
//! An input has lines of `#KEY VERSION`, each with its entries below it. They get their header and checksums
//! here, as anyone could give them. Version 1 had neither, so its text is stored as it is.

use std::{collections::BTreeMap, sync::LazyLock, time::Duration};

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*, state::app::StatesPlugin};
use qbf::{
    app::{
        self, Launch,
        platform::{self, Device, Now, SharedMemory, Store},
        remote::{Lobby, StoredGames, as_live_game},
        save::{Backup, BackupError, SaveStatus, SavedKind, SavedKinds},
        session::{Analyses, Games, LiveGame, PlayMove},
    },
    engine::Level,
    online::Client,
    record,
    rules::{Move, Seat},
};
use serde_json::{Value, json};

/// The text under each key.
type Stored = BTreeMap<String, String>;

/// The whole game is built once, only to learn what it saves.
static KINDS: LazyLock<Vec<SavedKind>> = LazyLock::new(|| {
    let mut app = bare(&SharedMemory::new(0));
    app.add_plugins((TaskPoolPlugin::default(), StatesPlugin)).init_resource::<Launch>().add_plugins(app::plugin);
    app.world().resource::<SavedKinds>().to_vec()
});

thread_local!(static EMPTY: App = open(&SharedMemory::new(usize::MAX)));

/// Each key by itself, but those that hold one thing together.
pub fn seeds() -> Vec<Vec<u8>> {
    let samples = [
        include_str!("../../tests/data/saves/version-1.json"),
        include_str!("../../tests/data/saves/version-2.json"),
        include_str!("../../tests/data/saves/backup-2.txt"),
        include_str!("../../tests/data/saves/release-1.2.json"),
    ];
    let mut seeds = BTreeMap::<_, String>::new();
    for (number, sample) in samples.into_iter().enumerate() {
        let sample: Value = serde_json::from_str(sample).unwrap();
        for (key, value) in sample.get("saved").unwrap_or(&sample).as_object().unwrap() {
            let family = key.split('.').next().unwrap().replace("clocks", "games");
            *seeds.entry((number, family)).or_default() += &format!("\n#{key} {}", unseal(value));
        }
    }
    seeds.into_values().map(Vec::from).collect()
}

fn unseal(sample: &Value) -> String {
    let Some(lines) = sample.as_array() else { return format!("1\n{sample}") };
    let lines: Vec<_> = lines.iter().map(|line| line.as_str().unwrap().split_once(' ').unwrap().1).collect();
    let header: Value = serde_json::from_str(lines[0]).unwrap();
    lines[1..].iter().fold(header["version"].to_string(), |text, line| text + "\n" + line)
}

fn seal(section: &str) -> Option<(String, String)> {
    let (heading, entries) = section.split_once('\n').unwrap_or((section, ""));
    let (key, version) = heading.split_once(' ')?;
    let header = json!({ "version": version.parse::<u64>().ok()?, "entries": entries.lines().count() }).to_string();
    let lines = [header.as_str()].into_iter().chain(entries.lines());
    let sealed = lines.map(|line| format!("{:08x} {line}\n", crc32fast::hash(line.as_bytes())));
    Some((key.into(), if version == "1" { entries.into() } else { sealed.collect() }))
}

pub fn check(bytes: &[u8]) {
    Backup::find(bytes);
    let stored: Stored = String::from_utf8_lossy(bytes).split("\n#").filter_map(seal).collect();
    let lines: BTreeMap<_, Vec<_>> = stored.iter().map(|(key, text)| (key, text.lines().collect())).collect();
    let theirs = Backup::find(json!({ "qbf-backup": 1, "saved": lines }).to_string().as_bytes()).unwrap().unwrap();
    let refusal = EMPTY.with(|empty| theirs.plan(empty.world()).err());
    // Opening a store takes far longer, so only a few of the many damaged inputs go on to that.
    if refusal == Some(BackupError::Damaged) && !crc32fast::hash(bytes).is_multiple_of(32) {
        return;
    }

    platform::make_repeatable(0);
    let memory = SharedMemory::new(usize::MAX);
    stored.iter().for_each(|(key, text)| _ = memory.write(key, text));
    let mut app = open(&memory);
    play_on(app.world_mut());
    if refusal.is_none() {
        theirs.merge_into(app.world_mut()).unwrap().bring_back(app.world_mut());
        assert_a_backup_carries_it(app.world());
    }
    if refusal.is_none() || stored.len() > 1 {
        assert_a_reload_finds_it(&mut app, &memory);
    }
}

fn bare(memory: &SharedMemory) -> App {
    let mut app = App::new();
    app.init_resource::<Time<Real>>().init_resource::<Device>().insert_resource(Store::in_memory(memory));
    app
}

/// All that the game saves, and no screens.
pub fn open(memory: &SharedMemory) -> App {
    let mut app = bare(memory);
    app.add_plugins((app::frame::plugin, platform::plugin, app::save::plugin, app::session::plugin));
    for kind in KINDS.iter() {
        if !app.world().resource::<SavedKinds>().iter().any(|added| added.key == kind.key) {
            (kind.add_to)(&mut app);
        }
    }
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
    app
}

fn play_on(world: &mut World) {
    let ids: Vec<_> = world.resource::<Games>().live.keys().copied().collect();
    for id in ids {
        let mut games = world.resource_mut::<Games>();
        let Some(live) = games.live.get_mut(&id) else { continue };
        live.undo();
        live.redo();
        describe(live);
        let played = live.game().position().legal_squares().iter().next().map_or(Move::Resign, Move::Place);
        world.trigger(PlayMove { game: id, played });
        world.flush();
    }

    let games = world.resource::<Games>();
    for past in games.past() {
        _ = (past.result().to_string(), past.lineup.versus().to_string());
    }
    let scored: u64 = Level::all().map(|level| u64::from(games.score(level).won)).sum();
    assert!(scored == 0 || games.has_a_win());

    let mut analyses = world.resource_mut::<Analyses>();
    for summary in analyses.kept().collect::<Vec<_>>() {
        if let Some(analysis) = analyses.get_mut(summary.id) {
            analysis.tree.set_note(analysis.node_after(1), "Seen.");
            record::read(analysis.record().to_string().as_bytes(), None).unwrap();
        }
    }

    let now = **world.resource::<Now>();
    let mut client = Client::default();
    for game in world.resource::<StoredGames>().games.values() {
        describe(&as_live_game(game));
        client.add(game.clone(), now);
    }
    for now in [now, now + Duration::from_hours(100)] {
        _ = client.poll(now);
        world.resource::<Lobby>().seeks.clone().advance(&mut client, now);
    }
}

fn describe(live: &LiveGame) {
    _ = (live.lineup().versus().to_string(), live.timing().map(|timing| timing.left(Seat::First)));
    let text = live.lineup().record(live.game()).to_string();
    assert_eq!(&record::read(text.as_bytes(), None).expect(&text).game, live.game());
}

fn assert_a_backup_carries_it(world: &World) {
    let text = |world: &World| json!(Backup::of(world)).to_string();
    let file = text(world);
    let backup = Backup::find(file.as_bytes()).unwrap().unwrap();
    let mut other = open(&SharedMemory::new(usize::MAX));
    backup.merge_into(other.world_mut()).expect(&file);
    assert_eq!(outline(other.world()), outline(world));
    let once = text(other.world());
    backup.merge_into(other.world_mut()).expect(&file);
    assert_eq!(text(other.world()), once, "loading a backup again changes nothing");
}

fn assert_a_reload_finds_it(app: &mut App, memory: &SharedMemory) {
    app.world_mut().run_schedule(Last);
    if app.world().resource::<SaveStatus>().troubles().is_empty() {
        assert_eq!(outline(open(memory).world()), outline(app.world()));
    }
}

/// The games and analyses, whatever this window calls them.
fn outline(world: &World) -> Vec<String> {
    let games = world.resource::<Games>();
    let unfinished = games.unfinished().map(|(_, live)| format!("{:?}", live.game().moves()));
    let results = games.results().map(|result| format!("{result:?}"));
    let analyses = world.resource::<Analyses>().kept().map(|summary| format!("{:?}", summary.main_line.moves()));
    let mut outline: Vec<_> = unfinished.chain(results).chain(analyses).collect();
    outline.sort();
    outline
}
