//! Everything that the game says. Code makes a [`Message`] with [`say!`], and [`Words`] turns it into a sentence from
//! a Fluent file in `assets/words`.

mod bundle;
mod clause;
mod listed;
mod message;
mod phrase;
pub mod proofreading;

pub use self::{
    bundle::{ENGLISH, Words},
    listed::Listed,
    message::{Argument, Message},
};
pub use crate::say;
