//! The position on the screen. It is replayed once, when it changes.

use std::iter::successors;

use bevy::prelude::*;

use super::bookmark::Bookmark;
use crate::{
    app::{
        common::ShownRecord,
        navigation::{Go, Screen},
        session::{Analyses, Analysis},
    },
    record::NodeId,
    rules::Game,
};

/// It exists only while the screen does.
#[derive(Resource)]
pub struct Shown {
    pub analysis: Analysis,
    pub node: NodeId,
    /// The moves that lead here.
    pub game: Game,
    /// How many of them are those of the game as it was played.
    pub shared_moves: usize,
    pub is_on_main_line: bool,
    pub seeks_turning_point: bool,
    pub shows_values: bool,
}

impl Shown {
    /// Whether the player has left the game as it was played.
    pub fn is_variation(&self) -> bool {
        self.shared_moves < self.game.moves().len()
    }
}

pub fn derive(
    analyses: Res<Analyses>,
    bookmark: Res<Bookmark>,
    mut record: ResMut<ShownRecord>,
    mut commands: Commands,
) {
    let Some(analysis) = bookmark.analysis.and_then(|id| analyses.get(id)) else {
        commands.remove_resource::<Shown>();
        return commands.trigger(Go(Screen::Home));
    };
    let tree = &analysis.tree;
    let node = bookmark.node(analysis);
    let game = tree.game(node);
    let pairs = game.moves().iter().zip(analysis.game.moves());
    let mut main_line = successors(Some(tree.start()), |&passed| tree.children(passed).first().copied());
    commands.insert_resource(Shown {
        analysis: analysis.clone(),
        node,
        shared_moves: pairs.take_while(|(shown, played)| shown == played).count(),
        game,
        is_on_main_line: main_line.any(|passed| passed == node),
        seeks_turning_point: bookmark.seeks_turning_point && analysis.is_review(),
        shows_values: !bookmark.hides_values,
    });
    record.set_if_neq(ShownRecord(Some(analysis.record())));
}
