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

/// What a `go` says. The clock and the increment are the mover's.
#[derive(Default)]
struct Given {
    movetime: Option<u64>,
    nodes: Option<u64>,
    depth: Option<u64>,
    clock: Option<u64>,
    increment: Option<u64>,
    is_endless: bool,
}

impl Limits {
    /// A `go` must always be answered, so words that make no sense are returned instead of refused.
    pub fn read<'a>(mut words: &[&'a str], game: &Game) -> (Self, Vec<&'a str>) {
        let mut given = Given::default();
        let mut opponents_time = None;
        let mut ignored = Vec::new();
        while let Some(&word) = words.split_off_first() {
            let setting = match (word, game.seat_to_move()) {
                ("movetime", _) => Some(&mut given.movetime),
                ("nodes", _) => Some(&mut given.nodes),
                ("depth", _) => Some(&mut given.depth),
                ("p1time", Seat::First) | ("p2time", Seat::Second) => Some(&mut given.clock),
                ("p1inc", Seat::First) | ("p2inc", Seat::Second) => Some(&mut given.increment),
                ("p1time" | "p2time" | "p1inc" | "p2inc", _) => Some(&mut opponents_time),
                _ => None,
            };
            match (setting, words.first().and_then(|number| number.parse::<i128>().ok())) {
                (Some(setting), Some(number)) => {
                    *setting = Some(number.clamp(0, u64::MAX.into()) as u64);
                    words = &words[1..];
                }
                _ if word == "infinite" => given.is_endless = true,
                _ => ignored.push(word),
            }
        }
        (Self::new(given, game), ignored)
    }

    /// Where several limits are given, the tightest holds.
    fn new(Given { movetime, nodes, depth, clock, increment, is_endless }: Given, game: &Game) -> Self {
        let from_depth = depth.map(|depth| NODES_AT_DEPTH_0 << depth.min(50));
        let nodes = nodes.into_iter().chain(from_depth).min();
        let from_clock = clock.map(|clock| share_of_clock(clock, increment.unwrap_or(0), game));
        let millis = match movetime.into_iter().chain(from_clock).min() {
            _ if is_endless => u64::MAX,
            Some(millis) => millis,
            None if nodes.is_some() => u64::MAX,
            None => USUAL_MILLIS,
        };
        Self { millis: millis.try_into().unwrap_or(u32::MAX), nodes: nodes.unwrap_or(u64::MAX), is_endless }
    }
}
