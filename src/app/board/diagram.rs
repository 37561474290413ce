//! All that follows from the view, the pointer and the settings, square by square.

use bevy::prelude::*;

use super::{
    aids,
    art::Sign,
    confirm::Pending,
    insight,
    view::{BoardView, Focus, Taps},
};
use crate::{
    app::{
        platform::Device,
        settings::{Settings, Toggle},
    },
    rules::{Colour, Game, Position, Size, Square, SquareSet},
};

/// What the board shows once it has come to rest.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Diagram {
    /// The checkers on the board, a pending one included.
    pub position: Position,
    pub pending: Option<Square>,
    pub last: Option<Square>,
    /// The squares that are open now, and the buds as they would be after a pending move.
    pub open: SquareSet,
    pub buds: Vec<Bud>,
    pub shows_owners: bool,
    /// The checker being explained.
    pub explained: Option<Square>,
    /// The checkers that give it, or else the root, to its owner.
    pub deciding: SquareSet,
    /// The checkers that are drawn as settled wood.
    pub wood: SquareSet,
    pub signs: Vec<(Square, Sign)>,
    pub ending: Option<Verdict>,
    pub animates: bool,
    pub is_silent: bool,
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Checker {
    pub square: Square,
    pub colour: Colour,
    pub parent: Option<Square>,
    /// Of the board that it is on.
    pub size: Size,
}

/// An open square.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Bud {
    pub square: Square,
    pub parent: Square,
    pub size: Size,
    /// Whether it grows from settled wood, and so cannot claim the root.
    pub is_hollow: bool,
    /// The mover's chance of winning after a move here, in analysis.
    pub value: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Won,
    Lost,
    /// The screen gives the verdict, since the question was not simply who wins.
    OfAQuiz,
}

impl Default for Diagram {
    fn default() -> Self {
        Self::new(&default(), None, &default(), &default(), &default())
    }
}

/// What was picked out belongs to a position, and the cursor to a board.
pub fn forget_focus(view: Res<BoardView>, mut focus: ResMut<Focus>, mut last: Local<Option<Game>>) {
    if last.as_ref() != Some(&view.game) {
        *last = Some(view.game.clone());
        focus.inspected = None;
        focus.hovered = None;
        focus.cursor = focus.cursor.filter(|&square| view.game.size().contains(square) && view.taps != Taps::Nothing);
    }
}

pub fn derive(
    view: Res<BoardView>,
    pending: Res<Pending>,
    focus: Res<Focus>,
    settings: Res<Settings>,
    device: Res<Device>,
    mut diagram: ResMut<Diagram>,
) {
    if view.is_changed() || pending.is_changed() || focus.is_changed() || settings.is_changed() || device.is_changed() {
        diagram.set_if_neq(Diagram::new(&view, pending.square(), &focus, &settings, &device));
    }
}

impl Diagram {
    fn new(view: &BoardView, pending: Option<Square>, focus: &Focus, settings: &Settings, device: &Device) -> Self {
        let game = &view.game;
        let now = game.position();
        let mut signs = aids::signs(view, pending, focus, settings);
        // A move for the next turn is only a sign, since the other side's comes before it.
        let pending = pending.filter(|_| view.taps != Taps::Queue);
        let position = pending.and_then(|square| now.after(square).ok()).unwrap_or_else(|| now.clone());
        let shows_owners = !view.hides_owners || game.is_over();
        let explained = explained(view, focus).filter(|_| shows_owners);
        let decided = explained.or(position.root().filter(|_| shows_owners));
        let mut wood = if shows_owners && settings.is_on(Toggle::ShowSettled) { wood(&position) } else { default() };
        let buds = buds(view, &position, wood);
        if let Some(square) = pending {
            wood.remove(square);
        }
        // An explanation takes the place of the words that named those squares.
        signs.retain(|&(_, sign)| sign != Sign::Lit || explained.is_none());
        Self {
            pending,
            last: game.placements().last(),
            open: if now.root().is_some() && !game.is_over() { now.open_squares() } else { default() },
            buds,
            shows_owners,
            explained,
            deciding: decided.map(|square| insight::deciding_checkers(&position, square)).unwrap_or_default(),
            wood,
            signs,
            ending: game.is_over().then(|| verdict(view)),
            animates: settings.animates(device),
            is_silent: view.taps == Taps::Nothing,
            position,
        }
    }

    pub fn size(&self) -> Size {
        self.position.size()
    }

    pub fn checker(&self, square: Square) -> Option<Checker> {
        let colour = self.position.colour(square)?;
        Some(Checker { square, colour, parent: self.position.parent(square), size: self.size() })
    }

    /// None while owners are hidden.
    pub fn owner(&self, square: Square) -> Option<Colour> {
        self.position.owner(square).filter(|_| self.shows_owners)
    }

    /// Wood has no band to edge, unless it is being explained.
    pub fn has_edge(&self, square: Square) -> bool {
        self.deciding.contains(square) && (self.explained.is_some() || !self.wood.contains(square))
    }

    /// Whose leaves a checker of wood has: those of the owner of its whole settled branch.
    pub fn settler(&self, square: Square) -> Option<Colour> {
        let base = insight::path_to_root(&self.position, square).take_while(|&above| self.wood.contains(above)).last();
        self.owner(base?)
    }

    /// The loser's leaves fall at the end, so that only the winner's colour stands out.
    pub fn is_in_leaf(&self, square: Square) -> bool {
        self.settler(square).is_some_and(|settler| self.position.winner().is_none_or(|winner| winner == settler))
    }
}

/// The checker that is pointed at, or else the one that was tapped.
fn explained(view: &BoardView, focus: &Focus) -> Option<Square> {
    let is_checker = |&square: &Square| view.game.position().colour(square).is_some() && view.taps != Taps::Nothing;
    // The pointer still lies on the checker that it has just placed.
    let pointed = focus.pointed().filter(|&square| !view.is_quiz && view.game.placements().last() != Some(square));
    pointed.filter(is_checker).or(focus.inspected.filter(is_checker))
}

/// The settled branches. The root is never one, and nor are those that have won the game: they keep their band.
fn wood(position: &Position) -> SquareSet {
    let winners = position.root().filter(|&root| position.is_settled(root));
    let winners = winners.map(|root| insight::deciding_checkers(position, root)).unwrap_or_default();
    let is_wood = |&square: &Square| {
        let mut path = insight::path_to_root(position, square);
        !winners.contains(square) && path.any(|above| position.is_settled(above) && position.root() != Some(above))
    };
    position.checkers().iter().filter(is_wood).collect()
}

fn buds(view: &BoardView, position: &Position, wood: SquareSet) -> Vec<Bud> {
    let bud = |square| {
        let parent = position.parent(square)?;
        Some(Bud {
            square,
            parent,
            size: position.size(),
            is_hollow: wood.contains(parent),
            value: view.tags.iter().filter(|tag| tag.square == square).find_map(|tag| tag.value),
        })
    };
    position.open_squares().iter().filter(|_| !view.game.is_over()).filter_map(bud).collect()
}

fn verdict(view: &BoardView) -> Verdict {
    if view.is_quiz {
        Verdict::OfAQuiz
    } else if view.is_lost {
        Verdict::Lost
    } else {
        Verdict::Won
    }
}
