//! What the screen wants on the board, and what the player is pointing at.

use bevy::prelude::*;

use crate::{
    app::ui::Room,
    rules::{Colour, Game, Size, Square},
    teaching::mirror::Mirror,
};

/// The active screen sets this whenever what it shows changes.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct BoardView {
    pub game: Game,
    pub taps: Taps,
    pub room: Room,
    /// Whether a move goes through the confirm step, for a player who has that on.
    pub confirms: bool,
    /// The squares that the words on screen name.
    pub lit: Vec<Square>,
    /// Closed squares to cross out.
    pub crossed: Vec<Square>,
    /// The long diagonals that are drawn.
    pub diagonals: Vec<Mirror>,
    /// The side in whose colour the game's tree grows, once the game is over.
    pub blossoms: Option<Colour>,
    pub hides_owners: bool,
    /// Whether the player is being tested, and so gets no aids and no explanation on hover.
    pub is_quiz: bool,
    /// Whether the game has ended in the player's defeat.
    pub is_lost: bool,
    /// Whether ← and → belong to the screen until the keyboard is on the board.
    pub arrows_step: bool,
    pub hint: Option<Square>,
    /// Moves to come, as numbered faint checkers.
    pub line: Vec<Square>,
    /// The move that the side who is waiting has chosen.
    pub queued: Option<Square>,
    pub tags: Vec<Tag>,
}

/// The player chose a square that the screen can use, and has confirmed it if need be: see [`Taps`].
#[derive(Event, Clone)]
pub struct SquareTapped(pub Square);

/// What a tap on the board means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Taps {
    /// The board is only a picture, and a silent one.
    Nothing,
    /// A checker explains its owner.
    Inspect,
    /// That, and an open square is a move.
    Place,
    /// The same, for the side that is waiting: the move is for their next turn.
    Queue,
    /// Any square is an answer.
    Point,
}

/// A word or a number on a square.
#[derive(Clone, Debug, PartialEq)]
pub struct Tag {
    pub square: Square,
    pub text: String,
    pub kind: TagKind,
    /// The mover's chance of winning after a move here, from 0 to 1. It tints the square's bud.
    pub value: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TagKind {
    Plain,
    Best,
    /// It sits in the corner, since the square may also have a cross or a faint checker.
    Fault,
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Focus {
    pub hovered: Option<Square>,
    /// The checker that was tapped.
    pub inspected: Option<Square>,
    /// The keyboard's place on the board.
    pub cursor: Option<Square>,
    pub is_tree_open: bool,
}

impl BoardView {
    pub fn new(game: &Game, taps: Taps) -> Self {
        Self {
            game: game.clone(),
            taps,
            room: Room::Board,
            confirms: false,
            lit: Vec::new(),
            crossed: Vec::new(),
            diagonals: Vec::new(),
            blossoms: None,
            hides_owners: false,
            is_quiz: false,
            is_lost: false,
            arrows_step: false,
            hint: None,
            line: Vec::new(),
            queued: None,
            tags: Vec::new(),
        }
    }
}

impl Default for BoardView {
    fn default() -> Self {
        Self::new(&Game::new(Size::default()), Taps::Nothing)
    }
}

impl Focus {
    /// The square under the mouse, or else the keyboard's.
    pub fn pointed(&self) -> Option<Square> {
        self.hovered.or(self.cursor)
    }
}

impl Taps {
    pub fn are_moves(self) -> bool {
        matches!(self, Self::Place | Self::Queue)
    }

    pub fn place_if(may_place: bool) -> Self {
        if may_place { Self::Place } else { Self::Inspect }
    }
}
