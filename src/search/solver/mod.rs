//! The answer, fast.
//!
//! The question "what is the largest tile?" is asked as a series of "can this one tile be made in so many
//! moves?", because a fixed goal gives a much sharper bound than a best-so-far does.

mod codes;
mod hunt;
mod lanes;
mod wide;

use codes::Coded;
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
    let mut found = Solution { best: board.largest(), path: Vec::new() };
    if moves == 0 {
        return found;
    }
    let Some(coded) = Coded::new(board, moves) else { return wide::solution(board, moves) };
    for family in coded.families() {
        // A tile takes at least one move more than its half does, so the lengths never start over.
        let mut lengths = 1..=moves;
        for goal in family.goals_above(found.best) {
            let Some(path) = lengths.find_map(|length| hunt::path_to(&coded, goal, length)) else { break };
            found = Solution { best: goal.tile, path };
        }
    }
    found
}

/// Short searches first cost less than one deep one, so the path comes free.
pub(crate) fn best(board: &Board, moves: usize) -> Tile {
    solution(board, moves).best
}

/// Whether a tile larger than `tile` is there or can be made.
pub(super) fn exceeds(board: &Board, moves: usize, tile: Tile) -> bool {
    if board.largest() > tile {
        return true;
    }
    moves > 0
        && could_exceed(board, moves, tile)
        && match Coded::new(board, moves) {
            Some(coded) => coded
                .families()
                .filter_map(|family| family.goals_above(tile).next())
                .any(|goal| hunt::path_to(&coded, goal, moves).is_some()),
            None => wide::path_above(board, moves, tile, None).is_some(),
        }
}
