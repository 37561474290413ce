//! What the analysis says about the position on the board.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{evaluation::Evaluation, moment::Moment, shown::Shown};
use crate::{
    app::{board::Aside, ui::widgets::Status},
    rules::{Colour, Game, Move, Seat, Square},
    teaching::{
        reason,
        review::{Judgement, Mark, Review, Standing, worth},
        tactics::waiting_squares,
    },
    words::{Message, say},
};

#[derive(Resource, Default, Deref)]
pub struct Commentary(pub Status);

/// The commentary as a panel shows it: it gives way to the board's word on a checker that is pointed at.
#[derive(SystemParam)]
pub struct Narration<'w> {
    commentary: Res<'w, Commentary>,
    aside: Res<'w, Aside>,
}

impl Narration<'_> {
    pub fn status(&self) -> Status {
        self.aside.within(&self.commentary)
    }
}

pub fn write(shown: Res<Shown>, evaluation: Res<Evaluation>, moment: Res<Moment>, mut commentary: ResMut<Commentary>) {
    let about_moment = evaluation.review().and_then(|review| match &*moment {
        Moment::Ordinary => None,
        Moment::DecisiveRoot(_) => story(&shown, review),
        Moment::Fault(fault) => Some(about_fault(&shown, review, fault)),
        Moment::MadeItEasy { judged, toughest } => about_easy_defence(&shown, review, judged, *toughest),
        Moment::Praised(judged) => about_good_move(&shown, review, judged),
    });
    commentary.0 = if shown.seeks_turning_point {
        Status::new(say!("analysis-seeking"), Message::default())
    } else {
        about_moment.unwrap_or_else(|| about_position(&shown, &evaluation))
    };
}

/// What the game's last move did.
pub fn last_move(game: &Game) -> Message {
    let Some((&last, earlier)) = game.moves().split_last() else { return Message::default() };
    let before = game.truncated(earlier.len());
    Message::sentences([reason::what_it_did(&before, last), explain_waiting(&before, &[last])])
}

fn story(shown: &Shown, review: &Review) -> Option<Status> {
    Some(Status::new(review.headline()?, review.story(shown.analysis.lineup.your_seat())?))
}

fn about_fault(shown: &Shown, review: &Review, fault: &Judgement) -> Status {
    let is_yours = shown.analysis.lineup.is_you(fault.seat);
    let cause = review.headline().filter(|_| review.turning_point() == Some(shown.shared_moves));
    let mut detail = vec![fault.cost(is_yours), fault.sentence.clone()];
    detail.push(explain_waiting(&shown.game, &[fault.played, fault.best]));
    if cause.is_some() && fault.line.len() > 1 {
        detail.push(say!("analysis-follow-the-numbers"));
    }
    Status::new(cause.unwrap_or_else(|| fault.headline(is_yours)), Message::sentences(detail))
}

fn about_easy_defence(shown: &Shown, review: &Review, judged: &Judgement, toughest: Square) -> Option<Status> {
    let is_yours = shown.analysis.lineup.is_you(judged.seat);
    let headline = say!("analysis-made-it-easy", you = is_yours, colour = judged.colour, played = judged.played);
    let waiting = explain_waiting(&shown.game, &[judged.played, Move::Place(toughest)]);
    Some(Status::new(headline, Message::sentences([review.comment(shown.shared_moves)?, waiting])))
}

fn about_good_move(shown: &Shown, review: &Review, judged: &Judgement) -> Option<Status> {
    let Judgement { played, colour, seat, .. } = *judged;
    let headline = if review.mark(shown.shared_moves) == Some(Mark::OnlyWin) {
        say!("analysis-only-win", switch = played == Move::Swap, played = played)
    } else {
        let is_yours = shown.analysis.lineup.is_you(seat);
        say!("analysis-was-best", you = is_yours, colour = colour, played = played)
    };
    let detail = [review.comment(shown.shared_moves)?, explain_waiting(&shown.game, &[played])];
    Some(Status::new(headline, Message::sentences(detail)))
}

fn about_position(shown: &Shown, evaluation: &Evaluation) -> Status {
    let game = &shown.game;
    let review = evaluation.review().filter(|_| !shown.is_variation());
    // A game with no turning point is told at its end.
    let at_the_end = review.filter(|review| review.key_position() == Some(shown.shared_moves));
    let story = at_the_end.and_then(|review| story(shown, review)).map(|story| story.detail).unwrap_or_default();
    if let Some(outcome) = game.outcome() {
        return Status::new(
            say!("analysis-won", winner = outcome.winner),
            Message::sentences([last_move(game), story]),
        );
    }
    let Some(root) = game.position().root() else {
        return Status::new(say!("analysis-place-the-root"), say!("analysis-root-values"));
    };
    let headline = say!("analysis-to-move", mover = game.position().turn(), switch = game.can_swap());
    if game.can_swap() {
        let detail = [last_move(game), worth(game.size(), root), say!("analysis-may-switch")];
        return Status::new(headline, Message::sentences(detail));
    }
    let standing = standing(shown, evaluation).map(Standing::message).unwrap_or_default();
    let toughest = review.and_then(|review| review.comparison(shown.shared_moves)?.toughest);
    let toughest = toughest.map(|square| say!("analysis-toughest", square = square)).unwrap_or_default();
    Status::new(headline, Message::sentences([last_move(game), new_colours(shown), standing, toughest, story]))
}

/// Who has which colour, just after the switch.
fn new_colours(shown: &Shown) -> Message {
    if shown.game.moves().last() != Some(&Move::Swap) {
        return Message::default();
    }
    match shown.analysis.lineup.your_seat() {
        Some(Seat::First) => say!("analysis-now-you-are", colour = Colour::Blue),
        Some(Seat::Second) => say!("analysis-now-you-are", colour = Colour::Red),
        None => say!("analysis-now-placer-is-blue"),
    }
}

/// It agrees with the values on the board, unless the review has a proof.
fn standing(shown: &Shown, evaluation: &Evaluation) -> Option<Standing> {
    let reviewed = evaluation.standing(shown.shared_moves).filter(|_| !shown.is_variation());
    let surveyed = evaluation.survey.as_ref().map(Standing::of);
    reviewed.filter(|standing| standing.proven.is_some()).or(surveyed).or(reviewed)
}

/// A player can come to a review before any lesson has taught the word.
fn explain_waiting(game: &Game, named: &[Move]) -> Message {
    let waiting = waiting_squares(game.position());
    let is_named = named.iter().filter_map(|played| played.square()).any(|square| waiting.contains(square));
    if is_named { say!("analysis-waiting-move") } else { Message::default() }
}
