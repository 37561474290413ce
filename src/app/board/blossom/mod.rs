//! A game's tree: the same branches, off the grid and in blossom.

mod share;

pub use self::share::SharePicture;
