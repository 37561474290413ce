//! Reads a text record with variations in parentheses and notes in braces.
//!
//! Elsewhere parentheses are mere punctuation, so this form announces itself with a last header line.

use super::{
    body::{self, Item},
    contents::Record,
    draft::Action,
    error::{Cause, Fault},
    header::split_at_notation,
    text,
    unescape::tidy,
    variations::{NodeId, Variations},
};
use crate::rules::Size;

/// The record, if the text is of this form.
pub(super) fn read(raw: &str, clean: &str, size: Option<Size>) -> Option<Result<Record, Fault>> {
    // Cleaning would change the notes, so it comes first only if the whole record was escaped.
    let intact = split_at_notation(raw).filter(|(_, body)| body.starts_with(char::is_whitespace));
    intact.or_else(|| split_at_notation(clean)).map(|(headers, body)| read_parts(headers, body, size))
}

/// The text without its notes, if it is a record of this form. A note may quote anything.
pub(crate) fn without_notes(raw: &str) -> Option<String> {
    split_at_notation(&tidy(raw))?;
    let mut outside = String::new();
    let mut rest = raw;
    while let Some((before, after)) = rest.split_once('{') {
        outside.extend([before, " "]);
        rest = body::split_note(after).map_or("", |(_, rest)| rest);
    }
    Some(outside + rest)
}

fn read_parts(headers: &str, body: &str, size: Option<Size>) -> Result<Record, Fault> {
    let mut draft = text::read(&tidy(headers))?;
    if !draft.entries.is_empty() {
        return Err(Fault::SeveralGames);
    }
    let items = body::split(body, &mut draft)?;
    let mut record = draft.replay(size)?;
    let tree = grow(Variations::from_game(&record.game), &items)?;
    record.variations = tree.adds_to(&record.game).then_some(tree);
    Ok(record)
}

/// Where a line has got to.
struct Cursor<'a> {
    here: NodeId,
    /// Where a variation would start, since it takes the place of the last move.
    before: NodeId,
    /// Until a variation has its first move, the notes that await it.
    early_notes: Option<Vec<&'a str>>,
}

/// Adds the variations and notes to a tree that has the main line.
fn grow(mut tree: Variations, items: &[Item]) -> Result<Variations, Fault> {
    let mut cursor = Cursor { here: tree.start(), before: tree.start(), early_notes: None };
    let mut outer = Vec::new();
    let mut number = None;
    for item in items {
        match item {
            Item::Number(round) => number = Some(*round),
            Item::Open => {
                let inner = Cursor { here: cursor.before, before: cursor.before, early_notes: Some(Vec::new()) };
                outer.push(std::mem::replace(&mut cursor, inner));
            }
            Item::Close => {
                // Parentheses with no move in them are no variation, so their notes go on the move before.
                let unplaced = cursor.early_notes.take();
                cursor = outer.pop().unwrap_or(cursor);
                add_notes(&mut tree, cursor.here, unplaced.unwrap_or_default())?;
            }
            Item::Unfinished => cursor.before = cursor.here,
            Item::Note(note) => match &mut cursor.early_notes {
                Some(notes) => notes.push(note),
                None => add_notes(&mut tree, cursor.here, [note.as_str()])?,
            },
            Item::Word(word) => {
                let in_variation = !outer.is_empty();
                let next = step(&mut tree, cursor.here, word, number.take(), in_variation).map_err(|cause| {
                    let number = tree.game(cursor.here).moves().len() + 1;
                    Fault::Move { number, text: word.clone(), cause, in_variation }
                })?;
                add_notes(&mut tree, next, cursor.early_notes.take().unwrap_or_default())?;
                cursor = Cursor { here: next, before: cursor.here, early_notes: None };
            }
        }
    }
    Ok(tree)
}

fn add_notes<'a>(tree: &mut Variations, id: NodeId, notes: impl IntoIterator<Item = &'a str>) -> Result<(), Fault> {
    for note in notes.into_iter().filter(|note| !note.is_empty()) {
        let earlier = tree.note(id);
        let joint = if earlier.is_empty() { "" } else { "\n" };
        tree.set_whole_note(id, &format!("{earlier}{joint}{note}")).map_err(Fault::Limit)?;
    }
    Ok(())
}

/// The position after one move, whose round may have been given.
fn step(
    tree: &mut Variations,
    id: NodeId,
    word: &str,
    round: Option<usize>,
    in_variation: bool,
) -> Result<NodeId, Cause> {
    if let Some(round) = round.filter(|&round| round != tree.game(id).placements().count() / 2 + 1) {
        return Err(Cause::Misnumbered(round));
    }
    match Action::parse(word)? {
        Action::Play(played) => Ok(tree.play(id, played)?),
        Action::LoseOnTime if in_variation => Err(Cause::TimeoutInVariation),
        Action::LoseOnTime => Ok(id),
    }
}
