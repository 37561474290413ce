//! The board's word on the checker that the player is pointing at.

use bevy::prelude::*;

use super::{diagram::Diagram, insight::deciding_children};
use crate::{
    app::{frame::Step, ui::widgets::Status},
    rules::{Position, Square},
    words::{Message, say},
};

/// A screen shows it in place of its status's detail.
#[derive(Resource, Default, PartialEq)]
pub struct Aside(pub Option<Message>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Aside>().add_systems(Update, follow.run_if(resource_changed::<Diagram>).in_set(Step::Paint));
}

impl Aside {
    /// The board's word if it has one, and otherwise the screen's own.
    pub fn or(&self, detail: Message) -> Message {
        self.0.clone().unwrap_or(detail)
    }

    /// The screen's status, with the board's word as its detail.
    pub fn within(&self, status: &Status) -> Status {
        Status::new(status.headline.clone(), self.or(status.detail.clone()))
    }
}

fn follow(diagram: Res<Diagram>, mut aside: ResMut<Aside>) {
    aside.set_if_neq(Aside(diagram.explained.and_then(|square| explain_owner(&diagram.position, square))));
}

/// Whose a checker is, and why.
fn explain_owner(position: &Position, square: Square) -> Option<Message> {
    let owner = position.owner(square)?;
    let children: Vec<_> = deciding_children(position, square).collect();
    let is_root = position.root() == Some(square);
    Some(match children.first() {
        Some(&child) if position.colour(square) != Some(owner) => {
            say!("board-claimed-through", square = square, root = is_root, owner = owner, child = child)
        }
        Some(_) => say!(
            "board-children-agree",
            square = square,
            root = is_root,
            owner = owner,
            count = children.len(),
            children = Message::list(children)
        ),
        None => say!("board-childless", square = square, root = is_root, owner = owner),
    })
}
