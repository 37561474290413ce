//! The engine alone, for a Web Worker, behind a plain C interface. As an example, it is not installed.
//!
//! The script asks `input` for room, fills it, and calls `learn`, `needs_book` or `begin`. It then calls `step`
//! until that returns the length of the answer at `output`.

fn main() {
    #[cfg(not(target_arch = "wasm32"))]
    println!("This is the engine for the web page, which scripts/web builds. Use qbf-engine on the command line.");
}

#[cfg(target_arch = "wasm32")]
mod exports {
    use std::{cell::RefCell, sync::Arc, time::Duration};

    use qbf::engine::{Engine, Job, Knowledge};

    #[link(wasm_import_module = "env")]
    unsafe extern "C" {
        /// The time in milliseconds.
        safe fn now() -> f64;
    }

    struct Worker {
        engine: Engine,
        buffer: Vec<u8>,
        began: f64,
    }

    thread_local! {
        static WORKER: RefCell<Worker> =
            RefCell::new(Worker { engine: Engine::new(None, 1), buffer: Vec::new(), began: 0.0 });
    }

    /// Makes room for `length` bytes of input.
    #[unsafe(no_mangle)]
    extern "C" fn input(length: usize) -> *mut u8 {
        WORKER.with_borrow_mut(|worker| {
            worker.buffer.resize(length, 0);
            worker.buffer.as_mut_ptr()
        })
    }

    /// Reads the input as the weights and then the book, if there is more.
    #[unsafe(no_mangle)]
    extern "C" fn learn(weights_length: usize) -> bool {
        WORKER.with_borrow_mut(|worker| {
            let knowledge = worker.buffer.split_at_checked(weights_length).and_then(|parts| match parts {
                (weights, []) => Knowledge::without_book(weights).ok(),
                (weights, book) => Knowledge::from_bytes(weights, book).ok(),
            });
            knowledge.map(|knowledge| worker.engine = Engine::new(Some(Arc::new(knowledge)), 1)).is_some()
        })
    }

    /// Reads the input as a job in JSON, and tells whether the book would serve it.
    #[unsafe(no_mangle)]
    extern "C" fn needs_book() -> bool {
        WORKER.with_borrow(|worker| serde_json::from_slice(&worker.buffer).is_ok_and(|job: Job| job.needs_book()))
    }

    /// Reads the input as a job in JSON, and starts it.
    #[unsafe(no_mangle)]
    extern "C" fn begin() -> bool {
        WORKER.with_borrow_mut(|worker| {
            worker.began = now();
            serde_json::from_slice(&worker.buffer).map(|job| worker.engine.begin(job)).is_ok()
        })
    }

    /// Thinks for a moment. Returns 0, or at last the length of the answer in JSON.
    #[unsafe(no_mangle)]
    extern "C" fn step() -> usize {
        WORKER.with_borrow_mut(|worker| {
            let began = worker.began;
            let elapsed = || Duration::from_micros(((now() - began) * 1000.0) as u64);
            let Some(answer) = worker.engine.step(&elapsed) else { return 0 };
            worker.buffer = serde_json::to_vec(&answer).unwrap_or_default();
            worker.buffer.len()
        })
    }

    #[unsafe(no_mangle)]
    extern "C" fn output() -> *const u8 {
        WORKER.with_borrow(|worker| worker.buffer.as_ptr())
    }
}
