//! Packs pictures into a few large textures, so that the whole board takes a few draw calls.

use bevy::{
    asset::RenderAssetUsages,
    ecs::system::SystemParam,
    prelude::*,
    render::{
        MainWorld, Render, RenderApp, RenderSystems,
        render_asset::RenderAssets,
        render_resource::{
            Extent3d, Origin3d, TexelCopyBufferLayout, TexelCopyTextureInfo, TextureDimension, TextureFormat,
        },
        renderer::RenderQueue,
        texture::GpuImage,
    },
};
use bevy_egui::{EguiTextureHandle, EguiUserTextures, egui::TextureId};

use super::pixel::premultiplied;

pub struct Atlas {
    /// How large a page is, unless a picture needs more.
    side: u32,
    /// Only the last still has room.
    pages: Vec<Page>,
}

/// Where a picture lies.
#[derive(Clone, Copy)]
pub struct Slot {
    pub page: TextureId,
    pub uv: Rect,
}

/// It fills row by row.
struct Page {
    image: Handle<Image>,
    texture: TextureId,
    size: UVec2,
    next: UVec2,
    row_bottom: u32,
}

/// Pixels on their way to a page. Changing its image would send the whole page again.
#[derive(Resource, Default)]
struct Patches(Vec<Patch>);

struct Patch {
    image: AssetId<Image>,
    corner: UVec2,
    size: UVec2,
    bytes: Vec<u8>,
}

#[derive(SystemParam)]
pub struct AtlasWriter<'w> {
    images: ResMut<'w, Assets<Image>>,
    textures: ResMut<'w, EguiUserTextures>,
    patches: ResMut<'w, Patches>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Patches>();
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .init_resource::<Patches>()
            .add_systems(ExtractSchedule, take_patches)
            .add_systems(Render, write_patches.in_set(RenderSystems::Prepare));
    }
}

impl Atlas {
    pub fn new(side: u32) -> Self {
        Self { side, pages: Vec::new() }
    }

    /// Adds a picture whose pixels come from a function of their middles.
    pub fn add(&mut self, size: UVec2, pixel: impl Fn(Vec2) -> Srgba, writer: &mut AtlasWriter) -> Slot {
        // Its edge is repeated all round, so that filtering never reaches a neighbour.
        let framed = size + 2;
        let mut bytes = Vec::with_capacity(4 * framed.element_product() as usize);
        for y in 0..framed.y {
            for x in 0..framed.x {
                let middle = UVec2::new(x, y).clamp(UVec2::ONE, size).as_vec2() - 0.5;
                bytes.extend_from_slice(&premultiplied(pixel(middle)));
            }
        }
        loop {
            if let Some(page) = self.pages.last_mut()
                && let Some(corner) = page.make_room(framed)
            {
                writer.patches.0.push(Patch { image: page.image.id(), corner, size: framed, bytes });
                let share = |point: UVec2| point.as_vec2() / page.size.as_vec2();
                return Slot {
                    page: page.texture,
                    uv: Rect::from_corners(share(corner + 1), share(corner + 1 + size)),
                };
            }
            self.pages.push(Page::new(framed.max(UVec2::splat(self.side)), writer));
        }
    }
}

impl Page {
    fn new(size: UVec2, writer: &mut AtlasWriter) -> Self {
        let format = TextureFormat::Rgba8UnormSrgb;
        let image = Image::new_uninit(extent(size), TextureDimension::D2, format, RenderAssetUsages::default());
        let image = writer.images.add(image);
        // bevy_egui forgets the texture when the page is dropped.
        let texture = writer.textures.add_image(EguiTextureHandle::Weak(image.id()));
        Self { image, texture, size, next: UVec2::ZERO, row_bottom: 0 }
    }

    fn make_room(&mut self, size: UVec2) -> Option<UVec2> {
        let fits = |corner: &UVec2| (*corner + size).cmple(self.size).all();
        let corner = [self.next, UVec2::new(0, self.row_bottom)].into_iter().find(fits)?;
        self.next = corner.with_x(corner.x + size.x);
        self.row_bottom = self.row_bottom.max(corner.y + size.y);
        Some(corner)
    }
}

fn extent(size: UVec2) -> Extent3d {
    Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}

fn take_patches(mut main_world: ResMut<MainWorld>, mut patches: ResMut<Patches>) {
    patches.0.append(&mut main_world.resource_mut::<Patches>().0);
}

fn write_patches(mut patches: ResMut<Patches>, images: Res<RenderAssets<GpuImage>>, queue: Res<RenderQueue>) {
    for Patch { image, corner, size, bytes } in patches.0.drain(..) {
        let Some(page) = images.get(image) else { continue };
        let origin = Origin3d { x: corner.x, y: corner.y, z: 0 };
        let target = TexelCopyTextureInfo { origin, ..page.texture.as_image_copy() };
        let layout = TexelCopyBufferLayout { bytes_per_row: Some(4 * size.x), ..default() };
        queue.write_texture(target, &bytes, layout, extent(size));
    }
}
