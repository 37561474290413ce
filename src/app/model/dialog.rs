//! What may lie over the game screen.

use bevy::prelude::*;

use super::{Setup, Table};

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub enum Dialog {
    #[default]
    None,
    Menu,
    /// The choices so far, which change nothing until the game starts.
    NewGame(Setup),
    /// May this game take the place of the unfinished one?
    Replace(Box<Table>),
    Resign,
    Players,
    Settings,
    Record,
    /// Why a record or link could not be read.
    Unreadable(String),
    Rules,
    Keys,
    About,
    Lessons,
    Puzzles,
    PastGames,
    PlayOn,
}

/// Messages that do not stop play, and stay until they are dismissed.
#[derive(Resource, Debug, Default)]
pub struct Notices {
    said: Vec<String>,
    dismissed: usize,
}

impl Notices {
    pub fn say(&mut self, text: String) {
        if !self.said[self.dismissed..].contains(&text) {
            self.said.push(text);
        }
    }

    pub fn say_once(&mut self, text: String) {
        if !self.said.contains(&text) {
            self.said.push(text);
        }
    }

    pub fn current(&self) -> Option<&str> {
        self.said.get(self.dismissed).map(String::as_str)
    }

    pub fn dismiss(&mut self) {
        self.dismissed = self.said.len().min(self.dismissed + 1);
    }
}
