//! Reads a text record with variations in parentheses and notes in braces.
//!
//! Elsewhere parentheses are mere punctuation, so this form announces itself with a last header line.

use super::{
    contents::Record,
    draft::{Action, Draft},
    error::{Cause, Fault},
    line::Mix,
    plain::plain,
    text,
    token::{Kind, Token, tokens},
    unescape::unescape,
    variations::{NodeId, Variations},
    write::ANNOTATED,
};
use crate::rules::Size;

enum Item {
    /// A round's number.
    Number(usize),
    /// What stands where a move should.
    Word(String),
    /// `*`: the game stops here, so a variation after it carries on from its last move.
    Unfinished,
    Note(String),
    Open,
    Close,
}

/// The record, if the text is of this form.
pub(super) fn read(raw: &str, clean: &str, size: Option<Size>) -> Option<Result<Record, Fault>> {
    // Cleaning would change the notes, so it comes first only if the whole record was escaped.
    let intact = raw.split_once(ANNOTATED).filter(|(_, body)| body.starts_with(char::is_whitespace));
    intact.or_else(|| clean.split_once(ANNOTATED)).map(|(headers, body)| read_parts(headers, body, size))
}

fn read_parts(headers: &str, body: &str, size: Option<Size>) -> Result<Record, Fault> {
    let mut draft = text::read(&plain(&unescape(headers)))?;
    if !draft.entries.is_empty() {
        return Err(Fault::SeveralGames);
    }
    let items = split(body, &mut draft)?;
    let mut depth = 0_usize;
    for item in &items {
        match item {
            Item::Open => depth += 1,
            Item::Close => depth = depth.checked_sub(1).ok_or(Fault::Unpaired(')'))?,
            Item::Word(word) if depth == 0 => draft.push(word, Action::parse(word)),
            _ => {}
        }
    }
    if depth > 0 {
        return Err(Fault::Unpaired('('));
    }
    let mut record = draft.replay(size)?;
    let tree = grow(Variations::from_game(&record.game), &items)?;
    record.variations = tree.adds_to(&record.game).then_some(tree);
    Ok(record)
}

/// The items of the body. A signature below them is left out, with a note.
fn split(mut body: &str, draft: &mut Draft) -> Result<Vec<Item>, Fault> {
    let mut items = Vec::new();
    while let Some((moves, rest)) = body.split_once('{') {
        split_moves(&plain(&unescape(moves)), &mut items)?;
        let note;
        (note, body) = split_note(rest)?;
        items.push(Item::Note(note));
    }
    let last = plain(&unescape(body));
    let lines: Vec<_> = last.lines().collect();
    let is_prose = |line: &str| {
        let mix = Mix::of(&tokens(line));
        mix.moves == 0 && !mix.is_mostly_moves() && !line.starts_with(|c: char| c.is_ascii_digit() || "(*)".contains(c))
    };
    let end = lines.iter().rposition(|line| !is_prose(line)).map_or(1, |at| at + 1).min(lines.len());
    split_moves(&lines[..end].join("\n"), &mut items)?;
    lines[end..].iter().filter(|line| line.contains(char::is_alphanumeric)).for_each(|line| draft.skip(line));
    Ok(items)
}

fn split_moves(text: &str, items: &mut Vec<Item>) -> Result<(), Fault> {
    let item = |token: &Token| match token.kind {
        Kind::Number(number) if token.gap.starts_with(['.', '…']) => Item::Number(number),
        _ => Item::Word(token.text.into()),
    };
    for piece in text.split_inclusive(['(', ')', '*', '}']) {
        items.extend(tokens(piece).iter().map(item));
        items.extend(match piece.chars().next_back() {
            Some('(') => Some(Item::Open),
            Some(')') => Some(Item::Close),
            Some('*') => Some(Item::Unfinished),
            Some('}') => return Err(Fault::Unpaired('}')),
            _ => None,
        });
    }
    Ok(())
}

/// The note that opens the text, in which `}}` stands for `}`, and what follows its closing brace.
fn split_note(mut text: &str) -> Result<(String, &str), Fault> {
    let mut note = String::new();
    loop {
        let (part, rest) = text.split_once('}').ok_or(Fault::Unpaired('{'))?;
        note.push_str(part);
        let Some(rest) = rest.strip_prefix('}') else { return Ok((note, rest)) };
        note.push('}');
        text = rest;
    }
}

/// Where a line has got to.
#[derive(Clone, Copy)]
struct Cursor {
    here: NodeId,
    /// Where a variation would start, since it takes the place of the last move.
    before: NodeId,
}

/// Adds the variations and notes to a tree that has the main line.
fn grow(mut tree: Variations, items: &[Item]) -> Result<Variations, Fault> {
    let mut cursor = Cursor { here: tree.start(), before: tree.start() };
    let (mut outer, mut number) = (Vec::new(), None);
    for item in items {
        match item {
            Item::Number(round) => number = Some(*round),
            Item::Open => {
                outer.push(cursor);
                cursor.here = cursor.before;
            }
            Item::Close => cursor = outer.pop().unwrap_or(cursor),
            Item::Unfinished => cursor.before = cursor.here,
            Item::Note(note) if note.is_empty() => {}
            Item::Note(note) => {
                let earlier = tree.note(cursor.here);
                let joint = if earlier.is_empty() { "" } else { "\n" };
                tree.set_whole_note(cursor.here, &format!("{earlier}{joint}{note}")).map_err(Fault::Limit)?;
            }
            Item::Word(word) => {
                let in_variation = !outer.is_empty();
                let next = step(&mut tree, cursor.here, word, number.take(), in_variation).map_err(|cause| {
                    let (number, text) = (tree.game(cursor.here).moves().len() + 1, word.clone());
                    Fault::Move { number, text, cause, in_variation }
                })?;
                cursor = Cursor { here: next, before: cursor.here };
            }
        }
    }
    Ok(tree)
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
