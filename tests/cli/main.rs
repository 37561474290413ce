//! `qbf-engine`, run as its users run it. The tests of `check` are with those of the records.

#![cfg(not(target_arch = "wasm32"))]

mod make;
mod ugi;

use std::io::Write;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

fn spawn(args: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_qbf-engine"));
    command
        .args(args.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The output of a run that succeeds, or the message of one that fails, which it must do with status 1.
fn run(args: &str, input: impl AsRef<[u8]>) -> Result<String, String> {
    let (mut child, input) = (spawn(args), input.as_ref().to_vec());
    let mut stdin = child.stdin.take().unwrap();
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    match output.status.code() {
        Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
        Some(1) => Err(String::from_utf8(output.stderr).unwrap()),
        _ => panic!("{output:?}"),
    }
}

#[test]
fn perft_matches_the_vectors() {
    for row in include_str!("../data/perft.tsv").lines().skip(1).step_by(5) {
        let [size, moves, depth, count] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let file = if moves == "-" { "" } else { "-" };
        let output = run(&format!("perft {depth} {file} --size {size}"), moves).unwrap();
        assert_eq!(output.lines().last().unwrap(), format!("{depth}\t{count}"));
    }
}

#[test]
fn solve_names_the_winner_and_a_move() {
    let position = "f5 g5 g4 g3 g6 g7 f7 g2 f3 g1 e3 e5";
    assert!(run("solve - --size 7", position).unwrap().starts_with("Red wins, with e6 ("));
    assert!(
        run("solve - --size 7 --threads 3 --memory 1", format!("{position} e6")).unwrap().starts_with("Red wins; ")
    );
}

#[test]
fn solve_stops_and_resumes_and_leaves_other_files_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("proof");
    let args = format!("solve - --size 7 --threads 1 --seconds 0 --checkpoint {}", file.display());
    let runs: Vec<String> =
        (0..10).map(|_| run(&args, "b2").unwrap()).take_while(|output| output.starts_with("not proven")).collect();
    assert!((1..10).contains(&runs.len()), "{runs:?}");
    assert!(run(&args, "b2").unwrap().starts_with("Red wins"));

    std::fs::write(&file, "a letter that took long to write").unwrap();
    assert!(run(&args, "b2").unwrap_err().contains("is damaged"));
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "a letter that took long to write");
}

#[test]
fn review_gives_a_verdict_on_each_checker() {
    let record = "Game: QBF\nSize: 7\n1. a1 2. swap 3. a2 4. b1 5. resign";
    let review: Vec<Value> = serde_json::from_str(&run("review - --json", record).unwrap()).unwrap();
    assert_eq!(review.iter().map(|entry| entry["move"].as_str().unwrap()).collect::<Vec<_>>(), ["a1", "a2", "b1"]);
    assert_eq!((&review[0]["proven"], &review[0]["red_wins"]), (&true.into(), &1.0.into()));
    assert_eq!((&review[2]["verdict"], &review[2]["best"]), (&"blunder".into(), &"b2".into()));
    assert_eq!(review[0]["swap"]["verdict"], "good");
    assert_eq!(run("review -", record).unwrap().lines().count(), 6);
}

#[test]
fn review_gives_its_reasons_in_the_past_tense_and_alike_in_the_table_and_the_json() {
    let review: Vec<Value> = serde_json::from_str(&run("review - --json", "#7:a1,swap,a2,b1").unwrap()).unwrap();
    let reason = |index: usize| review[index]["reason"].as_str().unwrap();
    assert!(reason(1).starts_with("a2 claimed the root."), "{}", reason(1));
    let table = run("review -", "#7:a1,swap,a2,b1").unwrap();
    assert!(table.ends_with(&format!("blunder, and the turning point: {}\n", reason(2))), "{table}");
}

#[test]
fn review_has_something_to_say_of_a_game_with_no_mistake() {
    const GAME: &str = "#7:b2,swap,b3,c3,a2";
    let review: Vec<Value> = serde_json::from_str(&run("review - --json", GAME).unwrap()).unwrap();
    assert!(review.iter().all(|entry| entry["verdict"] == "good"));
    let summary = &review[0]["summary"];
    assert_eq!((&summary["decided_by"], &summary["second"]["accuracy"]), (&"root".into(), &100.into()));
    assert_eq!(review[0]["swap"]["only_winning_move"], true);
    assert_eq!((&review[3]["made_it_easy"], &review[3]["toughest"]), (&true.into(), &"c4".into()));
    let story = summary["story"].as_str().unwrap();
    let summary = run("review - --summary", GAME).unwrap();
    assert!(summary.starts_with(story) && summary.contains("Red: 100% accuracy."), "{summary}");
}

#[test]
fn review_names_a_square_as_best_even_where_the_switch_is_better() {
    let review: Vec<Value> = serde_json::from_str(&run("review - --json", "#7:a1,a2").unwrap()).unwrap();
    assert_eq!((&review[1]["verdict"], &review[1]["swap_is_best"]), (&"blunder".into(), &true.into()));
    assert!(["a2", "b1"].contains(&review[1]["best"].as_str().unwrap()));
}

#[test]
fn puzzles_come_in_the_columns_of_the_solved_positions() {
    let output = run("puzzles", "").unwrap();
    assert_eq!(output.lines().next(), include_str!("../data/solved.tsv").lines().next());
    assert!(output.lines().count() > 2000 && output.lines().all(|row| row.split('\t').count() == 3));
    let with_one_win = qbf::teaching::puzzle::shipped().all().filter_map(|puzzle| puzzle.winning_square()).count();
    assert_eq!(output.lines().count(), 1 + with_one_win);
}

#[test]
fn a_match_reports_elo_and_repeats_from_its_seed() {
    let args = "match oak:60000 greedy --size 7 --pairs 10 --seed 1";
    let output = run(args, "").unwrap();
    assert!(
        output.starts_with("oak:60000 against greedy: won ") && output.contains("of 20") && output.contains("Elo +"),
        "{output}"
    );
    assert_eq!(run(args, "").unwrap(), output);
}

#[test]
fn a_match_plays_another_program_from_even_positions() {
    let program = format!("ugi:5@{}", env!("CARGO_BIN_EXE_qbf-engine"));
    let mut command = Command::new(env!("CARGO_BIN_EXE_qbf-engine"));
    let output =
        command.args(["match", &program, "1", "--size", "7", "--pairs", "5", "--even", "--seed", "1"]).output();
    let report = String::from_utf8(output.unwrap().stdout).unwrap();
    assert!(report.contains("of 10") && report.contains("Elo +"), "{report}");
}

#[cfg(unix)]
#[test]
fn a_program_that_breaks_the_rules_ends_the_match_with_the_cause() {
    let message = run("match greedy ugi@tests/data/cheat", "").unwrap_err();
    assert!(message.contains("it answered \"z99\""), "{message}");
}

#[cfg(unix)]
#[test]
fn a_program_that_never_answers_ends_the_match_with_the_cause() {
    let message = run("match traps ugi@tests/data/mute", "").unwrap_err();
    assert!(message.contains("it did not say ugiok within 10 s"), "{message}");
}

#[cfg(unix)]
#[test]
fn solve_saves_its_checkpoint_when_it_is_interrupted() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("proof");
    let mut child = spawn(&format!("solve - --size 13 --threads 1 --checkpoint {}", file.display()));
    child.stdin.take().unwrap().write_all(b"g7").unwrap();
    // It saves an empty checkpoint once it is ready.
    while !file.exists() {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("the checkpoint is saved"));
    assert!(file.metadata().unwrap().len() > 1000);
}

#[test]
fn check_book_takes_one_root_in_any_mirror_image() {
    let output = run("check-book g1 --size 7", "").unwrap();
    assert!(output.starts_with("a1: Red wins; ") && output.lines().count() == 1, "{output}");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (args, input, cause) in [
        ("solve -", "e5 e7", "touches no checker"),
        ("solve -", "Game: QBF\nSize: 9", "until the root is placed"),
        ("solve - --threads 0", "e5", "--threads"),
        ("solve - --checkpoint /no/such/folder/proof", "e5", "cannot write"),
        ("review -", "e5 e5", "taken"),
        ("review /no/such/file", "", "cannot read"),
        ("perft 2 --size 8", "", "7, 9, 11 or 13"),
        ("match wizard uct", "", "wizard"),
        ("match uct:soon uct", "", "milliseconds"),
        ("match master@Cargo.toml uct", "", "does not hold weights"),
        ("match ugi uct", "", "needs a program"),
        ("match ugi@/no/such/program uct", "", "cannot play against /no/such/program"),
        ("make weights Cargo.toml", "", "cannot train"),
        ("check-book --size 13", "", "no such root"),
        ("check-book m13", "", "no such root"),
        ("dance", "", "dance"),
    ] {
        let message = run(args, input).unwrap_err();
        assert!(message.contains(cause), "{args}: {message}");
    }
}
