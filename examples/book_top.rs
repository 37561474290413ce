//! Fills a book with the top of a proof that Red wins from a root, where the whole would never fit.
//!
//! `cargo run --no-default-features --profile engine --example book_top -- BOOK BYTES assets/engine/proofs/9-c3*.bin`

#[cfg(not(target_arch = "wasm32"))]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    use std::{fs, path::PathBuf};

    use clap::Parser;
    use qbf::engine::tools::{Piece, Solver, book, files};
    use qbf::engine::{Knowledge, proof::Book};
    use qbf::rules::Colour;

    /// Far more than the pieces need, so that none of their claims gives way to another.
    const TABLE_BYTES: usize = 1 << 30;

    #[derive(Parser)]
    struct Args {
        /// The book to add to
        book: PathBuf,
        /// The size that its file may reach
        bytes: usize,
        /// The root's piece, and those of the lines under it. They are taken at their word, so check them first
        #[arg(required = true)]
        pieces: Vec<PathBuf>,
    }

    let args = Args::parse();
    let mut book = Book::from_bytes(&fs::read(&args.book)?).ok_or_else(|| files::damaged(&args.book))?;
    let knowledge = Knowledge::embedded();
    let mut solver = Solver::new(&knowledge.solver_weights, TABLE_BYTES, 1);
    let mut won_root = None;
    for path in &args.pieces {
        solver.resume(path)?;
        let piece = Piece::open(path)?;
        if let (&[root], Some(Colour::Red)) = (piece.line(), piece.winner()) {
            won_root = Some((piece.size(), root));
        }
    }
    let (size, root) = won_root.ok_or("none of the pieces says that Red wins from a bare root")?;
    book::add_top(&mut book, &solver, size, root, args.bytes);
    Ok(files::replace(&args.book, [book.to_bytes()])?)
}

#[cfg(target_arch = "wasm32")]
fn main() {}
