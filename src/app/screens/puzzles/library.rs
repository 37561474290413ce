//! The set of puzzles. The web page fetches it when it is first needed.

use std::sync::Arc;

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    app::{
        frame::Step,
        navigation::Screen,
        platform::{Mailbox, PlatformEvent, PuzzleSource},
    },
    teaching::puzzle::{self, PuzzleSet},
    words::{Message, say},
};

#[derive(Resource, Default)]
pub enum Library {
    #[default]
    Unasked,
    Fetching,
    /// With the cause.
    Failed(Message),
    Ready(Arc<PuzzleSet>),
}

/// Gets the puzzles, unless they are here or on their way.
#[derive(Event, Clone)]
pub struct FetchPuzzles;

pub fn plugin(app: &mut App) {
    let ask = |mut commands: Commands| commands.trigger(FetchPuzzles);
    app.init_resource::<Library>()
        .add_observer(fetch)
        .add_systems(OnEnter(Screen::PuzzleMenu), ask)
        .add_systems(OnEnter(Screen::Puzzles), ask)
        .add_systems(Update, receive.in_set(Step::Listen));
}

impl Library {
    pub fn set(&self) -> Option<&PuzzleSet> {
        match self {
            Self::Ready(set) => Some(set),
            _ => None,
        }
    }
}

fn fetch(
    _: On<FetchPuzzles>,
    source: Res<PuzzleSource>,
    mailbox: Res<Mailbox>,
    mut library: ResMut<Library>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if matches!(*library, Library::Fetching | Library::Ready(_)) {
        return;
    }
    *library = match *source {
        PuzzleSource::BuiltIn(read) => Library::Ready(read()),
        PuzzleSource::Fetched(start) => {
            start(mailbox.clone());
            Library::Fetching
        }
    };
    redraw.write(RequestRedraw);
}

fn receive(mut events: MessageReader<PlatformEvent>, mut library: ResMut<Library>) {
    for event in events.read() {
        let PlatformEvent::Puzzles(file) = event else { continue };
        *library = match file.as_deref().map(|bytes| puzzle::parse(&String::from_utf8_lossy(bytes))) {
            Some(Ok(set)) => Library::Ready(Arc::new(set)),
            Some(Err(error)) => Library::Failed(say!("puzzle-file-damaged", line = error.line)),
            None => Library::Failed(say!("puzzle-file-missing")),
        };
    }
}
