//! The tree view: the position as the AND/OR formula that gives the game its name.

use bevy::prelude::{App, Event, IntoScheduleConfigs, On, Res, ResMut};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align, Align2, Pos2, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2},
};

use super::{diagram::Diagram, view::Focus};
use crate::{
    app::ui::{Action, Draw, GAP, Gui, Icon, Layout, Lettering, Priority, RADIUS, TARGET, widgets::*},
    rules::{Colour, Position, Square},
    words::{Message, say},
};

/// The least and the most room that a gate has.
const TIGHTEST: Vec2 = vec2(54.0, TARGET);
const LOOSEST: Vec2 = vec2(76.0, 62.0);
const GATE: Vec2 = vec2(44.0, 34.0);

#[derive(Event, Clone)]
struct ToggleTreeView;

#[derive(Event, Clone)]
struct PickOut(Square);

/// A checker's place: across by leaves, and down by depth.
struct Gate {
    square: Square,
    place: Pos2,
    parent_place: Option<Pos2>,
}

pub fn plugin(app: &mut App) {
    let is_open = |layout: Res<Layout>| layout.tree.is_positive();
    app.add_observer(|_: On<ToggleTreeView>, mut focus: ResMut<Focus>| focus.is_tree_open ^= true)
        .add_observer(|picked: On<PickOut>, mut focus: ResMut<Focus>| focus.inspected = Some(picked.0))
        // After the screen, so that Tab reaches its buttons before all these gates.
        .add_systems(EguiPrimaryContextPass, draw.run_if(is_open).in_set(Draw::Shared));
}

pub fn offer(gui: Res<Gui>, layout: Res<Layout>, focus: Res<Focus>) {
    let label = if focus.is_tree_open { say!("tree-view-close") } else { say!("tree-view") };
    let action = Action::new(label, ToggleTreeView).icon(Icon::Tree).key('f').priority(Priority::Low);
    gui.area("tree view's entry", layout.board.rect()).offer_in_more(action);
}

fn draw(gui: Res<Gui>, layout: Res<Layout>, diagram: Res<Diagram>) {
    let card = gui.card_frame().inner_margin(0.0).paint(layout.tree.shrink(1.0));
    gui.area("tree view's card", layout.tree).painter().add(card);
    let mut ui = gui.area("tree view", layout.tree.shrink2(vec2(GAP, 2.0)));
    let root = diagram.position.root().filter(|_| diagram.shows_owners);
    let legend = match root {
        Some(_) => say!("tree-view-legend"),
        None if diagram.shows_owners => say!("tree-view-no-root"),
        None => say!("tree-view-no-owners"),
    };
    ui.horizontal(|ui| {
        let room = vec2(ui.available_width() - TARGET - GAP, TARGET);
        ui.allocate_ui(room, |ui| {
            ui.set_min_size(room);
            ui.caption(&legend);
        });
        ui.icon_button(&Action::new(say!("tree-view-close"), ToggleTreeView).icon(Icon::Close));
    });
    if let Some(root) = root {
        let room = ui.available_size();
        let scroll = ScrollArea::both().auto_shrink(false).min_scrolled_height(0.0);
        scroll.show(&mut ui, |ui| draw_formula(ui, room, &diagram, root));
    }
}

fn draw_formula(ui: &mut Ui, room: Vec2, diagram: &Diagram, root: Square) {
    let mut gates = Vec::new();
    arrange(&diagram.position, root, 0.0, &mut gates);
    let extent = extent(&gates);
    let extra = extra_room(ui);
    let step = (room / extent).floor().clamp(TIGHTEST + extra, LOOSEST + extra);
    let (id, canvas) = ui.allocate_space((extent * step).max(vec2(room.x, 0.0)));
    let origin = pos2(canvas.center().x - extent.x * step.x / 2.0, canvas.top()) + step / 2.0;
    let at = |place: Pos2| origin + place.to_vec2() * step;

    for gate in &gates {
        if let Some(parent_place) = gate.parent_place {
            draw_wire(ui, at(parent_place), at(gate.place), gate.square, diagram);
        }
    }
    // A checker picked out on the board is brought into view; one picked out here is there already.
    let sought = diagram.explained.or(diagram.pending).unwrap_or(root);
    let shown = (sought, canvas.size().round(), room.round());
    let is_new = ui.data_mut(|data| data.get_temp_mut_or(id, None).replace(shown)) != Some(shown);
    let follows = is_new && !ui.rect_contains_pointer(ui.clip_rect());
    for gate in gates.iter().rev() {
        let cell = Rect::from_center_size(at(gate.place), step);
        draw_gate(ui, cell, GATE + extra, gate.square, diagram);
        if follows && gate.square == sought {
            ui.scroll_to_rect(cell, Some(Align::Center));
            ui.request_repaint();
        }
    }
}

/// What each gate gains in a language with longer words.
fn extra_room(ui: &Ui) -> Vec2 {
    let operators = [say!("tree-view-and"), say!("tree-view-or"), say!("tree-view-true"), say!("tree-view-false")];
    let widest = operators.iter().map(|operator| ui.width_of(operator, Lettering::Small)).fold(0.0, f32::max);
    vec2((widest + 4.0 - GATE.x).ceil().max(0.0), 0.0)
}

/// Lays a subtree out from the left, with each parent above the middle of its children. Returns its top gate's index.
fn arrange(position: &Position, square: Square, depth: f32, gates: &mut Vec<Gate>) -> usize {
    let children: Vec<_> =
        position.children(square).map(|child| arrange(position, child, depth + 1.0, gates)).collect();
    let across = match children.first().zip(children.last()) {
        Some((&first, &last)) => gates[first].place.x.midpoint(gates[last].place.x),
        None => extent(gates).x,
    };
    let place = pos2(across, depth);
    for child in children {
        gates[child].parent_place = Some(place);
    }
    gates.push(Gate { square, place, parent_place: None });
    gates.len() - 1
}

/// How many columns and rows they take.
fn extent(gates: &[Gate]) -> Vec2 {
    gates.iter().map(|gate| gate.place.to_vec2() + Vec2::splat(1.0)).fold(Vec2::ZERO, Vec2::max)
}

fn draw_wire(ui: &Ui, from: Pos2, to: Pos2, child: Square, diagram: &Diagram) {
    let Some(owner) = diagram.owner(child) else { return };
    let theme = &ui.look().theme;
    let is_lit = diagram.deciding.contains(child) && diagram.explained != Some(child);
    let elbow = from.y.midpoint(to.y);
    let points = vec![from, pos2(from.x, elbow), pos2(to.x, elbow), to];
    ui.painter().line(points, (2.0, if is_lit { *theme.edge } else { theme.side(owner) }));
}

fn draw_gate(ui: &Ui, cell: Rect, size: Vec2, square: Square, diagram: &Diagram) {
    let Some((colour, owner)) = diagram.position.colour(square).zip(diagram.owner(square)) else { return };
    let operator = match (colour, diagram.position.children(square).next()) {
        (Colour::Red, Some(_)) => say!("tree-view-and"),
        (Colour::Blue, Some(_)) => say!("tree-view-or"),
        (Colour::Red, None) => say!("tree-view-true"),
        (Colour::Blue, None) => say!("tree-view-false"),
    };
    if ui.is_rect_visible(cell) {
        let theme = &ui.look().theme;
        let ring = if diagram.explained == Some(square) {
            Stroke::new(3.0, theme.accent)
        } else if diagram.deciding.contains(square) {
            Stroke::new(1.5, theme.edge)
        } else {
            Stroke::NONE
        };
        let is_spent = diagram.wood.contains(square) && !diagram.deciding.contains(square);
        let (fill, ink) = if is_spent { (*theme.raised, *theme.muted) } else { (theme.chip(colour), *theme.on_chip) };
        let rect = Rect::from_center_size(cell.center(), size);
        let write = |at, anchor, text: &Message, ink| {
            ui.painter().text(at, anchor, ui.say(text), Lettering::Small.font(), ink);
        };
        ui.painter().rect(rect, RADIUS / 2.0, fill, ring, StrokeKind::Outside);
        write(rect.center(), Align2::CENTER_BOTTOM, &operator, ink);
        write(rect.center() - vec2(5.0, 0.0), Align2::CENTER_TOP, &Message::verbatim(square), ink);
        let badge = rect.right_bottom() - vec2(3.0, 6.0);
        ui.painter().circle(badge, 7.5, theme.chip(owner), (1.0, theme.card));
        write(badge, Align2::CENTER_CENTER, &say!("tree-truth", red = owner == Colour::Red), *theme.on_chip);
    }

    let label = say!("tree-view-gate", square = square, operator = operator, owner = owner);
    let action = Action::new(label, PickOut(square));
    let widget = ui.interact(cell, ui.id().with(square), Sense::click());
    ui.offer(&widget, &action);
    if widget.hovered() && diagram.explained != Some(square) && ui.input(|input| input.pointer.delta() != Vec2::ZERO) {
        ui.pick(action);
    }
}
