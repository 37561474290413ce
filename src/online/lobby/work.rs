//! Proof of work (NIP-13), found a little at a time so that no frame waits for it.

use sha2::{Digest, Sha256};

use super::notice::{Notice, has_enough_work};
use crate::online::{event::Event, hex::Hex, keys::PlayerKey};

const TRIES_AT_A_TIME: u64 = 1024;

pub struct Miner {
    notice: Notice,
    /// The event's text is hashed once as far as the nonce, and only the rest at each try.
    before: Sha256,
    after: String,
    tries: u64,
}

impl Miner {
    pub fn new(notice: Notice) -> Self {
        let text = notice.unsigned("NONCE").text_to_hash();
        let (before, after) = text.rsplit_once("NONCE").expect("it has just been put there");
        Self { before: Sha256::new_with_prefix(before), after: after.to_owned(), notice, tries: 0 }
    }

    pub const fn notice(&self) -> &Notice {
        &self.notice
    }

    /// Works a little, and returns the signed event if that was enough.
    pub fn work(&mut self, key: &PlayerKey) -> Option<Event> {
        let first = self.tries;
        self.tries += TRIES_AT_A_TIME;
        let id_with = |nonce: &str| self.before.clone().chain_update(nonce).chain_update(&self.after).finalize();
        let mut nonces = (first..self.tries).map(|nonce| nonce.to_string());
        let nonce = nonces.find(|nonce| has_enough_work(Hex(id_with(nonce).into())))?;
        Some(self.notice.unsigned(&nonce).signed_by(key))
    }
}
