//! The record that a command was given.

use std::{
    error::Error,
    fs::File,
    io::{self, Read},
    path::Path,
};

use qbf::{
    record::{self, MAX_BYTES, Record},
    rules::Size,
};

/// Reads a file, or standard input for `-`. The reader's notes go to standard error.
pub fn read_record(file: &Path, size: Option<Size>) -> Result<Record, Box<dyn Error>> {
    let bytes = read_bytes(file).map_err(|error| format!("cannot read {}: {error}", file.display()))?;
    let record = record::read(&bytes, size)?;
    for note in &record.notes {
        super::note(format_args!("note: {note}"));
    }
    Ok(record)
}

/// Stops one byte past the limit, which is enough for the reader to refuse an endless stream.
fn read_bytes(file: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if file == "-" { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
