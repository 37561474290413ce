//! How much a driver may do, and when it turns to the solver.

use crate::engine::knowledge::{Knowledge, has_book};
use crate::engine::net::Evaluation;
use crate::engine::state::State;
use crate::rules::{Game, Size};

/// The logarithm of the proof size that the solver may hope to reach: a base, and a gain with that of the work so far.
const REACH: f32 = 2.5;
const REACH_BY_WORK: f32 = 1.1;
/// The solver's part of the work, within its reach and where the book leaves it the rest.
const SOLVER_SHARE: f32 = 0.6;
const SOLVER_SHARE_AFTER_BOOK: f32 = 0.8;
/// A fixed effort is a small one, so it hears of the book's proofs more often.
const SHORT_TURN: u64 = 100;
/// Even games on the large boards come down to counting waiting moves, and a nimber counts a whole region at once.
const LARGEST_HEAPED_WITHOUT_A_BOOK: u8 = 26;

#[derive(Clone, Copy)]
pub struct Limits {
    /// What is left for the search, and for the solver.
    pub descents: u64,
    pub expansions: u64,
    /// The most descents in one turn.
    pub longest_turn: u64,
    pub solving: Solving,
    /// Whether every move gets a part of the visits, however bad it looks.
    pub spreads_visits: bool,
}

/// When the solver works.
#[derive(Clone, Copy)]
pub enum Solving {
    /// Nor is there a book: the only proofs are the search's own.
    Never,
    /// Once the search has spent its descents. A loss that is already known ends the work.
    AfterSearch,
    /// By turns with the search. It works on in a known loss, to find the longest defence.
    Alongside(Outlook),
}

impl Limits {
    /// For a level below Master.
    pub fn search_only(descents: u32) -> Self {
        Self { longest_turn: u64::MAX, solving: Solving::Never, ..Self::fixed(descents, 0) }
    }

    /// For an effort that is set beforehand.
    pub fn fixed(descents: u32, expansions: u32) -> Self {
        Self {
            descents: descents.into(),
            expansions: expansions.into(),
            longest_turn: SHORT_TURN,
            solving: Solving::AfterSearch,
            spreads_visits: false,
        }
    }

    /// For a search that the clock may stop at any moment, in a game that has a root and no winner.
    pub fn open_ended(game: &Game, knowledge: &Knowledge) -> Self {
        Self {
            descents: u64::MAX,
            expansions: u64::MAX,
            longest_turn: u64::MAX,
            solving: Solving::Alongside(Outlook::of(game, knowledge)),
            spreads_visits: false,
        }
    }

    /// A game's state. Work on nimbers is not counted, so only a search that the clock stops takes on the larger ones.
    pub fn state_of(self, game: &Game) -> State {
        let mut state = State::of(game);
        if matches!(self.solving, Solving::Alongside(_)) && !has_book(game.size()) {
            state.largest_heaped = LARGEST_HEAPED_WITHOUT_A_BOOK;
        }
        state
    }

    pub const fn are_spent(&self) -> bool {
        self.descents == 0 && self.expansions == 0
    }

    pub(super) fn is_solvers_turn(&self, work: Work) -> bool {
        match self.solving {
            Solving::Never => false,
            Solving::AfterSearch => self.descents == 0,
            Solving::Alongside(outlook) => {
                (work.solved as f32) < outlook.solver_share(work.total()) * (work.searched + work.solved) as f32
            }
        }
    }
}

/// The new states that each kind of work has met.
#[derive(Clone, Copy, Default)]
pub struct Work {
    pub searched: u64,
    pub solved: u64,
    /// By searches that borrow the driver's graph to ask another question.
    pub aside: u64,
}

impl Work {
    pub const fn total(self) -> u64 {
        self.searched + self.solved + self.aside
    }
}

/// How near a position is to being proven, which decides the solver's part of the work.
#[derive(Clone, Copy)]
pub struct Outlook {
    /// As the solver's weights guess it.
    log_proof_size: f32,
    /// Under a root that it covers, the book promises that whatever it leaves out here is easy to solve.
    is_after_book: bool,
}

impl Outlook {
    fn of(game: &Game, knowledge: &Knowledge) -> Self {
        let size = game.size();
        let state = State::of(game);
        let before = State::new(size, game.placements().take(game.placements().count() - 1));
        let after_root = State::new(size, game.placements().take(1));
        let book = knowledge.book_for(size).filter(|book| !book.has_only_top_of(&after_root));
        let is_booked = book.is_some_and(|book| book.has(&state) || book.has(&before));

        let mut evaluation = Evaluation::default();
        evaluation.evaluate_real_moves(&knowledge.solver_weights, &state);
        let log_proof_size = evaluation.log_proof_sizes[usize::from(evaluation.log_odds > 0.0)];
        Self { log_proof_size, is_after_book: size == Size::Seven || is_booked }
    }

    fn solver_share(self, work: u64) -> f32 {
        let reach = REACH + REACH_BY_WORK * (work as f32 + 1.0).ln();
        match self.log_proof_size {
            _ if self.is_after_book => SOLVER_SHARE_AFTER_BOOK,
            size if size < reach => SOLVER_SHARE,
            _ => 0.0,
        }
    }
}
