//! The grid of trees. Each opens its game in a review.

use bevy::prelude::*;
use bevy_egui::egui::{Sense, StrokeKind, Ui, Vec2};

use crate::{
    app::{
        board::TreePicture,
        language::Language,
        navigation::OpenAnalysis,
        platform::Device,
        session::{Counting, GAMES_KEPT, Games, PastGame},
        ui::{Action, GAP, Lettering, TARGET, widgets::*},
    },
    rules::{Colour, Move, Position, Size},
    words::{Message, say},
};

/// The least width of a tree, in points.
const NARROWEST: f32 = 3.2 * TARGET;
const ROUNDING: f32 = 0.06;
const SAPLING: &str = "d2 d3 d4 c3 e4 d5";

/// Newest first. A hundred games are too many to put into words in every frame.
#[derive(Resource, Default)]
pub struct Grove(Vec<Plot>);

struct Plot {
    position: Position,
    winner: Colour,
    title: String,
    facts: String,
    open: Action,
}

pub fn plant(games: Res<Games>, language: Res<Language>, device: Res<Device>, mut grove: ResMut<Grove>) {
    let plot = |(past, number): (&PastGame, usize)| {
        let title = title(past);
        let facts = facts(past, number, device.today);
        let label = language.0.say(&Message::facts([title.clone(), facts.clone()]));
        Some(Plot {
            position: past.game.position().clone(),
            winner: past.game.outcome()?.winner,
            title: language.0.say(&title),
            facts: language.0.say(&facts),
            open: Action::new(Message::verbatim(label), OpenAnalysis::of(&past.game, &past.lineup))
                .with_id("past game"),
        })
    };
    let numbers = (1..=games.past().count()).rev();
    grove.0 = games.past().zip(numbers).filter_map(plot).collect();
}

fn title(past: &PastGame) -> Message {
    match past.lineup.your_seat().zip(past.game.outcome()) {
        Some((yours, outcome)) => {
            let has_won = past.game.seat_of(outcome.winner) == yours;
            say!("grove-result", won = has_won, opponent = past.lineup.credit(!yours))
        }
        None => past.result(),
    }
}

/// The number tells apart two games that are alike in all else.
fn facts(past: &PastGame, number: usize, today: u32) -> Message {
    let counting = match past.counting {
        Counting::Counts => say!("grove-counts"),
        Counting::Helped => say!("grove-helped"),
        Counting::Earlier => say!("grove-earlier"),
        Counting::Casual if past.online.is_some() => say!("grove-online"),
        Counting::Casual => Message::default(),
    };
    Message::facts([
        past.ending(),
        say!("grove-day", days = today.saturating_sub(past.day)),
        past.game.size().into(),
        say!("game-length", count = past.game.moves().iter().filter(|&&played| played != Move::Resign).count()),
        counting,
        say!("grove-number", number = number),
    ])
}

impl Grove {
    pub fn draw(&self, ui: &mut Ui) {
        if self.0.is_empty() {
            return bare_ground(ui);
        }
        let fitting = ((ui.available_width() + GAP) / (NARROWEST + GAP)) as usize;
        // The first few trees share a whole row.
        let across = fitting.min(self.0.len()).max(2);
        for row in self.0.chunks(across) {
            ui.columns(across, |columns| columns.iter_mut().zip(row).for_each(|(ui, plot)| plot.draw(ui)));
            ui.add_space(GAP / 2.0);
        }
    }
}

impl Plot {
    fn draw(&self, ui: &mut Ui) {
        let theme = &ui.look().theme;
        let width = ui.available_width();
        ui.spacing_mut().item_spacing.y = 3.0;
        let (id, picture) = ui.allocate_space(Vec2::splat(width));
        TreePicture { position: &self.position, winner: self.winner, growth: 1.0, rounding: ROUNDING }
            .paint(ui, picture);
        // Labels would have a screen reader say the card's words twice.
        for (text, lettering, ink) in
            [(&self.title, Lettering::Strong, *theme.text), (&self.facts, Lettering::Small, *theme.muted)]
        {
            let lines = ui.painter().layout(text.clone(), lettering.font(), ink, width);
            let (_, rect) = ui.allocate_space(lines.size());
            ui.painter().galley(rect.min, lines, ink);
        }
        let card = ui.interact(picture.with_max_y(ui.min_rect().bottom()), id, Sense::click());
        let edge = if card.hovered() { (2.0, theme.accent) } else { (1.0, theme.line) };
        ui.painter().rect_stroke(picture, width * ROUNDING, edge, StrokeKind::Inside);
        ui.offer(&card, &self.open);
    }
}

/// A sapling stands in for the first tree.
fn bare_ground(ui: &mut Ui) {
    let theme = &ui.look().theme;
    let mut sapling = Position::new(Size::Seven);
    for square in SAPLING.split(' ').flat_map(str::parse) {
        _ = sapling.play(square);
    }
    let side = (ui.available_height() * 0.5).clamp(2.0 * TARGET, 2.0 * NARROWEST);
    ui.add_space(side * 0.15);
    ui.vertical_centered(|ui| {
        let (_, rect) = ui.allocate_space(Vec2::splat(side));
        TreePicture { position: &sapling, winner: Colour::Red, growth: 1.0, rounding: ROUNDING }.paint(ui, rect);
        ui.write(&say!("grove-empty"), Lettering::Name, theme.text);
        ui.write(&say!("grove-empty-detail", kept = GAMES_KEPT), Lettering::Body, theme.muted);
    });
}
