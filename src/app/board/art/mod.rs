//! The art, painted by code at the exact size at which it is shown, so it is crisp on every screen.

mod growth;
mod marble;
mod noise;
mod painting;
mod pixel;
mod shape;
mod signs;
mod wood;

pub use self::{
    painting::{PaintSprites, plugin},
    shape::Shape,
};
