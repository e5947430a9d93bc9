//! Only "up" exists. The board is turned to bring each wall to the top, and is never turned back.

use super::{Action, Grid, MOVES, Recorder, walk};
use crate::rules::Direction;

/// `stack` holds each caller's loop variable, and the true direction of its slide.
pub(super) fn search(mut grid: Grid, stack: &mut Vec<(usize, Direction)>, recorder: &mut Recorder) {
    if stack.len() == MOVES {
        return recorder.note(Action::Return, &grid);
    }
    for turn in 0..4 {
        stack.push((turn, Grid::true_direction(grid.turns + 1, Direction::Up)));
        let (choices, path): (Vec<_>, Vec<_>) = stack.iter().copied().unzip();
        if recorder.begin_slide(&path, || choices) {
            recorder.note(Action::Choose, &grid);
            grid = grid.rotated();
            recorder.note(Action::Rotate, &grid);
            let mut copy = grid.clone();
            recorder.note(Action::Copy, &copy);
            walk::slide(&mut copy, Direction::Up, recorder);
            recorder.note(Action::Recurse, &copy);
            search(copy, stack, recorder);
        }
        stack.pop();
    }
}
