//! How a feature gets onto the home screen without home knowing of it: it spawns one of these, and observes
//! [`Chosen`] on it.

use bevy::prelude::*;

use crate::app::old_ui::Card;

/// A button behind More, and perhaps in the home screen's last row.
#[derive(Component)]
pub struct Entry {
    pub order: u8,
    pub label: &'static str,
    pub key: char,
    pub is_on_home: bool,
}

/// A card on the home screen, which its feature keeps up to date.
#[derive(Component)]
pub struct HomeCard {
    pub order: u8,
    pub card: Option<Card>,
}

#[derive(EntityEvent)]
pub struct Chosen(pub Entity);

/// A card's cross was pressed.
#[derive(EntityEvent)]
pub struct Dismissed(pub Entity);
