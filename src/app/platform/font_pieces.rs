//! The fonts that only some players need.

use std::collections::BTreeMap;

use bevy::prelude::*;

/// The files of `assets/fonts/pieces` that are at hand, by name. The desktop carries them all, and the page fetches
/// each when it is wanted.
#[derive(Resource, Deref, DerefMut)]
pub struct FontPieces(BTreeMap<String, &'static [u8]>);

#[cfg(not(target_arch = "wasm32"))]
static CARRIED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/font_pieces.rs"));
#[cfg(target_arch = "wasm32")]
static CARRIED: &[(&str, &[u8])] = &[];

impl Default for FontPieces {
    fn default() -> Self {
        Self(CARRIED.iter().map(|&(name, bytes)| (name.into(), bytes)).collect())
    }
}
