//! Turns every [`Drawing`] into triangles, which bevy_egui draws under the panels.
//!
//! A board has hundreds of stamps. As Bevy's sprites they would each be culled, sorted and batched in every frame.

use bevy::{asset::AssetEventSystems, camera::visibility::VisibilitySystems, prelude::*};
use bevy_egui::{
    EguiRenderOutput,
    egui::{
        self, ClippedPrimitive, Color32,
        epaint::{Primitive, Vertex},
    },
};

use super::{
    atlas::AtlasWriter,
    brush::Brush,
    gallery::{Gallery, Picture},
    pixel::premultiplied,
    stamp::{Drawing, Stamp},
};
use crate::app::{
    frame::{Finish, Step},
    settings::{Settings, Toggle},
    theme::Theme,
    ui::Layout,
};

/// Lowest first. There is one for each run of stamps from the same page of the atlas.
#[derive(Resource, Default)]
struct Meshes(Vec<egui::Mesh>);

type Restyled = Or<(Changed<Drawing>, Changed<GlobalTransform>, Changed<InheritedVisibility>)>;

pub fn plugin(app: &mut App) {
    let may_look_different =
        resource_changed::<Layout>.or_eager(resource_changed::<Theme>).or_eager(resource_changed::<Settings>);
    let has_changed = resource_changed::<Gallery>
        .or_eager(resource_changed::<Layout>)
        .or_eager(any_match_filter::<(With<Drawing>, Restyled)>)
        .or_eager(any_component_removed::<Drawing>);
    let rebuild = rebuild
        .run_if(has_changed)
        .after(TransformSystems::Propagate)
        .after(VisibilitySystems::VisibilityPropagate)
        .before(AssetEventSystems);
    app.init_resource::<Meshes>()
        .add_systems(Update, choose_brush.run_if(may_look_different).in_set(Step::Paint))
        .add_systems(PostUpdate, rebuild)
        .add_systems(Last, put_under_the_panels.in_set(Finish::Send));
}

fn choose_brush(
    theme: Res<Theme>,
    layout: Res<Layout>,
    settings: Res<Settings>,
    gallery: Option<Res<Gallery>>,
    mut commands: Commands,
) {
    let brush = Brush::new(&theme, &layout.board, settings.is_on(Toggle::ColourBlind));
    // While the board is away, only the backdrop is painted, and its pictures may serve again.
    let will_do = |old: &Brush| if layout.shows_board { *old == brush } else { old.theme == brush.theme };
    if !gallery.is_some_and(|gallery| will_do(&gallery.brush)) {
        commands.insert_resource(Gallery::new(brush));
    }
}

fn rebuild(
    drawings: Query<(&Drawing, &GlobalTransform, &InheritedVisibility)>,
    layout: Res<Layout>,
    mut gallery: ResMut<Gallery>,
    mut atlas: AtlasWriter,
    mut meshes: ResMut<Meshes>,
) {
    let mut stamps = Vec::new();
    for (drawing, place, _) in drawings.iter().filter(|(.., visibility)| visibility.get()) {
        for stamp in drawing.iter() {
            let picture = gallery.bypass_change_detection().picture(stamp.shape, &mut atlas);
            stamps.push((stamp, picture, place));
        }
    }
    stamps.sort_by_key(|(stamp, picture, _)| (stamp.layer as u8, picture.number));

    meshes.0.clear();
    for run in stamps.chunk_by(|(_, first, _), (_, second, _)| first.slot.page == second.slot.page) {
        let mut mesh = egui::Mesh::with_texture(run[0].1.slot.page);
        for (stamp, picture, place) in run {
            add_stamp(&mut mesh, stamp, picture, place, layout.window.center());
        }
        meshes.0.push(mesh);
    }
}

/// The world's y goes up from the middle of the window. A picture's goes down, as egui's does.
fn add_stamp(mesh: &mut egui::Mesh, stamp: &Stamp, picture: &Picture, place: &GlobalTransform, middle: egui::Pos2) {
    let [red, green, blue, alpha] = premultiplied(stamp.tint.into());
    let color = Color32::from_rgba_premultiplied(red, green, blue, alpha);
    let turn = Vec2::from_angle(stamp.angle);
    let first = mesh.vertices.len() as u32;
    mesh.add_triangle(first, first + 1, first + 2);
    mesh.add_triangle(first + 2, first + 1, first + 3);
    for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
        let in_picture = picture.bounds.min + corner * picture.bounds.size();
        let in_drawing = stamp.offset + turn.rotate(stamp.scale * Vec2::new(in_picture.x, -in_picture.y));
        let in_world = place.transform_point(in_drawing.extend(0.0));
        let uv = picture.slot.uv.min + corner * picture.slot.uv.size();
        let pos = middle + egui::vec2(in_world.x, -in_world.y);
        mesh.vertices.push(Vertex { pos, uv: egui::pos2(uv.x, uv.y), color });
    }
}

fn put_under_the_panels(meshes: Res<Meshes>, layout: Res<Layout>, mut output: Single<&mut EguiRenderOutput>) {
    let clipped = |mesh| ClippedPrimitive { clip_rect: layout.window, primitive: Primitive::Mesh(mesh) };
    output.paint_jobs.splice(..0, meshes.0.iter().cloned().map(clipped));
}
