//! What the board shows.

use bevy::prelude::*;

use super::{View, insight};
use crate::{
    app::model::{Activity, Hint, Review, Toggle},
    engine::chance_of,
    rules::{Colour, Position, Size, Square, SquareSet},
};

const MOST_TAGS: usize = 4;

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Scene {
    /// The checkers on the board, a pending one included.
    pub position: Position,
    pub pending: Option<Square>,
    pub last: Option<Square>,
    /// The squares lit green.
    pub lit: SquareSet,
    /// Whether owners show, in the marks and in the branches.
    pub owners: bool,
    pub is_over: bool,
    /// The checker that a click would place.
    pub preview: Option<(Square, Colour)>,
    pub hint: Option<Square>,
    pub cursor: Option<Square>,
    /// The checker being explained, and the branch that decides it or the game.
    pub explained: Option<Square>,
    pub deciding: SquareSet,
    pub dimmed: SquareSet,
    pub root_takers: SquareSet,
    pub closing: SquareSet,
    pub tags: Vec<Tag>,
    pub colour_blind: bool,
    pub animates: bool,
}

/// A good move in a review, with its chance.
#[derive(Clone, Debug, PartialEq)]
pub struct Tag {
    pub square: Square,
    pub text: String,
    pub is_best: bool,
    pub is_proven: bool,
}

impl Default for Scene {
    fn default() -> Self {
        Self::bare(Position::new(Size::default()))
    }
}

impl Scene {
    fn bare(position: Position) -> Self {
        Self {
            position,
            pending: None,
            last: None,
            lit: default(),
            owners: false,
            is_over: false,
            preview: None,
            hint: None,
            cursor: None,
            explained: None,
            deciding: default(),
            dimmed: default(),
            root_takers: default(),
            closing: default(),
            tags: Vec::new(),
            colour_blind: false,
            animates: false,
        }
    }
}

impl View<'_> {
    /// The position as it would be with the pending move made.
    pub fn shown_position(&self) -> Position {
        let position = self.game().position();
        self.focus.pending.and_then(|square| position.after(square).ok()).unwrap_or_else(|| position.clone())
    }

    /// The checker whose owner is being explained: the one under the pointer, or else the one tapped.
    pub fn explained(&self) -> Option<Square> {
        let position = self.shown_position();
        let is_checker = |&square: &Square| position.colour(square).is_some();
        let hovered = self.focus.hovered.filter(|&square| self.focus.pending != Some(square));
        let is_quiz = matches!(self.activity, Activity::Lesson(lesson) if !lesson.is_passed());
        let hovered = hovered.filter(|_| !is_quiz);
        hovered.filter(is_checker).or(self.focus.inspected.filter(is_checker)).filter(|_| self.shows_owners())
    }

    pub fn scene(&self) -> Scene {
        let (game, focus) = (self.game(), self.focus);
        let now = game.position();
        let mut scene = Scene {
            pending: focus.pending,
            last: game.placements().last(),
            owners: self.shows_owners(),
            is_over: game.is_over(),
            hint: self.hinted_square(),
            cursor: focus.cursor.filter(|&square| game.size().contains(square)),
            explained: self.explained(),
            colour_blind: self.settings.is_on(Toggle::ColourBlind),
            animates: self.animates(),
            ..Scene::bare(self.shown_position())
        };
        if now.root().is_some() && !game.is_over() {
            scene.lit = now.open_squares();
        }
        let aimed = focus.hovered.filter(|&square| self.may_place() && now.check(square).is_ok());
        scene.preview = aimed.filter(|&square| focus.pending != Some(square)).map(|square| (square, now.turn()));
        if let Some(square) = scene.explained.or(now.root().filter(|_| now.winner().is_some())) {
            scene.deciding = insight::deciding_branch(&scene.position, square);
        }
        let aid = |toggle| self.settings.is_on(toggle) && !game.is_over();
        if aid(Toggle::DimDead) && scene.owners {
            scene.dimmed = insight::dead_squares(now);
        }
        if aid(Toggle::MarkRootTakers) && scene.owners && self.may_place() {
            scene.root_takers = insight::root_takers(now);
        }
        if let Some(square) = focus.pending.or(aimed).filter(|_| aid(Toggle::ShowClosing)) {
            scene.closing = insight::closed_by(now, square);
        }
        if let Activity::Review(review) = self.activity {
            scene.tags = best_moves(review);
        }
        scene
    }

    fn hinted_square(&self) -> Option<Square> {
        match (self.activity, &self.focus.hint) {
            (Activity::Exercise(exercise), _) => (exercise.revealed && exercise.is_at_start()).then_some(exercise.best),
            (_, Hint::Given(answer)) if !self.asks_switch() => answer.best.square(),
            _ => None,
        }
    }
}

fn best_moves(review: &Review) -> Vec<Tag> {
    let Some(answer) = review.answer().filter(|_| !review.shown.is_over()) else { return Vec::new() };
    let mover = review.shown.position().turn();
    let tags = answer.candidates.iter().take(MOST_TAGS).enumerate().map(|(rank, candidate)| {
        let text = match candidate.proven {
            Some(winner) if winner == mover => "win".to_owned(),
            Some(_) => "loss".to_owned(),
            None => super::study_status::percent(chance_of(mover, candidate.red_wins)),
        };
        Tag { square: candidate.square, text, is_best: rank == 0, is_proven: candidate.proven.is_some() }
    });
    tags.collect()
}
