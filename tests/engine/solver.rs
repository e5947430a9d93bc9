use merge_once::unstable::plain;
use merge_once::{SearchError, parse, solve};
use proptest::prelude::*;

use crate::support::*;

#[test]
fn answers_equal_the_benchmark_boards() {
    let rows: Vec<Vec<&str>> =
        include_str!("../data/boards.tsv").lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 200);
    for row in rows {
        let numbers = tiles(row[3]);
        let board = merge_once::Board::new(numbers[1..].chunks(numbers[0] as usize)).unwrap();
        assert_eq!(parse(&board.to_string()).unwrap().cases[0].board, board);
        assert_eq!(solve(&board, 5).unwrap().best.to_string(), row[1], "{}", row[3]);
    }
}

#[test]
fn too_many_moves_are_refused() {
    assert_eq!(solve(&opening(), 13), Err(SearchError::TooManyMoves { moves: 13 }));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_solver_equals_plain_enumeration_on_small_boards(board in boards(1..=6), moves in 0..=6usize) {
        prop_assert_eq!(solve(&board, moves).unwrap(), plain::solve(&board, moves));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_solver_equals_plain_enumeration_on_large_boards(board in boards(7..=32), moves in 0..=5usize) {
        prop_assert_eq!(solve(&board, moves).unwrap(), plain::solve(&board, moves));
    }
}
