//! Checks a translation against the English, for `qbf --lang FILE` and for the tests.

mod outline;

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
};

use fluent_syntax::parser::{self, ParserError};

use self::outline::Outline;
use super::bundle::{ENGLISH, defused};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    /// From 1.
    pub line: usize,
    pub text: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {}", self.line, self.text)
    }
}

/// The ids of the English messages that a Fluent file lacks.
pub fn missing(fluent: &str) -> Vec<String> {
    let present: BTreeSet<_> = read(&defused(fluent)).0.into_iter().map(|entry| entry.id).collect();
    let english = read(ENGLISH).0.into_iter().filter(|entry| !entry.is_term());
    english.map(|entry| entry.id).filter(|id| !present.contains(id)).collect()
}

/// What is wrong with the messages that a Fluent file has, from the top down.
pub fn faults(fluent: &str) -> Vec<Fault> {
    let fluent = &defused(fluent);
    let (entries, errors) = read(fluent);
    let english = read(ENGLISH).0;
    let mut faults: Vec<_> = errors.iter().map(|error| syntax_fault(fluent, error)).collect();
    let mut by_name = BTreeMap::new();
    for entry in &entries {
        let mut wrongs = unresolved(entry, &entries);
        // Fluent keeps terms and messages in one table.
        if let Some(earlier) = by_name.insert(entry.id.trim_start_matches('-'), entry) {
            wrongs.push(format!("has the same name as an earlier {}", earlier.id));
        }
        match english.iter().find(|original| original.id == entry.id) {
            _ if entry.is_term() => {}
            Some(original) => wrongs.extend(differences(entry, original)),
            None => wrongs.push("is not a message of the game".into()),
        }
        let fault = |wrong| Fault { line: line_of(fluent, &entry.id), text: format!("{} {wrong}", entry.id) };
        faults.extend(wrongs.into_iter().map(fault));
    }
    faults.sort();
    faults
}

fn read(fluent: &str) -> (Vec<Outline<'_>>, Vec<ParserError>) {
    let (resource, errors) = parser::parse_runtime(fluent).map_or_else(|partly| partly, |whole| (whole, Vec::new()));
    (resource.body.iter().filter_map(Outline::of).collect(), errors)
}

/// The parser may notice a missing brace only in the next message, so the line is where the faulty one starts.
fn syntax_fault(fluent: &str, error: &ParserError) -> Fault {
    let start = error.slice.as_ref().unwrap_or(&error.pos).start;
    let line = 1 + fluent.bytes().take(start).filter(|&byte| byte == b'\n').count();
    Fault { line, text: format!("what starts here is not valid Fluent. {error}") }
}

fn line_of(fluent: &str, id: &str) -> usize {
    let starts_it = |line: &str| line.split('=').next().is_some_and(|name| name.trim_end() == id);
    fluent.lines().zip(1..).filter(|(line, _)| starts_it(line)).map(|(_, number)| number).max().unwrap_or(1)
}

/// What an entry asks for, and its own file does not give.
fn unresolved(entry: &Outline, entries: &[Outline]) -> Vec<String> {
    let mut wrongs = Vec::new();
    for (id, attribute) in &entry.references {
        match (entries.iter().find(|other| other.id == *id), attribute) {
            (None, _) => wrongs.push(format!("uses {id}, which this file lacks")),
            (Some(other), Some(name)) if !other.attributes.contains(name) => {
                wrongs.push(format!("uses {id}.{name}, which this file lacks"));
            }
            _ => {}
        }
    }
    let is_given = |form: &str| entries.iter().any(|other| !other.is_term() && other.attributes.contains(form));
    let unknown = entry.forms.iter().filter(|form| !is_given(form));
    wrongs.extend(unknown.map(|form| format!("asks for the form \"{form}\", which no message has")));
    let calls = entry.bad_calls.iter();
    wrongs
        .extend(calls.map(|name| format!("calls {name}, where there are only FORM($x, \"name\") and CAPITALISED($x)")));
    wrongs
}

fn differences(entry: &Outline, english: &Outline) -> Vec<String> {
    let mut wrongs = Vec::new();
    if !entry.has_text {
        wrongs.push("has no text".into());
    }
    for (kind, ours, theirs) in
        [("$", &entry.variables, &english.variables), ("the claim ", &entry.claims, &english.claims)]
    {
        wrongs.extend(theirs.difference(ours).map(|name| format!("leaves out {kind}{name}")));
        wrongs.extend(ours.difference(theirs).map(|name| format!("has {kind}{name}, which the English does not")));
    }
    let strays = entry.choices.difference(&english.choices).filter(|(_, word)| !PLURALS.contains(word));
    wrongs.extend(strays.map(|(variable, word)| format!("looks for [{word}] in ${variable}, which never holds it")));
    wrongs
}
