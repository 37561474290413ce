//! The value of each root, from long searches. It decides the switch and the choice of root.

use rand::seq::IndexedRandom;

use super::strength::Strength;
use crate::engine::score::Score;
use crate::engine::state::Symmetries;
use crate::engine::{Candidate, Random};
use crate::rules::{Colour, Size, Square};

/// After a header: the board, the root, Red's chance in 1000, and the size of the proof if there is one.
const ROOTS: &str = include_str!("../../../assets/engine/roots.tsv");

/// Master never chooses a root that is less than this part as hard to judge as the hardest.
const ABOUT_AS_HARD: f32 = 0.25;

/// One root of each symmetric set, with Red's score.
pub fn scores(size: Size) -> impl Iterator<Item = (Square, Score)> {
    ROOTS.lines().filter_map(move |line| {
        let mut columns = line.split('\t');
        columns.next()?.parse().ok().filter(|&own: &Size| own == size)?;
        let (root, permille, proof_size) = (columns.next()?, columns.next()?, columns.next()?);
        let score = match (permille.parse::<u16>().ok()?, proof_size.parse::<u64>()) {
            (0, Ok(proof_size)) => Score::Lost(proof_size as f32),
            (_, Ok(proof_size)) => Score::Won(proof_size as f32),
            (permille, Err(_)) => Score::Chance(f32::from(permille) / 1000.0),
        };
        Some((root.parse().ok()?, score))
    })
}

/// Red's score after any root.
pub fn score(size: Size, root: Square) -> Score {
    let standard = Symmetries::of_empty_board(size).representative(root.index() as u8);
    scores(size).find(|(square, _)| square.index() as u8 == standard).map_or(Score::Chance(0.5), |(_, score)| score)
}

/// The roots, best first. With the switch to come, the best is the one that is hardest to win from either side.
pub fn candidates(size: Size, allows_for_switch: bool, strength: Strength, random: &mut Random) -> Vec<Candidate> {
    let merit = |root: Square, score: Score| match score {
        // At full strength, no guess outranks a proof.
        _ if !allows_for_switch => score.chance() + f32::from(score.is_won() && strength.descents.is_none()),
        Score::Won(size) | Score::Lost(size) => 0.02 * size.ln() - 1.0,
        // Every proven root off the long diagonals loses for Red, however even the search found it.
        _ if strength.descents.is_none() && root.file() != root.rank() => -0.5,
        Score::Chance(chance) => -(chance - 0.5).abs(),
    };
    let mut roots: Vec<_> =
        scores(size).map(|(root, score)| (merit(root, score) + strength.misjudgement(random), root, score)).collect();
    roots.sort_by(|a, b| b.0.total_cmp(&a.0));
    roots.into_iter().map(|(_, root, score)| Candidate::new(root, Colour::Red, score.calibrated())).collect()
}

/// Master's roots, with the switch to come. The first is drawn from those that are about equally hard to judge.
pub fn masters_candidates(size: Size, random: &mut Random) -> Vec<Candidate> {
    let is_solved = scores(size).all(|(_, score)| score.is_proven());
    let hardness = |score: Score| match score {
        Score::Chance(chance) => (chance * (1.0 - chance)).sqrt(),
        Score::Won(size) | Score::Lost(size) if is_solved => size.sqrt(),
        Score::Won(_) | Score::Lost(_) => 0.0,
    };
    let mut roots: Vec<_> = scores(size).map(|(root, score)| (hardness(score), root, score)).collect();
    roots.sort_by(|a, b| b.0.total_cmp(&a.0));
    let hard = roots.partition_point(|root| root.0 >= ABOUT_AS_HARD * roots[0].0);
    let drawn = roots[..hard].choose_weighted(random, |root| root.0).ok().map(|root| root.1);
    roots.sort_by_key(|root| Some(root.1) != drawn);
    roots.into_iter().map(|(_, root, score)| Candidate::new(root, Colour::Red, score.calibrated())).collect()
}
