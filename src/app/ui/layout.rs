//! Where the board and the panel lie. That never depends on any text, so the board stays put.

use bevy::{math::Vec2, prelude::Resource};
use bevy_egui::egui::{Pos2, Rect, pos2, vec2};

use crate::rules::{Size, Square};

/// The height of a button, in points.
pub const BUTTON: f32 = 44.0;
pub const GAP: f32 = 8.0;
const WARNING: f32 = 26.0;

/// What a screen needs most room for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Room {
    #[default]
    Board,
    List,
    Tree,
}

/// Rectangles in points, from the top left.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Layout {
    pub window: Rect,
    /// Whether the panel is beside the board, not below it.
    pub is_wide: bool,
    pub board: BoardLayout,
    /// The strip that says when saving fails or will not last.
    pub warning: Rect,
    /// One row: above the board, or at the top of the panel.
    pub top: Rect,
    pub panel: Rect,
    /// The tree view, when it is open.
    pub tree: Rect,
}

/// The board in whole pixels, which keeps its lines crisp.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardLayout {
    pub size: Size,
    pub pixels_per_point: f32,
    pub corner: Vec2,
    pub frame: u32,
    pub cell: u32,
}

impl Default for Layout {
    fn default() -> Self {
        Self::new(Vec2::splat(320.0), 1.0, Size::default(), Room::Board, false)
    }
}

impl Layout {
    pub fn new(window: Vec2, pixels_per_point: f32, size: Size, room: Room, has_warning: bool) -> Self {
        let window = Rect::from_min_size(Pos2::ZERO, vec2(window.x.max(200.0), window.y.max(200.0)));
        let (warning, page) = window.split_top_bottom_at_y(if has_warning { WARNING } else { 0.0 });
        let is_wide = window.aspect_ratio() > 1.1;
        let [board, top, panel] = if is_wide { side_by_side(page, room) } else { stacked(page, room) };
        let mut column = Column(panel);
        let spared = if panel.height() > 480.0 { 200.0 } else { 2.0 * BUTTON + GAP };
        let tree = if room == Room::Tree { column.top(panel.height() - spared - GAP) } else { Rect::ZERO };
        Self {
            window,
            is_wide,
            board: BoardLayout::fit(board, size, pixels_per_point),
            warning,
            top,
            panel: column.0,
            tree,
        }
    }

    /// Room for a screen's words, up to `height`, and for the buttons that answer them. Beside the board those follow
    /// the words, and below it they lie under the thumb.
    pub fn words_and_choices(&self, column: &mut Column, height: f32, has_choices: bool) -> (Rect, Rect) {
        if self.is_wide && column.height() > height + 2.0 * BUTTON {
            return (column.top(height), column.top(BUTTON));
        }
        let choices = column.bottom(if has_choices { BUTTON } else { 0.0 });
        (column.top(if column.height() < height + 80.0 { column.height() } else { height }), choices)
    }
}

fn side_by_side(page: Rect, room: Room) -> [Rect; 3] {
    let margin = (page.height() * 0.04 - 7.0).clamp(6.0, 32.0);
    let (page, gutter) = (page.shrink(margin), margin * 1.3);
    let (share, widest) = if room == Room::Tree { (0.44, 900.0) } else { (0.33, 430.0) };
    let side = page.height().min(page.width() - gutter - (page.width() * share).clamp(252.0, widest)).max(100.0);
    let width = (page.width() - gutter - side).min(widest);
    let left = page.center().x - (side + gutter + width) / 2.0;
    let board = Rect::from_min_size(pos2(left, page.center().y - side / 2.0), vec2(side, side));
    let height = side.max(page.height().min(640.0));
    let mut column =
        Column(Rect::from_min_size(pos2(board.right() + gutter, page.center().y - height / 2.0), vec2(width, height)));
    [board, column.top(if height > 520.0 { 54.0 } else { BUTTON }), column.0]
}

/// The buttons end up at the bottom, under the thumb.
fn stacked(page: Rect, room: Room) -> [Rect; 3] {
    let page = page.shrink(if page.width() <= 360.0 { 4.0 } else { 7.0 });
    let most = match room {
        Room::Board => page.height() - BUTTON - 2.0 * GAP - 200.0,
        Room::List => page.height() - 440.0,
        Room::Tree => page.height() * 0.33,
    };
    let side = page.width().min(most).max(120.0);
    let mut column =
        Column(Rect::from_center_size(page.center(), vec2(side.max(440.0).min(page.width()), page.height())));
    let top = column.top(if room == Room::Tree {
        0.0
    } else if most > side + 80.0 {
        52.0
    } else {
        BUTTON
    });
    [Rect::from_center_size(column.top(side).center(), vec2(side, side)), top, column.0]
}

impl BoardLayout {
    fn fit(area: Rect, size: Size, pixels_per_point: f32) -> Self {
        let (side, squares) = (area.width() * pixels_per_point, f32::from(size.side()));
        let frame = (area.width() * 0.044 - 3.0).clamp(11.0, 40.0) * pixels_per_point;
        let cell = ((side - 2.0 * frame) / squares).max(4.0) as u32;
        let frame = ((side - cell as f32 * squares) / 2.0).max(1.0) as u32;
        let board = Self { size, pixels_per_point, corner: Vec2::ZERO, frame, cell };
        let centre = Vec2::new(area.center().x, area.center().y) * pixels_per_point;
        Self { corner: (centre - board.side() as f32 / 2.0).round(), ..board }
    }

    /// The length of a side, frame included, in pixels.
    pub fn side(&self) -> u32 {
        self.cell * u32::from(self.size.side()) + 2 * self.frame
    }

    /// The whole board, in points.
    pub fn rect(&self) -> Rect {
        self.in_points(self.corner, self.side())
    }

    /// A square, in points.
    pub fn square_rect(&self, square: Square) -> Rect {
        let place = Vec2::new(f32::from(square.file()), f32::from(self.size.side()) - 1.0 - f32::from(square.rank()));
        self.in_points(self.corner + self.frame as f32 + place * self.cell as f32, self.cell)
    }

    fn in_points(&self, corner: Vec2, side: u32) -> Rect {
        Rect::from_min_size(pos2(corner.x, corner.y), vec2(side as f32, side as f32)) / self.pixels_per_point
    }
}

/// Room that is handed out a row at a time.
pub struct Column(pub Rect);

impl Column {
    pub fn top(&mut self, height: f32) -> Rect {
        let row = self.0.with_max_y(self.0.min.y + height.min(self.height()).max(0.0));
        self.0.min.y = (row.max.y + GAP).min(self.0.max.y);
        row
    }

    pub fn bottom(&mut self, height: f32) -> Rect {
        let row = self.0.with_min_y(self.0.max.y - height.min(self.height()).max(0.0));
        self.0.max.y = (row.min.y - GAP).max(self.0.min.y);
        row
    }

    pub fn height(&self) -> f32 {
        self.0.height()
    }
}

/// A row cut into equal columns.
pub fn columns(row: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let step = (row.width() + GAP) / count as f32;
    (0..count)
        .map(move |index| Rect::from_min_size(row.min + vec2(step * index as f32, 0.0), vec2(step - GAP, row.height())))
}
