//! The status line: what happens next, and a word on what just did.

use bevy::prelude::*;

use super::{View, insight};
use crate::{
    app::model::{Activity, Hint, Player, Toggle},
    engine::Answer,
    rules::{Ending, Move, Outcome, Seat, Square},
};

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Status {
    pub headline: String,
    pub detail: String,
}

impl Status {
    pub(super) fn new(headline: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { headline: headline.into(), detail: detail.into() }
    }
}

impl View<'_> {
    pub fn status(&self) -> Status {
        let mut status = match self.activity {
            Activity::Play => self.table_status(),
            Activity::Lesson(lesson) => super::study_status::lesson(lesson),
            Activity::Review(review) => super::study_status::review(review),
            Activity::Exercise(exercise) => super::study_status::exercise(exercise),
        };
        if let Some(square) = self.focus.pending {
            status.headline = self.pending_question(square);
        }
        let explanation = self.explained().and_then(|square| insight::explain_owner(&self.shown_position(), square));
        let asides: Vec<_> = self.focus.remark.iter().cloned().chain(explanation).collect();
        if !asides.is_empty() {
            // A lesson's teaching stays in view.
            let teaching = matches!(self.activity, Activity::Lesson(_) if self.may_place());
            status.detail = asides.into_iter().chain(teaching.then_some(status.detail)).collect::<Vec<_>>().join(" ");
        }
        status
    }

    fn table_status(&self) -> Status {
        let (game, players) = (&self.table.game, self.table.players);
        if let Some(outcome) = game.outcome() {
            let seat = game.seat_of(outcome.winner);
            let verb = if players.is_you(seat) { "win" } else { "wins" };
            let headline = format!("{} {verb} as {}: {}.", players.name(seat), outcome.winner, reason(outcome));
            return Status::new(headline, self.after_the_game(outcome));
        }
        let (seat, colour) = (game.seat_to_move(), game.position().turn());
        let name = players.name(seat);
        let call = match players.is_you(seat) {
            // The tree takes the place of the cards that give the colours.
            true if self.focus.formula_open => format!("Your move as {colour}"),
            true => "Your move".to_owned(),
            false => format!("{colour} to move"),
        };
        let lit = if self.settings.is_on(Toggle::ColourBlind) { "dotted" } else { "green" };
        let headline = match players[seat] {
            Player::Computer(_) if self.table.paused && !self.table.stepping => format!("Paused. {colour} is next."),
            Player::Computer(_) => format!("{name} is thinking…"),
            Player::Human if game.moves().is_empty() => format!("{call}: place the root on any square."),
            Player::Human if self.asks_switch() => format!("{call}: switch to Red, or stay Blue?"),
            Player::Human => format!("{call}: place on a {lit} square."),
        };
        let detail = match &self.focus.hint {
            Hint::None => self.last_move(),
            Hint::Wanted => "Master is looking for a hint…".to_owned(),
            Hint::Given(answer) => self.hint(answer),
        };
        Status::new(headline, detail)
    }

    fn after_the_game(&self, outcome: Outcome) -> String {
        let suggested = self.progress.suggested_level();
        match (self.table.players.solo(), outcome.ending) {
            (Some((seat, level)), _) if seat == self.table.game.seat_of(outcome.winner) && suggested > level => {
                format!("Ready for {suggested}, level {}? Choose it under New.", suggested.number())
            }
            (_, Ending::Resignation) => String::new(),
            (_, Ending::RootSettled) => "No move left could change the lit branch, so the game ends early.".to_owned(),
            _ => "The lit branch decided it.".to_owned(),
        }
    }

    fn last_move(&self) -> String {
        let (game, players) = (&self.table.game, self.table.players);
        let name = players.name(!game.seat_to_move());
        match game.moves() {
            [Move::Place(root)] => format!("{name} placed the root on {root}."),
            [_, Move::Swap] => {
                let verb = if players.is_you(Seat::First) { "are" } else { "is" };
                format!("{name} switched to Red. {} {verb} Blue now.", players.name(Seat::First))
            }
            [earlier @ .., Move::Place(square)] => {
                let took = game.truncated(earlier.len()).position().root_owner() != game.position().root_owner();
                format!(
                    "{name} played {square}{}.",
                    if took && self.shows_owners() { " and took the root" } else { "" }
                )
            }
            _ => "Whoever owns the root at the end wins.".to_owned(),
        }
    }

    fn hint(&self, answer: &Answer) -> String {
        let game = &self.table.game;
        let (advice, side) = match answer.best {
            Move::Swap => ("switch to Red".to_owned(), !game.position().turn()),
            _ if self.asks_switch() => ("stay Blue".to_owned(), game.position().turn()),
            best => (format!("play {best}"), game.position().turn()),
        };
        let proof = match answer.proven {
            // With a switch to come, a proven root is a gift to whoever ends up with its good side.
            _ if game.moves().is_empty() => " It allows for the switch.",
            Some(winner) if winner == side => " That is a proven win.",
            Some(_) => " The game is a proven loss, and this resists best.",
            None => "",
        };
        format!("Hint: {advice}.{proof}")
    }

    fn pending_question(&self, square: Square) -> String {
        let (before, after) = (self.game().position().root_owner(), self.shown_position().root_owner());
        match (before, after) {
            (None, _) => format!("Place the root on {square}?"),
            (_, Some(owner)) if self.shows_owners() => {
                format!("Place on {square}? {owner} would {} the root.", if before == after { "keep" } else { "take" })
            }
            _ => format!("Place on {square}?"),
        }
    }
}

/// Why a game ended, to follow a colon.
pub(super) fn reason(outcome: Outcome) -> String {
    match outcome.ending {
        Ending::NoOpenSquare => format!("no square is open, and {} owns the root", outcome.winner),
        Ending::RootSettled => "the root is settled".to_owned(),
        Ending::Resignation => format!("{} resigned", !outcome.winner),
        Ending::Time => format!("{} ran out of time", !outcome.winner),
    }
}
