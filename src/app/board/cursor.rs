//! The board from the keyboard.

use bevy::prelude::*;

use super::{
    blossom::Finale,
    confirm::Pending,
    picking::SquareChosen,
    view::{BoardView, Focus, Taps},
};
use crate::{
    app::ui::{Action, Announcement, Gui, Key, Layout, Priority, widgets::*},
    rules::Square,
    teaching::reason,
    words::say,
};

#[derive(Event, Clone, Default)]
struct MoveCursor {
    files: i8,
    ranks: i8,
}

#[derive(Event, Clone)]
struct BackOut;

pub fn plugin(app: &mut App) {
    app.add_observer(move_cursor).add_observer(back_out);
}

/// Until the cursor shows, the board has only the keys that the screen leaves it.
pub fn offer_keys(gui: Res<Gui>, layout: Res<Layout>, view: Res<BoardView>, pending: Res<Pending>, focus: Res<Focus>) {
    let ui = gui.area("cursor", layout.board.rect());
    let priority = if focus.cursor.is_some() { Priority::High } else { Priority::Low };
    let arrows = [
        (Key::Left, say!("board-cursor-left"), MoveCursor { files: -1, ranks: 0 }),
        (Key::Right, say!("board-cursor-right"), MoveCursor { files: 1, ranks: 0 }),
        (Key::Up, say!("board-cursor-up"), MoveCursor { files: 0, ranks: 1 }),
        (Key::Down, say!("board-cursor-down"), MoveCursor { files: 0, ranks: -1 }),
    ];
    for (key, label, step) in arrows {
        if focus.cursor.is_some() || !view.arrows_step || step.files == 0 {
            ui.offer_key(Action::new(label, step).key(key).priority(priority));
        }
    }
    // When there is nothing to place, Enter is for the main button.
    let enter = match focus.cursor.filter(|_| view.taps != Taps::Inspect) {
        Some(square) => SquareChosen(square).action(say!("board-choose", square = square)).priority(Priority::High),
        None => Action::new(say!("board-cursor-show"), MoveCursor::default()).priority(Priority::Low),
    };
    ui.offer_key(enter.key(Key::Enter));
    // A pending move's Cancel has Esc first.
    if pending.0.is_none() && (focus.inspected.is_some() || focus.cursor.is_some() || focus.is_tree_open) {
        ui.offer_key(Action::new(say!("board-back-out"), BackOut).key(Key::Escape).priority(Priority::High));
    }
    if let Some(square) = focus.cursor {
        gui.announce(Announcement::Focus, &gui.say(&reason::what_is_on(view.game.position(), square)));
    }
}

/// The first press only shows the cursor, on the last move or in the centre.
fn move_cursor(
    step: On<MoveCursor>,
    view: Res<BoardView>,
    pending: Res<Pending>,
    mut focus: ResMut<Focus>,
    mut finale: ResMut<Finale>,
) {
    let last = view.game.size().side() - 1;
    let shift = |line: u8, by: i8| line.saturating_add_signed(by).min(last);
    focus.cursor = match focus.cursor {
        Some(at) => Square::new(shift(at.file(), step.files), shift(at.rank(), step.ranks)),
        None => pending.square().or(view.game.placements().last()).or(Square::new(last / 2, last / 2)),
    };
    focus.hovered = None;
    focus.inspected = None;
    finale.put_aside();
}

/// Esc backs out of one thing at a time.
fn back_out(_: On<BackOut>, mut focus: ResMut<Focus>) {
    if focus.inspected.take().is_none() && focus.cursor.take().is_none() {
        focus.is_tree_open = false;
    }
}
