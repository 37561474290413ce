//! The tutorial: its lessons, read from `assets/lessons.json`, and the task in hand.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::{
    app::view::insight,
    record,
    rules::{Game, Move, Square},
};

pub static LESSONS: LazyLock<Vec<Plan>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../assets/lessons.json")).expect("the tests play every lesson")
});

#[derive(Debug, Deserialize)]
pub struct Plan {
    pub id: String,
    pub title: String,
    pub tasks: Vec<Task>,
}

#[derive(Debug, Deserialize)]
pub struct Task {
    /// The position, as a link's fragment.
    start: String,
    /// The idea being taught.
    pub teach: String,
    /// What to do.
    pub ask: String,
    pub aim: Aim,
    pub praise: String,
    /// A push in the right direction after a wrong try.
    pub nudge: String,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    AnyMove,
    /// Tap one of these squares, placing nothing.
    Point(Vec<Square>),
    ChildOf(Square),
    TakeRoot,
    /// Own the root, and leave no move that takes it back.
    GuardRoot,
    Win,
    Switch,
    Stay,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reaction {
    Waiting,
    Right,
    /// What the wrong try did.
    Wrong(String),
}

#[derive(Clone, Debug)]
pub struct Lesson {
    pub index: usize,
    pub task_index: usize,
    pub game: Game,
    pub reaction: Reaction,
}

impl Lesson {
    pub fn new(index: usize, task_index: usize) -> Self {
        let start = &LESSONS[index].tasks[task_index].start;
        let game = record::read(start.as_bytes(), None).expect("the tests play every lesson").game;
        Self { index, task_index, game, reaction: Reaction::Waiting }
    }

    pub fn plan(&self) -> &'static Plan {
        &LESSONS[self.index]
    }

    pub fn task(&self) -> &'static Task {
        &self.plan().tasks[self.task_index]
    }

    pub fn is_last_task(&self) -> bool {
        self.task_index + 1 == self.plan().tasks.len()
    }

    pub fn is_passed(&self) -> bool {
        self.reaction == Reaction::Right
    }

    pub fn restart(&mut self) {
        *self = Self::new(self.index, self.task_index);
    }

    pub fn wants_pointing(&self) -> bool {
        matches!(self.task().aim, Aim::Point(_)) && !self.is_passed()
    }

    pub fn wants_switch_choice(&self) -> bool {
        matches!(self.task().aim, Aim::Switch | Aim::Stay) && self.reaction == Reaction::Waiting
    }

    pub fn wants_placement(&self) -> bool {
        self.reaction == Reaction::Waiting && !self.wants_pointing()
    }

    /// Judges the tap if the task is to point, and says whether it was.
    pub fn intercepts(&mut self, square: Square) -> bool {
        let (Aim::Point(squares), false) = (&self.task().aim, self.is_passed()) else { return false };
        self.reaction = if squares.contains(&square) {
            Reaction::Right
        } else {
            Reaction::Wrong(insight::describe_square(self.game.position(), square))
        };
        true
    }

    /// Makes and judges a move. No move at all is the choice to stay Blue.
    pub fn attempt(&mut self, played: Option<Move>) {
        let before = self.game.position().clone();
        if played.is_some_and(|played| self.game.play(played).is_err()) {
            return;
        }
        let (after, mover, square) = (self.game.position(), before.turn(), played.and_then(Move::square));
        let is_right = match self.task().aim {
            Aim::AnyMove => true,
            Aim::Point(_) => false,
            Aim::ChildOf(parent) => square.and_then(|square| after.parent(square)) == Some(parent),
            Aim::TakeRoot => after.root_owner() == Some(mover),
            Aim::GuardRoot => after.root_owner() == Some(mover) && insight::root_takers(after).is_empty(),
            Aim::Win => after.winner() == Some(mover),
            Aim::Switch => played == Some(Move::Swap),
            Aim::Stay => played != Some(Move::Swap),
        };
        self.reaction = match square {
            _ if is_right => Reaction::Right,
            Some(square) if self.task().aim != Aim::Switch => Reaction::Wrong(insight::describe_move(&before, square)),
            _ if self.game.swapped() => Reaction::Wrong("You switched, so that root is now yours to defend.".into()),
            _ => Reaction::Wrong("You stayed Blue, so your opponent keeps that root.".into()),
        };
    }
}
