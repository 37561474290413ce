//! A piece is the top of a proof, finished or not, as a tree of real moves. It holds no keys, so it outlives any change
//! to the hash, the table or the pruning.

mod check;
mod file;

use std::{collections::HashSet, fmt};

pub use self::check::{Checked, FalseClaim};
pub(super) use self::file::MARK;
use super::Solver;
use crate::engine::proof::{Proof, ProofNumbers, Status, TranspositionTable};
use crate::engine::score::Score;
use crate::engine::state::{Play, State};
use crate::rules::{Colour, Game, Size, Square};

/// A piece keeps the positions that took about this many expansions, or more.
const COSTLY: u64 = 2048;

pub struct Piece {
    size: Size,
    /// The placements that lead to the top claim.
    line: Vec<Square>,
    top: Claim,
}

/// How a position stands for its mover.
struct Claim {
    status: Status,
    /// The costly positions that follow, each listed once in the whole piece, and a winning move if one is known.
    next: Vec<(Square, Claim)>,
}

impl Piece {
    /// What a solver knows of a game, for which it has just given this result.
    pub fn of(solver: &Solver, game: &Game, result: Result<Proof, ProofNumbers>) -> Self {
        let status = result.map_or_else(Status::Open, |proof| Status::Proven(proof.score));
        let top = Claim::gather(status, &State::of(game), solver.table(), &mut HashSet::new());
        Self { size: game.size(), line: game.placements().collect(), top }
    }

    /// Who is said to win its line, unless that is open.
    pub fn winner(&self) -> Option<Colour> {
        self.top.status.proven()?.winner(self.state().turn)
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    /// The placements that lead to its top.
    pub fn line(&self) -> &[Square] {
        &self.line
    }

    /// The number of positions in it.
    pub fn claims(&self) -> usize {
        self.top.count()
    }

    /// Takes its word for every claim.
    pub(super) fn restore(&self, table: &TranspositionTable) {
        self.top.restore(&self.state(), table);
    }

    fn state(&self) -> State {
        State::new(self.size, self.line.iter().copied())
    }
}

impl Claim {
    fn gather(status: Status, state: &State, table: &TranspositionTable, listed: &mut HashSet<u64>) -> Self {
        let mut next = Vec::new();
        let mut lacks_move = status.proven().is_some_and(Score::is_won);
        for play in state.distinct_placements() {
            let key = state.key_after(play);
            let known = match key {
                Ok(key) => table.get(key),
                Err(winner) => Some(Status::Proven(Score::decided(winner, !state.turn))),
            };
            let Some(status) = known else { continue };
            let is_winning = status.proven().is_some_and(Score::is_lost);
            if key.is_ok_and(|key| table.took(key, COSTLY) && listed.insert(key)) {
                next.push((play.square(), Self::gather(status, &state.after(play), table, listed)));
            } else if is_winning && lacks_move {
                next.push((play.square(), Self { status, next: Vec::new() }));
            }
            lacks_move &= !is_winning;
        }
        Self { status, next }
    }

    fn restore(&self, state: &State, table: &TranspositionTable) {
        if let Ok(key) = state.simplified_key() {
            table.put(key, self.status, COSTLY);
        }
        for (square, claim) in &self.next {
            claim.restore(&state.after(Play::place(*square)), table);
        }
    }

    fn count(&self) -> usize {
        1 + self.next.iter().map(|(_, claim)| claim.count()).sum::<usize>()
    }

    fn winning_move(&self) -> Option<Square> {
        let is_lost = |claim: &Self| claim.status.proven().is_some_and(Score::is_lost);
        self.next.iter().find(|(_, claim)| is_lost(claim)).map(|&(square, _)| square)
    }
}

/// Its line, its winner and its move.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: ", as_in_a_link(self.size, &self.line))?;
        match (self.winner(), self.top.winning_move()) {
            (Some(winner), Some(square)) => write!(f, "{winner} wins, with {square}"),
            (Some(winner), None) => write!(f, "{winner} wins"),
            (None, _) => write!(f, "open"),
        }
    }
}

fn as_in_a_link(size: Size, line: &[Square]) -> String {
    format!("{size}:{}", line.iter().map(Square::to_string).collect::<Vec<_>>().join(","))
}
