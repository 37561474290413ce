//! The three-minute run: only each puzzle's first move, ever harder, until the time is up or three were wrong.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    attempt::{OpenPuzzle, PuzzleAttempt, Series, Stage},
    defence,
    library::Library,
    results::PuzzleResults,
};
use crate::{
    app::{
        audio::{PlaySound, Sound},
        frame::Step,
        navigation::{Go, Screen},
        platform::{self, Alarm, Device},
    },
    rules::Size,
    teaching::puzzle::{Fit, PuzzleSet},
};

pub const STRIKES: u16 = 3;
const SECONDS: u64 = 180;
pub const LOW_SECONDS: u64 = 20;
/// How long a verdict stays before the next puzzle. A wrong move's has the answer to take in.
const AFTER_RIGHT: Duration = Duration::from_millis(600);
const AFTER_WRONG: Duration = Duration::from_millis(1800);

/// There is one from the start of a run until the player leaves it. It is not saved, but each point is.
#[derive(Resource)]
pub struct Run {
    /// Whether each was right.
    pub answers: Vec<bool>,
    /// The best score before this run.
    pub best: u16,
    pub seconds_left: u64,
    /// The clock starts with the first answer.
    ends: Option<Duration>,
    /// When the next puzzle comes, once this one is answered.
    next_at: Option<Duration>,
    seed: u64,
    /// The puzzles that it has set, by their places in the set.
    used: Vec<usize>,
}

#[derive(Event, Clone)]
pub struct StartRun;

pub fn plugin(app: &mut App) {
    let systems =
        (score, move_on, count_down).chain().run_if(|run: Option<Res<Run>>| run.is_some_and(|run| !run.is_over()));
    app.add_observer(start)
        .add_systems(Update, systems.after(defence::defend).in_set(Step::Act).in_set(Screen::Puzzles))
        .add_systems(OnExit(Screen::Puzzles), |mut commands: Commands| commands.remove_resource::<Run>());
}

impl Run {
    pub const fn has_begun(&self) -> bool {
        self.ends.is_some()
    }

    pub fn score(&self) -> u16 {
        self.answers.iter().filter(|&&is_right| is_right).count() as u16
    }

    pub fn strikes(&self) -> u16 {
        self.answers.len() as u16 - self.score()
    }

    pub fn is_over(&self) -> bool {
        self.strikes() >= STRIKES || self.seconds_left == 0
    }

    /// The largest boards take too long to read.
    fn next_puzzle(&mut self, set: &PuzzleSet) -> Option<PuzzleAttempt> {
        let fit = Fit::in_run(self.answers.len() as u16, self.seed);
        let fitting = set.graded.iter().enumerate().filter(|(place, puzzle)| {
            let is_small = matches!(puzzle.game.size(), Size::Seven | Size::Nine);
            is_small && puzzle.winning_square().is_some() && !self.used.contains(place)
        });
        let (place, puzzle) = fitting.min_by_key(|(_, puzzle)| fit.misfit(puzzle))?;
        self.used.push(place);
        Some(PuzzleAttempt::new(puzzle, Series::Run))
    }
}

fn start(
    _: On<StartRun>,
    library: Res<Library>,
    results: Res<PuzzleResults>,
    mut open: ResMut<OpenPuzzle>,
    mut commands: Commands,
) {
    let mut run = Run {
        answers: Vec::new(),
        best: results.best_run(),
        seconds_left: SECONDS,
        ends: None,
        next_at: None,
        seed: platform::seed().into(),
        used: Vec::new(),
    };
    open.current = library.set().and_then(|set| run.next_puzzle(set));
    commands.insert_resource(run);
    commands.trigger(Go(Screen::Puzzles));
}

fn score(
    open: Res<OpenPuzzle>,
    device: Res<Device>,
    alarm: Alarm,
    mut run: ResMut<Run>,
    mut results: ResMut<PuzzleResults>,
) {
    let Some(attempt) = open.current.as_ref().filter(|attempt| attempt.is_over() && run.next_at.is_none()) else {
        return;
    };
    run.ends.get_or_insert(alarm.now() + Duration::from_secs(SECONDS));
    let is_right = attempt.stage == Stage::Solved;
    run.answers.push(is_right);
    run.next_at = Some(alarm.now() + if is_right { AFTER_RIGHT } else { AFTER_WRONG });
    results.note_run(device.today, run.score());
}

fn move_on(library: Res<Library>, mut alarm: Alarm, mut run: ResMut<Run>, mut open: ResMut<OpenPuzzle>) {
    if !run.is_over() && run.next_at.is_some_and(|moment| alarm.wait_until(moment)) {
        run.next_at = None;
        open.current = library.set().and_then(|set| run.next_puzzle(set));
    }
}

/// There is a frame for each second that the clock shows.
fn count_down(
    mut alarm: Alarm,
    mut run: ResMut<Run>,
    mut open: ResMut<OpenPuzzle>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let Some(ends) = run.ends.filter(|_| !run.is_over()) else { return };
    let seconds_left = ends.saturating_sub(alarm.now()).as_secs_f64().ceil() as u64;
    if seconds_left <= LOW_SECONDS && run.seconds_left > LOW_SECONDS {
        sounds.write(PlaySound { sound: Sound::LowTime, delay: 0.0 });
    }
    if seconds_left != run.seconds_left {
        run.seconds_left = seconds_left;
    }
    match seconds_left.checked_sub(1) {
        Some(next) => _ = alarm.wait_until(ends - Duration::from_secs(next)),
        None => open.current.iter_mut().filter(|attempt| !attempt.is_over()).for_each(PuzzleAttempt::give_up),
    }
}
