//! Clicks and touches on the board.

use bevy::{prelude::*, window::RequestRedraw};
use bevy_egui::egui::{self, Pos2, Sense, Ui, accesskit::Role};

use super::{
    blossom::{Finale, TurnOver},
    confirm::Propose,
    view::{BoardView, Focus, SquareTapped, Taps},
};
use crate::{
    app::ui::{Action, BoardLayout, Gui, Layout, Remark, widgets::*},
    rules::{Position, Square},
    teaching::reason,
    words::{Message, say},
};

/// To the guard against double taps, every press on the board is the same action.
const BOARD_ACTION: &str = "square";

/// The player chose a square, in whatever way.
#[derive(Event, Clone)]
pub struct SquareChosen(pub Square);

/// A tap on a square, or on the frame.
#[derive(Event, Clone)]
struct BoardTapped(Option<Square>);

pub fn plugin(app: &mut App) {
    app.add_observer(tap).add_observer(choose);
}

impl SquareChosen {
    pub fn action(self, label: Message) -> Action {
        Action::new(label, self).with_id(BOARD_ACTION)
    }
}

/// To a pointer the whole board is one widget, which Tab passes over.
pub fn follow_the_pointer(
    gui: Res<Gui>,
    layout: Res<Layout>,
    view: Res<BoardView>,
    finale: Res<Finale>,
    mut focus: ResMut<Focus>,
    mut pressed_at: Local<Pos2>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let board = &layout.board;
    let ui = gui.area("board", board.rect());
    let widget = ui.interact(board.rect(), ui.id().with(BOARD_ACTION), Sense::CLICK);
    let is_finger = has_event(&ui, |event| matches!(event, egui::Event::Touch { .. }));

    // A finger rolls as it lifts, so what counts is where it came down.
    *pressed_at = new_press(&ui).unwrap_or(*pressed_at);
    let mut tapped = widget.interact_pointer_pos().and_then(|_| square_at(board, *pressed_at));
    // Not for a queued move, which the second half of a double tap would then choose.
    if is_finger && view.taps == Taps::Place {
        tapped = tapped.map(|touched| aim(board, view.game.position(), touched, *pressed_at));
    }
    ui.offer(&widget, &Action::new(say!("board"), BoardTapped(tapped)).with_id(BOARD_ACTION));
    // A screen reader presses the squares, and to it the board is a picture.
    ui.accesskit_node_builder(widget.id, |node| node.set_role(Role::Image));

    // A finger has no hover, and a mouse that lies still does not take the board back from the keyboard.
    let has_moved = has_event(&ui, |event| matches!(event, egui::Event::PointerMoved(_)));
    let hovered = match widget.hover_pos().filter(|_| !is_finger && !finale.shows_tree()) {
        Some(at) if has_moved => square_at(board, at),
        Some(_) => focus.hovered,
        None => None,
    };
    if hovered != focus.hovered {
        focus.hovered = hovered;
        redraw.write(RequestRedraw);
    }
}

fn has_event(ui: &Ui, is_it: impl Fn(&egui::Event) -> bool) -> bool {
    ui.input(|input| input.events.iter().any(is_it))
}

/// egui forgets where a press began as soon as it ends.
fn new_press(ui: &Ui) -> Option<Pos2> {
    let place = |event: &egui::Event| match *event {
        egui::Event::PointerButton { pos, pressed: true, .. } => Some(pos),
        _ => None,
    };
    ui.input(|input| input.events.iter().rev().find_map(place))
}

fn square_at(board: &BoardLayout, at: Pos2) -> Option<Square> {
    board.size.squares().find(|&square| board.square_rect(square).contains(at))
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

/// Once a game is over, a tap goes between its tree and its position, where a checker still explains itself.
fn tap(
    tapped: On<BoardTapped>,
    view: Res<BoardView>,
    finale: Res<Finale>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    let is_checker = tapped.0.is_some_and(|square| view.game.position().colour(square).is_some());
    focus.cursor = None;
    if finale.shows_tree() || (finale.is_put_aside() && !is_checker) {
        commands.trigger(TurnOver);
    } else if let Some(square) = tapped.0 {
        commands.trigger(SquareChosen(square));
    }
}

fn choose(chosen: On<SquareChosen>, view: Res<BoardView>, mut focus: ResMut<Focus>, mut commands: Commands) {
    let SquareChosen(square) = *chosen;
    let position = view.game.position();
    let is_checker = position.colour(square).is_some();
    let is_second_tap = focus.inspected == Some(square);
    focus.inspected = (is_checker && !is_second_tap && view.taps != Taps::Point).then_some(square);
    match view.taps {
        Taps::Point => commands.trigger(SquareTapped(square)),
        Taps::Place | Taps::Queue if position.check(square).is_ok() => commands.trigger(Propose(square)),
        // A checker that can explain its owner needs no other answer.
        Taps::Place | Taps::Queue if !is_checker || view.hides_owners => {
            commands.trigger(Remark(reason::what_is_on(position, square)))
        }
        _ => {}
    }
}
