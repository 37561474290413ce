//! Where everything goes. It depends on the window and the activity, never on any text, so the board stays put.

mod board;

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect, pos2, vec2};

pub use self::board::BoardLayout;
use super::{
    Phase,
    model::{Activity, Viewer},
};
use crate::rules::Size;

/// The height of a button, in points.
pub const BUTTON: f32 = 44.0;
pub const GAP: f32 = 8.0;

/// What the panels have to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Play,
    /// A lesson or an exercise: a heading and more words.
    Task,
    Review,
    Formula,
}

/// Rectangles in points, from the top left. One of no height is left out.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Layout {
    pub window: Rect,
    pub is_wide: bool,
    pub board: BoardLayout,
    pub title: Rect,
    /// The first seat's card, then the second's. Away from the table the first holds a heading.
    pub seats: [Rect; 2],
    pub status: Rect,
    pub choices: Rect,
    pub graph: Rect,
    /// What is left over, for the move list or the formula.
    pub spare: Rect,
    pub toggles: Rect,
    pub tools: Rect,
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(Vec2::splat(320.0), 1.0, Size::default(), Content::Play))
        .add_systems(Update, arrange.in_set(Phase::Derive));
}

fn arrange(window: Single<&Window>, viewer: Viewer, mut layout: ResMut<Layout>) {
    let view = viewer.view();
    let content = match view.activity {
        _ if view.focus.formula_open => Content::Formula,
        Activity::Play => Content::Play,
        Activity::Review(_) => Content::Review,
        Activity::Lesson(_) | Activity::Exercise(_) => Content::Task,
    };
    layout.set_if_neq(Layout::new(window.size(), window.scale_factor(), view.game().size(), content));
}

impl Layout {
    pub fn new(window: Vec2, pixels_per_point: f32, size: Size, content: Content) -> Self {
        let window = Rect::from_min_size(Pos2::ZERO, vec2(window.x.max(200.0), window.y.max(200.0)));
        let none = Rect::ZERO;
        let mut layout = Self {
            window,
            is_wide: window.aspect_ratio() > 1.1,
            board: BoardLayout { size, pixels_per_point, corner: Vec2::ZERO, frame: 0, cell: 0 },
            title: none,
            seats: [none; 2],
            status: none,
            choices: none,
            graph: none,
            spare: none,
            toggles: none,
            tools: none,
        };
        if layout.is_wide {
            layout.arrange_wide(content);
        } else {
            layout.arrange_narrow(content);
        }
        layout
    }

    /// The board on the left and one column of panels on the right.
    fn arrange_wide(&mut self, content: Content) {
        let margin = (self.window.height() * 0.04 - 7.0).clamp(6.0, 32.0);
        let page = self.window.shrink(margin);
        let (share, widest) = if content == Content::Formula { (0.44, 900.0) } else { (0.3, 420.0) };
        let gutter = margin * 1.3;
        let side = page.height().min(page.width() - gutter - (page.width() * share).clamp(252.0, widest)).max(100.0);
        let width = (page.width() - gutter - side).min(widest);
        let left = page.center().x - (side + gutter + width) / 2.0;
        self.board.fit(Rect::from_min_size(pos2(left, page.center().y - side / 2.0), vec2(side, side)));

        let height = side.max(page.height().min(if content == Content::Formula { f32::INFINITY } else { 560.0 }));
        let area = Rect::from_min_size(pos2(left + side + gutter, page.center().y - height / 2.0), vec2(width, height));
        let (is_tall, mut column) = (height >= 540.0, Column(area));
        self.tools = column.bottom(BUTTON);
        if height >= 370.0 {
            self.title = column.top(BUTTON);
        }
        match content {
            Content::Play if is_tall => self.seats = [column.top(50.0), column.top(50.0)],
            Content::Play => self.seats = halves(column.top(BUTTON)),
            Content::Task | Content::Review => self.seats[0] = column.top(if is_tall { 50.0 } else { 30.0 }),
            Content::Formula => {}
        }
        let words = match content {
            Content::Task => 170.0,
            Content::Review => 76.0,
            Content::Play | Content::Formula => 68.0,
        };
        self.status = column.top(f32::min(words, column.0.height() - BUTTON - GAP));
        self.choices = column.top(BUTTON);
        if content == Content::Review {
            self.graph = column.top(column.0.height().min(130.0));
        }
        if content == Content::Play && column.0.height() > 220.0 {
            self.toggles = column.bottom(2.0 * BUTTON);
        }
        self.spare = column.0;
    }

    /// One column, with the buttons at the bottom, under the thumb.
    fn arrange_narrow(&mut self, content: Content) {
        let page = self.window.shrink(if self.window.width() < 360.0 { 4.0 } else { 7.0 });
        let (heading, words, more) = match content {
            Content::Play => (BUTTON, 52.0, 0.0),
            Content::Task => (28.0, 112.0, 0.0),
            Content::Review => (0.0, 52.0, BUTTON + GAP),
            Content::Formula => (0.0, 52.0, page.height() * 0.26),
        };
        let needed = heading + words + more + 2.0 * BUTTON + 4.0 * GAP;
        let side = page.width().min(page.height() - needed).max(100.0);
        let slack = page.height() - needed - side;
        let mut column =
            Column(Rect::from_center_size(page.center(), vec2(side.max(420.0).min(page.width()), page.height())));
        let is_split = content == Content::Play && slack >= 104.0;
        if slack >= 44.0 && matches!(content, Content::Play | Content::Task) {
            self.title = column.top(36.0);
        }
        match content {
            Content::Play if is_split => self.seats[1] = column.top(BUTTON),
            Content::Play => self.seats = halves(column.top(BUTTON)),
            Content::Task => self.seats[0] = column.top(heading),
            Content::Review if slack >= 100.0 => self.seats[0] = column.top(32.0),
            Content::Review | Content::Formula => {}
        }
        self.board.fit(Rect::from_center_size(column.top(side).center(), vec2(side, side)));
        if is_split {
            self.seats[0] = column.top(BUTTON);
        }
        self.tools = column.bottom(BUTTON);
        self.choices = column.bottom(BUTTON);
        if content == Content::Review {
            self.graph = column.top((column.0.height() - words - GAP).min(if slack >= 150.0 { 84.0 } else { BUTTON }));
        }
        let is_crowded = content == Content::Task || column.0.height() < words + BUTTON + GAP;
        self.status = column.bottom(if is_crowded { column.0.height() } else { words });
        self.spare = column.0;
    }
}

/// Room that is handed out a row at a time.
struct Column(Rect);

impl Column {
    fn top(&mut self, height: f32) -> Rect {
        let row = self.0.with_max_y(self.0.min.y + height.max(0.0));
        self.0.min.y = (row.max.y + GAP).min(self.0.max.y);
        row
    }

    fn bottom(&mut self, height: f32) -> Rect {
        let row = self.0.with_min_y(self.0.max.y - height.max(0.0));
        self.0.max.y = (row.min.y - GAP).max(self.0.min.y);
        row
    }
}

fn halves(row: Rect) -> [Rect; 2] {
    [row.with_max_x(row.center().x - GAP / 2.0), row.with_min_x(row.center().x + GAP / 2.0)]
}
