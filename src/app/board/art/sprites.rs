//! Gives each [`Drawing`] a child sprite for each of its stamps.

use bevy::{camera::visibility::NoFrustumCulling, prelude::*, sprite::Anchor};

use super::{brush::Brush, gallery::Gallery, stamp::Drawing};
use crate::app::{
    frame::Step,
    settings::{Settings, Toggle},
    theme::Theme,
    ui::Layout,
};

/// None until the board is first shown.
#[derive(Resource, Default)]
struct Painted {
    gallery: Option<Gallery>,
    /// Whether the gallery is new, so that every sprite needs its image again.
    is_fresh: bool,
}

pub fn plugin(app: &mut App) {
    let may_look_different =
        resource_changed::<Layout>.or_else(resource_changed::<Theme>).or_else(resource_changed::<Settings>);
    app.init_resource::<Painted>().add_systems(
        Update,
        (choose_brush.run_if(may_look_different), follow_drawings.run_if(|layout: Res<Layout>| layout.shows_board))
            .chain()
            .in_set(Step::Paint)
            .after(super::backdrop::repaint),
    );
}

fn choose_brush(theme: Res<Theme>, layout: Res<Layout>, settings: Res<Settings>, mut painted: ResMut<Painted>) {
    let brush = Brush::new(&theme, &layout.board, settings.is_on(Toggle::ColourBlind));
    if layout.shows_board && painted.gallery.as_ref().is_none_or(|gallery| gallery.brush != brush) {
        *painted = Painted { gallery: Some(Gallery::new(brush)), is_fresh: true };
    }
}

fn follow_drawings(
    drawings: Query<(Entity, Ref<Drawing>, Option<&Children>)>,
    mut sprites: Query<(&mut Sprite, &mut Anchor, &mut Transform)>,
    mut painted: ResMut<Painted>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let is_fresh = std::mem::take(&mut painted.is_fresh);
    let Some(gallery) = &mut painted.gallery else { return };
    for (entity, drawing, children) in drawings.iter().filter(|(_, drawing, _)| is_fresh || drawing.is_changed()) {
        let mut spare = children.into_iter().flatten().copied();
        for stamp in drawing.iter() {
            let (sprite, anchor, transform) = gallery.sprite(stamp, &mut images);
            if let Some((mut its_sprite, mut its_anchor, mut its_transform)) =
                spare.next().and_then(|child| sprites.get_mut(child).ok())
            {
                *its_sprite = sprite;
                *its_anchor = anchor;
                *its_transform = transform;
            } else {
                // The whole board is always in view.
                commands.spawn((sprite, anchor, transform, NoFrustumCulling, ChildOf(entity)));
            }
        }
        for child in spare {
            commands.entity(child).despawn();
        }
    }
}
