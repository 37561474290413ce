//! The Fluent file and the code agree.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::{
    ast::{Entry, Resource},
    parser, serializer,
};
use qbf::{
    rules::{Colour, Square},
    words::{ENGLISH, Message, Words, say},
};

/// Ids that data names, and that other tests check.
const FROM_DATA: [&str; 3] = ["lesson-", "theme-", "language-name"];

fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) => {
            fs::read_to_string(path).unwrap_or_default().lines().filter(|line| !line.trim().starts_with("//")).collect()
        }
    }
}

fn name_at(text: &str) -> String {
    text.chars().take_while(|&letter| letter.is_alphanumeric() || "_-".contains(letter)).collect()
}

/// Each message's text, by its id.
fn messages() -> BTreeMap<String, String> {
    let mut found = BTreeMap::new();
    for entry in parser::parse(ENGLISH).unwrap().body {
        if let Entry::Message(mut message) = entry {
            let id = message.id.name;
            message.comment = None;
            let written = serializer::serialize(&Resource { body: vec![Entry::Message(message)] });
            let text = written.split_once('=').unwrap().1.to_owned();
            assert!(found.insert(id.to_owned(), text).is_none(), "{id} is there twice");
        }
    }
    found
}

/// Each `say!` in the code: its id, and the text between its brackets.
fn uses() -> Vec<(String, String)> {
    let code = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let calls = code.match_indices("say!(").map(|(at, start)| {
        let mut depth = 1;
        let is_inside = |letter: &char| {
            depth += i32::from(*letter == '(') - i32::from(*letter == ')');
            depth > 0
        };
        let call: String = code[at + start.len()..].chars().take_while(is_inside).collect();
        (name_at(call.trim().trim_start_matches('"')), call)
    });
    calls.collect()
}

#[test]
fn every_message_that_is_said_exists_and_is_given_its_arguments() {
    let messages = messages();
    let mut faults = Vec::new();
    for (id, call) in uses() {
        let Some(text) = messages.get(&id) else {
            faults.push(format!("{id} is missing"));
            continue;
        };
        let lacking = text.split('$').skip(1).map(name_at).filter(|name| !call.contains(&format!("{name} =")));
        faults.extend(lacking.map(|name| format!("{id} lacks ${name}")));
    }
    assert_eq!(faults, Vec::<String>::new());
}

#[test]
fn every_message_is_said_somewhere() {
    let mut used: BTreeSet<_> = uses().into_iter().map(|(id, _)| id).collect();
    let page =
        ["web/page", "web/tools"].map(|folder| source(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))).concat();
    used.extend(page.match_indices("page-").map(|(at, _)| name_at(&page[at..])));
    let is_spare = |id: &String| !used.contains(id) && !FROM_DATA.iter().any(|prefix| id.starts_with(prefix));
    assert_eq!(messages().into_keys().filter(is_spare).collect::<Vec<_>>(), Vec::<String>::new());
}

#[test]
fn the_root_is_claimed_and_no_other_verb_is_used_for_that() {
    let verbs = "own owns owned hold holds held take takes took taken keep keeps kept carry carries carried";
    let objects = ["the root", "that checker", "the branch", "a branch"];
    for (id, text) in messages() {
        for phrase in verbs.split(' ').flat_map(|verb| objects.map(|object| format!(" {verb} {object}"))) {
            assert!(!text.to_lowercase().contains(&phrase), "{id} says{phrase}");
        }
    }
}

#[test]
fn a_list_reads_as_english_and_names_its_squares() {
    let squares: Vec<Square> = ["a1", "b2", "c3"].map(|name| name.parse().unwrap()).into();
    assert_eq!(Message::list(squares[..1].to_vec()).to_string(), "a1");
    assert_eq!(Message::list(squares.clone()).to_string(), "a1, b2 and c3");
    assert_eq!(Message::sentences([Colour::Red.into(), Message::list(squares.clone())]).squares(), squares);
}

#[test]
fn other_peoples_text_is_never_read_as_fluent() {
    let text = "{ $text } { -red } \u{2068}";
    assert_eq!(Message::facts([Message::verbatim(text), say!("colour-red")]).to_string(), format!("{text} · Red"));
}

#[test]
fn a_sentence_can_bend_a_colour_and_leaves_a_typed_name_alone() {
    let fluent = r#"
verbatim = { $text }
colour-red = красные
    .genitive = красных
    .number = plural
waits = { CAPITALISED($who) } { FORM($who, "number") ->
        [plural] ждут
       *[other] ждёт
    }: ход { FORM($who, "genitive") }
"#;
    let words = Words::new("ru", fluent);
    let said = |who: Message| words.say(&Message::new("waits").with("who", who));
    assert_eq!(said(Colour::Red.into()), "Красные ждут: ход красных");
    assert_eq!(said(Message::verbatim("Ann")), "Ann ждёт: ход Ann");
}
