//! Records, backups and pictures as files.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use rfd::AsyncFileDialog;

use crate::{
    app::platform::messages::{MOST_FILE_BYTES, Mailbox, PlatformEvent},
    words::say,
};

/// A file chooser that closes faster than anyone could cancel it never opened.
const NO_CHOOSER: Duration = Duration::from_secs(1);

pub async fn save(name: String, bytes: Vec<u8>, mailbox: Mailbox) {
    let asked = Instant::now();
    let saved = match AsyncFileDialog::new().set_file_name(&name).save_file().await {
        Some(file) => fs::write(file.path(), bytes).map(|()| file.path().to_owned()),
        None if asked.elapsed() < NO_CHOOSER => save_at_home(&name, &bytes),
        None => return mailbox.remark(say!("file-nothing-saved")),
    };
    mailbox.remark(match saved {
        Ok(path) => say!("file-saved", file = shown(&path)),
        Err(cause) => say!("file-not-saved", cause = cause.to_string()),
    });
}

fn save_at_home(name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let path = unused_path(&std::env::home_dir().unwrap_or_default(), name);
    File::create_new(&path)?.write_all(bytes)?;
    Ok(path)
}

/// A path in the folder, numbered as in `name-1.txt`, at which there is nothing yet.
pub fn unused_path(folder: &Path, name: &str) -> PathBuf {
    let mut paths = (1..).map(|number| folder.join(name.replace('.', &format!("-{number}."))));
    paths.find(|path| !path.exists()).unwrap_or_default()
}

pub fn shown(path: &Path) -> String {
    path.display().to_string()
}

pub async fn choose(mailbox: Mailbox) {
    let asked = Instant::now();
    match AsyncFileDialog::new().pick_file().await {
        Some(file) => open(file.path(), &mailbox),
        None if asked.elapsed() < NO_CHOOSER => {
            mailbox.remark(say!("file-no-chooser"));
        }
        None => {}
    }
}

pub fn open(path: &Path, mailbox: &Mailbox) {
    match File::open(path).and_then(take_in) {
        Ok(bytes) => mailbox.send(PlatformEvent::Opened(bytes)),
        Err(cause) => mailbox.remark(say!("file-not-opened", file = shown(path), cause = cause.to_string())),
    }
}

/// The bytes of a source, up to one past the limit, which is enough to refuse an endless stream.
pub fn take_in(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MOST_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
