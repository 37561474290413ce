//! The arithmetic of a game clock. Whoever uses it measures the time.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Seat;

/// The time that each player starts with, and gains with each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TimeControl {
    pub base_seconds: u32,
    pub increment_seconds: u32,
}

impl TimeControl {
    /// The clocks on offer, fastest first.
    pub const PRESETS: [Self; 4] = [Self::new(3, 2), Self::new(5, 5), Self::new(10, 10), Self::new(20, 20)];

    const fn new(minutes: u32, increment_seconds: u32) -> Self {
        Self { base_seconds: minutes * 60, increment_seconds }
    }

    pub const fn base(self) -> Duration {
        Duration::from_secs(self.base_seconds as u64)
    }

    pub const fn increment(self) -> Duration {
        Duration::from_secs(self.increment_seconds as u64)
    }
}

/// The time that each seat has between moves. A clock stays with its seat through a switch.
///
/// ```
/// use qbf::rules::{Seat, clock::{Clock, OutOfTime, TimeControl}};
/// use std::time::Duration;
///
/// let mut clock = Clock::new(TimeControl { base_seconds: 60, increment_seconds: 2 });
/// clock.charge(Seat::First, Duration::from_secs(10))?;
/// assert_eq!(clock.left(Seat::First), Duration::from_secs(52));
/// assert_eq!(clock.charge(Seat::Second, Duration::from_secs(60)), Err(OutOfTime));
/// # Ok::<(), OutOfTime>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    control: TimeControl,
    left: [Duration; 2],
}

/// A move took all the time that was left, or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the time has run out")]
pub struct OutOfTime;

impl Clock {
    pub const fn new(control: TimeControl) -> Self {
        Self { control, left: [control.base(); 2] }
    }

    pub const fn control(&self) -> TimeControl {
        self.control
    }

    /// What the seat has at the start of its turn.
    pub const fn left(&self, seat: Seat) -> Duration {
        self.left[seat as usize]
    }

    /// What the seat has after thinking this long. At zero it has lost.
    pub const fn left_after(&self, seat: Seat, thinking: Duration) -> Duration {
        self.left(seat).saturating_sub(thinking)
    }

    /// Takes off time, and adds no increment.
    #[doc(hidden)]
    pub const fn spend(&mut self, seat: Seat, thinking: Duration) {
        self.left[seat as usize] = self.left_after(seat, thinking);
    }

    /// Takes off the time that a move took and adds the increment. A move that came too late leaves zero.
    pub fn charge(&mut self, seat: Seat, thinking: Duration) -> Result<(), OutOfTime> {
        let left = self.left_after(seat, thinking);
        self.left[seat as usize] = if left.is_zero() { left } else { left.saturating_add(self.control.increment()) };
        if left.is_zero() { Err(OutOfTime) } else { Ok(()) }
    }
}

/// A clock's face, such as `4:07`. It rounds up, so that `0:00` means that the time is gone.
///
/// ```
/// # use {qbf::rules::clock::face, std::time::Duration};
/// assert_eq!([246_001, 1, 0].map(|millis| face(Duration::from_millis(millis))), ["4:07", "0:01", "0:00"]);
/// ```
pub fn face(left: Duration) -> String {
    let seconds = left.as_nanos().div_ceil(1_000_000_000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// How long a running clock keeps its [`face`].
///
/// ```
/// # use {qbf::rules::clock::until_face_changes, std::time::Duration};
/// assert_eq!([2250, 2000].map(|millis| until_face_changes(Duration::from_millis(millis)).as_millis()), [250, 1000]);
/// ```
pub fn until_face_changes(left: Duration) -> Duration {
    Duration::from_nanos(match left.subsec_nanos() {
        0 => 1_000_000_000,
        nanos => nanos.into(),
    })
}
