//! Clicks and touches on the squares.

use bevy::{
    picking::{
        PickingSystems,
        pointer::{PointerAction, PointerId, PointerInput},
    },
    prelude::*,
};
use bevy_egui::egui::{Pos2, pos2};

use super::{
    confirm::Propose,
    squares::Tile,
    view::{BoardView, Focus, SquareTapped, Taps},
};
use crate::{
    app::old_ui::{BoardLayout, Gui, Layout, Remark},
    rules::{Position, Square},
    teaching::reason,
};

/// The board's label in the outline.
pub const BOARD: &str = "Board";
/// How far a finger may slide and still be tapping, in points.
const SLIDE: f32 = 16.0;

/// The player chose a square, in whatever way.
#[derive(Event)]
pub struct SquareChosen(pub Square);

/// The press that may become a tap.
#[derive(Resource, Default)]
struct Held(Option<(PointerId, Square, Pos2)>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Held>()
        .add_message::<PointerInput>()
        .add_observer(hover)
        .add_observer(unhover)
        .add_observer(press)
        .add_observer(choose)
        .add_systems(PreUpdate, release.after(PickingSystems::Hover));
}

/// A finger has no hover: it would only flash a preview on its way down.
fn hover(moved: On<Pointer<Move>>, tiles: Query<&Tile>, gui: Res<Gui>, mut focus: ResMut<Focus>) {
    if let Ok(tile) = tiles.get(moved.entity) {
        focus.hovered = (moved.pointer_id.is_mouse() && !gui.has_dialog()).then_some(tile.square);
    }
}

fn unhover(out: On<Pointer<Out>>, tiles: Query<&Tile>, mut focus: ResMut<Focus>) {
    if let Ok(tile) = tiles.get(out.entity) {
        focus.hovered.take_if(|&mut square| square == tile.square);
    }
}

fn press(press: On<Pointer<Press>>, tiles: Query<&Tile>, gui: Res<Gui>, mut held: ResMut<Held>) {
    if let Ok(tile) = tiles.get(press.entity)
        && press.button == PointerButton::Primary
        && !gui.has_dialog()
    {
        let Vec2 { x, y } = press.pointer_location.position;
        held.0 = Some((press.pointer_id, tile.square, pos2(x, y)));
    }
}

/// `Pointer<Click>` goes to what was hovered a frame earlier, so it misses a tap that is over within one frame.
fn release(
    mut inputs: MessageReader<PointerInput>,
    mut held: ResMut<Held>,
    (view, layout): (Res<BoardView>, Res<Layout>),
    mut focus: ResMut<Focus>,
    mut gui: ResMut<Gui>,
    mut commands: Commands,
) {
    for input in inputs.read().filter(|input| matches!(input.action, PointerAction::Release(_) | PointerAction::Cancel))
    {
        let Some((pointer, square, at)) = held.0.take_if(|(pointer, ..)| *pointer == input.pointer_id) else {
            continue;
        };
        let is_tap = !matches!(input.action, PointerAction::Cancel)
            && input.location.position.distance(Vec2::new(at.x, at.y)) < SLIDE;
        if is_tap && view.taps != Taps::Nothing && gui.accept_tap(Some(at), BOARD) {
            let is_aiming = pointer.is_touch() && view.taps == Taps::Place;
            focus.cursor = None;
            commands.trigger(SquareChosen(if is_aiming {
                aim(&layout.board, view.game.position(), square, at)
            } else {
                square
            }));
        }
    }
}

/// However small the squares are, each open one takes a finger anywhere within a button's width, except on the very
/// middle of a checker.
fn aim(board: &BoardLayout, position: &Position, touched: Square, at: Pos2) -> Square {
    const REACH: f32 = 27.0;
    const MIDDLE: f32 = 8.0;
    let distance = |&square: &Square| board.square_rect(square).center().distance(at);
    let is_meant = position.check(touched).is_ok() || position.colour(touched).is_some() && distance(&touched) < MIDDLE;
    let nearest = position.legal_squares().iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
    nearest.filter(|square| !is_meant && distance(square) <= REACH).unwrap_or(touched)
}

fn choose(chosen: On<SquareChosen>, view: Res<BoardView>, mut focus: ResMut<Focus>, mut commands: Commands) {
    let (square, position) = (chosen.0, view.game.position());
    let is_checker = position.colour(square).is_some();
    focus.inspected = (is_checker && view.taps != Taps::Point && focus.inspected != Some(square)).then_some(square);
    match view.taps {
        Taps::Point => commands.trigger(SquareTapped(square)),
        Taps::Place if position.check(square).is_ok() => commands.trigger(Propose(square)),
        // A checker that can explain its owner needs no other answer.
        Taps::Place if !is_checker || view.hides_owners => {
            commands.trigger(Remark(reason::what_is_on(position, square).to_string()))
        }
        _ => {}
    }
}
