//! The tables and threads that a driver works with. Master's last from one move to the next.

use crate::engine::net::Evaluation;
use crate::engine::proof::{Prover, TranspositionTable};
use crate::engine::search::Graph;
use crate::engine::shared::in_parallel;

pub struct Workspace {
    pub graph: Graph,
    pub table: TranspositionTable,
    pub workers: Workers,
}

impl Workspace {
    pub fn new(nodes: usize, table_bytes: usize, threads: usize) -> Self {
        let workers = Workers((0..threads.max(1)).map(|_| Worker::default()).collect());
        Self { graph: Graph::new(nodes), table: TranspositionTable::new(table_bytes), workers }
    }

    pub fn clear(&mut self) {
        self.graph.clear();
        self.table.clear();
    }

    /// Gets ready for another position, and keeps what it can of the last.
    pub fn make_room(&mut self) {
        if self.graph.fullness() > 0.8 {
            self.graph.clear();
        }
        self.table.grow_older();
    }
}

/// What one thread has to itself.
#[derive(Default)]
pub struct Worker {
    pub evaluation: Evaluation,
    pub prover: Prover,
    /// What it did in the last turn.
    work: u64,
}

/// One for each thread.
pub struct Workers(Vec<Worker>);

impl Workers {
    pub fn count(&self) -> u64 {
        self.0.len() as u64
    }

    /// The one for work that is not shared.
    pub fn first(&mut self) -> &mut Worker {
        &mut self.0[0]
    }

    /// Gives the task to every thread, and adds up the work that they report.
    pub fn run(&mut self, task: impl Fn(&mut Worker) -> u64 + Sync) -> u64 {
        in_parallel(&mut self.0, |worker| worker.work = task(worker));
        self.0.iter().map(|worker| worker.work).sum()
    }
}
