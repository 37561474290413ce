//! A CRC-32 at the end of a data file, so that damage is noticed before it can mislead.

pub const BYTES: usize = size_of::<u32>();

pub fn append(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

/// The content of a file that is whole.
pub fn verify(bytes: &[u8]) -> Option<&[u8]> {
    let (content, sum) = bytes.split_last_chunk()?;
    (!content.is_empty() && crc32fast::hash(content).to_le_bytes() == *sum).then_some(content)
}
