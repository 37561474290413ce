//! Time passes only when a test says so, and a frame runs only when the real loop would wake for it.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{prelude::*, time::TimeUpdateStrategy, window::RequestRedraw};
use bevy_egui::{EguiInput, EguiOutput, EguiPrimaryContextPass, egui};
use qbf::app::{
    computer::Search,
    frame::Finish,
    platform::{Mailbox, NextWake, Now},
    ui::Gui,
};

use super::{TestApp, wait_for};

const FRAME: Duration = Duration::from_millis(16);
/// Enough for anything but an animation to come to rest.
const MOST_FRAMES: usize = 6;

#[derive(Resource, Clone, Default)]
struct Wanted(Arc<AtomicBool>);

/// The time that has passed since the last frame.
#[derive(Resource, Default)]
struct Asleep(Duration);

/// What the last pass drew.
#[derive(Resource, Default)]
pub struct Painted(pub Vec<egui::epaint::ClippedShape>);

/// Stands in for the window's loop and for bevy_egui. It goes in before the game.
pub fn plugin(app: &mut App) {
    let wanted = Wanted::default();
    app.insert_resource(wanted.clone())
        .insert_resource(Mailbox::new(move || wanted.0.store(true, Ordering::SeqCst)))
        .init_resource::<Asleep>()
        .init_resource::<Painted>()
        .add_systems(PostUpdate, run_egui)
        .add_systems(Last, note_redraws.after(Finish::Send));
    app.world_mut().spawn((EguiInput::default(), EguiOutput::default()));
}

fn run_egui(world: &mut World) {
    let size = world.query::<&Window>().single(world).unwrap().size();
    let input = egui::RawInput {
        screen_rect: Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(size.x, size.y))),
        time: Some(world.resource::<Time<Real>>().elapsed_secs_f64()),
        ..world.query::<&mut EguiInput>().single_mut(world).unwrap().take()
    };
    let context = egui::Context::clone(world.resource::<Gui>());
    let mut output = context.run_ui(input, |_| world.run_schedule(EguiPrimaryContextPass));
    world.query::<&mut EguiOutput>().single_mut(world).unwrap().platform_output = output.platform_output.take();
    world.insert_resource(Painted(std::mem::take(&mut output.shapes)));
    if output.viewport_output.values().any(|viewport| viewport.repaint_delay.is_zero()) {
        world.write_message(RequestRedraw);
    }
    output.drop_without_applying_deltas();
}

fn note_redraws(mut requests: MessageReader<RequestRedraw>, wanted: Res<Wanted>) {
    wanted.0.fetch_or(requests.read().count() > 0, Ordering::SeqCst);
}

impl TestApp {
    pub fn wants_a_frame(&self) -> bool {
        let now = self.get::<Time<Real>>().elapsed() + self.get::<Asleep>().0;
        self.get::<Wanted>().0.load(Ordering::SeqCst) || self.get::<NextWake>().0.is_some_and(|alarm| alarm <= now)
    }

    /// Lets time pass, and runs a frame if the game has asked for one by then.
    pub fn pass(&mut self, time: Duration) {
        self.app.insert_resource(Now(**self.get::<Now>() + time));
        self.app.world_mut().resource_mut::<Asleep>().0 += time;
        if self.wants_a_frame() {
            self.get::<Wanted>().0.store(false, Ordering::SeqCst);
            let slept = std::mem::take(&mut self.app.world_mut().resource_mut::<Asleep>().0);
            self.app.insert_resource(TimeUpdateStrategy::ManualDuration(slept)).update();
        }
    }

    /// The frame that any input brings, and those that the game then asks for.
    pub fn settle(&mut self) {
        self.get::<Mailbox>().wake();
        self.finish_drawing();
    }

    fn finish_drawing(&mut self) {
        for _ in 0..MOST_FRAMES {
            if self.wants_a_frame() {
                self.pass(FRAME);
            }
        }
    }

    pub fn until(&mut self, what: &str, mut has_happened: impl FnMut(&mut Self) -> bool) {
        wait_for(what, || {
            self.pass(Duration::from_millis(300));
            has_happened(self)
        });
        self.finish_drawing();
    }

    pub fn until_it_says(&mut self, text: &str) {
        self.until(text, |this| this.status().contains(text));
    }

    pub fn is_searching(&mut self) -> bool {
        self.count::<Search>() > 0
    }
}
