//! What the player is pointing at or about to do. None of it is saved.

use bevy::prelude::*;

use crate::{engine::Answer, rules::Square};

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Focus {
    /// The move that awaits Confirm.
    pub pending: Option<Square>,
    /// The checker whose owner is being explained.
    pub inspected: Option<Square>,
    pub hint: Hint,
    /// Whether Blue has chosen to stay Blue, and has yet to place.
    pub stayed: bool,
    /// A word on the last thing the player did, such as why a tap placed nothing.
    pub remark: Option<String>,
    pub hovered: Option<Square>,
    /// The keyboard's place on the board.
    pub cursor: Option<Square>,
    pub formula_open: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Hint {
    #[default]
    None,
    Wanted,
    Given(Answer),
}

impl Focus {
    /// Forgets whatever belonged to the position that has just gone.
    pub fn clear(&mut self) {
        *self = Self { cursor: self.cursor, formula_open: self.formula_open, ..default() };
    }
}
