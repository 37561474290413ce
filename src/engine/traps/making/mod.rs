//! Making the data for traps: the games that their weights learn from, and the repertoire, which has for
//! the losing side of each root some lines along which plain search throws the game away.

mod odds;
mod preparer;
mod prober;
mod sparring;
mod tree;

use std::sync::{Mutex, PoisonError, mpsc};
use std::{fs, io, path::Path};

pub use preparer::{Budget, Preparation, prepare};
pub use sparring::spar;

use super::TrapWeights;
use crate::engine::{net::Weights, state::State, tools::files};
use crate::rules::{Size, Square};

const HEADER: &str = "size\tline\n";
const PLAYOUTS: u64 = 21_000;

/// Adds the roots that the file lacks, saving after each. `report` hears how often a root's lines catch a mistake.
pub fn repertoire(
    file: &Path,
    main: &Weights,
    traps: &TrapWeights,
    steps: u32,
    threads: usize,
    report: impl Fn(Size, Square, f32),
) -> io::Result<()> {
    let mut table = files::if_present(fs::read_to_string(file))?.unwrap_or_else(|| HEADER.into());
    if !table.starts_with(HEADER) || !table.ends_with('\n') {
        return Err(files::damaged(file));
    }
    files::replace(file, [&table])?;
    let sizes = Size::ALL.into_iter().filter(|&size| size != Size::Seven);
    let roots = sizes.flat_map(|size| State::new(size, []).distinct_roots().map(move |root| (size, root)));
    let missing: Vec<_> = roots.filter(|(size, root)| !table.contains(&format!("\n{size}\t{root} "))).collect();
    let missing = Mutex::new(missing.into_iter());
    let (sender, receiver) = mpsc::channel();
    let next = || missing.lock().unwrap_or_else(PoisonError::into_inner).next();
    std::thread::scope(|scope| {
        for sender in vec![sender; threads] {
            scope.spawn(move || {
                let prepared = |(size, root)| {
                    (size, root, prepare(main, traps, size, root, &Budget { playouts: PLAYOUTS, steps }))
                };
                std::iter::from_fn(next).map(prepared).try_for_each(|prepared| sender.send(prepared).ok())
            });
        }
        for (size, root, Preparation { lines, catch }) in receiver {
            for line in lines {
                table += &format!("{size}\t{}\n", line.iter().map(Square::to_string).collect::<Vec<_>>().join(" "));
            }
            files::replace(file, [&table])?;
            report(size, root, catch);
        }
        Ok(())
    })
}
