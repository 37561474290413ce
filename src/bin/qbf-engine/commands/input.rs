//! The record that a command was given.

use std::{error::Error, fs::File, io, path::Path};

use qbf::{
    record::{self, Record},
    rules::Size,
};

/// Reads a file, or standard input for `-`. The reader's notes go to standard error.
pub fn read_record(file: &Path, size: Option<Size>) -> Result<Record, Box<dyn Error>> {
    let bytes = if file == "-" { record::take_in(io::stdin()) } else { File::open(file).and_then(record::take_in) };
    let bytes = bytes.map_err(|error| format!("cannot read {}: {error}", file.display()))?;
    let record = record::read(&bytes, size)?;
    for note in &record.notes {
        super::note(format_args!("note: {note}"));
    }
    Ok(record)
}
