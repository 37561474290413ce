//! Displays and drivers that are missing, stale or unusual. Xvfb comes with no sound device.

use super::*;

const NO_VULKAN: [(&str, &str); 2] = [("VK_ICD_FILENAMES", "/nowhere"), ("VK_DRIVER_FILES", "/nowhere")];
const NO_OPENGL: (&str, &str) = ("__EGL_VENDOR_LIBRARY_FILENAMES", "/nowhere");

#[test]
fn with_no_vulkan_and_a_stale_wayland_it_plays_through_opengl_on_x11() {
    let desktop = Desktop::new();
    let _running = desktop.run(desktop.game(PLAYS_ITSELF).envs(NO_VULKAN).env("WAYLAND_DISPLAY", "gone"));
    assert!(desktop.printed_game().position().winner().is_some());
}

#[test]
fn with_no_display_or_no_graphics_it_says_so_plainly() {
    let desktop = Desktop::new();
    let cases: [(&[(&str, &str)], &str); 4] = [
        (&[("DISPLAY", "")], "there is no display"),
        (&[("DISPLAY", ""), ("WAYLAND_DISPLAY", "gone")], "there is no display"),
        (&[("DISPLAY", "nonsense")], "the display could not be opened"),
        (&[NO_VULKAN[0], NO_VULKAN[1], NO_OPENGL], "no usable graphics were found"),
    ];
    for (variables, expected) in cases {
        // With no programs to be found, no message box waits for a click.
        let output = desktop.game("").envs(variables.iter().copied()).env("PATH", "").output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{message}");
        assert!(message.contains(&format!("qbf: {expected}")) && !message.contains(".rs:"), "{message}");
    }
}

#[test]
#[ignore = "needs Weston"]
fn it_plays_under_wayland_through_vulkan_and_through_opengl() {
    for hidden_driver in [&[NO_OPENGL][..], &NO_VULKAN] {
        let desktop = Desktop::new();
        let flags = ["--backend=headless-backend.so", "--use-pixman", "--no-config", "--socket=weston"];
        let _weston = desktop.run(desktop.command("weston").args(flags));
        wait_for("Weston", || desktop.path("weston").exists());
        let mut game = desktop.game(PLAYS_ITSELF);
        let _running =
            desktop.run(game.envs(hidden_driver.iter().copied()).env("WAYLAND_DISPLAY", "weston").env("DISPLAY", ""));
        assert!(desktop.printed_game().position().winner().is_some());
    }
}
