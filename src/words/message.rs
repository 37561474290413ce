//! Something to say, in no language yet.

use std::{borrow::Cow, fmt};

use super::bundle::Words;
use crate::rules::{Colour, Move, Size, Square};

/// A [`Message`] by its id in the Fluent file, with its arguments: `say!("grew-at", square = square)`.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Message::new($id)$(.with(stringify!($name), $value))*
    };
}

/// It displays as English, which is what the commands print.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    pub(super) id: Cow<'static, str>,
    pub(super) arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Argument {
    /// Shown as it is. A message can also choose between its variants by it.
    Text(String),
    Number(i64),
    Square(Square),
    Message(Message),
}

impl Message {
    /// For an id that comes from data. [`say!`] is for the rest, since a test checks its ids.
    pub fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self { id: id.into(), arguments: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// Text that is the same in every language: a name, a note, a move or a time.
    pub fn verbatim(text: impl ToString) -> Self {
        say!("verbatim", text = text.to_string())
    }

    /// Whole sentences, one after another. It is empty if there are none.
    pub fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        let sentences = sentences.into_iter().filter(|sentence| !sentence.is_empty());
        sentences.reduce(|first, second| say!("sentences", first = first, second = second)).unwrap_or_default()
    }

    /// "a1, b2 and c3".
    pub fn list(items: impl IntoIterator<Item = impl Into<Argument>>) -> Self {
        let mut items: Vec<Self> = items.into_iter().map(|item| say!("verbatim", text = item)).collect();
        let last = items.pop().unwrap_or_default();
        match items.into_iter().reduce(|first, second| say!("list-middle", first = first, second = second)) {
            Some(first) => say!("list-end", first = first, second = last),
            None => last,
        }
    }

    /// Short facts side by side: "9×9 · online".
    pub fn facts(facts: impl IntoIterator<Item = Self>) -> Self {
        let facts = facts.into_iter().filter(|fact| !fact.is_empty());
        facts.reduce(|first, second| say!("facts", first = first, second = second)).unwrap_or_default()
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The squares that it names, so that the board can light them.
    pub fn squares(&self) -> Vec<Square> {
        let named = self.arguments.iter().flat_map(|(_, argument)| match argument {
            Argument::Square(square) => vec![*square],
            Argument::Message(message) => message.squares(),
            Argument::Text(_) | Argument::Number(_) => Vec::new(),
        });
        named.collect()
    }
}

impl Default for Message {
    fn default() -> Self {
        Self::verbatim("")
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&Words::english().say(self))
    }
}

impl From<Colour> for Message {
    fn from(colour: Colour) -> Self {
        match colour {
            Colour::Red => say!("colour-red"),
            Colour::Blue => say!("colour-blue"),
        }
    }
}

impl From<Size> for Message {
    fn from(size: Size) -> Self {
        say!("board-size", side = size.side())
    }
}

impl From<Move> for Message {
    fn from(played: Move) -> Self {
        match played {
            Move::Place(square) => say!("verbatim", text = square),
            Move::Swap => say!("move-switch"),
            Move::Resign => say!("move-resign"),
        }
    }
}

impl<T: Into<Message>> From<T> for Argument {
    fn from(message: T) -> Self {
        Self::Message(message.into())
    }
}

impl From<Square> for Argument {
    fn from(square: Square) -> Self {
        Self::Square(square)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

/// A message chooses by it with `[yes]` and `[no]`.
impl From<bool> for Argument {
    fn from(is_so: bool) -> Self {
        Self::from(if is_so { "yes" } else { "no" })
    }
}

macro_rules! numbers_are_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as i64)
            }
        }
    )*};
}

numbers_are_arguments!(u8, u16, u32, u64, usize, i32);
