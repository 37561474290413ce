//! A tree of lines of play, with a note on any position.

use std::{collections::BTreeMap, iter::successors};

use serde::{Deserialize, Serialize};

use crate::{
    rules::{Game, IllegalMove, Move, Size},
    words::{Message, say},
};

/// The lines of play that were tried from an empty board. Each position's first child is its main line.
///
/// Two trees are equal if they hold the same moves and notes in the same order, whatever their ids. An id that is
/// not in the tree is harmless: it has no parent, children or note.
///
/// ```
/// use qbf::{record::{Record, Variations}, rules::Size};
///
/// let mut tree = Variations::new(Size::Seven);
/// let root = tree.play(tree.start(), "d4".parse()?)?;
/// tree.play(root, "d5".parse()?)?;
/// let switch = tree.play(root, "swap".parse()?)?;
/// tree.set_note(switch, "Better.");
/// assert!(Record::from(tree).to_string().ends_with("1. d4 d5 (1... swap {Better.})\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Variations {
    size: Size,
    nodes: BTreeMap<NodeId, Node>,
    last_id: NodeId,
    note_chars: usize,
}

/// A position in [`Variations`]. It survives edits and serialising, and is never given to another position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct NodeId(u32);

/// Why [`Variations`] cannot take a move or a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.clause())]
#[non_exhaustive]
pub enum VariationError {
    /// The rules forbid the move.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The id names no position of this tree.
    UnknownNode,
    /// The tree holds [`Variations::MAX_MOVES`] already.
    TooManyMoves,
    /// The note is over [`Variations::note_limit`].
    NoteTooLong,
}

impl VariationError {
    #[doc(hidden)]
    pub fn message(self) -> Message {
        Message::from_clause(self.clause())
    }

    pub(super) fn clause(self) -> Message {
        match self {
            Self::Illegal(illegal) => illegal.clause(),
            Self::UnknownNode => say!("variations-unknown-position"),
            Self::TooManyMoves => say!("variations-too-many-moves", limit = Variations::MAX_MOVES),
            Self::NoteTooLong => say!(
                "variations-note-too-long",
                limit = Variations::MAX_NOTE_CHARS,
                total = Variations::MAX_TOTAL_NOTE_CHARS
            ),
        }
    }
}

#[derive(Clone, Debug, Default)]
struct Node {
    /// The parent and the move from there. Only the start has none.
    origin: Option<(NodeId, Move)>,
    children: Vec<NodeId>,
    note: String,
}

const START: NodeId = NodeId(0);

impl Variations {
    /// The most moves in a tree. With the limits on notes, this keeps its text record short enough to read back.
    pub const MAX_MOVES: usize = 10_000;
    /// The most characters in one note.
    pub const MAX_NOTE_CHARS: usize = 2_000;
    /// The most characters in all notes together.
    pub const MAX_TOTAL_NOTE_CHARS: usize = 100_000;

    /// A tree with only the empty board.
    pub fn new(size: Size) -> Self {
        Self { size, nodes: [(START, Node::default())].into(), last_id: START, note_chars: 0 }
    }

    /// A tree whose only line is the game's moves. A loss on time is no move, and is left out.
    pub fn from_game(game: &Game) -> Self {
        let mut tree = Self::new(game.size());
        for &played in game.moves() {
            let parent = tree.last_id;
            tree.last_id.0 += 1;
            tree.insert(tree.last_id, parent, played);
        }
        tree
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The empty board.
    pub const fn start(&self) -> NodeId {
        START
    }

    /// Whether the position is in the tree.
    pub fn contains(&self, id: NodeId) -> bool {
        self.nodes.contains_key(&id)
    }

    /// The positions one move on, the main line's first.
    pub fn children(&self, id: NodeId) -> &[NodeId] {
        self.nodes.get(&id).map_or(&[], |node| &node.children)
    }

    /// The position that this move leads to, if it has been tried.
    pub fn child(&self, id: NodeId, played: Move) -> Option<NodeId> {
        self.children(id).iter().copied().find(|&child| self.played(child) == Some(played))
    }

    /// The position one move back.
    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        Some(self.nodes.get(&id)?.origin?.0)
    }

    /// The move that led here.
    pub fn played(&self, id: NodeId) -> Option<Move> {
        Some(self.nodes.get(&id)?.origin?.1)
    }

    /// Where the main line from here ends.
    pub fn end_of_line(&self, id: NodeId) -> NodeId {
        successors(Some(id), |&id| self.children(id).first().copied()).last().unwrap_or(id)
    }

    /// The game that leads here.
    pub fn game(&self, id: NodeId) -> Game {
        let moves: Vec<_> = successors(Some(id), |&id| self.parent(id)).filter_map(|id| self.played(id)).collect();
        Game::from_moves(self.size, moves.into_iter().rev()).expect("every move was checked when it was added")
    }

    /// The position after a move. A new one is added as the last variation.
    pub fn play(&mut self, id: NodeId, played: Move) -> Result<NodeId, VariationError> {
        if let Some(child) = self.child(id, played) {
            return Ok(child);
        }
        self.check(id, played)?;
        self.last_id = NodeId(self.last_id.0.checked_add(1).ok_or(VariationError::TooManyMoves)?);
        self.insert(self.last_id, id, played);
        Ok(self.last_id)
    }

    /// The note on a position, or `""`.
    pub fn note(&self, id: NodeId) -> &str {
        self.nodes.get(&id).map_or("", |node| &node.note)
    }

    /// How many characters this position's note can hold, given the others.
    pub fn note_limit(&self, id: NodeId) -> usize {
        let others = self.note_chars - self.note(id).chars().count();
        Self::MAX_NOTE_CHARS.min(Self::MAX_TOTAL_NOTE_CHARS - others)
    }

    /// Replaces a note. It keeps no control character but `\n` and `\t`, and is cut at [`Self::note_limit`].
    pub fn set_note(&mut self, id: NodeId, note: &str) {
        let note: String = printable(note).take(self.note_limit(id)).collect();
        if let Some(node) = self.nodes.get_mut(&id) {
            self.note_chars = self.note_chars - node.note.chars().count() + note.chars().count();
            node.note = note;
        }
    }

    /// Replaces a note, or refuses one that would be cut.
    pub(super) fn set_whole_note(&mut self, id: NodeId, note: &str) -> Result<(), VariationError> {
        if printable(note).count() > self.note_limit(id) {
            return Err(VariationError::NoteTooLong);
        }
        self.set_note(id, note);
        Ok(())
    }

    /// Removes a position and all that follows it, and returns its parent. The start itself stays.
    pub fn remove(&mut self, id: NodeId) -> NodeId {
        let parent = self.parent(id).unwrap_or(START);
        let removed: Vec<_> = self.descend(id).filter(|&id| id != START).collect();
        for id in removed {
            self.set_note(id, "");
            self.nodes.remove(&id);
        }
        self.nodes.entry(parent).and_modify(|node| node.children.retain(|&child| child != id && id != START));
        parent
    }

    /// Makes the line from the start to here the main line. The lines that it passes keep their order.
    pub fn promote(&mut self, mut id: NodeId) {
        while let Some(parent) = self.parent(id) {
            self.nodes.entry(parent).and_modify(|node| node.children.sort_by_key(|&child| child != id));
            id = parent;
        }
    }

    /// Whether the tree holds anything that this game does not.
    pub(super) fn adds_to(&self, game: &Game) -> bool {
        let shared = game.moves().iter().scan(START, |id, &played| self.child(*id, played).inspect(|&next| *id = next));
        self.note_chars > 0 || self.nodes.len() > 1 + shared.count()
    }

    fn check(&self, id: NodeId, played: Move) -> Result<(), VariationError> {
        if !self.contains(id) {
            return Err(VariationError::UnknownNode);
        }
        self.game(id).play(played)?;
        if self.nodes.len() > Self::MAX_MOVES { Err(VariationError::TooManyMoves) } else { Ok(()) }
    }

    fn insert(&mut self, id: NodeId, parent: NodeId, played: Move) {
        self.nodes.insert(id, Node { origin: Some((parent, played)), ..Node::default() });
        self.nodes.entry(parent).and_modify(|node| node.children.push(id));
    }

    /// A position and all that follow it, depth first, main line first.
    fn descend(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![id];
        std::iter::from_fn(move || waiting.pop().inspect(|&id| waiting.extend(self.children(id).iter().rev())))
    }
}

fn printable(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| !c.is_control() || c == '\n' || c == '\t')
}

impl PartialEq for Variations {
    fn eq(&self, other: &Self) -> bool {
        fn outline(tree: &Variations) -> impl Iterator<Item = (Option<Move>, &str, usize)> {
            tree.descend(START).map(|id| (tree.played(id), tree.note(id), tree.children(id).len()))
        }
        self.size == other.size && outline(self).eq(outline(other))
    }
}

impl Eq for Variations {}

/// The tree as flat lists, so that no format's limit on nesting applies.
#[derive(Serialize, Deserialize)]
struct Stored {
    size: Size,
    last_id: NodeId,
    /// A position, its parent and the move between them. Parents come first, and siblings in order.
    moves: Vec<(NodeId, NodeId, Move)>,
    notes: Vec<(NodeId, String)>,
}

impl From<Variations> for Stored {
    fn from(tree: Variations) -> Self {
        let moves = tree.descend(START).filter_map(|id| Some((id, tree.parent(id)?, tree.played(id)?))).collect();
        let notes = tree.nodes.into_iter().map(|(id, node)| (id, node.note)).filter(|(_, note)| !note.is_empty());
        Self { size: tree.size, last_id: tree.last_id, moves, notes: notes.collect() }
    }
}

impl TryFrom<Stored> for Variations {
    type Error = Box<dyn std::error::Error>;

    fn try_from(Stored { size, last_id, moves, notes }: Stored) -> Result<Self, Self::Error> {
        let mut tree = Self { last_id, ..Self::new(size) };
        for (id, parent, played) in moves {
            if id > last_id || tree.contains(id) || tree.child(parent, played).is_some() {
                return Err("a position is listed twice, or its id is out of range".into());
            }
            tree.check(parent, played)?;
            tree.insert(id, parent, played);
        }
        for (id, note) in notes {
            if !tree.contains(id) {
                return Err(VariationError::UnknownNode.into());
            }
            tree.set_whole_note(id, &note)?;
        }
        Ok(tree)
    }
}
