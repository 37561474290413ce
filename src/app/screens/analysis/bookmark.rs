//! Which analysis is open, and where in it the player is.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    app::{
        navigation::{Go, OpenAnalysis, Screen},
        save::{AppSave, Saved},
        session::{Analyses, Analysis, GameId},
    },
    record::NodeId,
};

/// The analysis that is open, and the place in it.
#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    #[serde(rename = "study")]
    pub analysis: Option<GameId>,
    node: Option<NodeId>,
    /// Whether to go to the turning point once it is known: the player has not moved since the analysis opened.
    pub seeks_turning_point: bool,
    pub hides_values: bool,
}

#[derive(Event, Clone)]
pub struct Resume(pub GameId);

impl Saved for Bookmark {
    const KEY: &str = "open-analysis";
    const IS_LOCAL: bool = true;
}

pub fn plugin(app: &mut App) {
    app.save::<Bookmark>().add_observer(open).add_observer(resume);
}

fn open(request: On<OpenAnalysis>, mut analyses: ResMut<Analyses>, mut commands: Commands) {
    let OpenAnalysis { game, lineup, variations } = &*request;
    if let Some(id) = analyses.open(game, lineup, variations.as_ref()) {
        commands.trigger(Resume(id));
    }
}

fn resume(resume: On<Resume>, mut bookmark: ResMut<Bookmark>, mut commands: Commands) {
    *bookmark = Bookmark { analysis: Some(resume.0), node: None, seeks_turning_point: true, ..*bookmark };
    commands.trigger(Go(Screen::Analysis));
}

impl Bookmark {
    /// The place in the open analysis, which at first is the end of its game.
    pub fn node(&self, analysis: &Analysis) -> NodeId {
        let end = || analysis.tree.end_of_line(analysis.node_after(usize::MAX));
        self.node.filter(|&node| analysis.tree.contains(node)).unwrap_or_else(end)
    }

    pub fn go(&mut self, node: NodeId) {
        self.node = Some(node);
        self.seeks_turning_point = false;
    }
}
