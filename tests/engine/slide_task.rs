//! The lesson's last step, with fake functions.

use std::time::Duration;

use merge_once::unstable::{CodeLanguage, Mistake, Outcome, Run, SlideTask, SlideVerdict, board_after};
use merge_once::{Board, Direction, slide};

use crate::support::rows;

fn task() -> SlideTask {
    SlideTask::new("def slide(line):\n    return line[9]\n", CodeLanguage::Python)
}

fn verdict(function: impl Fn(&Board) -> Vec<u64>) -> SlideVerdict {
    let result = |line: &Vec<u64>| {
        let empty = vec![0; line.len()];
        let board = Board::new((0..line.len()).map(|row| if row == 0 { line } else { &empty })).unwrap();
        format!("a debug print\n@slid {:?}\n", function(&board))
    };
    let output: String = task().lines.iter().map(result).collect();
    task().verdict(&Run::new(None, &output, String::new(), Duration::ZERO), None)
}

fn right(board: &Board) -> Vec<u64> {
    rows(&slide(board, Direction::Left).board).remove(0)
}

#[test]
fn a_right_function_passes_every_line_of_up_to_six_tiles() {
    assert_eq!(verdict(right), SlideVerdict::Passed(4 + 16 + 64 + 256 + 1024 + 4096));
}

#[test]
fn each_wrong_rule_gets_its_name_its_shortest_line_and_its_step() {
    for (mistake, line, lesson) in [
        (Mistake::Absorb, &[2, 2, 4][..], "front"),
        (Mistake::RollOn, &[4, 2, 2], "back"),
        (Mistake::NoGapMerge, &[2, 0, 2], "gaps"),
        (Mistake::FarEndFirst, &[2, 2, 2], "three"),
        (Mistake::OneMergePerLine, &[2, 2, 2, 2], "both"),
        (Mistake::JumpOver, &[2, 4, 2], "packing"),
        (Mistake::NeverSlides, &[0, 2], "packing"),
    ] {
        let found = verdict(|board| {
            rows(&board_after(mistake.wrong_rule().unwrap(), board, Direction::Left)).remove(0)
        });
        let SlideVerdict::Wrong { slide, mistake: named, step } = found else {
            panic!("{mistake}: {found:?}")
        };
        assert_eq!((named, &rows(&slide.before)[0][..], step), (Some(mistake), line, lesson));
    }
}

#[test]
fn a_mistake_is_named_only_if_every_line_agrees() {
    let absorbs = |board: &Board| {
        rows(&board_after(Mistake::Absorb.wrong_rule().unwrap(), board, Direction::Left)).remove(0)
    };
    let found = verdict(|board| if board.size() < 6 { absorbs(board) } else { right(board) });
    assert!(matches!(found, SlideVerdict::Wrong { mistake: None, step: "front", .. }), "{found:?}");
}

#[test]
fn a_short_result_and_a_crash_are_told_with_their_line() {
    let unpadded = verdict(|board| right(board).into_iter().filter(|&tile| tile > 0).collect());
    assert_eq!(unpadded, SlideVerdict::NoLine { line: vec![0], returned: "[]".to_owned() });

    let errors =
        "  File \"solution.py\", line 9, in main\n  File \"solution.py\", line 2, in slide\nIndexError: no\n";
    let run = Run::new(
        Some(Outcome::Crashed(String::new())),
        "@start\n@slid [0]\n",
        errors.to_owned(),
        Duration::ZERO,
    );
    let SlideVerdict::Stopped { how, line, stop } = task().verdict(&run, None) else { panic!() };
    assert_eq!((how, line, stop.line), ("crash", Some(vec![2]), Some(2)));
}
