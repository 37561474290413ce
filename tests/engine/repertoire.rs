//! The prepared lines for the losing side: the shipped ones, and the making of them.

use std::{cell::RefCell, fs};

use qbf::engine::score::Score;
use qbf::engine::state::Symmetry;
use qbf::engine::traps::Traps;
use qbf::engine::traps::making::{self, Budget, prepare};
use qbf::engine::{Engine, Goal, Knowledge, Level, chance_of};
use qbf::rules::{Game, Move, Size, Square};

use crate::{ask, engine, trapping_engine};

const SIZES: [Size; 3] = [Size::Nine, Size::Eleven, Size::Thirteen];

fn played(size: Size, squares: &[Square]) -> Game {
    Game::from_moves(size, squares.iter().copied().map(Move::Place)).unwrap()
}

fn shipped(size: Size) -> impl Iterator<Item = Vec<Square>> {
    Traps::embedded().repertoire.lines(size).map(Vec::from_iter)
}

#[test]
fn the_lines_are_legal_and_agree_and_advise_only_the_losing_side() {
    for size in SIZES {
        assert!(shipped(size).count() >= 10);
        for line in shipped(size) {
            assert!(!played(size, &line).is_over());
            for count in 1..line.len() {
                let expected = ((line.len() - count) % 2 == 1).then_some(line[count]);
                assert_eq!(
                    Traps::embedded().repertoire.next_move(&played(size, &line[..count])),
                    expected,
                    "{line:?} at {count}"
                );
            }
        }
    }
}

#[test]
fn master_follows_a_line_in_any_mirror_image_but_only_while_it_is_all_but_lost() {
    let (mut engine, mut followed) = (trapping_engine(), 0);
    for size in SIZES {
        for (line, symmetry) in shipped(size).filter(|line| line.len() > 5).zip(Symmetry::all()) {
            let image: Vec<_> = line.iter().map(|&square| symmetry.apply(size, square)).collect();
            let (&last, before) = image.split_last().unwrap();
            let game = played(size, before);
            let answer = ask(&mut engine, &game, Goal::Play(Level::MASTER), 1500, 0);
            if answer.best == Move::Place(last) {
                followed += 1;
            } else {
                let all_but_lost = Score::Chance(0.08).calibrated().chance();
                assert!(chance_of(game.position().turn(), answer.red_wins) > all_but_lost, "{image:?}: {answer:?}");
            }
        }
    }
    assert!(followed >= 10, "{followed}");
}

#[test]
fn prepared_lines_end_where_plain_search_goes_wrong() {
    let (budget, mut judge, mut caught, mut tried) = (Budget { playouts: 500, steps: 60 }, engine(), 0, 0);
    for root in ["a5", "c4", "c3", "d4"] {
        let preparation = prepare(
            &Knowledge::embedded().weights,
            &Traps::embedded().weights,
            Size::Nine,
            root.parse().unwrap(),
            &budget,
        );
        assert!(!preparation.lines.is_empty(), "{root}");
        for (line, seed) in preparation.lines.iter().flat_map(|line| (0..3).map(move |seed| (line, seed))) {
            let mut game = played(Size::Nine, line);
            let trapper = !game.position().turn();
            game.play(ask(&mut Engine::new(None, 1), &game, Goal::Analyse, 500, seed).best).unwrap();
            let red_wins = ask(&mut judge, &game, Goal::Analyse, 2000, 0).red_wins;
            caught += usize::from(chance_of(trapper, red_wins) > 0.5);
            tried += 1;
        }
    }
    assert!(3 * caught > tried, "{caught} of {tried}");
}

#[test]
fn making_the_repertoire_resumes_and_leaves_other_files_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (file, reported) = (folder.path().join("lines.tsv"), RefCell::new(Vec::new()));
    let report = |size, root, _| reported.borrow_mut().push(format!("{size} {root}"));
    let run = || making::repertoire(&file, &Knowledge::embedded().weights, &Traps::embedded().weights, 0, 2, report);

    fs::write(&file, "my notes\n").unwrap();
    assert!(run().unwrap_err().to_string().contains("lines.tsv is damaged"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "my notes\n");

    let begun = "size\tline\n9\tb2 b3\n";
    fs::write(&file, begun).unwrap();
    run().unwrap();
    assert!(fs::read_to_string(&file).unwrap().starts_with(begun));
    assert_eq!(reported.borrow().len(), 15 + 21 + 28 - 1);
    assert!(!reported.borrow().contains(&"9 b2".into()));
}
