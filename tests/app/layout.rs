//! Every screen from the smallest phone up has room for the board and full-size buttons.

use bevy::math::Vec2;
use bevy_egui::egui::vec2;
use qbf::{
    app::layout::{BUTTON, Content, Layout},
    rules::Size,
};

use crate::harness::{game, square};

#[test]
fn nothing_overlaps_or_leaves_the_window() {
    let sides = [320.0, 360.0, 390.0, 480.0, 568.0, 664.0, 760.0, 844.0, 1180.0, 2560.0];
    let windows = sides.iter().flat_map(|&width| sides.map(|height| Vec2::new(width, height)));
    for (window, ratio) in
        windows.filter(|window| window.max_element() >= 480.0).zip([1.0, 1.25, 2.0, 3.0].into_iter().cycle())
    {
        for content in [Content::Play, Content::Task, Content::Review, Content::Formula] {
            let layout = Layout::new(window, ratio, Size::Thirteen, content);
            let Layout { title, seats, status, choices, graph, spare, toggles, tools, board, .. } = layout;
            let parts = [board.rect(), title, seats[0], seats[1], status, choices, graph, spare, toggles, tools];
            let shown: Vec<_> =
                parts.into_iter().filter(|part| part.is_positive()).map(|part| part.shrink(1.0)).collect();
            for (index, part) in shown.iter().enumerate() {
                assert!(layout.window.contains_rect(*part), "{window} {content:?} {part:?}");
                assert!(shown[..index].iter().all(|other| !other.intersects(*part)), "{window} {content:?} {part:?}");
            }
            assert!(
                tools.height().min(choices.height()) > BUTTON - 0.1 && tools.width() >= 5.0 * BUTTON + 16.0,
                "{window} {content:?}"
            );
            assert!(status.height() >= 48.0, "{window} {content:?}");
            assert!(
                board.size.squares().all(|square| board.square_at(board.square_rect(square).center()) == Some(square))
            );
        }
    }
}

#[test]
fn a_finger_that_just_misses_a_small_open_square_still_finds_it() {
    let board = Layout::new(Vec2::new(320.0, 568.0), 3.0, Size::Thirteen, Content::Play).board;
    let game = game(Size::Thirteen, "g7");
    let under = |point| board.square_under_finger(point, game.position());
    let beyond = board.square_rect(square("g9"));
    assert_eq!(under(beyond.center_bottom() - vec2(0.0, 3.0)), Some(square("g8")));
    assert_eq!(under(beyond.center()), Some(square("g9")));
    assert_eq!(under(board.square_rect(square("g7")).center_top() + vec2(0.0, 1.0)), Some(square("g7")));
}
