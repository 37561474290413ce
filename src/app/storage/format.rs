//! The saved form: JSON, with its version beside the data.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// A change to what is saved raises this, and adds an arm to [`decode`] that migrates the old form.
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u64,
    data: T,
}

#[derive(Deserialize)]
struct Label {
    version: u64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Damaged,
    Newer,
}

pub fn encode(data: &impl Serialize) -> String {
    serde_json::to_string(&Envelope { version: VERSION, data }).expect("saved types have only string keys")
}

pub fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    match serde_json::from_str(text).map_err(|_| Fault::Damaged)? {
        Label { version: VERSION } => {
            serde_json::from_str(text).map(|Envelope { data, .. }| data).map_err(|_| Fault::Damaged)
        }
        Label { version } if version > VERSION => Err(Fault::Newer),
        Label { .. } => Err(Fault::Damaged),
    }
}

/// One notice for everything that could not be loaded.
pub fn describe(faults: impl Iterator<Item = (&'static str, Fault)>) -> Option<String> {
    let (names, faults): (Vec<_>, Vec<_>) = faults.unzip();
    let cause = match faults.first()? {
        _ if faults.contains(&Fault::Newer) => "comes from a newer QBF",
        _ => "is damaged",
    };
    Some(format!(
        "Some saved data ({}) {cause}. It is left as it is, and changes to it are not saved.",
        names.join(", ")
    ))
}
