//! What the board is being used for. The game at the table waits, untouched, through all the others.

use bevy::prelude::*;

use super::{Dialog, Exercise, Focus, LESSONS, Lesson, Model, Player, Players, Review, Setup, Source, Step, Table};
use crate::{
    engine::{Level, puzzle::Puzzle},
    rules::{Game, Size},
};

#[derive(Resource, Clone, Debug, Default)]
pub enum Activity {
    #[default]
    Play,
    Lesson(Box<Lesson>),
    Review(Box<Review>),
    Exercise(Box<Exercise>),
}

/// The shipped puzzles; empty until they are first wanted.
#[derive(Resource, Debug, Default)]
pub struct PuzzleBook(pub Vec<Puzzle>);

impl PuzzleBook {
    pub fn of_grade(&self, grade: u8) -> impl Iterator<Item = &Puzzle> + Clone {
        self.0.iter().filter(move |puzzle| puzzle.grade == grade)
    }

    pub fn of_day(&self, day: u32) -> Option<&Puzzle> {
        // A prime stride visits every puzzle before any returns, and mixes the grades.
        self.0.get((u64::from(day) * 7919).checked_rem(self.0.len() as u64)? as usize)
    }
}

impl Model<'_> {
    pub(super) fn enter(&mut self, activity: Activity) {
        *self.activity = activity;
        *self.focus = Focus::default();
        *self.dialog = Dialog::None;
    }

    pub(super) fn leave(&mut self) {
        let back = match std::mem::take(&mut *self.activity) {
            Activity::Exercise(exercise) => match exercise.source {
                Source::Mistake { review, .. } => Activity::Review(review),
                Source::Puzzle { .. } => Activity::Play,
            },
            _ => Activity::Play,
        };
        self.enter(back);
    }

    /// Opens a lesson. After the last comes a first game against the gentlest level.
    pub(super) fn open_lesson(&mut self, index: usize) {
        self.progress.tutorial_answered = true;
        if index < LESSONS.len() {
            self.enter(Activity::Lesson(Box::new(Lesson::new(index, 0))));
        } else {
            self.enter(Activity::Play);
            self.offer(Setup { size: Size::Seven, players: Players::default() }.into());
        }
    }

    pub(super) fn open_review(&mut self, game: Game) {
        let players = if game == self.table.game {
            Some(self.table.players)
        } else {
            self.progress.games.iter().find(|kept| kept.game == game).map(|kept| kept.players)
        };
        self.enter(Activity::Review(Box::new(Review::new(game, players.unwrap_or(Players::HUMANS)))));
    }

    pub(super) fn go(&mut self, step: Step) {
        if let Activity::Review(review) = &mut *self.activity {
            review.go(step);
            self.focus.clear();
        }
    }

    /// Takes the position under review to the table, with the human to move.
    pub(super) fn play_on(&mut self, level: Level) {
        let game = self.view().game().clone();
        let players = Players::HUMANS.with(!game.seat_to_move(), Player::Computer(level));
        self.offer(Table::new(game, players));
    }

    pub(super) fn retry_mistakes(&mut self) {
        if let Activity::Review(review) = &*self.activity
            && let Some(exercise) = Exercise::mistake(review.clone(), 0)
        {
            self.enter(Activity::Exercise(Box::new(exercise)));
        }
    }

    /// Opens the grade's next unsolved puzzle after `current`, or just its next once all are solved.
    pub(super) fn open_puzzle(&mut self, grade: u8, current: Option<&Puzzle>) {
        let mut round: Vec<_> = self.puzzles.of_grade(grade).collect();
        let passed = round.iter().position(|&puzzle| Some(puzzle) == current).map_or(0, |index| index + 1);
        round.rotate_left(passed);
        let next = round.iter().find(|puzzle| !self.progress.has_solved(puzzle)).or(round.first());
        if let Some(puzzle) = next.map(|&puzzle| puzzle.clone()) {
            self.enter(Activity::Exercise(Box::new(Exercise::puzzle(puzzle, None))));
        }
    }

    pub(super) fn open_daily_puzzle(&mut self) {
        let today = self.device.today;
        if let Some(puzzle) = self.puzzles.of_day(today).cloned() {
            self.enter(Activity::Exercise(Box::new(Exercise::puzzle(puzzle, Some(today)))));
        }
    }

    pub(super) fn next(&mut self) {
        match self.activity.clone() {
            Activity::Lesson(lesson) if lesson.is_last_task() => self.open_lesson(lesson.index + 1),
            Activity::Lesson(lesson) => {
                self.enter(Activity::Lesson(Box::new(Lesson::new(lesson.index, lesson.task_index + 1))));
            }
            Activity::Exercise(exercise) => match exercise.source {
                Source::Puzzle { puzzle, .. } => self.open_puzzle(puzzle.grade, Some(&puzzle)),
                Source::Mistake { review, index } => match Exercise::mistake(review, index + 1) {
                    Some(next) => self.enter(Activity::Exercise(Box::new(next))),
                    None => self.leave(),
                },
            },
            Activity::Play | Activity::Review(_) => {}
        }
    }

    pub(super) fn try_again(&mut self) {
        match &mut *self.activity {
            Activity::Lesson(lesson) => lesson.restart(),
            Activity::Exercise(exercise) => exercise.take_back(),
            Activity::Play | Activity::Review(_) => {}
        }
        self.focus.clear();
    }

    pub(super) fn reveal(&mut self) {
        if let Activity::Exercise(exercise) = &mut *self.activity {
            exercise.reveal();
            self.focus.clear();
        }
    }

    /// Keeps a lesson or puzzle that has just been finished.
    pub(super) fn note_achievements(&mut self) {
        match &*self.activity {
            Activity::Lesson(lesson) if lesson.is_passed() && lesson.is_last_task() => {
                self.progress.add_lesson(&lesson.plan().id);
            }
            Activity::Exercise(exercise) if exercise.is_solved_unaided() => {
                if let Source::Puzzle { puzzle, day } = &exercise.source {
                    self.progress.add_puzzle(puzzle);
                    self.progress.daily_solved = day.or(self.progress.daily_solved);
                }
            }
            _ => {}
        }
    }
}
