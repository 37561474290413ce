//! A checker's children: its stone, its limb, its owner's mark and the rest. Each follows from the checker's components.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    art::Shape,
    checkers::{Checker, Look, Owner},
    motion::Pose,
    squares::Layer,
};
use crate::{app::frame::Step, rules::Colour};

/// How far the root's upper stone sits from the middle of its square.
const ROOT_TOP: Vec2 = Vec2::new(-0.03, 0.05);

#[derive(Component, Clone, Copy)]
enum Part {
    Halo,
    Leaves,
    Shadow,
    Stone,
    Mark,
    Ring,
    // The root's own.
    Plinth,
    LowerStone,
    // Every other checker's.
    Limb,
    Beam,
    Spark,
}

/// One sprite at one instant. Lengths are in squares.
struct Drawing {
    shape: Shape,
    layer: Layer,
    offset: Vec2,
    scale: Vec2,
    angle: f32,
    opacity: f32,
}

pub fn plugin(app: &mut App) {
    app.add_observer(assemble).add_systems(Update, arrange.in_set(Step::Paint).before(super::art::PaintSprites));
}

fn assemble(added: On<Add, Checker>, checkers: Query<&Checker>, mut commands: Commands) -> Result {
    use Part::*;
    let own: &[Part] =
        if checkers.get(added.entity)?.parent.is_some() { &[Limb, Beam, Spark] } else { &[Plinth, LowerStone] };
    for &part in [Halo, Leaves, Shadow, Stone, Mark, Ring].iter().chain(own) {
        commands.spawn((part, Shape::Spark, ChildOf(added.entity)));
    }
    Ok(())
}

type Stirred = Or<(Changed<Owner>, Changed<Look>, Changed<Pose>)>;

fn arrange(
    checkers: Query<(&Checker, &Owner, &Look, &Pose, &Children), Stirred>,
    mut parts: Query<(&Part, &mut Shape, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    for (checker, owner, look, pose, children) in &checkers {
        let mut parts = parts.iter_many_mut(children);
        while let Some((part, mut shape, mut sprite, mut transform, mut visibility)) = parts.fetch_next() {
            let drawing = part.draw(checker, owner, look, pose).filter(|drawing| drawing.opacity > 0.0);
            *visibility = if drawing.is_some() { Visibility::Inherited } else { Visibility::Hidden };
            let Some(Drawing { shape: new, layer, offset, scale, angle, opacity }) = drawing else { continue };
            shape.set_if_neq(new);
            sprite.color.set_alpha(opacity);
            let z = layer.z() + if look.is_above_dusk { Layer::Dusk.z() } else { 0.0 };
            *transform = Transform {
                translation: offset.extend(z),
                rotation: Quat::from_rotation_z(angle),
                scale: scale.extend(1.0),
            };
        }
    }
}

impl Part {
    fn draw(self, checker: &Checker, &Owner(owner): &Owner, look: &Look, pose: &Pose) -> Option<Drawing> {
        let Checker { square, colour, parent, .. } = *checker;
        let owner = owner.map(|owner| if pose.turn < 0.5 { !owner } else { owner });
        let squared = look.is_colour_blind && colour == Colour::Blue;
        // No two squares that touch, even at a corner, get the same marble.
        let variety = (square.file() * 3 + square.rank()) % Shape::VARIETIES;
        let strength = if look.is_pending {
            0.66
        } else if look.is_dimmed {
            0.42
        } else {
            1.0
        };
        let flat = |shape, layer| Drawing {
            shape,
            layer,
            offset: Vec2::ZERO,
            scale: Vec2::ONE,
            angle: 0.0,
            opacity: pose.opacity * strength,
        };
        let raised = |shape, layer| Drawing {
            offset: Vec2::new(-0.05, 0.26) * pose.height + if parent.is_none() { ROOT_TOP } else { Vec2::ZERO },
            scale: Vec2::splat(1.0 + 0.28 * pose.height),
            ..flat(shape, layer)
        };
        let inward = parent.map_or(Vec2::X, |parent| {
            Vec2::new(
                f32::from(parent.file()) - f32::from(square.file()),
                f32::from(parent.rank()) - f32::from(square.rank()),
            )
        });
        let along_limb = |shape, layer| Drawing {
            offset: inward * (1.0 - pose.growth / 2.0),
            scale: Vec2::new(pose.growth, 1.0),
            angle: inward.to_angle(),
            ..flat(shape, layer)
        };
        let glow = pose.light * pose.opacity;
        let bulge = pose.swell.max((pose.turn * PI).sin());
        Some(match self {
            Self::Halo => Drawing { opacity: glow, ..flat(Shape::Halo { squared }, Layer::Glow) },
            Self::Beam => {
                Drawing { opacity: glow * f32::from(look.is_limb_lit), ..along_limb(Shape::Beam, Layer::Glow) }
            }
            Self::Leaves => Drawing {
                scale: Vec2::splat(pose.leaf),
                opacity: pose.leaf.min(pose.opacity),
                ..flat(Shape::Leaves { variety: variety % 4 }, Layer::Leaves)
            },
            Self::Plinth => {
                Drawing { scale: Vec2::splat(1.0 + 0.16 * bulge), ..flat(Shape::Plinth { owner }, Layer::Plinth) }
            }
            Self::Limb => along_limb(
                Shape::Limb { owner, girth: look.girth, striped: look.is_colour_blind && owner == Some(Colour::Blue) },
                Layer::Limb,
            ),
            Self::Spark => Drawing {
                offset: inward * pose.spark,
                opacity: (pose.spark * PI).sin().sqrt(),
                ..flat(Shape::Spark, Layer::Spark)
            },
            Self::Shadow => Drawing {
                opacity: (pose.opacity * strength).powi(4) * (1.0 - 0.6 * pose.height),
                ..flat(Shape::Shadow { squared }, Layer::Shadow)
            },
            Self::LowerStone => Drawing {
                offset: ROOT_TOP * -0.8,
                ..flat(Shape::Stone { colour, variety: (variety + 1) % Shape::VARIETIES, squared }, Layer::LowerStone)
            },
            Self::Stone => raised(
                Shape::Stone { colour, variety, squared },
                if pose.height > 0.15 { Layer::Airborne } else { Layer::Stone },
            ),
            Self::Mark => {
                let mark = raised(Shape::Owner { owner: owner?, shaped: look.is_colour_blind }, Layer::Mark);
                Drawing { scale: Vec2::new((pose.turn * PI).cos().abs(), 1.0) * (1.0 + 0.6 * bulge), ..mark }
            }
            Self::Ring if look.is_pending => Drawing { opacity: 1.0, ..raised(Shape::Dashes { squared }, Layer::Mark) },
            Self::Ring => raised(look.is_last.then_some(Shape::LastRing { squared })?, Layer::Mark),
        })
    }
}
