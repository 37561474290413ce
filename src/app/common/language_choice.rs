//! Which language the game speaks: the one that was asked for, or else the player's choice, or else the system's.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use crate::{
    app::{
        frame::{Finish, Step},
        language::Language,
        platform::{PlatformEvent, PlatformRequest, PreferredLanguages, Translations},
        save::{AppSave, Saved},
        ui::Remark,
    },
    words::{Listed, Words, say},
};

/// What `--lang` or `?lang=` gave. It holds for this visit, or until the player chooses.
#[derive(Resource, Clone, Debug, Default)]
pub enum AskedLanguage {
    #[default]
    Nothing,
    Tag(String),
    /// A translation that is being tried out.
    File(Words),
}

#[derive(Event, Clone)]
pub struct ChooseLanguage(pub Listed);

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(default)]
struct Choice {
    /// With none, the game follows the system.
    tag: Option<String>,
}

impl Saved for Choice {
    const KEY: &str = "language";
    /// A backup that changed the language could leave its reader unable to change it back.
    const IS_BACKED_UP: bool = false;
}

/// A language that the player has chosen, and that has yet to be downloaded. It is saved only once it is here.
#[derive(Resource, Default)]
struct Awaited(Option<Listed>);

#[derive(SystemParam)]
struct Wishes<'w> {
    asked: Res<'w, AskedLanguage>,
    choice: Res<'w, Choice>,
    preferred: Res<'w, PreferredLanguages>,
}

pub fn plugin(app: &mut App) {
    let wishes_changed = resource_changed::<Choice>.or_eager(resource_changed::<PreferredLanguages>);
    let has_news = resource_changed::<Choice>.or_eager(resource_changed::<Language>);
    app.save::<Choice>()
        .init_resource::<Awaited>()
        .add_observer(choose)
        .add_systems(Update, (follow_wishes.run_if(wishes_changed), take_delivery).chain().before(Step::Listen))
        .add_systems(Update, own_up_to_an_unknown_tag.run_if(run_once).in_set(Step::Act))
        .add_systems(Last, tell_the_page.run_if(has_news).in_set(Finish::Follow));
}

impl Wishes<'_> {
    fn best(&self) -> Listed {
        let asked = if let AskedLanguage::Tag(tag) = &*self.asked { Some(tag) } else { None };
        Listed::first_of(asked.into_iter().chain(&self.choice.tag).chain(&self.preferred.0))
    }
}

/// To choose the system's own language is to follow the system again.
fn choose(
    chosen: On<ChooseLanguage>,
    preferred: Res<PreferredLanguages>,
    translations: Res<Translations>,
    mut awaited: ResMut<Awaited>,
    mut asked: ResMut<AskedLanguage>,
    mut choice: ResMut<Choice>,
    mut commands: Commands,
) {
    let must_come = chosen.0 != Listed::ENGLISH && translations.0(chosen.0.tag).is_none();
    awaited.0 = must_come.then_some(chosen.0);
    if must_come {
        return fetch(chosen.0, &mut commands);
    }
    *asked = AskedLanguage::Nothing;
    commands.write_message(PlatformRequest::DropLanguageFromAddress);
    choice.tag = (chosen.0 != Listed::first_of(&preferred.0)).then(|| chosen.0.tag.into());
}

fn follow_wishes(
    wishes: Wishes,
    translations: Res<Translations>,
    mut language: ResMut<Language>,
    mut commands: Commands,
) {
    let best = wishes.best();
    if let AskedLanguage::File(words) = &*wishes.asked {
        language.0 = words.clone();
    } else if let Some(words) = at_hand(best, &translations) {
        language.0 = words;
    } else {
        fetch(best, &mut commands);
    }
}

fn fetch(language: Listed, commands: &mut Commands) {
    commands.write_message(PlatformRequest::FetchLanguage(language.tag));
    commands.trigger(Remark(say!("language-coming", language = language.name)));
}

/// The player may have chosen again while a language was on its way.
fn take_delivery(
    mut events: MessageReader<PlatformEvent>,
    wishes: Wishes,
    mut awaited: ResMut<Awaited>,
    translations: Res<Translations>,
    mut language: ResMut<Language>,
    mut commands: Commands,
) {
    for event in events.read() {
        let PlatformEvent::LanguageFetched(tag) = event else { continue };
        let best = awaited.0.unwrap_or_else(|| wishes.best());
        if tag != best.tag {
            continue;
        }
        let was_chosen = awaited.0.take().is_some();
        match at_hand(best, &translations) {
            Some(words) => {
                language.0 = words;
                commands.trigger(Remark::default());
                if was_chosen {
                    commands.trigger(ChooseLanguage(best));
                }
            }
            None => commands.trigger(Remark(say!("language-not-fetched", language = best.name))),
        }
    }
}

fn at_hand(language: Listed, translations: &Translations) -> Option<Words> {
    if language == Listed::ENGLISH {
        return Some(Words::english().clone());
    }
    translations.0(language.tag).map(|fluent| Words::new(language.tag, &fluent))
}

fn own_up_to_an_unknown_tag(asked: Res<AskedLanguage>, mut commands: Commands) {
    if matches!(&*asked, AskedLanguage::Tag(tag) if Listed::nearest(tag).is_none()) {
        commands.trigger(Remark(say!("language-unknown")));
    }
}

fn tell_the_page(language: Res<Language>, choice: Res<Choice>, mut requests: MessageWriter<PlatformRequest>) {
    requests.write(PlatformRequest::Language { shown: language.tag().into(), saved: choice.tag.clone() });
}
