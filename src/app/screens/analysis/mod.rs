//! Review and analysis: any game, with the computer's verdicts, and a tree of variations to try and to annotate.

mod dialogs;
mod findings;
mod graph;
mod lines;
mod marks;
mod panel;
mod retry;
mod studies;
mod words;

use bevy::prelude::*;

use self::{retry::Retry, studies::OpenStudy};
use crate::{
    app::{board::SquareTapped, navigation::Screen},
    rules::Move,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((studies::plugin, dialogs::plugin, findings::plugin, marks::plugin, panel::plugin, retry::plugin))
        .add_observer(try_move.run_if(in_state(Screen::Analysis)).run_if(not(resource_exists::<Retry>)));
}

fn try_move(tap: On<SquareTapped>, mut open: OpenStudy) {
    open.play(Move::Place(tap.0));
}
