//! The engine as its callers see it: a job goes in, and short steps lead to an answer.

mod decision;
mod each_move;
mod method;
mod orientation;
pub mod roots;
mod strength;
mod study;
mod style;
mod survey;

use std::{sync::Arc, time::Duration};

use rand::SeedableRng;

pub use self::style::Style;
use self::{decision::Decision, each_move::EachMove, method::Method};
use self::{orientation::Orientation, strength::Strength, study::Study, survey::Survey};
use super::traps::{TrapSearch, Traps};
use super::{Answer, Effort, Goal, Job, Knowledge, Random, baseline::Uct, driver::Workspace};
use crate::rules::Game;

/// Master's graph and table: 170 MB together, and half that on the web.
const NODES: usize = 600_000 / if cfg!(target_arch = "wasm32") { 2 } else { 1 };
const TABLE_BYTES: usize = NODES * 100;
/// The graph is tidied only with this much time in hand.
const TIME_TO_TIDY: Duration = Duration::from_millis(150);
/// Without knowledge, this many playouts stand in for one descent.
const PLAYOUTS_PER_DESCENT: u64 = 20;

/// What the engine protocol and the command line can vary beyond a [`Job`].
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Whether the switch is a move.
    pub pie: bool,
    /// The job ends with the step that reaches this much work.
    pub most_work: u64,
}

impl Default for Options {
    fn default() -> Self {
        Self { pie: true, most_work: u64::MAX }
    }
}

pub struct Engine {
    knowledge: Option<Arc<Knowledge>>,
    threads: usize,
    traps: Option<&'static Traps>,
    has_styles: bool,
    /// Made when Master first thinks, and lent to each of its jobs.
    master: Option<Workspace>,
    running: Option<RunningJob>,
}

struct RunningJob {
    method: Method,
    orientation: Orientation,
    time: Duration,
    most_work: u64,
}

impl Engine {
    /// Without knowledge it plays by plain UCT.
    pub fn new(knowledge: Option<Arc<Knowledge>>, threads: usize) -> Self {
        // Threads that wait for a core would make every step late.
        let cores = if threads > 1 { std::thread::available_parallelism().map_or(1, usize::from) } else { 1 };
        Self { knowledge, threads: threads.min(cores), traps: None, has_styles: true, master: None, running: None }
    }

    /// Lets Master play for traps when it is lost, from the next job on. Hints and analysis never do.
    pub const fn set_traps(&mut self, traps: Option<&'static Traps>) {
        self.traps = traps;
    }

    /// Without their styles the levels play as in release 1.1, which is what they are measured against.
    pub const fn set_styles(&mut self, has_styles: bool) {
        self.has_styles = has_styles;
    }

    /// Drops any search, and all that earlier ones found.
    pub fn forget(&mut self) {
        self.stop();
        self.master.iter_mut().for_each(Workspace::clear);
    }

    /// Drops any search, and takes back the workspace that it was lent.
    fn stop(&mut self) {
        if let Some(RunningJob { method: Method::Decide(decision), .. }) = self.running.take()
            && let Some(workspace) = decision.into_workspace()
        {
            self.master = Some(workspace);
        }
    }

    /// Drops any search and starts this one.
    pub fn begin(&mut self, job: Job) {
        self.begin_with(&job, Options::default());
    }

    pub fn begin_with(&mut self, job: &Job, Options { pie, mut most_work }: Options) {
        self.stop();
        let goal = job.drawn_goal();
        let mut random = Random::seed_from_u64(job.seed);
        let strength = Strength::of(goal, &job.game, self.has_styles);
        let (orientation, game) = Orientation::of(&job.game, &mut random);
        let known = without_search(&job.game, goal, pie, strength, &mut random);
        let method = match (known, goal, self.knowledge.clone()) {
            (Some(answer), ..) => Method::Known(answer),
            (None, Goal::SolveEach(_), None) => Method::Known(Answer::from_candidates(Vec::new(), None, 0)),
            (None, _, None) => {
                let descents = if let Goal::Study(effort) = goal { Some(effort.descents) } else { strength.descents };
                let playouts = descents.map_or(u64::MAX, |descents| u64::from(descents) * PLAYOUTS_PER_DESCENT);
                most_work = most_work.min(playouts);
                Method::Baseline(Box::new(Uct::new(&game, random)))
            }
            (None, Goal::Study(effort), Some(knowledge)) => {
                let refuted = effort.refuted.and_then(|square| orientation.standard(square));
                Method::Study(Box::new(Study::new(game, Effort { refuted, ..effort }, &knowledge)))
            }
            (None, Goal::Survey, Some(knowledge)) => Method::Survey(Box::new(Survey::new(&game, &knowledge))),
            (None, Goal::SolveEach(expansions), Some(knowledge)) => {
                most_work = most_work.min(expansions.into());
                Method::EachMove(Box::new(EachMove::new(&game, knowledge)))
            }
            (None, _, Some(knowledge)) => {
                let traps = self.traps.and_then(|traps| TrapSearch::new(traps, &game, goal));
                let workspace = self.lend_workspace(strength);
                let decision = Decision::new(&game, goal, strength, traps, &knowledge, workspace, &mut random);
                Method::Decide(Box::new(decision))
            }
        };
        let time = Duration::from_millis(job.millis.into());
        self.running = Some(RunningJob { method, orientation, time, most_work });
    }

    fn lend_workspace(&mut self, strength: Strength) -> Workspace {
        let mut workspace = match strength.descents {
            // A level below Master has its own for each move, so that nothing earlier affects it.
            Some(descents) => Workspace::new(2 * descents as usize + 64, 0, 1),
            None => self.master.take().unwrap_or_else(|| Workspace::new(NODES, TABLE_BYTES, self.threads)),
        };
        workspace.make_room();
        workspace
    }

    /// Works for a few milliseconds, and answers when the job is done. `elapsed` tells the time since it began.
    pub fn step(&mut self, elapsed: &dyn Fn() -> Duration) -> Option<Answer> {
        let RunningJob { method, time, most_work, .. } = self.running.as_mut()?;
        let start = elapsed();
        if let Method::Decide(decision) = method
            && start + TIME_TO_TIDY < *time
        {
            decision.tidy();
        }
        let work_left = most_work.saturating_sub(method.work());
        let is_done = method.advance(work_left) || method.work() >= *most_work;
        // Stop at the end of whichever step is nearest to the limit.
        let now = elapsed();
        if is_done || now + now.saturating_sub(start) / 2 >= *time { self.answer() } else { None }
    }

    /// The answer as things stand.
    pub fn answer(&self) -> Option<Answer> {
        let running = self.running.as_ref()?;
        Some(running.orientation.restore(running.method.answer()))
    }

    /// Red's chance before it is calibrated, as the tables of roots and of openings keep it. Only a job that searches
    /// for a move, a hint or an analysis has one.
    pub fn searched_chance(&self) -> Option<f32> {
        let Method::Decide(decision) = &self.running.as_ref()?.method else { return None };
        Some(decision.searched_chance())
    }

    /// Does a whole job on this thread.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn think(&mut self, job: &Job, options: Options) -> Answer {
        let start = std::time::Instant::now();
        self.begin_with(job, options);
        loop {
            if let Some(answer) = self.step(&|| start.elapsed()) {
                return answer;
            }
        }
    }
}

/// The answer for a finished game, and for the root and the switch, which come from the table of roots.
fn without_search(game: &Game, goal: Goal, pie: bool, strength: Strength, random: &mut Random) -> Option<Answer> {
    if let Some(outcome) = game.outcome() {
        return Some(Answer::from_candidates(Vec::new(), Some(outcome.winner), 0));
    }
    let pie = pie && matches!(goal, Goal::Play(_) | Goal::Hint);
    match game.position().root() {
        None => Some(roots::choose(game.size(), goal, pie, strength, random)),
        Some(root) if pie && game.can_swap() => roots::switch(game.size(), root, strength, random),
        Some(_) => None,
    }
}
