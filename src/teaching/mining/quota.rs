//! How many puzzles of each kind are wanted. Without a quota, half of what is found is answered by a waiting move.

use std::collections::HashMap;

use super::{finding::Find, sides};
use crate::rules::{Colour, Game, Size, Square};
use crate::teaching::puzzle::{DAYS, Puzzle, PuzzleSet, Task};
use crate::teaching::{Idea, tactics};

/// The graded puzzles with one winning move: in all, and the fewest of an idea.
const GRADED: usize = 2000;
const FEWEST_OF_AN_IDEA: usize = 80;
const DEFENCES: usize = 150;
/// Those that ask which side wins, on each board.
const SIDES: usize = 90;
/// Of each shelf, waiting moves answer at most this share.
const WAITING_SHARE: f32 = 0.28;
/// A daily puzzle is neither trivial nor beyond most players.
const DAILY_GRADES: std::ops::RangeInclusive<u8> = 2..=4;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Shelf {
    Graded,
    Daily,
    Defences,
    /// The side that the root favours is the one to choose.
    Sides(Colour),
    /// It has just thrown the win away.
    Slips,
}

#[derive(Default)]
pub struct Quota {
    counts: HashMap<(Shelf, Option<Idea>, u8), usize>,
    waiting: HashMap<Shelf, usize>,
}

impl Shelf {
    const fn most_of_an_idea(self) -> usize {
        match self {
            Self::Graded => 250,
            Self::Daily => 110,
            Self::Defences => DEFENCES,
            Self::Sides(_) => SIDES / 2,
            Self::Slips => SIDES / 3,
        }
    }

    /// No grade may fill an idea.
    const fn most_of_a_grade(self) -> usize {
        match self {
            Self::Graded | Self::Defences | Self::Sides(_) | Self::Slips => 75,
            Self::Daily => 50,
        }
    }

    /// Those that a puzzle could go on, the first choice first.
    fn fitting(game: &Game, task: Task) -> &'static [Self] {
        match task {
            Task::Win(_) if game.size() == Size::Seven => &[Self::Graded, Self::Daily],
            Task::Win(_) => &[Self::Graded],
            Task::Hold(_) => &[Self::Defences],
            Task::Choose(_) if task.slip(game).is_some() => &[Self::Slips],
            Task::Choose(Colour::Red) => &[Self::Sides(Colour::Red)],
            Task::Choose(Colour::Blue) => &[Self::Sides(Colour::Blue)],
        }
    }
}

impl Quota {
    pub fn of(set: &PuzzleSet) -> Self {
        let mut quota = Self::default();
        for puzzle in &set.graded {
            Shelf::fitting(&puzzle.game, puzzle.task).iter().take(1).for_each(|&shelf| quota.note(shelf, puzzle));
        }
        set.daily.iter().for_each(|puzzle| quota.note(Shelf::Daily, puzzle));
        quota
    }

    pub fn is_met(&self) -> bool {
        !Idea::ALL.into_iter().any(|idea| self.lacks(idea))
            && self.total(Shelf::Graded) >= GRADED
            && self.total(Shelf::Daily) >= DAYS
            && self.total(Shelf::Defences) >= DEFENCES
    }

    pub fn lacks(&self, idea: Idea) -> bool {
        if sides::BOARDS.map(Idea::of_roots).contains(&idea) {
            let shelves = [Shelf::Sides(Colour::Red), Shelf::Sides(Colour::Blue), Shelf::Slips];
            return shelves.into_iter().map(|shelf| self.of_idea(shelf, Some(idea))).sum::<usize>() < SIDES;
        }
        self.of_idea(Shelf::Graded, Some(idea)) < FEWEST_OF_AN_IDEA
    }

    /// Whether it is worth checking and rating.
    pub fn may_want(&self, Find { game, task, idea }: &Find) -> bool {
        Shelf::fitting(game, *task).iter().any(|&shelf| self.has_room(shelf, Some(*idea), waits(game, *task)))
    }

    /// How many of its kind there are.
    pub fn plenty(&self, find: &Find) -> usize {
        Shelf::fitting(&find.game, find.task).first().map_or(0, |&shelf| self.of_idea(shelf, Some(find.idea)))
    }

    /// Puts it in the set, if there is room.
    pub fn add<'a>(&mut self, set: &'a mut PuzzleSet, puzzle: Puzzle) -> Option<&'a Puzzle> {
        let fits = |&&shelf: &&Shelf| {
            self.has_room(shelf, puzzle.idea, waits(&puzzle.game, puzzle.task))
                && self.of_grade(shelf, puzzle.idea, puzzle.grade()) < shelf.most_of_a_grade()
                && (shelf != Shelf::Daily || DAILY_GRADES.contains(&puzzle.grade()))
        };
        // Once an idea has its fewest, the daily puzzles get a fair part of it.
        let spare = self.of_idea(Shelf::Graded, puzzle.idea).saturating_sub(FEWEST_OF_AN_IDEA);
        let mut shelves = Shelf::fitting(&puzzle.game, puzzle.task).iter().filter(fits);
        let &shelf =
            if spare > self.of_idea(Shelf::Daily, puzzle.idea) { shelves.next_back() } else { shelves.next() }?;
        self.note(shelf, &puzzle);
        let list = if shelf == Shelf::Daily { &mut set.daily } else { &mut set.graded };
        list.push(puzzle);
        list.last()
    }

    fn note(&mut self, shelf: Shelf, puzzle: &Puzzle) {
        *self.counts.entry((shelf, puzzle.idea, puzzle.grade())).or_default() += 1;
        *self.waiting.entry(shelf).or_default() += usize::from(waits(&puzzle.game, puzzle.task));
    }

    fn has_room(&self, shelf: Shelf, idea: Option<Idea>, waits: bool) -> bool {
        let total = self.total(shelf);
        let waiting = self.waiting.get(&shelf).copied().unwrap_or(0);
        self.of_idea(shelf, idea) < shelf.most_of_an_idea()
            && (shelf != Shelf::Daily || total < DAYS)
            && (!waits || (waiting as f32) < WAITING_SHARE * total as f32)
    }

    fn of_grade(&self, shelf: Shelf, idea: Option<Idea>, grade: u8) -> usize {
        self.counts.get(&(shelf, idea, grade)).copied().unwrap_or(0)
    }

    fn of_idea(&self, shelf: Shelf, idea: Option<Idea>) -> usize {
        (1..=5).map(|grade| self.of_grade(shelf, idea, grade)).sum()
    }

    fn total(&self, shelf: Shelf) -> usize {
        self.counts.iter().filter(|((own, ..), _)| *own == shelf).map(|(_, count)| count).sum()
    }
}

/// Whether the answer is a waiting move.
pub fn is_waiting(puzzle: &Puzzle) -> bool {
    waits(&puzzle.game, puzzle.task)
}

fn waits(game: &Game, task: Task) -> bool {
    let is_waiting = |square: Square| tactics::waiting_squares(game.position()).contains(square);
    matches!(task, Task::Win(square) | Task::Hold(square) if is_waiting(square))
}

/// The set by idea and grade, in Markdown.
pub fn table(set: &PuzzleSet) -> String {
    let row = |name: &str, fits: &dyn Fn(&Puzzle) -> bool| {
        let graded = || set.graded.iter().filter(|puzzle| fits(puzzle));
        let grades = (1..=5).map(|grade| graded().filter(|puzzle| puzzle.grade() == grade).count());
        let daily = set.daily.iter().filter(|puzzle| fits(puzzle)).count();
        let cells: Vec<String> = grades.chain([graded().count(), daily]).map(|count| count.to_string()).collect();
        format!("| {name} | {} |\n", cells.join(" | "))
    };
    let mut table = "| | 1 | 2 | 3 | 4 | 5 | Graded | Daily |\n|---|---|---|---|---|---|---|---|\n".to_owned();
    for idea in Idea::ALL {
        table += &row(&idea.name().to_string(), &|puzzle| puzzle.idea == Some(idea));
    }
    table += &row("None of these", &|puzzle| puzzle.idea.is_none());
    table += &row("**All**", &|_| true);
    table += &row("Win", &|puzzle| matches!(puzzle.task, Task::Win(_)));
    table += &row("Hold out", &|puzzle| matches!(puzzle.task, Task::Hold(_)));
    table += &row("Pick the side", &|puzzle| matches!(puzzle.task, Task::Choose(_)));
    table + &row("Answered by a waiting move", &is_waiting)
}
