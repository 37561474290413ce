//! Review and analysis: any game, with the computer's verdicts, and a tree of variations to try and to annotate.
//!
//! The player's actions change the saved analysis and the [`bookmark`] in it. From those come the position that is
//! [`shown`] and the computer's [`evaluation`] of it, and from those two the [`moment`], and then the words, the
//! board's marks and the list of moves.

mod bookmark;
mod commentary;
mod dialogs;
mod editing;
mod evaluation;
mod graph;
mod graph_key;
mod library;
mod marks;
mod moment;
mod move_list;
mod offers;
mod panel;
mod retry;
mod shown;
mod summary;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use self::{
    bookmark::Bookmark, commentary::Commentary, evaluation::Evaluation, moment::Moment, move_list::MoveList,
    retry::Retry, shown::Shown,
};
use crate::app::{frame::Step, language::Language, navigation::Screen, session::Analyses, ui::Draw};

pub fn plugin(app: &mut App) {
    let is_stale =
        state_changed::<Screen>.or_eager(resource_changed::<Analyses>).or_eager(resource_changed::<Bookmark>);
    let has_news =
        resource_changed::<Shown>.or_eager(resource_changed::<Evaluation>).or_eager(resource_changed::<Language>);
    let update = (
        shown::derive.run_if(is_stale),
        (evaluation::review, evaluation::survey.run_if(is_exploring)).chain().run_if(resource_exists::<Shown>),
        (moment::find, commentary::write, summary::write, marks::show, move_list::lay_out)
            .chain()
            .run_if(is_exploring.and_then(has_news)),
        retry::find_mistakes.run_if(resource_exists::<Shown>.and_then(resource_exists::<Retry>)),
        retry::judge.run_if(resource_exists::<Retry>),
        retry::show.run_if(resource_exists_and_changed::<Retry>),
    );
    app.init_resource::<Evaluation>()
        .init_resource::<Commentary>()
        .init_resource::<Moment>()
        .init_resource::<MoveList>()
        .add_plugins((bookmark::plugin, dialogs::plugin, editing::plugin, library::plugin))
        .add_plugins((retry::plugin, summary::plugin))
        .add_observer(editing::place.run_if(is_exploring))
        .add_systems(Update, update.chain().in_set(Step::Show).in_set(Screen::Analysis))
        .add_systems(
            EguiPrimaryContextPass,
            (panel::draw, panel::offer_way_out).in_set(Draw::Screen).run_if(is_exploring),
        )
        .add_systems(OnExit(Screen::Analysis), |mut commands: Commands| commands.remove_resource::<Shown>());
}

/// Whether an analysis is open, and the player is not retrying its mistakes.
fn is_exploring(shown: Option<Res<Shown>>, retry: Option<Res<Retry>>) -> bool {
    shown.is_some() && retry.is_none()
}
