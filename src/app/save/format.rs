//! The stored text: one line for each entry, behind its own checksum, so that damage is noticed and costs one entry.
//!
//! ```text
//! 4f0c1a77 {"entries":2,"version":2}
//! 0d5e92c3 [["size"],9]
//! b21f6e08 [["solved","7:a1,a2"],true]
//! ```
//!
//! Version 1 was one JSON object, `{"version": 1, "data": …}`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{
    app::platform::{Stored, Trouble},
    words::say,
};

/// A resource cut into its fields, and the fields that are maps into their items.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entries(BTreeMap<Vec<String>, Value>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    Damaged,
    Newer,
}

#[derive(Deserialize)]
struct Header {
    version: u64,
    #[serde(default)]
    entries: usize,
    /// Version 1 only.
    #[serde(default)]
    data: Value,
}

impl Fault {
    /// The key chooses the words, and is not shown.
    pub fn trouble(self, key: &str) -> Trouble {
        match self {
            Self::Damaged => Trouble::damage(say!("store-part-damaged", part = key)),
            Self::Newer => Trouble::lasting(say!("store-part-newer", part = key)),
        }
    }
}

impl Entries {
    pub fn of(resource: &impl Serialize) -> Self {
        let mut entries = BTreeMap::new();
        let Ok(Value::Object(fields)) = serde_json::to_value(resource) else { return Self(entries) };
        for (field, value) in fields {
            match value {
                Value::Object(items) => {
                    entries.extend(items.into_iter().map(|(key, item)| (vec![field.clone(), key], item)))
                }
                value => _ = entries.insert(vec![field], value),
            }
        }
        Self(entries)
    }

    pub fn build<T: DeserializeOwned>(&self) -> Option<T> {
        let mut whole = json!({});
        for (path, value) in &self.0 {
            let mut place = &mut whole;
            for key in path {
                place = place.as_object_mut()?.entry(key).or_insert(json!({}));
            }
            place.clone_from(value);
        }
        serde_json::from_value(whole).ok()
    }

    /// These entries, with the changes that took `before` to `after`.
    pub fn with_changes(mut self, before: &Self, after: &Self) -> Self {
        self.0.retain(|path, _| after.0.contains_key(path) || !before.0.contains_key(path));
        let changed = after.0.iter().filter(|&(path, value)| before.0.get(path) != Some(value));
        self.0.extend(changed.map(|(path, value)| (path.clone(), value.clone())));
        self
    }

    pub fn encode(&self, version: u64) -> String {
        seal(version, self.0.iter().map(|entry| json!(entry).to_string()).collect())
    }

    /// What can be read of a text, by a program that knows versions up to `newest`, and what is wrong with it.
    pub fn decode(text: &str, newest: u64) -> (Self, Option<Fault>) {
        let entries = Self(text.lines().skip(1).filter_map(checked_json).collect());
        match header(text) {
            Some(Header { version, .. }) if version > newest => (Self::default(), Some(Fault::Newer)),
            Some(Header { version: 1, data: data @ Value::Object(_), .. }) => (Self::of(&data), None),
            Some(Header { version: 2.., entries: count, .. }) if count == entries.0.len() => (entries, None),
            _ => (entries, Some(Fault::Damaged)),
        }
    }
}

/// Puts a header before some lines, and a checksum before each.
pub fn seal(version: u64, lines: Vec<String>) -> String {
    let header = json!({ "version": version, "entries": lines.len() }).to_string();
    [header].into_iter().chain(lines).map(|line| format!("{:08x} {line}\n", crc32fast::hash(line.as_bytes()))).collect()
}

/// The lines that are sound, and what is wrong with the rest.
pub fn unseal(stored: &Stored, newest: u64) -> (Vec<&str>, Option<Fault>) {
    let text = match stored {
        Stored::Nothing => return (Vec::new(), None),
        Stored::Unreadable => return (Vec::new(), Some(Fault::Damaged)),
        Stored::Text(text) => text,
    };
    let lines: Vec<_> = text.lines().skip(1).filter_map(checked).collect();
    match header(text) {
        Some(header) if header.version > newest => (Vec::new(), Some(Fault::Newer)),
        Some(header) if header.entries == lines.len() => (lines, None),
        _ => (lines, Some(Fault::Damaged)),
    }
}

pub fn version(stored: &Stored) -> Option<u64> {
    let Stored::Text(text) = stored else { return None };
    Some(header(text)?.version)
}

fn header(text: &str) -> Option<Header> {
    text.lines().next().and_then(checked_json).or_else(|| serde_json::from_str(text).ok())
}

fn checked(line: &str) -> Option<&str> {
    let (checksum, rest) = line.split_once(' ')?;
    (u32::from_str_radix(checksum, 16) == Ok(crc32fast::hash(rest.as_bytes()))).then_some(rest)
}

fn checked_json<T: DeserializeOwned>(line: &str) -> Option<T> {
    serde_json::from_str(checked(line)?).ok()
}
