//! A card in a list: a game, a puzzle, a chapter.

use bevy_egui::egui::{
    Align2, Atom, AtomExt, AtomLayout, Atoms, Direction, Frame, Id, Margin, Rect, Ui, Vec2, text::LayoutJob, vec2,
};

use super::{
    buttons::Buttons, offering::Offering, pictures::Pictures, portrait::Portraits, texts::Texts, themed::Themed,
};
use crate::{
    app::ui::{
        action::Action,
        icon::Icon,
        style::{GAP, Lettering, TARGET},
    },
    engine::Level,
    rules::Position,
    words::Message,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// Its label is the card's title.
    pub open: Action,
    pub subtitle: Message,
    pub picture: Option<Picture>,
    pub badge: Option<Message>,
    /// Whether the badge asks for attention.
    pub is_urgent: bool,
    /// From 0 to 1.
    pub progress: Option<f32>,
    /// A cross beside the card.
    pub dismiss: Option<Action>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    Icon(Icon),
    Board(Box<Position>),
    Opponent(Level),
}

impl Card {
    pub fn new(open: Action, subtitle: Message) -> Self {
        let picture = open.icon.map(Picture::Icon);
        Self { open, subtitle, picture, badge: None, is_urgent: false, progress: None, dismiss: None }
    }
}

pub trait Cards {
    fn card(&mut self, card: &Card);
}

impl Cards for Ui {
    fn card(&mut self, card: &Card) {
        let Some(dismiss) = &card.dismiss else { return face(self, card) };
        self.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.allocate_ui(vec2(ui.available_width() - TARGET, 0.0), |ui| face(ui, card));
            ui.icon_button(&dismiss.clone().icon(Icon::Close));
        });
    }
}

fn face(ui: &mut Ui, card: &Card) {
    let picture = Id::new("picture");
    let beside = card.badge.as_ref().filter(|badge| has_room_for(ui, card, badge));
    let below = card.badge.as_ref().filter(|_| beside.is_none());
    let mut atoms = Atoms::new(words(ui, card, below).atom_shrink(true));
    match card.picture {
        Some(Picture::Icon(_)) => atoms.push_left(Atom::custom(picture, Vec2::splat(28.0))),
        Some(_) => atoms.push_left(Atom::custom(picture, Vec2::splat(TARGET))),
        None => {}
    }
    if let Some(badge) = beside {
        atoms.push_right(Atom::grow());
        atoms.push_right(pill(ui, badge, card.is_urgent));
    }
    let mut frame = ui.card_frame();
    frame.inner_margin.bottom += if card.progress.is_some() { 10 } else { 0 };
    let layout = AtomLayout::new(atoms).frame(frame).min_size(vec2(ui.available_width(), 56.0));

    let parts = [card.open.label.clone(), card.subtitle.clone()].into_iter().chain(card.badge.clone());
    let mut open = card.open.clone().with_id(card.open.id().to_owned());
    open.label = Message::facts(parts);
    let drawn = ui.pressable(layout.align2(Align2::LEFT_CENTER), &open);

    if let Some((rect, picture)) = drawn.rect(picture).zip(card.picture.as_ref()) {
        paint(ui, rect, picture);
    }
    if let Some(share) = card.progress {
        let inside = drawn.response.rect.shrink(11.0);
        ui.paint_progress(inside.with_min_y(inside.bottom() - 4.0), share);
    }
}

/// Whether the badge can stand beside the title without breaking one of its words, or squeezing the subtitle.
fn has_room_for(ui: &Ui, card: &Card, badge: &Message) -> bool {
    let least = (ui.width_of(&card.subtitle, Lettering::Small) / 2.0).min(2.0 * TARGET);
    let width = |word| ui.width_of(&Message::verbatim(word), Lettering::Strong);
    let widest = ui.say(&card.open.label).split(' ').map(width).fold(least, f32::max);
    let taken = ui.card_frame().total_margin().sum().x + TARGET + 3.0 * GAP;
    widest + ui.width_of(badge, Lettering::Strong) + taken + GAP <= ui.available_width()
}

fn words(ui: &Ui, card: &Card, badge: Option<&Message>) -> LayoutJob {
    let theme = &ui.look().theme;
    let mut lines = vec![Lettering::Strong.text(ui.say(&card.open.label)).color(theme.text).line_height(Some(20.0))];
    if !card.subtitle.is_empty() {
        lines.push(Lettering::Small.text(format!("\n{}", ui.say(&card.subtitle))).color(theme.muted));
    }
    if let Some(badge) = badge {
        let ink = if card.is_urgent { theme.accent } else { theme.text };
        lines.push(Lettering::Small.text(format!("\n{}", ui.say(badge))).color(ink));
    }
    ui.joined(lines)
}

fn pill(ui: &Ui, badge: &Message, is_urgent: bool) -> AtomLayout<'static> {
    let theme = &ui.look().theme;
    let (fill, ink) = if is_urgent { (theme.accent, theme.on_accent) } else { (theme.raised, theme.text) };
    let frame = Frame::new().fill(*fill).corner_radius(12.0).inner_margin(Margin::symmetric(9, 4));
    let text = Lettering::Strong.text(ui.say(badge)).size(Lettering::Small.font().size).color(ink);
    // A layout within another is stretched across it, so the pill needs one of its own to be centred in.
    AtomLayout::new(AtomLayout::new(text).frame(frame)).direction(Direction::TopDown).align2(Align2::CENTER_CENTER)
}

fn paint(ui: &Ui, rect: Rect, picture: &Picture) {
    match picture {
        Picture::Icon(icon) => {
            let font = Lettering::Name.font();
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, icon.glyph(), font, *ui.look().theme.accent);
        }
        Picture::Board(position) => ui.paint_board(rect, position),
        Picture::Opponent(level) => ui.paint_portrait(rect, *level, 0.0),
    }
}
