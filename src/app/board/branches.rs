//! The root's branches, as a row of chips.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Sense, TextWrapMode, Ui, vec2};

use super::{diagram::Diagram, view::Focus};
use crate::{
    app::{
        frame::Step,
        ui::{Action, GAP, Icon, Lettering, RADIUS, TARGET, widgets::*},
    },
    rules::{Colour, Square},
    words::say,
};

const MOST_BRANCHES: usize = 4;

/// What [`branch_chips`] draws. There are none while owners are hidden.
#[derive(Resource, Default, PartialEq, Deref)]
pub struct Branches(Vec<Branch>);

#[derive(PartialEq)]
pub struct Branch {
    /// The root's child that it starts with.
    square: Square,
    direction: Icon,
    owner: Colour,
    is_settled: bool,
}

/// Has a checker explain its owner, or stop doing so.
#[derive(Event, Clone)]
struct Inspect(Square);

pub fn plugin(app: &mut App) {
    app.init_resource::<Branches>()
        .add_observer(inspect)
        .add_systems(Update, follow.run_if(resource_changed::<Diagram>).in_set(Step::Paint));
}

fn follow(diagram: Res<Diagram>, mut branches: ResMut<Branches>) {
    let position = &diagram.position;
    let branch = |root, square| {
        let owner = diagram.owner(square)?;
        Some(Branch { square, direction: direction(root, square), owner, is_settled: position.is_settled(square) })
    };
    let of_root = |root| position.children(root).filter_map(|child| branch(root, child)).collect();
    branches.set_if_neq(Branches(position.root().map(of_root).unwrap_or_default()));
}

fn direction(root: Square, child: Square) -> Icon {
    if child.file() < root.file() {
        Icon::Left
    } else if child.file() > root.file() {
        Icon::Right
    } else if child.rank() > root.rank() {
        Icon::Up
    } else {
        Icon::Down
    }
}

fn inspect(inspect: On<Inspect>, mut focus: ResMut<Focus>) {
    focus.inspected = Some(inspect.0).filter(|&square| focus.inspected != Some(square));
}

/// A chip for each branch, in its owner's colour, with a leaf once it is settled. A tap on one explains it.
pub fn branch_chips(ui: &mut Ui, branches: &Branches) {
    if branches.is_empty() {
        return;
    }
    let width = ((ui.available_width() + GAP) / MOST_BRANCHES as f32 - GAP).floor();
    ui.horizontal(|ui| {
        for branch in branches.iter() {
            chip(ui, branch, width);
        }
        // While there is room, the row says what it is.
        if branches.len() <= MOST_BRANCHES / 2 {
            ui.style_mut().wrap_mode = Some(TextWrapMode::Wrap);
            ui.caption(&say!("board-branches", count = branches.len()));
        }
    });
}

fn chip(ui: &mut Ui, branch: &Branch, width: f32) {
    let look = ui.look();
    let (id, rect) = ui.allocate_space(vec2(width, TARGET - GAP));
    // Like their checkers, the colour-blind shapes are round for Red and square for Blue.
    let rounding = match branch.owner {
        _ if !look.is_colour_blind => RADIUS,
        Colour::Red => TARGET,
        Colour::Blue => 2.0,
    };
    let leaf = if branch.is_settled { Icon::Leaf.glyph() } else { String::new() };
    let text = format!("{} {} {leaf}", branch.direction.glyph(), branch.square);
    let font = Lettering::Strong.font();
    ui.painter().rect_filled(rect, rounding, look.theme.chip(branch.owner));
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, text.trim_end(), font, *look.theme.on_chip);

    // It takes taps in the gaps above and below it too.
    let target = ui.interact(rect.expand2(vec2(0.0, GAP / 2.0)), id, Sense::click());
    let label = say!("board-branch", square = branch.square, owner = branch.owner, settled = branch.is_settled);
    ui.offer(&target, &Action::new(label, Inspect(branch.square)));
}
