//! Whether a node repeats the board of an earlier node of the same depth.

use rustc_hash::FxHashSet;

use super::fingerprint::Fingerprint;
use super::solver::{Held, Slider};
use super::{SearchError, SearchTree, depth_first};
use crate::job::Job;
use crate::rules::{Direction, Tile};

/// [`SearchTree::repeat_of`] as a job.
pub struct RepeatJob {
    path: Vec<Direction>,
    slider: Slider,
    /// The fingerprint, the number of tiles and the largest tile of the board at `path`.
    target: (Fingerprint, usize, Tile),
    /// Nodes yet to visit, the earliest last.
    waiting: Vec<(Vec<Direction>, Held)>,
    seen: FxHashSet<Fingerprint>,
}

impl RepeatJob {
    /// Looks for the first node with the depth and board of the one at `path`.
    pub fn new(tree: &SearchTree, path: &[Direction]) -> Result<Self, SearchError> {
        let (mut slider, root) = Slider::new(tree.board());
        let board = tree.check(path)?.iter().fold(root.clone(), |board, &turn| slider.slide(&board, turn).0);
        Ok(Self {
            target: (
                slider.fingerprint(&board, path.len()),
                slider.tile_count(&board),
                slider.largest(&board),
            ),
            slider,
            path: path.to_vec(),
            waiting: vec![(Vec::new(), root)],
            seen: FxHashSet::default(),
        })
    }
}

impl Job for RepeatJob {
    type Output = Option<Vec<Direction>>;

    fn step(&mut self) -> Option<Self::Output> {
        let Some((path, board)) = self.waiting.pop().filter(|(path, _)| *path < self.path) else {
            return Some(None);
        };
        let (slider, (target, tiles, largest)) = (&mut self.slider, self.target);
        // Slides never add tiles or shrink them.
        if slider.tile_count(&board) < tiles || slider.largest(&board) > largest {
            return None;
        }
        let fingerprint = slider.fingerprint(&board, path.len());
        if path.len() == self.path.len() {
            return (fingerprint == target).then_some(Some(path));
        }
        if self.seen.insert(fingerprint) {
            let children = Direction::ALL.into_iter().rev();
            self.waiting
                .extend(children.map(|turn| ([&path[..], &[turn]].concat(), slider.slide(&board, turn).0)));
        }
        None
    }

    fn progress(&self) -> f64 {
        let index = |path| depth_first::index(path, self.path.len()) as f64;
        self.waiting.last().map_or(1.0, |(path, _)| (index(path) / index(&self.path).max(1.0)).min(1.0))
    }
}
