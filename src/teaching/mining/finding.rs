//! The positions of a game that have one right answer.

use crate::engine::state::{Play, State, Symmetry};
use crate::engine::tools::Solver;
use crate::rules::{Game, Square};
use crate::teaching::Idea;
use crate::teaching::puzzle::{Task, lookahead};

/// The expansions that may always go into refuting a wrong move. The game has to show the refutation at once.
const REFUTATION: u64 = 2000;
const FEWEST_CHOICES: usize = 4;

/// A puzzle that is not yet checked or rated.
pub struct Find {
    pub game: Game,
    pub task: Task,
    pub idea: Idea,
}

/// Goes back through a game's positions until they are too hard. One table serves them all, so that this is quick.
pub fn candidates(solver: &mut Solver, latest_first: impl Iterator<Item = Game>, budget: u64) -> Vec<Find> {
    let mut finds = Vec::new();
    for game in latest_first {
        let Ok(proof) = solver.solve(&State::of(&game), budget) else { break };
        if game.position().legal_squares().len() < FEWEST_CHOICES {
            continue;
        }
        if !proof.score.is_won() {
            finds.push(Find { task: Task::Hold(proof.best), idea: Idea::Threats, game });
        } else if let Some(idea) = Idea::of(game.position(), proof.best) {
            finds.push(Find { task: Task::Win(proof.best), idea, game });
        }
    }
    finds
}

impl Find {
    pub fn has_one_answer(&self, solver: &mut Solver, budget: u64) -> bool {
        match self.task {
            Task::Win(square) => others_lose(solver, &self.game, square, budget.max(REFUTATION)),
            Task::Hold(square) => lookahead::longest_defence(self.game.position()) == Some(square),
            Task::Choose(_) => true,
        }
    }
}

/// Whether every move but this one is proven to lose, each within the budget.
pub fn others_lose(solver: &mut Solver, game: &Game, answer: Square, budget: u64) -> bool {
    let mut others = game.position().legal_squares().iter().filter(|&square| square != answer);
    others.all(|square| wins(solver, game, square, budget) == Some(false))
}

/// Whether a placement wins, if that can be proven within the budget.
pub fn wins(solver: &mut Solver, game: &Game, square: Square, budget: u64) -> Option<bool> {
    let next = State::of(game).after(Play::place(square));
    match next.clone().simplify() {
        Some(winner) => Some(winner == game.position().turn()),
        None => solver.solve(&next, budget).ok().map(|proof| proof.score.is_lost()),
    }
}

/// The same for positions that differ only by symmetry or in parts that cannot matter.
pub fn likeness(game: &Game) -> Option<u64> {
    let key = |symmetry: Symmetry| {
        let mut state = State::new(game.size(), game.placements().map(|square| symmetry.apply(game.size(), square)));
        state.simplify();
        state.key()
    };
    Symmetry::all().map(key).min()
}
