//! Which font draws each character. A few small ones are built in. The rest come in pieces: one for each language that
//! needs it, and some for each script in which a name or a note may be written.

use std::{collections::BTreeSet, ops::RangeInclusive};

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Context, FontData, FontDefinitions, FontFamily, Shape},
};

use super::{
    gui::{Draw, Gui},
    style::{BOLD, Lettering, REGULAR, SERIF},
};
use crate::app::{
    frame::Step,
    language::Language,
    platform::{Device, FontPieces, PlatformEvent, PlatformRequest},
};

/// Each file is named for its piece and its face, as those in `assets/fonts/pieces` are.
const BUILT_IN: [(&str, &[u8]); 6] = [
    ("base.regular.otf", include_bytes!("../../../assets/fonts/Inter-Regular.otf")),
    ("base.bold.otf", include_bytes!("../../../assets/fonts/Inter-SemiBold.otf")),
    ("base.serif.otf", include_bytes!("../../../assets/fonts/Fraunces-SemiBold.ttf")),
    ("names.regular.otf", include_bytes!("../../../assets/fonts/names.regular.otf")),
    ("names.bold.otf", include_bytes!("../../../assets/fonts/names.bold.otf")),
    ("icons.regular.otf", include_bytes!("../../../assets/fonts/Lucide.ttf")),
];

/// A piece, and the characters that it may hold.
type Script = (&'static str, &'static [RangeInclusive<char>]);

const HAN: &[RangeInclusive<char>] = &['\u{3400}'..='\u{9fff}', '\u{f900}'..='\u{faff}'];
const HANGUL: &[RangeInclusive<char>] = &['\u{ac00}'..='\u{d7a3}'];
const SYMBOLS: RangeInclusive<char> = '\u{2010}'..='\u{27bf}';

/// In the order in which they are tried, so a large piece is fetched only for what the small ones lack.
const SCRIPTS: [Script; 8] = [
    ("latin", &['\u{180}'..='\u{36f}', '\u{1e00}'..='\u{1eff}', SYMBOLS]),
    ("greek-cyrillic", &['\u{370}'..='\u{52f}', '\u{1f00}'..='\u{1fff}']),
    ("kana", &[SYMBOLS, '\u{3000}'..='\u{31ff}', '\u{ff00}'..='\u{ffef}']),
    ("hangul", HANGUL),
    ("hanzi", HAN),
    ("kanji", HAN),
    ("rare-hangul", HANGUL),
    ("rare-han", HAN),
];

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<Language>.or_eager(resource_changed::<FontPieces>);
    let is_web = |device: Res<Device>| device.is_web;
    // A pass keeps the fonts that it began with.
    app.add_systems(Update, (receive.in_set(Step::Listen), install.run_if(has_changed).after(Step::Paint)))
        .add_systems(EguiPrimaryContextPass, fetch_missing.run_if(is_web).after(Draw::End));
}

/// Chinese and Japanese draw many of the same characters differently.
fn scripts(language: &str) -> [Script; 8] {
    let mut scripts = SCRIPTS;
    let place = |wanted| SCRIPTS.iter().position(|&(piece, _)| piece == wanted);
    if let ("ja", Some(chinese), Some(japanese)) = (language, place("hanzi"), place("kanji")) {
        scripts.swap(chinese, japanese);
    }
    scripts
}

fn definitions(language: &str, fetched: &FontPieces) -> FontDefinitions {
    // Latin has all that the base has, and an accent can join its letter only within one font.
    let [latin, others @ ..] = scripts(language).map(|(piece, _)| piece);
    let pieces = [&[language, latin, "base"][..], &others, &["names", "icons"]].concat();
    let bytes = |name: &str| {
        let built_in = BUILT_IN.iter().find(|&&(file, _)| file == name);
        built_in.map(|(_, bytes)| bytes).or(fetched.get(name)).copied()
    };

    let mut fonts = FontDefinitions::empty();
    let mut chain = Vec::new();
    // Each face falls back on the plainer ones.
    for face in [REGULAR, BOLD, SERIF] {
        let names = pieces.iter().map(|piece| format!("{piece}.{face}.otf"));
        let files: Vec<_> = names.filter_map(|name| Some((FontData::from_static(bytes(&name)?), name))).collect();
        chain.splice(0..0, files.iter().map(|(_, name)| name.clone()));
        fonts.font_data.extend(files.into_iter().map(|(font, name)| (name, font.into())));
        fonts.families.insert(FontFamily::Name(face.into()), chain.clone());
    }
    let regular = fonts.families[&FontFamily::Name(REGULAR.into())].clone();
    fonts.families.extend([(FontFamily::Proportional, regular.clone()), (FontFamily::Monospace, regular)]);
    fonts
}

fn install(gui: Res<Gui>, language: Res<Language>, pieces: Res<FontPieces>) {
    gui.set_fonts(definitions(language.tag(), &pieces));
}

fn receive(mut events: MessageReader<PlatformEvent>, mut pieces: ResMut<FontPieces>) {
    for event in events.read() {
        if let PlatformEvent::Font { name, bytes } = event
            && !pieces.contains_key(name)
        {
            // A font stays for good, and egui copies any that is not static.
            pieces.insert(name.clone(), bytes.clone().leak());
        }
    }
}

/// A piece that failed to come is asked for again when its text comes back into view.
fn fetch_missing(
    gui: Res<Gui>,
    language: Res<Language>,
    pieces: Res<FontPieces>,
    mut asked: Local<BTreeSet<&'static str>>,
    mut requests: MessageWriter<PlatformRequest>,
) {
    let is_here = |piece| pieces.contains_key(&format!("{piece}.{REGULAR}.otf"));
    let piece_for = |character| {
        let mut scripts = scripts(language.tag()).into_iter();
        scripts.find(|&(piece, ranges)| ranges.iter().any(|range| range.contains(&character)) && !is_here(piece))
    };
    let wanted: BTreeSet<_> =
        missing_characters(&gui).into_iter().filter_map(piece_for).map(|(piece, _)| piece).collect();
    requests.write_batch(wanted.difference(&asked).map(|&piece| PlatformRequest::FetchFont(piece)));
    *asked = wanted;
}

/// Those that this pass has drawn as boxes.
fn missing_characters(context: &Context) -> Vec<char> {
    let layers: Vec<_> = context.memory(|memory| memory.layer_ids().collect());
    let mut characters = Vec::new();
    context.graphics(|graphics| {
        for painted in layers.iter().filter_map(|&layer| graphics.get(layer)).flat_map(|list| list.all_entries()) {
            if let Shape::Text(text) = &painted.shape {
                characters.extend(text.galley.text().chars().filter(|character| !character.is_ascii()));
            }
        }
    });
    let font = Lettering::Body.font();
    context.fonts_mut(|fonts| characters.retain(|&character| !fonts.has_glyph(&font, character)));
    characters
}
