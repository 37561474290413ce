//! For the libraries that panic where they could return an error.

use std::{
    cell::Cell,
    panic::{self, AssertUnwindSafe},
    sync::Once,
};

/// Turns a panic into its message, and keeps that off the terminal.
pub fn quietly<T>(risk: impl FnOnce() -> T) -> Result<T, String> {
    thread_local!(static IS_QUIET: Cell<bool> = const { Cell::new(false) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_QUIET.get() {
                usual(panic);
            }
        }));
    });
    IS_QUIET.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(risk));
    IS_QUIET.set(false);
    result.map_err(|cause| cause.downcast().map_or_else(|_| String::new(), |message| *message))
}
