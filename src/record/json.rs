//! Finds the JSON in pasted text.

use serde_json::{Deserializer, Value};

use super::{error::Fault, plain::plain, unescape::unescape};

/// The objects that hold a game, and the text around the JSON.
pub(super) fn find(raw: &str, clean: &str) -> Result<Option<(Vec<Value>, String)>, Fault> {
    let has_game = |text: &str| {
        let lower = text.to_ascii_lowercase();
        start(text).is_some_and(|at| ["moves", "header"].iter().any(|key| lower[at..].contains(key)))
    };
    if !has_game(clean) {
        return Ok(None);
    }
    // Cleaning can spoil JSON, whose strings have their own escapes and quotes, so it is not always applied.
    let (value, before, after) = parse(raw)
        .or_else(|_| parse(&repair(clean)))
        .or_else(|fault| parse(&repair(&plain(raw))).map_err(|_| fault))?;
    let mut games = Vec::new();
    collect_games(value, &mut games);
    if has_game(&after) {
        return Err(Fault::SeveralGames);
    }
    Ok(Some((games, plain(&format!("{before}\n{after}")))))
}

/// Where the first object with a key opens.
fn start(text: &str) -> Option<usize> {
    text.match_indices('{').map(|(at, _)| at).find(|&at| text[at + 1..].trim_start().starts_with(['"', '/']))
}

/// The first object, or the list that it opens, and the text before and after that.
fn parse(text: &str) -> Result<(Value, String, String), Fault> {
    let (before, json) = text.split_at(start(text).ok_or(Fault::NoGame)?);
    let list = before.trim_end().strip_suffix('[').and_then(|before| parse_at(text, before.len()).ok());
    list.map_or_else(|| parse_at(text, text.len() - json.len()), Ok)
}

fn parse_at(text: &str, at: usize) -> Result<(Value, String, String), Fault> {
    let (before, json) = text.split_at(at);
    let mut values = Deserializer::from_str(json).into_iter();
    let value = values.next().ok_or(Fault::NoGame)?.map_err(|error| Fault::Json(error.to_string()))?;
    Ok((value, before.into(), json[values.byte_offset()..].into()))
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
        _ if !field(&value, "moves").is_null() => games.push(value),
        Value::Object(fields) => fields.into_values().for_each(|value| collect_games(value, games)),
        Value::Array(items) => items.into_iter().for_each(|value| collect_games(value, games)),
        _ => {}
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
    value.as_str().map_or_else(|| value.to_string(), |text| plain(&unescape(text)).trim().into())
}
