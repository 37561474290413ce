//! Placement animation: compares each scene with the one before, and schedules what moves when.
//!
//! The game never waits for any of it. A new scene simply takes over.

use std::{collections::BTreeMap, f32::consts::PI};

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    app::view::{Scene, insight},
    rules::{Colour, Square},
};

// In seconds.
const DROP: f64 = 0.22;
const LIFT: f64 = 0.22;
const FLIP: f64 = 0.22;
const FLIP_INTERVAL: f64 = 0.09;
const FADE: f64 = 0.18;
const SWELL: f64 = 0.32;
const SWEEP: f64 = 0.8;

/// When each square's animation starts.
#[derive(Default)]
struct Schedule(BTreeMap<Square, f64>);

#[derive(Resource, Default)]
pub struct Motion {
    now: f64,
    until: f64,
    drops: Schedule,
    flips: Schedule,
    lights: Schedule,
    sweep: Schedule,
    glows: Schedule,
    /// Whether the sweep brings the marks on, rather than passing over them.
    sweep_reveals: bool,
    lifts: Vec<Lifted>,
}

pub struct Lifted {
    pub square: Square,
    pub colour: Colour,
    start: f64,
}

impl Motion {
    fn progress(&self, schedule: &Schedule, square: Square, duration: f64) -> f32 {
        schedule.0.get(&square).map_or(1.0, |start| ((self.now - start) / duration).clamp(0.0, 1.0) as f32)
    }

    pub fn landing(&self, square: Square) -> f32 {
        self.progress(&self.drops, square, DROP)
    }

    pub fn lighting(&self, square: Square) -> f32 {
        self.progress(&self.lights, square, FADE)
    }

    pub fn glow(&self, square: Square) -> f32 {
        self.progress(&self.glows, square, FADE)
    }

    /// The checkers on their way off the board, each with its height from 0 to 1.
    pub fn lifted(&self) -> impl Iterator<Item = (&Lifted, f32)> {
        let heights = self.lifts.iter().map(|lifted| (lifted, ((self.now - lifted.start) / LIFT) as f32));
        heights.filter(|&(_, height)| height < 1.0)
    }

    /// The owner that a checker shows at this instant, and the scale of its mark, which turns over like a coin.
    pub fn shown_owner(&self, scene: &Scene, square: Square) -> Option<(Colour, Vec2)> {
        let (flip, sweep) = (self.progress(&self.flips, square, FLIP), self.progress(&self.sweep, square, SWELL));
        let owner = scene.position.owner(square).filter(|_| scene.owners && (sweep > 0.0 || !self.sweep_reveals))?;
        let swell = 1.0 + 0.6 * (flip * PI).sin().max((sweep * PI).sin());
        Some((if flip < 0.5 { !owner } else { owner }, Vec2::new((flip * PI).cos().abs(), 1.0) * swell))
    }

    fn plan(&mut self, old: &Scene, new: &Scene) {
        let now = self.now;
        let solid = |scene: &Scene, square| scene.position.colour(square).filter(|_| scene.pending != Some(square));
        let depth = |square| insight::path_to_root(&new.position, square).count() as f64;
        let (mut dropped, mut flipped) = (Vec::new(), Vec::new());
        for square in new.position.size().squares() {
            if solid(old, square) != solid(new, square) {
                self.lifts.extend(solid(old, square).map(|colour| Lifted { square, colour, start: now }));
                dropped.extend(solid(new, square).map(|_| square));
                self.flips.0.remove(&square);
            } else if solid(old, square).is_some() && old.position.owner(square) != new.position.owner(square) {
                flipped.push(square);
            }
        }

        // Checkers fall from the root outward; claims travel from the leaves inward.
        let stagger = |count: usize| FLIP_INTERVAL.min(SWEEP / count.max(1) as f64);
        let mut time = now;
        dropped.sort_by_key(|&square| depth(square) as u8);
        for (index, &square) in dropped.iter().enumerate() {
            let start = now + index as f64 * stagger(2 * dropped.len());
            self.drops.0.insert(square, start);
            time = start + DROP * 0.7;
        }
        self.lights.0.extend(new.lit.iter().filter(|&square| !old.lit.contains(square)).map(|square| (square, time)));
        flipped.sort_by_key(|&square| std::cmp::Reverse(depth(square) as u8));
        for &square in &flipped {
            self.flips.0.insert(square, time);
            time += stagger(flipped.len());
        }

        if !new.is_over {
            (self.sweep, self.glows) = default();
        } else if !old.is_over {
            let deepest = new.position.checkers().iter().map(depth).fold(1.0, f64::max);
            let inward = |square, from: f64, over: f64| (square, from + over * (1.0 - depth(square) / deepest));
            self.sweep.0 = new.position.checkers().iter().map(|square| inward(square, time, SWEEP)).collect();
            self.glows.0 = new.deciding.iter().map(|square| inward(square, time + SWEEP, SWEEP / 2.0)).collect();
            self.sweep_reveals = !old.owners;
            time += SWEEP * 1.5;
        }
        if time > now || old.position != new.position || old.lit != new.lit {
            self.until = self.until.max(time + SWELL);
        }
    }
}

pub fn choreograph(
    scene: Res<Scene>,
    time: Res<Time<Real>>,
    mut motion: ResMut<Motion>,
    mut last: Local<Option<Scene>>,
) {
    let now = seconds(&time);
    motion.now = now;
    motion.lifts.retain(|lifted| now < lifted.start + LIFT);
    match last.replace(scene.clone()) {
        Some(old) if scene.animates && old.position.size() == scene.position.size() => motion.plan(&old, &scene),
        _ => *motion = Motion { now, ..default() },
    }
}

pub fn tick(time: Res<Time<Real>>, mut motion: ResMut<Motion>, mut redraw: MessageWriter<RequestRedraw>) {
    if motion.now < motion.until {
        motion.now = seconds(&time);
        redraw.write(RequestRedraw);
    }
}

/// Bevy's own reading is of the last frame's end, which is long past if the loop has been asleep.
fn seconds(time: &Time<Real>) -> f64 {
    time.startup().elapsed().as_secs_f64()
}
