//! The engine as its callers see it: a job goes in, and short steps lead to an answer.

mod decision;
mod each_move;
mod orientation;
pub mod roots;
mod strength;
mod study;
mod style;
mod survey;

use std::{sync::Arc, time::Duration};

use rand::SeedableRng;

pub use self::style::Style;
use self::{decision::Decision, each_move::EachMove};
use self::{orientation::Orientation, strength::Strength, study::Study, survey::Survey};
use super::traps::{TrapSearch, Traps};
use super::{Answer, Effort, Goal, Job, Knowledge, Level, Random, baseline::Uct, driver::Workspace};
use crate::rules::{Colour, Move};

/// Master's graph and table: 170 MB together, and half that on the web.
const NODES: usize = 600_000 / if cfg!(target_arch = "wasm32") { 2 } else { 1 };
const TABLE_BYTES: usize = NODES * 100;
/// The graph is tidied only with this much time in hand.
const TIME_TO_TIDY: Duration = Duration::from_millis(150);
/// Without knowledge: the playouts in a step, and those that stand in for one descent.
const PLAYOUTS_PER_STEP: u64 = 1000;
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

enum Method {
    Known(Answer),
    Baseline(Box<Uct>),
    Decide(Box<Decision>),
    Study(Box<Study>),
    Survey(Box<Survey>),
    EachMove(Box<EachMove>),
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
        let job = &Job { goal: job.drawn_goal(), ..job.clone() };
        let mut random = Random::seed_from_u64(job.seed);
        let strength = Strength::of(job.goal, &job.game, self.has_styles);
        let (orientation, game) = Orientation::of(&job.game, &mut random);
        let method = if let Some(answer) =
            without_search(job, pie && matches!(job.goal, Goal::Play(_) | Goal::Hint), strength, &mut random)
        {
            Method::Known(answer)
        } else if let (Goal::Study(effort), Some(knowledge)) = (job.goal, &self.knowledge) {
            let refuted = effort.refuted.and_then(|square| orientation.standard(square));
            Method::Study(Box::new(Study::new(game, Effort { refuted, ..effort }, knowledge)))
        } else if let (Goal::Survey, Some(knowledge)) = (job.goal, &self.knowledge) {
            Method::Survey(Box::new(Survey::new(&game, knowledge)))
        } else if let Goal::SolveEach(expansions) = job.goal {
            match &self.knowledge {
                Some(knowledge) => Method::EachMove(Box::new(EachMove::new(&game, expansions, knowledge))),
                None => Method::Known(Answer::from_candidates(Vec::new(), None, 0)),
            }
        } else if let Some(knowledge) = &self.knowledge {
            let mut workspace = match strength.descents {
                // A level below Master has its own for each move, so that nothing earlier affects it.
                Some(descents) => Workspace::new(2 * descents as usize + 64, 0, 1),
                None => self.master.take().unwrap_or_else(|| Workspace::new(NODES, TABLE_BYTES, self.threads)),
            };
            workspace.make_room();
            let traps = self.traps.and_then(|traps| TrapSearch::new(traps, &game, job.goal));
            Method::Decide(Box::new(Decision::new(&game, job.goal, strength, traps, knowledge, workspace, &mut random)))
        } else {
            let descents = if let Goal::Study(effort) = job.goal { Some(effort.descents) } else { strength.descents };
            let playouts = descents.map(|descents| u64::from(descents) * PLAYOUTS_PER_DESCENT);
            most_work = most_work.min(playouts.unwrap_or(u64::MAX));
            Method::Baseline(Box::new(Uct::new(&game, random)))
        };
        self.running =
            Some(RunningJob { method, orientation, time: Duration::from_millis(job.millis.into()), most_work });
    }

    /// Works for a few milliseconds, and answers when the job is done. `elapsed` tells the time since it began.
    pub fn step(&mut self, elapsed: &dyn Fn() -> Duration) -> Option<Answer> {
        let (running, start) = (self.running.as_mut()?, elapsed());
        let is_done = match &mut running.method {
            Method::Known(_) => true,
            Method::Study(study) => study.advance() || study.work() >= running.most_work,
            Method::Survey(survey) => survey.advance() || survey.work() >= running.most_work,
            Method::EachMove(each) => each.advance(self.knowledge.as_ref()?),
            Method::Baseline(search) => {
                search.run(running.most_work.saturating_sub(search.work()).min(PLAYOUTS_PER_STEP));
                search.is_done() || search.work() >= running.most_work
            }
            Method::Decide(decision) => {
                if start + TIME_TO_TIDY < running.time {
                    decision.tidy();
                }
                if !decision.is_done() {
                    decision.advance(running.most_work.saturating_sub(decision.work()));
                }
                decision.is_done() || decision.work() >= running.most_work
            }
        };
        // Stop at the end of whichever step is nearest to the limit.
        let now = elapsed();
        if is_done || now + now.saturating_sub(start) / 2 >= running.time { self.answer() } else { None }
    }

    /// The answer as things stand.
    pub fn answer(&self) -> Option<Answer> {
        let running = self.running.as_ref()?;
        let mut answer = match &running.method {
            Method::Known(answer) => answer.clone(),
            Method::Baseline(search) => search.answer(),
            Method::Study(study) => study.answer(),
            Method::Survey(survey) => survey.answer(),
            Method::EachMove(each) => each.answer(),
            Method::Decide(decision) => decision.answer(),
        };
        answer.candidates = running.orientation.restore(&answer.candidates);
        if let Some(findings) = &mut answer.findings {
            let solved = findings.solutions.iter_mut().map(|solution| &mut solution.square);
            findings.line.iter_mut().chain(solved).for_each(|square| *square = running.orientation.real(*square));
        }
        answer.best = answer.candidates.first().map_or(answer.best, |best| Move::Place(best.square));
        Some(answer)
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
fn without_search(Job { game, goal, .. }: &Job, pie: bool, strength: Strength, random: &mut Random) -> Option<Answer> {
    if let Some(outcome) = game.outcome() {
        return Some(Answer::from_candidates(Vec::new(), Some(outcome.winner), 0));
    }
    let Some(root) = game.position().root() else {
        let roots = if pie && *goal == Goal::Play(Level::MASTER) {
            roots::masters_candidates(game.size(), random)
        } else {
            roots::candidates(game.size(), pie, strength, random)
        };
        let proven = roots.first()?.proven.filter(|&winner| pie || winner == Colour::Red);
        return Some(Answer::from_candidates(roots, proven, 0));
    };
    let score = (pie && game.can_swap()).then(|| roots::score(game.size(), root))?;
    let (red_wins, proven) = (score.calibrated().chance(), score.winner(Colour::Red));
    let switch = Answer { best: Move::Swap, red_wins, proven, candidates: Vec::new(), work: 0, findings: None };
    (score.chance() + strength.misjudgement(random) > 0.5).then_some(switch)
}
