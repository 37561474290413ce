use bevy::prelude::*;

use crate::app::ui::Action;

/// Something that cannot wait, with the way to it. It takes the strip above the screen, even from a warning on saving.
#[derive(Resource, Default, PartialEq)]
pub struct Banner(pub Option<Action>);
