//! The pieces in which long proofs are kept: the shipped ones, their format, and the checking of them.

use std::path::{Path, PathBuf};
use std::{fs, io};

use qbf::engine::proof::{Proof, ProofNumbers};
use qbf::engine::state::State;
use qbf::engine::tools::{Piece, Solver};
use qbf::engine::{Knowledge, roots};
use qbf::rules::{Colour, Game, Size};
use tempfile::{NamedTempFile, TempPath};

use crate::game;

const FOLDER: &str = "assets/engine/proofs";
const TABLE_BYTES: usize = 1 << 22;

fn shipped(line: &str) -> PathBuf {
    Path::new(FOLDER).join(format!("9-{}.bin", line.replace(' ', "-")))
}

fn resumed(file: &Path, game: &Game, budget: u64) -> Result<Proof, ProofNumbers> {
    let knowledge = Knowledge::embedded();
    let mut solver = Solver::new(&knowledge.solver_weights, TABLE_BYTES, 1);
    solver.resume(file).unwrap();
    solver.solve(&State::of(game), budget)
}

/// The piece that this much work on a game leaves.
fn worked(game: &Game, budget: u64) -> TempPath {
    let knowledge = Knowledge::embedded();
    let mut solver = Solver::new(&knowledge.solver_weights, TABLE_BYTES, 1);
    let result = solver.solve(&State::of(game), budget);
    let file = NamedTempFile::new().unwrap().into_temp_path();
    Piece::of(&solver, game, result).save(&file).unwrap();
    file
}

/// A piece with these bytes between its mark and its checksum.
fn written(content: &[u8]) -> TempPath {
    let mut bytes = [b"QBF pieces, v1\r\n", content].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    let file = NamedTempFile::new().unwrap().into_temp_path();
    fs::write(&file, bytes).unwrap();
    file
}

fn check(file: &Path) -> Result<usize, String> {
    let knowledge = Knowledge::embedded();
    let checked = Piece::open(file).unwrap().check(&mut Solver::new(&knowledge.solver_weights, TABLE_BYTES, 1));
    checked.map(|checked| checked.claims).map_err(|error| error.to_string())
}

#[test]
fn the_shipped_pieces_are_whole_and_small_and_named_for_their_lines() {
    let mut bytes = 0;
    for path in fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path()) {
        let line = path.file_stem().unwrap().to_str().unwrap().replacen('-', ":", 1).replace('-', ",");
        let piece = Piece::open(&path).unwrap();
        assert!(piece.to_string().starts_with(&format!("{line}: ")), "{piece} in {path:?}");
        bytes += fs::metadata(&path).unwrap().len();
    }
    assert!((1..=30_000_000).contains(&bytes), "{bytes}");
}

#[test]
fn the_piece_of_each_proven_root_gives_its_winner_at_once() {
    for (root, score) in roots::scores(Size::Nine).filter(|(_, score)| score.is_proven()) {
        let line = root.to_string();
        let proof = resumed(&shipped(&line), &game("9", &line), 10).unwrap();
        assert_eq!(proof.score.winner(Colour::Blue), score.winner(Colour::Red), "{root}");
    }
}

/// This only reads the claims. The example `check_proofs` proves them, which takes minutes.
#[test]
fn the_pieces_under_b2_claim_what_the_manual_states() {
    let after_c3 = State::of(&game("9", "b2 b3 c3"));
    let replies = after_c3.distinct_placements().map(|play| format!("b2 b3 c3 {}", play.square()));
    for line in replies.filter(|line| !line.ends_with("c4")).chain(["b2 a2".into()]) {
        assert_eq!(Piece::open(&shipped(&line)).unwrap().winner(), Some(Colour::Red), "{line}");
    }
}

#[test]
fn a_piece_needs_nothing_but_a_line_its_winner_and_its_move() {
    // After the root a5 on 9×9, the mover wins, and after a4 the next one loses.
    let file = written(&[9, 1, 0x04, 0, 60, 1, 0x03, 60, 0, 0]);
    assert_eq!(Piece::open(&file).unwrap().to_string(), "9:a5: Blue wins, with a4");
    let proof = resumed(&file, &game("9", "a5"), 1).unwrap();
    assert!(proof.score.is_won() && proof.best.to_string() == "a4", "{proof:?}");
}

#[test]
fn an_unfinished_proof_resumes_from_its_piece() {
    // It takes 97 thousand expansions from nothing.
    let game = game("7", "b2");
    let file = worked(&game, 90_000);
    assert_eq!(Piece::open(&file).unwrap().winner(), None);
    assert!(resumed(&file, &game, 85_000).unwrap().score.is_lost());
}

#[test]
fn a_true_piece_passes_the_check() {
    let file = worked(&game("7", "b1"), u64::MAX);
    let piece = Piece::open(&file).unwrap();
    assert_eq!(piece.winner(), Some(Colour::Blue));
    assert!((2..=piece.claims()).contains(&check(&file).unwrap()));
}

#[test]
fn a_false_claim_fails_the_check_wherever_it_lies() {
    // Red wins 7×7 from a1, so Blue loses there, and after a2 as well.
    let false_top = written(&[7, 1, 0x00, 0, 9, 0]);
    let false_below = written(&[7, 1, 0x00, 9, 0, 1, 0x01, 9, 0, 0]);
    let all_true = written(&[7, 1, 0x00, 9, 0, 1, 0x01, 0, 9, 0]);
    assert_eq!(check(&false_top).unwrap_err(), "the piece says that Blue wins 7:a1, and that is false");
    assert_eq!(check(&false_below).unwrap_err(), "the piece says that Blue wins 7:a1,a2, and that is false");
    assert_eq!(check(&all_true), Ok(2));
}

#[test]
fn a_damaged_piece_is_refused() {
    let flipped = written(&[7, 1, 0x00, 9, 0, 0]);
    let mut bytes = fs::read(&flipped).unwrap();
    bytes[19] ^= 1;
    fs::write(&flipped, bytes).unwrap();
    for (fault, file) in [
        ("a changed bit", flipped),
        ("no such board", written(&[8, 1, 0x00, 9, 0, 0])),
        ("no root", written(&[7, 0, 9, 0, 0])),
        ("off the board", written(&[7, 1, 0x88, 9, 0, 0])),
        ("an illegal move", written(&[7, 1, 0x00, 9, 0, 1, 0x33, 0, 9, 0])),
        ("both win", written(&[7, 1, 0x00, 0, 0, 0])),
        ("cut short", written(&[7, 1, 0x00, 9, 0, 1])),
        ("too long", written(&[7, 1, 0x00, 9, 0, 0, 0])),
    ] {
        assert_eq!(Piece::open(&file).err().map(|error| error.kind()), Some(io::ErrorKind::InvalidData), "{fault}");
    }
}

/// Those were entries of the table, like the checkpoints of `solve`, so this fails if the hash changes.
#[test]
fn a_piece_of_release_1_1_still_resumes() {
    let file = Path::new("tests/data/piece-1.1.bin");
    assert!(resumed(file, &game("9", "b2 b3 c3 a2"), 10).unwrap().score.is_won());
}
