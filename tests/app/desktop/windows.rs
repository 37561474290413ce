//! The archive from `scripts/package windows`, under Wine.

use super::*;

const ARCHIVE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/dist/qbf-windows-x86_64.zip");

/// Windows 10 has this function, and Rust's own library needs it. Debian 12's Wine is older.
const PROCESS_PRNG: &str = "
    char SystemFunction036(void *, unsigned long);
    __declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }";

struct Wine(Desktop);

impl Wine {
    fn new() -> Self {
        let wine = Self(Desktop::new());
        let succeeds = |command: &mut Command| assert!(command.status().unwrap().success(), "{command:?}");
        succeeds(wine.0.command("unzip").args(["-q", ARCHIVE, "-d", "game"]));
        succeeds(wine.command("wineboot").stderr(Stdio::null()));
        // Xvfb's screen has no refresh rate, and winit insists on one. Wine then makes one up, from its next start.
        let setting = ["reg", "add", r"HKCU\Software\Wine\X11 Driver", "/v", "UseXRandR", "/d", "N"];
        succeeds(wine.command("wine").args(setting).stderr(Stdio::null()));
        succeeds(wine.command("wineserver").arg("--wait"));
        let library = "wine/drive_c/windows/system32/bcryptprimitives.dll";
        if !wine.0.path(library).exists() {
            fs::write(wine.0.path("prng.c"), PROCESS_PRNG).unwrap();
            succeeds(wine.0.command("x86_64-w64-mingw32-gcc").args(["-shared", "prng.c", "-ladvapi32", "-o", library]));
        }
        wine
    }

    fn command(&self, program: &str) -> Command {
        let mut command = self.0.command(program);
        // Wine would otherwise offer to download .NET and a browser, and add to the real desktop's menus.
        command.env("WINEPREFIX", self.0.path("wine")).env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
        command.env("WINEDEBUG", "-all");
        command
    }

    fn start(&self, flags: &str) -> Running {
        let mut command = self.command("wine");
        command.arg("game/qbf.exe");
        self.0.run(&mut self.0.with_flags(command, flags))
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        _ = self.command("wineserver").arg("-k").status();
    }
}

#[test]
#[ignore = "needs Wine"]
fn under_wine_a_game_is_played_resumed_and_printed_and_a_second_copy_waits_its_turn() {
    let (wine, moves) = (Wine::new(), SHORT_GAME.split(' ').collect::<Vec<_>>());
    let desktop = &wine.0;
    let first = wine.start("--size 7 --red human --blue human");
    desktop.play(&moves[..4]);
    drop(first);
    let second = wine.start("");
    desktop.play(&moves[4..]);
    assert_eq!(desktop.printed_game(), game(Size::Seven, SHORT_GAME));

    // Had it taken the file for damaged, it would never save.
    let _third = wine.start(PLAYS_ITSELF);
    desktop.printed_game();
    assert_eq!(desktop.saved().get::<Games>().past().count(), 1);
    drop(second);
    wait_for("both games", || desktop.saved().get::<Games>().past().count() == 2);

    // `script` lends a terminal.
    let in_a_terminal =
        |line: &str| output(wine.command("script").args(["-qec", &format!("wine cmd /c 'game\\{line}'"), "/dev/null"]));
    let version = env!("CARGO_PKG_VERSION");
    assert!(in_a_terminal("qbf-engine.exe --version").contains(version));
    assert!(in_a_terminal("qbf.exe --version").contains(version));
    in_a_terminal("qbf.exe --version >version.txt");
    assert!(fs::read_to_string(desktop.path("version.txt")).unwrap().contains(version));
}

#[test]
#[ignore = "needs the Windows archive"]
fn the_windows_program_has_an_icon_and_a_version_and_needs_no_console_or_runtime() {
    let folder = TempDir::new().unwrap();
    let run = |program: &str, flags: &[&str]| output(Command::new(program).args(flags).current_dir(&folder));
    run("unzip", &["-q", ARCHIVE]);
    assert!(fs::read_to_string(folder.path().join(".itch.toml")).unwrap().contains(r#"path = "qbf.exe""#));

    let resources = run("x86_64-w64-mingw32-windres", &["-J", "coff", "-O", "rc", "qbf.exe"]);
    for expected in ["RT_GROUP_ICON", "Mark Steere", &format!(r#""ProductVersion", "{}""#, env!("CARGO_PKG_VERSION"))] {
        assert!(resources.contains(expected), "no {expected}");
    }
    for (program, kind) in [("qbf.exe", "(Windows GUI)"), ("qbf-engine.exe", "(Windows CUI)")] {
        let headers = run("x86_64-w64-mingw32-objdump", &["-p", program]).to_lowercase();
        let libraries: Vec<_> = headers.lines().filter_map(|line| line.trim().strip_prefix("dll name: ")).collect();
        // MinGW's own libraries start with `lib`, and Visual C++'s with the others.
        let is_runtime = |name: &&str| ["lib", "vcruntime", "msvcp"].iter().any(|start| name.starts_with(start));
        assert!(headers.contains(&kind.to_lowercase()) && libraries.contains(&"kernel32.dll"));
        assert!(!libraries.iter().any(is_runtime), "{libraries:?}");
    }
}
