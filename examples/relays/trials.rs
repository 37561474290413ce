//! Whole games from one address, through a relay with each policy beside a good one. `scripts/trials` starts them.

use std::{collections::BTreeMap, time::Duration};

use qbf::{
    online::{RelayUrl, Relays, Time},
    rules::clock::TimeControl,
};

use super::{
    check,
    device::{Clock, Device},
    pair::{Pair, game_of},
};

const MINUTE: Duration = Duration::from_secs(60);
const HOUR: Duration = Duration::from_secs(3600);
const LONGEST_DELAY: Duration = Duration::from_secs(1);
const OPEN_GAMES: usize = 30;

/// A trial's name, and how the relay in it must refuse at least once. Otherwise the trial has tried nothing.
pub const TRIALS: [(&str, Option<&str>); 10] = [
    ("strfry", None),
    ("noteguard", Some("rate-limited:")),
    ("khatru", Some("rate-limited:")),
    ("nostream", None),
    ("web-of-trust", Some("blocked:")),
    ("forgetful", None),
    ("proof-of-work", Some("pow:")),
    ("auth", Some("auth-required:")),
    ("wss", None),
    ("crowded", Some("rate-limited:")),
];

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Pace {
    /// The devices' clocks stand still while anything is on its way, and thinking takes no real time.
    Simulated,
    Real,
}

pub fn trial(name: &str, urls: &BTreeMap<String, String>, pace: Pace) -> Result<String, String> {
    let url = |name: &str| urls.get(name).ok_or(format!("there is no relay for {name}"));
    let list = match name {
        "wss" | "strfry" => url(name)?.clone(),
        _ => format!("{} {}", url(name)?, url("good")?),
    };
    let relays: Relays = list.parse().map_err(|fault| format!("{fault}"))?;
    if !relays.urls().iter().all(is_loopback) {
        return Err("a trial uses only relays on this machine".into());
    }
    // The lobby's check must pass a relay that takes notices, and fail one that does not.
    if let "strfry" | "proof-of-work" | "auth" = name {
        let verdict = check::lobby(&url(name)?.parse().map_err(|fault| format!("{fault}"))?);
        if verdict.is_ok() != (name == "strfry") {
            return Err(format!("the lobby's check gave {verdict:?}"));
        }
    }
    let error = if name == "crowded" { HOUR } else { Duration::ZERO };
    // Starting in the past keeps a simulated game's events from being ahead of the relay's own clock.
    let start = Device::default().now() - 10 * MINUTE;
    let mut pair = Pair::new([error, Duration::ZERO].map(|error| match pace {
        Pace::Simulated => Clock::Stopped(start + error),
        Pace::Real => Clock::Fast(error),
    }));
    for _ in (1..OPEN_GAMES).filter(|_| name == "crowded") {
        pair.begin(&relays, None)?;
    }
    let id = pair.begin(&relays, Some(TimeControl::PRESETS[0]))?;
    let events_before = events_sent(&pair);
    let (game, span) = pair.play(id, 0)?;
    if pace == Pace::Real && pair.slowest > LONGEST_DELAY {
        return Err(format!("a move took {} ms", pair.slowest.as_millis()));
    }
    check::read(game_of(&pair.devices[0], id).invitation())?;
    let refusals = judge_refusals(name, &pair, span)?;
    Ok(format!(
        "{} moves in {} s, {} events to {} relays, {refusals} refused, the slowest move in {} ms",
        game.moves().len(),
        span.as_secs(),
        events_sent(&pair) - events_before,
        relays.urls().len(),
        pair.slowest.as_millis(),
    ))
}

fn is_loopback(url: &RelayUrl) -> bool {
    url.as_str().split_once("://").is_some_and(|(_, rest)| rest.starts_with("127.0.0.1:"))
}

fn events_sent(pair: &Pair) -> usize {
    pair.devices.iter().map(|device| device.events_sent).sum()
}

/// A rate limit may be met once a minute, and a bar once by each device. Returns the number of refusals.
fn judge_refusals(name: &str, pair: &Pair, span: Duration) -> Result<usize, String> {
    let times = |device: &Device, prefix: &str| -> Vec<Time> {
        device.refusals.iter().filter(|(_, words)| words.starts_with(prefix)).map(|(time, _)| *time).collect()
    };
    let expected = TRIALS.iter().find(|(trial, _)| *trial == name).and_then(|(_, prefix)| *prefix);
    let [host, guest] = pair.devices.each_ref().map(|device| times(device, expected.unwrap_or("")));
    let words: Vec<_> = pair.devices.iter().flat_map(|device| &device.refusals).collect();
    // Two devices that each have many games to publish cannot know of each other's first refusal.
    let mut runs = if name == "crowded" || expected != Some("rate-limited:") {
        vec![host, guest]
    } else {
        vec![[host, guest].concat()]
    };
    runs.iter_mut().for_each(|run| run.sort());
    let gap = if expected == Some("rate-limited:") { MINUTE } else { HOUR };
    let is_pushy = runs.iter().any(|run| run.windows(2).any(|two| two[1].since(two[0]) < gap));
    let is_too_often = MINUTE * runs.iter().flatten().count().try_into().unwrap_or(u32::MAX) > span;
    let is_banned = words.iter().any(|(_, words)| words.contains("banned"));
    let was_refused = runs.iter().any(|run| !run.is_empty());
    if is_pushy || is_too_often || is_banned || was_refused != expected.is_some() {
        return Err(format!("the refusals were {words:?}"));
    }
    Ok(words.len())
}
