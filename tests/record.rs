//! Records: what is written, what is read as people paste it, and what is refused.

#![cfg(not(target_arch = "wasm32"))]

use qbf::{
    record::{MAX_BYTES, Note, Record, link_fragment, read},
    rules::{Game, Move, Size},
};
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, IteratorRandom},
};

const VERSION_1: &str = include_str!("data/records/version-1.txt");

/// Everything that means something to one reader or another.
const SCRAPS: &str = "e5|d5|a1|m13|swap|resign|1|2|9|1.|.|,|:| | |\n|\r|\t|#|#9:|Game|QBF|Size|First|Result|Red|7x7|\
    Red,Blue\n|{|}|[|]|\"|\"moves\"|\"header\"|\\|\\n|\\u000a|&|&#10;|<|>|<br>|=|=0A|%|%0A|--|?|/|http://x/|\
    é|\u{202E}|\u{FFFD}|\0|\u{1B}|：|“";

fn cases(file: &str) -> impl Iterator<Item = Vec<String>> {
    file.lines().map(|line| serde_json::from_str(line).unwrap())
}

fn random_game(rng: &mut Xoshiro256PlusPlus) -> Game {
    let mut game = Game::new(*Size::ALL.choose(rng).unwrap());
    let length = rng.random_range(0..100);
    while !game.is_over() && game.moves().len() < length {
        let played = match game.position().legal_squares().iter().choose(rng).unwrap() {
            _ if game.can_swap() && rng.random() => Move::Swap,
            _ if rng.random_ratio(1, 100) => Move::Resign,
            square => Move::Place(square),
        };
        game.play(played).unwrap();
    }
    game
}

fn garbage(rng: &mut Xoshiro256PlusPlus) -> String {
    (0..rng.random_range(0..20)).map(|_| SCRAPS.split('|').choose(rng).unwrap()).collect()
}

#[test]
fn version_1_is_read_and_written_unchanged() {
    let record = read(VERSION_1.as_bytes(), None).unwrap();
    assert_eq!(record.players, [Some("First player".into()), Some("Master".into())]);
    assert!(record.game.swapped() && record.game.is_over());
    assert_eq!(record.to_string(), VERSION_1);
}

#[test]
fn abstract_play_lists_the_players_by_their_colours_after_the_switch() {
    let record = read(include_bytes!("data/records/abstract-play.json"), None);
    assert_eq!(record, read(VERSION_1.as_bytes(), None));
}

/// Each case is its name, the input, the game as a link, and part of each note.
#[test]
fn pasted_text_is_read() {
    let faults = cases(include_str!("data/records/pasted.jsonl")).filter_map(|case| {
        let found = read(case[1].as_bytes(), None).map(|record| (link_fragment(&record.game), record.notes));
        let is_right = found.as_ref().is_ok_and(|(link, notes)| {
            let notes_match = notes.iter().zip(&case[3..]).all(|(note, part)| note.to_string().contains(part));
            *link == case[2] && notes.len() == case.len() - 3 && notes_match
        });
        (!is_right).then(|| format!("{}: {found:?}\n", case[0]))
    });
    let faults: String = faults.collect();
    assert!(faults.is_empty(), "{faults}");
}

/// Each case is its name, the input, and part of the message.
#[test]
fn invalid_input_is_refused_with_its_cause() {
    let faults = cases(include_str!("data/records/invalid.jsonl")).filter_map(|case| {
        let found = read(case[1].as_bytes(), None).map(|record| record.to_string()).map_err(|error| error.to_string());
        let is_right = found.as_ref().is_err_and(|message| message.contains(&case[2]));
        (!is_right).then(|| format!("{}: {found:?}\n", case[0]))
    });
    let faults: String = faults.collect();
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn every_encoding_gives_the_same_record() {
    let text = "First: Première “A”\r\nSize:\u{A0}7\r\n1. d4 d5";
    let expected = read(text.as_bytes(), None).unwrap();
    assert_eq!(expected.players[0].as_deref(), Some("Première A"));
    let mut encodings = vec![b"First: Premi\xE8re \x93A\x94\r\nSize:\xA07\r\n1. d4 d5".to_vec()];
    for text in [text.to_owned(), format!("\u{FEFF}{text}")] {
        encodings.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        encodings.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        encodings.push(text.into_bytes());
    }
    for bytes in encodings {
        assert_eq!(read(&bytes, None).as_ref(), Ok(&expected), "{bytes:?}");
    }
}

#[test]
fn the_callers_size_fills_a_gap_but_never_overrules() {
    let record = read(b"k11", Some(Size::Eleven)).unwrap();
    assert_eq!((record.game.size(), record.notes), (Size::Eleven, vec![]));
    assert_eq!(read(b"", Some(Size::Seven)), Ok(Record::new(Game::new(Size::Seven))));
    assert_eq!(read(b"e5", None).unwrap().notes, [Note::SizeAssumed]);
    for input in ["Size: 9\ne5", "#9:e5", r#"{"header":{"game":{"name":"QBF"}},"moves":[]}"#] {
        let message = read(input.as_bytes(), Some(Size::Seven)).unwrap_err().to_string();
        assert_eq!(message, "the record's board size is 9, but size 7 was asked for");
    }
}

#[test]
fn random_games_survive_the_journey() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..200 {
        let mut record = Record::new(random_game(&mut rng));
        let link = format!("https://example.org/#{}", link_fragment(&record.game));
        let (start, end) = link.split_at(rng.random_range(link.find(',').unwrap_or(link.len())..=link.len()));
        for text in [link.clone(), link.replace(',', "%2C"), format!("> {start}\n> {end}"), link_fragment(&record.game)]
        {
            assert_eq!(read(text.as_bytes(), None).as_ref(), Ok(&record), "{text}");
        }
        record.players = [Some("First player".into()), Some("Master (level 8)".into())];
        for line_end in ["\n", "\r\n", "\r", " ", "\n\n", "\n> ", "<br>", "\\n", "=0A", "%0A"] {
            let text = record.to_string().replace('\n', line_end);
            assert_eq!(read(text.as_bytes(), None).as_ref(), Ok(&record), "{text}");
        }
    }
}

#[test]
fn a_spoilt_move_is_always_the_one_reported() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for _ in 0..500 {
        let game = random_game(&mut rng);
        let mut moves: Vec<_> = game.moves().iter().map(Move::to_string).collect();
        let Some(at) = (0..moves.len()).choose(&mut rng) else { continue };
        moves[at] = ["z9", "e55", "5e", "e", "ee", "e0", "??", "swpa"].choose(&mut rng).unwrap().to_string();
        let text = moves.join([" ", "\n", ", ", "\n\n"].choose(&mut rng).unwrap());
        let error = read(text.as_bytes(), Some(game.size())).expect_err(&text);
        assert_eq!(error.move_number(), Some(at + 1), "{text}");
    }
}

#[test]
fn no_name_changes_the_game() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    for _ in 0..2000 {
        let mut record = Record::new(random_game(&mut rng).truncated(rng.random_range(0..4)));
        record.players = [Some(garbage(&mut rng)), Some(garbage(&mut rng))];
        let text = record.to_string();
        let back = read(text.as_bytes(), None).expect(&text);
        assert_eq!((back.game.moves(), back.to_string()), (record.game.moves(), text));
    }
}

#[test]
fn garbage_gives_a_game_or_one_short_harmless_line() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    for round in 0..20_000 {
        let mut bytes = garbage(&mut rng).into_bytes();
        if round % 4 == 0 {
            bytes.insert(rng.random_range(0..=bytes.len()), rng.random());
        }
        let messages = match read(&bytes, None) {
            Ok(record) => record.notes.iter().map(Note::to_string).collect(),
            Err(error) => vec![error.to_string()],
        };
        for message in messages {
            assert!(message.len() < 300 && !message.contains(|c: char| c.is_control() || c == '\u{202E}'), "{message}");
        }
    }
}

/// A quadratic reader would never finish these.
#[test]
fn a_megabyte_of_anything_is_read_and_more_is_refused() {
    let patterns = ["e5 ", "game qbf size 9 ", "#9:e5 ", "<a &", "{\"moves\":[", "a title\n", "1"];
    for pattern in patterns {
        let result = read(pattern.repeat(MAX_BYTES / pattern.len()).as_bytes(), None);
        assert!(!result.is_err_and(|error| error.to_string().contains("1 MB")), "{pattern}");
    }
    assert!(read(&vec![b' '; MAX_BYTES + 1], None).unwrap_err().to_string().contains("over 1 MB"));
}

mod check {
    use std::{
        io::{self, Write},
        process::{Command, Output, Stdio},
    };

    use serde_json::{Value, json};

    fn command(args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_qbf-engine"));
        command.arg("check").args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn check(args: &[&str], input: &str) -> (Option<i32>, String, String) {
        let mut child = command(args).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let Output { status, stdout, stderr } = child.wait_with_output().unwrap();
        (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
    }

    #[test]
    fn json_gives_the_position_and_notes_stay_out_of_it() {
        let (code, output, errors) = check(&["-", "--json"], "a1 swap a2");
        let expected = json!({
            "size": 9, "moves": ["a1", "a2"], "swapped": true,
            "open": ["a3", "b1", "b2"], "red_owns": [], "winner": null,
        });
        assert_eq!((code, serde_json::from_str::<Value>(&output).unwrap()), (Some(0), expected));
        assert_eq!(errors, "note: no board size was given, so 9×9 is assumed\n");
    }

    #[test]
    fn a_finished_game_has_a_winner_and_no_open_square() {
        let summary: Value = serde_json::from_str(&check(&["-", "--json"], "#7:d4,resign").1).unwrap();
        assert_eq!((&summary["winner"], &summary["open"]), (&json!("red"), &json!([])));
    }

    #[test]
    fn the_board_is_drawn() {
        let output = check(&["-", "--size", "7"], "a1 b1").1;
        assert!(output.contains(" 2  +  +  .  .  .  .  .\n 1 [r] B  +  .  .  .  .\n    a  b  c"), "{output}");
        assert!(output.ends_with("Red to move. Blue owns the root.\n"), "{output}");
    }

    #[test]
    fn bad_input_exits_1_with_the_cause() {
        for (file, input, cause) in
            [("-", "e5 e5", "move 2 in order of play, \"e5\""), ("no-such-file", "", "no-such-file")]
        {
            let (code, output, errors) = check(&[file], input);
            assert!(code == Some(1) && output.is_empty() && errors.contains(cause), "{errors}");
        }
    }

    #[test]
    fn an_endless_stream_is_refused() {
        let mut child = command(&["-"]).spawn().unwrap();
        io::copy(&mut io::repeat(b' '), child.stdin.as_mut().unwrap()).unwrap_err();
        assert!(String::from_utf8_lossy(&child.wait_with_output().unwrap().stderr).contains("over 1 MB"));
    }

    #[test]
    fn a_closed_pipe_is_no_failure() {
        let mut child = command(&["-"]).spawn().unwrap();
        drop((child.stdout.take(), child.stderr.take()));
        child.stdin.take().unwrap().write_all(b"e5").unwrap();
        assert!(child.wait().unwrap().success());
    }
}
