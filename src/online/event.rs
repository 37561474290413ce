//! A Nostr event (NIP-01): a signed envelope, whose content only the invitation opens.

use base64::{Engine, engine::general_purpose::STANDARD};
use chacha20poly1305::{
    KeyInit, XChaCha20Poly1305,
    aead::{Aead, Payload},
};
use serde::{Deserialize, Serialize};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::{
    hex::Hex,
    invitation::{Invitation, OnlineId},
    keys::{PlayerKey, PublicKey, is_signed_by},
};

const NONCE_BYTES: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub id: Hex<32>,
    pub pubkey: PublicKey,
    pub created_at: u64,
    pub kind: u16,
    pub tags: Vec<Vec<String>>,
    pub content: String,
    pub sig: Hex<64>,
}

impl Event {
    /// Of a kind from 30000 to 39999, a relay keeps each author's newest event for each `d` tag. NIP-78's 30078 will
    /// not do, since relays are asked to show those only to their author.
    pub const KIND: u16 = 36417;
    /// The lobby's public notices.
    pub const NOTICE_KIND: u16 = 36418;
    pub const MAX_CONTENT_BYTES: usize = 8000;

    /// Encrypts the text for those who hold the invitation, and signs it.
    pub fn new(invitation: &Invitation, key: &PlayerKey, text: &[u8], created_at: u64) -> Self {
        let pubkey = key.public();
        // A nonce repeats only where the text does, which tells a relay no more than that.
        let nonce: [u8; NONCE_BYTES] = key.derive("nonce", text);
        let encrypted = cipher(invitation).encrypt(&nonce.into(), Payload { msg: text, aad: &pubkey.0 });
        let content = STANDARD.encode([&nonce[..], &encrypted.expect("the cipher takes 256 GB")].concat());
        let tags = vec![vec!["d".to_owned(), invitation.id().to_string()]];
        Self::unsigned(pubkey, created_at, Self::KIND, tags, content).signed_by(key)
    }

    pub const fn unsigned(
        pubkey: PublicKey,
        created_at: u64,
        kind: u16,
        tags: Vec<Vec<String>>,
        content: String,
    ) -> Self {
        Self { id: Hex([0; 32]), pubkey, created_at, kind, tags, content, sig: Hex([0; 64]) }
    }

    pub fn signed_by(self, key: &PlayerKey) -> Self {
        let id = self.hash();
        Self { id, sig: key.sign(id), ..self }
    }

    /// What the id must be.
    pub fn hash(&self) -> Hex<32> {
        Hex(Sha256::digest(self.text_to_hash()).into())
    }

    pub(super) fn text_to_hash(&self) -> String {
        json!([0, self.pubkey, self.created_at, self.kind, self.tags, self.content]).to_string()
    }

    /// Whether the author signed exactly this.
    pub fn is_authentic(&self) -> bool {
        self.id == self.hash() && is_signed_by(self.pubkey, self.id, self.sig)
    }

    /// The game that the event says it is for, if it has the shape of one of ours.
    pub fn game(&self) -> Option<OnlineId> {
        let [tag] = &self.tags[..] else { return None };
        let [name, id] = &tag[..] else { return None };
        let is_ours = self.kind == Self::KIND && name == "d" && self.content.len() <= Self::MAX_CONTENT_BYTES;
        id.parse().ok().filter(|_| is_ours)
    }

    /// The text, if this author encrypted it for this invitation.
    pub fn decrypt(&self, invitation: &Invitation) -> Option<Vec<u8>> {
        let bytes = STANDARD.decode(&self.content).ok()?;
        let (nonce, encrypted) = bytes.split_first_chunk::<NONCE_BYTES>()?;
        cipher(invitation).decrypt(nonce.into(), Payload { msg: encrypted, aad: &self.pubkey.0 }).ok()
    }
}

fn cipher(invitation: &Invitation) -> XChaCha20Poly1305 {
    XChaCha20Poly1305::new(&invitation.derive::<32>("cipher").into())
}
