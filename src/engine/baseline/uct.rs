//! Plain UCT with random playouts, which backs up proven results.

use rand::seq::SliceRandom;

use super::Playout;
use crate::engine::{Answer, Candidate, Random, score::Score};
use crate::rules::{Colour, Game, Position, Square};

const EXPLORATION: f32 = 0.6;
/// A leaf gets children on this visit.
const EXPAND_AT: u32 = 2;
/// Beyond this the tree stops growing: 64 MB.
const MOST_NODES: usize = 1 << 22;

pub struct Uct {
    position: Position,
    board: Playout,
    nodes: Vec<Node>,
    random: Random,
}

#[derive(Clone, Copy)]
struct Node {
    square: Square,
    proven: Option<Colour>,
    child_count: u8,
    first_child: u32,
    visits: u32,
    /// Wins for the side that played `square`.
    wins: u32,
}

impl Node {
    const fn new(square: Square) -> Self {
        Self { square, proven: None, child_count: 0, first_child: 0, visits: 0, wins: 0 }
    }

    fn children(&self) -> std::ops::Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.child_count)
    }

    fn win_rate(&self) -> f32 {
        (self.wins as f32 + 0.5) / (self.visits as f32 + 1.0)
    }
}

impl Uct {
    /// A search of a game that has no winner yet.
    pub fn new(game: &Game, random: Random) -> Self {
        let (position, board) = (game.position().clone(), Playout::new(game.size(), game.placements()));
        let mut search = Self { position, board, nodes: vec![Node::new(Square::from_index(0))], random };
        search.expand(0, game.position());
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
                self.visit(0, &mut self.position.clone(), self.board.clone());
            }
        }
    }

    /// The move that it would play, and that move's share of the visits.
    pub fn favourite(&self) -> (Square, f32) {
        let best = self.ranked()[0];
        (best.square, best.visits as f32 / self.nodes[0].visits as f32)
    }

    fn ranked(&self) -> Vec<Node> {
        let mut children = self.nodes[self.nodes[0].children()].to_vec();
        children
            .sort_by_key(|child| (child.proven != Some(self.position.turn()), child.proven.is_some(), !child.visits));
        children
    }

    pub fn answer(&self) -> Answer {
        let (mover, children) = (self.position.turn(), self.ranked());
        let score = |child: &Node| child.proven.map_or(Score(child.win_rate()), |winner| Score::decided(winner, mover));
        let judge = |child: &Node| Candidate::new(child.square, mover, score(child));
        Answer::from_candidates(children.iter().map(judge).collect(), self.nodes[0].proven, self.work())
    }

    /// Plays one game from this node and returns its winner.
    fn visit(&mut self, index: usize, position: &mut Position, mut board: Playout) -> Colour {
        let (mover, node) = (position.turn(), self.nodes[index]);
        if node.visits == 0 && index != 0 {
            self.nodes[index].proven = position.winner();
        } else if node.child_count == 0 && node.visits + 1 >= EXPAND_AT && self.nodes.len() < MOST_NODES {
            self.expand(index, position);
        }
        let winner = match self.nodes[index] {
            Node { proven: Some(winner), .. } => winner,
            Node { child_count: 0, .. } => board.finish(&mut self.random),
            node => {
                let child = self.select(&node);
                position.play_unchecked(self.nodes[child].square);
                board.place(self.nodes[child].square);
                let winner = self.visit(child, position, board);
                let all_lose = || self.nodes[node.children()].iter().all(|child| child.proven.is_some());
                if self.nodes[child].proven.is_some() && (winner == mover || all_lose()) {
                    self.nodes[index].proven = Some(winner);
                }
                winner
            }
        };
        self.nodes[index].visits += 1;
        self.nodes[index].wins += u32::from(winner != mover);
        winner
    }

    fn expand(&mut self, index: usize, position: &Position) {
        let first = self.nodes.len();
        self.nodes.extend(position.open_squares().iter().map(Node::new));
        self.nodes[first..].shuffle(&mut self.random);
        self.nodes[index].first_child = first as u32;
        self.nodes[index].child_count = (self.nodes.len() - first) as u8;
    }

    fn select(&self, parent: &Node) -> usize {
        let spread = EXPLORATION * (parent.visits as f32 + 1.0).ln().sqrt();
        let (mut best, mut best_score) = (0, f32::MIN);
        for index in parent.children() {
            let child = &self.nodes[index];
            if child.visits == 0 {
                return index;
            }
            let score = child.win_rate() + spread / (child.visits as f32).sqrt();
            if child.proven.is_none() && score > best_score {
                (best, best_score) = (index, score);
            }
        }
        best
    }
}
