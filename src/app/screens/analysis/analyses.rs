//! An analysis is a game with its variations and notes. Those that the player has added to are kept.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    app::{
        navigation::{Go, OpenAnalysis, Screen},
        save::{AppSave, Saved},
        session::{GameId, Lineup},
    },
    record::{NodeId, Record, Variations},
    rules::Game,
};

/// Another tab may be showing one.
const UNEDITED_KEPT: usize = 3;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// The game as it was played, which the review judges.
    pub game: Game,
    pub lineup: Lineup,
    pub tree: Variations,
}

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Analyses {
    pub all: BTreeMap<GameId, Analysis>,
}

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

impl Saved for Analyses {
    const KEY: &str = "analyses";

    fn merge(&mut self, theirs: Self, _: &World) {
        for (id, analysis) in theirs.all {
            id.add_beside(&mut self.all, analysis);
        }
    }
}

impl Saved for Bookmark {
    const KEY: &str = "open-analysis";
    const IS_LOCAL: bool = true;
}

pub fn plugin(app: &mut App) {
    app.save::<Analyses>().save::<Bookmark>().add_observer(open).add_observer(resume);
}

fn open(request: On<OpenAnalysis>, mut analyses: ResMut<Analyses>, mut commands: Commands) {
    let OpenAnalysis { game, lineup, variations } = &*request;
    let all = &mut analyses.all;
    let is_same = |analysis: &Analysis| {
        analysis.game == *game
            && analysis.lineup == *lineup
            && analysis.is_review()
            && variations.as_ref().is_none_or(|tree| *tree == analysis.tree)
    };
    if let Some((&id, _)) = all.iter().find(|(_, analysis)| is_same(analysis)) {
        return commands.trigger(Resume(id));
    }
    let id = GameId::after(all);
    GameId::drop_idle(all, UNEDITED_KEPT, |analysis| !analysis.is_edited());
    let tree = variations.clone().unwrap_or_else(|| Variations::from_game(game));
    all.insert(id, Analysis { game: game.clone(), lineup: lineup.clone(), tree });
    commands.trigger(Resume(id));
}

fn resume(resume: On<Resume>, mut bookmark: ResMut<Bookmark>, mut commands: Commands) {
    *bookmark = Bookmark { analysis: Some(resume.0), node: None, seeks_turning_point: true, ..*bookmark };
    commands.trigger(Go(Screen::Analysis));
}

impl Analysis {
    /// Whether it is of a game that was played, and did not start from an empty board.
    pub fn is_review(&self) -> bool {
        !self.game.moves().is_empty()
    }

    pub fn is_edited(&self) -> bool {
        self.tree != Variations::from_game(&self.game)
    }

    /// The position after this many of the game's own moves.
    pub fn node_after(&self, count: usize) -> NodeId {
        let moves = self.game.moves().iter().take(count);
        moves.fold(self.tree.start(), |node, &played| self.tree.child(node, played).unwrap_or(node))
    }

    pub fn record(&self) -> Record {
        let mut record =
            if self.is_edited() { Record::from(self.tree.clone()) } else { Record::new(self.game.clone()) };
        record.players = self.lineup.record(&self.game).players;
        record
    }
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
