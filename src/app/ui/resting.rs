//! While only the board moves, the panels come out the same in every frame. Then egui's pass is left out, and what it
//! last painted is shown again.

use std::time::Duration;

use bevy::{ecs::message::MessageCursor, prelude::*, window::RequestRedraw};
use bevy_egui::{
    EguiInput, EguiPostUpdateSet, EguiRenderOutput,
    egui::{ClippedPrimitive, epaint::Primitive},
};

use super::{gui::Gui, keyboard::KeysWaiting};

/// What changes without the player's doing, such as a clock, shows this late at worst.
const LONGEST_REST: Duration = Duration::from_millis(150);

#[derive(Resource, Default)]
struct LastPass {
    painted: Vec<ClippedPrimitive>,
    time: Duration,
    had_input: bool,
    /// Whether it had no input, and painted just what the pass before it did.
    was_steady: bool,
}

/// Whether this frame has no pass.
#[derive(Resource, Default, PartialEq)]
struct Resting(bool);

/// Reads only the requests that are made in this frame.
#[derive(Resource, Default)]
struct Redraws(MessageCursor<RequestRedraw>);

pub fn plugin(app: &mut App) {
    let pass = (EguiPostUpdateSet::EndPass, EguiPostUpdateSet::ProcessOutput);
    app.init_resource::<LastPass>()
        .init_resource::<Resting>()
        .init_resource::<Redraws>()
        .configure_sets(PostUpdate, pass.run_if(resource_equals(Resting(false))))
        .add_systems(First, skip_old_redraws)
        .add_systems(PostUpdate, is_another_frame_coming.pipe(decide).before(EguiPostUpdateSet::EndPass))
        .add_systems(PostUpdate, keep_or_repeat.after(EguiPostUpdateSet::PostProcessOutput));
}

fn skip_old_redraws(mut redraws: ResMut<Redraws>, requests: Res<Messages<RequestRedraw>>) {
    redraws.0.clear(&requests);
}

fn is_another_frame_coming(redraws: Res<Redraws>, requests: Res<Messages<RequestRedraw>>) -> bool {
    !redraws.0.is_empty(&requests)
}

/// The last frame before the loop sleeps always has a pass, so nothing stale is left on the screen.
fn decide(
    In(is_another_coming): In<bool>,
    input: Single<&EguiInput>,
    keys: Res<KeysWaiting>,
    gui: Res<Gui>,
    time: Res<Time<Real>>,
    mut last: ResMut<LastPass>,
    mut resting: ResMut<Resting>,
) {
    let has_input = !input.events.is_empty() || !keys.is_empty();
    let is_recent = time.elapsed() < last.time + LONGEST_REST;
    resting.0 = last.was_steady && is_recent && is_another_coming && !has_input && !gui.has_requested_repaint();
    if !resting.0 {
        last.time = time.elapsed();
        last.had_input = has_input;
    }
}

fn keep_or_repeat(resting: Res<Resting>, mut last: ResMut<LastPass>, mut output: Single<&mut EguiRenderOutput>) {
    if resting.0 {
        output.paint_jobs.clone_from(&last.painted);
        return;
    }
    let is_unchanged = are_alike(&output.paint_jobs, &last.painted);
    last.was_steady = is_unchanged && !last.had_input;
    if !is_unchanged {
        last.painted.clone_from(&output.paint_jobs);
    }
}

fn are_alike(new: &[ClippedPrimitive], old: &[ClippedPrimitive]) -> bool {
    let is_same = |(new, old): (&ClippedPrimitive, &ClippedPrimitive)| match (&new.primitive, &old.primitive) {
        (Primitive::Mesh(new_mesh), Primitive::Mesh(old_mesh)) => {
            new.clip_rect == old.clip_rect && new_mesh == old_mesh
        }
        _ => false,
    };
    new.len() == old.len() && new.iter().zip(old).all(is_same)
}
