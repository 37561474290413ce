//! The tree of variations, and its way into the text record and back.

use qbf::{
    record::{MAX_BYTES, NodeId, Record, VariationError, Variations, link_fragment, read},
    rules::{Game, IllegalMove, Move, Size},
};
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, IteratorRandom},
};
use serde_json::json;

use crate::{garbage, random_game};

const SAMPLE: &str = include_str!("../data/records/annotated.txt");

/// Plays a line from the start, and returns where it ends.
fn line(tree: &mut Variations, moves: &str) -> NodeId {
    moves.split_whitespace().fold(tree.start(), |id, played| tree.play(id, played.parse().unwrap()).unwrap())
}

fn choices(tree: &Variations, id: NodeId) -> Vec<String> {
    tree.children(id).iter().map(|&child| tree.played(child).unwrap().to_string()).collect()
}

fn random_tree(rng: &mut Xoshiro256PlusPlus) -> Variations {
    let mut tree = Variations::from_game(&random_game(rng).truncated(rng.random_range(0..30)));
    let mut ids: Vec<_> = std::iter::successors(Some(tree.start()), |&id| tree.children(id).first().copied()).collect();
    for _ in 0..rng.random_range(0..40) {
        let id = *ids.choose(rng).unwrap();
        let square = tree.game(id).position().open_squares().iter().choose(rng);
        match rng.random_range(0..20) {
            0 => ids.push(tree.remove(id)),
            1 => tree.promote(id),
            2 => ids.extend(tree.play(id, Move::Resign)),
            3..6 => ids.extend(tree.play(id, Move::Swap)),
            6..10 => tree.set_note(id, &garbage(rng)),
            _ => ids.extend(square.and_then(|square| tree.play(id, Move::Place(square)).ok())),
        }
    }
    tree
}

/// A tree of as many moves as one can hold.
fn full_tree() -> (Variations, Vec<NodeId>) {
    let mut tree = Variations::new(Size::Thirteen);
    let mut ids = vec![tree.start()];
    for at in 0..Variations::MAX_MOVES {
        for square in tree.game(ids[at]).position().legal_squares().iter() {
            match tree.play(ids[at], Move::Place(square)) {
                Ok(id) => ids.push(id),
                Err(error) => {
                    assert_eq!((error, ids.len()), (VariationError::TooManyMoves, Variations::MAX_MOVES + 1));
                    return (tree, ids);
                }
            }
        }
    }
    panic!("the tree has no limit");
}

#[test]
fn a_move_is_found_again_or_added_last_and_an_illegal_one_is_refused() {
    let mut tree = Variations::new(Size::Seven);
    let (main, side, root) = (line(&mut tree, "d4 d5 c5"), line(&mut tree, "d4 swap"), line(&mut tree, "d4"));
    assert_eq!(choices(&tree, root), ["d5", "swap"]);
    assert_eq!((tree.parent(side), tree.end_of_line(root)), (Some(root), main));
    assert_eq!(link_fragment(&tree.game(main)), "7:d4,d5,c5");
    assert_eq!(tree.play(side, Move::Swap), Err(IllegalMove::SwapNotAllowed.into()));
}

#[test]
fn promoting_makes_the_whole_line_the_main_one() {
    let mut tree = Variations::new(Size::Seven);
    let [.., last] = ["d4 d5", "d4 d3", "d4 c4 c5", "d4 c4 c3"].map(|moves| line(&mut tree, moves));
    tree.promote(last);
    let root = line(&mut tree, "d4");
    assert_eq!(tree.end_of_line(tree.start()), last);
    assert_eq!(choices(&tree, root), ["c4", "d5", "d3"]);
}

#[test]
fn removing_takes_what_follows_and_its_ids_are_never_used_again() {
    let mut tree = Variations::new(Size::Seven);
    let [_, middle, end, root] = ["d4 d3", "d4 d5", "d4 d5 c5", "d4"].map(|moves| line(&mut tree, moves));
    assert_eq!(tree.remove(middle), root);
    assert_eq!(choices(&tree, root), ["d3"]);

    let mut tree: Variations = serde_json::from_value(json!(tree)).unwrap();
    line(&mut tree, "d4 d5 c5");
    assert!(tree.contains(root) && !tree.contains(middle) && !tree.contains(end));
    assert_eq!(tree.play(end, Move::Resign), Err(VariationError::UnknownNode));
    assert_eq!(tree.remove(tree.start()), tree.start());
    assert_eq!(tree, Variations::new(Size::Seven));
}

#[test]
fn trees_differ_by_a_note_an_order_or_a_board() {
    let mut tree = Variations::new(Size::Seven);
    assert_ne!(tree, Variations::new(Size::Nine));
    let [_, second] = ["d4", "c3"].map(|moves| line(&mut tree, moves));
    let (mut noted, mut promoted) = (tree.clone(), tree.clone());
    noted.set_note(second, "?");
    promoted.promote(second);
    assert!(tree != noted && tree != promoted);
}

#[test]
fn a_stored_tree_is_checked_when_it_is_read() {
    let stored = |moves, notes| json!({"size": 7, "last_id": 2, "moves": moves, "notes": notes});
    let sound = stored(json!([[1, 0, "d4"], [2, 1, "d5"]]), json!([[2, "Fine."]]));
    assert_eq!(json!(serde_json::from_value::<Variations>(sound.clone()).unwrap()), sound);
    for second in
        [json!([2, 1, "a1"]), json!([2, 2, "d5"]), json!([1, 1, "d5"]), json!([2, 0, "d4"]), json!([3, 1, "d5"])]
    {
        assert!(
            serde_json::from_value::<Variations>(stored(json!([[1, 0, "d4"], second]), json!([]))).is_err(),
            "{second}"
        );
    }
    for note in [json!([1, "Nowhere."]), json!([0, "x".repeat(Variations::MAX_NOTE_CHARS + 1)])] {
        assert!(serde_json::from_value::<Variations>(stored(json!([]), json!([note]))).is_err());
    }
}

#[test]
fn the_sample_is_read_and_written_unchanged() {
    let record = read(SAMPLE.as_bytes(), None).unwrap();
    assert_eq!(record.to_string(), SAMPLE);
    assert_eq!(link_fragment(&record.game), "7:d4,swap,d5,c5,e4,f4");
    let mut tree = record.variations.unwrap();
    let [stay, noted] = ["d4 d5", "d4 swap d5 c5"].map(|moves| line(&mut tree, moves));
    assert_eq!([choices(&tree, stay), choices(&tree, noted)], [vec!["e5", "c5"], vec!["e4", "d3", "d6"]]);
    assert_eq!(tree.note(noted), "Two lines,\nwith {braces} and 100% “plain” text.");
}

#[test]
fn the_sample_survives_windows_and_a_mail() {
    let text = format!("Hello,\n\n{SAMPLE}\nSent from my phone (sorry)\n").replace('\n', "\r\n");
    let record = read(text.as_bytes(), None).unwrap();
    assert_eq!(record.to_string(), SAMPLE);
    assert_eq!(record.notes[0].to_string(), "\"Sent from my phone (sorry)\" was not read as moves");
    for line_end in [" ", "\n> ", "<br>", "\\n", "%0A"] {
        let sent = read(SAMPLE.replace('\n', line_end).replace("n: v", "n:\u{A0}v").as_bytes(), None).unwrap();
        assert!(sent.game == record.game && sent.variations.is_some(), "{line_end}");
    }
}

#[test]
fn random_trees_with_any_notes_read_back_from_text_and_storage() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(6);
    for _ in 0..1000 {
        let tree = random_tree(&mut rng);
        assert_eq!(serde_json::from_value::<Variations>(json!(tree)).unwrap(), tree);
        let mut record = Record::from(tree);
        if !record.game.is_over() && rng.random() {
            record.game.lose_on_time().unwrap();
        }
        assert_eq!(read(record.to_string().as_bytes(), None).as_ref(), Ok(&record), "{record}");
    }
}

#[test]
fn a_bare_line_is_written_as_a_plain_record() {
    let game = read(b"#7:d4,d5", None).unwrap().game;
    let mut record = Record::from(Variations::from_game(&game));
    assert_eq!(record, Record::new(game.clone()));
    record.variations = Some(Variations::from_game(&game));
    assert_eq!(record.to_string(), "Game: QBF\nSize: 7\n\n1. d4 d5\n");
}

#[test]
fn a_line_may_go_on_past_the_end_of_the_game() {
    let whole = read(b"#7:d4,d5,c5", None).unwrap().game;
    let mut lost = whole.truncated(1);
    lost.lose_on_time().unwrap();
    for game in [Game::new(Size::Seven), whole.truncated(2), lost] {
        let mut record = Record::new(game);
        record.variations = Some(Variations::from_game(&whole));
        assert_eq!(read(record.to_string().as_bytes(), None).as_ref(), Ok(&record), "{record}");
    }
}

#[test]
fn a_note_keeps_no_control_character_and_is_cut_at_its_limit() {
    let mut tree = Variations::new(Size::Seven);
    tree.set_note(tree.start(), "a\r\n\tb\x1B");
    assert_eq!(tree.note(tree.start()), "a\n\tb");
    tree.set_note(tree.start(), &"é".repeat(Variations::MAX_NOTE_CHARS + 1));
    assert_eq!(tree.note(tree.start()), "é".repeat(Variations::MAX_NOTE_CHARS));
    let text = Record::from(tree).to_string().replace("{", "{x");
    assert!(read(text.as_bytes(), None).unwrap_err().to_string().contains("at most 2000 characters"));
}

#[test]
fn the_largest_tree_fits_in_a_record() {
    let (mut tree, ids) = full_tree();
    ids.iter().for_each(|&id| tree.set_note(id, &"🌳".repeat(11)));
    let total: usize = ids.iter().map(|&id| tree.note(id).chars().count()).sum();
    assert_eq!(total, Variations::MAX_TOTAL_NOTE_CHARS);
    let record = Record::from(tree.clone());
    assert!(record.to_string().len() < MAX_BYTES);
    assert!(read(record.to_string().as_bytes(), None) == Ok(record));

    tree.remove(tree.start());
    assert_eq!(tree.note_limit(tree.start()), Variations::MAX_NOTE_CHARS);
}

#[test]
fn two_notes_on_one_move_are_joined() {
    let tree = read(b"Notation: variations and notes\n{One.} {} {Two.}", None).unwrap().variations.unwrap();
    assert_eq!(tree.note(tree.start()), "One.\nTwo.");
}
