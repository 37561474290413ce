//! The tree view: the position as the AND/OR formula that gives the game its name.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Pos2, Rect, ScrollArea, StrokeKind, Vec2, pos2, vec2},
};

use super::{scene::Scene, view::Focus};
use crate::{
    app::old_ui::{BUTTON, Button, Draw, Gui, Layout, Panel, theme::*},
    rules::{Colour, Position, Square},
};

const TIGHTEST: Vec2 = vec2(38.0, 31.0);
const LOOSEST: Vec2 = vec2(76.0, 62.0);
const LEGEND: f32 = 20.0;

/// A checker's place: across by leaves, and down by depth.
struct Node {
    square: Square,
    place: Pos2,
    parent_place: Option<Pos2>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Board).run_if(|layout: Res<Layout>| layout.tree.is_positive()),
    );
}

fn draw(mut gui: ResMut<Gui>, layout: Res<Layout>, scene: Res<Scene>, mut focus: ResMut<Focus>) {
    let (mut panel, rect) = (gui.panel("tree"), layout.tree);
    panel.ui.painter().rect_filled(rect, RADIUS, WELL);
    let (body, legend) = rect.shrink(4.0).split_top_bottom_at_y(rect.bottom() - LEGEND);
    panel.line(
        legend,
        Align2::CENTER_CENTER,
        "Red is AND, blue is OR. T, true: Red owns it. F: Blue does.",
        regular(12.0),
        MUTED,
    );
    match scene.position.root().filter(|_| scene.shows_owners) {
        Some(root) => focus.inspected = gates(&mut panel, body, &scene, root).or(focus.inspected),
        None => {
            let reason = if scene.shows_owners {
                "The tree starts with the root."
            } else {
                "Turn on Show owners to see the tree."
            };
            panel.line(body.shrink(8.0), Align2::CENTER_CENTER, reason, regular(14.0), MUTED);
        }
    }
    if panel.cross(Align2::RIGHT_TOP.align_size_within_rect(Vec2::splat(BUTTON), rect), "Close the tree") {
        focus.is_tree_open = false;
    }
}

/// Returns the checker that was picked out.
fn gates(panel: &mut Panel, rect: Rect, scene: &Scene, root: Square) -> Option<Square> {
    let (mut nodes, mut leaves) = (Vec::new(), 0.0);
    arrange(&scene.position, root, 0.0, &mut leaves, &mut nodes);
    let extent = vec2(leaves, nodes.iter().map(|node| node.place.y + 1.0).fold(1.0, f32::max));
    let step = ((rect.size() - Vec2::splat(10.0)) / extent).clamp(TIGHTEST, LOOSEST);
    let size = (step - vec2(5.0, 7.0)).min(vec2(48.0, 36.0));
    let sought = scene.explained.or(scene.pending).unwrap_or(root);
    // A checker picked out on the board is brought into view; one picked out here is there already.
    let follows = panel.has_changed(sought) && !panel.ui.rect_contains_pointer(rect);
    panel.scroll("gates", rect, ScrollArea::both(), |panel| {
        let canvas = panel.ui.allocate_space((extent * step).max(vec2(panel.ui.available_width(), 0.0))).1;
        let origin = pos2(canvas.center().x - extent.x * step.x / 2.0, canvas.top()) + step / 2.0;
        let at = |place: Pos2| origin + place.to_vec2() * step;
        for node in &nodes {
            let Some((parent_place, owner)) = node.parent_place.zip(scene.owner(node.square)) else { continue };
            let is_lit = scene.deciding.contains(node.square) && scene.explained != Some(node.square);
            let (from, to) = (at(parent_place), at(node.place));
            let elbow = from.y.midpoint(to.y);
            panel.ui.painter().line(
                vec![from, pos2(from.x, elbow), pos2(to.x, elbow), to],
                (2.0, if is_lit { GOLD } else { side(owner) }),
            );
        }
        let mut picked = None;
        for node in &nodes {
            let rect = Rect::from_center_size(at(node.place), size);
            picked = gate(panel, rect, node.square, scene).or(picked);
            if follows && node.square == sought {
                panel.ui.scroll_to_rect(rect.expand(8.0), Some(bevy_egui::egui::Align::Center));
            }
        }
        picked
    })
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

fn gate(panel: &mut Panel, rect: Rect, square: Square, scene: &Scene) -> Option<Square> {
    let position = &scene.position;
    let (colour, owner) = position.colour(square).zip(position.owner(square))?;
    let operator = match (colour, position.children(square).next()) {
        (Colour::Red, Some(_)) => "AND",
        (Colour::Blue, Some(_)) => "OR",
        (Colour::Red, None) => "true",
        (Colour::Blue, None) => "false",
    };
    let (response, is_pressed) = panel.press(rect, &Button::plain(format!("{square}: {operator}, owned by {owner}")));
    let fill = side(colour).lerp_to_gamma(WELL, if scene.wood.contains(square) { 0.65 } else { 0.18 });
    let ring = if scene.explained == Some(square) {
        (2.5, TEXT)
    } else {
        (1.5 * f32::from(scene.deciding.contains(square)), GOLD)
    };
    panel.ui.painter().rect(rect, 7.0, touched(fill, &response), ring, StrokeKind::Outside);
    let size = (rect.height() * 0.38).clamp(10.0, 13.0).round();
    panel.line(rect.shrink2(vec2(2.0, 0.5)), Align2::CENTER_TOP, operator, bold(size), TEXT);
    let badge = Rect::from_center_size(rect.right_bottom() - vec2(2.0, 4.0), Vec2::splat(size + 2.0));
    let name = rect.shrink2(vec2(2.0, 0.5)).with_max_x(badge.left() - 1.0);
    panel.line(name, Align2::CENTER_BOTTOM, &square.to_string(), regular(size - 1.0), TEXT);
    panel.ui.painter().circle(badge.center(), badge.width() / 2.0, side(owner), (1.5, WELL));
    panel.line(badge, Align2::CENTER_CENTER, if owner == Colour::Red { "T" } else { "F" }, bold(size - 2.0), TEXT);
    (is_pressed || response.hovered()).then_some(square)
}
