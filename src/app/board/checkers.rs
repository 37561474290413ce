//! The one system that brings the checkers into line with the position to show.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    art::Shape,
    diagram::{Diagram, Mood},
    insight,
    motion::{Lift, Playing, Pose},
    squares::{Board, centre},
};
use crate::rules::{Colour, Size, Square};

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Pose, Visibility)]
pub struct Checker {
    pub square: Square,
    pub colour: Colour,
    pub parent: Option<Square>,
    size: Size,
}

/// None while owners are hidden.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Owner(pub Option<Colour>);

/// The rest of how a checker looks when it is still.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// How thick its limb is, up to [`Shape::THICKEST`].
    pub girth: u8,
    pub is_pending: bool,
    pub is_last: bool,
    pub is_dimmed: bool,
    /// From 0 to 1, for a deciding checker.
    pub light: f32,
    /// Whether its limb is lit too: not so for the checker whose owner is being explained.
    pub is_limb_lit: bool,
    pub is_above_dusk: bool,
    pub is_in_leaf: bool,
    pub is_colour_blind: bool,
}

/// What has happened to the checkers, for the choreography.
#[derive(Default)]
pub struct Changes {
    pub dropped: Vec<(Entity, Square)>,
    /// The checker that has newly staked a claim, pending or not.
    pub claimant: Option<Entity>,
    pub flipped: Vec<(Entity, Square)>,
    pub lifted: Vec<Entity>,
    /// Each with the light that it had.
    pub relit: Vec<(Entity, Square, f32, Look)>,
    pub all: Vec<(Entity, Square)>,
}

/// A checker that is being lifted off is no longer part of the position.
pub type OnTheBoard = Without<Playing<Lift>>;

pub fn follow(
    diagram: Res<Diagram>,
    board: Single<Entity, With<Board>>,
    mut checkers: Query<(Entity, &Checker, &mut Owner, &mut Look, &Pose), OnTheBoard>,
    mut commands: Commands,
) -> Changes {
    let mut changes = Changes::default();
    let mut wanted: HashMap<_, _> =
        diagram.position.checkers().iter().filter_map(|square| Some((square, checker(&diagram, square)?))).collect();
    for (entity, checker, mut owner, mut look, pose) in &mut checkers {
        let square = checker.square;
        if wanted.get(&square) != Some(checker) {
            if look.is_pending || checker.size != diagram.size() {
                commands.entity(entity).despawn();
            } else {
                changes.lifted.push(entity);
            }
            continue;
        }
        wanted.remove(&square);
        changes.all.push((entity, square));
        let (new_look, new_owner) = (look_of(&diagram, square), diagram.owner(square));
        if look.is_pending && !new_look.is_pending {
            changes.dropped.push((entity, square));
        }
        if owner.0.zip(new_owner).is_some_and(|(old, new)| old != new) {
            changes.flipped.push((entity, square));
        }
        if (look.light, look.is_in_leaf) != (new_look.light, new_look.is_in_leaf) {
            changes.relit.push((entity, square, pose.light, new_look));
        }
        owner.set_if_neq(Owner(new_owner));
        look.set_if_neq(new_look);
    }
    for (&square, &checker) in &wanted {
        let (look, place) =
            (look_of(&diagram, square), Transform::from_translation(centre(square, diagram.size()).extend(0.0)));
        let entity = commands.spawn((checker, Owner(diagram.owner(square)), look, place, ChildOf(*board))).id();
        changes.dropped.extend((!look.is_pending).then_some((entity, square)));
        changes.claimant = (wanted.len() == 1).then_some(entity);
        changes.relit.push((entity, square, 0.0, look));
        changes.all.push((entity, square));
    }
    changes
}

fn checker(diagram: &Diagram, square: Square) -> Option<Checker> {
    Some(Checker {
        square,
        colour: diagram.position.colour(square)?,
        parent: diagram.position.parent(square),
        size: diagram.size(),
    })
}

fn look_of(diagram: &Diagram, square: Square) -> Look {
    let position = &diagram.position;
    let carried =
        position.checkers().iter().filter(|&other| insight::path_to_root(position, other).any(|above| above == square));
    let (is_deciding, is_over) = (diagram.deciding.contains(square), diagram.ending.is_some());
    // When the whole tree decides, a soft light says as much.
    let strength = if diagram.deciding == position.checkers() && !is_over { 0.7 } else { 1.0 };
    Look {
        girth: (carried.count().ilog2() as u8).min(Shape::THICKEST),
        is_pending: diagram.pending == Some(square),
        is_last: diagram.last == Some(square),
        is_dimmed: diagram.dimmed.contains(square),
        light: if is_deciding { strength } else { 0.0 },
        is_limb_lit: diagram.explained != Some(square),
        is_above_dusk: is_over && (is_deciding || diagram.last == Some(square)),
        is_in_leaf: is_deciding && diagram.ending == Some(Mood::Won) && diagram.explained.is_none(),
        is_colour_blind: diagram.is_colour_blind,
    }
}
