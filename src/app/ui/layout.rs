//! Where the board and the panel lie. That never depends on any text, so the board stays put.

use bevy::{math::Vec2, prelude::Resource};
use bevy_egui::egui::{Pos2, Rect, pos2, vec2};

use super::style::{GAP, TARGET};
use crate::rules::{Size, Square};

const WARNING_HEIGHT: f32 = TARGET;
/// What a phone keeps below the board: a few lines, a row of answers and the bar.
const LEAST_PANEL_HEIGHT: f32 = 208.0;
const LEAST_PANEL_WIDTH: f32 = 280.0;
const MOST_PANEL_WIDTH: f32 = 430.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowClass {
    /// Upright. The panel is below the board.
    Phone,
    /// A phone on its side. The panel is beside the board, and every row counts.
    Short,
    Laptop,
}

/// What a screen needs most room for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Room {
    #[default]
    Board,
    /// A phone gives the whole window to the panel. Elsewhere the board is beside it.
    List,
    /// There is no board. The stage beside the panel is the screen's own, and a phone has only the panel.
    Page,
    /// The tree view shares the window with the board.
    Tree,
}

/// Rectangles in points, from the top left.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Layout {
    pub window: Rect,
    pub class: WindowClass,
    pub shows_board: bool,
    pub board: BoardLayout,
    /// The room that the board is fitted into.
    pub stage: Rect,
    /// The strip that says when saving fails or will not last.
    pub warning: Rect,
    /// One row, above a phone's board or above the panel. Only [`Room::Board`] has it.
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

struct Regions {
    stage: Rect,
    top: Rect,
    panel: Rect,
}

impl Default for Layout {
    fn default() -> Self {
        Self::new(Vec2::splat(320.0), 1.0, Size::default(), Room::Board, false)
    }
}

impl Layout {
    pub fn new(window: Vec2, pixels_per_point: f32, size: Size, room: Room, has_warning: bool) -> Self {
        let window = Rect::from_min_size(Pos2::ZERO, vec2(window.x.max(LEAST_PANEL_WIDTH), window.y.max(200.0)));
        let class = WindowClass::of(window);
        let (warning, page) = window.split_top_bottom_at_y(if has_warning { WARNING_HEIGHT } else { 0.0 });
        let Regions { stage, top, mut panel } = match class {
            WindowClass::Phone => stacked(page, room),
            WindowClass::Short | WindowClass::Laptop => side_by_side(page, room),
        };
        let mut tree = Rect::ZERO;
        if room == Room::Tree {
            let spared = if class == WindowClass::Laptop { LEAST_PANEL_HEIGHT } else { 3.5 * TARGET };
            tree = panel.with_max_y((panel.bottom() - spared - GAP).max(panel.top()));
            panel.min.y = tree.bottom() + GAP;
        }
        let shows_board = match room {
            Room::Board | Room::Tree => true,
            Room::List => class != WindowClass::Phone,
            Room::Page => false,
        };
        let board = BoardLayout::fit(stage, size, pixels_per_point);
        Self { window, class, shows_board, board, stage, warning, top, panel, tree }
    }

    /// Whether a game's panel has room for a player's card, the root's branches, the status and two rows of buttons.
    pub fn has_tall_panel(&self) -> bool {
        self.panel.height() >= if self.is_wide() { 9.0 * TARGET } else { 7.0 * TARGET }
    }

    /// Whether the panel is beside the board, not below it.
    pub fn is_wide(&self) -> bool {
        self.class != WindowClass::Phone
    }
}

impl WindowClass {
    pub fn of(window: Rect) -> Self {
        if window.aspect_ratio() <= 1.1 || window.width() < 1.5 * LEAST_PANEL_WIDTH {
            Self::Phone
        } else if window.height() < 480.0 {
            Self::Short
        } else {
            Self::Laptop
        }
    }
}

fn side_by_side(page: Rect, room: Room) -> Regions {
    let margin = (page.height() * 0.04 - 7.0).clamp(6.0, 32.0);
    let gutter = (margin * 1.3).max(12.0);
    let page = page.shrink(margin);
    let (share, widest) = if room == Room::Tree { (0.44, 900.0) } else { (0.33, MOST_PANEL_WIDTH) };
    let least_width = (page.width() * share).clamp(LEAST_PANEL_WIDTH, widest);
    let side = page.height().min(page.width() - gutter - least_width).max(100.0);
    let width = (page.width() - gutter - side).min(widest);
    let height = side.max(page.height().min(640.0));
    let whole = Rect::from_center_size(page.center(), vec2(side + gutter + width, height));
    let stage_height = if room == Room::Page { height } else { side };
    let column = whole.with_min_x(whole.right() - width);
    let (top, panel) = match room {
        Room::Board => (column.with_max_y(column.top() + TARGET), column.with_min_y(column.top() + TARGET + GAP)),
        _ => (Rect::ZERO, column),
    };
    Regions {
        stage: Rect::from_min_size(whole.left_center() - vec2(0.0, stage_height / 2.0), vec2(side, stage_height)),
        top,
        panel,
    }
}

/// The buttons end up at the bottom, under the thumb.
fn stacked(page: Rect, room: Room) -> Regions {
    let page = page.shrink(6.0);
    let top_height = if room == Room::Board { TARGET + GAP } else { 0.0 };
    let most = match room {
        Room::Tree => page.height() * 0.33,
        _ => page.height() - (TARGET + GAP) - GAP - LEAST_PANEL_HEIGHT,
    };
    let side = page.width().min(most).max(120.0);
    // Words keep a little further from the window's edge than the board does, where there is width to spare.
    let widest = page.width() - (page.width() - LEAST_PANEL_WIDTH - 4.0 * GAP).clamp(0.0, GAP);
    let column = Rect::from_center_size(page.center(), vec2(side.max(440.0).min(widest), page.height()));
    let stage = Rect::from_min_size(pos2(column.center().x - side / 2.0, column.top() + top_height), vec2(side, side));
    match room {
        Room::List | Room::Page => Regions { stage, top: Rect::ZERO, panel: column },
        Room::Board | Room::Tree => Regions {
            stage,
            top: column.with_max_y(column.top() + (top_height - GAP).max(0.0)),
            panel: column.with_min_y((stage.bottom() + GAP).min(column.bottom())),
        },
    }
}

impl BoardLayout {
    fn fit(area: Rect, size: Size, pixels_per_point: f32) -> Self {
        let side = area.width() * pixels_per_point;
        let squares = f32::from(size.side());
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
