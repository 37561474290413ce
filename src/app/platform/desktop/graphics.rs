//! Finds something to draw with. Bevy would panic if there is nothing, and its own search does not tell OpenGL of
//! the display, without which OpenGL cannot draw in a window.

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::{
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::RenderCreation,
    },
    winit::DisplayHandleWrapper,
};
use wgpu::{DeviceDescriptor, Instance, InstanceDescriptor, PowerPreference, RequestAdapterOptions};

const NEEDED: &str = if cfg!(windows) {
    "DirectX 12 or Vulkan"
} else if cfg!(target_os = "macos") {
    "Metal"
} else {
    "Vulkan or OpenGL 3.3"
};

pub async fn find(app: &App) -> Result<RenderCreation, String> {
    let advice = format!("QBF needs {NEEDED}. Update your graphics driver, or play in a browser.");
    let display = app.world().resource::<DisplayHandleWrapper>().0.clone();
    let instance = Instance::new(InstanceDescriptor::new_with_display_handle_from_env(Box::new(display)));
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::HighPerformance);
    let adapter = instance.request_adapter(&RequestAdapterOptions { power_preference, ..default() }).await;
    let adapter = adapter.map_err(|_| format!("no usable graphics were found. {advice}"))?;
    // Sprites need no optional feature, so none is asked for.
    let device = adapter.request_device(&DeviceDescriptor { required_limits: adapter.limits(), ..default() }).await;
    let (device, queue) = device.map_err(|cause| format!("the graphics would not start ({cause}). {advice}"))?;
    Ok(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
