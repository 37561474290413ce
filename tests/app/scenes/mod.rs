//! Every screen and dialog, for the checks that must hold on all of them.

mod game;
mod grove;
mod home;
mod learn;
mod online;
mod review;

use crate::harness::TestApp;

/// Leads a new touch-screen app from home through some screens and dialogs, and calls `look` with a name at each.
pub type Tour = fn(app: &mut TestApp, look: &mut dyn FnMut(&mut TestApp, &str));

pub const TOURS: [Tour; 6] = [home::tour, game::tour, online::tour, learn::tour, review::tour, grove::tour];
