use std::collections::HashSet;

use merge_once::unstable::{Job, PruningJob, plain};
use merge_once::{Board, Direction, SearchError, SearchTree, parse, slide, solve};
use proptest::prelude::*;

use crate::support::*;

#[test]
fn answers_equal_the_benchmark_boards() {
    let rows: Vec<Vec<&str>> =
        include_str!("../data/boards.tsv").lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert_eq!(rows.len(), 200);
    for row in rows {
        let numbers = tiles(row[3]);
        let board = Board::new(numbers[1..].chunks(numbers[0] as usize)).unwrap();
        assert_eq!(parse(&board.to_string()).unwrap().cases[0].board, board);
        assert_eq!(
            [5, 10].map(|moves| solve(&board, moves).unwrap().best.to_string()),
            row[1..3],
            "{}",
            row[3]
        );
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

/// Few tiles each of very many unrelated values, around the point where they stop fitting a byte.
fn unrelated_tiles() -> impl Strategy<Value = Board> {
    (14..=24usize, 20..200u64).prop_flat_map(|(size, families)| {
        let tile = (0..families, 0..2u32, 0..4u8)
            .prop_map(|(family, exponent, gap)| if gap == 0 { 0 } else { (2 * family + 1) << exponent });
        proptest::collection::vec(tile, size * size)
            .prop_map(move |tiles| Board::new(tiles.chunks(size)).unwrap())
    })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_solver_equals_plain_enumeration_on_unrelated_tiles(board in unrelated_tiles(), moves in 1..=5usize) {
        prop_assert_eq!(solve(&board, moves).unwrap(), plain::solve(&board, moves));
    }

    #[test]
    fn the_solver_equals_plain_enumeration_when_deep(board in boards(3..=7), moves in 8..=9usize) {
        prop_assert_eq!(solve(&board, moves).unwrap(), plain::solve(&board, moves));
    }

    #[test]
    fn pruning_counts_equal_those_of_a_stored_tree(root in boards(2..=5), moves in 0..=5usize) {
        let (mut level, mut skipping, mut remembering) = (vec![root.clone()], 1, 1);
        for _ in 0..moves {
            let slides = level.iter().flat_map(|board| Direction::ALL.map(|direction| slide(board, direction)));
            level = slides.filter(|slide| slide.changed).map(|slide| slide.board).collect();
            skipping += level.len() as u64;
            remembering += level.iter().collect::<HashSet<_>>().len() as u64;
        }
        let counts = PruningJob::new(&SearchTree::new(&root, moves).unwrap()).finish();
        prop_assert_eq!((counts.skipping, counts.remembering), (skipping, remembering));
        prop_assert!((1..=remembering).contains(&counts.bounding));
    }
}

#[test]
fn the_bound_leaves_only_the_root_where_the_tiles_cannot_add_up() {
    let counts = PruningJob::new(&SearchTree::new(&board("2 2 0/0 4 0/0 0 64"), 5).unwrap()).finish();
    assert_eq!((counts.brute_force, counts.bounding), (1365, 1));
}
