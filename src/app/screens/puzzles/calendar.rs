//! A month of daily puzzles. Those that were missed can still be played, though not for the streak.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Color32, Sense, Sides, Stroke, Ui, vec2},
};

use super::{
    attempt::Series,
    date::{Date, month_of, weekday},
    library::Library,
    picking::Pick,
    progress::{Fate, PuzzleProgress},
};
use crate::{
    app::{
        platform::Device,
        ui::{Action, Dialog, Draw, Gui, Icon, Lettering, Open, TARGET, widgets::*},
    },
    words::{Message, say},
};

/// How far back it goes: far short of the puzzles that are about to come round again.
const DAYS_BACK: u32 = 365;

#[derive(Component, Clone)]
#[require(Dialog)]
struct Calendar {
    /// Any day of the month that it shows.
    day: u32,
}

#[derive(Clone, Copy, PartialEq)]
enum DayState {
    ToCome,
    Open,
    Shown,
    SolvedLate,
    Solved,
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Draw::Dialog));
}

pub fn action(day: u32) -> Action {
    Action::open(say!("puzzle-calendar"), Calendar { day }).icon(Icon::Calendar).key('w')
}

fn draw(
    open: Open<Calendar>,
    gui: Res<Gui>,
    progress: Res<PuzzleProgress>,
    library: Res<Library>,
    device: Res<Device>,
) {
    let (dialog, calendar) = *open;
    let today = device.today;
    let state_of = |day: u32| {
        let ever = || progress.fate(library.set()?.of_day(day)?);
        match (progress.day(day).fate, ever()) {
            _ if day > today => DayState::ToCome,
            (Some(Fate::Solved), _) => DayState::Solved,
            (None, Some(Fate::Solved)) if day < today => DayState::SolvedLate,
            (Some(Fate::Shown), _) | (None, Some(Fate::Shown)) => DayState::Shown,
            (None, _) => DayState::Open,
        }
    };
    let month = month_of(calendar.day);
    let turn = |label, icon, day: Option<u32>| {
        Action::revise(label, dialog, Calendar { day: day.unwrap_or(today) }).icon(icon).enabled_if(day.is_some())
    };
    let earlier = month.start.checked_sub(1).filter(|&day| today.saturating_sub(day) < DAYS_BACK);
    let earlier = turn(say!("puzzle-month-earlier"), Icon::Previous, earlier);
    let later = turn(say!("puzzle-month-later"), Icon::Next, Some(month.end).filter(|&day| day <= today));

    let unsolved = month.clone().rfind(|&day| state_of(day) == DayState::Open);
    let catch_up = unsolved.map(|day| play(say!("puzzle-play-day", date = Date::of(day).name()), day).main());
    let answers: Vec<_> = catch_up.into_iter().chain([Action::close(say!("close"))]).collect();
    let count = |wanted| month.clone().filter(|&day| state_of(day) == wanted).count();
    let summary = say!("puzzle-month-solved", solved = count(DayState::Solved), late = count(DayState::SolvedLate));

    gui.dialog(dialog, &Date::of(calendar.day).month_name(), &answers, |ui| {
        let arrows = |ui: &mut Ui| [&later, &earlier].into_iter().for_each(|turn| ui.icon_button(turn));
        let streak = say!("puzzle-streak-now", days = progress.streak(today));
        Sides::new().height(TARGET).shrink_left().show(ui, |ui| ui.paragraph(&streak), arrows);
        let blanks = std::iter::repeat_n(None, weekday(month.start));
        let days: Vec<_> = blanks.chain(month.clone().map(Some)).collect();
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
            week(ui, 0..7_u8, |ui, day| _ = ui.vertical_centered(|ui| ui.caption(&say!("puzzle-weekday", day = day))));
            for days in days.chunks(7) {
                week(ui, days, |ui, day| day.iter().for_each(|&day| cell(ui, day, state_of(day), today)));
            }
        });
        ui.caption(&summary);
    });
}

fn play(label: Message, day: u32) -> Action {
    Action::new(label, Pick::From(Series::Daily(day)))
}

fn week<T>(ui: &mut Ui, days: impl IntoIterator<Item = T>, mut draw: impl FnMut(&mut Ui, T)) {
    ui.columns(7, |columns| columns.iter_mut().zip(days).for_each(|(ui, day)| draw(ui, day)));
}

/// It is a button where a week has room for seven.
fn cell(ui: &mut Ui, day: u32, state: DayState, today: u32) {
    let theme = &ui.look().theme;
    let date = Date::of(day);
    let size = vec2(ui.available_width(), ui.available_width().min(TARGET));
    let is_button = size.y >= TARGET && state != DayState::ToCome;
    let (rect, response) = ui.allocate_exact_size(size, if is_button { Sense::click() } else { Sense::hover() });
    let (fill, ink) = match state {
        DayState::Solved => (*theme.accent, *theme.on_accent),
        DayState::Open => (*theme.raised, *theme.text),
        DayState::SolvedLate => (Color32::TRANSPARENT, *theme.text),
        DayState::Shown | DayState::ToCome => (Color32::TRANSPARENT, *theme.muted),
    };
    let ring = match state {
        _ if day == today => Stroke::new(2.0, theme.text),
        DayState::SolvedLate => Stroke::new(2.0, theme.accent),
        _ => Stroke::NONE,
    };
    ui.painter().circle(rect.center(), size.y / 2.0 - 4.0, fill, ring);
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, date.number, Lettering::Strong.font(), ink);
    if is_button {
        let label = match state {
            DayState::Solved => say!("puzzle-day-solved"),
            DayState::SolvedLate => say!("puzzle-day-late"),
            DayState::Shown => say!("puzzle-day-shown"),
            DayState::Open | DayState::ToCome => Message::default(),
        };
        ui.offer(&response, &play(Message::facts([date.name(), label]), day));
    }
}
