//! What is the same on every desktop.

use qbf::app::platform::WindowSize;

use super::*;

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
fn a_bad_record_is_refused_before_any_window_opens() {
    let output = Command::new(GAME).arg("#7:d4,a1").output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && message.contains("move 2") && message.contains("a1"), "{message}");
}

#[test]
#[ignore = "needs a window manager"]
fn the_window_has_an_icon_and_comes_back_as_it_was_left() {
    let desktop = Desktop::new();
    let _manager = desktop.run(desktop.command("openbox").env("HOME", desktop.path("")));
    let has_size = |size: &str| wait_for(size, || desktop.xdotool("getwindowgeometry %1").ends_with(size));
    let saved = || *desktop.saved().get::<WindowSize>();

    let first = desktop.start("#7:d4");
    has_size("1120x700");
    wait_for("the icon", || {
        output(desktop.command("xprop").args("-name QBF 32c _NET_WM_ICON".split(' ')).arg("-len").arg("8"))
            .contains("192")
    });
    desktop.xdotool("windowsize %1 600 400");
    wait_for("the size to be saved", || saved().width == 600);
    desktop.xdotool("windowactivate --sync %1 key F11");
    has_size("1280x800");
    wait_for("fullscreen to be saved", || saved().is_fullscreen);
    drop(first);

    let _second = desktop.start("");
    has_size("1280x800");
    desktop.xdotool("windowactivate --sync %1 key F11");
    has_size("600x400");
}

/// Presses a button through the desktop's accessibility bus, and prints what the game then says.
const SCREEN_READER: &str = r#"
import contextlib, pyatspi, time
from gi.repository import GLib
def nodes(parent=None):
    for child in pyatspi.Registry.getDesktop(0) if parent is None else parent:
        if child is not None:
            yield child
            yield from nodes(child)
def wait_for(start):
    for _ in range(1000):
        # A node may go while the tree is being read.
        with contextlib.suppress(GLib.Error, IndexError):
            for node in nodes():
                node.clearCache()
                if node.name.startswith(start):
                    return node
        time.sleep(0.2)
for label in ["d5, open", "Undo", "d3, open"]:
    wait_for(label).queryAction().doAction(0)
    print(wait_for({"Undo": "d5, open"}.get(label, "d4 swap c4 " + label[:2])).name)
"#;

#[test]
#[ignore = "needs AT-SPI"]
fn a_screen_reader_finds_the_squares_and_buttons_and_presses_them() {
    let desktop = Desktop::new();
    let (_bus, address) = Running::announcing(desktop.command("dbus-daemon").args(["--session", "--print-address"]));
    let on_the_bus = |mut command: Command| {
        command.env("DBUS_SESSION_BUS_ADDRESS", &address).env("GSETTINGS_BACKEND", "memory");
        command
    };
    let _launcher = desktop.run(on_the_bus(desktop.command("/usr/libexec/at-spi-bus-launcher")).args([
        "--launch-immediately",
        "--a11y=1",
        "--screen-reader=1",
    ]));
    let _game = desktop.run(&mut on_the_bus(desktop.game("#7:d4,swap,c4")));
    let heard =
        output(on_the_bus(desktop.command("/usr/bin/python3")).args(["-c", SCREEN_READER]).stderr(Stdio::inherit()));
    assert_eq!(heard.lines().collect::<Vec<_>>(), ["d4 swap c4 d5", "d5, open", "d4 swap c4 d3"]);
}
