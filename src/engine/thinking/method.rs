//! The ways of doing a job, and what they all can do.

use super::{decision::Decision, each_move::EachMove, study::Study, survey::Survey};
use crate::engine::{Answer, baseline::Uct};

const PLAYOUTS_PER_STEP: u64 = 1000;

pub enum Method {
    Known(Answer),
    Baseline(Box<Uct>),
    Decide(Box<Decision>),
    Study(Box<Study>),
    Survey(Box<Survey>),
    EachMove(Box<EachMove>),
}

impl Method {
    /// Takes one step, and tells whether there is no more to do. Those that choose a move keep to about `most_work`.
    pub fn advance(&mut self, most_work: u64) -> bool {
        match self {
            Self::Known(_) => true,
            Self::Baseline(search) => {
                search.run(most_work.min(PLAYOUTS_PER_STEP));
                search.is_done()
            }
            Self::Decide(decision) => decision.advance(most_work),
            Self::Study(study) => study.advance(),
            Self::Survey(survey) => survey.advance(),
            Self::EachMove(each) => each.advance(),
        }
    }

    pub fn work(&self) -> u64 {
        match self {
            Self::Known(answer) => answer.work,
            Self::Baseline(search) => search.work(),
            Self::Decide(decision) => decision.work(),
            Self::Study(study) => study.work(),
            Self::Survey(survey) => survey.work(),
            Self::EachMove(each) => each.work(),
        }
    }

    pub fn answer(&self) -> Answer {
        match self {
            Self::Known(answer) => answer.clone(),
            Self::Baseline(search) => search.answer(),
            Self::Decide(decision) => decision.answer(),
            Self::Study(study) => study.answer(),
            Self::Survey(survey) => survey.answer(),
            Self::EachMove(each) => each.answer(),
        }
    }
}
