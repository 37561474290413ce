//! QBF, Mark Steere's board game: checkers grow a tree, and whoever claims its root wins.
//!
//! The stable API is [`rules`] and [`record`]. Turn off the default feature `app` to use them without Bevy.

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod app;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod online;
pub mod record;
pub mod rules;
#[doc(hidden)]
pub mod teaching;
#[doc(hidden)]
pub mod words;
