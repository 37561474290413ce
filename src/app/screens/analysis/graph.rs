//! Who was winning: Red fills from below and Blue from above, at full strength where that is proven.

use bevy_egui::egui::{Color32, EventFilter, Key, Mesh, Pos2, Rect, Response, Sense, Shape, Ui, pos2, vec2};

use super::{editing::GoTo, evaluation::Evaluation, shown::Shown};
use crate::{
    app::{
        theme::Theme,
        ui::{Action, RADIUS, widgets::*},
    },
    rules::Colour,
    teaching::review::{Mark, Standing},
    words::say,
};

pub const HEIGHT: f32 = 72.0;
/// How much of the card's colour is mixed into a guess.
const FADE: f32 = 0.4;

/// Where the graph of a game of this many moves lies.
struct Axes {
    rect: Rect,
    moves: usize,
}

impl Axes {
    fn x(&self, count: usize) -> f32 {
        self.rect.left() + self.rect.width() * count as f32 / self.moves as f32
    }

    fn point(&self, count: usize, standing: Standing) -> Pos2 {
        pos2(self.x(count), self.rect.bottom() - self.rect.height() * (0.08 + 0.84 * standing.red_wins))
    }

    fn count_at(&self, pointer: Pos2) -> usize {
        let share = ((pointer.x - self.rect.left()) / self.rect.width()).clamp(0.0, 1.0);
        (share * self.moves as f32).round() as usize
    }
}

pub fn draw(ui: &mut Ui, height: f32, shown: &Shown, evaluation: &Evaluation) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click_and_drag());
    let axes = paint(ui, rect, shown, evaluation);
    answer(ui, &response, &axes, shown, evaluation);
}

/// The same, to look at only.
pub fn draw_picture(ui: &mut Ui, shown: &Shown, evaluation: &Evaluation) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    paint(ui, rect, shown, evaluation);
}

pub fn faded(theme: &Theme, colour: Colour) -> Color32 {
    theme.side(colour).lerp_to_gamma(*theme.card, FADE)
}

/// Each kind of mark has a shape of its own, as well as a colour.
pub fn paint_mark(ui: &Ui, centre: Pos2, mark: Mark) {
    let theme = &ui.look().theme;
    let polygon = |corners: &[[f32; 2]], fill: Color32| {
        let corners = corners.iter().map(|&[x, y]| centre + vec2(x, y)).collect();
        ui.painter().add(Shape::convex_polygon(corners, fill, (1.0, *theme.card)))
    };
    match mark {
        Mark::Fault(_) => ui.painter().circle(centre, 4.5, theme.accent, (1.5, theme.card)),
        Mark::MadeItEasy => polygon(&[[-5.0, -4.0], [5.0, -4.0], [0.0, 5.0]], *theme.text),
        Mark::OnlyWin => polygon(&[[0.0, -5.0], [4.5, 0.0], [0.0, 5.0], [-4.5, 0.0]], *theme.good),
    };
}

fn paint(ui: &Ui, rect: Rect, shown: &Shown, evaluation: &Evaluation) -> Axes {
    let theme = &ui.look().theme;
    let axes = Axes { rect: rect.shrink(4.0), moves: shown.analysis.game.moves().len() };
    // The empty board has no colours yet, so the line starts level with the root's.
    let standing = |count: usize| evaluation.standing(count.max(1));
    let known: Vec<_> = (0..=axes.moves).filter_map(|count| Some((count, standing(count)?))).collect();

    let painter = ui.painter();
    painter.rect_filled(rect, RADIUS / 2.0, theme.raised);
    painter.add(fills(&axes, &known, theme));
    painter.hline(axes.rect.x_range(), axes.rect.center().y, (1.0, theme.card.gamma_multiply(0.5)));
    painter.line(known.iter().map(|&(count, standing)| axes.point(count, standing)).collect(), (1.5, theme.text));
    painter.vline(axes.x(shown.shared_moves), rect.y_range(), (2.5, theme.accent));
    for (index, mark) in evaluation.marks() {
        if let Some(before) = standing(index) {
            paint_mark(ui, axes.point(index, before), mark);
        }
    }
    axes
}

fn fills(axes: &Axes, known: &[(usize, Standing)], theme: &Theme) -> Mesh {
    let mut mesh = Mesh::default();
    for (&(count, from), &(_, to)) in known.iter().zip(known.iter().skip(1)) {
        let left = axes.point(count, from);
        let right = axes.point(count + 1, to);
        let is_proven = from.proven.and(to.proven).is_some();
        for (colour, base) in [(Colour::Red, axes.rect.bottom()), (Colour::Blue, axes.rect.top())] {
            let fill = if is_proven { theme.side(colour) } else { faded(theme, colour) };
            let first = mesh.vertices.len() as u32;
            for corner in [left, right, pos2(right.x, base), pos2(left.x, base)] {
                mesh.colored_vertex(corner, fill);
            }
            mesh.add_triangle(first, first + 1, first + 2);
            mesh.add_triangle(first, first + 2, first + 3);
        }
    }
    mesh
}

/// A tap or a drag goes to the move under it. Any other press goes to the turning point, and the arrows step.
fn answer(ui: &Ui, response: &Response, axes: &Axes, shown: &Shown, evaluation: &Evaluation) {
    let label = say!("analysis-graph", complete = evaluation.is_complete());
    let go_to = |count| Action::new(label.clone(), GoTo(shown.analysis.node_after(count)));
    let here = shown.shared_moves;
    let pointed = response.interact_pointer_pos().map(|pointer| axes.count_at(pointer));
    ui.offer(response, &go_to(pointed.or(evaluation.key_position()).unwrap_or(here)));

    let mut wanted = pointed.filter(|_| response.dragged()).unwrap_or(here);
    if response.has_focus() {
        let filter = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        let presses = |key| ui.input(|input| input.num_presses(key));
        wanted = (wanted + presses(Key::ArrowRight)).saturating_sub(presses(Key::ArrowLeft));
    }
    if wanted != here {
        ui.pick(go_to(wanted));
    }
}
