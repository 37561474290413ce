//! Every screen and dialog, for the checks that must hold on all of them.

pub mod game;
pub mod grove;
pub mod home;
pub mod learn;
pub mod lobby;
pub mod online;
pub mod puzzles;
pub mod review;

use crate::harness::TestApp;

/// Leads a new touch-screen app from home through some screens and dialogs, and calls `look` with a name at each.
pub type Tour = fn(app: &mut TestApp, look: &mut dyn FnMut(&mut TestApp, &str));
