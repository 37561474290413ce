//! A checksum at the end of a data file, so that damage is noticed before it can mislead.

use super::state::mix;

fn checksum(bytes: &[u8]) -> [u8; 8] {
    bytes.iter().fold(0, |sum, &byte| mix(sum ^ u64::from(byte))).to_le_bytes()
}

pub fn sealed(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(checksum(&bytes));
    bytes
}

pub fn unsealed(bytes: &[u8]) -> Option<&[u8]> {
    let (content, seal) = bytes.split_last_chunk()?;
    (checksum(content) == *seal).then_some(content)
}
