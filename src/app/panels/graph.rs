//! Red's winning chances through a game under review. A click or a drag goes to that move.

use bevy_egui::egui::{Align2, Color32, Mesh, Rect, Sense, Ui, pos2, vec2};

use super::{
    kit::{Kit, Landmark, line},
    theme::{self, *},
};
use crate::{
    app::model::{Action, Review, Step},
    engine::review::Verdict,
    rules::Colour,
};

pub fn draw(ui: &Ui, kit: &mut Kit, rect: Rect, review: &Review) {
    let painter = ui.painter();
    painter.rect_filled(rect, RADIUS, WELL);
    let has_caption = rect.height() > 70.0;
    let plot = rect.shrink2(vec2(10.0, 6.0)).with_min_y(rect.top() + if has_caption { 24.0 } else { 6.0 });
    let last = review.judgements.len().max(2) - 1;
    let x = |index: usize| plot.left() + plot.width() * index as f32 / last as f32;
    let point = |index, red_wins: f32| pos2(x(index), plot.bottom() - plot.height() * red_wins);

    // Red fills from below and Blue from above; both are at full strength where the result is proven.
    let mut mesh = Mesh::default();
    for (index, pair) in review.judgements.windows(2).enumerate() {
        let [Some(from), Some(to)] = pair else { continue };
        let edge = [point(index, from.red_wins), point(index + 1, to.red_wins)];
        for (colour, base) in [(Colour::Red, plot.bottom()), (Colour::Blue, plot.top())] {
            let fill = side(colour).lerp_to_gamma(WELL, if from.proven.and(to.proven).is_some() { 0.0 } else { 0.42 });
            let first = mesh.vertices.len() as u32;
            for corner in [edge[0], edge[1], pos2(edge[1].x, base), pos2(edge[0].x, base)] {
                mesh.colored_vertex(corner, fill);
            }
            mesh.add_triangle(first, first + 1, first + 2);
            mesh.add_triangle(first, first + 2, first + 3);
        }
    }
    painter.add(mesh);
    painter.hline(plot.x_range(), plot.center().y, (1.0, Color32::from_black_alpha(110)));
    painter.line(review.judged().map(|(index, judged)| point(index, judged.red_wins)).collect(), (1.5, TEXT));
    for (index, judged) in review.judged().filter(|(_, judged)| judged.verdict != Verdict::Good) {
        painter.circle(point(index, judged.red_wins), 4.0, theme::verdict(judged.verdict).1, (1.0, WELL));
    }
    let shown = review.game.truncated(review.shared_moves()).placements().count();
    painter.vline(x(shown.saturating_sub(1)), plot.y_range().expand(3.0), (2.0, GOLD));

    let (done, all) = review.progress();
    let caption = if done < all { format!("Analysing: {done} of {all}") } else { "Bright means proven".to_owned() };
    if done < all {
        let bar = Rect::from_min_size(
            plot.left_bottom() + vec2(0.0, 2.0),
            vec2(plot.width() * done as f32 / all as f32, 2.5),
        );
        painter.rect_filled(bar, 1.0, GOLD);
    }
    if has_caption {
        let row = plot.with_min_y(rect.top()).with_max_y(plot.top());
        line(ui, row, Align2::LEFT_CENTER, "Red’s chances", bold(12.0), TEXT);
        line(ui, row, Align2::RIGHT_CENTER, &caption, regular(12.0), MUTED);
    }
    kit.outline.landmarks.push(Landmark::text(format!("Graph of Red’s chances. {caption}"), rect));

    let response = ui.interact(rect, ui.id().with("graph"), Sense::CLICK | Sense::DRAG);
    if let Some(pointer) = response.interact_pointer_pos() {
        let index = ((pointer.x - plot.left()) / plot.width() * last as f32).round().clamp(0.0, last as f32) as usize;
        if index + 1 != shown || review.is_trying() {
            kit.actions.push(Action::Go(Step::To(review.moves_for(index + 1))));
        }
    }
}
