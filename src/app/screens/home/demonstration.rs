//! The game that grows on the home screen's board. It grows once, and then the screen is still.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use crate::{
    app::{
        board::{BoardView, Taps},
        common::ShownRecord,
        frame::Step,
        navigation::Screen,
        platform::{Alarm, Device},
        settings::Settings,
        ui::{Dialogs, Layout, Room},
    },
    rules::{Game, Size},
};

const MOVES: &str = "f6 g6 f7 e6 h6 f5 d6 i6 i5 i7 f4 f8 e4 f3 d5 i8 g4 c6 \
                     d7 i4 e8 f9 i3 h8 h9 b6 f2 f1 e1 b7 b8 g2 h2 a6 c8 b5";
const MOVES_AT_FIRST: usize = 14;
const STRIDE: Duration = Duration::from_millis(1300);

#[derive(Resource)]
struct Demonstration {
    whole: Game,
    moves_shown: usize,
    /// When the next move is to be shown.
    due: Option<Duration>,
}

pub fn plugin(app: &mut App) {
    let is_stale = state_changed::<Screen>.or_eager(resource_changed::<Demonstration>);
    app.add_systems(Startup, prepare).add_systems(
        Update,
        (
            show.run_if(is_stale).in_set(Step::Show).in_set(Screen::Home),
            // By this step the layout knows whether the board can be seen.
            grow.in_set(Step::Animate).in_set(Screen::Home),
        ),
    );
}

fn prepare(settings: Res<Settings>, device: Res<Device>, mut commands: Commands) -> Result {
    let moves = MOVES.split_whitespace().map(str::parse).collect::<Result<Vec<_>, _>>()?;
    let moves_shown = if settings.animates(&device) { MOVES_AT_FIRST } else { moves.len() };
    commands.insert_resource(Demonstration { whole: Game::from_moves(Size::Nine, moves)?, moves_shown, due: None });
    Ok(())
}

fn show(demonstration: Res<Demonstration>, mut view: ResMut<BoardView>, mut record: ResMut<ShownRecord>) {
    let game = demonstration.whole.truncated(demonstration.moves_shown);
    *view = BoardView { room: Room::List, ..BoardView::new(&game, Taps::Nothing) };
    record.set_if_neq(ShownRecord(None));
}

fn grow(
    layout: Res<Layout>,
    dialogs: Res<Dialogs>,
    settings: Res<Settings>,
    device: Res<Device>,
    mut demonstration: ResMut<Demonstration>,
    mut alarm: Alarm,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let has_more = demonstration.moves_shown < demonstration.whole.moves().len();
    let is_watched = layout.shows_board && !dialogs.is_open() && settings.animates(&device);
    if !(has_more && is_watched) {
        return;
    }
    // Setting the time changes nothing on the board.
    let due = *demonstration.bypass_change_detection().due.get_or_insert(alarm.now() + STRIDE);
    if alarm.wait_until(due) {
        demonstration.moves_shown += 1;
        demonstration.due = None;
        redraw.write(RequestRedraw);
    }
}
