use merge_once::{Note, parse};
use proptest::prelude::*;

use crate::support::*;

#[test]
fn errors_name_the_line_and_the_cause() {
    let table = [
        ("3\n2 2 4\n0 8 O\n4 0 4", "line 3, column 5: \"O\" is not a number"),
        ("2\n-4 4\n0 2", "line 2, column 1: the tile -4 is negative"),
        ("2\n4 2.5\n0 2", "line 2, column 3: the tile 2.5 is not a whole number"),
        ("3\n2 2 4\n0 8\n4 0 4", "line 3, column 1: this row should have 3 tiles, but has 2"),
        ("33\n2 2", "line 1, column 1: size 33 is outside the limit of 1 to 32"),
    ];
    for (text, message) in table {
        assert_eq!(parse(text).unwrap_err().to_string(), message);
    }
}

#[test]
fn boards_outside_the_judges_limits_get_a_note() {
    let notes = |text: &str| parse(text).unwrap().cases.remove(0).notes;
    assert_eq!(notes("1\n1024"), []);
    assert_eq!(notes("1\n2048"), [Note::LargeTile]);
    assert_eq!(notes("2\n1 1\n3 10"), [Note::UnusualTile]);
    assert_eq!(
        notes(&format!("21\n{}", format!("{}\n", "0 ".repeat(21)).repeat(21))),
        [Note::LargeBoard, Note::EmptyBoard]
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn writing_then_reading_returns_the_board(board in boards(1..=32)) {
        let parsed = parse(&board.to_string()).unwrap();
        prop_assert_eq!((parsed.cases.len(), &parsed.cases[0].board, parsed.errors), (1, &board, vec![]));
    }
}
