//! How the player stands: their rating, their strength in each idea, and the mistakes that are due. The You tab shows it.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{
    attempt::Series,
    mistakes::Mistakes,
    picking::Pick,
    results::PuzzleResults,
    widgets::{IdeaRating, idea_rows},
};
use crate::{
    app::{
        frame::Step,
        navigation::YouSection,
        platform::Device,
        ui::{Action, Icon, widgets::*},
    },
    teaching::{Idea, puzzle::strength},
    words::say,
};

/// The You tab shows this many of the strongest ideas, and as many of the weakest.
const AT_EACH_END: usize = 2;

#[derive(Resource, Default)]
pub struct PuzzleStanding {
    pub rating: u16,
    /// In the course's order.
    pub ideas: Vec<IdeaRating>,
}

#[derive(Component)]
pub struct Section;

pub fn plugin(app: &mut App) {
    let has_changed =
        resource_changed::<PuzzleResults>.or_eager(resource_changed::<Mistakes>).or_eager(resource_changed::<Device>);
    app.init_resource::<PuzzleStanding>()
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn((Section, YouSection::new(1, |_| {}))))
        .add_systems(Update, renew.run_if(has_changed).in_set(Step::Show));
}

pub fn mistakes_card(mistakes: &Mistakes, today: u32) -> Card {
    let subtitle = match (mistakes.due(today).len(), mistakes.next_day()) {
        (0, None) => say!("puzzle-mistakes-none"),
        (0, Some(day)) => say!("puzzle-mistakes-next", days = day.saturating_sub(today)),
        (count, _) => say!("puzzle-mistakes-due", count = count),
    };
    Card::new(Action::new(say!("puzzle-mistakes"), Pick::From(Series::Mistakes)).icon(Icon::History), subtitle)
}

pub fn renew(
    results: Res<PuzzleResults>,
    mistakes: Res<Mistakes>,
    device: Res<Device>,
    mut standing: ResMut<PuzzleStanding>,
    mut section: Single<&mut YouSection, With<Section>>,
) {
    let tries = results.tries();
    let rating = strength::overall(&tries);
    let rate = |idea| IdeaRating { idea, rating: strength::in_idea(idea, &tries, &mistakes.missed_in_games(idea)) };
    *standing = PuzzleStanding { rating, ideas: Idea::ALL.map(rate).into() };

    let ends = strongest_and_weakest(&standing.ideas);
    let card = mistakes.next_day().map(|_| mistakes_card(&mistakes, device.today));
    **section = YouSection::new(1, move |ui| {
        draw_ideas(ui, &ends, rating);
        card.iter().for_each(|card| ui.card(card));
    });
}

/// The strongest first.
fn strongest_and_weakest(ideas: &[IdeaRating]) -> Vec<IdeaRating> {
    let mut rated: Vec<_> = ideas.iter().copied().filter(|idea| idea.rating.is_some()).collect();
    rated.sort_by_key(|idea| std::cmp::Reverse(idea.rating));
    if rated.len() > 2 * AT_EACH_END {
        rated.drain(AT_EACH_END..rated.len() - AT_EACH_END);
    }
    rated
}

fn draw_ideas(ui: &mut Ui, ideas: &[IdeaRating], overall: u16) {
    let Some(weakest) = ideas.last().map(|weakest| weakest.idea) else { return };
    ui.card_frame().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.caption(&say!("puzzle-your-ideas"));
        idea_rows(ui, ideas, overall);
        ui.add_space(4.0);
        let practise = say!("puzzle-practise", idea = weakest.name());
        ui.action(&Action::new(practise, Pick::From(Series::Idea(weakest))).icon(Icon::Target));
    });
}
