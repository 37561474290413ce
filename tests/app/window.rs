//! The real program in a real window, under Xvfb.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use bevy::math::Vec2;
use qbf::{
    app::{
        session::Games,
        ui::{Layout, Room},
    },
    record,
    rules::{Game, Size},
};
use tempfile::TempDir;

use crate::harness::*;

/// A process that is killed outright when dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Desktop {
    _server: Running,
    display: String,
    folder: TempDir,
}

impl Desktop {
    fn new() -> Self {
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"]).stdout(Stdio::piped());
        let mut server = Running(command.spawn().expect("scripts/test installs Xvfb"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { _server: server, display: format!(":{number}"), folder: TempDir::new().unwrap() }
    }

    fn start(&self, flags: &str) -> Running {
        let output = File::create(self.folder.path().join("stdout")).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_qbf"));
        command.args(flags.split_whitespace()).args(["--data-dir", "data", "--relay", RELAY]).current_dir(&self.folder);
        command.env("DISPLAY", &self.display).env("WINIT_X11_SCALE_FACTOR", "1").env_remove("WAYLAND_DISPLAY");
        // The store is checked on a temporary copy, which must not depend on the system's folder for those.
        command.env("TMPDIR", self.folder.path().join("no such folder"));
        Running(command.stdout(output).stderr(Stdio::null()).spawn().unwrap())
    }

    fn xdotool(&self, script: &str) -> String {
        let output = Command::new("xdotool").args(script.split(' ')).env("DISPLAY", &self.display).output().unwrap();
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    /// The moves that a restart would find, read from a copy of the store.
    fn saved_moves(&self) -> String {
        let copy = TempDir::new().unwrap();
        _ = fs::copy(self.folder.path().join("data/qbf.redb"), copy.path().join("qbf.redb"));
        TestApp::in_folder(copy.path())
            .get::<Games>()
            .live
            .values()
            .flat_map(|live| live.game().placements())
            .map(String::from)
            .collect()
    }

    /// Clicks each square until its move is saved. A click that is repeated lands on a taken square.
    fn play(&self, squares: &[&str]) {
        let board = Layout::new(Vec2::new(1120.0, 700.0), 1.0, Size::Seven, Room::Board, false).board;
        for name in squares {
            let (x, y) = board.square_rect(square(name)).center().into();
            wait_for(name, || {
                self.xdotool(&format!("search --name ^QBF$ mousemove --window %1 {x:.0} {y:.0} click 1 sleep 0.3"));
                self.saved_moves().ends_with(name)
            });
        }
    }

    fn printed_game(&self) -> Game {
        let printed = || fs::read_to_string(self.folder.path().join("stdout")).unwrap();
        wait_for("the record", || printed().ends_with("\n\n"));
        record::read(printed().as_bytes(), None).unwrap().game
    }
}

#[test]
fn a_game_played_by_clicks_survives_being_killed_halfway() {
    let (desktop, moves) = (Desktop::new(), SHORT_GAME.split(' ').collect::<Vec<_>>());
    let first = desktop.start("--size 7 --red human --blue HUMAN");
    desktop.play(&moves[..4]);
    drop(first);
    let _second = desktop.start("");
    desktop.play(&moves[4..]);
    assert_eq!(desktop.printed_game(), game(Size::Seven, SHORT_GAME));
}

#[test]
fn two_computers_play_to_the_end_and_print_the_record() {
    let desktop = Desktop::new();
    let _running = desktop.start("--size 7 --red 1 --blue seedling");
    let game = desktop.printed_game();
    assert!(game.size() == Size::Seven && game.position().winner().is_some());
}

#[test]
fn a_bad_record_is_refused_before_any_window_opens() {
    let output = Command::new(env!("CARGO_BIN_EXE_qbf")).arg("#7:d4,a1").output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && message.contains("move 2") && message.contains("a1"), "{message}");
}
