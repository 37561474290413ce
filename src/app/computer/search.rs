//! A system asks its question in every frame, and gets the answer once there is one. When the question changes, the
//! old search is despawned, so no answer can land on another position.

use std::time::Duration;

use async_channel::{Receiver, Sender};
use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    tasks::{AsyncComputeTaskPool, ConditionalSendFuture, Task, futures_lite::future},
};

use super::engine::SharedEngine;
use crate::{
    app::{
        navigation::Screen,
        platform::{self, Alarm, Mailbox},
    },
    engine::{Answer, Goal, Job},
    rules::Game,
    teaching::review::Review,
};

#[derive(Clone, Debug)]
pub struct Question {
    pub game: Game,
    pub goal: Goal,
    /// As it stands when the search begins.
    pub most_millis: u32,
    /// The answer is held back until this much time has passed.
    pub pause: Duration,
}

/// The times are left out, so that a question can go by a running clock without starting its search again.
impl PartialEq for Question {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game && self.goal == other.goal
    }
}

/// Dropping the task stops it.
#[derive(Component)]
pub struct Search {
    _task: Task<()>,
}

/// What a search was asked, and the latest that it has found.
#[derive(Component)]
pub struct Progress<Q: Send + Sync + 'static, A: Send + Sync + 'static> {
    question: Q,
    began: Duration,
    news: Receiver<A>,
    latest: Option<A>,
}

/// Each system that has one of these has one search of its own.
#[derive(SystemParam)]
pub struct Searcher<'w, 's, Q: Send + Sync + 'static, A: Send + Sync + 'static> {
    own: Local<'s, Option<Entity>>,
    progress: Query<'w, 's, &'static mut Progress<Q, A>>,
    commands: Commands<'w, 's>,
    engine: Res<'w, SharedEngine>,
    screen: Res<'w, State<Screen>>,
    mailbox: Res<'w, Mailbox>,
    alarm: Alarm<'w>,
}

pub type Thinker<'w, 's> = Searcher<'w, 's, Question, Answer>;
pub type Reviewer<'w, 's> = Searcher<'w, 's, Game, Review>;

/// A task's way to report.
struct Reporter<A> {
    sender: Sender<A>,
    mailbox: Mailbox,
}

impl Thinker<'_, '_> {
    pub fn answer(&mut self, question: Option<Question>) -> Option<Answer> {
        let pause = question.as_ref().map(|question| question.pause).unwrap_or_default();
        let found = self.follow(question, |Question { game, goal, most_millis, .. }, engine, reporter| async move {
            let job = Job { game, goal, millis: most_millis, seed: platform::seed().into() };
            reporter.report(engine.answer(job).await);
        });
        let (began, answer) = found?;
        self.alarm.wait_until(began + pause).then_some(answer)
    }
}

impl Reviewer<'_, '_> {
    /// The review so far. It runs by itself, not frame by frame, so it goes on in a hidden tab.
    pub fn review(
        &mut self,
        game: Option<Game>,
        begin: impl FnOnce(Game) -> Review + Send + 'static,
    ) -> Option<Review> {
        let found = self.follow(game, |game, engine, reporter| async move {
            let mut review = begin(game);
            while let Some(job) = review.next_job() {
                reporter.report(review.clone());
                review.accept(engine.answer(job).await);
                // Lets any other search have its turn.
                future::yield_now().await;
            }
            reporter.report(review);
        });
        found.map(|(_, review)| review)
    }
}

impl<Q: Clone + PartialEq + Send + Sync, A: Clone + Send + Sync> Searcher<'_, '_, Q, A> {
    /// Keeps the search on this question. Returns when it began, and what it has found.
    fn follow<F>(
        &mut self,
        question: Option<Q>,
        work: impl FnOnce(Q, SharedEngine, Reporter<A>) -> F,
    ) -> Option<(Duration, A)>
    where
        F: ConditionalSendFuture<Output = ()> + 'static,
    {
        if let Some(mut progress) = self.own.and_then(|search| self.progress.get_mut(search).ok())
            && Some(&progress.question) == question.as_ref()
        {
            if let Ok(finding) = progress.news.try_recv() {
                progress.latest = Some(finding);
            }
            return Some((progress.began, progress.latest.clone()?));
        }
        if let Some(stale) = self.own.take() {
            self.commands.entity(stale).try_despawn();
        }
        let question = question?;
        let (sender, news) = async_channel::bounded(1);
        let reporter = Reporter { sender, mailbox: self.mailbox.clone() };
        let task = AsyncComputeTaskPool::get().spawn(work(question.clone(), self.engine.clone(), reporter));
        let progress = Progress { question, began: self.alarm.now(), news, latest: None };
        let search = self.commands.spawn((Search { _task: task }, progress, DespawnOnExit(**self.screen))).id();
        *self.own = Some(search);
        None
    }
}

impl<A> Reporter<A> {
    /// Replaces any report that has not been read.
    fn report(&self, finding: A) {
        _ = self.sender.force_send(finding);
        self.mailbox.wake();
    }
}
