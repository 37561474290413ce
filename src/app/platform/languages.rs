//! What the platform knows of languages.

use bevy::prelude::*;

/// The system's or the browser's list of tags, best first.
#[derive(Resource, Default)]
pub struct PreferredLanguages(pub Vec<String>);

/// Gives the Fluent file for a tag, if it is at hand. The desktop has them all, and the page has those that it has
/// [fetched](super::PlatformRequest::FetchLanguage).
#[derive(Resource)]
pub struct Translations(pub fn(&str) -> Option<String>);
