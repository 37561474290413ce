//! What a pass of the panels has put on screen, or within reach of the keys.

use bevy::prelude::{Deref, DerefMut};

use super::button::Button;
use crate::app::platform::Mirror;

#[derive(Clone, Debug, Default, PartialEq, Deref, DerefMut)]
pub struct Outline {
    #[deref]
    pub mirror: Mirror,
    /// The screen's buttons that have a key.
    pub keys: Vec<Button>,
    /// The screen's buttons that lie behind More.
    pub menu: Vec<Button>,
}
