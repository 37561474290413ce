use super::{Colour, IllegalMove, Size, Square, SquareSet};

/// The tree of checkers on a board, and who owns each.
///
/// A move touches only its neighbours and its path to the root, and allocates nothing.
///
/// ```
/// use qbf::rules::{Position, Size};
///
/// let mut position = Position::new(Size::Seven);
/// for square in ["f3", "e3", "e4"] {
///     position.play(square.parse()?)?;
/// }
/// assert_eq!(format!("{:?}", position.open_squares()), "{d3, d4, e2, e5, f2, g3}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    size: Size,
    turn: Colour,
    root: Option<Square>,
    checkers: SquareSet,
    open: SquareSet,
    cells: [Cell; 256],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Cell {
    colour: Option<Colour>,
    /// The index of the first checker that touched this square, or 0 for none.
    parent: u8,
    /// Children owned by the other colour. One is enough to lose the checker.
    dissenters: u8,
    /// Open squares beside this checker, plus its unsettled children.
    undecided: u8,
    settled: bool,
}

impl Position {
    /// An empty board, on which Red may place the root anywhere.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            turn: Colour::Red,
            root: None,
            checkers: SquareSet::default(),
            open: size.squares().collect(),
            cells: [Cell::default(); 256],
        }
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The colour of the next checker.
    pub const fn turn(&self) -> Colour {
        self.turn
    }

    /// The root's square, once it is placed.
    pub const fn root(&self) -> Option<Square> {
        self.root
    }

    /// The squares that hold a checker.
    pub const fn checkers(&self) -> SquareSet {
        self.checkers
    }

    /// The empty squares that touch exactly one checker, even after an early end; on an empty board, all.
    pub const fn open_squares(&self) -> SquareSet {
        self.open
    }

    /// The squares that may be played: the open ones, or none once there is a winner.
    pub fn legal_squares(&self) -> SquareSet {
        if self.winner().is_some() { SquareSet::default() } else { self.open }
    }

    /// The colour of the checker on a square.
    pub const fn colour(&self, square: Square) -> Option<Colour> {
        self.cells[square.index()].colour
    }

    /// The owner of the checker on a square.
    pub fn owner(&self, square: Square) -> Option<Colour> {
        let cell = &self.cells[square.index()];
        cell.colour.map(|colour| if cell.dissenters == 0 { colour } else { !colour })
    }

    /// The owner of the root, once it is placed.
    pub fn root_owner(&self) -> Option<Colour> {
        self.owner(self.root?)
    }

    /// The parent of a checker, or the parent that a checker would have on an open square.
    pub fn parent(&self, square: Square) -> Option<Square> {
        let cell = &self.cells[square.index()];
        let has_one = cell.parent != 0 && (cell.colour.is_some() || self.open.contains(square));
        has_one.then_some(Square::from_index(cell.parent))
    }

    /// The checkers whose parent is on this square.
    pub fn children(&self, square: Square) -> impl Iterator<Item = Square> {
        let is_child = move |&next: &Square| self.colour(next).is_some() && self.parent(next) == Some(square);
        square.around().into_iter().filter(is_child)
    }

    /// Whether the square holds a checker that is settled, by the test for the early end.
    pub const fn is_settled(&self, square: Square) -> bool {
        self.cells[square.index()].settled
    }

    /// The root's owner once the root is settled, as it always is when no square is open.
    pub fn winner(&self) -> Option<Colour> {
        self.owner(self.root.filter(|&root| self.is_settled(root))?)
    }

    /// Whether the side to move may place a checker here, and if not, why.
    pub fn check(&self, square: Square) -> Result<(), IllegalMove> {
        let cell = &self.cells[square.index()];
        if self.winner().is_some() {
            Err(IllegalMove::GameOver)
        } else if self.open.contains(square) {
            Ok(())
        } else if !self.size.contains(square) {
            Err(IllegalMove::OffBoard(self.size))
        } else if cell.colour.is_some() {
            Err(IllegalMove::Taken)
        } else if cell.parent == 0 {
            Err(IllegalMove::TouchesNone)
        } else {
            Err(IllegalMove::TouchesSeveral)
        }
    }

    /// Places a checker for the side to move. An illegal move changes nothing.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.check(square)?;
        self.play_unchecked(square);
        Ok(())
    }

    /// The position after a placement, leaving this one as it is.
    pub fn after(&self, square: Square) -> Result<Self, IllegalMove> {
        let mut next = self.clone();
        next.play(square)?;
        Ok(next)
    }

    /// Places a checker on a square that the caller knows to be open.
    pub(crate) fn play_unchecked(&mut self, square: Square) {
        if self.root.is_none() {
            self.root = Some(square);
            self.open = SquareSet::default();
        }
        self.open.remove(square);
        self.checkers.insert(square);
        self.cells[square.index()].colour = Some(self.turn);
        self.pass_claim_inward(square);
        for next in square.neighbours(self.size) {
            self.touch(next, square);
        }
        if self.cells[square.index()].undecided == 0 {
            self.settle(square);
        }
        self.turn = !self.turn;
    }

    /// Carries a new leaf's claim toward the root for as long as owners change.
    fn pass_claim_inward(&mut self, leaf: Square) {
        let mover = Some(self.turn);
        let mut next = self.parent(leaf).filter(|&parent| self.colour(parent) != mover);
        while let Some(square) = next {
            let before = self.owner(square);
            let cell = &mut self.cells[square.index()];
            cell.dissenters = if cell.colour == mover { cell.dissenters - 1 } else { cell.dissenters + 1 };
            next = self.parent(square).filter(|_| self.owner(square) != before);
        }
    }

    /// Opens or closes an empty square beside the new checker.
    fn touch(&mut self, square: Square, checker: Square) {
        let Cell { colour, parent, .. } = self.cells[square.index()];
        if self.open.contains(square) {
            self.open.remove(square);
            self.decide_one(Square::from_index(parent));
        } else if colour.is_none() && parent == 0 {
            self.open.insert(square);
            self.cells[square.index()].parent = checker.index() as u8;
            self.cells[checker.index()].undecided += 1;
        }
    }

    fn decide_one(&mut self, square: Square) {
        let cell = &mut self.cells[square.index()];
        cell.undecided -= 1;
        if cell.undecided == 0 {
            self.settle(square);
        }
    }

    fn settle(&mut self, square: Square) {
        if std::mem::replace(&mut self.cells[square.index()].settled, true) {
            return;
        }
        match self.parent(square) {
            Some(parent) if self.owner(square) == self.colour(parent) => self.decide_one(parent),
            Some(parent) => self.settle(parent),
            None => {}
        }
    }
}
