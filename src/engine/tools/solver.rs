//! The exact solver on its own: any number of threads, one table, and a file to resume from.

use std::{io, path::Path};

use super::{Piece, files, piece};
use crate::engine::net::Weights;
use crate::engine::proof::{Proof, ProofNumbers, Prover, TranspositionTable};
use crate::engine::shared::in_parallel;
use crate::engine::state::State;

/// The work after which threads come back to the root, to hear of each other's proofs.
const ROUND: u64 = 10_000;
/// Entries that took less work are found again sooner than they are saved.
const WORTH_SAVING: u64 = 4;
const LARGEST_FRESH_TABLE: u64 = 1 << 30;
const FILE_MARK: &[u8; 16] = b"QBF proofs, v1\r\n";

pub struct Solver<'a> {
    weights: &'a Weights,
    table: TranspositionTable,
    workers: Vec<Worker>,
}

struct Worker {
    prover: Prover,
    /// Of its last round.
    result: Result<Proof, ProofNumbers>,
}

impl<'a> Solver<'a> {
    pub fn new(weights: &'a Weights, table_bytes: usize, threads: usize) -> Self {
        let worker = |_| Worker { prover: Prover::default(), result: Err(ProofNumbers { proof: 1.0, disproof: 1.0 }) };
        Self {
            weights,
            table: TranspositionTable::new(table_bytes),
            workers: (0..threads.max(1)).map(worker).collect(),
        }
    }

    /// Solves a position from an empty table, and also tells the work that it took.
    pub fn afresh(weights: &Weights, state: &State, budget: u64) -> Option<(Proof, u64)> {
        let table_bytes = budget.saturating_mul(32).min(LARGEST_FRESH_TABLE);
        let mut solver = Solver::new(weights, table_bytes as usize, 1);
        solver.solve(state, budget).ok().map(|proof| (proof, solver.work()))
    }

    pub const fn weights(&self) -> &'a Weights {
        self.weights
    }

    pub(super) const fn table(&self) -> &TranspositionTable {
        &self.table
    }

    /// The states expanded so far.
    pub fn work(&self) -> u64 {
        self.workers.iter().map(|worker| worker.prover.work).sum()
    }

    /// Works on a position that has a root and no winner, until it is proven or the budget is spent.
    pub fn solve(&mut self, state: &State, budget: u64) -> Result<Proof, ProofNumbers> {
        let stop_at = self.work().saturating_add(budget);
        loop {
            let round = stop_at.saturating_sub(self.work()).div_ceil(self.workers.len() as u64).min(ROUND);
            in_parallel(&mut self.workers, |worker| {
                worker.result = worker.prover.run(&self.table, self.weights, state, round);
            });
            let proof = self.workers.iter().map(|worker| worker.result).find(Result::is_ok);
            let result = proof.unwrap_or(self.workers[0].result);
            if result.is_ok() || self.work() >= stop_at {
                return result;
            }
        }
    }

    /// Saves the table's entries, which are good for as long as the hash stays the same. A [`Piece`] lasts longer.
    pub fn save(&self, path: &Path) -> io::Result<()> {
        files::replace(path, std::iter::once(*FILE_MARK).chain(self.table.entries(WORTH_SAVING)))
    }

    /// Takes in the entries or the piece that an earlier run saved, if there was one.
    pub fn resume(&mut self, path: &Path) -> io::Result<()> {
        use io::Read;

        let Some(file) = files::if_present(std::fs::File::open(path))? else { return Ok(()) };
        let (mut reader, mut entry) = (io::BufReader::new(file), [0; 16]);
        match reader.read_exact(&mut entry).map(|()| &entry) {
            Ok(FILE_MARK) => {}
            Ok(piece::MARK) => return Piece::open(path).map(|piece| piece.restore(&self.table)),
            _ => return Err(files::damaged(path)),
        }
        while reader.read_exact(&mut entry).is_ok() {
            self.table.restore(entry);
        }
        Ok(())
    }
}
