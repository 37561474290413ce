//! The stored text: one line for each entry, behind its own checksum, so that damage is noticed and costs one entry.
//!
//! ```text
//! 4f0c1a77 {"version":2,"entries":2}
//! 0d5e92c3 [["size"],9]
//! b21f6e08 [["solved","7:a1,a2"],true]
//! ```
//!
//! Version 1 was one JSON object, `{"version": 1, "data": …}`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

/// A resource cut into its fields, and the fields that are maps into their items.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entries(BTreeMap<Vec<String>, Value>);

#[derive(Clone, Copy, Debug, PartialEq)]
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
        let header = json!({ "version": version, "entries": self.0.len() });
        let lines = [header].into_iter().chain(self.0.iter().map(|entry| json!(entry))).map(|line| line.to_string());
        lines.map(|line| format!("{} {line}\n", checksum(&line))).collect()
    }

    /// What can be read of a text, by a program that knows versions up to `newest`, and what is wrong with it.
    pub fn decode(text: &str, newest: u64) -> (Self, Option<Fault>) {
        let mut lines = text.lines();
        let header: Option<Header> = lines.next().and_then(checked).or_else(|| serde_json::from_str(text).ok());
        let entries = Self(lines.filter_map(checked).collect());
        match header {
            Some(Header { version, .. }) if version > newest => (Self::default(), Some(Fault::Newer)),
            Some(Header { version: 1, data: data @ Value::Object(_), .. }) => (Self::of(&data), None),
            Some(Header { version: 2.., entries: count, .. }) if count == entries.0.len() => (entries, None),
            _ => (entries, Some(Fault::Damaged)),
        }
    }
}

fn checksum(json: &str) -> String {
    format!("{:08x}", crc32fast::hash(json.as_bytes()))
}

fn checked<T: DeserializeOwned>(line: &str) -> Option<T> {
    let (_, json) = line.split_once(' ').filter(|&(sum, json)| sum == checksum(json))?;
    serde_json::from_str(json).ok()
}
