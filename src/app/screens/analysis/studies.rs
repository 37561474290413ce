//! A study is a game with its variations and notes. Those that the player has added to are kept.

use std::collections::BTreeMap;

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use crate::{
    app::{
        navigation::{Go, OpenAnalysis, Screen},
        old_ui::{Remark, sentence},
        save::{AppSave, Saved},
        session::{GameId, Lineup},
    },
    record::{NodeId, Record, Variations},
    rules::{Game, Move},
};

/// Another tab may be showing one.
const UNTOUCHED_STUDIES_KEPT: usize = 3;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Study {
    /// The game as it was played, which the review judges.
    pub game: Game,
    pub lineup: Lineup,
    pub tree: Variations,
}

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Studies {
    pub all: BTreeMap<GameId, Study>,
}

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    study: Option<GameId>,
    node: Option<NodeId>,
    /// Whether to go to the turning point once it is known: the player has not moved since the study opened.
    pub seeks_turning_point: bool,
    pub hides_values: bool,
}

impl Saved for Studies {
    const KEY: &str = "analyses";

    fn merge(&mut self, theirs: Self, _: &World) {
        theirs.all.into_iter().for_each(|(id, study)| id.add_beside(&mut self.all, study));
    }
}

impl Saved for Bookmark {
    const KEY: &str = "open-analysis";
    const IS_LOCAL: bool = true;
}

#[derive(SystemParam)]
pub struct OpenStudy<'w, 's> {
    pub studies: ResMut<'w, Studies>,
    pub bookmark: ResMut<'w, Bookmark>,
    commands: Commands<'w, 's>,
}

pub fn plugin(app: &mut App) {
    app.save::<Studies>().save::<Bookmark>().add_observer(open);
}

fn open(request: On<OpenAnalysis>, mut open: OpenStudy) {
    let OpenAnalysis { game, lineup, variations } = &*request;
    let all = &mut open.studies.all;
    let is_same = |study: &Study| {
        study.game == *game
            && study.lineup == *lineup
            && !game.moves().is_empty()
            && variations.as_ref().is_none_or(|tree| *tree == study.tree)
    };
    let id = all.iter().find(|(_, study)| is_same(study)).map(|(&id, _)| id).unwrap_or_else(|| {
        let id = GameId::after(all);
        GameId::drop_idle(all, UNTOUCHED_STUDIES_KEPT, |study| !study.is_edited());
        let tree = variations.clone().unwrap_or_else(|| Variations::from_game(game));
        all.insert(id, Study { game: game.clone(), lineup: lineup.clone(), tree });
        id
    });
    open.switch_to(id);
}

impl Study {
    pub fn is_edited(&self) -> bool {
        self.tree != Variations::from_game(&self.game)
    }

    /// The position after this many of the game's own moves.
    pub fn node_after(&self, count: usize) -> NodeId {
        let moves = self.game.moves().iter().take(count);
        moves.fold(self.tree.start(), |node, &played| self.tree.child(node, played).unwrap_or(node))
    }

    /// How many of a position's moves are the game's own.
    pub fn shared_moves(&self, game: &Game) -> usize {
        game.moves().iter().zip(self.game.moves()).take_while(|(shown, played)| shown == played).count()
    }

    pub fn record(&self) -> Record {
        let mut record =
            if self.is_edited() { Record::from(self.tree.clone()) } else { Record::new(self.game.clone()) };
        record.players = self.lineup.record(&self.game).players;
        record
    }
}

impl OpenStudy<'_, '_> {
    pub fn get(&self) -> Option<(&Study, NodeId)> {
        let study = self.studies.all.get(&self.bookmark.study?)?;
        let end = || study.tree.end_of_line(study.node_after(usize::MAX));
        Some((study, self.bookmark.node.filter(|&node| study.tree.contains(node)).unwrap_or_else(end)))
    }

    pub fn switch_to(&mut self, id: GameId) {
        *self.bookmark = Bookmark { study: Some(id), node: None, seeks_turning_point: true, ..*self.bookmark };
        self.commands.trigger(Go(Screen::Analysis));
    }

    pub fn go(&mut self, node: NodeId) {
        (self.bookmark.node, self.bookmark.seeks_turning_point) = (Some(node), false);
    }

    /// Changes the tree at the position shown, and goes to the one that the change returns.
    pub fn edit(&mut self, edit: impl FnOnce(&mut Variations, NodeId) -> NodeId) {
        let (Some((_, node)), Some(id)) = (self.get(), self.bookmark.study) else { return };
        if let Some(node) = self.studies.all.get_mut(&id).map(|study| edit(&mut study.tree, node)) {
            self.go(node);
        }
    }

    pub fn play(&mut self, played: Move) {
        let mut fault = None;
        self.edit(|tree, node| tree.play(node, played).map_err(|cause| fault = Some(cause)).unwrap_or(node));
        if let Some(fault) = fault {
            self.commands.trigger(Remark(sentence(&fault)));
        }
    }
}
