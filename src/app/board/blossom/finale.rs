//! The end of a game: once the board is still, its tree grows in the board's place.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::mesh::TreePicture;
use crate::{
    app::{
        board::{
            diagram::Diagram,
            motion::BoardMotion,
            view::{BoardView, Focus},
        },
        frame::Step,
        ui::{Action, Gui, Icon, Layout, Priority, widgets::*},
    },
    rules::{Colour, Position},
    words::say,
};

/// A moment to take in the final position.
const PAUSE: Duration = Duration::from_millis(600);
const GROWING: Duration = Duration::from_millis(2000);

#[derive(Resource, Default)]
pub struct Finale {
    /// The position whose tree it is, and the winner.
    subject: Option<(Position, Colour)>,
    stage: Stage,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    NoTree,
    /// For the board's last motion to end.
    Waiting,
    Growing {
        start: Duration,
        growth: f32,
    },
    Grown,
    /// The player is looking at the position.
    PutAside,
}

/// Goes between the tree and the position.
#[derive(Event, Clone)]
pub struct TurnOver;

pub fn plugin(app: &mut App) {
    let is_under_way = |finale: Res<Finale>| matches!(finale.stage, Stage::Waiting | Stage::Growing { .. });
    let systems = (
        follow_the_view.run_if(resource_changed::<BoardView>),
        make_way_for_a_checker.run_if(resource_changed::<Focus>),
        grow.run_if(is_under_way),
    );
    app.init_resource::<Finale>().add_observer(turn_over).add_systems(Update, systems.chain().in_set(Step::Paint));
}

impl Finale {
    /// From 0, while the position shows, to 1.
    pub fn growth(&self) -> f32 {
        match self.stage {
            Stage::Growing { growth, .. } => growth,
            Stage::Grown => 1.0,
            Stage::NoTree | Stage::Waiting | Stage::PutAside => 0.0,
        }
    }

    pub fn shows_tree(&self) -> bool {
        self.growth() > 0.0
    }

    pub fn is_put_aside(&self) -> bool {
        self.stage == Stage::PutAside
    }

    /// Shows the position, if the tree covers it.
    pub fn put_aside(&mut self) {
        if self.shows_tree() {
            self.stage = Stage::PutAside;
        }
    }
}

fn follow_the_view(view: Res<BoardView>, mut finale: ResMut<Finale>) {
    let position = view.game.position();
    let subject = view.blossoms.filter(|_| position.root().is_some()).map(|winner| (position.clone(), winner));
    if subject != finale.subject {
        let stage = if subject.is_some() { Stage::Waiting } else { Stage::NoTree };
        *finale = Finale { subject, stage };
    }
}

/// A checker that is explaining itself must be seen.
fn make_way_for_a_checker(focus: Res<Focus>, mut finale: ResMut<Finale>) {
    if focus.inspected.is_some() {
        finale.put_aside();
    }
}

fn grow(
    time: Res<Time<Real>>,
    motion: Res<BoardMotion>,
    diagram: Res<Diagram>,
    mut finale: ResMut<Finale>,
    mut focus: ResMut<Focus>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let now = time.elapsed();
    if finale.stage == Stage::Waiting && !motion.is_playing && focus.inspected.is_some() {
        // A double tap on the winning move has picked it out, and must not hold the tree back.
        focus.inspected = None;
    }
    finale.stage = match finale.stage {
        _ if !diagram.animates => Stage::Grown,
        Stage::Growing { start, .. } if now >= start + GROWING => Stage::Grown,
        Stage::Growing { start, .. } => {
            Stage::Growing { start, growth: now.saturating_sub(start).div_duration_f32(GROWING) }
        }
        _ if motion.is_playing => Stage::Waiting,
        _ => Stage::Growing { start: now + PAUSE, growth: 0.0 },
    };
    redraw.write(RequestRedraw);
}

fn turn_over(_: On<TurnOver>, mut finale: ResMut<Finale>, mut focus: ResMut<Focus>) {
    focus.inspected = None;
    focus.cursor = None;
    finale.stage = if finale.shows_tree() { Stage::PutAside } else { Stage::Grown };
}

pub fn draw(gui: Res<Gui>, layout: Res<Layout>, finale: Res<Finale>) {
    let Some((position, winner)) = finale.subject.as_ref().filter(|_| finale.shows_tree()) else { return };
    // It overlaps the board a little, so that none of the frame shows around it.
    let rect = layout.board.rect().expand(1.0);
    let rounding = 0.6 * layout.board.frame as f32 / layout.board.side() as f32;
    let picture = TreePicture { position, winner: *winner, growth: finale.growth(), rounding };
    picture.paint(&gui.area("finale", rect), rect);
}

pub fn offer(gui: Res<Gui>, layout: Res<Layout>, finale: Res<Finale>) {
    if finale.subject.is_none() {
        return;
    }
    let action = if finale.shows_tree() {
        Action::new(say!("finale-show-position"), TurnOver).icon(Icon::Eye)
    } else {
        Action::new(say!("finale-show-tree"), TurnOver).icon(Icon::Leaf)
    };
    gui.area("finale's entry", layout.board.rect()).offer_in_more(action.key('x').priority(Priority::Low));
}
