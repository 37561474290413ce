//! The shape of a game's tree, in squares. The same position always gives the same tree.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::{Pos2, Rect, Vec2, lerp, pos2};
use rand::{RngExt, SeedableRng};

use crate::{
    engine::Random,
    rules::{Colour, Position, Square},
};

/// How far a checker's point may stray from the middle of its square.
const STRAY: f32 = 0.18;
/// How far it is then drawn toward the line between its parent and its largest child.
const EASING: f32 = 0.3;
const LEAVES_AT_A_TIP: usize = 13;
/// Room for the leaves around the outermost points.
const MARGIN: f32 = 0.85;
/// A small tree is shown larger, but no fewer squares than this fill the picture.
const LEAST_FRAME: f32 = 5.0;
pub const ROOT_RADIUS: f32 = 0.31;
pub const TONES: usize = 4;

pub struct Tree {
    pub root: Pos2,
    pub limbs: Vec<Limb>,
    pub leaves: Vec<Leaf>,
    /// The square that holds all of it.
    pub frame: Rect,
    /// How many limbs lead to the farthest tip.
    pub height: f32,
}

/// A cubic curve from a checker's parent to the checker.
pub struct Limb {
    points: [Pos2; 4],
    half_widths: [f32; 2],
    /// How many limbs lie between it and the root.
    pub depth: f32,
}

pub struct Leaf {
    pub stem: Pos2,
    /// From its stem to its point.
    pub along: Vec2,
    /// From the darkest, below [`TONES`].
    pub tone: usize,
    pub depth: f32,
}

/// A checker, and all that grows from it.
struct Joint {
    point: Pos2,
    /// The checkers that it carries, itself included.
    load: usize,
    /// The largest comes first.
    children: Vec<Joint>,
}

/// All that the tree depends on.
pub fn seed(position: &Position) -> u64 {
    position.checkers().iter().fold(0, |seed: u64, square| {
        let is_red = position.colour(square) == Some(Colour::Red);
        let checker = u64::from(square.file()) * 32 + u64::from(square.rank()) * 2 + u64::from(is_red);
        seed.wrapping_mul(521).wrapping_add(checker + 1)
    })
}

impl Tree {
    /// A game that ended before the root was placed has none.
    pub fn of(position: &Position) -> Option<Self> {
        let mut random = Random::seed_from_u64(seed(position));
        let mut root = Joint::scattered(position, position.root()?, &mut random);
        root.ease_children();
        let frame = Rect::from_pos(root.point);
        let mut tree = Self { root: root.point, limbs: Vec::new(), leaves: Vec::new(), frame, height: 1.0 };
        for child in &root.children {
            let outward = (child.point - root.point).normalized();
            tree.grow(root.point, outward, half_width(child.load) * 1.25, child, 0.0, &mut random);
        }
        if root.children.is_empty() {
            tree.blossom(root.point, Vec2::UP, ROOT_RADIUS, 0.0, &mut random);
        }
        let side = (tree.frame.size().max_elem() + 2.0 * MARGIN).max(LEAST_FRAME);
        tree.frame = Rect::from_center_size(tree.frame.center(), Vec2::splat(side));
        Some(tree)
    }

    /// Adds the limb that sets out toward a joint, and all beyond it.
    fn grow(&mut self, from: Pos2, heading: Vec2, thickness: f32, joint: &Joint, depth: f32, random: &mut Random) {
        let to = joint.point;
        let onward = (joint.children.first().map_or(to, |largest| largest.point) - from).normalized();
        let pull = from.distance(to) * 0.36;
        let end_thickness = half_width(joint.load) * if joint.children.is_empty() { 0.65 } else { 1.0 };
        let points = [from, from + heading * pull, to - onward * pull, to];
        let limb = Limb { points, half_widths: [thickness, end_thickness], depth };
        self.put_out_leaves(&limb, joint.load, random);
        self.limbs.push(limb);
        self.frame.extend_with(to);
        self.height = self.height.max(depth + 1.0);

        let Some((largest, others)) = joint.children.split_first() else {
            return self.blossom(to, onward, 0.0, depth + 1.0, random);
        };
        self.grow(to, onward, end_thickness, largest, depth + 1.0, random);
        for child in others {
            // A side limb leaves with a little of the main one's sweep.
            let heading = ((child.point - to).normalized() + onward * 0.55).normalized();
            self.grow(to, heading, half_width(child.load) * 1.1, child, depth + 1.0, random);
        }
    }

    /// The more that a limb carries, the barer it is.
    fn put_out_leaves(&mut self, limb: &Limb, load: usize, random: &mut Random) {
        let wanted = if load == 1 { 2.0 } else { 12.0 / (load as f32).powf(0.75) };
        for index in 0..(wanted + random.random_range(0.0..1.0)) as usize {
            let share = random.random_range(0.2..1.0);
            let side = if (index + load).is_multiple_of(2) { 1.0 } else { -1.0 };
            let direction = Vec2::angled(limb.heading(share).angle() + side * random.random_range(0.6..1.4));
            self.leaves.push(Leaf {
                stem: limb.point(share) + direction * limb.half_width(share),
                along: direction * random.random_range(0.24..0.37),
                tone: random.random_range(0..TONES as u8).into(),
                depth: limb.depth + share,
            });
        }
    }

    /// A fan of long dark leaves, under one of short pale ones.
    fn blossom(&mut self, tip: Pos2, heading: Vec2, clearance: f32, depth: f32, random: &mut Random) {
        const OUTER: usize = LEAVES_AT_A_TIP * 2 / 3;
        for (count, length, darkest) in [(OUTER, 0.43, 0), (LEAVES_AT_A_TIP - OUTER, 0.3, 2)] {
            for index in 0..count {
                let share = (index as f32 + random.random_range(0.15..0.85)) / count as f32;
                let turn = (share - 0.5) * PI * 1.5;
                let direction = Vec2::angled(heading.angle() + turn);
                self.leaves.push(Leaf {
                    stem: tip + direction * (clearance + length * random.random_range(0.0..0.25)),
                    along: direction * length * random.random_range(0.8..1.1) * (1.0 - turn.abs() * 0.08),
                    tone: darkest + usize::from(random.random_bool(0.55)),
                    depth,
                });
            }
        }
    }
}

fn half_width(load: usize) -> f32 {
    0.012 + 0.033 * (load as f32).sqrt()
}

impl Joint {
    fn scattered(position: &Position, square: Square, random: &mut Random) -> Self {
        let stray = Vec2::angled(random.random_range(0.0..TAU)) * random.random_range(STRAY / 3.0..STRAY);
        let mut children: Vec<_> =
            position.children(square).map(|child| Self::scattered(position, child, random)).collect();
        children.sort_by_key(|child| std::cmp::Reverse(child.load));
        let load = 1 + children.iter().map(|child| child.load).sum::<usize>();
        Self { point: pos2(square.file().into(), -f32::from(square.rank())) + stray, load, children }
    }

    fn ease_children(&mut self) {
        for child in &mut self.children {
            if let Some(largest) = child.children.first() {
                child.point = child.point.lerp(self.point.lerp(largest.point, 0.5), EASING);
            }
            child.ease_children();
        }
    }
}

/// `share` runs from 0 at the parent to 1 at the checker.
impl Limb {
    pub fn point(&self, share: f32) -> Pos2 {
        let [behind, ahead] = self.tangent(share);
        behind.lerp(ahead, share)
    }

    pub fn heading(&self, share: f32) -> Vec2 {
        let [behind, ahead] = self.tangent(share);
        (ahead - behind).normalized()
    }

    pub fn half_width(&self, share: f32) -> f32 {
        lerp(self.half_widths[0]..=self.half_widths[1], share)
    }

    /// The last line of de Casteljau's construction.
    fn tangent(&self, share: f32) -> [Pos2; 2] {
        let [first, second, third] = [0, 1, 2].map(|index| self.points[index].lerp(self.points[index + 1], share));
        [first.lerp(second, share), second.lerp(third, share)]
    }
}
