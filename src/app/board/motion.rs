//! Each motion is a component. A small system plays it into the entity's [`Pose`], and then removes it.
//!
//! The game never waits for any of it.

use std::f32::consts::PI;

use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};

use super::diagram::Diagram;
use crate::app::frame::Step;

/// Where an entity's motions have got to. Each number runs from 0 to 1.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// From the felt to the hand.
    pub height: f32,
    pub opacity: f32,
    /// Of the limb, from the parent outward.
    pub growth: f32,
    /// Of the owner's mark, like a coin. The old owner shows until halfway.
    pub turn: f32,
    pub swell: f32,
    /// Along the limb, toward the root.
    pub spark: f32,
    pub light: f32,
    pub leaf: f32,
}

impl Default for Pose {
    fn default() -> Self {
        Self { height: 0.0, opacity: 1.0, growth: 1.0, turn: 1.0, swell: 0.0, spark: 0.0, light: 0.0, leaf: 0.0 }
    }
}

/// What follows a move, such as the game's tree, waits for this. A frame is drawn when it changes.
#[derive(Resource, Default, PartialEq)]
pub struct BoardMotion {
    pub is_playing: bool,
}

pub trait Motion: Send + Sync + 'static {
    const SECONDS: f32;
    const DESPAWNS: bool = false;

    fn pose(&self, time: f32, pose: &mut Pose);
}

#[derive(Component)]
pub struct Playing<M: Motion> {
    motion: M,
    /// In seconds since the game started.
    pub start: f64,
}

pub struct Fall;
pub struct Lift;
pub struct Flip;
pub struct Pulse;
pub struct Swell;
pub struct Light {
    pub from: f32,
    pub to: f32,
}
pub struct Bloom {
    pub to: f32,
}

impl Motion for Fall {
    const SECONDS: f32 = 0.26;

    fn pose(&self, time: f32, pose: &mut Pose) {
        pose.height = 1.0 - EaseFunction::BounceOut.sample_clamped(time);
        pose.opacity = (time * 5.0).min(1.0);
        pose.growth = EaseFunction::QuadraticOut.sample_clamped(time);
    }
}

impl Motion for Lift {
    const SECONDS: f32 = 0.22;
    const DESPAWNS: bool = true;

    fn pose(&self, time: f32, pose: &mut Pose) {
        pose.height = EaseFunction::QuadraticOut.sample_clamped(time);
        (pose.opacity, pose.growth) = (1.0 - time, 1.0 - time);
    }
}

impl Motion for Flip {
    const SECONDS: f32 = 0.22;

    fn pose(&self, time: f32, pose: &mut Pose) {
        pose.turn = EaseFunction::SmoothStep.sample_clamped(time);
    }
}

impl Motion for Pulse {
    const SECONDS: f32 = 0.15;

    fn pose(&self, time: f32, pose: &mut Pose) {
        pose.spark = time.fract();
    }
}

impl Motion for Swell {
    const SECONDS: f32 = 0.32;

    fn pose(&self, time: f32, pose: &mut Pose) {
        pose.swell = (time * PI).sin().max(0.0);
    }
}

impl Motion for Light {
    const SECONDS: f32 = 0.22;

    fn pose(&self, time: f32, pose: &mut Pose) {
        pose.light = self.from.lerp(self.to, EaseFunction::SmoothStep.sample_clamped(time));
    }
}

impl Motion for Bloom {
    const SECONDS: f32 = 0.45;

    fn pose(&self, time: f32, pose: &mut Pose) {
        pose.leaf = self.to * EaseFunction::BackOut.sample_clamped(time);
    }
}

pub fn plugin(app: &mut App) {
    let motions =
        (play::<Fall>, play::<Lift>, play::<Flip>, play::<Pulse>, play::<Swell>, play::<Light>, play::<Bloom>);
    app.init_resource::<BoardMotion>().add_systems(Update, motions.chain().in_set(Step::Animate));
}

#[derive(SystemParam)]
pub struct Animator<'w, 's> {
    commands: Commands<'w, 's>,
    time: Res<'w, Time<Real>>,
    diagram: Res<'w, Diagram>,
}

impl Animator<'_, '_> {
    /// Starts a motion after a delay in seconds. With reduced motion, it is over already.
    pub fn play<M: Motion>(&mut self, entity: Entity, motion: M, delay: f32) {
        let start =
            if self.diagram.animates { self.time.elapsed_secs_f64() + f64::from(delay) } else { f64::NEG_INFINITY };
        self.commands.entity(entity).insert(Playing { motion, start });
    }
}

fn play<M: Motion>(
    time: Res<Time<Real>>,
    mut playing: Query<(Entity, &Playing<M>, &mut Pose)>,
    mut commands: Commands,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (entity, Playing { motion, start }, mut pose) in &mut playing {
        let progress = ((time.elapsed_secs_f64() - start) as f32 / M::SECONDS).clamp(0.0, 1.0);
        motion.pose(progress, &mut pose);
        if progress < 1.0 {
            redraw.write(RequestRedraw);
        } else if M::DESPAWNS {
            commands.entity(entity).despawn();
        } else {
            commands.entity(entity).remove::<Playing<M>>();
        }
    }
}
