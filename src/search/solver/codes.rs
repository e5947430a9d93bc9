//! One byte a tile, such that doubling a tile adds one to its byte.
//!
//! Tiles with the same odd factor form a family (2, 4, 8 or 3, 6, 12), and only those can ever merge. Each
//! family gets a run of codes. The judge's boards have just one.

use arrayvec::ArrayVec;

use super::lanes::{Grid, STRIDE};
use crate::rules::{Board, Tile};

#[derive(Clone, Copy)]
pub(super) struct Family {
    odd: Tile,
    /// The exponents of its smallest tile, and of the largest that it could come to.
    lowest: u32,
    highest: u32,
    sum: Tile,
    first_code: u8,
}

/// A tile to make.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub tile: Tile,
    pub code: u8,
    /// The code of its family's smallest tile.
    pub first_code: u8,
}

impl Family {
    fn code(&self, exponent: u32) -> u8 {
        self.first_code + (exponent - self.lowest) as u8
    }

    /// Smallest first. Each is made of two of the one before, so the first that is out of reach ends the list.
    pub fn goals_above(self, tile: Tile) -> impl Iterator<Item = Goal> {
        let goal = move |exponent| Goal {
            tile: self.odd << exponent,
            code: self.code(exponent),
            first_code: self.first_code,
        };
        (self.lowest..=self.highest).map(goal).filter(move |goal| goal.tile > tile)
    }
}

pub(super) struct Coded {
    pub size: usize,
    pub rows: Grid,
    families: ArrayVec<Family, { u8::MAX as usize }>,
}

impl Coded {
    /// `None` if the board's tiles, with all that `moves` slides could make of them, need over 255 codes.
    pub fn new(board: &Board, moves: usize) -> Option<Self> {
        let mut families: ArrayVec<Family, { u8::MAX as usize }> = ArrayVec::new();
        let split = |tile: Tile| (tile >> tile.trailing_zeros(), tile.trailing_zeros());
        for &tile in board.tiles().iter().filter(|&&tile| tile != 0) {
            let (odd, exponent) = split(tile);
            match families.iter_mut().find(|family| family.odd == odd) {
                Some(family) => {
                    (family.lowest, family.highest) =
                        (family.lowest.min(exponent), family.highest.max(exponent));
                    family.sum += tile;
                }
                None => families
                    .try_push(Family { odd, lowest: exponent, highest: exponent, sum: tile, first_code: 0 })
                    .ok()?,
            }
        }
        let mut used = 0;
        for family in &mut families {
            // A slide at most doubles a tile, and no tile outgrows its family's sum.
            family.highest = (family.highest + moves as u32).min((family.sum / family.odd).ilog2());
            family.first_code = u8::try_from(used + 1).ok()?;
            used += family.highest - family.lowest + 1;
        }
        u8::try_from(used).ok()?;

        let mut rows = Grid::EMPTY;
        for (tiles, codes) in board.rows().zip(rows.0.chunks_mut(STRIDE)) {
            for (&tile, code) in tiles.iter().zip(codes).filter(|(tile, _)| **tile != 0) {
                let (odd, exponent) = split(tile);
                *code = families.iter().find(|family| family.odd == odd)?.code(exponent);
            }
        }
        Some(Self { size: board.size(), rows, families })
    }

    pub fn families(&self) -> impl Iterator<Item = Family> {
        self.families.iter().copied()
    }
}
