//! `check-book`: proving the book's roots afresh.

use qbf::engine::{Knowledge, state::State, tools::book};
use qbf::rules::{Size, Square};

use super::{CommandResult, say};

#[derive(clap::Args)]
pub struct Args {
    /// Only this root, or its mirror image
    root: Option<Square>,
    /// Only this board
    #[arg(long)]
    size: Option<Size>,
}

pub fn run(args: Args) -> CommandResult {
    let is_wanted = |&(size, root): &(Size, Square)| {
        let is_same = |wanted| size.contains(wanted) && State::new(size, []).distinct(wanted).square() == root;
        args.size.is_none_or(|wanted| wanted == size) && args.root.is_none_or(is_same)
    };
    let roots: Vec<_> = book::covered_roots().filter(is_wanted).collect();
    if roots.is_empty() {
        return Err("the book covers no such root".into());
    }
    roots.into_iter().try_for_each(|(size, root)| say(book::check(&Knowledge::embedded(), size, root)?))
}
