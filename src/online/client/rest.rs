//! Leaving a relay alone, for as long as its answer asks.

use std::time::Duration;

use super::status::Reason;
use crate::online::time::Time;

const AFTER_A_RATE_LIMIT: Duration = Duration::from_secs(60);
const AFTER_A_BAR: Duration = Duration::from_secs(3600);

/// The wait after failures of one sort.
#[derive(Default)]
pub struct Rest {
    /// What went wrong last, since the last success.
    pub reason: Option<Reason>,
    count: u32,
    since: Time,
    /// The length that the relay asked for. Nothing cuts that short.
    asked: Option<Duration>,
}

impl Rest {
    pub fn begin(&mut self, reason: Reason, now: Time) {
        let asked = if let Reason::Refused(words) = &reason { asked_by(words) } else { None };
        *self = Self { reason: Some(reason), count: self.count.saturating_add(1), since: now, asked };
    }

    /// Ends a wait that was the client's own idea.
    pub fn hurry(&mut self) {
        if self.asked.is_none() {
            self.since = Time::default();
        }
    }

    /// The end of the wait, unless it is over. The client's own waits double from a second.
    ///
    /// One that the relay asked for is at least `longest`, so that a relay which no game needs is pressed less often.
    pub fn until(&self, longest: Duration, now: Time) -> Option<Time> {
        let doubled = Duration::from_secs(1 << self.count.checked_sub(1)?.min(16)).min(longest);
        self.since.wait(self.asked.map_or(doubled, |asked| asked.max(longest)), now)
    }
}

/// What NIP-01's prefixes mean. `error:`, `invalid:` and the unknown may pass at any moment.
fn asked_by(words: &str) -> Option<Duration> {
    match words.split_once(':')?.0 {
        "rate-limited" => Some(AFTER_A_RATE_LIMIT),
        "pow" | "blocked" | "banned" | "restricted" | "auth-required" | "mute" => Some(AFTER_A_BAR),
        _ => None,
    }
}
