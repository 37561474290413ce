//! A piece's file: a mark, the board's side, the line's length and squares, the top claim, and a checksum.
//!
//! A claim is three bytes, and then a square and a claim for each move that it lists:
//!
//! | The mover | First byte | Second byte | Third byte |
//! |---|---|---|---|
//! | Wins | 0 | The size of the proof | The number of moves |
//! | Loses | The size of the proof | 0 | The same |
//! | May do either | The proof number | The disproof number | The same |
//!
//! A number is written as 1 more than four times its logarithm, and a square as 16 times its file, plus its rank.

use std::{fs, io, path::Path};

use super::{Claim, Piece};
use crate::engine::checksum;
use crate::engine::proof::{ProofNumbers, Status};
use crate::engine::score::Score;
use crate::engine::tools::files;
use crate::rules::{Position, Size, Square};

pub const MARK: &[u8; 16] = b"QBF pieces, v1\r\n";

impl Piece {
    pub fn save(&self, path: &Path) -> io::Result<()> {
        let mut bytes = MARK.to_vec();
        bytes.extend([self.size.side(), self.line.len() as u8]);
        bytes.extend(self.line.iter().copied().map(square_to_byte));
        write_claim(&self.top, &mut bytes);
        files::replace(path, [checksum::append(bytes)])
    }

    pub fn open(path: &Path) -> io::Result<Self> {
        Self::from_bytes(&fs::read(path)?).ok_or_else(|| files::damaged(path))
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut rest = checksum::verify(bytes)?.strip_prefix(MARK)?;
        let [side, length] = take(&mut rest)?;
        let size = Size::try_from(side).ok()?;
        let line: Vec<Square> = (0..length).map(|_| read_square(&mut rest)).collect::<Option<_>>()?;
        let position = line.iter().try_fold(Position::new(size), |position, &square| position.after(square).ok())?;
        let top = read_claim(&mut rest, &position)?;
        (position.root().is_some() && rest.is_empty()).then_some(Self { size, line, top })
    }
}

fn write_claim(claim: &Claim, bytes: &mut Vec<u8>) {
    let byte = |number: f32| (1.0 + 4.0 * number.max(1.0).ln()).round() as u8;
    bytes.extend(match claim.status {
        Status::Proven(Score::Won(size)) => [0, byte(size)],
        Status::Proven(Score::Lost(size)) => [byte(size), 0],
        Status::Proven(Score::Chance(_)) => unreachable!("a guess proves nothing"),
        Status::Open(numbers) => [byte(numbers.proof), byte(numbers.disproof)],
    });
    bytes.push(claim.next.len() as u8);
    for (square, claim) in &claim.next {
        bytes.push(square_to_byte(*square));
        write_claim(claim, bytes);
    }
}

/// Every move must be legal, which also bounds the depth.
fn read_claim(rest: &mut &[u8], position: &Position) -> Option<Claim> {
    let number = |byte: u8| (f32::from(byte - 1) / 4.0).exp();
    let [first, second, moves] = take(rest)?;
    let status = match (first, second) {
        (0, 0) => return None,
        (0, size) => Status::Proven(Score::Won(number(size))),
        (size, 0) => Status::Proven(Score::Lost(number(size))),
        (proof, disproof) => Status::Open(ProofNumbers { proof: number(proof), disproof: number(disproof) }),
    };
    let read_move = |_| {
        let square = read_square(rest)?;
        Some((square, read_claim(rest, &position.after(square).ok()?)?))
    };
    Some(Claim { status, next: (0..moves).map(read_move).collect::<Option<_>>()? })
}

const fn square_to_byte(square: Square) -> u8 {
    16 * square.file() + square.rank()
}

fn read_square(rest: &mut &[u8]) -> Option<Square> {
    let [byte] = take(rest)?;
    Square::new(byte / 16, byte % 16)
}

fn take<const N: usize>(rest: &mut &[u8]) -> Option<[u8; N]> {
    rest.split_off(..N)?.try_into().ok()
}
