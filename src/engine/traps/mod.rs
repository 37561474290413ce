//! Play from a lost position, aimed at a fallible opponent. It is off unless [`Engine::set_traps`] turns it on.
//!
//! [`Engine::set_traps`]: super::Engine::set_traps

mod forecast;
mod guide;
#[cfg(not(target_arch = "wasm32"))]
pub mod making;
mod repertoire;
mod search;

pub use guide::TrapGuide;
pub use repertoire::Repertoire;
pub(super) use search::TrapSearch;

use super::net::Weights;

pub struct Traps {
    pub weights: TrapWeights,
    pub repertoire: Repertoire,
}

pub struct TrapWeights {
    /// For a mover who is behind: how likely the opponent is to go wrong, and which move helps it to.
    pub trapper: Weights,
    /// For that opponent: its policy is the move that looks natural, which need not be the best.
    pub opponent: Weights,
}

impl Traps {
    /// The data that was built into this program. The web game has none.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn embedded() -> &'static Self {
        static EMBEDDED: std::sync::LazyLock<Traps> = std::sync::LazyLock::new(|| {
            let weights = Weights::from_bytes(include_bytes!("../../../assets/engine/traps.bin"));
            let [trapper, opponent] = weights.expect("the tests load the shipped files");
            let repertoire = Repertoire(include_str!("../../../assets/engine/repertoire.tsv"));
            Traps { weights: TrapWeights { trapper, opponent }, repertoire }
        });
        &EMBEDDED
    }
}
