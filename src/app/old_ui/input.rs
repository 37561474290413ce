//! Presses that wait for a button, and the guard against the second half of a double tap.

use std::{collections::VecDeque, time::Duration};

use bevy_egui::egui::{Pos2, Rect};

use super::{keyboard::Key, outline::Outline};

/// The longest that a slow double tap takes.
pub const DOUBLE_TAP: Duration = Duration::from_millis(850);
/// How far, in points, its second half may stray.
const STRAY: f32 = 44.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Press {
    Key(Key),
    /// The button with this label, from a screen reader or from the menu.
    Label(String),
}

#[derive(Default)]
pub struct Input {
    waiting: VecDeque<Press>,
    /// One press is offered in each frame, so that each meets the screen that the last one left.
    pub offered: Option<Press>,
    last_tap: Option<Tap>,
    now: Duration,
}

struct Tap {
    /// None for the Enter key.
    at: Option<Pos2>,
    time: Duration,
    /// What could be pressed at that moment.
    targets: Vec<(String, Rect)>,
}

impl Input {
    pub fn push(&mut self, press: Press) {
        self.waiting.push_back(press);
    }

    pub fn begin_frame(&mut self, now: Duration) {
        (self.offered, self.now) = (self.waiting.pop_front(), now);
    }

    pub fn is_busy(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub fn take_key(&mut self, key: Key) -> bool {
        self.offered.take_if(|press| *press == Press::Key(key)).is_some()
    }

    pub fn take_label(&mut self, label: &str) -> bool {
        self.offered.take_if(|press| matches!(press, Press::Label(pressed) if pressed == label)).is_some()
    }

    /// Whether a tap counts. It does not if it repeats the last one, on a target that has appeared since.
    pub fn accept_tap(&mut self, at: Option<Pos2>, label: &str, screen: &Outline) -> bool {
        let is_repeat = self.last_tap.as_ref().is_some_and(|last| {
            let is_near = last.at.zip(at).map_or(last.at == at, |(first, second)| first.distance(second) < STRAY);
            let was_there = |(name, rect): &(String, Rect)| {
                name == label && at.is_none_or(|at| rect.expand(STRAY / 4.0).contains(at))
            };
            self.now < last.time + DOUBLE_TAP && is_near && !last.targets.iter().any(was_there)
        });
        if !is_repeat {
            let targets = screen.landmarks.iter().map(|landmark| (landmark.label.clone(), landmark.rect())).collect();
            self.last_tap = Some(Tap { at, time: self.now, targets });
        }
        !is_repeat
    }
}
