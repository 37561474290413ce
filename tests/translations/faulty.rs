//! What becomes of a file with mistakes in it.

use qbf::{
    engine::Random,
    rules::Colour,
    words::{Message, Words, proofreading, say},
};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

const SOUND: &str = r#"-red = Rot
    .gender = neuter
colour-red = { -red }
    .genitive = Rots
game-length = { $count ->
        [one] ein{"\u00a0"}Zug
       *[other] { $count } Züge
    }
analysis-won = Sieg { CAPITALISED(FORM($winner, "genitive")) }
"#;

fn samples() -> [Message; 3] {
    [say!("game-length", count = 1), say!("analysis-won", winner = Colour::Red), say!("cancel")]
}

#[test]
fn a_missing_or_faulty_message_is_said_in_english() {
    let said = |fluent: &str| {
        let words = Words::new("de", fluent);
        samples().map(|message| words.say(&message))
    };
    assert_eq!(said(SOUND), ["ein\u{a0}Zug", "Sieg Rots", "Cancel"]);
    assert_eq!(said(&SOUND.replace("*[other]", "[other]"))[0], "1 move");
    assert_eq!(said(&SOUND.replace("$winner", "$sieger"))[1], "Rot won");
    assert_eq!(said("cancel = { close }\nclose = { cancel }")[2], "Cancel");
    assert_eq!(said("cancel =\n    .genitive = Abbruchs")[2], "Cancel");
}

#[test]
fn each_kind_of_fault_is_told_with_its_line() {
    assert_eq!(proofreading::faults(SOUND), []);
    for (line, told) in [
        ("cancel = { Abbrechen", "what starts here is not valid Fluent"),
        (r#"cancel = {"\u00ä"}"#, "Invalid unicode escape"),
        ("cancle = Abbrechen", "cancle is not a message of the game"),
        ("colour-red = Rot", "has the same name as an earlier colour-red"),
        ("-game-length = Zug", "has the same name as an earlier game-length"),
        ("cancel =\n    .genitive = Abbruchs", "cancel has no text"),
        ("cancel = { $count }", "has $count, which the English does not"),
        ("board-size = 9×9", "leaves out $side"),
        ("cancel = { -blue }", "uses -blue, which this file lacks"),
        ("cancel = { colour-red.dative }", "uses colour-red.dative"),
        (r#"verbatim = { FORM($text, "dative") }"#, "asks for the form \"dative\""),
        ("verbatim = { UPPER($text) }", "calls UPPER"),
        ("verbatim = { $text ->\n [rot] a\n *[other] b\n}", "looks for [rot] in $text"),
        ("cancel = { -fact(id: \"a\", says: \"b\") }\n-fact = { $says }", "has the claim a"),
    ] {
        let faults = proofreading::faults(&format!("{SOUND}{line}\nclose = Schließen\n"));
        assert!(matches!(&faults[..], [fault] if fault.line == 10 && fault.text.contains(told)), "{line}: {faults:?}");
    }
    let missing = proofreading::missing(SOUND);
    assert!(missing.contains(&"cancel".into()) && !missing.contains(&"game-length".into()));
}

#[test]
fn no_slip_of_the_keyboard_panics_or_leaves_a_message_unsaid() {
    let mut random = Random::seed_from_u64(21);
    let strays: Vec<_> = "{}[]()*$-=.,:\"\\#>1 \n\rя語".chars().collect();
    for _ in 0..3000 {
        let mut letters: Vec<_> = SOUND.chars().collect();
        for _ in 0..3 {
            let at = random.random_range(0..letters.len());
            let end = at + random.random_range(0..2);
            letters.splice(at..end, strays.choose(&mut random).copied());
        }
        let fluent = String::from_iter(letters);
        let words = Words::new("de", &fluent);
        assert!(samples().iter().all(|message| words.say(message) != message.id()), "{fluent}");
    }
}
