//! The rating and its history, as a section of the You tab.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Mesh, Pos2, Rect, Sense, Ui, WidgetInfo, WidgetType, pos2, remap, vec2};

use crate::{
    app::{
        common::{Career, RatingChange},
        frame::Step,
        navigation::YouSection,
        platform::Device,
        ui::{GAP, Lettering, TARGET, WindowClass, widgets::*},
    },
    words::{Message, say},
};

const RECENT_DAYS: u32 = 30;
/// With fewer games, a rating is only a first guess.
const GAMES_TO_SETTLE: usize = 10;
/// A longer history is thinned out evenly.
const MOST_POINTS: usize = 100;

#[derive(Component)]
struct RatingSection;

/// All that the section shows.
struct Chart {
    /// From the first rating to the present one.
    points: Vec<i32>,
    games: usize,
    best: i32,
    recent_change: i32,
}

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Career>.or_eager(resource_changed::<Device>);
    app.add_systems(Startup, spawn).add_systems(Update, renew.run_if(has_changed).in_set(Step::Show));
}

fn spawn(mut commands: Commands) {
    commands.spawn((RatingSection, YouSection::new(0, |_| {})));
}

fn renew(career: Res<Career>, device: Res<Device>, mut section: Single<&mut YouSection, With<RatingSection>>) {
    let chart = Chart::of(&career, device.today);
    **section = YouSection::new(0, move |ui| {
        ui.card_frame().show(ui, |ui| {
            ui.set_min_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.caption(&say!("rating-title"));
            match &chart {
                Some(chart) => chart.draw(ui),
                None => ui.paragraph(&say!("rating-none")),
            }
        });
    });
}

impl Chart {
    fn of(career: &Career, today: u32) -> Option<Self> {
        let history = &career.history;
        let first = history.first()?.before;
        let stride = history.len().div_ceil(MOST_POINTS);
        let thinned = history.iter().rev().step_by(stride).rev().map(|change| change.after);
        let is_recent = |change: &&RatingChange| today.saturating_sub(change.day) < RECENT_DAYS;
        Some(Self {
            points: [first].into_iter().chain(thinned).collect(),
            games: history.len(),
            best: history.iter().map(|change| change.after).max()?,
            recent_change: history.iter().filter(is_recent).map(|change| change.after - change.before).sum(),
        })
    }

    fn draw(&self, ui: &mut Ui) {
        let theme = &ui.look().theme;
        let &[first, .., now] = &self.points[..] else { return };
        ui.horizontal(|ui| {
            ui.write(&Message::verbatim(now), Lettering::Display, theme.text);
            if self.recent_change != 0 {
                let change = say!("rating-recent", change = format!("{:+}", self.recent_change), days = RECENT_DAYS);
                ui.write(&change, Lettering::Strong, if self.recent_change > 0 { theme.good } else { theme.muted });
            }
        });
        let height = if ui.window_class() == WindowClass::Short { TARGET } else { 2.0 * TARGET };
        let (rect, graph) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let description = ui.say(&say!("rating-graph", first = first, now = now));
        graph.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &description));
        self.paint_graph(ui, rect.shrink(GAP / 2.0));
        ui.caption(&if self.games < GAMES_TO_SETTLE {
            say!("rating-provisional", count = self.games)
        } else {
            say!("rating-settled", count = self.games, best = self.best)
        });
    }

    fn paint_graph(&self, ui: &Ui, rect: Rect) {
        let accent = *ui.look().theme.accent;
        let lowest = self.points.iter().copied().min().unwrap_or_default() as f32;
        let highest = self.points.iter().copied().max().unwrap_or_default() as f32;
        let place = |(index, &points): (usize, &i32)| {
            let x = remap(index as f32, 0.0..=(self.points.len() - 1) as f32, rect.left()..=rect.right());
            pos2(x, remap(points as f32, lowest..=highest.max(lowest + 1.0), rect.bottom() - GAP..=rect.top()))
        };
        let line: Vec<_> = self.points.iter().enumerate().map(place).collect();
        ui.painter().add(area_below(&line, rect.bottom(), accent.gamma_multiply(0.14)));
        ui.painter().circle_filled(line[line.len() - 1], GAP / 2.0, accent);
        ui.painter().line(line, (2.0, accent));
    }
}

fn area_below(line: &[Pos2], bottom: f32, colour: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    for &point in line {
        mesh.colored_vertex(point, colour);
        mesh.colored_vertex(pos2(point.x, bottom), colour);
    }
    for first in 0..mesh.vertices.len().saturating_sub(2) as u32 {
        mesh.add_triangle(first, first + 1, first + 2);
    }
    mesh
}
