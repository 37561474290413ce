//! Abstract Play's records, states, exports and archives.

use std::fs;

use qbf::record::{Record, link_fragment, read, read_all};
use serde_json::{Value, json};

use crate::VERSION_1;

fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("{}/tests/data/records/abstract-play/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn archived(name: &str, moves: &[&str]) -> Value {
    json!({"header": {"game": {"name": name}}, "moves": moves})
}

fn links(records: &[Record]) -> Vec<String> {
    records.iter().map(|record| link_fragment(&record.game)).collect()
}

#[test]
fn every_kind_of_file_gives_its_game() {
    let table = String::from_utf8(sample("expected.tsv")).unwrap();
    let rows: Vec<Vec<_>> = table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    assert_eq!(rows.len(), 6);
    for row in rows {
        let game = read(&sample(row[0]), None).expect(row[0]).game;
        let squares: Vec<_> = game.placements().map(|square| square.to_string()).collect();
        assert_eq!([game.size().to_string(), game.swapped().to_string(), squares.join(" ")], row[1..], "{}", row[0]);
    }
}

#[test]
fn players_are_listed_by_their_colours_after_the_switch() {
    assert_eq!(read(&sample("version-1.json"), None).unwrap().to_string(), VERSION_1);
}

#[test]
fn an_archive_gives_its_games_of_qbf_in_order() {
    let archive = json!([archived("QBF", &["e5"]), archived("Hex", &["a1"]), archived("QBF", &["d5", "d6"])]);
    let pretty = serde_json::to_string_pretty(&archive).unwrap();
    for text in [archive.to_string(), json!({"games": archive}).to_string(), pretty.replace("},\n  {", "},\n> {")] {
        let records = read_all(text.as_bytes(), None).unwrap();
        assert_eq!(links(&records), ["9:e5", "9:d5,d6"]);
        assert!(records.iter().all(|record| record.notes.is_empty()));
        assert!(read(text.as_bytes(), None).unwrap_err().to_string().contains("holds 2 games of QBF"));
    }
}

#[test]
fn a_bad_game_is_left_out_of_an_archive_with_a_note() {
    let (good, bad) = (archived("QBF", &["e5"]), archived("QBF", &["e5", "a1"]));
    let records = read_all(json!([bad, good]).to_string().as_bytes(), None).unwrap();
    assert_eq!(links(&records), ["9:e5"]);
    assert!(records[0].notes[0].to_string().starts_with("one game of the archive was left out: move 2 "));
    assert_eq!(read_all(json!([bad, bad]).to_string().as_bytes(), None).unwrap_err().move_number(), Some(2));
}

#[test]
fn any_other_input_is_an_archive_of_one() {
    assert_eq!(links(&read_all(b"#7:d4", None).unwrap()), ["7:d4"]);
    assert_eq!(read_all(b"e5 e5", None).unwrap_err().move_number(), Some(2));
}

#[test]
fn an_archive_may_hold_five_thousand_games_and_no_more() {
    let read_many = |count| read_all(json!(vec![archived("QBF", &[]); count]).to_string().as_bytes(), None);
    assert_eq!(read_many(5000).unwrap().len(), 5000);
    assert!(read_many(5001).unwrap_err().to_string().contains("at most 5000"));
}
