//! `check`: replays a record and shows where it leads.

use std::path::PathBuf;

use qbf::rules::{Colour, Ending, Game, Outcome, Position, Size, Square};
use qbf::words::Message;
use serde::Serialize;

use super::{CommandResult, input::read_record, say};

#[derive(clap::Args)]
pub struct Args {
    /// A record, a list of moves, a link or Abstract Play JSON; - for standard input
    file: PathBuf,
    /// The board for input that names none: 7, 9, 11 or 13
    #[arg(long, value_name = "N")]
    size: Option<Size>,
    /// Prints the position as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> CommandResult {
    let game = read_record(&args.file, args.size)?.game;
    let output = if args.json { serde_json::to_string(&Summary::of(&game))? } else { picture(&game) };
    say(output)
}

#[derive(Serialize)]
struct Summary {
    size: Size,
    moves: Vec<Square>,
    swapped: bool,
    open: Vec<Square>,
    red_owns: Vec<Square>,
    winner: Option<Colour>,
}

impl Summary {
    fn of(game: &Game) -> Self {
        let position = game.position();
        Self {
            size: game.size(),
            moves: game.placements().collect(),
            swapped: game.swapped(),
            open: position.open_squares().iter().filter(|_| !game.is_over()).collect(),
            red_owns: position
                .checkers()
                .iter()
                .filter(|&square| position.owner(square) == Some(Colour::Red))
                .collect(),
            winner: game.outcome().map(|outcome| outcome.winner),
        }
    }
}

fn picture(game: &Game) -> String {
    let side = game.size().side();
    let mut lines = Vec::new();
    for rank in (0..side).rev() {
        let cells = (0..side).filter_map(|file| Square::new(file, rank)).map(|square| cell(game, square));
        lines.push(format!("{:>2} {}", rank + 1, cells.collect::<String>().trim_end()));
    }
    lines.push(format!("  {}", (0..side).map(|file| format!("  {}", char::from(b'a' + file))).collect::<String>()));
    lines.push(format!("\n{}", qbf::say!("command-check-key")));
    lines.extend(game.swapped().then(|| qbf::say!("command-check-switched").to_string()));
    lines.push(game.outcome().map_or_else(|| state_of_play(game.position()), result).to_string());
    lines.join("\n")
}

fn cell(game: &Game, square: Square) -> String {
    let position = game.position();
    let mark = match (position.colour(square), position.owner(square) == position.colour(square)) {
        (Some(Colour::Red), true) => 'R',
        (Some(Colour::Red), false) => 'r',
        (Some(Colour::Blue), true) => 'B',
        (Some(Colour::Blue), false) => 'b',
        (None, _) if position.open_squares().contains(square) && !game.is_over() => '+',
        (None, _) => '.',
    };
    if position.root() == Some(square) { format!("[{mark}]") } else { format!(" {mark} ") }
}

fn state_of_play(position: &Position) -> Message {
    match position.root_owner() {
        Some(owner) => qbf::say!("command-check-to-move", mover = position.turn(), owner = owner),
        None => qbf::say!("command-check-empty"),
    }
}

fn result(Outcome { winner, ending }: Outcome) -> Message {
    match ending {
        Ending::Resignation => qbf::say!("command-check-resigned", winner = winner, loser = !winner),
        Ending::Time => qbf::say!("command-check-timed-out", winner = winner, loser = !winner),
        Ending::NoOpenSquare => qbf::say!("command-check-no-bud", winner = winner),
        _ => qbf::say!("command-check-settled", winner = winner),
    }
}
