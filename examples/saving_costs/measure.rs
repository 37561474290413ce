//! Runs the whole game with no window, on a store in memory, and times this thread alone.

use std::time::{Duration, Instant};

use bevy_egui::{EguiInput, egui};
use qbf::{
    app::{
        navigation::Place,
        platform::SharedMemory,
        save::SaveStatus,
        session::{Analyses, Games, PlayMove},
    },
    rules::Move,
};

use crate::{harness::*, large_profile};

/// Games and analyses. The second has just what it takes to scroll the grove and to change a large analysis.
const PROFILES: [(usize, usize); 4] = [(0, 0), (100, 1), (1_000, 10), (10_000, 100)];
const ROUNDS: usize = 5;
const MOVES: &str = "d4 d5 c4 e5 b4 f5 b3 f6";
const SCROLLED_FRAMES: u32 = 40;

/// The bytes written, and the time taken.
#[derive(Clone, Copy, Default)]
struct Cost {
    bytes: usize,
    time: Duration,
}

/// Linux says how long a thread has had the processor. Elsewhere the machine must be idle.
fn timed<R>(work: impl FnOnce() -> R) -> (R, Duration) {
    let on_processor = || {
        // The figure is brought up to date when the thread gives way.
        std::thread::yield_now();
        let figures = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
        figures.split(' ').next()?.parse().ok().map(Duration::from_nanos)
    };
    let before = on_processor();
    let began = Instant::now();
    let result = work();
    (result, before.zip(on_processor()).map_or(began.elapsed(), |(before, after)| after - before))
}

/// Of a change and the one frame that shows and saves it.
fn cost(app: &mut TestApp, change: impl FnOnce(&mut TestApp)) -> Cost {
    let before = app.get::<SaveStatus>().written;
    let ((), time) = timed(|| {
        change(app);
        app.app.update();
    });
    Cost { bytes: app.get::<SaveStatus>().written - before, time }
}

fn median(mut costs: Vec<Cost>) -> Cost {
    costs.sort_by_key(|cost| cost.time);
    costs.get(costs.len() / 2).copied().unwrap_or_default()
}

fn moves(app: &mut TestApp, moves: &str) -> Vec<Cost> {
    app.start("human", "human", "");
    let game = app.get::<Place>().game.unwrap();
    let play =
        |played: &str| cost(app, |app| app.app.world_mut().trigger(PlayMove { game, played: played.parse().unwrap() }));
    moves.split(' ').map(play).collect()
}

fn move_in_an_analysis(app: &mut TestApp) -> Option<Cost> {
    let id = app.get::<Analyses>().kept().next()?.id;
    let tree = &app.get::<Analyses>().get(id)?.tree;
    let start = tree.start();
    let untried = tree.size().squares().map(Move::Place).find(|&root| tree.child(start, root).is_none())?;
    Some(cost(app, |app| {
        _ = app.app.world_mut().resource_mut::<Analyses>().get_mut(id).unwrap().tree.play(start, untried)
    }))
}

fn scroll(app: &mut TestApp) -> Cost {
    app.keys("l");
    app.hover_at(egui::pos2(300.0, 40.0));
    let mut total = Duration::ZERO;
    for _ in 0..SCROLLED_FRAMES {
        total += cost(app, turn_the_wheel).time;
    }
    app.keys("q");
    Cost { bytes: 0, time: total / SCROLLED_FRAMES }
}

fn turn_the_wheel(app: &mut TestApp) {
    let world = app.app.world_mut();
    world.query::<&mut EguiInput>().single_mut(world).unwrap().events.push(egui::Event::MouseWheel {
        unit: egui::MouseWheelUnit::Point,
        delta: egui::vec2(0.0, -7.0),
        phase: egui::TouchPhase::Move,
        modifiers: egui::Modifiers::NONE,
    });
}

fn browser(games: usize, analyses: usize) -> SharedMemory {
    let memory = SharedMemory::new(usize::MAX);
    // In release 1.1's format, the largest is too much for one backup.
    for backup in [large_profile::backup(games, 0), large_profile::backup(0, analyses)] {
        TestApp::tab(&memory).paste(&backup);
    }
    let app = TestApp::tab(&memory);
    assert_eq!((app.get::<Games>().endings().count(), app.get::<Analyses>().kept().count()), (games, analyses));
    memory
}

/// One cost for each column.
fn visit(memory: &SharedMemory) -> [Cost; 5] {
    let (mut app, time) = timed(|| TestApp::tab(memory));
    let scrolled = scroll(&mut app);
    let tried = move_in_an_analysis(&mut app).unwrap_or_default();
    let plain = median(moves(&mut app, MOVES));
    let last = moves(&mut app, SHORT_GAME).pop().unwrap_or_default();
    // The next visit finds the grove as it was, and opens on home.
    let mut games = app.app.world_mut().resource_mut::<Games>();
    let newest = games.endings().next().map(|ending| ending.id());
    games.delete(newest);
    games.live.clear();
    app.keys("q");
    [Cost { bytes: 0, time }, plain, last, tried, scrolled]
}

pub fn print_the_costs() {
    let browsers = PROFILES.map(|(games, analyses)| browser(games, analyses));
    let stored = browsers.each_ref().map(SharedMemory::used);
    // In turn, so that a busy machine tells on each alike.
    let rounds: Vec<_> = (0..ROUNDS).map(|_| browsers.each_ref().map(visit)).collect();
    println!("games\tanalyses\tstored\tstart\tmove\tlast move\tanalysis move\tscrolled frame");
    for (row, (games, analyses)) in PROFILES.into_iter().enumerate() {
        print!("{games}\t{analyses}\t{}", stored[row]);
        for column in 0..rounds[0][row].len() {
            let Cost { bytes, time } = median(rounds.iter().map(|round| round[row][column]).collect());
            print!("\t{:.1} ms, {bytes} B", time.as_secs_f64() * 1000.0);
        }
        println!();
    }
}
