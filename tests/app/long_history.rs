//! Thousands of games fit in a browser's storage, cost a move nothing, and never fill it unannounced.

use qbf::{
    app::{
        platform::{PlatformEvent, SharedMemory},
        save::SaveStatus,
        session::{Analyses, Games},
    },
    rules::{Game, Move},
};

use crate::{harness::*, large_profile};

/// What Chrome and Firefox allow.
const BROWSER: usize = 5_000_000;

fn written_by(app: &mut TestApp, change: impl FnOnce(&mut TestApp)) -> usize {
    let before = app.get::<SaveStatus>().written;
    change(app);
    app.get::<SaveStatus>().written - before
}

fn try_a_move_in_an_analysis(app: &mut TestApp) {
    let mut analyses = app.app.world_mut().resource_mut::<Analyses>();
    let id = analyses.kept().next().unwrap().id;
    let tree = &mut analyses.get_mut(id).unwrap().tree;
    let mut roots = tree.size().squares().map(Move::Place);
    let untried = roots.find(|&root| tree.child(tree.start(), root).is_none()).unwrap();
    tree.play(tree.start(), untried).unwrap();
    app.settle();
}

#[test]
fn ten_thousand_games_fit_with_room_to_spare_and_a_move_writes_no_more_for_them() {
    let costs = |games, analyses| {
        let memory = SharedMemory::new(BROWSER);
        TestApp::tab(&memory).paste(&large_profile::backup(games, analyses));
        let mut app = TestApp::tab(&memory);
        assert_eq!((app.get::<Games>().endings().count(), app.get::<Analyses>().kept().count()), (games, analyses));
        assert!(memory.used() < BROWSER / 3, "{}", memory.used());
        app.start("human", "human", "d4 d5");
        [written_by(&mut app, |app| app.make_moves("d6")), written_by(&mut app, try_a_move_in_an_analysis)]
    };
    for (alone, among_many) in costs(0, 1).into_iter().zip(costs(10_000, 10)) {
        assert!(alone > 0 && among_many < alone * 11 / 10, "{alone} bytes, and {among_many}");
    }
}

#[test]
fn release_1_1s_data_is_converted_whole_in_a_storage_that_it_has_filled() {
    let games = large_profile::games(100);
    let analyses = large_profile::analyses(2);
    let fill = |memory: &SharedMemory| {
        memory.write("games", &games.join("\n")) && memory.write("analyses", &analyses.join("\n"))
    };
    let roomy = SharedMemory::new(BROWSER);
    fill(&roomy);
    let memory = SharedMemory::new(roomy.used());
    assert!(fill(&memory));
    drop(TestApp::tab(&memory));

    let app = TestApp::tab(&memory);
    assert!(app.get::<SaveStatus>().troubles().is_empty() && memory.keys().contains(&"games.index".into()));
    let entry = |line: &String| serde_json::from_str::<serde_json::Value>(line.split_once(' ').unwrap().1).unwrap();
    let old =
        games[1..].iter().rev().map(|line| serde_json::from_value::<Game>(entry(line)[1]["game"].take()).unwrap());
    assert!(app.get::<Games>().past().map(|past| past.game).eq(old));
    let kept = app.get::<Analyses>();
    let trees: Vec<_> = kept.kept().map(|summary| serde_json::json!(kept.get(summary.id).unwrap().tree)).collect();
    assert_eq!(trees, vec![entry(&analyses[1])[1]["tree"].take(); 2]);
}

#[test]
fn a_backup_that_will_not_fit_is_refused_whole() {
    let memory = SharedMemory::new(20_000);
    let mut app = TestApp::tab(&memory);
    app.paste(&large_profile::backup(200, 0));
    app.shows("This backup won’t fit");
    assert!(app.get::<Games>().results().count() == 0 && app.get::<SaveStatus>().troubles().is_empty());
    app.paste(&large_profile::backup(50, 0));
    assert_eq!(TestApp::tab(&memory).get::<Games>().results().count(), 50);
}

#[test]
fn storage_that_is_nearly_full_says_so_while_all_is_still_saved() {
    let memory = SharedMemory::new(310_000);
    let mut app = TestApp::tab(&memory);
    assert!(!app.offers("Storage is nearly full"));
    app.paste(&large_profile::backup(100, 0));
    assert!(app.offers("Storage is nearly full") && app.get::<SaveStatus>().troubles().is_empty());
}

#[test]
fn deleting_games_makes_room_in_a_storage_that_is_full() {
    let memory = SharedMemory::new(50_000);
    let mut app = TestApp::tab(&memory);
    app.paste(&large_profile::backup(100, 0));
    memory.write("x", &"x".repeat(memory.room() - 3));
    app.start("human", "human", "d4 d5");
    app.says("Storage is full");
    let mut games = app.app.world_mut().resource_mut::<Games>();
    let all: Vec<_> = games.endings().map(|ending| ending.id()).collect();
    games.delete(all);
    app.settle();
    app.event(PlatformEvent::StoreChanged);
    assert!(app.get::<SaveStatus>().troubles().is_empty());
    assert_eq!(TestApp::tab(&memory).moves(), "d4 d5");
}
