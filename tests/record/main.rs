//! Records: what is written, what is read as people paste it, and what is refused.

#![cfg(not(target_arch = "wasm32"))]

mod abstract_play;
mod check;
mod notation;
mod variations;

use qbf::{
    record::{MAX_BYTES, Note, Record, is_game_link, link_fragment, read},
    rules::{Game, IllegalMove, Move, Size},
};
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, IteratorRandom},
};

const VERSION_1: &str = include_str!("../data/records/version-1.txt");

/// Everything that means something to one reader or another.
const SCRAPS: &str = "e5|d5|a1|m13|swap|resign|1|2|9|1.|.|,|:| | |\n|\r|\t|#|#9:|Game|QBF|Size|First|Result|Red|7x7|\
    Red,Blue\n|{|}|[|]|\"|\"moves\"|\"header\"|\\|\\n|\\u000a|&|&#10;|<|>|<br>|=|=0A|%|%0A|--|?|/|http://x/|\
    é|\u{202E}|\u{FFFD}|\0|\u{1B}|(|)|*|//|timeout|Notation: variations and notes\n|\"stack\"|Â\u{A0}|：|“";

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
    if !game.is_over() && rng.random_ratio(1, 4) {
        game.lose_on_time().unwrap();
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

/// Each case is its name, the input, the game as a link, and part of each note.
#[test]
fn pasted_text_is_read() {
    let faults = cases(include_str!("../data/records/pasted.jsonl")).filter_map(|case| {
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
    let faults = cases(include_str!("../data/records/invalid.jsonl")).filter_map(|case| {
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
    assert_eq!(read(b"Size: 7", Some(Size::Seven)), Ok(Record::new(Game::new(Size::Seven))));
    assert_eq!(read(b"e5", None).unwrap().notes, [Note::SizeAssumed]);
    for input in ["Size: 9\ne5", "#9:e5", r#"{"header":{"game":{"name":"QBF"}},"moves":[]}"#] {
        let message = read(input.as_bytes(), Some(Size::Seven)).unwrap_err().to_string();
        assert_eq!(message, "the record's board size is 9, but size 7 was asked for");
    }
}

#[test]
fn random_games_read_back_from_links_and_text_however_they_were_sent() {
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
        assert_eq!(back.notes.iter().find(|note| !matches!(note, Note::Skipped { .. })), None, "{text}");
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
    let patterns = ["e5 ", "game qbf size 9 ", "#9:e5 ", "<a &", "{\"moves\":[", "a title\n", "1", "=C2%E2", "\x1B[1"];
    let patterns = patterns.into_iter().chain(["notation ", "Notation: variations and notes\n# {"]);
    for pattern in patterns {
        let result = read(pattern.repeat(MAX_BYTES / pattern.len()).as_bytes(), None);
        assert!(!result.is_err_and(|error| error.to_string().contains("1 MB")), "{pattern}");
    }
    assert!(read(&vec![b' '; MAX_BYTES + 1], None).unwrap_err().to_string().contains("over 1 MB"));
}

#[test]
fn a_name_keeps_sixty_characters_and_its_ordinary_punctuation() {
    let mut record = Record::new(Game::new(Size::Seven));
    record.players = [Some("é".repeat(61)), Some(" J. O'Neil-Wu  (R&D): #1".into())];
    let back = read(record.to_string().as_bytes(), None).unwrap();
    assert_eq!(back.players, [Some("é".repeat(60)), Some("J. O'Neil-Wu (R&D) 1".into())]);
}

#[test]
fn a_colour_names_whoever_holds_it_after_the_switch() {
    let players = read(b"Red: Ren&eacute;\nBlue: &Eacute;mile\n1. e5 swap", None).unwrap().players;
    assert_eq!(players, [Some("Émile".into()), Some("René".into())]);
}

#[test]
fn a_loss_on_time_is_written_after_the_last_move() {
    let mut game = read(b"#7:d4,swap,d5", None).unwrap().game;
    game.lose_on_time().unwrap();
    assert_eq!(link_fragment(&game), "7:d4,swap,d5,timeout");
    let text = "Game: QBF\nSize: 7\nResult: Blue (first seat) wins on time\n\n1. d4 swap d5\n2. timeout\n";
    assert_eq!(Record::new(game).to_string(), text);
}

#[test]
fn a_fragment_is_a_game_link_only_if_it_is_meant_as_a_game() {
    for fragment in ["7:d4,d5", "#7:d4,zz", "8:e5", "9:", "7%3Azz", "e5,d5", "e5,zz", "moves=e5,d5"] {
        assert!(is_game_link(fragment), "{fragment}");
    }
    for fragment in ["", "#", "_=_", "#top", "1", "section-a1", ":~:text=the%20root", "access_token=e5x9&state=1"] {
        assert!(!is_game_link(fragment), "{fragment}");
    }
}

#[test]
fn a_file_that_is_not_text_is_refused_as_such() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(5);
    let mut files: Vec<Vec<u8>> = (0..100).map(|_| (0..500).map(|_| rng.random()).collect()).collect();
    let png: &[u8] = b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
    files.extend([png, b"PK\x03\x04\x14\0\0\0\nSize: 7\n1. d4 d5\n", &[0; 64]].map(<[u8]>::to_vec));
    for file in files {
        let message = read(&file, Some(Size::Seven)).unwrap_err().to_string();
        assert!(message.contains("not a text file"), "{message}");
    }
}

#[test]
fn text_with_padding_or_a_chats_codes_is_still_text() {
    for file in [&b"Size:\xA07\r\nd4 d5\r\n\x1A\0\0"[..], b"Size: 7\n\x02d4\x02 d5"] {
        assert_eq!(link_fragment(&read(file, None).unwrap().game), "7:d4,d5");
    }
}

#[test]
fn utf16_may_end_in_a_shells_newline_but_not_in_half_a_character() {
    let bytes: Vec<_> = "e5 d5".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&[&bytes[..], b"\n"].concat(), None), read(b"e5 d5", None));
    assert_eq!(read(&[&bytes[..], b"1"].concat(), None).unwrap_err().move_number(), Some(2));
}

#[test]
fn utf16_without_a_byte_order_mark_keeps_any_alphabet() {
    let units = || "First: Жанна\n1. e5".encode_utf16();
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<_> = units().flat_map(unit).collect();
        assert_eq!(read(&bytes, None).unwrap().players[0].as_deref(), Some("Жанна"));
    }
}

#[test]
fn the_result_names_the_winners_seat_and_an_empty_game_is_only_headers() {
    let text = |link: &str| read(link.as_bytes(), None).unwrap().to_string();
    assert_eq!(text("#7:"), "Game: QBF\nSize: 7\n");
    assert!(text("#7:d4,swap,resign").contains("\nResult: Red (second seat) wins by resignation\n"));
}

#[test]
fn a_player_may_be_labelled_in_two_words() {
    let players = read(b"First player: Seedling\nSecond player: Master\n1. e5", None).unwrap().players;
    assert_eq!(players, [Some("Seedling".into()), Some("Master".into())]);
}

#[test]
fn a_name_keeps_its_joiners_and_a_move_ignores_them() {
    for name in ["👨\u{200D}👩\u{200D}👧", "علی\u{200C}رضا", "Ann 🏳\u{FE0F}\u{200D}🌈", "അര്\u{200D}"]
    {
        let mut record = Record::new(Game::new(Size::Seven));
        record.players[0] = Some(name.into());
        assert_eq!(read(record.to_string().as_bytes(), None), Ok(record));
        let json = serde_json::json!({"header": {"players": [{"name": name}]}, "moves": ["e5"]});
        assert_eq!(read(json.to_string().as_bytes(), None).unwrap().players[0].as_deref(), Some(name));
    }
    let record = read("First: \u{200D}\nSize: 7\nd\u{200D}4\u{200C} ➡\u{FE0F}d5".as_bytes(), None).unwrap();
    assert_eq!((link_fragment(&record.game).as_str(), record.players), ("7:d4,d5", [None, None]));
}

#[test]
fn a_screen_says_as_a_sentence_what_a_command_prints() {
    let error = read(b"e5 a1", None).unwrap_err();
    assert_eq!(error.message().to_string(), "Move 2 in order of play, \"a1\": the square touches no checker.");
    assert_eq!(Note::SizeAssumed.message().to_string(), "No board size was given, so 9×9 is assumed.");
    for illegal in [
        IllegalMove::OffBoard(Size::Seven),
        IllegalMove::Taken,
        IllegalMove::TouchesNone,
        IllegalMove::TouchesSeveral,
        IllegalMove::SwapNotAllowed,
        IllegalMove::GameOver,
    ] {
        assert_eq!(illegal.message().to_string().to_lowercase(), format!("{illegal}."));
    }
}
