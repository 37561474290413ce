//! A change to an English message makes its translations out of date, until each is marked as current.
//!
//! A line of the file holds a message's id, a checksum of its English, and the languages that are known to be behind.

use std::{collections::BTreeSet, env, fs};

use qbf::words::Listed;

use crate::{assert_none, english_entries};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/translated.txt");
const HOW: &str = "Revise them, then run: QBF_CURRENT=\"de fr …\" cargo test --no-default-features --test translations";

#[derive(Debug, PartialEq)]
struct Line<'a> {
    id: &'a str,
    checksum: String,
    behind: BTreeSet<&'a str>,
}

/// The file's lines, as they are for today's English.
fn lines<'a>(file: &'a str, english: &[(&'a str, String)], languages: &[&'a str]) -> Vec<Line<'a>> {
    let known: Vec<Vec<_>> = file.lines().map(|line| line.split_whitespace().collect()).collect();
    let line = |(id, text): &(&'a str, String)| {
        let checksum = format!("{:08x}", crc32fast::hash(text.as_bytes()));
        let unchanged = known.iter().find(|fields| fields.starts_with(&[id, &checksum]));
        let behind = unchanged.map_or(languages, |fields| &fields[2..]).iter().copied().collect();
        Line { id, checksum, behind }
    };
    english.iter().map(line).collect()
}

fn written(lines: &[Line]) -> String {
    let fields = |line: &Line| [vec![line.id, &line.checksum], Vec::from_iter(line.behind.clone())].concat().join(" ");
    lines.iter().map(|line| fields(line) + "\n").collect()
}

#[test]
fn no_translation_is_out_of_date() {
    let languages: Vec<_> = Listed::ALL.iter().map(|language| language.tag).filter(|&tag| tag != "en").collect();
    let file = fs::read_to_string(FILE).unwrap();
    let mut lines = lines(&file, &english_entries(), &languages);
    if let Ok(current) = env::var("QBF_CURRENT") {
        for tag in current.split_whitespace() {
            assert!(languages.contains(&tag), "{tag} is none of {languages:?}");
            lines.iter_mut().for_each(|line| line.behind.retain(|&behind| behind != tag));
        }
        fs::write(FILE, written(&lines)).unwrap();
    }
    assert_none(languages.iter().filter_map(|tag| {
        let ids: Vec<_> = lines.iter().filter(|line| line.behind.contains(tag)).map(|line| line.id).collect();
        (!ids.is_empty()).then(|| format!("Out of date in {tag}: {}\n{HOW}", ids.join(" ")))
    }));
}

#[test]
fn a_changed_message_stays_out_of_date_in_each_language_until_it_is_marked() {
    let languages = ["de", "fr"];
    let mut english = [("back", "Back".to_owned()), ("close", "Close".to_owned())];
    let mut first = lines("", &english, &languages);
    first.iter_mut().for_each(|line| line.behind.clear());
    let file = written(&first);

    english[1].1 = "Shut".into();
    let mut second = lines(&file, &english, &languages);
    assert_eq!(second.iter().map(|line| line.behind.len()).collect::<Vec<_>>(), [0, 2]);
    second[1].behind.remove("de");
    assert_eq!(lines(&written(&second), &english, &languages)[1].behind, ["fr"].into());
}
