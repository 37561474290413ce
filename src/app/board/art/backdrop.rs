//! The page behind everything: a pool of lamplight, stretched over the window.

use bevy::prelude::*;

use super::{
    brush::Brush,
    pixel::{blur, paint},
    shape::Shape,
    stamp::{Drawing, Layer, Stamp},
};
use crate::app::{frame::Step, theme::Theme, ui::Layout};

/// Where the lamp is, as shares of the window from its middle.
const LAMP: Vec2 = Vec2::new(-0.15, -0.2);

#[derive(Component)]
#[require(Drawing)]
struct Backdrop;

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn).add_systems(
        Update,
        (stretch.run_if(resource_changed::<Layout>), match_the_page.run_if(resource_changed::<Theme>))
            .in_set(Step::Paint),
    );
}

fn spawn(mut commands: Commands) {
    commands.spawn((Name::new("Backdrop"), Backdrop));
}

fn stretch(layout: Res<Layout>, mut drawing: Single<&mut Drawing, With<Backdrop>>) {
    let size = layout.window.expand(1.0).size();
    drawing.0 = vec![Stamp::new(Shape::Backdrop, Layer::Backdrop).stretched(size.x, size.y)];
}

fn match_the_page(theme: Res<Theme>, mut clear: ResMut<ClearColor>) {
    clear.0 = paint(theme.page).into();
}

impl Brush {
    pub fn backdrop(&self, at: Vec2) -> Srgba {
        let light = blur(at.distance(LAMP) - 0.4, 1.1);
        paint(self.theme.page).mix(&paint(self.theme.page_light), light)
    }
}
