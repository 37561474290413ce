//! What people write in and around a record with variations and notes.

use qbf::record::{Record, link_fragment, read};

const HEADER: &str = "Size: 7\nNotation: variations and notes\n";
const MOVES: &str = "1. d4 d5 {As “typed”.} (1... d3)\n2. c5";

fn record(text: &str) -> Record {
    read(text.as_bytes(), None).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

fn refusal(text: &str) -> String {
    read(text.as_bytes(), None).expect_err(text).to_string()
}

/// The moves and notes as they would be written, on one line.
fn rewritten(moves: &str) -> String {
    let text = record(&format!("{HEADER}{moves}")).to_string();
    text.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn the_header_is_matched_as_leniently_as_the_others() {
    let expected = record(&format!("{HEADER}{MOVES}"));
    for header in [
        "Notation: Variations and notes",
        "NOTATION : VARIATIONS  AND NOTES.",
        "notation:variations\u{A0}and\tnotes",
        "**Notation:** variations and notes",
        "**Notation: variations and notes**",
        "Notation：variations and\n> notes",
        "Notation=variations and notes",
        "[Notation \"variations and notes\"]",
    ] {
        assert_eq!(record(&format!("Size: 7\n{header}\n{MOVES}")), expected, "{header}");
    }
    assert_eq!(record(&format!("Game: QBF Size: 7 notation: Variations and Notes {MOVES}")), expected);
}

#[test]
fn a_notation_that_is_not_understood_is_named() {
    for notation in ["variations", "PGN", "variations & notes", "variations and notesy"] {
        for line_end in ["\n", " "] {
            let message = refusal(&format!("Size: 7{line_end}notation: {notation}{line_end}1. d4 d5 (d3) c5"));
            assert!(message.contains(&format!("\"Notation: {notation}\" is not understood")), "{message}");
        }
    }
    assert_eq!(link_fragment(&record("Size: 7\nNotation: 1. d4 d5").game), "7:d4,d5", "a label is no header");
}

#[test]
fn a_note_that_opens_a_variation_goes_on_its_first_move() {
    for (typed, meant) in [
        ("1. d4 d5 {main} ({or else} 1... c4)", "1. d4 d5 {main} (1... c4 {or else})"),
        ("1. d4 d5 (1... {one} {two} c4 {three})", "1. d4 d5 (1... c4 {one two three})"),
        ("1. d4 d5 ({outer} ({inner} e4) c4)", "1. d4 d5 (1... e4 {inner}) (1... c4 {outer})"),
        ("1. d4 d5 * ({next} c5)", "1. d4 d5 * (2. c5 {next})"),
        ("1. d4 d5 ({aside})", "1. d4 d5 {aside}"),
        ("{start} 1. d4 ({corner} a1)", "{start} 1. d4 (1. a1 {corner})"),
    ] {
        assert_eq!(rewritten(typed), meant);
    }
}

#[test]
fn whatever_may_follow_a_plain_record_may_follow_one_with_variations() {
    let expected = record(&format!("{HEADER}{MOVES}"));
    for ending in [
        "\nHint: e4",
        "\n-- \nA1 Games\n555 0100",
        "\n\nI think e4 was the better move :)",
        "\n\n(Sent from my phone)",
        "\n\n29.12.2026, at the club",
        "\n\nBest wishes,\nAnn {the club's secretary}\n:-}",
        "\nRed wins\n1-0",
        "\n```",
        " # forced",
        " // e4 (or {f4}) was better",
        "\n# e4 was better",
    ] {
        let plain = record(&format!("Size: 7\n1. d4 d5\n2. c5{ending}"));
        let noted = record(&format!("{HEADER}{MOVES}{ending}"));
        assert_eq!((&noted.game, &noted.variations), (&expected.game, &expected.variations), "{ending}");
        assert_eq!(noted.notes.len(), plain.notes.len(), "{ending}");
    }
}

#[test]
fn a_remark_ends_with_its_line() {
    assert_eq!(
        rewritten("1. d4 {a} # not {b} c4\n// the only reply\nd5 {c} (d3 # risky :)\n)"),
        "1. d4 {a} d5 {c} (1... d3)"
    );
}

#[test]
fn no_move_is_taken_for_a_signature() {
    for (ending, cause) in [
        ("\nWhat a game\n2... e4", "move 4 in order of play, \"What a game\": not a move, though more"),
        ("\nWhat a game\n(2. e5)", "not a move, though more"),
        ("\nWhat a game\n{Yes.} 2... e4 3. f4", "not a move, though more"),
        ("\n2... centre", "\"centre\""),
        ("\nresing", "\"resing\""),
        ("\nRed resigns", "move 4"),
        ("\n(2. e5\nand so on)", "\"and\""),
        ("\n\nAnd the next game:\n1. e4", "more than one game"),
    ] {
        let message = refusal(&format!("{HEADER}{MOVES}{ending}"));
        assert!(message.contains(cause), "{ending}: {message}");
    }
    assert!(record(&format!("{HEADER}{MOVES}\ntimeout")).game.lost_on_time());
}
