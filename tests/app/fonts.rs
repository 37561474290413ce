//! Every language, name and note is drawn, and the page fetches no more of the fonts than that takes.

use bevy::prelude::*;
use bevy_egui::egui::Shape;
use qbf::{
    app::{
        language::Language,
        platform::{FontPieces, PlatformEvent, PlatformRequest},
        ui::{Gui, Lettering, Remark},
    },
    online::Name,
    words::{Listed, Message},
};

use crate::harness::{TOUCH, TestApp, frames::Painted};

/// Each with the pieces that an English page fetches for it, in order.
const NAMES: [(&str, &[&str]); 12] = [
    ("Łukasz Müller", &[]),
    ("Nguyễn", &["latin"]),
    ("Nguye\u{302}\u{303}n", &["latin"]),
    ("Анна Їжак", &["greek-cyrillic"]),
    ("Ελένη", &["greek-cyrillic"]),
    ("さくら・ハナ", &["kana"]),
    ("김민준", &["hangul"]),
    ("똠방", &["hangul", "rare-hangul"]),
    ("李明", &["hanzi"]),
    ("渡辺", &["hanzi", "kanji"]),
    ("陳玥髙﨑", &["hanzi", "kanji", "rare-han"]),
    ("مريم 🙂", &[]),
];

fn missing(app: &TestApp, text: &str) -> String {
    let faces = [Lettering::Body, Lettering::Strong, Lettering::Title].map(Lettering::font);
    app.get::<Gui>().fonts_mut(|fonts| {
        text.chars().filter(|&c| c != '\n' && !faces.iter().all(|face| fonts.has_glyph(face, c))).collect()
    })
}

fn speak(app: &mut TestApp, language: Listed) {
    app.app.insert_resource(Language(language.words()));
    app.settle();
}

/// The page at its first frame, when it has the font of one language at most.
fn keep_only(app: &mut TestApp, tag: &str) {
    let mut pieces = FontPieces::default();
    pieces.retain(|name, _| name.starts_with(&format!("{tag}.")));
    app.app.insert_resource(pieces);
    app.settle();
}

fn show(app: &mut TestApp, text: &str) {
    app.app.world_mut().trigger(Remark(Message::verbatim(text)));
    app.settle();
}

/// Answers the game's requests as the page would, until it makes no more.
fn serve_fonts(app: &mut TestApp) -> Vec<&'static str> {
    let mut served = Vec::new();
    let wanted = |request| if let PlatformRequest::FetchFont(piece) = request { Some(piece) } else { None };
    while let Some(piece) = app.heard().requests.into_iter().find_map(wanted) {
        served.push(piece);
        for (name, bytes) in FontPieces::default().iter().filter(|(name, _)| name.starts_with(&format!("{piece}."))) {
            app.app.world_mut().write_message(PlatformEvent::Font { name: name.clone(), bytes: bytes.to_vec() });
        }
        app.settle();
    }
    served
}

#[test]
fn each_languages_own_font_holds_all_its_characters_and_the_names_of_the_others() {
    let names: String = Listed::ALL.iter().map(|language| language.name).collect();
    let mut app = TestApp::new();
    for &language in Listed::ALL {
        keep_only(&mut app, language.tag);
        speak(&mut app, language);
        assert_eq!(missing(&app, &[language.fluent(), &names].concat()), "", "{}: run scripts/fonts", language.tag);
    }
}

#[test]
fn the_desktop_draws_any_name_in_any_language() {
    let mut app = TestApp::new();
    for &language in Listed::ALL {
        speak(&mut app, language);
        for (name, _) in NAMES {
            assert_eq!(Name::new(name).get(), Some(name));
            let boxes = if name.contains('🙂') { "مريم🙂" } else { "" };
            assert_eq!(missing(&app, name), boxes, "{}", language.tag);
        }
    }
    assert_eq!(missing(&app, &('가'..='힣').chain('ぁ'..='ゖ').chain('ァ'..='ヺ').collect::<String>()), "");
}

#[test]
fn the_page_fetches_only_the_pieces_that_the_text_in_view_needs() {
    let mut app = TestApp::launch(default(), TOUCH);
    for (name, pieces) in NAMES {
        show(&mut app, "");
        keep_only(&mut app, "en");
        show(&mut app, name);
        assert_eq!(serve_fonts(&mut app), pieces, "{name}");
        assert!(name.contains('🙂') || missing(&app, name).is_empty(), "{name}");
    }
}

#[test]
fn a_japanese_reader_gets_the_japanese_forms_first() {
    let mut app = TestApp::launch(default(), TOUCH);
    speak(&mut app, Listed::nearest("ja").unwrap());
    keep_only(&mut app, "ja");
    show(&mut app, "骨");
    assert_eq!(serve_fonts(&mut app), ["kanji"]);
}

#[test]
fn no_line_starts_with_a_comma_or_ends_with_an_opening_bracket() {
    let mut app = TestApp::new();
    // Each shift puts another character at the line's end.
    for shift in 0..7 {
        let text = "字".repeat(shift) + &"红方，「树根」".repeat(20);
        show(&mut app, &text);
        let lines = app.get::<Painted>().0.iter().find_map(|painted| match &painted.shape {
            Shape::Text(shape) if shape.galley.text().contains('树') => Some(shape.galley.rows.clone()),
            _ => None,
        });
        let lines: Vec<_> = lines.unwrap().iter().map(|line| line.text()).collect();
        assert!(lines.len() > 1 && lines.concat() == text, "{lines:?}");
        assert!(lines.iter().all(|line| !line.starts_with(['，', '」']) && !line.ends_with('「')), "{lines:?}");
        app.says(&text);
    }
}
