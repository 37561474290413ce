//! A made-up language: English, 40 % longer.

use fluent_syntax::{
    ast::{Entry, Expression, Pattern, PatternElement},
    parser, serializer,
};
use qbf::words::{ENGLISH, Words};

pub fn language() -> Words {
    let mut resource = parser::parse(ENGLISH.to_owned()).unwrap();
    for entry in &mut resource.body {
        match entry {
            Entry::Message(message) => message.value.iter_mut().for_each(lengthen),
            Entry::Term(term) => lengthen(&mut term.value),
            _ => {}
        }
    }
    Words::new("en", &serializer::serialize(&resource))
}

fn lengthen(pattern: &mut Pattern<String>) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => *value = value.split_inclusive(' ').map(longer).collect(),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter_mut().for_each(|variant| lengthen(&mut variant.value));
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

/// The word gains its own first letters again.
fn longer(word: &str) -> String {
    let Some(end) = word.rfind(|letter: char| letter.is_ascii_alphabetic()) else { return word.to_owned() };
    let more = (word.chars().count() as f32 * 0.4).round() as usize;
    let letters: String = word.chars().filter(char::is_ascii_alphabetic).take(more).collect();
    format!("{}{}{}", &word[..=end], letters.to_lowercase(), &word[end + 1..])
}

#[test]
fn it_is_two_fifths_longer() {
    let sentence = "Grow the tree and claim its root to win the game.";
    let long: String = sentence.split_inclusive(' ').map(longer).collect();
    assert!((1.35..1.5).contains(&(long.len() as f32 / sentence.len() as f32)), "{long}");
    assert_eq!(language().say(&qbf::say!("cancel")), "Cancelca");
}
