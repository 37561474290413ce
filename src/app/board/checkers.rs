//! Brings the checkers' entities into line with the diagram.

use bevy::prelude::*;

use super::{
    art::{Drawing, Shape},
    choreography::Script,
    diagram::{Checker, Diagram},
    motion::{BoardMotion, Tween},
    squares::{Board, place},
};
use crate::rules::{Colour, Square};

/// How a checker looks, and is about to look. Each number runs from 0 to 1.
#[derive(Component)]
#[require(Drawing)]
pub struct Pose {
    pub opened: Tween<f32>,
    /// Its owner, as its band and its mark show it. None while owners are hidden.
    pub band: Tween<Option<Colour>>,
    pub mark: Tween<Option<Colour>>,
    /// How far its band reaches toward its parent's. They join when they have one owner.
    pub reach: Tween<f32>,
    pub edge: Tween<f32>,
    pub wood: Tween<f32>,
    pub leaf: Tween<f32>,
    pub swell: Tween<f32>,
    pub leaf_colour: Colour,
    /// How thick its wood is, up to [`Shape::THICKEST`].
    pub girth: u8,
}

/// A checker or a bud that is no longer in the diagram, and is on its way out.
#[derive(Component)]
pub struct Leaving;

pub fn follow(
    diagram: Res<Diagram>,
    script: Res<Script>,
    board: Single<Entity, With<Board>>,
    mut checkers: Query<(Entity, &Checker, &mut Pose), Without<Leaving>>,
    mut motion: ResMut<BoardMotion>,
    mut commands: Commands,
) {
    let mut missing = diagram.position.checkers();
    for (entity, checker, mut pose) in &mut checkers {
        if diagram.checker(checker.square) == Some(*checker) {
            missing.remove(checker.square);
            pose.aim(checker, &diagram, &script, &mut motion);
        } else if checker.size == diagram.size() {
            motion.slide(&mut pose.opened, false, script.withdrawing());
            commands.entity(entity).insert(Leaving);
        } else {
            commands.entity(entity).despawn();
        }
    }
    for checker in missing.iter().filter_map(|square| diagram.checker(square)) {
        // A move's checker starts bare. Those of a whole position come as they are.
        let mut pose = Pose::bare(&checker, &diagram);
        if script.new.len() > 1 {
            pose.aim(&checker, &diagram, &script, &mut BoardMotion::default());
            pose.opened = Tween::still(0.0);
        }
        pose.aim(&checker, &diagram, &script, &mut motion);
        commands.spawn((checker, pose, place(checker.square, checker.size), ChildOf(*board)));
    }
}

pub fn remove_gone(checkers: Query<(Entity, &Pose), With<Leaving>>, motion: Res<BoardMotion>, mut commands: Commands) {
    for (entity, pose) in &checkers {
        if motion.progress(&pose.opened) == 1.0 {
            commands.entity(entity).despawn();
        }
    }
}

impl Pose {
    fn bare(checker: &Checker, diagram: &Diagram) -> Self {
        let owner = Tween::still(diagram.owner(checker.square));
        let none = Tween::still(0.0);
        Self {
            opened: none,
            band: owner,
            mark: owner,
            reach: none,
            edge: none,
            wood: none,
            leaf: none,
            swell: Tween::still(1.0),
            leaf_colour: checker.colour,
            girth: 0,
        }
    }

    /// Sends each part toward what the diagram shows, at the time that the script gives.
    fn aim(&mut self, checker: &Checker, diagram: &Diagram, script: &Script, motion: &mut BoardMotion) {
        let square = checker.square;
        let owner = diagram.owner(square);
        motion.slide(&mut self.opened, true, script.opening(square));

        // A band that only joins or leaves its parent's does so when the parent flips.
        let is_on_the_claim = self.band.to != owner || script.new.contains(square);
        let joining = script.claim_of(checker.parent.filter(|_| !is_on_the_claim).unwrap_or(square));
        let is_joined = checker.parent.is_some_and(|parent| owner.is_some() && diagram.owner(parent) == owner);
        motion.slide(&mut self.reach, is_joined, joining);
        motion.switch(&mut self.band, owner, script.claim_of(square));
        motion.switch(&mut self.mark, owner, script.flipping(square));
        motion.slide(&mut self.edge, diagram.has_edge(square), script.edging(square));

        let settler = diagram.settler(square);
        motion.slide(&mut self.wood, settler.is_some(), script.settling(square));
        motion.slide(&mut self.leaf, diagram.is_in_leaf(square), script.leafing(square));
        if let Some(settler) = settler {
            self.leaf_colour = settler;
            self.girth = girth(diagram, square);
        }
        if let Some(cue) = script.swelling(square, checker.parent.is_none()) {
            self.swell = motion.start(0.0, 1.0, cue);
        }
    }
}

fn girth(diagram: &Diagram, square: Square) -> u8 {
    (carried(diagram, square).ilog2() as u8).min(Shape::THICKEST)
}

/// How many checkers a limb carries, its own included.
fn carried(diagram: &Diagram, square: Square) -> usize {
    1 + diagram.position.children(square).map(|child| carried(diagram, child)).sum::<usize>()
}
