//! One language's sentences.

use std::{
    fmt,
    sync::{Arc, LazyLock},
};

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::{
    message::{Argument, Message},
    phrase::{Phrase, capitalised, form},
};

/// `assets/words/en.ftl`, less its comments.
pub const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

#[derive(Clone)]
pub struct Words {
    tag: Arc<str>,
    bundle: Arc<FluentBundle<FluentResource>>,
}

impl Words {
    /// Reads a Fluent file. Where a message is missing or wrong, the English is said.
    pub fn new(tag: &str, fluent: &str) -> Self {
        let resource = FluentResource::try_new(defused(fluent)).unwrap_or_else(|(readable, _)| readable);
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // The marks that isolate an argument are for right-to-left text, and would show as boxes.
        bundle.set_use_isolating(false);
        bundle.add_function("CAPITALISED", capitalised).expect("the name is new");
        bundle.add_function("FORM", form).expect("the name is new");
        bundle.add_resource_overriding(resource);
        Self { tag: tag.into(), bundle: Arc::new(bundle) }
    }

    pub fn english() -> &'static Self {
        static WORDS: LazyLock<Words> = LazyLock::new(|| Words::new("en", ENGLISH));
        &WORDS
    }

    /// As in `de` or `pt-BR`.
    pub fn tag(&self) -> &str {
        &self.tag
    }

    /// Whether its tag starts with a language's code. Without one, its plurals are English.
    pub fn has_a_language(&self) -> bool {
        self.bundle.locales.iter().any(|locale| locale.language.as_str().len() <= 3)
    }

    pub fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    pub fn say(&self, message: &Message) -> String {
        self.phrase(message).text
    }

    /// Whether it can say this with no help from English.
    pub fn can_say(&self, message: &Message) -> bool {
        self.format(&message.id, &self.arguments(message)).is_some()
    }

    /// An id that no language has is shown as it is, which is how a theme can bring its own name.
    fn phrase(&self, message: &Message) -> Phrase {
        let arguments = self.arguments(message);
        let said = self.format(&message.id, &arguments).or_else(|| Self::english().format(&message.id, &arguments));
        debug_assert!(said.is_some() || !Self::english().has(&message.id), "{message:?} lacks an argument");
        said.unwrap_or_else(|| Phrase { text: message.id.to_string(), forms: Vec::new() })
    }

    fn format(&self, id: &str, arguments: &FluentArgs) -> Option<Phrase> {
        let found = self.bundle.get_message(id)?;
        let mut errors = Vec::new();
        let mut format = |pattern| self.bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
        let text = format(found.value()?);
        let forms = found.attributes().map(|form| (form.id().to_owned(), format(form.value()))).collect();
        errors.is_empty().then_some(Phrase { text, forms })
    }

    fn arguments<'a>(&self, message: &'a Message) -> FluentArgs<'a> {
        message.arguments.iter().map(|(name, value)| (*name, self.value(value))).collect()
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

impl fmt::Debug for Words {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.tag)
    }
}

/// Fluent's parser panics where a letter such as я cuts a `\u` escape short. With a `?` there, it reports the fault.
pub(super) fn defused(fluent: &str) -> String {
    let mut safe = fluent.to_owned();
    for (start, _) in fluent.rmatch_indices('\\') {
        let length = match fluent.as_bytes().get(start + 1) {
            Some(b'u') => 4,
            Some(b'U') => 6,
            _ => continue,
        };
        let stray = fluent[start + 2..].char_indices().take(length).find(|(_, digit)| !digit.is_ascii_hexdigit());
        if let Some((offset, _)) = stray.filter(|(_, letter)| !letter.is_ascii()) {
            safe.insert(start + 2 + offset, '?');
        }
    }
    safe
}
