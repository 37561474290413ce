//! What the command line or the page's address asked for.

use std::path::PathBuf;

use bevy::prelude::*;

use super::model::{Action, Player, Players, Settings, Table};
use crate::{
    record::Record,
    rules::{Game, Size},
};

#[derive(Resource, Clone, Debug, Default)]
pub struct Launch {
    pub record: Option<Record>,
    pub size: Option<Size>,
    pub red: Option<Player>,
    pub blue: Option<Player>,
    pub data_dir: Option<PathBuf>,
    /// A link, not yet read: its faults are shown in the game.
    pub link: Option<String>,
}

impl Launch {
    pub(super) fn names_a_game(&self) -> bool {
        self.record.is_some() || self.link.is_some() || self.size.is_some() || self.red.or(self.blue).is_some()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, offer_the_game);
}

fn offer_the_game(launch: Res<Launch>, settings: Res<Settings>, table: Res<Table>, mut actions: MessageWriter<Action>) {
    if let Some(link) = &launch.link {
        actions.write(Action::Import(link.clone().into_bytes()));
    } else if launch.names_a_game() {
        let (game, usual) = match &launch.record {
            Some(record) => (record.game.clone(), Players::HUMANS),
            None => (Game::new(launch.size.unwrap_or(settings.size)), table.players),
        };
        let players = Players(launch.red.unwrap_or(usual.0), launch.blue.unwrap_or(usual.1));
        actions.write(Action::Offer(Box::new(Table::new(game, players))));
        actions.write_batch(launch.record.iter().flat_map(|record| &record.notes).map(Action::notice));
    }
}
