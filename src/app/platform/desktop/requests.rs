//! The clipboard, the browser and standard output.

use std::io::{self, Write};

use bevy::{prelude::*, tasks::IoTaskPool};
use bevy_egui::EguiClipboard;

use super::files;
use crate::{
    app::{
        frame::Finish,
        platform::messages::{Mailbox, PlatformEvent, PlatformRequest},
    },
    words::say,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, open_dropped_files).add_systems(Last, serve.in_set(Finish::Send));
}

/// Where the game is on the web, if the build was told.
pub fn public_address() -> Option<String> {
    option_env!("QBF_ADDRESS").filter(|address| !address.is_empty()).map(Into::into)
}

fn serve(mut requests: MessageReader<PlatformRequest>, mut clipboard: ResMut<EguiClipboard>, mailbox: Res<Mailbox>) {
    let save = |name: &str, bytes: &[u8]| {
        IoTaskPool::get().spawn(files::save(name.to_owned(), bytes.to_vec(), mailbox.clone())).detach();
    };
    let copy = |clipboard: &mut EguiClipboard, text: &str| {
        clipboard.set_text(text);
        mailbox.remark(say!("clipboard-filled"));
    };
    for request in requests.read() {
        match request {
            PlatformRequest::Copy(text) => copy(&mut clipboard, text),
            PlatformRequest::Share { fragment, text } => match public_address().zip(fragment.as_ref()) {
                Some((page, fragment)) => copy(&mut clipboard, &format!("{page}#{fragment}")),
                None => copy(&mut clipboard, text),
            },
            PlatformRequest::Paste => match clipboard.get_text() {
                Some(text) => mailbox.send(PlatformEvent::Opened(text.into_bytes())),
                None => mailbox.remark(say!("clipboard-empty")),
            },
            PlatformRequest::SaveFile { name, text } => save(name, text.as_bytes()),
            PlatformRequest::SharePicture { name, png } => save(name, png),
            PlatformRequest::OpenFile => IoTaskPool::get().spawn(files::choose(mailbox.clone())).detach(),
            PlatformRequest::Visit(url) => _ = webbrowser::open(url).inspect_err(|cause| error!("{url}: {cause}")),
            // Nobody may be reading, and that is no reason to stop the game.
            PlatformRequest::Print(text) => _ = writeln!(io::stdout(), "{text}"),
            _ => {}
        }
    }
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mailbox: Res<Mailbox>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            files::open(path_buf, &mailbox);
        }
    }
}
