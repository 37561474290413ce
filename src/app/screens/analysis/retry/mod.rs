//! Sets the review's mistakes as exercises, from the first to the last.

mod panel;
mod series;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use self::series::Retry;
use self::series::{Exercise, Stage, Stop};
use super::{
    bookmark::Resume,
    commentary::{self, Commentary},
    evaluation::Evaluation,
    marks,
    shown::Shown,
};
use crate::{
    app::{
        audio::{PlaySound, Sound},
        board::{BoardView, Taps},
        computer::Reviewer,
        navigation::Screen,
        ui::{Draw, Remark, widgets::Status},
    },
    rules::Move,
    teaching::review::Review,
    words::{Message, say},
};

#[derive(Event, Clone)]
pub struct StartRetry;

pub fn plugin(app: &mut App) {
    app.add_plugins(series::plugin)
        .add_observer(|_: On<StartRetry>, mut commands: Commands| commands.insert_resource(Retry::default()))
        .add_observer(|_: On<Resume>, mut commands: Commands| commands.remove_resource::<Retry>())
        .add_systems(OnExit(Screen::Analysis), |mut commands: Commands| commands.remove_resource::<Retry>())
        .add_systems(
            EguiPrimaryContextPass,
            (panel::draw, panel::offer_way_out).in_set(Draw::Screen).run_if(resource_exists::<Retry>),
        );
}

/// A review works back from the end, so the first mistake is known only once it has every verdict.
pub fn find_mistakes(shown: Res<Shown>, evaluation: Res<Evaluation>, mut retry: ResMut<Retry>, mut commands: Commands) {
    if !retry.exercises.is_empty() || !evaluation.has_every_verdict() {
        return;
    }
    let analysis = &shown.analysis;
    let exercises = evaluation.mistakes(&shown).map(|(index, fault)| Exercise {
        game: analysis.game.truncated(index),
        node: analysis.node_after(index),
        fault: fault.clone(),
    });
    retry.exercises = exercises.collect();
    if retry.exercises.is_empty() {
        commands.trigger(Remark(say!("retry-none")));
        commands.trigger(Stop);
    }
}

pub fn judge(mut retry: ResMut<Retry>, mut reviewer: Reviewer, mut commands: Commands) {
    let tried = match &retry.stage {
        Stage::Checking(game) => Some(game.clone()),
        _ => None,
    };
    let Some(review) = reviewer.review(tried, Review::of_retry).filter(Review::is_complete) else { return };
    let Some(exercise) = retry.exercise() else { return };
    let verdict = review.judgement(exercise.game.moves().len());
    let game = review.game().clone();
    if verdict.is_some_and(|verdict| exercise.fault.is_mended_by(&verdict)) {
        retry.stage = Stage::Mended(game);
        retry.mended += 1;
        commands.write_message(PlaySound { sound: Sound::Solved, delay: 0.0 });
    } else {
        retry.stage = Stage::Missed(game);
        commands.write_message(PlaySound { sound: Sound::Failed, delay: 0.0 });
    }
}

pub fn show(retry: Res<Retry>, mut commentary: ResMut<Commentary>, mut view: ResMut<BoardView>) {
    let Some(exercise) = retry.exercise() else {
        commentary.0 = Status::new(say!("retry-finding"), Message::default());
        *view = BoardView { is_quiz: true, ..BoardView::new(&view.game, Taps::Inspect) };
        return;
    };
    commentary.0 = status(exercise, &retry.stage);
    let game = retry.stage.tried().unwrap_or(&exercise.game);
    *view = BoardView {
        is_quiz: true,
        confirms: true,
        lit: commentary.detail.squares(),
        ..BoardView::new(game, Taps::place_if(retry.stage == Stage::Asking))
    };
    if retry.stage == Stage::Revealed {
        marks::mark_fault(&mut view, &exercise.fault);
    }
}

fn status(Exercise { fault, .. }: &Exercise, stage: &Stage) -> Status {
    match stage {
        Stage::Asking => {
            let kind = match fault.played {
                Move::Place(_) => "square",
                Move::Swap => "switch",
                Move::Resign => "resign",
            };
            let detail = say!("retry-played", colour = fault.colour, kind = kind, played = fault.played);
            Status::new(say!("retry-ask", colour = fault.colour), detail)
        }
        Stage::Checking(_) => Status::new(say!("retry-checking"), Message::default()),
        Stage::Mended(game) => Status::new(say!("retry-mended"), commentary::last_move(game)),
        Stage::Missed(game) if game.moves().last() == Some(&fault.played) => {
            Status::new(say!("retry-same"), say!("retry-look-again"))
        }
        Stage::Missed(_) => Status::new(say!("retry-no-better"), say!("retry-look-again")),
        Stage::Revealed => {
            let headline = say!("retry-answer", better = fault.best, switch = fault.best == Move::Swap);
            Status::new(headline, fault.sentence.clone())
        }
    }
}
