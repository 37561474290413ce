//! The window: its icon, its size and state, and its own keys.

use std::time::Duration;

use bevy::{
    ecs::system::NonSendMarker,
    input::keyboard::KeyboardInput,
    prelude::*,
    window::{WindowCloseRequested, WindowCreated, WindowResized},
    winit::WINIT_WINDOWS,
};
use winit::window::{Fullscreen, Icon};

use crate::app::platform::{alarm::Alarm, presence::Minimised, window_size::WindowSize};

const SMALLEST: u16 = 320;
/// Dragging an edge gives a new size in every frame, and only the last is worth saving.
const SETTLING: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    let WindowSize { width, height, is_maximised, .. } = *app.world().resource();
    let world = app.world_mut();
    // The system's window is made before any system runs.
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        window.resolution.set(width.max(SMALLEST).into(), height.max(SMALLEST).into());
        if is_maximised {
            window.set_maximized(true);
        }
    }
    app.add_systems(First, ask_if_minimised)
        .add_systems(Update, (finish_opening.run_if(on_message::<WindowCreated>), obey_keys, remember_size));
}

pub fn window() -> Window {
    Window {
        title: "QBF".into(),
        // Linux desktops find `qbf.desktop`, and so the icon, by this name.
        name: Some("qbf".into()),
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST.into(),
            min_height: SMALLEST.into(),
            ..default()
        },
        ..default()
    }
}

/// The system's own window, which belongs to the main thread.
pub fn with_system_window(_: &NonSendMarker, act: impl FnOnce(&winit::window::Window)) {
    WINIT_WINDOWS.with_borrow(|all| all.windows.values().next().map(|window| act(window)));
}

fn finish_opening(size: Res<WindowSize>, main_thread: NonSendMarker) -> Result {
    let image = image::load_from_memory(include_bytes!("../../../../assets/icon/icon-192.png"))?.into_rgba8();
    let icon = Icon::from_rgba(image.to_vec(), image.width(), image.height())?;
    with_system_window(&main_thread, |window| {
        window.set_window_icon(Some(icon));
        // A window that is born fullscreen has no size to go back to.
        window.set_fullscreen(size.is_fullscreen.then_some(Fullscreen::Borderless(None)));
    });
    Ok(())
}

/// No event tells of it, and a change of focus may come before it or not at all. So it is asked in each frame.
fn ask_if_minimised(mut minimised: ResMut<Minimised>, main_thread: NonSendMarker) {
    with_system_window(&main_thread, |window| minimised.0 = window.is_minimized());
}

fn obey_keys(
    mut presses: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<KeyCode>>,
    mut closings: MessageWriter<WindowCloseRequested>,
    main_thread: NonSendMarker,
) {
    let has_command = cfg!(target_os = "macos") && held.any_pressed([KeyCode::SuperLeft, KeyCode::SuperRight]);
    let has_control = held.any_pressed([KeyCode::ControlLeft, KeyCode::ControlRight]);
    for press in presses.read().filter(|press| press.state.is_pressed() && !press.repeat) {
        if press.key_code == KeyCode::F11 || press.key_code == KeyCode::KeyF && has_command && has_control {
            // The system is asked, since its own buttons can change this too.
            with_system_window(&main_thread, |window| {
                window.set_fullscreen(window.fullscreen().xor(Some(Fullscreen::Borderless(None))));
            });
        } else if has_command && press.logical_key == bevy::input::keyboard::Key::Character("w".into()) {
            closings.write(WindowCloseRequested { window: press.window });
        }
    }
}

fn remember_size(
    mut resizings: MessageReader<WindowResized>,
    mut size: ResMut<WindowSize>,
    mut alarm: Alarm,
    mut due: Local<Option<Duration>>,
    main_thread: NonSendMarker,
) {
    if resizings.read().count() > 0 {
        *due = Some(alarm.now() + SETTLING);
    }
    if due.take_if(|due| alarm.wait_until(*due)).is_some() {
        with_system_window(&main_thread, |window| {
            let is_maximised = window.is_maximized();
            let is_fullscreen = window.fullscreen().is_some();
            let (width, height): (u16, u16) = window.inner_size().to_logical::<u16>(window.scale_factor()).into();
            // Windows gives a minimised window no size.
            if width > 0 && height > 0 {
                let usual = if is_maximised || is_fullscreen { *size } else { WindowSize { width, height, ..*size } };
                size.set_if_neq(WindowSize { is_maximised, is_fullscreen, ..usual });
            }
        });
    }
}
