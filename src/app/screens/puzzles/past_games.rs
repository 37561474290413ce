//! Finds mistakes in the latest games, reviewed or not. It works only while the Puzzles tab is open, and on each game once.

use std::time::Duration;

use bevy::{prelude::*, window::RequestRedraw};

use super::mistakes::Mistakes;
use crate::{
    app::{
        computer::{Question, Thinker},
        frame::Step,
        navigation::{MadeMistake, Screen},
        session::Games,
    },
    engine::{Effort, Goal},
    record::link_fragment,
    rules::{Colour, Game},
};

const LATEST_GAMES: usize = 10;
/// A win that takes more than this to prove is too much to ask of a person.
const EFFORT: Effort = Effort { descents: 20, expansions: 2000, refuted: None };
const MOST_MILLIS: u32 = 8000;

/// The games that are still to be searched.
#[derive(Resource, Default)]
struct Walks(Vec<Walk>);

/// Goes back through a game, to the last move with which the player threw a proven win away.
struct Walk {
    key: u32,
    player: Colour,
    /// A position in which the side to move went on to make a losing move.
    game: Game,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Walks>()
        .add_systems(OnEnter(Screen::PuzzleMenu), list)
        .add_systems(Update, walk.in_set(Step::Act).in_set(Screen::PuzzleMenu));
}

fn list(games: Res<Games>, mut mistakes: ResMut<Mistakes>, mut walks: ResMut<Walks>) {
    let latest = games.past().take(LATEST_GAMES).filter_map(|past| {
        let player = past.game.colour_of(past.lineup.your_seat()?);
        let key = crc32fast::hash(link_fragment(&past.game).as_bytes());
        Some(Walk { key, player, game: last_in_doubt(&past.game)? })
    });
    walks.0 = latest.collect();
    let is_latest = |key: &u32| walks.0.iter().any(|walk| walk.key == *key);
    if !mistakes.searched.iter().all(is_latest) {
        mistakes.searched.retain(is_latest);
    }
    walks.0.retain(|walk| !mistakes.searched.contains(&walk.key));
}

/// The position before the loser's last move. Resigning, and running out of time, are moves that lose.
fn last_in_doubt(game: &Game) -> Option<Game> {
    let loser = !game.outcome()?.winner;
    let mut earlier = (0..=game.moves().len()).rev().map(|count| game.truncated(count));
    earlier.find(|game| !game.is_over() && game.position().turn() == loser).filter(is_under_way)
}

fn is_under_way(game: &Game) -> bool {
    game.position().checkers().len() > 1
}

fn walk(
    mut walks: ResMut<Walks>,
    mut mistakes: ResMut<Mistakes>,
    mut thinker: Thinker,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let ask = |walk: &Walk| Question {
        game: walk.game.clone(),
        goal: Goal::Study(EFFORT),
        most_millis: MOST_MILLIS,
        pause: Duration::ZERO,
    };
    let Some(answer) = thinker.answer(walks.0.last().map(ask)) else { return };
    let Some(Walk { key, player, game }) = walks.0.pop() else { return };
    let mover = game.position().turn();
    let back = |moves: usize| Some(game.truncated(game.moves().len().saturating_sub(moves))).filter(is_under_way);
    let next = match (answer.proven, answer.best.square()) {
        (None, _) | (_, None) => None,
        // The mover was lost already, so the other side's move before it was a winning one.
        (Some(winner), _) if winner != mover => back(2),
        // The opponent threw a win away, which the player's move before it had given them.
        _ if mover != player => back(1),
        (_, Some(winning)) => {
            commands.trigger(MadeMistake { before: game.clone(), winning });
            None
        }
    };
    match next {
        Some(game) => walks.0.push(Walk { key, player, game }),
        None => _ = mistakes.searched.insert(key),
    }
    redraw.write(RequestRedraw);
}
