//! Finds the JSON in pasted text.

use serde_json::{Deserializer, Value};

use super::{
    error::Fault,
    plain::plain,
    token::tokens,
    unescape::{mend_misread, tidy},
};

/// The objects that hold a game, and the text around the JSON.
pub(super) fn find(raw: &str, clean: &str) -> Result<Option<(Vec<Value>, String)>, Fault> {
    if !has_game(clean) {
        return Ok(None);
    }
    let raw = &mend_misread(raw);
    // Cleaning can spoil JSON, whose strings have their own escapes and quotes, so it is not always applied.
    let (value, around) = parse(raw)
        .or_else(|_| parse(&repair(clean)))
        .or_else(|fault| parse(&repair(&plain(raw))).map_err(|_| fault))?;
    let mut games = Vec::new();
    collect_games(value, &mut games);
    Ok(Some((games, plain(&around))))
}

/// Whether the text is an object, whole or cut short, or has one with no move outside it.
pub(super) fn is_json(text: &str) -> bool {
    match (start(text), parse(text)) {
        (None, _) => serde_json::from_str(text).is_ok_and(|value| items(&value).iter().any(Value::is_object)),
        (Some(_), Ok((_, around))) => !around.lines().flat_map(tokens).any(|token| token.is_move()),
        (Some(at), Err(_)) => !text[..at].contains(char::is_alphanumeric),
    }
}

fn has_game(text: &str) -> bool {
    let keys = ["moves", "header", "\"stack\""];
    start(text).map(|at| text[at..].to_ascii_lowercase()).is_some_and(|json| keys.iter().any(|key| json.contains(key)))
}

/// Where the first object with a key opens.
fn start(text: &str) -> Option<usize> {
    text.match_indices('{').map(|(at, _)| at).find(|&at| text[at + 1..].trim_start().starts_with(['"', '/']))
}

/// The first object, or the list that it opens, and the text around that.
fn parse(text: &str) -> Result<(Value, String), Fault> {
    let object = start(text).ok_or(Fault::NoGame)?;
    let list = text[..object].trim_end().strip_suffix('[').and_then(|before| parse_at(text, before.len()).ok());
    list.map_or_else(|| parse_at(text, object), Ok)
}

fn parse_at(text: &str, at: usize) -> Result<(Value, String), Fault> {
    let (before, json) = text.split_at(at);
    let mut values = Deserializer::from_str(json).into_iter();
    let value = values.next().ok_or(Fault::NoGame)?.map_err(|error| Fault::Json(error.to_string()))?;
    let after = &json[values.byte_offset()..];
    if has_game(after) { Err(Fault::SeveralGames) } else { Ok((value, format!("{before}\n{after}"))) }
}

/// Mends what mail and people do to JSON: lines wrapped inside strings, comments and trailing commas.
fn repair(text: &str) -> String {
    let (before, json) = text.split_at(start(text).unwrap_or(0));
    let mut output = before.to_owned();
    let (mut is_in_string, mut chars) = (false, json.chars());
    while let Some(c) = chars.next() {
        let rest = chars.as_str();
        match c {
            '\\' if is_in_string => output.extend([c].into_iter().chain(chars.next())),
            '\n' | '\t' if is_in_string => output.push(' '),
            '/' if !is_in_string && rest.starts_with('/') => {
                chars = rest[rest.find('\n').unwrap_or(rest.len())..].chars()
            }
            '/' if !is_in_string && rest.starts_with('*') => {
                chars = rest.split_once("*/").unwrap_or_default().1.chars()
            }
            ',' if !is_in_string && rest.trim_start().starts_with([']', '}']) => {}
            _ => output.push(c),
        }
        is_in_string ^= c == '"';
    }
    output
}

/// The parser limits depth, so this recursion is shallow.
fn collect_games(value: Value, games: &mut Vec<Value>) {
    match value {
        _ if !field(&value, "moves").is_null() || state(&value).is_some() => games.push(value),
        Value::Object(fields) => fields.into_values().for_each(|value| collect_games(value, games)),
        Value::Array(items) => items.into_iter().for_each(|value| collect_games(value, games)),
        _ => {}
    }
}

/// Abstract Play's state of a game: the value itself, or its `state`, which may be JSON in a string.
pub(super) fn state(value: &Value) -> Option<Value> {
    let is_state = |value: &Value| field(value, "game").is_string() && field(value, "stack").is_array();
    match field(value, "state") {
        Value::String(json) if !is_state(value) => serde_json::from_str(json).ok().filter(is_state),
        inner => [value, inner].into_iter().find(|value| is_state(value)).cloned(),
    }
}

/// An object's field, by its name in any case, or null.
pub(super) fn field<'a>(value: &'a Value, name: &str) -> &'a Value {
    let mut fields = value.as_object().into_iter().flatten();
    fields.find(|(key, _)| key.trim().eq_ignore_ascii_case(name)).map_or(&Value::Null, |(_, value)| value)
}

/// The items of a list. Any other value is a list of one, and null a list of none.
pub(super) fn items(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        Value::Null => &[],
        single => std::slice::from_ref(single),
    }
}

/// A string without its quotes, or any other value as JSON.
pub(super) fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), |text| tidy(text).trim().into())
}
