//! Two made-up languages: English that is 40 % longer, and English with every letter masked.

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser, serializer,
};
use qbf::{
    say,
    words::{ENGLISH, Words},
};

pub fn long_words() -> Words {
    rewritten("en-long", |text| text.split_inclusive(' ').map(longer).collect())
}

/// Whatever English is left on the screen has not come through Fluent.
pub fn masked() -> Words {
    rewritten("en-masked", |text| text.replace(|letter: char| letter.is_ascii_alphabetic(), "·"))
}

fn rewritten(tag: &str, change: fn(&str) -> String) -> Words {
    let mut resource = parser::parse(ENGLISH.to_owned()).unwrap();
    for entry in &mut resource.body {
        match entry {
            Entry::Message(message) => message.value.iter_mut().for_each(|pattern| rewrite(pattern, change)),
            Entry::Term(term) => rewrite(&mut term.value, change),
            _ => {}
        }
    }
    Words::new(tag, &serializer::serialize(&resource))
}

fn rewrite(pattern: &mut Pattern<String>, change: fn(&str) -> String) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => *value = change(value),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter_mut().for_each(|variant| rewrite(&mut variant.value, change));
            }
            // A lesson's claim.
            PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::TermReference { arguments: Some(arguments), .. }),
            } => {
                for argument in arguments.named.iter_mut().filter(|argument| argument.name.name == "says") {
                    if let InlineExpression::StringLiteral { value } = &mut argument.value {
                        *value = change(value);
                    }
                }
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
fn long_words_are_two_fifths_longer() {
    let sentence = "Grow the tree and claim its root to win the game.";
    let long: String = sentence.split_inclusive(' ').map(longer).collect();
    assert!((1.35..1.5).contains(&(long.len() as f32 / sentence.len() as f32)), "{long}");
    assert_eq!(long_words().say(&say!("cancel")), "Cancelca");
}
