//! The game's dealings with the page around it: events in, requests out.

use bevy::{prelude::*, render::error_handler::*};
use wasm_bindgen::closure::Closure;

use super::host;
use crate::{
    app::{
        frame::Finish,
        platform::{
            device::CanNotify,
            messages::{Mailbox, PlatformEvent, PlatformRequest, SocketEvent},
            redraw::CompleteFrames,
        },
    },
    online::{Command, SocketId},
    words::{Message, say},
};

pub fn plugin(app: &mut App) {
    let mailbox = app.world().resource::<Mailbox>().clone();
    if let Some(fragment) = host::link() {
        mailbox.send(PlatformEvent::Link(fragment));
    }
    let receiver = Closure::new(move |kind: String, bytes: Vec<u8>| match event(&kind, bytes) {
        Some(event) => mailbox.send(event),
        None => mailbox.wake(),
    });
    host::listen(&receiver);
    receiver.forget();
    app.insert_resource(CanNotify(host::can_notify()));
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        host::fail(&error.description);
        RenderErrorPolicy::StopRendering
    }))
    .add_systems(Last, (serve, uncover).chain().in_set(Finish::Send));
}

fn event(kind: &str, bytes: Vec<u8>) -> Option<PlatformEvent> {
    let text = || String::from_utf8_lossy(&bytes).into_owned();
    let socket = |event: fn(String) -> SocketEvent| {
        let whole = text();
        let (id, text) = whole.split_once(' ')?;
        Some(PlatformEvent::Socket(SocketId(id.parse().ok()?), event(text.into())))
    };
    Some(match kind {
        "record" => PlatformEvent::Opened(bytes),
        "link" => PlatformEvent::Link(text()),
        "remark" => PlatformEvent::Remark(Message::verbatim(text())),
        "draft" => PlatformEvent::Draft(text()),
        "text" => PlatformEvent::Text(Some(text())),
        "no text" => PlatformEvent::Text(None),
        "press" => PlatformEvent::Pressed(text()),
        "back" => PlatformEvent::Back,
        "storage" => PlatformEvent::StoreChanged,
        "socket opened" => socket(|_| SocketEvent::Opened)?,
        "socket text" => socket(SocketEvent::Text)?,
        "socket closed" => socket(|_| SocketEvent::Closed)?,
        "may sleep" => PlatformEvent::Remark(say!("online-may-sleep")),
        "reconnected" => PlatformEvent::Reconnected,
        "language" => PlatformEvent::LanguageFetched(text()),
        _ => PlatformEvent::Font { name: kind.strip_prefix("font ")?.into(), bytes },
    })
}

fn serve(mut requests: MessageReader<PlatformRequest>) {
    for request in requests.read() {
        match request {
            PlatformRequest::Copy(text) => host::copy(text),
            PlatformRequest::SaveFile { name, text } => host::download(name, text),
            PlatformRequest::Share { fragment, text } => host::share(fragment.clone(), text),
            PlatformRequest::SharePicture { name, png } => host::share_picture(name, png),
            PlatformRequest::Paste | PlatformRequest::OpenFile => host::ask_for_record(),
            PlatformRequest::Visit(url) => host::visit(url),
            PlatformRequest::Print(text) => host::print(text),
            PlatformRequest::PlaySound { samples, rate } => host::play_sound(samples, *rate),
            PlatformRequest::AskForText { title, text, limit } => host::ask_for_text(title, text, *limit),
            PlatformRequest::Mirror(mirror) => host::mirror(&serde_json::to_string(mirror).unwrap_or_default()),
            PlatformRequest::Theme(id) => host::set_theme(id),
            PlatformRequest::Language { shown, saved } => host::set_language(shown, saved.clone()),
            PlatformRequest::DropLanguageFromAddress => host::drop_language_from_address(),
            PlatformRequest::FetchLanguage(tag) => host::fetch_language(tag),
            PlatformRequest::FetchFont(piece) => host::fetch_font(piece),
            PlatformRequest::BackSteps(steps) => host::set_back_steps(*steps),
            PlatformRequest::KeepInAddress(fragment) => host::keep_link(fragment.clone()),
            PlatformRequest::Socket(Command::Open(id, url)) => host::open_socket(id.0, url.as_str()),
            PlatformRequest::Socket(Command::Send(id, text)) => host::send_text(id.0, text),
            PlatformRequest::Socket(Command::Close(id)) => host::close_socket(id.0),
            PlatformRequest::Attention { text, link } => host::call_player(text, link.clone()),
            PlatformRequest::StayAwake(is_needed) => host::stay_awake(*is_needed),
            PlatformRequest::AskToNotify => host::ask_to_notify(),
            PlatformRequest::KeepStorage => host::keep_storage(),
        }
    }
}

fn uncover(frames: Res<CompleteFrames>, mut is_uncovered: Local<bool>) {
    if frames.is_showing() && !std::mem::replace(&mut *is_uncovered, true) {
        host::ready();
    }
}
