//! All that follows from the view, the pointer and the settings, square by square.

use bevy::prelude::*;

use super::{
    art::Shape,
    insight,
    view::{BoardView, Focus, Taps},
};
use crate::{
    app::{
        platform::Device,
        settings::{Settings, Toggle},
    },
    rules::{Colour, Game, Move, Position, Size, Square, SquareSet},
    teaching::tactics,
};

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Diagram {
    /// The checkers on the board, a pending one included.
    pub position: Position,
    pub pending: Option<Square>,
    pub last: Option<Square>,
    /// The squares lit green.
    pub open: SquareSet,
    pub shows_owners: bool,
    /// The checker being explained.
    pub explained: Option<Square>,
    /// The checkers that give it, or else the root, to its owner.
    pub deciding: SquareSet,
    pub dimmed: SquareSet,
    pub signs: Vec<(Square, Shape)>,
    pub ending: Option<Mood>,
    pub is_colour_blind: bool,
    pub animates: bool,
    pub is_silent: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Won,
    Lost,
}

impl FromWorld for Diagram {
    fn from_world(world: &mut World) -> Self {
        Self::new(world.resource(), world.resource(), world.resource(), world.resource())
    }
}

/// What was picked out belongs to a position, and the cursor to a board.
pub fn forget_focus(view: Res<BoardView>, mut focus: ResMut<Focus>, mut last: Local<Option<Game>>) {
    if view.is_changed() && last.replace(view.game.clone()).as_ref() != Some(&view.game) {
        let on_board = |square: Option<Square>| {
            square.filter(|&square| view.game.size().contains(square) && view.taps != Taps::Nothing)
        };
        *focus = Focus { inspected: None, hovered: None, cursor: on_board(focus.cursor), ..*focus };
    }
}

pub fn derive(
    view: Res<BoardView>,
    focus: Res<Focus>,
    settings: Res<Settings>,
    device: Res<Device>,
    mut diagram: ResMut<Diagram>,
) {
    diagram.set_if_neq(Diagram::new(&view, &focus, &settings, &device));
}

impl Diagram {
    fn new(view: &BoardView, focus: &Focus, settings: &Settings, device: &Device) -> Self {
        let (game, now) = (&view.game, view.game.position());
        let position = view.pending.and_then(|square| now.after(square).ok()).unwrap_or_else(|| now.clone());
        let shows_owners = !view.hides_owners || game.is_over();
        let is_checker = |&square: &Square| now.colour(square).is_some() && shows_owners && view.taps != Taps::Nothing;
        let pointed =
            focus.hovered.or(focus.cursor).filter(|&square| !view.is_quiz && game.placements().last() != Some(square));
        let explained = pointed.filter(is_checker).or(focus.inspected.filter(is_checker));
        let lit_from = explained.or(position.root().filter(|_| shows_owners));
        let dims = !settings.is_on(Toggle::ShowSettled) && shows_owners && !game.is_over();
        Self {
            pending: view.pending,
            last: game.placements().last(),
            open: if now.root().is_some() && !game.is_over() { now.open_squares() } else { default() },
            shows_owners,
            explained,
            deciding: lit_from.map(|square| insight::deciding_checkers(&position, square)).unwrap_or_default(),
            dimmed: if dims { insight::spent_checkers(now) } else { default() },
            signs: signs(view, focus, settings, shows_owners),
            ending: game.is_over().then_some(if view.is_lost { Mood::Lost } else { Mood::Won }),
            is_colour_blind: settings.is_on(Toggle::ColourBlind),
            animates: settings.animates(device),
            is_silent: view.taps == Taps::Nothing,
            position,
        }
    }

    pub fn size(&self) -> Size {
        self.position.size()
    }

    pub fn owner(&self, square: Square) -> Option<Colour> {
        self.position.owner(square).filter(|_| self.shows_owners)
    }
}

fn signs(view: &BoardView, focus: &Focus, settings: &Settings, shows_owners: bool) -> Vec<(Square, Shape)> {
    let (position, may_place) = (view.game.position(), view.taps == Taps::Place);
    let ghost =
        |colour| Shape::Ghost { colour, squared: colour == Colour::Blue && settings.is_on(Toggle::ColourBlind) };
    let aimed = focus.hovered.or(focus.cursor).filter(|&square| may_place && position.check(square).is_ok());
    let mut signs: Vec<_> =
        view.line.iter().copied().zip([position.turn(), !position.turn()].into_iter().cycle().map(ghost)).collect();
    signs.extend(aimed.filter(|square| !view.line.contains(square)).map(|square| (square, ghost(position.turn()))));
    signs.extend(view.hint.or(view.line.first().copied()).map(|square| (square, Shape::Hint)));

    let aid = |toggle| may_place && !view.is_quiz && settings.is_on(toggle);
    if aid(Toggle::MarkRootTakers) && shows_owners {
        signs.extend(tactics::root_takers(position).iter().map(|square| (square, Shape::Star)));
    }
    let closer = view.line.first().copied().or(view.pending.or(aimed).filter(|_| aid(Toggle::ShowClosing)));
    signs.extend(
        closer
            .into_iter()
            .flat_map(|square| tactics::closed_by(position, square).iter())
            .map(|square| (square, Shape::Cross)),
    );
    // A game is often won by closing the last square that could have saved it.
    if let [earlier @ .., Move::Place(last)] = view.game.moves()
        && view.game.is_over()
    {
        let closed = tactics::closed_by(view.game.truncated(earlier.len()).position(), *last);
        signs.extend(closed.iter().map(|square| (square, Shape::Cross)));
    }
    signs.retain(|&(square, _)| view.pending != Some(square));
    signs.extend(focus.cursor.map(|square| (square, Shape::Cursor)));
    signs
}
