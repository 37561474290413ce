//! Which puzzle to open.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    attempt::{OpenPuzzle, PuzzleAttempt, Series, Stage},
    leaving::cost_of_leaving,
    library::{FetchPuzzles, Library},
    mistakes::Mistakes,
    progress::PuzzleProgress,
    results::PuzzleResults,
};
use crate::{
    app::{
        frame::Step,
        navigation::{Go, Screen},
        platform::Device,
        ui::Remark,
    },
    teaching::puzzle::{Fit, Puzzle},
    words::say,
};

const SKIPS_KEPT: usize = 50;

#[derive(Event, Clone, Copy)]
pub enum Pick {
    /// The puzzle of this series that was left open, or else its next.
    From(Series),
    /// The daily puzzle of whichever day it is when this is carried out.
    Today,
    /// The one after the puzzle in hand, in its series.
    Following,
}

/// A pick that was made before the puzzles had come.
#[derive(Resource, Default)]
struct Waiting(Option<Pick>);

/// What the choice of a puzzle depends on.
#[derive(SystemParam)]
pub struct Shelves<'w> {
    pub library: Res<'w, Library>,
    pub progress: Res<'w, PuzzleProgress>,
    pub results: Res<'w, PuzzleResults>,
    pub mistakes: Res<'w, Mistakes>,
    pub device: Res<'w, Device>,
}

pub fn plugin(app: &mut App) {
    let resume = resume.run_if(resource_changed::<Library>).in_set(Step::Act);
    app.init_resource::<Waiting>()
        .add_observer(fetch_then_pick)
        .add_systems(Update, resume)
        .add_systems(OnExit(Screen::PuzzleMenu), |mut waiting: ResMut<Waiting>| waiting.0 = None);
}

impl Shelves<'_> {
    /// The attempt that Next puzzle leads to. One that has been failed is not taken up again, but for a daily one.
    pub fn up_next(&self, series: Series, open: &OpenPuzzle) -> Option<PuzzleAttempt> {
        let is_open = |attempt: &&PuzzleAttempt| match attempt.series {
            Series::Daily(_) => attempt.series == series && !attempt.is_over(),
            Series::Grade(_) | Series::Idea(_) if series == Series::Any => attempt.mark().is_none(),
            own => own == series && attempt.mark().is_none(),
        };
        let Some(mut attempt) = open.current.iter().chain(&open.set_aside).find(is_open).cloned() else {
            return self.fresh(series, open);
        };
        // Other puzzles may have moved the rating since.
        let is_at_stake = attempt.rated_from.is_some() && attempt.mark().is_none();
        attempt.rated_from = is_at_stake.then(|| self.results.rating_with(&attempt.puzzle, None));
        if matches!(attempt.stage, Stage::Refuted | Stage::Demonstrating) {
            attempt.take_back();
        }
        Some(attempt)
    }

    fn fresh(&self, series: Series, open: &OpenPuzzle) -> Option<PuzzleAttempt> {
        // Those that were skipped last come last.
        let skipped = |puzzle: &Puzzle| open.skipped.iter().rposition(|&key| key == puzzle.key());
        let puzzle = match series {
            Series::Daily(day) => self.library.set()?.of_day(day)?,
            Series::Mistakes => {
                self.mistakes.due(self.device.today).into_iter().min_by_key(|puzzle| skipped(puzzle))?
            }
            _ => {
                let tries = self.results.tries();
                let fit = Fit::after(&tries, open.skipped.last().copied().unwrap_or_default());
                let left_open = open.left_open.as_ref().and_then(|left| left.start.as_ref());
                let mut puzzles: Vec<_> =
                    self.library.set()?.graded.iter().filter(|own| belongs(own, series)).collect();
                puzzles.sort_by_cached_key(|puzzle| (Some(&puzzle.game) != left_open, fit.misfit(puzzle)));
                let unseen = puzzles.iter().copied().find(|puzzle| !self.has_seen(puzzle) && skipped(puzzle).is_none());
                unseen.or_else(|| puzzles.into_iter().min_by_key(|puzzle| skipped(puzzle)))?
            }
        };
        let mut attempt = PuzzleAttempt::new(puzzle, series);
        attempt.rated_from = (series != Series::Mistakes && !self.has_seen(puzzle)).then(|| self.results.rating());
        attempt.slips = attempt.day().map_or(0, |day| self.progress.day(day).slips);
        Some(attempt)
    }

    pub fn has_seen(&self, puzzle: &Puzzle) -> bool {
        self.progress.fate(puzzle).is_some() || self.results.has_tried(puzzle) || self.mistakes.day_of(puzzle).is_some()
    }
}

pub fn belongs(puzzle: &Puzzle, series: Series) -> bool {
    match series {
        Series::Grade(grade) => puzzle.grade() == grade,
        Series::Idea(idea) => puzzle.idea == Some(idea),
        _ => true,
    }
}

fn fetch_then_pick(pick: On<Pick>, mut commands: Commands) {
    commands.trigger(FetchPuzzles);
    commands.run_system_cached_with(open, *pick);
}

fn resume(library: Res<Library>, mut waiting: ResMut<Waiting>, mut commands: Commands) {
    if let Some(pick) = waiting.0.take_if(|_| library.set().is_some()) {
        commands.trigger(pick);
    }
}

fn open(
    In(pick): In<Pick>,
    shelves: Shelves,
    mut open: ResMut<OpenPuzzle>,
    mut waiting: ResMut<Waiting>,
    mut commands: Commands,
) {
    let series = match (pick, open.current.as_ref().map(|attempt| attempt.series)) {
        (Pick::From(series), _) => series,
        (Pick::Today, _) => Series::Daily(shelves.device.today),
        (Pick::Following, None | Some(Series::Daily(_) | Series::Run)) => Series::Any,
        (Pick::Following, Some(series)) => series,
    };
    if series != Series::Mistakes && shelves.library.set().is_none() {
        waiting.0 = Some(pick);
        return commands.trigger(Go(Screen::PuzzleMenu));
    }
    if let Pick::Following = pick
        && let Some(passed) = open.current.clone()
    {
        // A slip has had its own verdict.
        if passed.mark().is_none() {
            commands.trigger(cost_of_leaving(&passed, &shelves.results));
        }
        open.replace(None);
        let forgotten = open.skipped.len().saturating_sub(SKIPS_KEPT);
        open.skipped.drain(..forgotten);
        open.skipped.push(passed.puzzle.key());
    }
    if let Some(attempt) = shelves.up_next(series, &open) {
        open.replace(Some(attempt));
        return commands.trigger(Go(Screen::Puzzles));
    }
    if let Pick::Following = pick {
        commands.trigger(Go(Screen::PuzzleMenu));
    }
    let is_waiting = shelves.mistakes.next_day().is_some();
    commands.trigger(Remark(if is_waiting { say!("puzzle-mistakes-done") } else { say!("puzzle-mistakes-empty") }));
}
