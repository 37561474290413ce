//! The open squares' entities. A bud sprouts from its parent, and then either opens into a checker or withers.

use bevy::prelude::*;

use super::{
    art::{Drawing, Layer, Shape, Stamp},
    checkers::Leaving,
    choreography::Script,
    diagram::{Bud, Diagram},
    motion::{BoardMotion, Tween},
    squares::{Board, place, toward},
};

/// Green times this is brown.
const WITHERED: LinearRgba = LinearRgba::rgb(1.0, 0.36, 0.3);

#[derive(Component)]
#[require(Drawing)]
pub struct Growth {
    /// From 0 to 1.
    life: Tween<f32>,
    /// It changes when the wood reaches its parent.
    is_hollow: Tween<bool>,
}

#[derive(Component)]
pub struct Withering;

pub fn follow(
    diagram: Res<Diagram>,
    script: Res<Script>,
    board: Single<Entity, With<Board>>,
    mut buds: Query<(Entity, &mut Bud, &mut Growth), Without<Leaving>>,
    mut motion: ResMut<BoardMotion>,
    mut commands: Commands,
) {
    let mut missing = diagram.buds.clone();
    for (entity, mut bud, mut growth) in &mut buds {
        let is_it =
            |wanted: &Bud| wanted.square == bud.square && wanted.parent == bud.parent && wanted.size == bud.size;
        if let Some(index) = missing.iter().position(is_it) {
            *bud = missing.swap_remove(index);
            motion.switch(&mut growth.is_hollow, bud.is_hollow, script.settling(bud.parent));
        } else if bud.size != diagram.size() {
            commands.entity(entity).despawn();
        } else if diagram.checker(bud.square).is_none() && diagram.checker(bud.parent).is_some() {
            motion.slide(&mut growth.life, false, script.withering());
            commands.entity(entity).insert((Leaving, Withering));
        } else {
            motion.slide(&mut growth.life, false, script.withdrawing());
            commands.entity(entity).insert(Leaving);
        }
    }
    for bud in missing {
        let growth =
            Growth { life: motion.start(0.0, 1.0, script.sprouting()), is_hollow: Tween::still(bud.is_hollow) };
        commands.spawn((bud, growth, place(bud.square, bud.size), ChildOf(*board)));
    }
}

pub fn remove_gone(buds: Query<(Entity, &Growth), With<Leaving>>, motion: Res<BoardMotion>, mut commands: Commands) {
    for (entity, growth) in &buds {
        if motion.progress(&growth.life) == 1.0 {
            commands.entity(entity).despawn();
        }
    }
}

pub fn draw(
    mut buds: Query<(&Bud, &Growth, Has<Withering>, &mut Drawing)>,
    diagram: Res<Diagram>,
    motion: Res<BoardMotion>,
) {
    for (bud, growth, is_withering, mut drawing) in &mut buds {
        let life = motion.value(&growth.life);
        let inward = toward(bud.square, bud.parent);
        let ripeness = bud.value.map(|value| (value.clamp(0.0, 1.0) * f32::from(Shape::RIPEST)).round() as u8);
        let stamp = Stamp::new(Shape::Bud { is_hollow: motion.shown(&growth.is_hollow), ripeness }, Layer::Bud);
        // It grows and droops about the foot of its stalk.
        let posed = |size: f32, droop: f32| {
            let facing = Vec2::from_angle(droop).rotate(inward);
            stamp.facing(facing).scaled(size).at(inward - facing * size)
        };
        let stamp = if is_withering {
            let tint = WITHERED.mix(&LinearRgba::WHITE, life.powi(3));
            Stamp { tint, ..posed(0.6.lerp(1.0, life), 0.4 * (1.0 - life)) }.faded(2.0 * life)
        } else if growth.life.to == 0.0 {
            posed(1.0, 0.0).faded(life)
        } else {
            posed(EaseFunction::QuadraticOut.sample_clamped(life), 0.0)
        };
        let is_foreseen = diagram.pending.is_some() && !diagram.open.contains(bud.square);
        let mut new = Drawing::default();
        new.add(stamp.faded(if is_foreseen { 0.55 } else { 1.0 }));
        drawing.set_if_neq(new);
    }
}
