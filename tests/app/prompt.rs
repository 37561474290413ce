//! No way out of a text box loses a draft without asking.

use bevy::{input::keyboard::Key as Typed, prelude::*, window::WindowCloseRequested};
use bevy_egui::{EguiInput, egui};
use qbf::{
    app::{
        navigation::Screen,
        platform::{PlatformEvent, PlatformRequest},
        ui::{Key, TextEntered, TextPrompt},
    },
    words::Message,
};

use crate::harness::{TOUCH, TestApp};

const QUESTION: &str = "Save what you wrote?";

#[derive(Resource, Default)]
struct Entered(Vec<String>);

fn open_box(app: &mut TestApp) {
    let world = app.app.world_mut();
    world.init_resource::<Entered>();
    world
        .spawn(TextPrompt { title: Message::verbatim("Note"), text: String::new(), limit: 20 })
        .observe(|entered: On<TextEntered>, mut all: ResMut<Entered>| all.0.push(entered.text.clone()));
    world.flush();
    app.settle();
}

fn write(app: &mut TestApp, text: &str) {
    let world = app.app.world_mut();
    world.query::<&mut EguiInput>().single_mut(world).unwrap().events.push(egui::Event::Text(text.into()));
    app.settle();
}

#[test]
fn every_way_out_asks_about_a_draft() {
    let ways_out: [fn(&mut TestApp); 4] = [
        |app| app.event(PlatformEvent::Back),
        |app| app.key(Key::Escape),
        |app| app.tap_at(egui::pos2(5.0, 5.0)),
        |app| app.press("Cancel"),
    ];
    let mut app = TestApp::humans("d4");
    open_box(&mut app);
    for leave in ways_out {
        write(&mut app, "a");
        leave(&mut app);
        app.shows(QUESTION);
        app.press("Keep writing");
    }
    app.key(Key::Escape);
    app.press("Save");
    assert_eq!(app.get::<Entered>().0, ["aaaa"]);
    assert!(!app.has_dialog());
    assert_eq!(app.screen(), Screen::Play);
}

#[test]
fn an_unchanged_box_just_closes_and_a_draft_can_be_thrown_away() {
    let mut app = TestApp::new();
    open_box(&mut app);
    app.key(Key::Escape);
    assert!(!app.has_dialog());

    open_box(&mut app);
    write(&mut app, "a");
    app.key(Key::Escape);
    app.press("Throw it away");
    assert!(!app.has_dialog());
    assert_eq!(app.count::<TextPrompt>(), 0);
    assert!(app.get::<Entered>().0.is_empty());
}

#[test]
fn the_pages_box_opens_again_on_its_draft() {
    let mut app = TestApp::launch(default(), TOUCH);
    open_box(&mut app);
    app.event(PlatformEvent::Draft("half a thought".into()));
    app.event(PlatformEvent::Text(None));
    app.shows(QUESTION);
    app.event(PlatformEvent::Back);
    let reopening = PlatformRequest::AskForText { title: "Note".into(), text: "half a thought".into(), limit: 20 };
    assert!(app.heard().requests.contains(&reopening));
    app.enter_text("a thought");
    assert_eq!(app.get::<Entered>().0, ["a thought"]);
    assert!(!app.has_dialog());
}

#[test]
fn closing_the_window_asks_about_a_draft_once() {
    let reaches_bevy = |app: &mut TestApp| {
        app.app.world_mut().write_message(WindowCloseRequested { window: Entity::PLACEHOLDER });
        app.app.update();
        app.app.world_mut().resource_mut::<Messages<WindowCloseRequested>>().drain().count() == 1
    };
    let mut app = TestApp::new();
    open_box(&mut app);
    assert!(reaches_bevy(&mut app), "there is nothing to lose");
    write(&mut app, "a");
    assert!(!reaches_bevy(&mut app));
    app.settle();
    app.shows(QUESTION);
    assert!(reaches_bevy(&mut app));
}

/// One frame's input, in the order in which bevy_egui gathers it: keys first, and then the input method's events.
fn compose(app: &mut TestApp, events: impl IntoIterator<Item = egui::Event>) {
    let world = app.app.world_mut();
    world.query::<&mut EguiInput>().single_mut(world).unwrap().events.extend(events);
    app.settle();
}

/// With the cursor at its end, which winit gives in bytes.
fn unfinished(text: &str) -> egui::Event {
    egui::Event::Ime(egui::ImeEvent::Preedit { text: text.into(), active_range_chars: Some(text.len()..text.len()) })
}

fn finished(text: &str) -> [egui::Event; 2] {
    [unfinished(""), egui::Event::Ime(egui::ImeEvent::Commit(text.into()))]
}

fn pressed(key: egui::Key) -> egui::Event {
    egui::Event::Key { key, physical_key: Some(key), pressed: true, repeat: false, modifiers: default() }
}

#[test]
fn enter_and_esc_belong_to_the_input_method_until_its_word_is_done() {
    let mut app = TestApp::new();
    open_box(&mut app);
    compose(&mut app, [unfinished("やまだ")]);
    compose(&mut app, [pressed(egui::Key::Backspace), unfinished("やま")]);
    compose(&mut app, [pressed(egui::Key::Enter)].into_iter().chain(finished("山")));

    compose(&mut app, [unfinished("li")]);
    app.chord(&[(KeyCode::Escape, Typed::Escape)]);
    compose(&mut app, [pressed(egui::Key::Escape), unfinished("")]);

    compose(&mut app, [unfinished("한")]);
    compose(&mut app, [egui::Event::Text("1".into())].into_iter().chain(finished("한")));
    assert!(app.get::<Entered>().0.is_empty() && app.button("Keep writing").is_none());

    app.chord(&[(KeyCode::Escape, Typed::Escape)]);
    app.press("Keep writing");
    app.focus_key(egui::Key::Enter);
    assert_eq!(app.get::<Entered>().0, ["山한1"]);
}
