//! Red's chances through the game: Red fills from below and Blue from above, at full strength where that is proven.

use bevy_egui::egui::{Align2, Color32, Mesh, Rect, Sense, pos2, vec2};

use super::{findings::Findings, words};
use crate::{
    app::old_ui::{Landmark, Panel, theme::*},
    rules::Colour,
    teaching::review::Review,
};

/// Returns the number of moves at which it was clicked or dragged.
pub fn draw(panel: &mut Panel, rect: Rect, findings: &Findings, moves: usize, shown: usize) -> Option<usize> {
    let (painter, plot) = (panel.ui.painter().clone(), rect.shrink(4.0));
    painter.rect_filled(rect, RADIUS - 3.0, WELL);
    let standing = |count: usize| findings.review.as_ref()?.standing(count.max(1));
    let x = |count: usize| plot.left() + plot.width() * count as f32 / moves as f32;
    let point = |count, red_wins: f32| pos2(x(count), plot.bottom() - plot.height() * (0.04 + 0.92 * red_wins));

    let mut mesh = Mesh::default();
    for (count, from, to) in (0..moves).filter_map(|count| Some((count, standing(count)?, standing(count + 1)?))) {
        let edge = [point(count, from.red_wins), point(count + 1, to.red_wins)];
        for (colour, base) in [(Colour::Red, plot.bottom()), (Colour::Blue, plot.top())] {
            let fill = side(colour).lerp_to_gamma(WELL, if from.proven.and(to.proven).is_some() { 0.05 } else { 0.42 });
            let first = mesh.vertices.len() as u32;
            for corner in [edge[0], edge[1], pos2(edge[1].x, base), pos2(edge[0].x, base)] {
                mesh.colored_vertex(corner, fill);
            }
            mesh.add_triangle(first, first + 1, first + 2);
            mesh.add_triangle(first, first + 2, first + 3);
        }
    }
    painter.add(mesh);
    painter.hline(plot.x_range(), plot.center().y, (1.0, Color32::from_black_alpha(70)));
    painter.line((0..=moves).filter_map(|count| Some(point(count, standing(count)?.red_wins))).collect(), (1.0, TEXT));
    for (index, fault, before) in (0..moves).filter_map(|index| Some((index, findings.fault(index)?, standing(index)?)))
    {
        painter.circle(point(index, before.red_wins), 3.5, words::sign(fault.verdict).1, (1.0, WELL));
    }
    // Away from the line, which has mostly settled by the end.
    let ends_high = standing(moves).is_some_and(|last| last.leader() == Colour::Red);
    let corner = if ends_high { Align2::RIGHT_BOTTOM } else { Align2::RIGHT_TOP };
    panel.line(plot.shrink2(vec2(6.0, 3.0)), corner, "Who is winning", regular(11.5), TEXT);
    painter.vline(x(shown), rect.y_range(), (2.0, GOLD));

    let label = if findings.is_complete() {
        "Graph of Red’s chances"
    } else {
        "Graph of Red’s chances, still being worked out"
    };
    if !findings.is_complete() {
        let bar = Rect::from_min_size(plot.left_bottom(), vec2(plot.width(), 3.0));
        panel.progress_bar(bar, findings.review.as_ref().map_or(0.0, Review::progress));
    }
    panel.landmark(Landmark::text(label, rect));
    let pointer =
        panel.ui.interact(rect, panel.ui.id().with("graph"), Sense::CLICK | Sense::DRAG).interact_pointer_pos()?;
    let count = ((pointer.x - plot.left()) / plot.width() * moves as f32).round().clamp(0.0, moves as f32) as usize;
    (count != shown && panel.gui.accept_tap(Some(pointer), label)).then_some(count)
}
