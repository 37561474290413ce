//! bevy_pkv's database. It panics on any trouble and may write to a file before it gives up, so a copy is read
//! first. That also works while the file is read-only or, except on Windows, in use.

use std::{
    collections::BTreeSet,
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use bevy_pkv::{GetError, PkvStore};
use directories::ProjectDirs;
use tempfile::TempDir;

use super::{
    files::{shown, unused_path},
    memory::SharedMemory,
    panics::quietly,
};
use crate::{
    app::platform::stored::{Stored, Trouble},
    words::{Message, say},
};

const FILE_NAME: &str = "qbf.redb";

#[derive(Resource)]
pub struct Store {
    folder: Option<PathBuf>,
    access: Access,
}

enum Access {
    /// There is no file, or it could not be copied.
    None,
    Copy {
        database: PkvStore,
        _folder: TempDir,
    },
    Damaged,
    Real(PkvStore),
    Memory(SharedMemory),
}

impl Store {
    pub fn open(folder: Option<&Path>) -> Self {
        let usual = || ProjectDirs::from("", "", "qbf").map(|dirs| dirs.data_dir().to_owned());
        let folder = folder.map(Path::to_owned).or_else(usual);
        let access = folder.as_deref().and_then(|folder| read_a_copy(folder).ok()).unwrap_or(Access::None);
        Self { folder, access }
    }

    pub fn in_memory(memory: &SharedMemory) -> Self {
        Self { folder: None, access: Access::Memory(memory.clone()) }
    }

    pub fn read(&mut self, key: &str) -> Stored {
        let database = match &self.access {
            Access::Copy { database, .. } | Access::Real(database) => database,
            Access::Memory(memory) => return memory.read(key),
            Access::None | Access::Damaged => return Stored::Nothing,
        };
        match quietly(|| database.get(key)) {
            Ok(Ok(text)) => Stored::Text(text),
            Ok(Err(GetError::NotFound)) => Stored::Nothing,
            Ok(Err(GetError::MessagePack(_))) => Stored::Unreadable,
            _ => {
                self.switch_to(Access::Damaged);
                Stored::Nothing
            }
        }
    }

    /// Gets ready to write, if that is not so already.
    pub fn connect(&mut self) -> Result<(), Trouble> {
        if matches!(self.access, Access::Memory(_)) {
            return Ok(());
        }
        let folder = self.folder.as_deref();
        let folder = folder.ok_or(Trouble::lasting(say!("store-no-folder")))?;
        let file = folder.join(FILE_NAME);
        if !matches!(self.access, Access::Real(_)) && is_in_use(&file) {
            // A file that is being written can look damaged.
            if matches!(self.access, Access::Damaged) {
                self.access = Access::None;
            }
            return Err(Trouble::passing(say!("store-in-use")));
        }
        if matches!(self.access, Access::None) {
            let no_copy = |cause: io::Error| say!("store-not-copied", file = shown(&file), cause = cause.to_string());
            self.access = read_a_copy(folder).map_err(|cause| Trouble::passing(no_copy(cause)))?;
        }
        match self.access {
            Access::Real(_) | Access::Memory(_) => {}
            Access::Damaged => return Err(Trouble::damage(say!("store-damaged", file = shown(&file)))),
            Access::None | Access::Copy { .. } => {
                let database = open_for_writing(folder)?;
                self.switch_to(Access::Real(database));
            }
        }
        Ok(())
    }

    /// Closing a database writes to it, which may be the first thing to meet its damage.
    fn switch_to(&mut self, access: Access) {
        let last = std::mem::replace(&mut self.access, access);
        _ = quietly(|| drop(last));
    }

    /// Nothing tells of what another program has written.
    pub fn may_have_changed(&self, _key: &str) -> bool {
        true
    }

    /// A file has no limit of its own.
    pub fn room(&self) -> Option<usize> {
        if let Access::Memory(memory) = &self.access { Some(memory.room()) } else { None }
    }

    pub fn write(&mut self, key: &str, text: &str) -> Result<(), Trouble> {
        if let Access::Memory(memory) = &self.access {
            return memory.write(key, text).then_some(()).ok_or(Trouble::passing(say!("storage-full")));
        }
        self.change(|database| database.set_string(key, text).is_ok())
    }

    pub fn remove(&mut self, key: &str) -> Result<(), Trouble> {
        if let Access::Memory(memory) = &self.access {
            memory.remove(key);
            return Ok(());
        }
        self.change(|database| database.remove(key).is_ok())
    }

    fn change(&mut self, change: impl FnOnce(&mut PkvStore) -> bool) -> Result<(), Trouble> {
        let Access::Real(database) = &mut self.access else {
            return Err(Trouble::passing(say!("store-not-open")));
        };
        if matches!(quietly(|| change(database)), Ok(true)) {
            return Ok(());
        }
        // After one failure the database refuses everything until it is opened again.
        self.switch_to(Access::None);
        Err(Trouble::passing(say!("store-not-written")))
    }

    /// Keeps the whole file as it is under another name, and says which.
    pub fn set_aside(&mut self, keys: &BTreeSet<String>) -> Result<String, Message> {
        if let Access::Memory(memory) = &self.access {
            return memory.set_aside(keys).ok_or(say!("storage-full"));
        }
        let folder = self.folder.clone().unwrap_or_default();
        let file = folder.join(FILE_NAME);
        let aside = unused_path(&folder, "qbf-damaged.redb");
        let refusal = |cause: io::Error| say!("store-read-only", folder = shown(&folder), cause = cause.to_string());
        if matches!(self.access, Access::Damaged) {
            fs::rename(file, &aside).map_err(refusal)?;
            self.access = Access::None;
        } else {
            // An open database is locked, and Windows lets nobody copy a locked file.
            self.switch_to(Access::None);
            let copied = fs::copy(file, &aside);
            // If it does not open again, the next check says why.
            _ = self.connect();
            copied.map_err(refusal)?;
        }
        Ok(shown(&aside))
    }

    /// A window has no tabs and is never reloaded, so nothing is kept for one.
    pub fn read_for_tab(&self, _key: &str) -> Stored {
        Stored::Nothing
    }

    pub fn write_for_tab(&mut self, _key: &str, _text: &str) {}
}

impl Drop for Store {
    fn drop(&mut self) {
        self.switch_to(Access::None);
    }
}

fn is_in_use(file: &Path) -> bool {
    File::open(file).is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
}

fn read_a_copy(folder: &Path) -> io::Result<Access> {
    let file = folder.join(FILE_NAME);
    if !file.exists() {
        return Ok(Access::None);
    }
    let bytes = fs::read(file)?;
    let read_in = |scratch: TempDir| {
        fs::write(scratch.path().join(FILE_NAME), &bytes)?;
        match open_database(scratch.path(), FILE_NAME) {
            Some(database) => Ok(Access::Copy { database, _folder: scratch }),
            // It is the file's fault only if there is room here for a sound one.
            None => {
                open_database(scratch.path(), "empty").map(|_| Access::Damaged).ok_or(io::ErrorKind::StorageFull.into())
            }
        }
    };
    tempfile::tempdir().and_then(read_in).or_else(|_| tempfile::tempdir_in(folder).and_then(read_in))
}

fn open_for_writing(folder: &Path) -> Result<PkvStore, Trouble> {
    let file = folder.join(FILE_NAME);
    let cannot_write =
        |cause: io::Error| Trouble::passing(say!("store-read-only", folder = shown(folder), cause = cause.to_string()));
    if !file.exists() {
        create(folder).map_err(cannot_write)?;
    }
    File::options().write(true).open(&file).map_err(cannot_write)?;
    open_database(folder, FILE_NAME).ok_or_else(|| Trouble::passing(say!("store-not-open")))
}

/// Makes the database under another name first, so that being killed cannot leave half of one.
fn create(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let scratch = tempfile::tempdir_in(folder)?;
    open_database(scratch.path(), FILE_NAME).ok_or(io::ErrorKind::StorageFull)?;
    fs::rename(scratch.path().join(FILE_NAME), folder.join(FILE_NAME))
}

fn open_database(folder: &Path, name: &str) -> Option<PkvStore> {
    quietly(|| PkvStore::new_in_dir_with_filename(folder, name)).ok()
}
