//! The board as a screen reader meets it: the moves, and a button for each square that matters.

use bevy::prelude::*;
use bevy_egui::egui::{
    Id, Rect,
    accesskit::{self, Node, Role},
};

use super::{
    diagram::Diagram,
    picking::SquareChosen,
    view::{BoardView, Taps},
};
use crate::{
    app::{
        frame::Step,
        language::Language,
        ui::{Announcement, Dialogs, Gui, Layout, widgets::*},
    },
    rules::Square,
    words::{Message, say},
};

/// A large board has over a hundred labels, so they are worded only when they change.
#[derive(Resource, Default)]
pub struct Spoken {
    moves: String,
    squares: Vec<(Square, String)>,
    tags: Vec<(Square, String)>,
}

pub fn plugin(app: &mut App) {
    let has_changed =
        resource_changed::<BoardView>.or_eager(resource_changed::<Diagram>).or_eager(resource_changed::<Language>);
    app.init_resource::<Spoken>().add_systems(Update, put_into_words.run_if(has_changed).in_set(Step::Paint));
}

fn put_into_words(view: Res<BoardView>, diagram: Res<Diagram>, language: Res<Language>, mut spoken: ResMut<Spoken>) {
    // The page promises that a square's label starts so, in any language.
    let label = |square| Some((square, format!("{square}, {}", language.0.say(&contents(&view, &diagram, square)?))));
    let moves: Vec<_> = view.game.moves().iter().map(ToString::to_string).collect();
    *spoken = Spoken {
        moves: moves.join(" "),
        squares: view.game.size().squares().filter_map(label).collect(),
        tags: view.tags.iter().map(|tag| (tag.square, format!("{}: {}", tag.square, tag.text))).collect(),
    };
}

fn contents(view: &BoardView, diagram: &Diagram, square: Square) -> Option<Message> {
    let position = view.game.position();
    let is_lit = view.lit.contains(&square);
    let contents = match (position.colour(square), diagram.owner(square)) {
        (Some(colour), Some(owner)) => Some(say!("board-square-owned", colour = colour, owner = owner)),
        (Some(colour), None) => Some(say!("board-square-checker", colour = colour)),
        (None, _) if view.queued == Some(square) => return Some(say!("board-square-queued")),
        (None, _) if position.check(square).is_ok() && !view.game.is_over() => Some(say!("board-square-open")),
        (None, _) => (view.taps == Taps::Point || is_lit).then(|| say!("board-square-empty")),
    }?;
    Some(if is_lit { say!("board-square-lit", contents = contents) } else { contents })
}

pub fn describe(gui: Res<Gui>, spoken: Res<Spoken>, layout: Res<Layout>, dialogs: Res<Dialogs>) {
    gui.announce(Announcement::Moves, &spoken.moves);
    if dialogs.is_open() {
        return;
    }
    let ui = gui.area("squares", layout.board.rect());
    for (square, label) in &spoken.squares {
        let id = Id::new(("square", square));
        gui.accesskit_node_builder(id, |node| {
            place(node, Role::Button, layout.board.square_rect(*square));
            node.set_label(label.as_str());
            node.add_action(accesskit::Action::Click);
        });
        if gui.input(|input| input.has_accesskit_action_request(id, accesskit::Action::Click)) {
            ui.pick(SquareChosen(*square).action(Message::verbatim(label)));
        }
    }
    for (index, (square, text)) in spoken.tags.iter().enumerate() {
        gui.accesskit_node_builder(Id::new(("tag", index)), |node| {
            place(node, Role::Label, layout.board.square_rect(*square));
            node.set_value(text.as_str());
        });
    }
}

fn place(node: &mut Node, role: Role, rect: Rect) {
    node.set_role(role);
    node.set_bounds(accesskit::Rect::new(rect.min.x.into(), rect.min.y.into(), rect.max.x.into(), rect.max.y.into()));
}
