//! Finds somewhere to open the window.

use bevy::{prelude::*, winit::WinitPlugin};

use super::panics::quietly;
use crate::words::{Message, say};

/// Must run before any other thread starts.
pub fn connect(app: &mut App) -> Result<(), Message> {
    #[cfg(target_os = "linux")]
    linux::choose()?;
    quietly(|| _ = app.add_plugins(WinitPlugin::default())).map_err(|cause| {
        // What precedes is a place in winit's source.
        let cause = cause.split_once("error: ").map_or(&*cause, |(_, rest)| rest.trim_end_matches(" })"));
        say!("start-bad-display", cause = cause)
    })
}

#[cfg(target_os = "linux")]
mod linux {
    use std::{env, os::unix::net::UnixStream, path::PathBuf};

    use crate::words::{Message, say};

    /// winit tries only Wayland if that is named, and gets one try. So a name that nothing answers to is dropped.
    pub fn choose() -> Result<(), Message> {
        let named = |variable| env::var_os(variable).filter(|value| !value.is_empty());
        let runtime_folder = PathBuf::from(named("XDG_RUNTIME_DIR").unwrap_or_default());
        if named("WAYLAND_DISPLAY").is_some_and(|name| UnixStream::connect(runtime_folder.join(name)).is_err()) {
            // SAFETY: No other thread has started.
            unsafe { env::remove_var("WAYLAND_DISPLAY") };
        }
        let display = ["WAYLAND_DISPLAY", "WAYLAND_SOCKET", "DISPLAY"].into_iter().find_map(named);
        display.map(drop).ok_or(say!("start-no-display"))
    }
}
