//! The daily puzzle's card, which the Play tab has too, and the result that can be shared.

use bevy::prelude::*;

use super::{
    date::Date,
    picking::Pick,
    progress::{Fate, PuzzleProgress},
};
use crate::{
    app::{
        frame::Step,
        language::Language,
        navigation::HomeCards,
        platform::{self, Device, PlatformRequest},
        ui::{Action, Icon, widgets::Card},
    },
    words::say,
};

#[derive(Component)]
struct DailyCard;

/// Shares the result of this day's puzzle. It names no square and no idea.
#[derive(Event, Clone)]
pub struct ShareResult(pub u32);

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<PuzzleProgress>.or_eager(resource_changed::<Device>);
    app.add_systems(Startup, spawn)
        .add_systems(Update, renew.run_if(has_changed).in_set(Step::Show))
        .add_observer(share);
}

/// It needs no puzzle, so the Play tab fetches none.
pub fn card(progress: &PuzzleProgress, today: u32) -> Card {
    let subtitle = match progress.day(today).fate {
        None => Date::of(today).name(),
        Some(Fate::Solved) => say!("puzzle-daily-solved"),
        Some(Fate::Shown) => say!("puzzle-daily-shown"),
    };
    let days = progress.streak(today);
    Card {
        badge: (days > 0).then(|| say!("puzzle-streak", days = days)),
        ..Card::new(Action::new(say!("puzzle-daily"), Pick::Today).icon(Icon::Puzzle), subtitle)
    }
}

fn spawn(mut commands: Commands) {
    commands.spawn((DailyCard, HomeCards { order: 3, cards: Vec::new() }));
}

fn renew(progress: Res<PuzzleProgress>, device: Res<Device>, mut home: Single<&mut HomeCards, With<DailyCard>>) {
    home.cards = vec![card(&progress, device.today)];
}

fn share(
    share: On<ShareResult>,
    progress: Res<PuzzleProgress>,
    language: Res<Language>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    let ShareResult(day) = *share;
    let slips = progress.day(day).slips;
    let result = say!("puzzle-shared", date = platform::date(day), slips = slips, days = progress.streak(day));
    requests.write(PlatformRequest::Share { fragment: None, text: language.0.say(&result) });
}
