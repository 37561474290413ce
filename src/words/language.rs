//! One language's sentences.

use std::sync::{Arc, LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{
    message::{Argument, Message},
    phrase::{Phrase, capitalised, form},
};

pub const ENGLISH: &str = include_str!("../../assets/words/en.ftl");

#[derive(Clone)]
pub struct Words(Arc<FluentBundle<FluentResource>>);

impl Words {
    /// Reads a Fluent file. An entry that is wrong is left out, and a test sees that there is none.
    pub fn new(locale: &str, fluent: &str) -> Self {
        let resource = FluentResource::try_new(fluent.to_owned()).unwrap_or_else(|(readable, _)| readable);
        let mut bundle = FluentBundle::new_concurrent(locale.parse().into_iter().collect());
        // The marks that isolate an argument are for right-to-left text, and would show as boxes.
        bundle.set_use_isolating(false);
        bundle.add_function("CAPITALISED", capitalised).expect("the name is new");
        bundle.add_function("FORM", form).expect("the name is new");
        bundle.add_resource_overriding(resource);
        Self(Arc::new(bundle))
    }

    pub fn english() -> &'static Self {
        static WORDS: LazyLock<Words> = LazyLock::new(|| Words::new("en", ENGLISH));
        &WORDS
    }

    pub fn has(&self, id: &str) -> bool {
        self.0.has_message(id)
    }

    pub fn say(&self, message: &Message) -> String {
        self.phrase(message).text
    }

    fn phrase(&self, message: &Message) -> Phrase {
        let Some(found) = self.0.get_message(&message.id) else {
            return Phrase { text: message.id.to_string(), forms: Vec::new() };
        };
        let arguments: FluentArgs = message.arguments.iter().map(|(name, value)| (*name, self.value(value))).collect();
        let format = |pattern| {
            let mut errors = Vec::new();
            let text = self.0.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
            debug_assert!(errors.is_empty(), "{}: {errors:?}", message.id);
            text
        };
        Phrase {
            text: found.value().map(format).unwrap_or_default(),
            forms: found.attributes().map(|form| (form.id().to_owned(), format(form.value()))).collect(),
        }
    }

    fn value<'a>(&self, argument: &'a Argument) -> FluentValue<'a> {
        match argument {
            Argument::Text(text) => text.into(),
            Argument::Number(number) => number.into(),
            Argument::Square(square) => square.to_string().into(),
            Argument::Message(message) => FluentValue::Custom(Box::new(self.phrase(message))),
        }
    }
}
