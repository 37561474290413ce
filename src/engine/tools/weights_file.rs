//! A file of weights that a user has trained, with this release or an earlier one.

use std::{fs, io, path::Path};

use super::files;
use crate::engine::knowledge::SHIPPED_WEIGHTS;
use crate::engine::net::{FloatWeights, Vector};

/// Their names in a folder of training.
pub const WEIGHTS_FILE: &str = "weights.bin";
pub const TRAPS_FILE: &str = "traps.bin";

pub struct WeightsFile {
    /// At least two: the search's, the solver's and perhaps the levels', or the two for traps.
    pub networks: Vec<FloatWeights>,
    /// Release 1.0 had these in the same file as the search's.
    pub traps: Option<[FloatWeights; 2]>,
}

impl WeightsFile {
    pub fn read(path: &Path) -> io::Result<Self> {
        let bytes = fs::read(path)?;
        if let Some(networks) = FloatWeights::from_bytes(&bytes).filter(|networks| networks.len() >= 2) {
            return Ok(Self { networks, traps: None });
        }
        let [main, trapper, opponent] = FloatWeights::from_first_release(&bytes).ok_or_else(|| files::damaged(path))?;
        let has_sparred = trapper.rows.iter().any(|row| *row != Vector::ZERO);
        Ok(Self { networks: vec![main, shipped_solver()], traps: has_sparred.then_some([trapper, opponent]) })
    }
}

/// Reads a file that is to be trained further, if there is one. Release 1.0's networks for traps move to a file of
/// their own, since saving would lose them.
pub fn read_weights(file: &Path) -> io::Result<Option<Vec<FloatWeights>>> {
    let Some(WeightsFile { networks, traps }) = files::if_present(WeightsFile::read(file))? else { return Ok(None) };
    let traps_file = file.with_file_name(TRAPS_FILE);
    if let Some(traps) = traps.filter(|_| !traps_file.exists()) {
        files::replace(&traps_file, [FloatWeights::to_bytes(&traps)])?;
    }
    Ok(Some(networks))
}

pub fn shipped_solver() -> FloatWeights {
    FloatWeights::from_bytes(SHIPPED_WEIGHTS).expect("the tests load the shipped files").swap_remove(1)
}
