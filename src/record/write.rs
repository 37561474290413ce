//! The text record.

use std::fmt;

use super::{
    contents::Record,
    name::safe_name,
    token::TIMEOUT,
    variations::{NodeId, Variations},
};
use crate::rules::{Ending, Game, Move, Outcome, Seat};

/// The last header of a record in which parentheses hold variations and braces hold notes.
const ANNOTATED: &str = "Notation: variations and notes";

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let game = &self.game;
        writeln!(f, "Game: QBF\nSize: {}", game.size())?;
        for (key, name) in ["First", "Second"].iter().zip(&self.players) {
            if let Some(name) = name.as_deref().and_then(safe_name) {
                writeln!(f, "{key}: {name}")?;
            }
        }
        if let Some(Outcome { winner, ending }) = game.outcome() {
            let seat = if game.seat_of(winner) == Seat::First { "first" } else { "second" };
            let how = match ending {
                Ending::Resignation => " by resignation",
                Ending::Time => " on time",
                Ending::NoOpenSquare | Ending::RootSettled => "",
            };
            writeln!(f, "Result: {winner} ({seat} seat) wins{how}")?;
        }
        let tree = self.variations.as_ref().filter(|tree| tree.size() == game.size() && tree.adds_to(game));
        if tree.is_some() {
            writeln!(f, "{ANNOTATED}")?;
        }

        let bare = Variations::new(game.size());
        let mut writer = Writer { tree: tree.unwrap_or(&bare), text: String::new(), depth: 0, needs_number: false };
        writer.main_line(game);
        if writer.text.is_empty() { Ok(()) } else { writeln!(f, "\n{}", writer.text) }
    }
}

/// Writes moves in rounds: Red's turn and then Blue's, with the switch between them.
struct Writer<'a> {
    tree: &'a Variations,
    text: String,
    /// How many parentheses are open.
    depth: usize,
    /// Whether a parenthesis has broken the round, so that even Blue's move gets its number.
    needs_number: bool,
}

impl Writer<'_> {
    /// Follows the game, not the tree, since a caller may have changed one without the other.
    fn main_line(&mut self, game: &Game) {
        let (tree, mut placed) = (self.tree, 0);
        let mut here = Some(tree.start());
        let children = |id: Option<NodeId>| id.map_or(&[][..], |id| tree.children(id));
        self.note(tree.start());
        for &played in game.moves() {
            let next = here.and_then(|id| tree.child(id, played));
            self.turn(&played.to_string(), placed);
            next.into_iter().for_each(|id| self.note(id));
            children(here).iter().filter(|&&id| Some(id) != next).for_each(|&id| self.variation(id, placed));
            (here, placed) = (next, placed + usize::from(played != Move::Swap));
        }
        if game.lost_on_time() {
            self.turn(TIMEOUT, placed);
        } else if !children(here).is_empty() {
            self.word("*");
        }
        children(here).iter().for_each(|&id| self.variation(id, placed));
    }

    /// Each level of this recursion starts a move later, so it is never deeper than a game is long.
    fn variation(&mut self, first: NodeId, mut placed: usize) {
        self.word("(");
        (self.depth, self.needs_number) = (self.depth + 1, true);
        let mut choices = &[first][..];
        while let [id, others @ ..] = choices
            && let Some(played) = self.tree.played(*id)
        {
            self.turn(&played.to_string(), placed);
            self.note(*id);
            others.iter().for_each(|&other| self.variation(other, placed));
            (choices, placed) = (self.tree.children(*id), placed + usize::from(played != Move::Swap));
        }
        self.text.push(')');
        (self.depth, self.needs_number) = (self.depth - 1, true);
    }

    /// Writes what a player did after `placed` checkers.
    fn turn(&mut self, name: &str, placed: usize) {
        let (round, is_red) = (placed / 2 + 1, placed.is_multiple_of(2));
        if is_red && self.depth == 0 && !self.text.is_empty() {
            self.text.push('\n');
        }
        if std::mem::take(&mut self.needs_number) || is_red {
            self.word(&format!("{round}{}", if is_red { "." } else { "..." }));
        }
        self.word(name);
    }

    fn note(&mut self, id: NodeId) {
        let note = self.tree.note(id);
        if !note.is_empty() {
            self.word(&format!("{{{}}}", note.replace('}', "}}")));
        }
    }

    fn word(&mut self, word: &str) {
        if !self.text.is_empty() && !self.text.ends_with(['(', '\n']) {
            self.text.push(' ');
        }
        self.text.push_str(word);
    }
}
