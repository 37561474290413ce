//! What the player can do to the open analysis.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::bookmark::Bookmark;
use crate::{
    app::{
        board::SquareTapped,
        session::{Analyses, Analysis},
        ui::Remark,
    },
    record::NodeId,
    rules::Move,
};

#[derive(Event, Clone)]
pub struct GoTo(pub NodeId);

/// Makes a move in the position shown. A new one starts a variation.
#[derive(Event, Clone)]
pub struct TryMove(pub Move);

/// Deletes a move and all that follows it.
#[derive(Event, Clone)]
pub struct DeleteLine(pub NodeId);

#[derive(Event, Clone)]
pub struct MakeMainLine(pub NodeId);

#[derive(Event, Clone)]
pub struct SetNote(pub NodeId, pub String);

#[derive(Event, Clone)]
pub struct ToggleValues;

#[derive(SystemParam)]
struct Editor<'w> {
    analyses: ResMut<'w, Analyses>,
    bookmark: ResMut<'w, Bookmark>,
}

impl Editor<'_> {
    /// Changes the open analysis, given the position shown, and goes to the one that the change returns.
    fn edit(&mut self, change: impl FnOnce(&mut Analysis, NodeId) -> NodeId) {
        if let Some(analysis) = self.bookmark.analysis.and_then(|id| self.analyses.get_mut(id)) {
            let shown = self.bookmark.node(analysis);
            self.bookmark.go(change(analysis, shown));
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_observer(|to: On<GoTo>, mut bookmark: ResMut<Bookmark>| bookmark.go(to.0))
        .add_observer(|_: On<ToggleValues>, mut bookmark: ResMut<Bookmark>| bookmark.hides_values ^= true)
        .add_observer(try_move)
        .add_observer(delete_line)
        .add_observer(make_main_line)
        .add_observer(set_note);
}

pub fn place(tap: On<SquareTapped>, mut commands: Commands) {
    commands.trigger(TryMove(Move::Place(tap.0)));
}

fn try_move(tried: On<TryMove>, mut editor: Editor, mut commands: Commands) {
    editor.edit(|analysis, shown| {
        analysis.tree.play(shown, tried.0).unwrap_or_else(|cause| {
            commands.trigger(Remark(cause.message()));
            shown
        })
    });
}

fn delete_line(line: On<DeleteLine>, mut editor: Editor) {
    editor.edit(|analysis, _| analysis.tree.remove(line.0));
}

fn make_main_line(line: On<MakeMainLine>, mut editor: Editor) {
    editor.edit(|analysis, shown| {
        analysis.tree.promote(line.0);
        shown
    });
}

fn set_note(note: On<SetNote>, mut editor: Editor) {
    let SetNote(node, text) = note.event();
    editor.edit(|analysis, _| {
        analysis.tree.set_note(*node, text);
        *node
    });
}
