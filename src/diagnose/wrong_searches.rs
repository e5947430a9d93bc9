//! Wrong ways to search. Each gives what the program prints, and the slides that led it there.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::Order;
use super::wrong_slides::unmarked;
use crate::rules::{Board, Direction, Rule, Tile, merge_once, slid_by, slide};
use crate::search::{Solution, solution};

/// A board, and the slides that changed it on the way there.
#[derive(Clone)]
struct Play {
    board: Board,
    path: Vec<Direction>,
}

impl Play {
    fn new(board: &Board) -> Self {
        Self { board: board.clone(), path: Vec::new() }
    }

    fn slid_by(&self, rule: Rule, direction: Direction) -> Self {
        let board = slid_by(rule, &self.board, direction);
        let path =
            if board == self.board { self.path.clone() } else { [&self.path[..], &[direction]].concat() };
        Self { board, path }
    }

    fn slid(&self, direction: Direction) -> Self {
        self.slid_by(merge_once, direction)
    }

    fn largest(&self) -> Tile {
        self.board.tiles().iter().map(|&tile| unmarked(tile)).max().unwrap_or(0)
    }
}

/// The first of the plays with the largest tile and, of those, the fewest slides.
fn best_of(plays: impl IntoIterator<Item = Play>) -> Solution {
    let best = plays.into_iter().min_by_key(|play| (Reverse(play.largest()), play.path.len()));
    best.map_or(Solution { best: 0, path: Vec::new() }, |play| Solution {
        best: play.largest(),
        path: play.path,
    })
}

/// The distinct boards after 0, 1, … `moves` slides by `rule`, using only the slides that `keep` allows.
fn levels(board: &Board, moves: usize, rule: Rule, keep: fn(&Board, &Board) -> bool) -> Vec<Vec<Play>> {
    let mut levels = vec![vec![Play::new(board)]];
    for depth in 0..moves {
        let (mut level, mut seen) = (Vec::new(), HashSet::new());
        for play in &levels[depth] {
            let children = Direction::ALL.map(|direction| play.slid_by(rule, direction)).into_iter();
            level.extend(
                children.filter(|child| keep(&play.board, &child.board) && seen.insert(child.board.clone())),
            );
        }
        levels.push(level);
    }
    levels
}

/// The right search, with a wrong way to slide.
pub(super) fn by_rule(rule: Rule, board: &Board, moves: usize) -> Solution {
    best_of(levels(board, moves, rule, |_, _| true).into_iter().flatten())
}

pub(super) fn shared_board(board: &Board, moves: usize, order: Order) -> Solution {
    fn visit(play: &mut Play, left: usize, order: Order, first_best: &mut Play) {
        for direction in order.into_iter().filter(|_| left > 0) {
            play.board = slid_by(merge_once, &play.board, direction);
            play.path.push(direction);
            if play.board.largest() > first_best.board.largest() {
                *first_best = play.clone();
            }
            visit(play, left - 1, order, first_best);
        }
    }
    let mut first_best = Play::new(board);
    visit(&mut Play::new(board), moves, order, &mut first_best);
    best_of([first_best.path.iter().fold(Play::new(board), |play, &direction| play.slid(direction))])
}

pub(super) fn shared_backup(board: &Board, moves: usize, order: Order) -> Solution {
    struct Globals {
        play: Play,
        backup: Play,
        best: Play,
    }
    fn visit(globals: &mut Globals, left: usize, order: Order) {
        if left == 0 {
            if globals.play.board.largest() > globals.best.board.largest() {
                globals.best = globals.play.clone();
            }
            return;
        }
        globals.backup = globals.play.clone();
        for direction in order {
            globals.play = globals.play.slid(direction);
            visit(globals, left - 1, order);
            globals.play.clone_from(&globals.backup);
        }
    }
    let mut globals = Globals { play: Play::new(board), backup: Play::new(board), best: Play::new(board) };
    visit(&mut globals, moves, order);
    best_of([globals.best])
}

pub(super) fn last_result(board: &Board, moves: usize, order: Order) -> Solution {
    best_of([(0..moves).fold(Play::new(board), |play, _| play.slid(order[3]))])
}

pub(super) fn greedy(board: &Board, moves: usize, order: Order) -> Solution {
    let best_looking = |play: Play, _| {
        let children = order.map(|direction| play.slid(direction)).into_iter();
        children.min_by_key(|child| (Reverse(child.largest()), child.board.tile_count())).unwrap_or(play)
    };
    best_of([(0..moves).fold(Play::new(board), best_looking)])
}

pub(super) fn combinations(board: &Board, moves: usize, order: Order) -> Solution {
    let mut plays = vec![(Play::new(board), 0)];
    for _ in 0..moves {
        plays = plays
            .iter()
            .flat_map(|(play, first)| (*first..4).map(|next| (play.slid(order[next]), next)))
            .collect();
    }
    best_of(plays.into_iter().map(|(play, _)| play))
}

pub(super) fn max_on_merge_only(board: &Board, moves: usize) -> Solution {
    let mut found = Solution { best: 0, path: Vec::new() };
    for play in levels(board, moves, merge_once, |_, _| true).iter().take(moves).flatten() {
        for direction in Direction::ALL {
            let best =
                slide(&play.board, direction).merges.iter().map(|merge| merge.value).max().unwrap_or(0);
            if best > found.best {
                found = Solution { best, path: play.slid(direction).path };
            }
        }
    }
    found
}

pub(super) fn stuck_board_lost(board: &Board, moves: usize) -> Solution {
    best_of(levels(board, moves, merge_once, |before, after| before != after).swap_remove(moves))
}

pub(super) fn merging_moves_only(board: &Board, moves: usize) -> Solution {
    let merges = |before: &Board, after: &Board| after.tile_count() < before.tile_count();
    best_of(levels(board, moves, merge_once, merges).into_iter().flatten())
}

pub(super) fn one_move_short(board: &Board, moves: usize) -> Solution {
    solution(board, moves.saturating_sub(1))
}

pub(super) fn one_move_extra(board: &Board, moves: usize) -> Solution {
    solution(board, moves + 1)
}
