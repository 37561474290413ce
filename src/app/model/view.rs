//! Reading the whole model, and the questions about it that both its actions and the screen ask.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::*;
use crate::{
    record::Record,
    rules::{Game, Seat},
};

/// A look at the whole model.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub table: &'a Table,
    pub settings: &'a Settings,
    pub progress: &'a Progress,
    pub activity: &'a Activity,
    pub focus: &'a Focus,
    pub dialog: &'a Dialog,
    pub notices: &'a Notices,
    pub puzzles: &'a PuzzleBook,
    pub device: &'a Device,
}

/// How a system gets a [`View`].
#[derive(SystemParam)]
pub struct Viewer<'w> {
    table: Res<'w, Table>,
    settings: Res<'w, Settings>,
    progress: Res<'w, Progress>,
    activity: Res<'w, Activity>,
    focus: Res<'w, Focus>,
    dialog: Res<'w, Dialog>,
    notices: Res<'w, Notices>,
    puzzles: Res<'w, PuzzleBook>,
    device: Res<'w, Device>,
}

impl Viewer<'_> {
    pub fn view(&self) -> View<'_> {
        let Self { table, settings, progress, activity, focus, dialog, notices, puzzles, device } = self;
        View { table, settings, progress, activity, focus, dialog, notices, puzzles, device }
    }
}

impl<'a> View<'a> {
    /// The game on the board.
    pub fn game(&self) -> &'a Game {
        match self.activity {
            Activity::Play => &self.table.game,
            Activity::Lesson(lesson) => &lesson.game,
            Activity::Review(review) => &review.shown,
            Activity::Exercise(exercise) => &exercise.game,
        }
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.activity, Activity::Play)
    }

    /// Whether a tap on an open square is a move.
    pub fn may_place(&self) -> bool {
        match self.activity {
            Activity::Play => self.table.mover() == Some(Player::Human),
            Activity::Lesson(lesson) => lesson.wants_placement(),
            Activity::Review(review) => !review.shown.is_over(),
            Activity::Exercise(exercise) => exercise.stage == Stage::Solving,
        }
    }

    pub fn awaits_tap(&self) -> bool {
        self.may_place() || matches!(self.activity, Activity::Lesson(lesson) if lesson.wants_pointing())
    }

    /// Whether a move waits for Confirm. In a lesson or a review a slip costs nothing, so none does.
    pub fn confirms(&self) -> bool {
        self.settings.is_on(Toggle::ConfirmMoves) && matches!(self.activity, Activity::Play | Activity::Exercise(_))
    }

    pub fn asks_switch(&self) -> bool {
        match self.activity {
            Activity::Play => self.may_place() && self.game().can_swap() && !self.focus.stayed,
            Activity::Lesson(lesson) => lesson.wants_switch_choice(),
            Activity::Review(_) | Activity::Exercise(_) => false,
        }
    }

    /// Whether anything may give ownership away.
    pub fn shows_owners(&self) -> bool {
        self.settings.is_on(Toggle::ShowOwners) || !self.is_playing() || self.game().is_over()
    }

    pub fn animates(&self) -> bool {
        !self.settings.is_on(Toggle::ReducedMotion) && !self.device.prefers_reduced_motion
    }

    pub fn offers_tutorial(&self) -> bool {
        const MOVES_BEFORE_THE_OFFER_LAPSES: usize = 10;
        let is_new = self.progress.games.is_empty() && self.table.game.moves().len() < MOVES_BEFORE_THE_OFFER_LAPSES;
        is_new && self.is_playing() && !self.progress.tutorial_answered && !self.device.came_for_a_game
    }

    /// The game that Record and Share give, with its players where they are known. A review gives all of it.
    pub fn recorded(&self) -> (&'a Game, Option<Players>) {
        match self.activity {
            Activity::Play => (&self.table.game, Some(self.table.players)),
            Activity::Review(review) if !review.is_trying() => (&review.game, Some(review.players)),
            _ => (self.game(), None),
        }
    }

    pub fn record(&self) -> String {
        let (game, players) = self.recorded();
        let name = |player| match player {
            Player::Human => "Human".to_owned(),
            Player::Computer(level) => format!("{level} (level {})", level.number()),
        };
        let mut record = Record::new(game.clone());
        record.players = [Seat::First, Seat::Second].map(|seat| players.map(|players| name(players[seat])));
        record.to_string()
    }
}
