//! The game that grows on the home screen's board. It grows once, and then the screen is still.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::{
        board::{BoardView, Taps},
        common::ShownRecord,
        frame::Step,
        navigation::Screen,
        old_ui::{Gui, Room},
        platform::{Alarm, Device},
        settings::Settings,
    },
    rules::{Game, Size},
};

const MOVES: &str = "f6 g6 f7 e6 h6 f5 d6 i6 i5 i7 f4 f8 e4 f3 d5 i8 g4 c6 \
                     d7 i4 e8 f9 i3 h8 h9 b6 f2 f1 e1 b7 b8 g2 h2 a6 c8 b5";
const MOVES_AT_FIRST: usize = 14;
const STRIDE: Duration = Duration::from_millis(1300);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, grow.in_set(Step::Show).run_if(in_state(Screen::Home)));
}

fn grow(
    mut view: ResMut<BoardView>,
    mut record: ResMut<ShownRecord>,
    (settings, device, gui): (Res<Settings>, Res<Device>, Res<Gui>),
    mut alarm: Alarm,
    mut grown: Local<(usize, Option<Duration>)>,
) -> Result {
    let moves = MOVES.split_whitespace().map(str::parse).collect::<Result<Vec<_>, _>>()?;
    let (added, due) = &mut *grown;
    if !settings.animates(&device) {
        *added = moves.len();
    } else if MOVES_AT_FIRST + *added < moves.len()
        && !gui.has_dialog()
        && alarm.wait_until(*due.get_or_insert(alarm.now() + STRIDE))
    {
        (*added, *due) = (*added + 1, None);
    }
    let game = Game::from_moves(Size::Nine, moves.into_iter().take(MOVES_AT_FIRST + *added))?;
    view.set_if_neq(BoardView { room: Room::List, ..BoardView::new(&game, Taps::Nothing) });
    record.set_if_neq(ShownRecord(None));
    Ok(())
}
