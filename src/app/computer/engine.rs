//! The one engine, which searches take turns to use.

use std::sync::Arc;

use async_lock::Mutex;
use bevy::{platform::time::Instant, prelude::*};

use crate::{
    app::platform,
    engine::{Answer, Engine, Job},
};

/// Made by the first search that needs it, and kept so that each can build on the last.
#[derive(Resource, Clone, Default)]
pub struct SharedEngine(Arc<Mutex<Option<Engine>>>);

impl SharedEngine {
    /// Asks the page's worker if there is one. Otherwise it searches a few milliseconds at a time, since the pool may
    /// have one thread and only a task that yields can be dropped.
    pub async fn answer(&self, job: Job) -> Answer {
        let mut turn = self.0.lock().await;
        if let Some(answer) = platform::ask_worker(&job).await {
            return answer;
        }
        let engine = match &mut *turn {
            Some(engine) => engine,
            empty => empty.insert(platform::new_engine().await),
        };
        let start = Instant::now();
        engine.begin(job);
        loop {
            if let Some(answer) = engine.step(&|| start.elapsed()) {
                return answer;
            }
            platform::give_way().await;
        }
    }
}
