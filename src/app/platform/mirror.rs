//! What is on screen, as a flat list read from egui's AccessKit tree. The page gives it to screen readers.

use bevy::platform::collections::HashMap;
use bevy_egui::egui::{
    Rect,
    accesskit::{Action, Node, NodeId, Role, Toggled, TreeUpdate},
    pos2, vec2,
};
use serde::Serialize;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Mirror {
    pub status: String,
    pub moves: String,
    pub invite: String,
    pub focus: String,
    /// Whether a dialog is open. Then the landmarks are the dialog's alone.
    pub dialog: bool,
    /// Whether Tab has a widget to go on to, and Shift+Tab one to go back to. If not, the page lets it leave the game.
    pub has_next_stop: bool,
    pub has_previous_stop: bool,
    pub landmarks: Vec<Landmark>,
}

/// Text that has an element of its own in the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Announcement {
    /// What happens next, and what just did.
    Status,
    Moves,
    /// The invitation of the online game on the screen.
    Invite,
    /// What the keyboard has just reached.
    Focus,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Landmark {
    /// Its node's, as text since JavaScript's numbers are too short.
    pub id: String,
    pub label: String,
    /// Left, top, width and height, in points.
    area: [f32; 4],
    pub is_button: bool,
    pub is_enabled: bool,
    /// For a switch, or one choice of several.
    pub is_on: Option<bool>,
}

type Nodes<'a> = HashMap<NodeId, &'a Node>;

impl Announcement {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Status => "status",
            Self::Moves => "moves",
            Self::Invite => "invite",
            Self::Focus => "focus",
        }
    }
}

impl Mirror {
    pub fn of(update: &TreeUpdate) -> Self {
        let Some(tree) = &update.tree else { return Self::default() };
        let nodes: Nodes = update.nodes.iter().map(|(id, node)| (*id, node)).collect();
        let everything = in_order(&nodes, tree.root);
        let dialog = everything.iter().rev().find(|(_, node)| node.is_modal());
        let announced = |announcement: Announcement| {
            let parts = everything.iter().filter(|(_, node)| node.class_name() == Some(announcement.name()));
            let mut texts: Vec<_> = parts.filter_map(|(_, node)| node.value().or(node.label())).collect();
            // A remark shows both in a dialog and under it.
            texts.dedup();
            texts.join(" ")
        };
        let reachable = dialog.map_or_else(|| everything.clone(), |&(id, _)| in_order(&nodes, id));
        let focused = nodes.get(&update.focus).and_then(|node| node.label());
        let stops: Vec<_> = reachable.iter().filter(|(_, node)| is_a_stop(node)).map(|&(id, _)| id).collect();
        Self {
            status: announced(Announcement::Status),
            moves: announced(Announcement::Moves),
            invite: announced(Announcement::Invite),
            focus: focused.map_or_else(|| announced(Announcement::Focus), str::to_owned),
            dialog: dialog.is_some(),
            has_next_stop: stops.last().is_some_and(|&last| last != update.focus),
            has_previous_stop: stops.iter().skip(1).any(|&stop| stop == update.focus),
            landmarks: reachable.into_iter().filter_map(|(id, node)| Landmark::of(id, node)).collect(),
        }
    }
}

fn is_a_stop(node: &Node) -> bool {
    node.supports_action(Action::Focus) && !node.is_disabled()
}

/// A node and all that it holds, in the order of reading.
fn in_order<'a>(nodes: &Nodes<'a>, first: NodeId) -> Vec<(NodeId, &'a Node)> {
    let mut found = Vec::new();
    let mut waiting = vec![first];
    while let Some(id) = waiting.pop() {
        if let Some(&node) = nodes.get(&id) {
            found.push((id, node));
            waiting.extend(node.children().iter().rev());
        }
    }
    found
}

impl Landmark {
    fn of(id: NodeId, node: &Node) -> Option<Self> {
        let (label, is_button) = match node.role() {
            Role::Label => (node.value()?, false),
            Role::Image => (node.label()?, false),
            Role::Button => (node.label()?, true),
            _ => return None,
        };
        let bounds = node.bounds()?;
        Some(Self {
            id: id.0.to_string(),
            label: label.to_owned(),
            area: [bounds.x0, bounds.y0, bounds.width(), bounds.height()].map(|points| points as f32),
            is_button,
            is_enabled: is_button && !node.is_disabled(),
            is_on: node.toggled().map(|toggled| toggled == Toggled::True),
        })
    }

    pub fn rect(&self) -> Rect {
        let [left, top, width, height] = self.area;
        Rect::from_min_size(pos2(left, top), vec2(width, height))
    }
}
