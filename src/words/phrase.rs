//! A message inside another, such as a colour or a player, and the functions by which a sentence bends it.

use std::borrow::Cow;

use fluent_bundle::{FluentArgs, FluentValue, types::FluentType};
use intl_memoizer::{IntlLangMemoizer, concurrent};

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Phrase {
    pub text: String,
    /// The message's attributes, by name: a language's cases and genders.
    pub forms: Vec<(String, String)>,
}

impl Phrase {
    /// Plain text, such as a name that a player typed, is a phrase with no other forms.
    fn of(value: &FluentValue) -> Option<Self> {
        match value {
            FluentValue::String(text) => Some(Self { text: text.to_string(), forms: Vec::new() }),
            FluentValue::Number(number) => Some(Self { text: number.as_string().into(), forms: Vec::new() }),
            FluentValue::Custom(custom) => custom.as_ref().as_any().downcast_ref().cloned(),
            _ => None,
        }
    }
}

impl FluentType for Phrase {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.text.clone().into()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.text.clone().into()
    }
}

/// Fluent's `FORM($winner, "genitive")`: the phrase's attribute of that name, or else the phrase as it is.
pub(super) fn form<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [phrase, FluentValue::String(wanted)] = arguments else { return FluentValue::Error };
    let Some(Phrase { text, forms }) = Phrase::of(phrase) else { return FluentValue::Error };
    let found = forms.into_iter().find(|(name, _)| name == wanted);
    found.map_or(text, |(_, form)| form).into()
}

/// Fluent's `CAPITALISED($clause)`: the phrase with a capital first letter.
pub(super) fn capitalised<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let Some(phrase) = arguments.first().and_then(Phrase::of) else { return FluentValue::Error };
    let mut letters = phrase.text.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    capital.chain(letters).collect::<String>().into()
}
