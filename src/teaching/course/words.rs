//! An exercise's words, in which every claim is marked so that a test can check it.
//!
//! `[Red wins|b2 b3]` shows as "Red wins", and claims that this holds once b2 and b3 have been played.

use crate::rules::{Move, ParseMoveError};

/// Words of an exercise that state a fact.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub words: String,
    /// The moves from the exercise's position to the one that the words are about.
    pub after: Vec<Move>,
}

/// The text as the player reads it. Its claims are added to `claims`.
pub fn read(marked: &str, claims: &mut Vec<Claim>) -> Result<String, ParseMoveError> {
    let (mut text, mut rest) = (String::new(), marked);
    while let Some((before, (claim, after))) = rest.split_once('[').and_then(|(a, b)| Some((a, b.split_once(']')?))) {
        let (words, line) = claim.split_once('|').unwrap_or((claim, ""));
        claims.push(Claim { words: words.into(), after: moves(line)? });
        text.extend([before, words]);
        rest = after;
    }
    Ok(text + rest)
}

pub fn moves(line: &str) -> Result<Vec<Move>, ParseMoveError> {
    line.split_whitespace().map(str::parse).collect()
}
