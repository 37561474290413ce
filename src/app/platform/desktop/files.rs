//! Records as files.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use rfd::AsyncFileDialog;

use crate::{
    app::platform::messages::{Mailbox, PlatformEvent, RECORD_FILE_NAME},
    record,
};

/// A file chooser that closes faster than anyone could cancel it never opened.
const NO_CHOOSER: Duration = Duration::from_millis(400);

pub async fn save(record: String, mailbox: Mailbox) {
    let asked = Instant::now();
    let saved = match AsyncFileDialog::new().set_file_name(RECORD_FILE_NAME).save_file().await {
        Some(file) => fs::write(file.path(), record).map(|()| file.path().to_owned()),
        None if asked.elapsed() < NO_CHOOSER => save_at_home(&record),
        None => return,
    };
    mailbox.remark(match saved {
        Ok(path) => format!("Saved as {}.", path.display()),
        Err(cause) => format!("The record could not be saved: {cause}."),
    });
}

fn save_at_home(record: &str) -> io::Result<PathBuf> {
    let path = unused_path(&std::env::home_dir().unwrap_or_default(), RECORD_FILE_NAME);
    File::create_new(&path)?.write_all(record.as_bytes())?;
    Ok(path)
}

/// A path in the folder, numbered as in `name-1.txt`, at which there is nothing yet.
pub fn unused_path(folder: &Path, name: &str) -> PathBuf {
    let mut paths = (1..).map(|number| folder.join(name.replace('.', &format!("-{number}."))));
    paths.find(|path| !path.exists()).unwrap_or_default()
}

pub async fn choose(mailbox: Mailbox) {
    let asked = Instant::now();
    match AsyncFileDialog::new().pick_file().await {
        Some(file) => open(file.path(), &mailbox),
        None if asked.elapsed() < NO_CHOOSER => {
            mailbox.remark("This desktop has no file chooser. Drop the file on the window instead.");
        }
        None => {}
    }
}

pub fn open(path: &Path, mailbox: &Mailbox) {
    match File::open(path).and_then(record::take_in) {
        Ok(bytes) => mailbox.send(PlatformEvent::Opened(bytes)),
        Err(cause) => mailbox.remark(format!("{} could not be opened: {cause}.", path.display())),
    }
}
