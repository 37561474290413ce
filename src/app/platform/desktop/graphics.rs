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
use wgpu::{Backends, DeviceDescriptor, DeviceType, Instance, InstanceDescriptor};

use crate::words::{Message, say};

pub async fn find(app: &App) -> Result<RenderCreation, Message> {
    let display = app.world().resource::<DisplayHandleWrapper>().0.clone();
    let instance = Instance::new(InstanceDescriptor::new_with_display_handle_from_env(Box::new(display)));
    let mut adapters = instance.enumerate_adapters(Backends::all()).await;
    adapters.sort_by_key(|adapter| match adapter.get_info().device_type {
        DeviceType::DiscreteGpu => 0,
        DeviceType::IntegratedGpu => 1,
        DeviceType::Other | DeviceType::VirtualGpu => 2,
        DeviceType::Cpu => 3,
    });
    // A driver can be listed and still fail to start.
    for adapter in adapters {
        // The game needs no optional feature, so none is asked for.
        let wishes = DeviceDescriptor { required_limits: adapter.limits(), ..default() };
        if let Ok((device, queue)) = adapter.request_device(&wishes).await {
            return Ok(RenderCreation::manual(
                device.into(),
                RenderQueue(Arc::new(WgpuWrapper::new(queue))),
                RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
                RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
                RenderInstance(Arc::new(WgpuWrapper::new(instance))),
            ));
        }
    }
    Err(say!("start-no-graphics", system = std::env::consts::OS))
}
