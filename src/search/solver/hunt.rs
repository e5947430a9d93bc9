//! Can one tile be made within so many moves? A depth-first search, in which every pruning says why it is safe.

use std::cell::RefCell;

use fearless_simd::{Level, dispatch};

use super::codes::{Coded, Goal};
use super::lanes::{self, Extent, Grid, Merged, Scale};
use crate::rules::Direction;
use crate::search::MAX_MOVES;

/// The diagnosis models a search one move too deep.
const DEEPEST: usize = MAX_MOVES + 1;
/// The table has up to 2^20 entries, which is 8 MB.
const MOST_TABLE_BITS: usize = 20;
/// With more moves left than this, the bound's weights would not fit a byte. So few nodes are that high up.
const MOST_BOUNDED_MOVES: usize = 7;
const MOVES_BITS: u64 = 0xf;

const VERTICAL: usize = 0;
const HORIZONTAL: usize = 1;

/// A board laid out twice. In `grids[axis]`, that axis's lines run down the lanes, and are `lengths[axis]` long.
#[derive(Clone)]
struct Node {
    grids: [Grid; 2],
    lengths: [usize; 2],
}

impl Node {
    #[inline(always)]
    fn extent(&self, axis: usize) -> Extent {
        Extent { rows: self.lengths[axis], lanes: self.lengths[1 - axis] }
    }

    fn lay_out_other_axis(&mut self, level: Level, known: usize) {
        let extent = self.extent(known);
        let [vertical, horizontal] = &mut self.grids;
        let (from, to) = if known == VERTICAL { (vertical, horizontal) } else { (horizontal, vertical) };
        transpose(level, from, to, extent);
    }
}

/// Kept from search to search: a map makes thousands of small ones, and clearing would cost more than they do.
struct Workspace {
    /// A board's hash, with the moves that it was searched with in the low bits.
    seen: Vec<u64>,
    /// Mixed into every hash, so that what earlier searches left in the table matches nothing.
    salt: u64,
    /// One for each number of moves left.
    nodes: Vec<Node>,
    merged: Grid,
    turned: Grid,
}

thread_local! {
    static WORKSPACE: RefCell<Workspace> = RefCell::new(Workspace {
        seen: vec![0; 1 << MOST_TABLE_BITS],
        salt: 0,
        nodes: vec![Node { grids: [Grid::EMPTY; 2], lengths: [0; 2] }; DEEPEST + 1],
        merged: Grid::EMPTY,
        turned: Grid::EMPTY,
    });
}

/// A way to make `goal`, which is not yet on the board, in at most `moves` slides.
/// If no way is shorter than `moves`, it is the first in tree order.
pub(super) fn path_to(board: &Coded, goal: Goal, moves: usize) -> Option<Vec<Direction>> {
    if moves == 0 {
        return None;
    }
    WORKSPACE.with_borrow_mut(|space| {
        space.salt = space.salt.wrapping_add(0x9e37_79b9_7f4a_7c15);
        // A small search keeps to a part of the table that stays in the processor's cache.
        let table_mask = (1 << (moves + 6).max(2 * moves.saturating_sub(2)).min(MOST_TABLE_BITS)) - 1;
        let scales = std::array::from_fn(|left| scale(goal, left));
        let mut hunt = Hunt { space, level: Level::new(), table_mask, scales, goal, path: Vec::new() };
        let root = &mut hunt.space.nodes[moves];
        root.grids[VERTICAL].clone_from(&board.rows);
        root.lengths = [board.size; 2];
        root.lay_out_other_axis(hunt.level, VERTICAL);
        hunt.search(moves, None).then(|| hunt.path.into_iter().rev().collect())
    })
}

/// Weighs each tile that could become part of the goal within `left` moves, in units of the smallest.
fn scale(goal: Goal, left: usize) -> Scale {
    let mut scale = Scale { goal: goal.code, floor: goal.code.wrapping_sub(left as u8), weights: [0; 16] };
    if left <= MOST_BOUNDED_MOVES {
        for halvings in 0..=left.min((goal.code - goal.first_code).into()) {
            scale.weights[left - halvings] = 1 << (left - halvings);
        }
    }
    scale
}

struct Hunt<'a> {
    space: &'a mut Workspace,
    level: Level,
    table_mask: usize,
    scales: [Scale; MOST_BOUNDED_MOVES + 2],
    goal: Goal,
    /// Last slide first.
    path: Vec<Direction>,
}

impl Hunt<'_> {
    /// Searches from the node with `left` moves, at least one. `idle_axis` is that of a slide that merged nothing.
    fn search(&mut self, left: usize, idle_axis: Option<usize>) -> bool {
        if left == 1 {
            return self.last_move();
        }
        let mut is_open = [VERTICAL, HORIZONTAL].map(|axis| {
            // After a slide that merged nothing, the same way changes nothing, and the opposite way gives
            // what it would have given a move sooner.
            idle_axis != Some(axis)
        });
        for direction in Direction::ALL {
            let axis = direction as usize % 2;
            if !is_open[axis] {
                continue;
            }
            let is_reversed = matches!(direction, Direction::Right | Direction::Down);
            let merged = self.merge(left, axis, is_reversed);
            // A slide at most doubles a tile. So with k moves to go, the goal must come from tiles of at
            // least goal / 2^k, and those must add up to it. Opposite slides make the same merges in other
            // places, so if one falls short, both do.
            if !merged.has_goal && left - 1 <= MOST_BOUNDED_MOVES && merged.weight < 1 << (left - 1) {
                is_open[axis] = false;
                continue;
            }
            if merged.has_goal
                || (self.finish_slide(left - 1, axis, is_reversed, merged.longest)
                    && self.search(left - 1, (!merged.any).then_some(axis)))
            {
                self.path.push(direction);
                return true;
            }
        }
        false
    }

    /// The last move needs no slide: it makes the goal exactly when two halves follow one another in a line.
    fn last_move(&mut self) -> bool {
        let node = &self.space.nodes[1];
        let has_pair = |axis: usize| dispatch!(self.level, simd => lanes::has_pair(simd, &node.grids[axis], node.extent(axis), self.goal.code - 1));
        let direction = [Direction::Up, Direction::Right]
            .into_iter()
            .find(|&direction| self.goal.code > self.goal.first_code && has_pair(direction as usize));
        self.path.extend(direction);
        direction.is_some()
    }

    fn merge(&mut self, left: usize, axis: usize, is_reversed: bool) -> Merged {
        let Workspace { nodes, merged, .. } = self.space;
        let (node, scale) = (&nodes[left], &self.scales[(left - 1).min(MOST_BOUNDED_MOVES + 1)]);
        dispatch!(self.level, simd => lanes::merge(simd, &node.grids[axis], merged, node.extent(axis), is_reversed, scale))
    }

    /// Makes the node with `left` moves from the merged tiles. False if there is no need to search it.
    fn finish_slide(&mut self, left: usize, axis: usize, is_reversed: bool, longest: usize) -> bool {
        let Workspace { nodes, merged, turned, .. } = self.space;
        let (extent, mut lengths) = (nodes[left + 1].extent(axis), nodes[left + 1].lengths);
        // No slide can tell a wholly empty row or column from none, so the board shrinks to its longest line.
        lengths[axis] = longest;
        let child = &mut nodes[left];
        child.lengths = lengths;
        transpose(self.level, merged, turned, extent);
        dispatch!(self.level, simd => lanes::pack(simd, turned, &mut child.grids[1 - axis], extent.turned(), is_reversed.then_some(longest)));
        // The last move is cheaper to try than to look up. Boards are looked up by rows, as soon as they have them.
        if axis == HORIZONTAL && left > 1 && !self.is_new(left) {
            return false;
        }
        self.space.nodes[left].lay_out_other_axis(self.level, 1 - axis);
        axis == HORIZONTAL || left == 1 || self.is_new(left)
    }

    /// A board that this search has met with as many moves left either led nowhere, or is an ancestor that
    /// can do the same sooner. Beyond those of its slot, a hash has 44 bits, so a false match is negligible.
    fn is_new(&mut self, left: usize) -> bool {
        let Workspace { nodes, seen, salt, .. } = self.space;
        let hash = lanes::hash(&nodes[left].grids[VERTICAL], nodes[left].extent(VERTICAL));
        let (entry, key) = (&mut seen[hash as usize & self.table_mask], (hash ^ *salt) & !MOVES_BITS);
        let is_new = *entry & !MOVES_BITS != key || *entry & MOVES_BITS < left as u64;
        if is_new {
            *entry = key | left as u64;
        }
        is_new
    }
}

#[inline(never)]
fn transpose(level: Level, from: &Grid, to: &mut Grid, extent: Extent) {
    dispatch!(level, simd => lanes::transpose(simd, from, to, extent));
}
