//! The Universal Game Interface.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout};

use qbf::engine::Random;
use qbf::rules::{Game, Move, Seat, Size};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

use crate::{run, spawn};

struct Ugi(Child, Lines<BufReader<ChildStdout>>);

impl Ugi {
    fn start() -> Self {
        let mut child = spawn("ugi");
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        Self(child, lines)
    }

    /// Sends commands, and returns the rest of the first line that is not `info`, which must start with `reply`.
    fn ask(&mut self, commands: &str, reply: &str) -> String {
        writeln!(self.0.stdin.as_mut().unwrap(), "{commands}").unwrap();
        let line = self.1.by_ref().map(Result::unwrap).find(|line| !line.starts_with("info")).unwrap();
        line.strip_prefix(reply).unwrap_or_else(|| panic!("{line}")).trim().into()
    }
}

impl Drop for Ugi {
    fn drop(&mut self) {
        drop(self.0.stdin.take());
        let _ = self.0.wait();
    }
}

/// Everything but `info`, in answer to a script.
fn replies(script: &str) -> Vec<String> {
    run("ugi", script).unwrap().lines().filter(|line| !line.starts_with("info")).map(String::from).collect()
}

#[test]
fn the_handshake_lists_the_options() {
    let lines = replies("ugi\r\nisready\r\nquit\r\nisready\r\n");
    assert!(lines[0].starts_with("id name QBF") && lines.ends_with(&["ugiok".into(), "readyok".into()]));
    let options: Vec<_> =
        lines.iter().filter_map(|line| line.strip_prefix("option name ")?.split(' ').next()).collect();
    assert_eq!(options, ["Size", "Level", "Threads", "Pie", "Traps"]);
}

#[test]
fn whole_games_keep_to_the_seats_with_pie_on_and_off() {
    for (pie, root) in [(true, "a1"), (true, "b1"), (false, "a1")] {
        let (mut ugi, mut game) = (Ugi::start(), Game::from_moves(Size::Seven, [root.parse().unwrap()]).unwrap());
        ugi.ask(
            &format!("setoption name Size value 7\nsetoption name Pie value {pie}\nuginewgame\nisready"),
            "readyok",
        );
        loop {
            let moves: Vec<String> = game.moves().iter().map(Move::to_string).collect();
            let is_over = ugi.ask(&format!("position startpos moves {}\nquery gameover", moves.join(" ")), "response");
            assert_eq!(is_over, game.is_over().to_string());
            if game.is_over() {
                break;
            }
            assert_eq!(ugi.ask("query p1turn", "response"), (game.seat_to_move() == Seat::First).to_string());
            assert_eq!(ugi.ask("query result", "response"), "none");
            game.play(ugi.ask("go nodes 40000", "bestmove").parse().unwrap()).unwrap();
        }
        assert_eq!(game.swapped(), pie && root == "a1");
        // With the switch, the second player cannot lose on 7×7. Without it, a1 wins.
        assert_eq!(ugi.ask("query result", "response"), if pie { "p2win" } else { "p1win" });
        assert_eq!(ugi.ask("go nodes 1", "bestmove"), "none");
    }
}

#[test]
fn the_root_is_scored_for_the_seat_that_places_it() {
    for (size, pie, result) in [(7, true, "loss"), (7, false, "win"), (9, false, "win")] {
        let script = format!("setoption name Size value {size}\nsetoption name Pie value {pie}\n{}", "go\n".repeat(20));
        let output = run("ugi", script).unwrap();
        assert_eq!(output.matches(&format!("info string proven {result}")).count(), 20, "{output}");
    }
}

#[test]
fn an_endless_search_answers_only_when_stopped_even_if_it_has_a_proof() {
    let mut ugi = Ugi::start();
    for setup in [
        "setoption name Threads value 2\nposition startpos moves e5 e6",
        "setoption name Size value 7\nposition startpos moves b1",
    ] {
        ugi.ask(&format!("{setup}\ngo infinite\nisready"), "readyok");
        ugi.ask("isready", "readyok");
        assert!(ugi.ask("stop", "bestmove").parse::<Move>().is_ok());
    }
    assert_eq!(replies("go infinite").len(), 1);
    assert_eq!(replies("go infinite\nquit\ngo").len(), 1);
}

#[test]
fn every_kind_of_limit_gets_one_answer_in_order() {
    let limits = ["movetime 0", "movetime -5", "nodes 0", "p1time 9 p2time 40 p1inc 1 p2inc 1", "movetime x nodes 9"];
    let script = limits.map(|limit| format!("position startpos moves e5 swap\ngo {limit}\nquery p1turn\n")).concat();
    let lines = replies(&script);
    assert_eq!(lines.len(), 2 * limits.len());
    assert!(lines.chunks(2).all(|pair| pair[0].starts_with("bestmove ") && pair[1] == "response true"), "{lines:?}");
}

#[test]
fn a_fen_is_the_fragment_of_a_link_and_leaves_the_size_option_alone() {
    let mut ugi = Ugi::start();
    for (position, is_first_seat) in [
        ("7:d4,d5 moves c5", false),
        ("startpos", true),
        ("#13:m13,swap", true),
        ("startpos moves i9", false),
        ("7:", true),
    ] {
        assert_eq!(ugi.ask(&format!("position fen {position}\nquery p1turn"), "response"), is_first_seat.to_string());
    }
    assert_eq!(ugi.ask("position fen 7:a1 moves a2\ngo nodes 1000", "bestmove"), "b2");
    assert_eq!(ugi.ask("position startpos moves i9\nquery p1turn", "response"), "false");
}

#[test]
fn a_fen_may_end_in_a_loss_on_time() {
    let mut ugi = Ugi::start();
    assert_eq!(ugi.ask("position fen 7:d4,d5,timeout\nquery result", "response"), "p2win");
    assert_eq!(ugi.ask("position fen 7:d4,timeout\nquery result", "response"), "p1win");
}

/// The count in the last `info` line of a script.
fn nodes_searched(script: &str) -> u64 {
    let output = run("ugi", script).unwrap();
    output.rsplit_once("info nodes ").unwrap().1.split(' ').next().unwrap().parse().unwrap()
}

#[test]
fn each_step_of_depth_doubles_the_nodes() {
    for (depth, nodes) in [(1, 100), (2, 200), (6, 3200)] {
        assert_eq!(nodes_searched(&format!("position fen 13:g7,g8\ngo depth {depth}")), nodes);
    }
}

#[test]
fn a_proven_root_is_reported_and_only_the_traps_option_searches_on_from_a_loss() {
    let script = "position fen 9:a1,swap\ngo nodes 3000";
    assert!(run("ugi", script).unwrap().contains("info string proven loss"));
    let lost = "position fen 9:a1,a2,b2,b3,c3,c4,d4,d5,e5,e6,f6,f7,g7,g8,h8\ngo nodes 100000";
    assert!(nodes_searched(&format!("setoption name Traps value true\n{lost}")) > nodes_searched(lost));
}

#[test]
fn a_bad_command_is_explained_and_changes_nothing() {
    for (command, cause) in [
        ("position startpos moves e5 e6 a1", "move 3, a1: the square touches no checker"),
        ("setoption name Pie value false\nposition startpos moves e5 swap", "Pie is false"),
        ("setoption name Size value 8", "7, 9, 11 or 13"),
        ("setoption name Level value 9", "1 to 8"),
        ("setoption name Threads value 0", "Threads must be"),
        ("setoption name Traps value maybe", "Traps must be"),
        ("position fen 9/9", "as in 7:d4,d5"),
        ("position fen 8:d4", "7, 9, 11 or 13"),
        ("position fen 7:d4,d5 moves h5", "move 3, h5"),
        ("position fen 7:d4,timeout,d5", "move 3, d5: the game is already over"),
        ("position 7:d4", "not a command"),
        (&"x".repeat(3_000_000), "over 1 MB"),
    ] {
        let output = run("ugi", format!("position startpos moves e5\n{command}\nquery p1turn")).unwrap();
        assert!(output.starts_with("info string error") && output.contains(cause), "{output}");
        assert!(output.ends_with("\nresponse false\n") && output.lines().count() == 2, "{output}");
    }
}

#[test]
fn garbage_never_stops_it() {
    let words = "position startpos fen 7:d4,d5 9:, #: moves e5 e6 swap resign setoption name value Size Level Pie 7 -1 1e99 query result stop \0 é";
    let (words, mut random, mut input) = (words.split(' ').collect::<Vec<_>>(), Random::seed_from_u64(0), Vec::new());
    for _ in 0..3000 {
        let count = random.random_range(0..7);
        input.extend(words.sample(&mut random, count).copied().collect::<Vec<_>>().join(" ").bytes());
        input.extend((0..random.random_range(0..3)).map(|_| random.random::<u8>()).chain([b'\n']));
    }
    input.extend(b"isready\n");
    assert!(run("ugi", input).unwrap().ends_with("readyok\n"));
}
