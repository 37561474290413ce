//! Any bytes are a game that reads back the same from each of its forms, or are refused in one harmless line.

use std::fmt::Display;

use qbf::record::{Record, Variations, is_game_link, link_fragment, read, read_all};

pub fn seeds() -> Vec<Vec<u8>> {
    let files = [
        include_str!("../../tests/data/records/version-1.txt"),
        include_str!("../../tests/data/records/annotated.txt"),
        include_str!("../../tests/data/records/abstract-play/version-1.json"),
        include_str!("../../tests/data/records/abstract-play/switch.json"),
        include_str!("../../tests/data/records/abstract-play/state-default-board.json"),
        include_str!("../../tests/data/records/abstract-play/player-archive.json"),
        include_str!("../../tests/data/records/abstract-play/playground.json"),
    ];
    let pasted = include_str!("../../tests/data/records/pasted.jsonl").lines();
    let invalid = include_str!("../../tests/data/records/invalid.jsonl").lines();
    let cases = pasted.chain(invalid).map(|case| serde_json::from_str::<Vec<String>>(case).unwrap().remove(1));
    let utf16 = files[0].encode_utf16().flat_map(u16::to_le_bytes).collect();
    cases.map(Vec::from).chain(files.map(Vec::from)).chain([utf16]).collect()
}

pub fn check(bytes: &[u8]) {
    match read_all(bytes, None) {
        Ok(records) => records.iter().for_each(check_record),
        Err(error) => assert_harmless(error),
    }
    if let Some(Ok(fragment)) = bytes.strip_prefix(b"#").map(str::from_utf8) {
        is_game_link(fragment);
    }
}

fn check_record(record: &Record) {
    record.notes.iter().for_each(assert_harmless);

    let text = record.to_string();
    let back = read(text.as_bytes(), None).expect(&text);
    assert_eq!(back.game, record.game, "{text}");
    assert_eq!(back.players, record.players, "{text}");
    assert_eq!(back.variations, record.variations, "{text}");

    let link = format!("https://example.org/#{}", link_fragment(&record.game));
    assert_eq!(read(link.as_bytes(), None), Ok(Record::new(record.game.clone())), "{link}");

    if let Some(tree) = &record.variations {
        let json = serde_json::to_string(tree).unwrap();
        assert_eq!(&serde_json::from_str::<Variations>(&json).expect(&json), tree);
    }
}

#[track_caller]
fn assert_harmless(message: impl Display) {
    let line = message.to_string();
    let moves_text = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    assert!(line.chars().count() < 300 && !line.contains(moves_text), "{line:?}");
}
