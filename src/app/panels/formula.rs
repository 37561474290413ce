//! The tree view: the position as the AND/OR formula that gives the game its name.

use bevy_egui::egui::{Align, Align2, Pos2, Rect, ScrollArea, StrokeKind, Ui, Vec2, pos2, vec2};

use super::{
    kit::{Kit, has_changed, line, touched, within},
    theme::*,
};
use crate::{
    app::{layout::BUTTON, model::Action, view::Scene},
    rules::{Colour, Position, Square},
};

const NODE: Vec2 = vec2(46.0, 34.0);
const TIGHTEST: Vec2 = vec2(52.0, 42.0);
const LOOSEST: Vec2 = vec2(84.0, 66.0);

/// A checker's place: across by leaves, and down by depth.
struct Node {
    square: Square,
    place: Pos2,
    parent_place: Option<Pos2>,
}

pub fn draw(ui: &mut Ui, kit: &mut Kit, rect: Rect, scene: &Scene) {
    ui.painter().rect_filled(rect, RADIUS, WELL);
    let (header, body) = rect.split_top_bottom_at_y(rect.top() + BUTTON);
    let close = header.with_min_x(header.right() - BUTTON);
    kit.press(ui, close, "Hide the tree", Some(Action::ToggleFormula), None);
    line(ui, close, Align2::CENTER_CENTER, "×", regular(24.0), MUTED);
    let words = header.shrink2(vec2(12.0, 6.0)).with_max_x(close.left());
    line(ui, words, Align2::LEFT_TOP, "Red checkers are AND, blue ones OR", bold(13.5), TEXT);
    line(ui, words, Align2::LEFT_BOTTOM, "T, true: Red owns it. F, false: Blue does.", regular(12.0), MUTED);

    let Some(root) = scene.position.root().filter(|_| scene.owners) else {
        let reason =
            if scene.owners { "The tree starts with the root." } else { "Turn on Show owners to see the tree." };
        line(ui, body.shrink(8.0), Align2::CENTER_CENTER, reason, regular(14.0), MUTED);
        return;
    };
    let (mut nodes, mut leaves) = (Vec::new(), 0.0);
    arrange(&scene.position, root, 0.0, &mut leaves, &mut nodes);
    let extent = vec2(leaves, nodes.iter().map(|node| node.place.y + 1.0).fold(1.0, f32::max));
    let mut area = within(ui, "formula", body.shrink(4.0));
    let step = ((area.available_size() - Vec2::splat(10.0)) / extent).clamp(TIGHTEST, LOOSEST);
    let sought = scene.explained.or(scene.pending).unwrap_or(root);
    // A checker picked out on the board is brought into view; one picked out here is there already.
    let follows = has_changed(&area, sought) && !area.rect_contains_pointer(body);
    ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0).show(&mut area, |ui| {
        let canvas = ui.allocate_space((extent * step).max(vec2(ui.available_width(), 0.0))).1;
        let origin = pos2(canvas.center().x - extent.x * step.x / 2.0, canvas.top()) + step / 2.0;
        let at = |place: Pos2| origin + place.to_vec2() * step;
        for node in &nodes {
            let Some((parent_place, owner)) = node.parent_place.zip(scene.position.owner(node.square)) else {
                continue;
            };
            let is_lit = scene.deciding.contains(node.square) && scene.explained != Some(node.square);
            let ends = [at(parent_place) + vec2(0.0, NODE.y * 0.3), at(node.place) - vec2(0.0, NODE.y * 0.3)];
            ui.painter().line_segment(ends, (3.0, if is_lit { GOLD } else { side(owner) }));
        }
        for node in &nodes {
            let rect = Rect::from_center_size(at(node.place), NODE);
            gate(ui, kit, rect, node.square, scene);
            if follows && node.square == sought {
                ui.scroll_to_rect(rect.expand(8.0), (sought == root).then_some(Align::Center));
            }
        }
    });
}

/// Lays a subtree out from the left, with each parent above the middle of its children.
fn arrange(position: &Position, square: Square, depth: f32, leaves: &mut f32, nodes: &mut Vec<Node>) -> usize {
    let children: Vec<_> =
        position.children(square).map(|child| arrange(position, child, depth + 1.0, leaves, nodes)).collect();
    let across = match children.first().zip(children.last()) {
        Some((&first, &last)) => nodes[first].place.x.midpoint(nodes[last].place.x),
        None => std::mem::replace(leaves, *leaves + 1.0),
    };
    let place = pos2(across, depth);
    children.into_iter().for_each(|child| nodes[child].parent_place = Some(place));
    nodes.push(Node { square, place, parent_place: None });
    nodes.len() - 1
}

fn gate(ui: &Ui, kit: &mut Kit, rect: Rect, square: Square, scene: &Scene) {
    let position = &scene.position;
    let Some((colour, owner)) = position.colour(square).zip(position.owner(square)) else { return };
    let operator = match (colour, position.children(square).next()) {
        (Colour::Red, Some(_)) => "AND",
        (Colour::Blue, Some(_)) => "OR",
        (Colour::Red, None) => "true",
        (Colour::Blue, None) => "false",
    };
    let response =
        kit.press(ui, rect, &format!("{square}: {operator}, owned by {owner}"), Some(Action::Inspect(square)), None);
    if response.hovered() && kit.view.focus.inspected != Some(square) {
        kit.actions.push(Action::Inspect(square));
    }
    let fill = side(colour).lerp_to_gamma(WELL, if scene.dimmed.contains(square) { 0.65 } else { 0.18 });
    let ring = match () {
        () if scene.explained == Some(square) => (3.0, TEXT),
        () if scene.deciding.contains(square) => (2.5, GOLD),
        () => (0.0, GOLD),
    };
    ui.painter().rect(rect, 9.0, touched(fill, &response), ring, StrokeKind::Outside);
    line(ui, rect.shrink(2.0), Align2::CENTER_TOP, operator, bold(13.0), TEXT);
    line(ui, rect.shrink(2.0), Align2::CENTER_BOTTOM, &square.to_string(), regular(11.0), TEXT);
    let badge = Rect::from_center_size(rect.right_bottom() - vec2(3.0, 5.0), Vec2::splat(15.0));
    ui.painter().circle(badge.center(), 7.5, side(owner), (1.5, WELL));
    line(ui, badge, Align2::CENTER_CENTER, if owner == Colour::Red { "T" } else { "F" }, bold(10.0), TEXT);
}
