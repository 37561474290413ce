//! The words after `go`.

use qbf::{
    engine::share_of_clock,
    rules::{Game, Seat},
};

/// For a `go` that sets no limit.
const USUAL_MILLIS: u64 = 1800;
/// The search has no depth of its own, so each step of `depth` doubles this many nodes.
const NODES_AT_DEPTH_0: u64 = 50;

pub struct Limits {
    pub millis: u32,
    pub nodes: u64,
    pub is_endless: bool,
}

impl Limits {
    /// A `go` must always be answered, so words that make no sense are returned instead of refused.
    pub fn read<'a>(words: &[&'a str], game: &Game) -> (Self, Vec<&'a str>) {
        let (mut movetime, mut nodes, mut clock, mut increment, mut is_endless) = (None, None, None, None, false);
        let (mut rest, mut ignored, mut opponent, mut depth) = (words, Vec::new(), None, None);
        while let Some(&word) = rest.split_off_first() {
            let setting = match (word, game.seat_to_move()) {
                ("movetime", _) => Some(&mut movetime),
                ("nodes", _) => Some(&mut nodes),
                ("depth", _) => Some(&mut depth),
                ("p1time", Seat::First) | ("p2time", Seat::Second) => Some(&mut clock),
                ("p1inc", Seat::First) | ("p2inc", Seat::Second) => Some(&mut increment),
                ("p1time" | "p2time" | "p1inc" | "p2inc", _) => Some(&mut opponent),
                _ => None,
            };
            match (setting, rest.first().and_then(|number| number.parse::<i128>().ok())) {
                (Some(setting), Some(number)) => {
                    (*setting, rest) = (Some(number.clamp(0, u64::MAX.into()) as u64), &rest[1..])
                }
                _ if word == "infinite" => is_endless = true,
                _ => ignored.push(word),
            }
        }
        let from_depth = depth.map(|depth| NODES_AT_DEPTH_0 << depth.min(50));
        let nodes = nodes.into_iter().chain(from_depth).min();
        let from_clock = clock.map(|clock| share_of_clock(clock, increment.unwrap_or(0), game));
        let unlimited = if nodes.is_some() { u64::MAX } else { USUAL_MILLIS };
        let millis =
            if is_endless { u64::MAX } else { movetime.into_iter().chain(from_clock).min().unwrap_or(unlimited) };
        (Self { millis: millis.try_into().unwrap_or(u32::MAX), nodes: nodes.unwrap_or(u64::MAX), is_endless }, ignored)
    }
}
