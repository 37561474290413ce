//! Keys, and everything that is derived from a secret.

use std::fmt;

use hmac::{Hmac, KeyInit, Mac};
use k256::schnorr::{
    Signature, SigningKey, VerifyingKey,
    signature::hazmat::{PrehashSigner, PrehashVerifier},
};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

use super::hex::Hex;

/// A BIP-340 public key, which is all that identifies a player.
pub type PublicKey = Hex<32>;

/// The first `N` bytes of HMAC-SHA-256 over `qbf/1/PURPOSE/` and the data. `N` is at most 32.
pub fn derive<const N: usize>(secret: &[u8], purpose: &str, data: &[u8]) -> [u8; N] {
    let mac = Hmac::<Sha256>::new_from_slice(secret).expect("HMAC takes a key of any length");
    let bytes = mac.chain_update(format!("qbf/1/{purpose}/")).chain_update(data).finalize().into_bytes();
    std::array::from_fn(|index| bytes[index])
}

/// A player's secret key for one invitation.
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Hex<32>", try_from = "Hex<32>")]
pub struct PlayerKey(SigningKey);

impl PlayerKey {
    pub fn from_random(random: [u8; 32]) -> Self {
        // One number in 2^128 is no key.
        Self::try_from(Hex(derive(&random, "player", &[])))
            .unwrap_or_else(|_| Self::from_random(derive(&random, "again", &[])))
    }

    pub fn public(&self) -> PublicKey {
        Hex(self.0.verifying_key().to_bytes().into())
    }

    /// The BIP-340 signature of a hash. The standard allows this way of signing, with no fresh randomness.
    pub fn sign(&self, hash: Hex<32>) -> Hex<64> {
        Hex(self.0.sign_prehash(&hash.0).expect("signing fails once in 2^128").to_bytes())
    }

    /// Bytes that only this player can compute.
    pub(super) fn derive<const N: usize>(&self, purpose: &str, data: &[u8]) -> [u8; N] {
        derive(&self.0.to_bytes(), purpose, data)
    }
}

pub fn is_signed_by(author: PublicKey, hash: Hex<32>, signature: Hex<64>) -> bool {
    let verify = || VerifyingKey::from_slice(&author.0)?.verify_prehash(&hash.0, &Signature::from_bytes(&signature.0)?);
    verify().is_ok()
}

impl PartialEq for PlayerKey {
    fn eq(&self, other: &Self) -> bool {
        self.0.verifying_key() == other.0.verifying_key()
    }
}

impl fmt::Debug for PlayerKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "the key of {}", self.public())
    }
}

impl From<PlayerKey> for Hex<32> {
    fn from(key: PlayerKey) -> Self {
        Self(key.0.to_bytes().into())
    }
}

impl TryFrom<Hex<32>> for PlayerKey {
    type Error = &'static str;

    fn try_from(bytes: Hex<32>) -> Result<Self, Self::Error> {
        SigningKey::from_slice(&bytes.0).map(Self).map_err(|_| "not a secret key")
    }
}
