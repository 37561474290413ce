//! Keeps one async task working on whatever question the model has for the computer.

use std::{
    sync::{
        Arc, Mutex, OnceLock, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    platform::time::Instant,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task},
};
use rand::{RngExt, SeedableRng};

use super::{
    Phase,
    inbox::Inbox,
    model::{Action, Question, Request, Viewer},
    platform,
};
use crate::engine::{Answer, Engine, Job, Random, puzzle};

pub fn plugin(app: &mut App) {
    app.insert_resource(Thinking { engine: default(), seeds: Random::seed_from_u64(platform::seed()), search: None })
        .add_systems(Update, collect_answer.in_set(Phase::Input))
        .add_systems(Update, (follow_the_question, load_puzzles).in_set(Phase::React));
}

#[derive(Resource)]
struct Thinking {
    /// Made by the first search, and kept so that each can build on the last.
    engine: Arc<OnceLock<Mutex<Engine>>>,
    seeds: Random,
    search: Option<Search>,
}

struct Search {
    question: Question,
    shared: Arc<Shared>,
    _task: Task<()>,
}

#[derive(Default)]
struct Shared {
    stop: AtomicBool,
    answer: OnceLock<Answer>,
}

impl Drop for Search {
    fn drop(&mut self) {
        self.shared.stop.store(true, Ordering::Relaxed);
        platform::drop_worker_search();
    }
}

fn follow_the_question(viewer: Viewer, inbox: Res<Inbox>, mut thinking: ResMut<Thinking>) {
    let question = viewer.view().question();
    if thinking.search.as_ref().map(|search| &search.question) == question.as_ref() {
        return;
    }
    thinking.search = None;
    let Some(question) = question else { return };
    let seed = thinking.seeds.random::<u32>().into();
    let job = Job { game: question.game.clone(), goal: question.goal, millis: question.most_millis, seed };
    let due = Instant::now() + Duration::from_millis(question.least_millis.into());
    let shared = Arc::<Shared>::default();
    let task =
        AsyncComputeTaskPool::get().spawn(think(job, due, thinking.engine.clone(), shared.clone(), inbox.clone()));
    thinking.search = Some(Search { question, shared, _task: task });
}

async fn think(job: Job, due: Instant, engine: Arc<OnceLock<Mutex<Engine>>>, shared: Arc<Shared>, inbox: Inbox) {
    let answer = match platform::ask_worker(&job).await {
        Some(answer) => Some(answer),
        None => think_in_slices(job, &engine, &shared.stop).await,
    };
    if let Some(answer) = answer {
        platform::sleep_until(due).await;
        shared.answer.get_or_init(|| answer);
        inbox.wake();
    }
}

/// Searches a few milliseconds at a time, so that the search can be dropped and its thread shared.
async fn think_in_slices(job: Job, engine: &OnceLock<Mutex<Engine>>, stop: &AtomicBool) -> Option<Answer> {
    if engine.get().is_none() {
        let fresh = platform::new_engine().await;
        engine.get_or_init(|| Mutex::new(fresh));
    }
    let (start, mut job) = (Instant::now(), Some(job));
    loop {
        {
            let mut engine = engine.get()?.lock().unwrap_or_else(PoisonError::into_inner);
            // Checked under the lock, so that a dropped search never steps its successor's.
            if stop.load(Ordering::Relaxed) {
                return None;
            }
            if let Some(job) = job.take() {
                engine.begin(job);
            }
            if let Some(answer) = engine.step(&|| start.elapsed()) {
                return Some(answer);
            }
        }
        platform::give_way().await;
    }
}

fn collect_answer(mut thinking: ResMut<Thinking>, mut actions: MessageWriter<Action>) {
    let Some(search) = &thinking.search else { return };
    if let Some(answer) = search.shared.answer.get() {
        actions.write(Action::Answered(Box::new(search.question.clone()), answer.clone()));
        thinking.search = None;
    }
}

fn load_puzzles(mut requests: MessageReader<Request>, inbox: Res<Inbox>) {
    if requests.read().filter(|&request| *request == Request::LoadPuzzles).count() == 0 {
        return;
    }
    let inbox = inbox.clone();
    let load = async move {
        inbox.send(match platform::puzzles().await.map(|table| puzzle::parse(&table)) {
            Some(Ok(puzzles)) => Action::PuzzlesLoaded(puzzles),
            _ => Action::Remark("The puzzles could not be loaded. Check your connection, then try again.".into()),
        });
    };
    AsyncComputeTaskPool::get().spawn(load).detach();
}
