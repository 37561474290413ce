//! The tables and threads that a deliberation works with. Master's last from one move to the next.

use crate::engine::net::Opinion;
use crate::engine::proof::{Prover, Table};
use crate::engine::search::Graph;

pub struct Mind {
    pub graph: Graph,
    pub table: Table,
    pub workers: Vec<Worker>,
}

#[derive(Default)]
pub struct Worker {
    pub opinion: Opinion,
    pub prover: Prover,
    /// What it did in the last turn.
    pub work: u64,
}

impl Mind {
    pub fn new(nodes: usize, table_bytes: usize, threads: usize) -> Self {
        let workers = (0..threads.max(1)).map(|_| Worker::default()).collect();
        Self { graph: Graph::new(nodes), table: Table::new(table_bytes), workers }
    }

    pub fn clear(&mut self) {
        self.graph.clear();
        self.table.clear();
    }
}
