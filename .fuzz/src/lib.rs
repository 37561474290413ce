//! What each fuzz target does with an input, and the inputs that it starts from.
//!
//! The game's own tests include these modules and check every seed, so none can fall behind the code.

pub mod invitations;
pub mod records;
pub mod relays;
#[cfg(feature = "app")]
pub mod saves;

use std::{fs, path::Path};

use libfuzzer_sys::fuzzer_mutate;
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};

/// Puts the seeds where cargo-fuzz keeps a target's corpus.
pub fn sow(target: &str, seeds: Vec<Vec<u8>>) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(target);
    fs::create_dir_all(&folder).unwrap();
    for (number, seed) in seeds.iter().enumerate() {
        fs::write(folder.join(format!("seed-{number}")), seed).unwrap();
    }
}

/// Most changes to JSON only break it. So half of these put another value in the place of a word or a number.
pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    const EXTREMES: [&str; 8] = ["0", "1", "255", "65535", "4294967295", "18446744073709551615", "true", "null"];
    let mut random = SmallRng::seed_from_u64(seed.into());
    let text = data[..size].to_vec();
    let pieces: Vec<_> = text.chunk_by(|&one, &next| is_in_word(one) == is_in_word(next)).collect();
    let words: Vec<_> = (0..pieces.len()).filter(|&at| is_in_word(pieces[at][0])).collect();
    let (Some(&old), Some(&other), true) = (words.choose(&mut random), words.choose(&mut random), random.random())
    else {
        return fuzzer_mutate(data, size, max_size);
    };
    let is_quoted = old > 0 && pieces[old - 1].ends_with(b"\"");
    let new = if is_quoted { pieces[other] } else { EXTREMES[random.random_range(0..EXTREMES.len())].as_bytes() };
    let changed = [&pieces[..old], &[new], &pieces[old + 1..]].concat().concat();
    let length = changed.len().min(max_size);
    data[..length].copy_from_slice(&changed[..length]);
    length
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"-_".contains(&byte)
}
