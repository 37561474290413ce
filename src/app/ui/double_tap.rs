//! The guard against the second half of a double tap.

use std::time::Duration;

use super::{
    action::Action,
    offers::{Means, Offer, Whereabouts},
};

/// The longest that a slow double tap takes.
const DOUBLE_TAP: Duration = Duration::from_millis(850);
/// How far, in points, its second half may stray.
const STRAY: f32 = 44.0;

#[derive(Default)]
pub struct DoubleTapGuard(Option<Press>);

struct Press {
    means: Means,
    time: Duration,
    /// What could be pressed at that moment.
    offers: Vec<Offer>,
}

impl DoubleTapGuard {
    /// A press does not count if it repeats the last one, on something that has appeared since.
    pub fn lets_through(&mut self, action: &Action, means: Means, now: Duration, offers: &[Offer]) -> bool {
        if means == Means::Deliberate {
            return true;
        }
        let is_stray = |last: &Press| last.is_repeated_by(means, now) && !last.offered(action, means);
        if self.0.as_ref().is_some_and(is_stray) {
            return false;
        }
        self.0 = Some(Press { means, time: now, offers: offers.to_vec() });
        true
    }
}

impl Press {
    fn is_repeated_by(&self, means: Means, now: Duration) -> bool {
        let is_alike = match (self.means, means) {
            (Means::Tap(first), Means::Tap(second)) => first.distance(second) < STRAY,
            (first, second) => first == second,
        };
        is_alike && now < self.time + DOUBLE_TAP
    }

    fn offered(&self, action: &Action, means: Means) -> bool {
        let mut namesakes = self.offers.iter().filter(|offer| offer.action.id() == action.id());
        namesakes.any(|offer| match (means, offer.whereabouts) {
            (Means::Tap(at), Whereabouts::Drawn(rect)) => rect.expand(STRAY / 4.0).contains(at),
            (Means::Tap(_), _) => false,
            _ => true,
        })
    }
}
