//! The series of exercises, and the player's way through it.

use bevy::{prelude::*, window::RequestRedraw};

use super::super::{editing::GoTo, shown::Shown};
use crate::{
    app::{board::SquareTapped, ui::Remark},
    record::NodeId,
    rules::{Game, Move},
    teaching::review::Judgement,
    words::say,
};

/// While this exists, it has the screen.
#[derive(Resource, Default)]
pub struct Retry {
    /// None until the review has every verdict.
    pub exercises: Vec<Exercise>,
    pub current: usize,
    pub stage: Stage,
    /// How many the player has put right.
    pub mended: usize,
}

pub struct Exercise {
    /// The game just before the mistake, and its place in the analysis.
    pub game: Game,
    pub node: NodeId,
    pub fault: Judgement,
}

/// Each game here ends with the move that the player tried.
#[derive(Default, PartialEq)]
pub enum Stage {
    #[default]
    Asking,
    Checking(Game),
    Mended(Game),
    Missed(Game),
    Revealed,
}

#[derive(Event, Clone)]
pub struct Try(pub Move);

#[derive(Event, Clone)]
pub struct TryAgain;

#[derive(Event, Clone)]
pub struct Reveal;

#[derive(Event, Clone)]
pub struct Advance;

#[derive(Event, Clone)]
pub struct Stop;

pub fn plugin(app: &mut App) {
    app.add_observer(place.run_if(resource_exists::<Retry>))
        .add_observer(try_move.run_if(resource_exists::<Retry>))
        .add_observer(try_again.run_if(resource_exists::<Retry>))
        .add_observer(reveal.run_if(resource_exists::<Retry>))
        .add_observer(advance.run_if(resource_exists::<Retry>))
        .add_observer(stop.run_if(resource_exists::<Retry>));
}

impl Retry {
    pub fn exercise(&self) -> Option<&Exercise> {
        self.exercises.get(self.current)
    }

    pub fn is_on_the_last(&self) -> bool {
        self.current + 1 >= self.exercises.len()
    }
}

impl Stage {
    pub fn tried(&self) -> Option<&Game> {
        match self {
            Self::Checking(game) | Self::Mended(game) | Self::Missed(game) => Some(game),
            Self::Asking | Self::Revealed => None,
        }
    }
}

fn place(tap: On<SquareTapped>, mut commands: Commands) {
    commands.trigger(Try(Move::Place(tap.0)));
}

fn try_move(tried: On<Try>, mut retry: ResMut<Retry>) {
    let Some(mut game) = retry.exercise().map(|exercise| exercise.game.clone()) else { return };
    if retry.stage == Stage::Asking && game.play(tried.0).is_ok() {
        retry.stage = Stage::Checking(game);
    }
}

fn try_again(_: On<TryAgain>, mut retry: ResMut<Retry>) {
    retry.stage = Stage::Asking;
}

fn reveal(_: On<Reveal>, mut retry: ResMut<Retry>) {
    retry.stage = Stage::Revealed;
}

fn advance(_: On<Advance>, mut retry: ResMut<Retry>, mut commands: Commands) {
    if retry.is_on_the_last() {
        commands.trigger(Remark(say!("retry-finished", mended = retry.mended, count = retry.exercises.len())));
        commands.trigger(Stop);
    } else {
        retry.current += 1;
        retry.stage = Stage::Asking;
    }
}

/// Returns to the review, at the mistake that was being tried.
fn stop(_: On<Stop>, retry: Res<Retry>, shown: Option<Res<Shown>>, mut commands: Commands) {
    if let Some(node) = retry.exercise().map(|exercise| exercise.node).or(shown.map(|shown| shown.node)) {
        commands.trigger(GoTo(node));
    }
    commands.remove_resource::<Retry>();
    commands.write_message(RequestRedraw);
}
