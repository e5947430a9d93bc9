use xxhash_rust::xxh3::xxh3_128_with_seed;

use crate::rules::Board;

/// Stands for a board at one depth of a tree. At 128 bits, no two of a tree's millions will collide.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Fingerprint(u128);

impl Fingerprint {
    pub(super) fn new(board: &Board, depth: usize) -> Self {
        Self(xxh3_128_with_seed(bytemuck::cast_slice(board.tiles()), depth as u64))
    }
}
