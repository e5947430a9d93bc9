//! The answer, fast.
//!
//! The question "what is the largest tile?" is asked as a series of "can this one tile be made in so many
//! moves?", because a fixed goal gives a much sharper bound than a best-so-far does.

mod codes;
mod hunt;
mod lanes;
mod wide;

use codes::{Coded, Goal};
pub(super) use wide::could_exceed;

use super::{SearchError, check_moves};
use crate::rules::{Board, Direction, Tile};

#[cfg(all(target_arch = "wasm32", not(target_feature = "simd128")))]
compile_error!(
    "build with -Ctarget-feature=+simd128, as `npm run build` does: without it the solver is many times slower"
);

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
    let Some(coded) = Coded::new(board, moves) else { return wide::solution(board, moves) };
    let Some(goal) = best_goal(&coded, board.largest(), moves) else {
        return Solution { best: board.largest(), path: Vec::new() };
    };
    let path = (1..=moves).find_map(|length| hunt::path_to(&coded, goal, length));
    Solution { best: goal.tile, path: path.unwrap_or_default() }
}

/// The answer alone, which spares the search for a shortest path.
pub(crate) fn best(board: &Board, moves: usize) -> Tile {
    let Some(coded) = Coded::new(board, moves) else { return wide::best(board, moves) };
    best_goal(&coded, board.largest(), moves).map_or_else(|| board.largest(), |goal| goal.tile)
}

/// The largest tile above `floor` that can be made.
fn best_goal(board: &Coded, floor: Tile, moves: usize) -> Option<Goal> {
    board.families().fold(None, |best: Option<Goal>, family| {
        let goals = family.goals_above(best.map_or(floor, |goal| goal.tile));
        goals.take_while(|&goal| hunt::path_to(board, goal, moves).is_some()).last().or(best)
    })
}

/// Whether a tile larger than `tile` is there or can be made.
pub(super) fn exceeds(board: &Board, moves: usize, tile: Tile) -> bool {
    if board.largest() > tile {
        return true;
    }
    could_exceed(board, moves, tile)
        && match Coded::new(board, moves) {
            Some(coded) => coded
                .families()
                .filter_map(|family| family.goals_above(tile).next())
                .any(|goal| hunt::path_to(&coded, goal, moves).is_some()),
            None => wide::path_above(board, moves, tile, None).is_some(),
        }
}
