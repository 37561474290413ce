//! Opens bevy_pkv's database, which panics on any trouble and may write to a file before it gives up.

use std::{
    fs::{self, File, TryLockError},
    io,
    panic::{self, AssertUnwindSafe},
    path::Path,
    sync::Mutex,
};

use bevy_pkv::PkvStore;
use directories::ProjectDirs;

use crate::app::{
    Launch,
    storage::{Opened, Stored, read_all},
};

const FILE_NAME: &str = "qbf.redb";

pub fn open_store(launch: &Launch) -> Opened {
    let usual = || ProjectDirs::from("", "", "qbf").map(|dirs| dirs.data_dir().to_owned());
    let Some(folder) = launch.data_dir.clone().or_else(usual) else {
        return unusable("There is no home folder, so nothing is saved. Start QBF with --data-dir.".into());
    };
    let file = folder.join(FILE_NAME);
    match read_a_copy(&file) {
        Ok(contents) => Opened { contents, store: open_for_writing(&folder) },
        Err(cause) => unusable(format!("Nothing is saved until you move {} away: {cause}.", file.display())),
    }
}

fn unusable(trouble: String) -> Opened {
    Opened { contents: Default::default(), store: Err(trouble) }
}

/// Reading a copy leaves a damaged file untouched, and works when the file is in use or read-only.
fn read_a_copy(file: &Path) -> io::Result<[Stored; 3]> {
    if !file.exists() {
        return Ok(Default::default());
    }
    let scratch = tempfile::tempdir().or_else(|_| tempfile::tempdir_in(file.with_file_name("")))?;
    fs::write(scratch.path().join(FILE_NAME), fs::read(file)?)?;
    quietly(|| read_all(&PkvStore::new_in_dir_with_filename(&scratch, FILE_NAME)))
        .ok_or_else(|| io::Error::other("it is damaged, or from a newer QBF"))
}

fn open_for_writing(folder: &Path) -> Result<PkvStore, String> {
    let file = folder.join(FILE_NAME);
    let cannot_write =
        |cause: io::Error| format!("Nothing is saved, because {} cannot be written: {cause}.", folder.display());
    if !file.exists() {
        create(folder).map_err(cannot_write)?;
    }
    if let Err(TryLockError::WouldBlock) = File::options().append(true).open(&file).map_err(cannot_write)?.try_lock() {
        return Err("QBF is already running, so this copy saves nothing.".into());
    }
    quietly(|| PkvStore::new_in_dir_with_filename(folder, FILE_NAME))
        .ok_or_else(|| cannot_write(io::Error::other("the database would not open")))
}

/// Makes the database under another name first, so that being killed cannot leave half of one.
fn create(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let scratch = tempfile::tempdir_in(folder)?;
    quietly(|| PkvStore::new_in_dir_with_filename(&scratch, FILE_NAME)).ok_or(io::ErrorKind::StorageFull)?;
    fs::rename(scratch.path().join(FILE_NAME), folder.join(FILE_NAME))
}

/// Turns a panic into `None`, without its message on the terminal.
fn quietly<T>(risk: impl FnOnce() -> T) -> Option<T> {
    static HOOK_IN_USE: Mutex<()> = Mutex::new(());
    let _turn = HOOK_IN_USE.lock();
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(risk));
    panic::set_hook(hook);
    result.ok()
}
