//! When each checker moves and sounds, so that motion explains the rules: checkers fall from the root outward, and
//! claims run from the leaves inward.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::{
    checkers::Changes,
    diagram::{Diagram, Mood},
    insight,
    motion::{Animator, Bloom, Fall, Flip, Lift, Light, Motion, Pose, Pulse, Swell},
    squares::Dusk,
};
use crate::{
    app::audio::{PlaySound, Sound},
    rules::Square,
};

// In seconds.
const LANDING: f32 = Fall::SECONDS * 0.37;
/// However long a claim is, or however many checkers fall, it takes no longer than this.
const LONGEST_RUN: f32 = 0.9;
const SWEEP: f32 = 0.8;

pub fn plan(
    In(mut changes): In<Changes>,
    diagram: Res<Diagram>,
    dusk: Single<(Entity, &Pose), With<Dusk>>,
    mut animator: Animator,
    mut speaker: MessageWriter<PlaySound>,
    mut was_over: Local<bool>,
) {
    let depth = |square: Square| insight::path_to_root(&diagram.position, square).count();
    let mut sound = |sound, delay| _ = (!diagram.is_silent).then(|| speaker.write(PlaySound { sound, delay }));

    changes.lifted.iter().for_each(|&entity| animator.play(entity, Lift, 0.0));
    changes.dropped.sort_by_key(|&(_, square)| depth(square));
    let mut time = 0.0;
    for &(entity, _) in &changes.dropped {
        animator.play(entity, Fall, time);
        time += LONGEST_RUN / 2.0 / changes.dropped.len().max(8) as f32;
    }
    if !changes.dropped.is_empty() {
        sound(Sound::Knock, LANDING);
        time += LANDING;
    } else if !changes.lifted.is_empty() {
        sound(Sound::Lift, 0.0);
    }

    // With owners hidden nothing flips, and a pulse would give away where the claim stops.
    let claimant = changes.claimant.filter(|_| diagram.shows_owners);
    claimant.inspect(|&entity| animator.play(entity, Pulse, time));
    changes.flipped.sort_by_key(|&(_, square)| Reverse(depth(square)));
    let stride = (Pulse::SECONDS * 0.8).min(LONGEST_RUN / changes.flipped.len().max(1) as f32);
    for (step, &(entity, square)) in changes.flipped.iter().enumerate() {
        time += stride;
        animator.play(entity, Flip, time - Flip::SECONDS / 4.0);
        if claimant.is_some() {
            animator.play(entity, Pulse, time);
            sound(if diagram.position.root() == Some(square) { Sound::RootTaken } else { Sound::Flip(step) }, time);
        }
    }

    let is_over = diagram.ending.is_some();
    let has_ending_changed = std::mem::replace(&mut *was_over, is_over) != is_over;
    // A finished game that is merely opened has no finale.
    let has_just_ended = has_ending_changed && is_over && changes.dropped.len() <= 1;
    let deepest = diagram.position.checkers().iter().map(depth).max().unwrap_or(1) as f32;
    let inward = |square| if has_just_ended { SWEEP * (1.0 - depth(square) as f32 / deepest) } else { 0.0 };
    if has_just_ended {
        time += 0.3;
        changes.all.iter().for_each(|&(entity, square)| animator.play(entity, Swell, time + inward(square)));
        sound(if diagram.ending == Some(Mood::Won) { Sound::Win } else { Sound::Loss }, time + SWEEP);
    }
    if has_ending_changed {
        let (entity, pose) = *dusk;
        animator.play(entity, Light { from: pose.light, to: is_over.into() }, if is_over { time } else { 0.0 });
    }
    for &(entity, square, from, look) in &changes.relit {
        animator.play(entity, Light { from, to: look.light }, time + inward(square));
        // The leaves come back out from the root.
        let delay = if has_just_ended { time + 2.0 * SWEEP - inward(square) } else { 0.0 };
        animator.play(
            entity,
            Bloom { to: look.is_in_leaf.into() },
            if look.is_in_leaf { delay } else { -Bloom::SECONDS },
        );
    }
}
