//! What a stranger is called. It follows from their key, so nobody can choose words for another player to read.

use std::fmt;

use crate::{
    online::{invitation::Invitation, keys::PublicKey},
    words::{Message, say},
};

/// As records write them. The order is part of the format, since both players must see the same names.
const ANIMALS: [&str; 24] = [
    "Badger", "Bear", "Beaver", "Bee", "Crane", "Cricket", "Deer", "Dove", "Falcon", "Firefly", "Fox", "Frog", "Hare",
    "Hedgehog", "Heron", "Lark", "Lynx", "Magpie", "Otter", "Owl", "Raven", "Squirrel", "Swan", "Wolf",
];

/// An animal and a number from 10 to 99. It prints as a record has it, such as `Otter 42`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alias {
    animal: usize,
    number: u8,
}

impl Alias {
    pub fn of(key: PublicKey) -> Self {
        Self { animal: usize::from(key.0[0]) % ANIMALS.len(), number: 10 + key.0[1] % 90 }
    }

    pub fn of_host(invitation: &Invitation) -> Self {
        Self::of(invitation.host)
    }

    /// The alias that a record's name stands for, if any.
    pub fn read(name: &str) -> Option<Self> {
        let (animal, digits) = name.split_once(' ')?;
        Some(Self {
            animal: ANIMALS.iter().position(|&known| known == animal)?,
            number: digits.parse().ok().filter(|&number| number >= 10 && digits.len() == 2)?,
        })
    }

    pub fn message(self) -> Message {
        say!("lobby-alias", animal = ANIMALS[self.animal].to_lowercase(), number = self.number)
    }
}

impl fmt::Display for Alias {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", ANIMALS[self.animal], self.number)
    }
}
