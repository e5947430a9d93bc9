//! A slide in vector instructions. This restates the rule for speed; property tests hold it equal to `rules`.
//!
//! Merging is easy with one lane a line, and packing is easy with one vector a line. So a slide merges, then
//! transposes, then packs; and the result is laid out just right for merging along the other axis.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u64x2};

use crate::rules::MAX_SIZE;

pub(super) const STRIDE: usize = MAX_SIZE;
const LANES: usize = 16;
const CELLS: usize = MAX_SIZE * STRIDE;

/// Rows of codes. One spare row takes the overhang of the last row's stores.
#[derive(Clone)]
#[repr(align(16))]
pub(super) struct Grid(pub [u8; CELLS + STRIDE]);

impl Grid {
    pub const EMPTY: Self = Self([0; CELLS + STRIDE]);

    // The remainders and the minimum change nothing, but they let the compiler drop the bounds checks.
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, at: usize) -> u8x16<S> {
        u8x16::from_slice(simd, &self.0[at % CELLS..][..LANES])
    }

    #[inline(always)]
    fn store<S: Simd>(&mut self, at: usize, codes: u8x16<S>) {
        codes.store_slice(&mut self.0[at % CELLS..][..LANES]);
    }

    #[inline(always)]
    fn store_eight(&mut self, at: usize, codes: u64) {
        self.0[at.min(CELLS)..][..8].copy_from_slice(&codes.to_le_bytes());
    }
}

/// What to look for among the tiles that a slide leaves.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub goal: u8,
    /// The code that `weights` starts at. All other codes weigh nothing.
    pub floor: u8,
    pub weights: [u8; LANES],
}

/// The part of a grid that is in use. Lanes beyond it are 0 up to the end of their vector; the rest is stale.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub rows: usize,
    pub lanes: usize,
}

impl Extent {
    pub fn turned(self) -> Self {
        Self { rows: self.lanes, lanes: self.rows }
    }

    /// Where each vector of a row starts.
    #[inline(always)]
    fn vectors(self) -> impl Iterator<Item = usize> {
        (0..1 + usize::from(self.lanes > LANES)).map(|vector| vector * LANES)
    }
}

pub(super) struct Merged {
    pub any: bool,
    pub has_goal: bool,
    /// Each lane's share counts up to 255.
    pub weight: u32,
    /// The most tiles left in any line.
    pub longest: usize,
}

#[inline(always)]
fn equal<S: Simd>(a: u8x16<S>, b: u8x16<S>) -> u8x16<S> {
    a.simd_eq(b).to_vector().bitcast()
}

#[inline(always)]
fn is_any<S: Simd>(simd: S, bits: u8x16<S>) -> bool {
    bits.simd_eq(u8x16::splat(simd, 0)).any_false()
}

/// Merges along the columns of `from`, starting at its last row if `is_reversed`. Gaps stay in `to`.
#[inline(always)]
pub(super) fn merge<S: Simd>(
    simd: S,
    from: &Grid,
    to: &mut Grid,
    extent: Extent,
    is_reversed: bool,
    scale: &Scale,
) -> Merged {
    let zero = u8x16::splat(simd, 0);
    let (goal, floor, weights) = (
        u8x16::splat(simd, scale.goal),
        u8x16::splat(simd, scale.floor),
        u8x16::from_slice(simd, &scale.weights),
    );
    let (wall, step) =
        if is_reversed { ((extent.rows - 1) * STRIDE, STRIDE.wrapping_neg()) } else { (0, STRIDE) };
    let (mut merges, mut goals, mut weight, mut longest) = (zero, zero, zero, zero);
    for lanes in extent.vectors() {
        let mut length = u8x16::splat(simd, extent.rows as u8);
        // Each lane holds back its last tile until the next one shows whether it merges.
        let mut at = wall + lanes;
        let mut held = from.load(simd, at);
        for _ in 1..extent.rows {
            let next = at.wrapping_add(step);
            let tile = from.load(simd, next);
            let (is_gap, is_equal) = (equal(tile, zero), equal(tile, held));
            // A true lane is -1, so subtracting it doubles the tile.
            let released = (held - is_equal) & !is_gap;
            held = (held & is_gap) | (tile & !is_equal);
            to.store(at, released);
            merges |= tile & is_equal;
            goals |= equal(released, goal);
            weight = weight.saturating_add(weights.swizzle_dyn_precise(released - floor));
            length += equal(released, zero);
            at = next;
        }
        to.store(at, held);
        longest = longest.max(length + equal(held, zero));
        weight = weight.saturating_add(weights.swizzle_dyn_precise(held - floor));
    }
    // Summed as pairs of bytes, then by one multiplication.
    const LOW_BYTES: u64 = 0x00ff_00ff_00ff_00ff;
    let halves: u64x2<S> = weight.bitcast();
    let pairs = |half: u64| (half & LOW_BYTES) + (half >> 8 & LOW_BYTES);
    let weight = ((pairs(halves[0]) + pairs(halves[1])).wrapping_mul(0x0001_0001_0001_0001) >> 48) as u32;
    Merged {
        any: is_any(simd, merges),
        has_goal: is_any(simd, goals),
        weight,
        longest: longest.reduce_max().into(),
    }
}

/// Whether two tiles of `code` follow one another in a column, gaps aside.
#[inline(always)]
pub(super) fn has_pair<S: Simd>(simd: S, grid: &Grid, extent: Extent, code: u8) -> bool {
    let (zero, code) = (u8x16::splat(simd, 0), u8x16::splat(simd, code));
    let mut pairs = zero;
    for lanes in extent.vectors() {
        let mut is_after_one = zero;
        for row in 0..extent.rows {
            let tile = grid.load(simd, row * STRIDE + lanes);
            let is_one = equal(tile, code);
            pairs |= is_one & is_after_one;
            is_after_one = is_one | (is_after_one & equal(tile, zero));
        }
    }
    is_any(simd, pairs)
}

/// Zips vector `i` with vector `i + 8`. Four rounds of that transpose 16×16 bytes.
macro_rules! zipped {
    ($rows:ident; $($i:literal)+) => {
        [$($rows[$i].zip_low($rows[$i + 8]), $rows[$i].zip_high($rows[$i + 8])),+]
    };
}

/// Written out, because a build for size would not unroll the loops.
macro_rules! each_lane {
    ($i:ident => $body:expr) => {
        each_lane!($i, $body; 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    ($i:ident, $body:expr; $($value:literal)+) => {
        [$({ let $i: usize = $value; $body }),+]
    };
}

#[inline(always)]
pub(super) fn transpose<S: Simd>(simd: S, from: &Grid, to: &mut Grid, extent: Extent) {
    for down in extent.turned().vectors() {
        for across in extent.vectors() {
            let rows = each_lane!(i => from.load(simd, (down + i) * STRIDE + across));
            let rows = zipped!(rows; 0 1 2 3 4 5 6 7);
            let rows = zipped!(rows; 0 1 2 3 4 5 6 7);
            let rows = zipped!(rows; 0 1 2 3 4 5 6 7);
            let rows = zipped!(rows; 0 1 2 3 4 5 6 7);
            each_lane!(i => to.store((across + i) * STRIDE + down, rows[i]));
        }
    }
}

/// For each set of eight lanes that hold tiles, the shuffle that gathers them at the front.
static GATHER: [u64; 256] = {
    let mut table = [0; 256];
    let mut filled = 0;
    while filled < 256 {
        // An index with its top bit set gives 0.
        let (mut shuffle, mut lane) = (0x8080_8080_8080_8080, 8);
        while lane > 0 {
            lane -= 1;
            if filled >> lane & 1 == 1 {
                shuffle = shuffle << 8 | lane;
            }
        }
        table[filled] = shuffle;
        filled += 1;
    }
    table
};

/// Eight and eight tiles of a vector, each gathered at the front of its half.
#[inline(always)]
fn gathered<S: Simd>(simd: S, codes: u8x16<S>, filled: u32) -> u64x2<S> {
    let shuffle =
        [GATHER[filled as u8 as usize], GATHER[(filled >> 8) as u8 as usize] | 0x0808_0808_0808_0808];
    codes.swizzle_dyn_precise(u64x2::from_slice(simd, &shuffle).bitcast::<u8x16<S>>()).bitcast()
}

/// Closes the gaps in each row: toward its start, or toward the lane `end` if there is one.
#[inline(always)]
pub(super) fn pack<S: Simd>(simd: S, from: &Grid, to: &mut Grid, extent: Extent, end: Option<usize>) {
    let zero = u8x16::splat(simd, 0);
    let in_use = u32::MAX >> (STRIDE - extent.lanes);
    for start in (0..extent.rows).map(|row| row * STRIDE) {
        let (near, far) = (from.load(simd, start), from.load(simd, start + LANES));
        let filled = in_use
            & !(near.simd_eq(zero).to_bitmask() as u32 | (far.simd_eq(zero).to_bitmask() as u32) << LANES);
        let at = start + end.map_or(0, |end| end - filled.count_ones() as usize);
        let after = |lanes: u32| at + (filled << (32 - lanes)).count_ones() as usize;
        to.store(start, zero);
        to.store(start + LANES, zero);
        // Each store ends in zeros, which the next one overwrites as far as it has tiles.
        let eights = gathered(simd, near, filled);
        to.store_eight(at, eights[0]);
        to.store_eight(after(8), eights[1]);
        if extent.lanes > LANES {
            let eights = gathered(simd, far, filled >> LANES);
            to.store_eight(after(16), eights[0]);
            to.store_eight(after(24), eights[1]);
        }
    }
    // Once transposed, these rows are the lanes that must be 0.
    for row in extent.rows..extent.rows.next_multiple_of(LANES) {
        to.store(row * STRIDE, zero);
        to.store(row * STRIDE + LANES, zero);
    }
}

/// A hash of the part in use. A library's would need the rows copied together first, which costs as much.
#[inline(always)]
pub(super) fn hash(grid: &Grid, extent: Extent) -> u64 {
    let mix = |state: u64, word: u64| {
        (state ^ word).wrapping_mul(0x9e37_79b1_85eb_ca87).rotate_left(31).wrapping_mul(0xc2b2_ae3d_27d4_eb4f)
    };
    let (mut low, mut high) = (1, 2);
    for lanes in extent.vectors() {
        for row in 0..extent.rows {
            let (words, _) = grid.0[(row * STRIDE + lanes) % CELLS..][..LANES].as_chunks();
            (low, high) = (mix(low, u64::from_le_bytes(words[0])), mix(high, u64::from_le_bytes(words[1])));
        }
    }
    let hash = mix(mix(low, extent.rows as u64), high.rotate_left(32));
    hash ^ hash >> 32
}
