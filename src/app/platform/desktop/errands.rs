//! The clipboard, files, the browser and standard output.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use bevy::{prelude::*, tasks::IoTaskPool};
use bevy_egui::{EguiClipboard, EguiContexts, EguiPrimaryContextPass, egui};
use rfd::AsyncFileDialog;

use crate::{
    app::{
        Phase,
        inbox::Inbox,
        model::{Action, Dialog, Errand, Request, Viewer},
        platform::RECORD_FILE_NAME,
    },
    record,
};

/// A file chooser that closes faster than anyone could cancel it never opened.
const NO_CHOOSER: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, run_errands).add_systems(Update, open_dropped_files.in_set(Phase::Input));
}

fn run_errands(
    mut requests: MessageReader<Request>,
    mut clipboard: ResMut<EguiClipboard>,
    mut egui: EguiContexts,
    viewer: Viewer,
    inbox: Res<Inbox>,
) -> Result {
    for request in requests.read() {
        match request {
            // Nobody may be reading, and that is no reason to stop the game.
            Request::Announce(record) => _ = writeln!(io::stdout(), "{record}"),
            Request::Errand(Errand::Copy | Errand::Share) => {
                clipboard.set_text(&viewer.view().record());
                inbox.send(Action::Remark("The record is on the clipboard.".into()));
            }
            Request::Errand(Errand::Paste) => inbox.send(match clipboard.get_text() {
                Some(text) => Action::Import(text.into_bytes()),
                None => Action::Remark("The clipboard holds no text.".into()),
            }),
            Request::Errand(Errand::Save) => {
                IoTaskPool::get().spawn(save(viewer.view().record(), inbox.clone())).detach()
            }
            Request::Errand(Errand::Open) => IoTaskPool::get().spawn(open(inbox.clone())).detach(),
            Request::Errand(Errand::Visit(url)) => egui.ctx_mut()?.open_url(egui::OpenUrl::new_tab(url)),
            Request::LoadPuzzles => {}
        }
    }
    Ok(())
}

async fn save(record: String, inbox: Inbox) {
    let asked = Instant::now();
    let saved = match AsyncFileDialog::new().set_file_name(RECORD_FILE_NAME).save_file().await {
        Some(file) => fs::write(file.path(), record).map(|()| file.path().to_owned()),
        None if asked.elapsed() < NO_CHOOSER => save_at_home(&record),
        None => return,
    };
    inbox.send(Action::Remark(match saved {
        Ok(path) => format!("Saved as {}.", path.display()),
        Err(cause) => format!("The record could not be saved: {cause}."),
    }));
}

fn save_at_home(record: &str) -> io::Result<PathBuf> {
    let home = std::env::home_dir().unwrap_or_default();
    let mut names = (1..).map(|number| home.join(RECORD_FILE_NAME.replace('.', &format!("-{number}."))));
    let path = names.find(|path| !path.exists()).unwrap_or_default();
    File::create_new(&path)?.write_all(record.as_bytes())?;
    Ok(path)
}

async fn open(inbox: Inbox) {
    let asked = Instant::now();
    match AsyncFileDialog::new().pick_file().await {
        Some(file) => inbox.send(import(file.path())),
        None if asked.elapsed() < NO_CHOOSER => {
            inbox.send(Action::Remark("This desktop has no file chooser. Drop the file on the window instead.".into()));
        }
        None => {}
    }
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut actions: MessageWriter<Action>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            actions.write(import(path_buf));
        }
    }
}

fn import(path: &Path) -> Action {
    match File::open(path).and_then(record::take_in) {
        Ok(bytes) => Action::Import(bytes),
        Err(cause) => Action::Show(Dialog::Unreadable(format!("{} could not be opened: {cause}.", path.display()))),
    }
}
