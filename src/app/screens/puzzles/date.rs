//! A day since 1970, as the calendar has it.

use crate::{
    app::platform,
    words::{Message, say},
};

#[derive(Clone, Copy)]
pub struct Date {
    year: u32,
    month: u32,
    /// Of the month, from 1.
    pub number: u32,
}

impl Date {
    pub fn of(day: u32) -> Self {
        let text = platform::date(day);
        let mut parts = text.split('-').map(|part| part.parse().ok());
        let mut next = || parts.next().flatten().unwrap_or(1);
        Self { year: next(), month: next(), number: next() }
    }

    /// "29 December".
    pub fn name(self) -> Message {
        say!("puzzle-date", day = self.number, month = self.month)
    }

    /// "December 2026".
    pub fn month_name(self) -> Message {
        say!("puzzle-month", month = self.month, year = self.year.to_string())
    }
}

/// The days of the month that has this day.
pub fn month_of(day: u32) -> std::ops::Range<u32> {
    let first_of = |day: u32| day.saturating_sub(Date::of(day).number - 1);
    let first = first_of(day);
    first..first_of(first.saturating_add(31))
}

/// From 0 for Monday. 1970 began on a Thursday.
pub const fn weekday(day: u32) -> usize {
    (day as usize % 7 + 3) % 7
}
