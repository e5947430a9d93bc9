//! Counts over the whole tree. Equal boards at one depth have equal subtrees, so each is counted once.

use std::collections::HashMap;

use super::fingerprint::Fingerprint;
use super::{SearchTree, order};
use crate::job::Job;
use crate::rules::{Board, Direction, slid};

/// Counts over a whole [`SearchTree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// All nodes, the root included.
    pub nodes: u64,
    /// Nodes whose slide has a blocked merge.
    pub blocked_nodes: u64,
    /// Blocked nodes where the rule settles the answer.
    pub decisive_nodes: u64,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    blocked: u32,
    decisive: u32,
}

/// A node whose children are being counted.
struct Open {
    board: Board,
    fingerprint: Fingerprint,
    children_started: usize,
    below: Tally,
}

impl Open {
    fn add(&mut self, tally: Tally) {
        self.below.blocked += tally.blocked;
        self.below.decisive += tally.decisive;
    }
}

/// [`SearchTree::counts`] as a job.
pub struct CountJob {
    tree: SearchTree,
    stack: Vec<Open>,
    counted: HashMap<Fingerprint, Tally>,
}

impl CountJob {
    /// Starts at the root.
    pub fn new(tree: &SearchTree) -> Self {
        let board = tree.board().clone();
        let root = Open {
            fingerprint: Fingerprint::new(&board, 0),
            board,
            children_started: 0,
            below: Tally::default(),
        };
        Self { tree: tree.clone(), stack: vec![root], counted: HashMap::new() }
    }

    fn close(&mut self) -> Option<Counts> {
        let Open { fingerprint, below, .. } = self.stack.pop()?;
        let Some(parent) = self.stack.last_mut() else {
            let nodes = order::node_count(self.tree.moves());
            return Some(Counts {
                nodes,
                blocked_nodes: below.blocked.into(),
                decisive_nodes: below.decisive.into(),
            });
        };
        parent.add(below);
        self.counted.insert(fingerprint, below);
        None
    }
}

impl Job for CountJob {
    type Output = Counts;

    fn step(&mut self) -> Option<Counts> {
        let depth = self.stack.len();
        let parent = self.stack.last_mut()?;
        if parent.children_started == 4 || depth > self.tree.moves() {
            return self.close();
        }
        let direction = Direction::ALL[parent.children_started];
        parent.children_started += 1;
        let (board, blocked) = slid(&parent.board, direction);
        if blocked > 0 {
            parent.add(Tally {
                blocked: 1,
                decisive: self.tree.rule_decides(&parent.board, direction, depth).into(),
            });
        }
        if depth < self.tree.moves() {
            let fingerprint = Fingerprint::new(&board, depth);
            match self.counted.get(&fingerprint) {
                Some(&below) => parent.add(below),
                None => {
                    self.stack.push(Open { board, fingerprint, children_started: 0, below: Tally::default() })
                }
            }
        }
        None
    }

    fn progress(&self) -> f64 {
        // Each node's latest child is as far along as the node above it on the stack; the top one's is done.
        self.stack.iter().rev().fold(1.0, |latest, open| (open.children_started as f64 - 1.0 + latest) / 4.0)
    }
}
