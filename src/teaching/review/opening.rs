//! The root and the switch, which are judged from the table of roots. That comes from far longer searches than a
//! review's, and from proofs.

use super::{Chance, percent};
use crate::engine::{roots, score::Score};
use crate::rules::{Colour, Size, Square};
use crate::teaching::tactics::is_on_long_diagonal;
use crate::words::{Message, say};

/// Red's chance from a root.
pub(super) fn red_chance(size: Size, root: Square) -> Chance {
    chance_by(roots::score(size, root))
}

/// The chance of whoever places this root, and so gets its weaker colour.
pub(super) fn placers_chance(size: Size, root: Square) -> Chance {
    let score = roots::score(size, root);
    chance_by(if score.chance() > 0.5 { score.flipped() } else { score })
}

/// The most even root that is not proven to lose. On 7×7 there is none. Every root off the long diagonals that has
/// been solved is a loss, whatever the search had guessed, so none of those is advised.
pub(super) fn open_root(size: Size) -> Option<Square> {
    let open = roots::scores(size).filter(|(_, score)| !score.is_proven()).map(|(root, _)| root);
    let open = open.filter(|&root| is_on_long_diagonal(size, root));
    open.max_by(|&a, &b| placers_chance(size, a).wins.total_cmp(&placers_chance(size, b).wins))
}

/// What a root is worth. It follows a sentence that names the root.
pub fn worth(size: Size, root: Square) -> Message {
    let Chance { wins, proven } = red_chance(size, root);
    let leader = if wins > 0.5 { Colour::Red } else { Colour::Blue };
    if proven {
        say!("review-root-wins", winner = leader)
    } else {
        say!("review-root-favours", leader = leader, percent = percent(wins.max(1.0 - wins)))
    }
}

fn chance_by(score: Score) -> Chance {
    Chance { wins: score.chance(), proven: score.is_proven() }
}
