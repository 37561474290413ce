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
    assert_eq!(options, ["Size", "Level", "Threads", "Pie"]);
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
fn a_bad_command_is_explained_and_changes_nothing() {
    for (command, cause) in [
        ("position startpos moves e5 e6 a1", "move 3, a1: the square touches no checker"),
        ("setoption name Pie value false\nposition startpos moves e5 swap", "Pie is false"),
        ("setoption name Size value 8", "7, 9, 11 or 13"),
        ("setoption name Level value 9", "1 to 8"),
        ("setoption name Threads value 0", "Threads must be"),
        ("position fen 9/9", "not a command"),
        (&"x".repeat(3_000_000), "over 1 MB"),
    ] {
        let output = run("ugi", format!("position startpos moves e5\n{command}\nquery p1turn")).unwrap();
        assert!(output.starts_with("info string error") && output.contains(cause), "{output}");
        assert!(output.ends_with("\nresponse false\n") && output.lines().count() == 2, "{output}");
    }
}

#[test]
fn garbage_never_stops_it() {
    let words = "position startpos moves e5 e6 swap resign setoption name value Size Level Pie 7 -1 1e99 query result stop \0 é";
    let (words, mut random, mut input) = (words.split(' ').collect::<Vec<_>>(), Random::seed_from_u64(0), Vec::new());
    for _ in 0..3000 {
        let count = random.random_range(0..7);
        input.extend(words.sample(&mut random, count).copied().collect::<Vec<_>>().join(" ").bytes());
        input.extend((0..random.random_range(0..3)).map(|_| random.random::<u8>()).chain([b'\n']));
    }
    input.extend(b"isready\n");
    assert!(run("ugi", input).unwrap().ends_with("readyok\n"));
}
