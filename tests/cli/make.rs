//! `make`, and the files of weights that earlier releases made with it.

use std::{fs, path::Path};

use qbf::engine::net::{FloatWeights, Shape, WIDTH, layout::VALUE};
use qbf::engine::state::mix;

use crate::run;

const WEIGHTS: &[u8] = include_bytes!("../../assets/engine/weights.bin");
const TRAPS: &[u8] = include_bytes!("../../assets/engine/traps.bin");

/// Release 1.1's file of weights, whose two networks are now the levels' and the solver's.
fn weights_of_release_1_1() -> Vec<u8> {
    let (content, length) = (&WEIGHTS[..WEIGHTS.len() - size_of::<u32>()], (TRAPS.len() - size_of::<u32>()) / 2);
    let mut bytes: Vec<u8> = content.rchunks(length).take(2).flatten().copied().collect();
    let sum = crc32fast::hash(&bytes);
    assert_eq!(sum, 0x992e_76d1, "the levels' weights or the solver's have changed");
    bytes.extend(sum.to_le_bytes());
    bytes
}

/// The networks for the levels and for traps, as release 1.0 would have saved them.
fn write_released_weights(file: &Path) {
    const ROW: usize = 2 + WIDTH;
    let length = (TRAPS.len() - size_of::<u32>()) / 2;
    let rows_before_the_sizes = (0..VALUE.end()).filter(|&row| Shape::Light.has(row)).count();
    let mut bytes = Vec::new();
    for network in weights_of_release_1_1().chunks_exact(length).take(1).chain(TRAPS.chunks_exact(length)) {
        let (before, after) = network.split_at(rows_before_the_sizes * ROW);
        bytes.extend([before, &after[2 * ROW..]].concat());
    }
    bytes.extend(bytes.iter().fold(0, |sum, &byte| mix(sum ^ u64::from(byte))).to_le_bytes());
    assert_eq!(bytes.len(), 915_146);
    fs::write(file, bytes).unwrap();
}

#[test]
fn a_file_that_cannot_be_written_is_refused_before_any_work() {
    let folder = tempfile::tempdir().unwrap();
    for file in [folder.path(), &folder.path().join("no/such/folder")] {
        for data in ["book", "roots", "puzzles"] {
            let message = run(&format!("make {data} {}", file.display()), "").unwrap_err();
            assert!(message.starts_with("error: cannot write"), "{data}: {message}");
        }
    }
}

#[test]
fn released_weights_play_as_they_did_unless_they_are_damaged() {
    let file = tempfile::NamedTempFile::new().unwrap().into_temp_path();
    let result = |player: &str| {
        let output = run(&format!("match {player} 3:60000 --pairs 30 --seed 1"), "")?;
        Ok::<_, String>(output.replace(player, ""))
    };
    let (released, shipped) = (format!("4:60000@{}", file.display()), result("4:60000").unwrap());
    fs::write(&file, weights_of_release_1_1()).unwrap();
    assert_eq!(result(&released).unwrap(), shipped);
    write_released_weights(&file);
    assert_eq!(result(&released).unwrap(), shipped);

    let mut bytes = fs::read(&file).unwrap();
    bytes[100_000] ^= 1;
    fs::write(&file, bytes).unwrap();
    assert!(result(&released).unwrap_err().contains("does not hold weights"));
}

#[test]
fn the_traps_player_reads_the_traps_beside_its_weights() {
    let folder = tempfile::tempdir().unwrap();
    let play = || run(&format!("match traps:1@{}/weights.bin greedy --pairs 1", folder.path().display()), "");
    fs::write(folder.path().join("weights.bin"), WEIGHTS).unwrap();
    fs::write(folder.path().join("traps.bin"), &TRAPS[1..]).unwrap();
    assert!(play().unwrap_err().contains("traps.bin does not hold weights"));
    fs::write(folder.path().join("traps.bin"), TRAPS).unwrap();
    assert!(play().unwrap().contains("of 2"));
}

#[test]
fn training_carries_on_in_a_released_folder_and_keeps_its_traps() {
    let folder = tempfile::tempdir().unwrap();
    let (games, released_games) = (folder.path().join("judge.games"), include_bytes!("../data/released-judge.games"));
    write_released_weights(&folder.path().join("weights.bin"));
    fs::write(&games, released_games).unwrap();
    run(&format!("make weights {} --positions 1 --nodes 8", folder.path().display()), "").unwrap();

    let games = fs::read(games).unwrap();
    assert!(games.len() > released_games.len() && games.starts_with(released_games));
    let [weights, traps] = ["weights.bin", "traps.bin"].map(|name| fs::read(folder.path().join(name)).unwrap());
    let value_rows =
        |file: &[u8]| FloatWeights::from_bytes(file).unwrap().into_iter().map(|own| own.rows[VALUE.end() - 1]);
    for (saved, shipped) in [(weights, &weights_of_release_1_1()[..]), (traps, TRAPS)] {
        for (saved, shipped) in value_rows(&saved).zip(value_rows(shipped)) {
            assert!(saved.dot(&shipped) > 0.9 * shipped.dot(&shipped));
        }
    }
}
