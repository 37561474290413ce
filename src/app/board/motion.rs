//! Values that take a moment to change. The game never waits for any of them.

use bevy::{prelude::*, window::RequestRedraw};

use super::diagram::Diagram;
use crate::app::ui::Layout;

/// The clock that the board moves by. Times are in seconds since the game started.
#[derive(Resource, Default)]
pub struct BoardMotion {
    /// What follows a move, such as the game's tree, waits for this. A frame is drawn when it changes.
    pub is_playing: bool,
    now: f64,
    /// When the last tween arrives.
    ends: f64,
    /// Whether tweens take any time.
    is_on: bool,
}

/// A value on its way to another.
#[derive(Clone, Copy, Debug)]
pub struct Tween<T> {
    pub from: T,
    pub to: T,
    start: f64,
    seconds: f32,
}

/// When a change starts and how long it takes, in seconds.
#[derive(Clone, Copy)]
pub struct Cue {
    pub delay: f32,
    pub seconds: f32,
}

impl Cue {
    pub const AT_ONCE: Self = Self { delay: 0.0, seconds: 0.0 };
}

impl<T: Copy> Tween<T> {
    pub fn still(value: T) -> Self {
        Self { from: value, to: value, start: f64::NEG_INFINITY, seconds: 1.0 }
    }
}

impl BoardMotion {
    /// From 0 until it starts to 1 once it has arrived.
    pub fn progress<T>(&self, tween: &Tween<T>) -> f32 {
        ((self.now - tween.start) as f32 / tween.seconds).clamp(0.0, 1.0)
    }

    pub fn value(&self, tween: &Tween<f32>) -> f32 {
        let progress = self.progress(tween);
        if progress < 1.0 { tween.from.lerp(tween.to, progress) } else { tween.to }
    }

    /// What has no values in between changes halfway.
    pub fn shown<T: Copy>(&self, tween: &Tween<T>) -> T {
        if self.progress(tween) < 0.5 { tween.from } else { tween.to }
    }

    /// Sends a number from where it has got to toward 1 or 0, unless it is going there already.
    pub fn slide(&mut self, tween: &mut Tween<f32>, is_on: bool, cue: Cue) {
        if tween.to != f32::from(is_on) {
            *tween = self.start(self.value(tween), f32::from(is_on), cue);
        }
    }

    /// The same, for what has no values in between.
    pub fn switch<T: Copy + PartialEq>(&mut self, tween: &mut Tween<T>, to: T, cue: Cue) {
        if tween.to != to {
            *tween = self.start(self.shown(tween), to, cue);
        }
    }

    /// With reduced motion it has arrived already.
    pub fn start<T: Copy>(&mut self, from: T, to: T, cue: Cue) -> Tween<T> {
        if !self.is_on || cue.seconds == 0.0 {
            return Tween::still(to);
        }
        let start = self.now + f64::from(cue.delay);
        self.ends = self.ends.max(start + f64::from(cue.seconds));
        Tween { from, to, start, seconds: cue.seconds }
    }
}

/// Whether anything may have to move in this frame.
pub fn is_due(diagram: Res<Diagram>, motion: Res<BoardMotion>) -> bool {
    diagram.is_changed() || motion.is_playing
}

pub fn tick(time: Res<Time<Real>>, diagram: Res<Diagram>, layout: Res<Layout>, mut motion: ResMut<BoardMotion>) {
    motion.now = time.elapsed_secs_f64();
    motion.is_on = diagram.animates && layout.shows_board;
}

pub fn keep_playing(mut motion: ResMut<BoardMotion>, mut redraw: MessageWriter<RequestRedraw>) {
    motion.is_playing = motion.now < motion.ends;
    if motion.is_playing {
        redraw.write(RequestRedraw);
    }
}
