//! The three-minute run: only each puzzle's first move, ever harder, until the time is up or three were wrong.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    actions::Solving,
    attempt::{OpenPuzzle, PuzzleAttempt, Series, Stage},
    defence,
    picking::Shelves,
    progress::Fate,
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
    teaching::puzzle::{Fit, Puzzle},
};

pub const STRIKES: u16 = 3;
const SECONDS: u64 = 180;
pub const LOW_SECONDS: u64 = 20;
/// How long a verdict stays before the next puzzle. A wrong move's has the answer to take in, so the clock waits.
const AFTER_RIGHT: Duration = Duration::from_millis(600);
const AFTER_WRONG: Duration = Duration::from_secs(4);
/// A new puzzle is looked for only among this many that fit best, so that runs stay equally hard.
const BEST_FITS: usize = 100;

/// There is one from the start of a run until the player leaves it. It is not saved, but each point is.
#[derive(Resource)]
pub struct Run {
    /// Whether each was right.
    pub answers: Vec<bool>,
    /// The best score before this run.
    pub best: u16,
    pub seconds_left: u64,
    pub is_given_up: bool,
    /// The clock starts with the first answer.
    ends: Option<Duration>,
    /// When the next puzzle comes, once this one is answered.
    next_at: Option<Duration>,
    seed: u64,
    /// The keys of the puzzles that it has set.
    used: Vec<u32>,
}

#[derive(Event, Clone)]
pub struct StartRun;

#[derive(Event, Clone)]
pub struct EndRun;

pub fn plugin(app: &mut App) {
    let systems = (score, move_on, count_down, call_time)
        .chain()
        .run_if(|run: Option<Res<Run>>| run.is_some_and(|run| !run.is_over()));
    app.add_observer(start)
        .add_observer(end.run_if(resource_exists::<Run>))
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
        self.strikes() >= STRIKES || self.seconds_left == 0 || self.is_given_up
    }

    /// The largest boards take too long to read. A puzzle whose answer has been shown is no test, and one that is
    /// waiting among the player's mistakes would be given away, so those are a last resort. None comes twice.
    fn next_puzzle(&mut self, shelves: &Shelves) -> Option<PuzzleAttempt> {
        let fit = Fit::in_run(self.answers.len() as u16, self.seed);
        let suits = |puzzle: &&Puzzle| puzzle.game.size() <= Size::Nine && puzzle.winning_square().is_some();
        let is_spoiled = |puzzle: &Puzzle| {
            shelves.progress.fate(puzzle) == Some(Fate::Shown) || shelves.mistakes.day_of(puzzle).is_some()
        };
        let mut puzzles: Vec<_> = shelves.library.set()?.graded.iter().filter(suits).collect();
        puzzles.sort_by_cached_key(|puzzle| fit.misfit(puzzle));
        let mut unused = puzzles.into_iter().filter(|puzzle| !self.used.contains(&puzzle.key()));
        let unspoiled = unused.clone().filter(|puzzle| !is_spoiled(puzzle)).take(BEST_FITS);
        let puzzle = unspoiled.min_by_key(|puzzle| shelves.has_seen(puzzle)).or_else(|| unused.next())?;
        self.used.push(puzzle.key());
        Some(PuzzleAttempt::new(puzzle, Series::Run))
    }
}

fn start(_: On<StartRun>, shelves: Shelves, mut open: ResMut<OpenPuzzle>, mut commands: Commands) {
    let mut run = Run {
        answers: Vec::new(),
        best: shelves.results.best_run(),
        seconds_left: SECONDS,
        is_given_up: false,
        ends: None,
        next_at: None,
        seed: platform::seed().into(),
        used: Vec::new(),
    };
    open.replace(run.next_puzzle(&shelves));
    commands.insert_resource(run);
    commands.trigger(Go(Screen::Puzzles));
}

fn end(_: On<EndRun>, mut run: ResMut<Run>, mut solving: Solving) {
    run.is_given_up |= !run.is_over();
    solving.change(cut_short);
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
    let is_right = attempt.stage == Stage::Solved;
    let ends = run.ends.unwrap_or(alarm.now() + Duration::from_secs(SECONDS));
    run.ends = Some(if is_right { ends } else { ends + AFTER_WRONG });
    run.answers.push(is_right);
    run.next_at = Some(alarm.now() + if is_right { AFTER_RIGHT } else { AFTER_WRONG });
    results.note_run(device.today, run.score());
}

fn move_on(shelves: Shelves, mut alarm: Alarm, mut run: ResMut<Run>, mut open: ResMut<OpenPuzzle>) {
    if !run.is_over() && run.next_at.is_some_and(|moment| alarm.wait_until(moment)) {
        run.next_at = None;
        open.current = run.next_puzzle(&shelves);
    }
}

/// There is a frame for each second that the clock shows.
fn count_down(mut alarm: Alarm, mut run: ResMut<Run>, mut sounds: MessageWriter<PlaySound>) {
    let Some(ends) = run.ends.filter(|_| !run.is_over()) else { return };
    let seconds_left = ends.saturating_sub(alarm.now()).as_secs_f64().ceil() as u64;
    if seconds_left <= LOW_SECONDS && run.seconds_left > LOW_SECONDS {
        sounds.write(PlaySound { sound: Sound::LowTime, delay: 0.0 });
    }
    if seconds_left < run.seconds_left {
        run.seconds_left = seconds_left;
    }
    if let Some(next) = seconds_left.checked_sub(1) {
        alarm.wait_until(ends - Duration::from_secs(next));
    }
}

fn call_time(run: Res<Run>, mut solving: Solving) {
    if run.seconds_left == 0 {
        solving.change(cut_short);
    }
}

const fn cut_short(attempt: &mut PuzzleAttempt) {
    if !attempt.is_over() {
        attempt.stage = Stage::CutShort;
    }
}
