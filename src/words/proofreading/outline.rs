//! What a message or a term of a Fluent file relies on.

use std::collections::BTreeSet;

use fluent_syntax::ast::{CallArguments, Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

#[derive(Default)]
pub struct Outline<'a> {
    /// A term's starts with a dash.
    pub id: String,
    pub has_text: bool,
    pub attributes: BTreeSet<&'a str>,
    pub variables: BTreeSet<&'a str>,
    /// Each variable that it chooses by, with a word that it looks for there.
    pub choices: BTreeSet<(&'a str, &'a str)>,
    /// The ids of the messages and terms that it takes in, each with the attribute that it asks for.
    pub references: BTreeSet<(String, Option<&'a str>)>,
    /// The attributes that it asks for with `FORM`.
    pub forms: BTreeSet<&'a str>,
    /// The ids of a lesson's claims.
    pub claims: BTreeSet<&'a str>,
    /// The functions that the game lacks, or that are given the wrong arguments.
    pub bad_calls: BTreeSet<&'a str>,
}

impl<'a> Outline<'a> {
    pub fn of(entry: &Entry<&'a str>) -> Option<Self> {
        let (id, text, attributes) = match entry {
            Entry::Message(message) => (message.id.name.to_owned(), message.value.as_ref(), &message.attributes),
            Entry::Term(term) => (format!("-{}", term.id.name), Some(&term.value), &term.attributes),
            _ => return None,
        };
        let mut outline = Self { id, has_text: text.is_some(), ..Self::default() };
        outline.attributes = attributes.iter().map(|attribute| attribute.id.name).collect();
        for pattern in text.into_iter().chain(attributes.iter().map(|attribute| &attribute.value)) {
            outline.read_pattern(pattern);
        }
        Some(outline)
    }

    pub fn is_term(&self) -> bool {
        self.id.starts_with('-')
    }

    fn read_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.read_expression(expression);
            }
        }
    }

    fn read_expression(&mut self, expression: &Expression<&'a str>) {
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        self.read_inline(inline);
        for variant in variants {
            if let (InlineExpression::VariableReference { id }, VariantKey::Identifier { name }) =
                (inline, &variant.key)
            {
                self.choices.insert((id.name, name));
            }
            self.read_pattern(&variant.value);
        }
    }

    fn read_inline(&mut self, inline: &InlineExpression<&'a str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.variables.insert(id.name),
            InlineExpression::MessageReference { id, attribute } => {
                self.references.insert((id.name.to_owned(), attribute.as_ref().map(|attribute| attribute.name)));
            }
            InlineExpression::TermReference { id, attribute, arguments } => {
                self.references.insert((format!("-{}", id.name), attribute.as_ref().map(|attribute| attribute.name)));
                for argument in arguments.iter().flat_map(|arguments| &arguments.named) {
                    if let ("fact", "id", InlineExpression::StringLiteral { value }) =
                        (id.name, argument.name.name, &argument.value)
                    {
                        self.claims.insert(value);
                    }
                }
            }
            InlineExpression::FunctionReference { id, arguments } => self.read_call(id.name, arguments),
            InlineExpression::Placeable { expression } => self.read_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }

    fn read_call(&mut self, function: &'a str, arguments: &CallArguments<&'a str>) {
        match (function, &arguments.positional[..]) {
            ("CAPITALISED", [_]) => {}
            ("FORM", [_, InlineExpression::StringLiteral { value }]) => _ = self.forms.insert(value),
            _ => _ = self.bad_calls.insert(function),
        }
        arguments.positional.iter().for_each(|argument| self.read_inline(argument));
    }
}
