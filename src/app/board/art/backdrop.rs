//! The page behind everything: a pool of lamplight, stretched over the window.

use bevy::prelude::*;

use super::pixel::{blur, image, paint};
use crate::app::{frame::Step, theme::Theme, ui::Layout};

const PIXELS: u32 = 48;
/// Where the lamp is, as shares of the window from its top left.
const LAMP: Vec2 = Vec2::new(0.35, 0.3);

#[derive(Component)]
pub struct Backdrop;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(
        Update,
        (stretch.run_if(resource_changed::<Layout>), repaint.run_if(resource_changed::<Theme>))
            .chain()
            .in_set(Step::Paint),
    );
}

fn spawn(mut commands: Commands) {
    commands.spawn((Name::new("Backdrop"), Backdrop, Sprite::default(), Transform::from_xyz(0.0, 0.0, -1.0)));
}

fn stretch(layout: Res<Layout>, mut sprite: Single<&mut Sprite, With<Backdrop>>) {
    sprite.custom_size = Some(Vec2::new(layout.window.width(), layout.window.height()) + 2.0);
}

pub fn repaint(
    theme: Res<Theme>,
    mut sprite: Single<&mut Sprite, With<Backdrop>>,
    mut images: ResMut<Assets<Image>>,
    mut clear: ResMut<ClearColor>,
) {
    clear.0 = paint(theme.page).into();
    sprite.image = images.add(image(UVec2::splat(PIXELS), |pixel| {
        let light = blur((pixel / PIXELS as f32).distance(LAMP) - 0.4, 1.1);
        paint(theme.page).mix(&paint(theme.page_light), light)
    }));
}
