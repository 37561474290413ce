//! Proving a piece afresh. It only says which positions to solve, and in what order: no claim is believed.

use super::{COSTLY, Claim, Piece, as_in_a_link};
use crate::engine::proof::Status;
use crate::engine::state::{Play, State};
use crate::engine::tools::Solver;
use crate::rules::{Colour, Size, Square};

#[derive(Clone, Copy, Debug)]
pub struct Checked {
    /// The positions whose winner the piece names.
    pub claims: usize,
    pub work: u64,
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("the piece says that {claimed} wins {line}, and that is false")]
pub struct FalseClaim {
    line: String,
    claimed: Colour,
}

impl Piece {
    /// Solves every position whose winner it names. The solver must know only what it has proven itself.
    pub fn check(&self, solver: &mut Solver) -> Result<Checked, FalseClaim> {
        let work_before = solver.work();
        let mut checker = Checker { solver, size: self.size, line: self.line.clone(), claims: 0 };
        checker.check(&self.top, &self.state())?;
        Ok(Checked { claims: checker.claims, work: checker.solver.work() - work_before })
    }
}

struct Checker<'a, 'w> {
    solver: &'a mut Solver<'w>,
    size: Size,
    line: Vec<Square>,
    claims: usize,
}

impl Checker<'_, '_> {
    /// The deepest claims go first, so that those above can build on their proofs.
    fn check(&mut self, claim: &Claim, state: &State) -> Result<(), FalseClaim> {
        for (square, next) in &claim.next {
            self.line.push(*square);
            self.check(next, &state.after(Play::place(*square)))?;
            self.line.pop();
        }
        let Some(claimed) = claim.status.proven().and_then(|score| score.winner(state.turn)) else { return Ok(()) };
        if self.winner(state) != Some(claimed) {
            return Err(FalseClaim { line: as_in_a_link(self.size, &self.line), claimed });
        }
        self.claims += 1;
        Ok(())
    }

    fn winner(&mut self, state: &State) -> Option<Colour> {
        let key = match state.simplified_key() {
            Ok(key) => key,
            Err(winner) => return Some(winner),
        };
        let score = self.solver.solve(state, u64::MAX).ok()?.score;
        self.solver.table().put(key, Status::Proven(score), COSTLY);
        score.winner(state.turn)
    }
}
