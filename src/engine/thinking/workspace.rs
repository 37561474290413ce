//! The tables and threads that a decision works with. Master's last from one move to the next.

use crate::engine::net::Evaluation;
use crate::engine::proof::{Prover, Table};
use crate::engine::search::Graph;

pub struct Workspace {
    pub graph: Graph,
    pub table: Table,
    pub workers: Vec<ThreadState>,
}

#[derive(Default)]
pub struct ThreadState {
    pub evaluation: Evaluation,
    pub prover: Prover,
    /// What it did in the last turn.
    pub work: u64,
}

impl Workspace {
    pub fn new(nodes: usize, table_bytes: usize, threads: usize) -> Self {
        let workers = (0..threads.max(1)).map(|_| ThreadState::default()).collect();
        Self { graph: Graph::new(nodes), table: Table::new(table_bytes), workers }
    }

    pub fn clear(&mut self) {
        self.graph.clear();
        self.table.clear();
    }
}
