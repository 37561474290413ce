//! The line that one thread is searching.
//!
//! Lines are long, and nearly every descent follows the last one for most of its way. So an edge may be allowed several
//! descents in a row, which start below it and spare the walk from the root and back.

use super::graph::{Edge, Node};
use crate::engine::state::State;

pub struct Path<'a> {
    steps: Vec<Step<'a>>,
    /// The root's state, then one after each step that is allowed several descents, then one that the rest change.
    states: Vec<State>,
    /// The descents made so far, and the most to make.
    made: u32,
    most: u32,
}

struct Step<'a> {
    node: &'a Node,
    edge: &'a Edge,
    /// The path's count of descents at which the edge's allowance ends.
    until: u32,
    has_own_state: bool,
}

impl<'a> Path<'a> {
    pub fn new(root: &State, descents: u32) -> Self {
        Self { steps: Vec::with_capacity(64), states: vec![root.clone()], made: 0, most: descents }
    }

    #[inline(always)]
    pub const fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    #[inline(always)]
    pub const fn is_finished(&self) -> bool {
        self.made >= self.most
    }

    /// Whether the next descent may start at the end of the path.
    #[inline(always)]
    pub fn has_allowance(&self) -> bool {
        self.made < self.until()
    }

    /// The state at the end of the path.
    #[inline(always)]
    pub fn state(&mut self) -> &mut State {
        self.states.last_mut().expect("the root's state stays")
    }

    /// Takes an edge, for at most this many descents.
    #[inline(always)]
    pub fn push(&mut self, node: &'a Node, edge: &'a Edge, allowance: u32) {
        // The state before the edge is needed again only if another descent can start from it.
        let has_own_state = self.is_empty() || self.until() > self.made + 1;
        if has_own_state {
            self.states.extend_from_within(self.states.len() - 1..);
        }
        self.state().play(edge.play());
        let until = self.until().min(self.made.saturating_add(allowance));
        // Counting the visits now steers other threads elsewhere.
        edge.visits.set(edge.visits.get().saturating_add(until - self.made));
        self.steps.push(Step { node, edge, until, has_own_state });
    }

    /// Counts this many descents, or as many as are allowed.
    #[inline(always)]
    pub fn count(&mut self, descents: u32) {
        self.made = self.until().min(self.made.saturating_add(descents));
    }

    /// Leaves the last edge, and takes back the visits that it did not get.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(&'a Node, &'a Edge)> {
        let Step { node, edge, until, has_own_state } = self.steps.pop()?;
        edge.visits.set(edge.visits.get().saturating_sub(until - self.made));
        if has_own_state {
            self.states.truncate(self.states.len() - 1);
        }
        Some((node, edge))
    }

    #[inline(always)]
    fn until(&self) -> u32 {
        self.steps.last().map_or(self.most, |step| step.until)
    }
}
