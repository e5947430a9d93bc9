//! The answer, by depth-first search with a bound.

use super::{SearchError, check_moves};
use crate::rules::{Board, Direction, Tile, slid};

/// The answer for a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The largest tile that can be made.
    pub best: Tile,
    /// A shortest way to make it; of those, the first in tree order.
    pub path: Vec<Direction>,
}

/// Finds the largest tile that at most `moves` slides can make.
pub fn solve(board: &Board, moves: usize) -> Result<Solution, SearchError> {
    Ok(solution(board, check_moves(moves)?))
}

pub(crate) fn solution(board: &Board, moves: usize) -> Solution {
    let best = best(board, moves);
    let path = (0..=moves).find_map(|length| path_to(board, length, best)).unwrap_or_default();
    Solution { best, path }
}

pub(crate) fn best(board: &Board, moves: usize) -> Tile {
    let mut best = board.largest();
    while let Some(path) = path_to(board, moves, best + 1) {
        best = path.iter().fold(board.clone(), |board, &direction| slid(&board, direction).0).largest();
    }
    best
}

pub(super) fn exceeds(board: &Board, moves: usize, tile: Tile) -> bool {
    path_to(board, moves, tile + 1).is_some()
}

fn path_to(board: &Board, moves: usize, target: Tile) -> Option<Vec<Direction>> {
    if board.largest() >= target {
        return Some(Vec::new());
    }
    // A slide at most doubles a tile, so smaller tiles than this cannot become part of the target.
    let useful = target.div_ceil(1 << moves);
    if moves == 0 || board.tiles().iter().filter(|&&tile| tile >= useful).sum::<Tile>() < target {
        return None;
    }
    Direction::ALL.into_iter().find_map(|direction| {
        let after = slid(board, direction).0;
        let mut path = (after != *board).then(|| path_to(&after, moves - 1, target))??;
        path.insert(0, direction);
        Some(path)
    })
}
