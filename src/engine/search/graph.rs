//! The states searched so far and the moves between them, shared by all threads.

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU32, AtomicU64, AtomicUsize};

use bytemuck::{Zeroable, zeroed_slice_box};

use crate::engine::net::{Evaluation, exp, sigmoid};
use crate::engine::score::Score;
use crate::engine::shared::{Count, Float, slot};
use crate::engine::state::{Play, State};

const EDGES_PER_NODE: usize = 9;
/// An entry of the index is a node's number, under a few bits of its key that save most visits to the node.
const NUMBER_MASK: u32 = (1 << 22) - 1;

pub struct Node {
    key: AtomicU64,
    first_edge: Count,
    edge_count: Count,
    /// The network's own chance for the mover.
    pub value: Float,
    /// The mover's [`Score`].
    score: Float,
    pub visits: Count,
    /// The size of the state's space, which only ever shrinks.
    area: AtomicU8,
    /// Clear in a new node. It means whatever the node's guide likes.
    flag: AtomicBool,
}

pub struct Edge {
    /// The number of the node it leads to, or 0.
    child: AtomicU32,
    /// The prior, with the play in place of its last byte.
    prior_and_play: Count,
    /// The [`Score`] of the side that makes the move, as of the last visit.
    score: Float,
    pub visits: Count,
}

// SAFETY: every field is an atomic integer or flag.
unsafe impl Zeroable for Node {}
// SAFETY: as above.
unsafe impl Zeroable for Edge {}

impl Node {
    #[inline(always)]
    pub fn flag(&self) -> bool {
        self.flag.load(Relaxed)
    }

    pub fn set_flag(&self, flag: bool) {
        self.flag.store(flag, Relaxed);
    }

    #[inline(always)]
    pub fn score(&self) -> Score {
        Score::unpacked(self.score.get())
    }

    #[inline(always)]
    pub fn set_score(&self, score: Score) {
        self.score.set(score.packed());
    }
}

impl Edge {
    #[inline(always)]
    pub fn score(&self) -> Score {
        Score::unpacked(self.score.get())
    }

    #[inline(always)]
    pub fn set_score(&self, score: Score) {
        self.score.set(score.packed());
    }

    /// For the two loops that every descent runs at every node. A match on each edge slows the search by 3 %.
    #[inline(always)]
    pub(super) fn packed_score(&self) -> f32 {
        self.score.get()
    }

    #[inline(always)]
    pub fn play(&self) -> Play {
        Play(self.prior_and_play.get() as u8)
    }

    #[inline(always)]
    pub fn prior(&self) -> f32 {
        f32::from_bits(self.prior_and_play.get())
    }

    #[inline(always)]
    pub fn child(&self) -> Option<NodeId> {
        Some(NodeId(self.child.load(Acquire))).filter(|child| child.0 != 0)
    }

    pub fn link(&self, child: NodeId) {
        self.child.store(child.0, Release);
    }
}

#[derive(Clone, Copy)]
pub struct NodeId(u32);

pub struct Graph {
    nodes: Box<[Node]>,
    edges: Box<[Edge]>,
    index: Box<[Count]>,
    node_count: AtomicUsize,
    edge_count: AtomicUsize,
}

impl Graph {
    /// Takes at most 184 bytes a node. It is ready at once: the system provides its pages as they are first touched.
    pub fn new(most_nodes: usize) -> Self {
        Self {
            nodes: zeroed_slice_box(most_nodes),
            edges: zeroed_slice_box(most_nodes * EDGES_PER_NODE),
            index: zeroed_slice_box(most_nodes * 2),
            node_count: AtomicUsize::new(1),
            edge_count: AtomicUsize::new(0),
        }
    }

    pub fn clear(&mut self) {
        if *self.node_count.get_mut() > 1 {
            self.index.iter_mut().for_each(|entry| *entry.0.get_mut() = 0);
        }
        *self.node_count.get_mut() = 1;
        *self.edge_count.get_mut() = 0;
    }

    /// The share of the room that is used, 1 or more when there is none left.
    pub fn fullness(&self) -> f32 {
        let nodes = self.node_count.load(Relaxed) as f32 / self.nodes.len() as f32;
        nodes.max(self.edge_count.load(Relaxed) as f32 / self.edges.len() as f32)
    }

    #[inline(always)]
    pub fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    #[inline(always)]
    pub fn edges(&self, node: &Node) -> &[Edge] {
        &self.edges[node.first_edge.get() as usize..][..node.edge_count.get() as usize]
    }

    #[inline(always)]
    pub fn find(&self, key: u64) -> Option<NodeId> {
        let entry = self.index[slot(key, self.index.len())].0.load(Acquire);
        let id = NodeId(entry & NUMBER_MASK);
        (id.0 != 0 && entry ^ key as u32 <= NUMBER_MASK && self.node(id).key.load(Relaxed) == key).then_some(id)
    }

    /// Adds a node, if there is room. Only one with a key can be found again.
    #[inline(always)]
    pub fn add(&self, key: Option<u64>, state: &State, evaluation: &Evaluation) -> Option<NodeId> {
        let number = self.node_count.fetch_add(1, Relaxed);
        let first_edge = self.edge_count.fetch_add(evaluation.choices.len(), Relaxed);
        let node = self.nodes.get(number)?;
        // If the edges have run out, what the node held before must not survive thinning out.
        node.visits.set(0);
        let edges = self.edges.get(first_edge..first_edge + evaluation.choices.len())?;
        let value = sigmoid(evaluation.log_odds);

        let total: f32 = evaluation.policy.iter().map(|&logit| exp(logit)).sum();
        for ((edge, play), &logit) in edges.iter().zip(&evaluation.choices).zip(&evaluation.policy) {
            edge.child.store(0, Relaxed);
            edge.prior_and_play.set((exp(logit) / total).to_bits() & !0xff | u32::from(play.0));
            edge.score.set(value);
            edge.visits.set(0);
        }
        node.first_edge.set(first_edge as u32);
        node.edge_count.set(edges.len() as u32);
        node.value.set(value);
        node.score.set(value);
        node.visits.set(1);
        node.area.store(state.space.area().len() as u8, Relaxed);
        node.flag.store(false, Relaxed);
        node.key.store(key.unwrap_or(0), Relaxed);
        self.enter(number);
        Some(NodeId(number as u32))
    }

    #[inline(always)]
    fn enter(&self, number: usize) {
        let key = self.nodes[number].key.load(Relaxed);
        self.index[slot(key, self.index.len())].0.store(key as u32 & !NUMBER_MASK | number as u32, Release);
    }

    /// Makes room by forgetting the nodes that lie before the root, and those with the fewest visits.
    pub fn thin_out(&mut self, root: NodeId) -> NodeId {
        let count = self.nodes.len().min(*self.node_count.get_mut());
        let largest_area = self.node(root).area.load(Relaxed);
        let worth = |node: &Node| if node.area.load(Relaxed) < largest_area { node.visits.get() } else { 0 };
        let mut visits: Vec<u32> = self.nodes[..count].iter().step_by(16).map(worth).collect();
        let quartile = visits.len() * 3 / 4;
        let too_few = *visits.select_nth_unstable(quartile).1;
        self.clear();
        let mut renumbered = vec![0; count];
        let mut nodes = 1;
        let mut edges = 0;
        for (old, new) in renumbered.iter_mut().enumerate().skip(1) {
            let node = &self.nodes[old];
            let is_useful = worth(node) > too_few || old == root.0 as usize;
            // Threads may take their edges in another order than their nodes.
            if is_useful && node.first_edge.get() as usize >= edges {
                let first = node.first_edge.get() as usize;
                let length = node.edge_count.get() as usize;
                node.first_edge.set(edges as u32);
                (0..length).for_each(|offset| self.edges.swap(edges + offset, first + offset));
                self.nodes.swap(nodes, old);
                self.enter(nodes);
                *new = nodes as u32;
                nodes += 1;
                edges += length;
            }
        }
        self.nodes[nodes..].iter().for_each(|node| node.visits.set(0));
        for edge in &mut self.edges[..edges] {
            *edge.child.get_mut() = renumbered[*edge.child.get_mut() as usize];
        }
        *self.node_count.get_mut() = nodes;
        *self.edge_count.get_mut() = edges;
        NodeId(renumbered[root.0 as usize])
    }

    pub fn edges_of(&self, id: NodeId) -> &[Edge] {
        self.edges(self.node(id))
    }

    pub fn score(&self, id: NodeId) -> Score {
        self.node(id).score()
    }
}
