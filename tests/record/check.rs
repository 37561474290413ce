//! The `check` command.

use std::{
    io::{self, Write},
    process::{Command, Output, Stdio},
};

use serde_json::{Value, json};

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_qbf-engine"));
    command.arg("check").args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn check(args: &[&str], input: &str) -> (Option<i32>, String, String) {
    let mut child = command(args).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let Output { status, stdout, stderr } = child.wait_with_output().unwrap();
    (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

#[test]
fn json_gives_the_position_and_notes_stay_out_of_it() {
    let (code, output, errors) = check(&["-", "--json"], "a1 swap a2");
    let expected = json!({
        "size": 9, "moves": ["a1", "a2"], "swapped": true,
        "open": ["a3", "b1", "b2"], "red_owns": [], "winner": null,
    });
    assert_eq!((code, serde_json::from_str::<Value>(&output).unwrap()), (Some(0), expected));
    assert_eq!(errors, "note: no board size was given, so 9×9 is assumed\n");
}

#[test]
fn a_finished_game_has_a_winner_and_no_open_square() {
    let summary: Value = serde_json::from_str(&check(&["-", "--json"], "#7:d4,resign").1).unwrap();
    assert_eq!((&summary["winner"], &summary["open"]), (&json!("red"), &json!([])));
}

#[test]
fn the_board_is_drawn() {
    let output = check(&["-", "--size", "7"], "a1 b1").1;
    assert!(output.contains(" 2  +  +  .  .  .  .  .\n 1 [r] B  +  .  .  .  .\n    a  b  c"), "{output}");
    assert!(output.ends_with("Red to move. The root is Blue’s.\n"), "{output}");
}

#[test]
fn bad_input_exits_1_with_the_cause() {
    for (file, input, cause) in
        [("-", "e5 e5", "move 2 in order of play, \"e5\""), ("no-such-file", "", "no-such-file")]
    {
        let (code, output, errors) = check(&[file], input);
        assert!(code == Some(1) && output.is_empty() && errors.contains(cause), "{errors}");
    }
}

#[test]
fn an_endless_stream_is_refused() {
    let mut child = command(&["-"]).spawn().unwrap();
    io::copy(&mut io::repeat(b' '), child.stdin.as_mut().unwrap()).unwrap_err();
    assert!(String::from_utf8_lossy(&child.wait_with_output().unwrap().stderr).contains("over 1 MB"));
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let mut child = command(&["-"]).spawn().unwrap();
    drop((child.stdout.take(), child.stderr.take()));
    child.stdin.take().unwrap().write_all(b"e5").unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn each_ending_is_named() {
    for (input, last_line) in [
        ("#7:d4,resign", "Red wins: Blue resigned.\n"),
        ("#7:d4,d5,timeout", "Blue wins: Red ran out of time.\n"),
        (crate::VERSION_1, "Blue wins: the root is settled.\n"),
    ] {
        let output = check(&["-"], input).1;
        assert!(output.ends_with(last_line), "{output}");
    }
}

#[test]
fn json_lists_what_red_owns() {
    let summary: Value = serde_json::from_str(&check(&["-", "--json"], "#7:d4,d5,d6,c4").1).unwrap();
    assert_eq!(summary["red_owns"], json!(["d5", "d6"]));
}

#[test]
fn an_archive_of_several_games_is_refused_with_their_number() {
    let (code, _, errors) = check(&["-"], r#"[{"moves":["e5"]},{"moves":["d5"]},{"moves":[]}]"#);
    assert!(code == Some(1) && errors.contains("holds 3 games of QBF"), "{errors}");
}
