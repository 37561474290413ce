//! A file of weights that a user has trained, with this release or the first.

use std::{fs, io, path::Path};

use super::files;
use crate::engine::knowledge::SHIPPED_WEIGHTS;
use crate::engine::net::{FloatWeights, Vector};

pub struct WeightsFile {
    /// The search's and the solver's, or the two for traps.
    pub networks: [FloatWeights; 2],
    /// Release 1.0 had these in the same file as the search's.
    pub traps: Option<[FloatWeights; 2]>,
}

impl WeightsFile {
    pub fn read(path: &Path) -> io::Result<Self> {
        let bytes = fs::read(path)?;
        if let Some(networks) = FloatWeights::from_bytes(&bytes) {
            return Ok(Self { networks, traps: None });
        }
        let [main, trapper, opponent] = FloatWeights::from_first_release(&bytes).ok_or_else(|| files::damaged(path))?;
        let has_sparred = trapper.0.iter().any(|row| *row != Vector::ZERO);
        Ok(Self { networks: [main, shipped_solver()], traps: has_sparred.then_some([trapper, opponent]) })
    }
}

pub fn shipped_solver() -> FloatWeights {
    let [_, solver] = FloatWeights::from_bytes(SHIPPED_WEIGHTS).expect("the tests load the shipped files");
    solver
}
