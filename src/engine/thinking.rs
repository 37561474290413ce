//! The engine as its callers see it: a job goes in, and short steps lead to an answer.

use std::{sync::Arc, time::Duration};

use rand::SeedableRng;

use super::{Answer, Goal, Job, Knowledge, Level, Random, baseline::Uct};
use crate::rules::Move;

const STEP: Duration = Duration::from_millis(2);

pub struct Engine {
    search: Option<(Job, Uct)>,
}

impl Engine {
    pub fn new(_knowledge: Option<Arc<Knowledge>>, _threads: usize) -> Self {
        Self { search: None }
    }

    /// Drops any search and starts this one.
    pub fn begin(&mut self, job: Job) {
        let search = Uct::new(&job.game, Random::seed_from_u64(job.seed));
        self.search = Some((job, search));
    }

    /// Works for a few milliseconds. `elapsed` tells the time since [`Self::begin`].
    pub fn step(&mut self, elapsed: &dyn Fn() -> Duration) -> Option<Answer> {
        let (job, search) = self.search.as_mut()?;
        if let Some(outcome) = job.game.outcome() {
            return Some(Answer::from_candidates(Vec::new(), Some(outcome.winner), 0));
        }
        let most_work = match job.goal {
            Goal::Play(level) if level < Level::MASTER => 4 * 3u64.pow(level.number().into()),
            _ => u64::MAX,
        };
        let pause = elapsed() + STEP;
        loop {
            search.run((most_work - search.work()).min(100));
            if search.is_done() || search.work() >= most_work || elapsed().as_millis() >= job.millis.into() {
                let mut answer = search.answer();
                if job.goal != Goal::Analyse && job.game.can_swap() && answer.red_wins > 0.5 {
                    answer.best = Move::Swap;
                }
                return Some(answer);
            }
            if elapsed() >= pause {
                return None;
            }
        }
    }
}
