//! Plain UCT with random playouts, which backs up proven results.

use rand::seq::SliceRandom;

use super::Playout;
use crate::engine::{Answer, Candidate, Random, score::Score};
use crate::rules::{Colour, Game, Position, Square};

const EXPLORATION: f32 = 0.6;
/// Beyond this the tree stops growing: 84 MB.
const MOST_NODES: usize = 1 << 22;

pub struct Uct {
    position: Position,
    board: Playout,
    nodes: Vec<Node>,
    /// The nodes of the game being played.
    path: Vec<usize>,
    random: Random,
}

#[derive(Clone, Copy)]
struct Node {
    square: Square,
    proven: Option<Colour>,
    child_count: u8,
    first_child: u32,
    visits: u32,
    /// For the side that played `square`.
    win_rate: f32,
    /// One over the root of the visits, kept because it is read far more often than it changes.
    doubt: f32,
}

impl Node {
    const fn new(square: Square) -> Self {
        Self { square, proven: None, child_count: 0, first_child: 0, visits: 0, win_rate: 0.5, doubt: 1e9 }
    }

    fn children(&self) -> std::ops::Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.child_count)
    }

    /// A leaf gets children on its second visit.
    const fn is_ripe(&self) -> bool {
        self.visits == 1 && self.child_count == 0
    }

    fn count(&mut self, is_win: bool) {
        self.visits += 1;
        self.win_rate += (f32::from(u8::from(is_win)) - self.win_rate) / (self.visits as f32 + 1.0);
        self.doubt = (self.visits as f32).sqrt().recip();
    }
}

impl Uct {
    /// A search of a game that has no winner yet.
    pub fn new(game: &Game, random: Random) -> Self {
        let position = game.position().clone();
        let board = Playout::new(game.size(), game.placements());
        let nodes = vec![Node::new(Square::from_index(0))];
        let mut search = Self { position, board, nodes, path: Vec::new(), random };
        search.expand(0);
        search
    }

    pub fn work(&self) -> u64 {
        self.nodes[0].visits.into()
    }

    pub fn is_done(&self) -> bool {
        self.nodes[0].proven.is_some() || self.nodes[0].visits == u32::MAX
    }

    pub fn run(&mut self, playouts: u64) {
        for _ in 0..playouts {
            if !self.is_done() {
                self.visit();
            }
        }
    }

    /// The moves that it might play, each with its visits: those that no proof has ruled out.
    pub fn contenders(&self) -> impl Iterator<Item = (Square, u32)> {
        let ranked = self.ranked();
        let proven = ranked[0].proven;
        ranked.into_iter().filter(move |child| child.proven == proven).map(|child| (child.square, child.visits))
    }

    fn ranked(&self) -> Vec<Node> {
        let mut children = self.nodes[self.nodes[0].children()].to_vec();
        children
            .sort_by_key(|child| (child.proven != Some(self.position.turn()), child.proven.is_some(), !child.visits));
        children
    }

    pub fn answer(&self) -> Answer {
        let mover = self.position.turn();
        let children = self.ranked();
        let score =
            |child: &Node| child.proven.map_or(Score::Chance(child.win_rate), |winner| Score::decided(winner, mover));
        let judge = |child: &Node| Candidate::new(child.square, mover, score(child));
        Answer::from_candidates(children.iter().map(judge).collect(), self.nodes[0].proven, self.work())
    }

    /// Plays one game, and counts it in every node on its way.
    fn visit(&mut self) {
        let mut board = self.board.clone();
        let mut index = 0;
        self.path.clear();
        let winner = loop {
            if self.nodes[index].is_ripe() && self.nodes.len() < MOST_NODES {
                self.expand(index);
            }
            self.path.push(index);
            match self.nodes[index] {
                Node { proven: Some(winner), .. } => break winner,
                Node { child_count: 0, .. } => break board.finish(&mut self.random),
                node => index = self.select(&node),
            }
            board.place(self.nodes[index].square);
        };
        let mut is_proven = self.nodes[index].proven.is_some();
        for (depth, &index) in self.path.iter().enumerate().rev() {
            let mover_wins = (winner == self.position.turn()) == (depth % 2 == 0);
            let all_lose = || self.nodes[self.nodes[index].children()].iter().all(|child| child.proven.is_some());
            is_proven = is_proven && (mover_wins || all_lose());
            self.nodes[index].proven = is_proven.then_some(winner);
            self.nodes[index].count(!mover_wins);
        }
    }

    /// Gives the node at the end of the path its children, or its winner.
    fn expand(&mut self, index: usize) {
        let mut position = self.position.clone();
        let first = self.nodes.len();
        self.path.iter().chain([&index]).skip(1).for_each(|&at| position.play_unchecked(self.nodes[at].square));
        self.nodes.extend(position.legal_squares().iter().map(Node::new));
        self.nodes[first..].shuffle(&mut self.random);
        self.nodes[index].first_child = first as u32;
        self.nodes[index].child_count = (self.nodes.len() - first) as u8;
        self.nodes[index].proven = position.winner();
    }

    fn select(&self, parent: &Node) -> usize {
        let spread = EXPLORATION * (parent.visits as f32 + 1.0).ln().sqrt();
        let (mut best, mut best_score) = (0, f32::MIN);
        for (index, child) in parent.children().zip(&self.nodes[parent.children()]) {
            let score = if child.proven.is_some() { f32::MIN } else { child.win_rate + spread * child.doubt };
            (best, best_score) = if score > best_score { (index, score) } else { (best, best_score) };
        }
        best
    }
}
