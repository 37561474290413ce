//! The real program in a real window, under Xvfb. The ignored tests need what `scripts/test release` installs.

mod linux;
mod macos;
mod window;
mod windows;

use std::{
    ffi::OsStr,
    fs::{self, File},
    io::{BufRead, BufReader},
    path::PathBuf,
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

const GAME: &str = env!("CARGO_BIN_EXE_qbf");
/// Two computers, near the end of a game.
const PLAYS_ITSELF: &str = "#7:f6,e6,e5,d6,e7,g6 --red 1 --blue seedling";

/// A process that is killed outright when dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

impl Running {
    /// Starts a server, and returns the first line that it prints.
    fn announcing(command: &mut Command) -> (Self, String) {
        let mut server = Self(command.stdout(Stdio::piped()).spawn().expect("scripts/test installs it"));
        let line = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        (server, line)
    }
}

fn output(command: &mut Command) -> String {
    String::from_utf8_lossy(&command.output().expect("scripts/test installs it").stdout).trim().to_owned()
}

struct Desktop {
    _server: Running,
    display: String,
    folder: TempDir,
}

impl Desktop {
    fn new() -> Self {
        let (server, number) =
            Running::announcing(Command::new("Xvfb").args("-displayfd 1 -noreset -screen 0 1280x800x24".split(' ')));
        Self { _server: server, display: format!(":{number}"), folder: TempDir::new().unwrap() }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// A program on this desktop, which can reach none of the real one's services.
    fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder).env("XDG_RUNTIME_DIR", self.folder.path());
        command.env("DISPLAY", &self.display).env("WINIT_X11_SCALE_FACTOR", "1");
        command.env_remove("WAYLAND_DISPLAY").env_remove("DBUS_SESSION_BUS_ADDRESS");
        command
    }

    fn game(&self, flags: &str) -> Command {
        let mut command = self.command(GAME);
        // The store is checked on a temporary copy, which must not depend on the system's folder for those.
        command.env("TMPDIR", self.path("no such folder"));
        self.with_flags(command, flags)
    }

    fn with_flags(&self, mut command: Command, flags: &str) -> Command {
        command.args(flags.split_whitespace()).args(["--data-dir", "data", "--relay", RELAY]);
        command
    }

    fn run(&self, command: &mut Command) -> Running {
        Running(command.stdout(File::create(self.path("stdout")).unwrap()).stderr(Stdio::null()).spawn().unwrap())
    }

    fn start(&self, flags: &str) -> Running {
        self.run(&mut self.game(flags))
    }

    /// Runs a script on the game's window, which it calls `%1`.
    fn xdotool(&self, script: &str) -> String {
        output(self.command("xdotool").args("search --onlyvisible --name ^QBF$".split(' ')).args(script.split(' ')))
    }

    /// What a restart would find, read from a copy of the store.
    fn saved(&self) -> TestApp {
        let copy = TempDir::new().unwrap();
        _ = fs::copy(self.path("data/qbf.redb"), copy.path().join("qbf.redb"));
        TestApp::in_folder(copy.path())
    }

    fn saved_moves(&self) -> String {
        let saved = self.saved();
        saved.get::<Games>().live.values().flat_map(|live| live.game().placements()).map(String::from).collect()
    }

    /// Clicks each square until its move is saved. A click that is repeated lands on a taken square.
    fn play(&self, squares: &[&str]) {
        let board = Layout::new(Vec2::new(1120.0, 700.0), 1.0, Size::Seven, Room::Board, false).board;
        for name in squares {
            let (x, y) = board.square_rect(square(name)).center().into();
            wait_for(name, || {
                self.xdotool(&format!("mousemove --window %1 {x:.0} {y:.0} click 1 sleep 0.3"));
                self.saved_moves().ends_with(name)
            });
        }
    }

    fn printed_game(&self) -> Game {
        let printed = || fs::read_to_string(self.path("stdout")).unwrap();
        wait_for("the record", || printed().ends_with("\n\n"));
        record::read(printed().as_bytes(), None).unwrap().game
    }
}
