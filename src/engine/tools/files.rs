//! The files in which long runs keep their place and leave their results.

use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// Takes a missing file to mean a first run.
pub fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

/// Writes a file so that a run killed at any moment leaves either the old one or the new.
pub fn replace(path: &Path, pieces: impl IntoIterator<Item: AsRef<[u8]>>) -> io::Result<()> {
    let mut writer = io::BufWriter::new(draft_of(path)?);
    pieces.into_iter().try_for_each(|piece| writer.write_all(piece.as_ref()))?;
    let draft = writer.into_inner()?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// Finds out before a long run whether its result can be kept.
pub fn check_replaceable(path: &Path) -> io::Result<()> {
    draft_of(path).map(drop)
}

fn draft_of(path: &Path) -> io::Result<NamedTempFile> {
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    let builder = &mut tempfile::Builder::new();
    // As for any new file, the user's mask decides who may read it.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    builder.tempfile_in(path.parent().unwrap_or(path))
}

pub fn damaged(path: &Path) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, format!("{} is damaged or belongs to another version", path.display()))
}
