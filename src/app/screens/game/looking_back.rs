//! Looking at an earlier position. The game stays as it is, so this is not help.

use bevy::prelude::*;

use super::shown::{Phase, Showing, ShownGame};
use crate::{
    app::{
        navigation::Place,
        ui::{Action, Icon, Key},
    },
    rules::Game,
    words::say,
};

/// The earlier position that the board shows, if any.
#[derive(Resource, Default, PartialEq)]
pub struct LookingBack(pub Option<Game>);

/// Shows the position after this many moves.
#[derive(Event, Clone)]
pub struct LookAt(pub usize);

pub fn plugin(app: &mut App) {
    app.init_resource::<LookingBack>()
        .add_observer(look_at)
        .add_systems(OnEnter(Phase::Over), return_to_the_present)
        .add_systems(Update, forget_when_stale.run_if(resource_changed::<ShownGame>).in_set(Showing::Follow));
}

impl LookingBack {
    /// The game as the board shows it.
    pub fn or<'a>(&'a self, present: &'a Game) -> &'a Game {
        self.0.as_ref().unwrap_or(present)
    }

    /// To the start, back one, on one, and to the latest move.
    pub fn arrows(&self, present: &Game) -> [Action; 4] {
        let shown = self.or(present).moves().len();
        let is_earlier = self.0.is_some();
        let arrow = |label, count, icon, key| Action::new(label, LookAt(count)).icon(icon).key(key);
        [
            arrow(say!("game-first-move"), 0, Icon::First, Key::Home).enabled_if(shown > 0),
            arrow(say!("game-previous-move"), shown.saturating_sub(1), Icon::Previous, Key::PageUp)
                .enabled_if(shown > 0),
            arrow(say!("game-next-move"), shown + 1, Icon::Next, Key::PageDown).enabled_if(is_earlier),
            arrow(say!("game-latest-move"), usize::MAX, Icon::Last, Key::End)
                .enabled_if(is_earlier)
                .main_if(is_earlier),
        ]
    }
}

fn look_at(look: On<LookAt>, shown: Res<ShownGame>, mut looking_back: ResMut<LookingBack>) {
    let LookAt(count) = *look;
    let game = shown.live.game();
    looking_back.0 = (count < game.moves().len()).then(|| game.truncated(count));
}

fn return_to_the_present(mut looking_back: ResMut<LookingBack>) {
    looking_back.0 = None;
}

/// The player has been elsewhere, or an undo has gone back as far.
pub fn forget_when_stale(shown: Res<ShownGame>, place: Res<Place>, mut looking_back: ResMut<LookingBack>) {
    let moves = shown.live.game().moves();
    let is_earlier = |game: &Game| game.moves().len() < moves.len() && moves.starts_with(game.moves());
    if looking_back.0.as_ref().is_some_and(|game| place.is_changed() || !is_earlier(game)) {
        looking_back.0 = None;
    }
}
